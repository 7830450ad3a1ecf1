package batch_test

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func scratch(t *testing.T) string { return filepath.Join(t.TempDir(), "run.checkpoint") }

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t testing.TB, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// wantOnly checks that the checkpoint holds data, and has its folder to itself.
func wantOnly(t *testing.T, path string, data []byte) {
	t.Helper()
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || !bytes.Equal(readFile(t, path), data) {
		t.Errorf("the checkpoint has changed, or its folder holds more: %v", entries)
	}
}

func TestResumingGivesTheSameBytes(t *testing.T) {
	for name, c := range map[string]struct {
		game batch.Game[int]
		opts batch.Options
	}{
		"one at a time":       {die, batch.Options{Trials: 200_001}},
		"in bulk":             {coin, batch.Options{Trials: 200_001}},
		"a rounded histogram": {wide, batch.Options{Trials: 100_001}},
		"glibc":               {die, batch.Options{Trials: 200_001, Generator: generatorNamed("glibc")}},
		"msvc":                {coin, batch.Options{Trials: 200_001, Generator: generatorNamed("msvc")}},
		"a precision":         {die, batch.Options{Precision: 0.008}},
	} {
		want := simulate(t, c.game, c.opts)
		c.opts.Checkpoint = scratch(t)
		for i, after := range []int64{1, 500, 20_000, 70_000} {
			c.opts.Workers = 1 + i
			if got := interrupt(t, c.game, c.opts, after); got.Trials < after || i == 0 && !got.Partial {
				t.Errorf("%s: interrupted after %d trials with %+v", name, after, got.Status)
			}
		}
		wantSame(t, name, simulate(t, c.game, c.opts), want)

		c.opts.Progress = func(int64, int64) { t.Errorf("%s: a finished run played on", name) }
		wantSame(t, name+", once finished", simulate(t, c.game, c.opts), want)
	}
}

func TestARunSavesAsItGoes(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	opts := batch.Options{Trials: limits.Trials, Checkpoint: scratch(t), Workers: 1}
	var seen []byte
	opts.Progress = func(int64, int64) {
		if seen = readFile(t, opts.Checkpoint); !bytes.Contains(seen, []byte(`"end":0,`)) {
			cancel()
		}
		time.Sleep(20 * time.Millisecond)
	}
	if _, err := batch.Simulate(ctx, die, opts); !errors.Is(err, context.Canceled) {
		t.Errorf("no save came before %v", err)
	}
}

func TestAForeignCheckpointIsRefusedAndLeftAlone(t *testing.T) {
	base := batch.Options{Trials: 1000, Checkpoint: scratch(t)}
	simulate(t, die, base)
	saved := readFile(t, base.Checkpoint)
	for words, change := range map[string]func(*batch.Game[int], *batch.Options){
		"its game is die, not coin":         func(g *batch.Game[int], _ *batch.Options) { *g = coin },
		"its faces is 6, not 8":             func(g *batch.Game[int], _ *batch.Options) { g.Settings = map[string]int{"faces": 8} },
		"its bias is unset, not 1":          func(g *batch.Game[int], _ *batch.Options) { g.Settings = map[string]int{"faces": 6, "bias": 1} },
		"differs in its settings":           func(g *batch.Game[int], _ *batch.Options) { g.Settings = "fair" },
		"blocks are of another size":        func(g *batch.Game[int], _ *batch.Options) { g.BlockSize = 64 },
		"its seed is 0, not 1":              func(_ *batch.Game[int], o *batch.Options) { o.Seed = 1 },
		"its generator is default, not pcg": func(_ *batch.Game[int], o *batch.Options) { o.Generator = generatorNamed("pcg") },
		"trials is 1000, not 2000":          func(_ *batch.Game[int], o *batch.Options) { o.Trials = 2000 },
		"its precision is 0, not 0.5":       func(_ *batch.Game[int], o *batch.Options) { o.Precision = 0.5 },
		"it is of shard 0/1":                func(_ *batch.Game[int], o *batch.Options) { o.Shard = batch.Shard{Count: 2, Output: new(bytes.Buffer)} },
	} {
		game, opts := die, base
		change(&game, &opts)
		wantRefusal(t, game, opts, words)
		wantOnly(t, base.Checkpoint, saved)
	}
}

func TestAChangedPayTableIsNoticedWithoutSettings(t *testing.T) {
	opts := batch.Options{Trials: 1000, Checkpoint: scratch(t)}
	simulate(t, coin, opts)
	richer := coin
	richer.Values = []int{-1, 2}
	wantRefusal(t, richer, opts, "does not match the game's values")
}

func TestADamagedCheckpointIsRefusedAndLeftAlone(t *testing.T) {
	opts := batch.Options{Trials: 1000, Checkpoint: scratch(t), Generator: generatorNamed("msvc")}
	interrupt(t, die, opts, 1)
	good := readFile(t, opts.Checkpoint)
	for words, data := range map[string][]byte{
		"it is empty":                     {},
		"cut short":                       good[:len(good)/2],
		"checksum does not match":         bytes.Replace(good, []byte(`"seed":0`), []byte(`"seed":1`), 1),
		"is not a checkpoint":             []byte("eggs\nmilk\n"),
		"it is damaged, or":               make([]byte, len(good)),
		"it is a shard, not a checkpoint": shardBytes(t, die, batch.Options{Trials: 1000}, 0, 1),
		"format version 2":                bytes.Replace(good, []byte(`"version":1`), []byte(`"version":2`), 1),
		"range of trials is impossible":   resealed(t, good, `"first":0`, `"first":1`),
		"not the saved state":             resealed(t, good, `"stream":"`, `"stream":"AAAA`),
	} {
		writeFile(t, opts.Checkpoint, data)
		wantRefusal(t, die, opts, words)
		wantOnly(t, opts.Checkpoint, data)
	}
}

func TestABadPathIsReportedBeforeAnyPlay(t *testing.T) {
	game := batch.Game[int]{Play: func(rand.Source) int { panic("played") }}
	wantRefusal(t, game, batch.Options{Checkpoint: filepath.Join(t.TempDir(), "absent", "run")}, "cannot write")
	wantRefusal(t, game, batch.Options{Checkpoint: t.TempDir()}, "not a regular file")
}

func TestTheLitterOfAKilledSaveIsSwept(t *testing.T) {
	opts := batch.Options{Trials: 1000, Checkpoint: scratch(t)}
	for range 2 { // before the first save, and after it
		writeFile(t, filepath.Join(filepath.Dir(opts.Checkpoint), ".run.checkpoint.tmp-1-1"), []byte("{"))
		simulate(t, die, opts)
		wantOnly(t, opts.Checkpoint, readFile(t, opts.Checkpoint))
	}
}

// The test runs itself again, under a limit that lets no file grow.
func TestAFullDiskKeepsTheLastGoodCheckpoint(t *testing.T) {
	const variable = "BATCH_TEST_CHECKPOINT"
	opts := batch.Options{Trials: limits.Trials, Workers: 1, Checkpoint: os.Getenv(variable)}
	if opts.Checkpoint != "" {
		wantRefusal(t, die, opts, "not saved, and any earlier one is intact")
		return
	}
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("needs ulimit, and a test binary that runs without an emulator")
	}
	t.Parallel()
	opts.Checkpoint = scratch(t)
	interrupt(t, die, opts, 1000)
	good := readFile(t, opts.Checkpoint)
	child := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 0 && exec "$@"`, "sh", os.Args[0], "-test.timeout=1m", "-test.v", "-test.run="+t.Name())
	child.Env = append(os.Environ(), variable+"="+opts.Checkpoint)
	if output, err := child.CombinedOutput(); !bytes.Contains(output, []byte("--- PASS")) {
		t.Errorf("%v\n%s", err, output)
	}
	wantOnly(t, opts.Checkpoint, good)
}

func storeEmpty[T any](settings any) error {
	job := batch.Job[T]{Settings: settings, Play: func(batch.Block, *T) error { return errors.New("played") }, Merge: func(_, _ *T) {}}
	_, _, err := batch.Run(context.Background(), job, batch.Options{Shard: batch.Shard{Count: 1, Output: new(bytes.Buffer)}})
	return err
}

func TestWhatJSONWouldLoseIsRefusedBeforeAnyPlay(t *testing.T) {
	type private struct{ wins int64 }
	type shadowed struct {
		stats.Tally[int]
		Wins int64
	}
	type sound struct {
		Nets    []stats.Tally[stats.Money]
		ByPrize map[stats.Money]int64
		Next    *sound
		Scratch private `json:"-"`
	}
	wantError(t, storeEmpty[map[string][]private](nil), "field wins would be lost")
	wantError(t, storeEmpty[shadowed](nil), "embedded Tally hides")
	wantError(t, storeEmpty[chan int](nil), "unsupported type")
	wantError(t, storeEmpty[int](die.Play), "unsupported type")
	wantError(t, storeEmpty[int](&private{1}), "no exported field")
	wantError(t, storeEmpty[int](map[string]any{"deck": []private{{1}}}), "no exported field")
	wantError(t, storeEmpty[sound](map[string]any{"unit": stats.Dollar, "limit": nil, "rest": sound{}}), "played")
}

func generatorNamed(name string) rng.Generator {
	g, err := rng.ParseGenerator(name)
	if err != nil {
		panic(err)
	}
	return g
}

func TestOnlyAPartThatIsStoredHasTrials(t *testing.T) {
	opts := batch.Options{Trials: 100, Checkpoint: scratch(t), Part: new(0)}
	simulate(t, batch.Game[int]{Play: func(rand.Source) int { return 1 }}, opts)
	for part, want := range map[int]int64{-1: 0, 0: 100, 1: 0, 2: 0} {
		opts.Part = &part
		if got := opts.StoredTrials(); got != want {
			t.Errorf("part %d has %d trials, want %d", part, got, want)
		}
	}
}
