package batch

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats"
)

// docs/formats.md describes these files. Every release must open every
// version that an earlier one wrote.
const (
	checkpointFormat = "croupier-checkpoint"
	shardFormat      = "croupier-shard"
	formatVersion    = 1
	maxFileSize      = 256 << 20
)

type envelope struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	SHA256  string          `json:"sha256"` // of Body, without white space
	Body    json.RawMessage `json:"body"`
}

// A record is the tally of a range of trials, with the run that it is from.
type record struct {
	Run    identity        `json:"run"`
	Shard  int             `json:"shard"`
	Shards int             `json:"shards"`
	First  int64           `json:"first"`
	End    int64           `json:"end"`
	Part   int             `json:"part,omitzero"` // of a series, in a shard
	Stream []byte          `json:"stream,omitempty"`
	Note   json.RawMessage `json:"note,omitempty"`
	Tally  json.RawMessage `json:"tally"`
}

// An identity is all that decides a run's result.
type identity struct {
	Name      string          `json:"name"`
	Settings  json.RawMessage `json:"settings"`
	Generator string          `json:"generator"`
	Seed      uint64          `json:"seed"`
	Trials    int64           `json:"trials"`
	Precision float64         `json:"precision"`
	Grain     int64           `json:"grain"`
	BlockSize int64           `json:"block_size"`
	// Confidence decides only where a precision ends the run. It is zero for 95%.
	Confidence stats.Confidence `json:"confidence,omitzero"`
}

// identify readies a run for files. It finds out now, and not after hours of
// play, if the job cannot be stored.
func (r *runner[T]) identify() error {
	settings, err := storeSettings(r.job.Settings)
	if err != nil {
		return fmt.Errorf("the settings of %s cannot be stored as JSON: %w", r.job.Name, err)
	}
	if err := checkStorable[T](); err != nil {
		return fmt.Errorf("the tally of %s cannot be stored as JSON: %w", r.job.Name, err)
	}
	o := r.opts
	r.id = identity{
		r.job.Name, settings, o.Generator.String(), o.Seed, o.Trials, o.Precision, r.schedule.grain, r.schedule.largest, 0,
	}
	if o.Precision > 0 && o.Confidence.Level() != r.id.Confidence.Level() {
		r.id.Confidence = o.Confidence
	}
	return nil
}

// difference names the first thing in which id differs from this run's, if any.
func (r *runner[T]) difference(id identity) string {
	want := r.id
	for _, field := range []struct {
		name      string
		got, want any
	}{
		{"game", id.Name, want.Name},
		{"seed", id.Seed, want.Seed},
		{"generator", id.Generator, want.Generator},
		{"precision", id.Precision, want.Precision},
		{"confidence", id.Confidence, want.Confidence},
		{"number of trials", id.Trials, want.Trials},
	} {
		if field.got != field.want {
			return fmt.Sprintf("its %s is %v, not %v", field.name, field.got, field.want)
		}
	}
	if !bytes.Equal(id.Settings, want.Settings) {
		if own, ok := r.job.Settings.(interface{ Changed(json.RawMessage) string }); ok {
			return cmp.Or(own.Changed(id.Settings), settingsDifference(id.Settings, want.Settings))
		}
		return settingsDifference(id.Settings, want.Settings)
	}
	if id.Grain != want.Grain || id.BlockSize != want.BlockSize {
		return "its blocks are of another size"
	}
	return ""
}

func settingsDifference(got, want json.RawMessage) string {
	var gotFields, wantFields map[string]json.RawMessage
	first := ""
	if json.Unmarshal(got, &gotFields) == nil && json.Unmarshal(want, &wantFields) == nil {
		for _, fields := range []map[string]json.RawMessage{gotFields, wantFields} {
			for name := range fields {
				if !bytes.Equal(gotFields[name], wantFields[name]) && (first == "" || name < first) {
					first = name
				}
			}
		}
	}
	const longestQuote = 60
	if first == "" || len(gotFields[first]) > longestQuote || len(wantFields[first]) > longestQuote {
		return "it differs in its " + cmp.Or(first, "settings")
	}
	return fmt.Sprintf("its %s is %s, not %s",
		first, cmp.Or(string(gotFields[first]), "unset"), cmp.Or(string(wantFields[first]), "unset"))
}

// encode returns the file for the trials done so far.
func (r *runner[T]) encode(format string) ([]byte, error) {
	rec := record{Run: r.id, Shard: r.opts.Shard.Index, Shards: max(1, r.opts.Shard.Count), First: r.first, End: r.done}
	if format == shardFormat {
		rec.Part = optional.OrZero(r.opts.Part)
		if rec.Part == 0 {
			rec.Note = r.opts.Shard.Note
		}
	}
	if r.stream != nil {
		rec.Stream, _ = r.streamAtDone.MarshalBinary() // it never fails
	}
	var err error
	if rec.Tally, err = json.Marshal(r.tally); err != nil {
		return nil, fmt.Errorf("the tally of %s cannot be stored as JSON: %w", r.job.Name, err)
	}
	body, err := json.Marshal(rec)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "{\"format\":%q,\"version\":%d,\"sha256\":%q,\"body\":%s}\n",
		format, formatVersion, checksum(body), body), nil
}

func checksum(body []byte) string {
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:])
}

func readAll(file io.Reader) ([]byte, error) {
	return io.ReadAll(textfile.NewReader(file, maxFileSize))
}

var errImpossibleRange = errors.New("it is damaged: its range of trials is impossible")

// decode reads a file of the given format and checks that it is whole.
func decode(data []byte, format string) (record, error) {
	kind := strings.TrimPrefix(format, "croupier-")
	var file envelope
	err := json.Unmarshal(data, &file)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return record{}, errors.New("it is empty")
	case err != nil && bytes.Count(data, []byte(format)) > 1:
		return record{}, fmt.Errorf("it holds more than one %s, and each needs a file of its own", kind)
	case err != nil && amongOtherText(data, format):
		return record{}, fmt.Errorf("it holds other text as well as the %s, which must be alone in its file", kind)
	case err != nil && bytes.Contains(data, []byte(format)):
		return record{}, errors.New("it is damaged or cut short")
	case file.Format != format && (file.Format == checkpointFormat || file.Format == shardFormat):
		return record{}, fmt.Errorf("it is a %s, not a %s", strings.TrimPrefix(file.Format, "croupier-"), kind)
	case file.Format != format || file.Version < 1:
		return record{}, fmt.Errorf("it is damaged, or is not a %s", kind)
	case file.Version > formatVersion:
		return record{}, fmt.Errorf("it has format version %d, and this release of Croupier reads only up to %d",
			file.Version, formatVersion)
	}
	var body bytes.Buffer
	if json.Compact(&body, file.Body) != nil || checksum(body.Bytes()) != file.SHA256 {
		return record{}, errors.New("it is damaged: its checksum does not match")
	}
	var rec record
	if err := json.Unmarshal(body.Bytes(), &rec); err != nil {
		return record{}, fmt.Errorf("it is damaged: %w", err)
	}
	if rec.Shard < 0 || rec.Shard >= rec.Shards || rec.Shards > limits.Shards || rec.First < 0 || rec.First > rec.End ||
		rec.End > rec.Run.Trials {
		return record{}, errImpossibleRange
	}
	return rec, nil
}

// amongOtherText reports whether a line of data is a file of the format, as
// when a job's messages went to the same place as its shard.
func amongOtherText(data []byte, format string) bool {
	for line := range bytes.Lines(data) {
		var file envelope
		if json.Unmarshal(line, &file) == nil && file.Format == format {
			return true
		}
	}
	return false
}

// ErrOtherJob is in the error for a checkpoint or shard that is sound, but not this
// job's. [Job.Check] may wrap it too.
var ErrOtherJob = errors.New("it belongs to another job")

// storedTally returns the tally of a record that belongs to this run.
func (r *runner[T]) storedTally(rec record) (*T, error) {
	tally := new(T)
	err := json.Unmarshal(rec.Tally, tally)
	if err == nil && r.job.Check != nil {
		err = r.job.Check(tally, rec.End-rec.First)
	}
	if err != nil && !errors.Is(err, ErrOtherJob) {
		err = fmt.Errorf("it is damaged: %w", err)
	}
	return tally, err
}
