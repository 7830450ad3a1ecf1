package batch_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/croupier/croupier/stats/batch"
)

// seal makes a file from docs/formats.md alone.
func seal(format string, body []byte) []byte {
	return fmt.Appendf(nil, `{"format":%q,"version":1,"sha256":"%x","body":%s}`, format, sha256.Sum256(body), body)
}

func unseal(t testing.TB, data []byte) (format string, body []byte) {
	t.Helper()
	var file struct {
		Format string
		Body   json.RawMessage
	}
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	return file.Format, file.Body
}

// resealed changes a file and gives it the checksum to match.
func resealed(t testing.TB, data []byte, old, replacement string) []byte {
	t.Helper()
	format, body := unseal(t, data)
	return seal(format, bytes.Replace(body, []byte(old), []byte(replacement), 1))
}

func mergeOne(game batch.Game[int], opts batch.Options, data []byte) (*batch.Result[int], error) {
	file, err := batch.ReadShard("the file", bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	opts.Merge = []*batch.ShardFile{file}
	return batch.Simulate(context.Background(), game, opts)
}

func TestAShardSurvivesShellsAndEditors(t *testing.T) {
	opts := batch.Options{Trials: 1000}
	good := shardBytes(t, die, opts, 0, 1)
	var indented bytes.Buffer
	if err := json.Indent(&indented, good, "", "\t"); err != nil {
		t.Fatal(err)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(good)
	for name, data := range map[string][]byte{
		"PowerShell's UTF-16": utf16,
		"a byte-order mark":   append([]byte("\ufeff"), good...),
		"indented, with CRLF": bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")),
		"no line end":         bytes.TrimSpace(good),
	} {
		got, err := mergeOne(die, opts, data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		wantSame(t, name, got, simulate(t, die, opts))
	}
}

func TestADamagedShardIsNamed(t *testing.T) {
	opts := batch.Options{Trials: 1000}
	good := shardBytes(t, die, opts, 0, 1)
	for words, data := range map[string][]byte{
		"it is empty":                        []byte("\n"),
		"it is damaged or cut short":         good[:len(good)-2],
		"it holds more than one shard":       slices.Concat(good, good),
		"it holds other text":                slices.Concat([]byte("loading modules\n"), good),
		"it is damaged, or is not a shard":   []byte(`{"trials": 1000}`),
		"it is damaged: its range of trials": resealed(t, good, `"shard":0`, `"shard":1`),
	} {
		_, err := mergeOne(die, opts, data)
		wantError(t, err, "cannot merge the file: "+words)
	}
}

func TestNoFlippedBitChangesAResult(t *testing.T) {
	opts := batch.Options{Trials: 300}
	want, data := simulate(t, coin, opts), shardBytes(t, coin, opts, 0, 1)
	for bit := range 8 * len(data) {
		data[bit/8] ^= 1 << (bit % 8)
		if got, err := mergeOne(coin, opts, data); err == nil {
			wantSame(t, string(data), got, want)
		}
		data[bit/8] ^= 1 << (bit % 8)
	}
}

// The fuzz targets try each input as a file, and as a body with a good checksum.

func FuzzReadShard(f *testing.F) {
	opts := batch.Options{Trials: 300}
	good := shardBytes(f, coin, opts, 0, 1)
	format, body := unseal(f, good)
	f.Add(good)
	f.Add(body)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, seal(format, data)} {
			if got, err := mergeOne(coin, opts, file); err == nil && (got.Tally.Count() != 300 || len(got.Counts) != 2) {
				t.Errorf("merged to %+v", got)
			}
		}
	})
}

func FuzzCheckpoint(f *testing.F) {
	opts := batch.Options{Trials: 3000, Generator: generatorNamed("glibc"), Checkpoint: f.TempDir() + "/run"}
	interrupt(f, coin, opts, 1)
	good := readFile(f, opts.Checkpoint)
	format, body := unseal(f, good)
	f.Add(good)
	f.Add(body)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, seal(format, data)} {
			writeFile(t, opts.Checkpoint, file)
			if got, err := batch.Simulate(t.Context(), coin, opts); err != nil {
				wantOnly(t, opts.Checkpoint, file)
			} else if got.Tally.Count() != 3000 {
				t.Errorf("resumed to %+v", got)
			}
		}
	})
}
