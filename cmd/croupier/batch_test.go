package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/stats/batch"
)

// A batchCase is a command line that plays one batch. Every test of long runs
// is made on each of them, and each has fixtures in testdata/stored.
type batchCase struct {
	name, line string
	trials     int64 // about 50 ms of play on one core
}

var batchCases = []batchCase{
	{"roulette-sim", "roulette sim --bet red:10 --bet 17 --rule prison", 1e8},
	{"roulette-sim-glibc", "roulette sim --bet 17 --rng glibc", 5e6},
	{"plinko-sim", "plinko sim --slot 3", 1e8},
	{"bingo-sim-75", "bingo sim --game 75 --cards 100 --price 1 --prize 80", 5e4},
	{"bingo-sim-90", "bingo sim --game 90 --strips 10 --pattern two-lines", 3e4},
	{"bingo-stages", "bingo sim --strips 2 --stage corners:5 --stage line:10 --pay-each", 3e4},
	{"bingo-night", "bingo night testdata/golden/small-night.toml", 3e4},
	{"bingo-sim-arithmetic", "bingo sim --game arithmetic --size 3", 6e4},
	{"game-sim", "game sim --table testdata/golden/slots.csv --confidence 99%", 6e7},
	{"game-strategy", "game strategy --table testdata/golden/slots.csv --system paroli --bankroll 10 --max-rounds 10 --method sim", 4e5},
	{"roulette-script", "roulette strategy --system testdata/golden/corners.star --bankroll 20 --max-rounds 10 --method sim", 4e5},
	{"fpga-sim", "fpga sim --max-spins 60", 4e5},
	{"roulette-strategy", "roulette strategy --system martingale --system oscar --bankroll 100 --unit 5 --target 150 --max-rounds 60", 2e5},
	{"plinko-strategy", "plinko strategy --rows 8 --risk high --system flat --bankroll 5 --unit 1 --target 8 --max-rounds 10 --method sim", 6e5},
}

func (c batchCase) args(trials int64, more ...string) []string {
	return slices.Concat(strings.Fields(c.line), []string{"--trials", strconv.FormatInt(trials, 10)}, more)
}

func (c batchCase) splits() bool { return !strings.Contains(c.line, "glibc") }

func forEachBatch(t *testing.T, test func(*testing.T, batchCase)) {
	for _, c := range batchCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func forEachBatchThatSplits(t *testing.T, test func(*testing.T, batchCase)) {
	forEachBatch(t, func(t *testing.T, c batchCase) {
		if c.splits() {
			test(t, c)
		}
	})
}

// runInside runs a command line in this process, and returns its output.
func runInside(ctx context.Context, args ...string) (string, error) {
	var stdout bytes.Buffer
	e := cli.NewEnv(ctx, "")
	e.Stdout, e.Stderr = &stdout, new(bytes.Buffer)
	err := cli.Execute(e, newParser, args)
	return stdout.String(), err
}

func outputOf(t *testing.T, args ...string) string {
	t.Helper()
	output, err := runInside(t.Context(), args...)
	if err != nil {
		t.Fatalf("croupier %s: %v", strings.Join(args, " "), err)
	}
	return output
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func putFile(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func folderContents(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]string{}
	for _, entry := range entries {
		contents[entry.Name()] = contentOf(t, filepath.Join(folder, entry.Name()))
	}
	return contents
}

// trialsSaved returns the end of the trials in a checkpoint, or −1 if there is none.
func trialsSaved(t *testing.T, path string) int64 {
	t.Helper()
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return -1
	}
	var file struct{ Body struct{ End int64 } }
	if err := errors.Join(err, json.Unmarshal(data, &file)); err != nil {
		t.Fatalf("the checkpoint is not whole: %v", err)
	}
	return file.Body.End
}

func TestEveryBatchCommandHasACase(t *testing.T) {
	for _, game := range kong.Must(new(commands), kong.Vars{"version": ""}).Model.Children {
		for _, verb := range game.Children {
			line := game.Name + " " + verb.Name
			_, isBatch := verb.Target.Addr().Interface().(interface{ Options() batch.Options })
			if isBatch != slices.ContainsFunc(batchCases, func(c batchCase) bool { return strings.HasPrefix(c.line, line) }) {
				t.Errorf("%s needs a row in batchCases", line)
			}
		}
	}
}

func TestMergeGivesTheBytesTablesAndChartsOfTheWholeRun(t *testing.T) {
	forEachBatchThatSplits(t, func(t *testing.T, c batchCase) {
		folder, trials := t.TempDir(), c.trials/20+1
		merge := []string{"merge"}
		for i, shard := range []string{"2/3", "0/3", "1/3"} {
			file := outputOf(t, c.args(trials, "--shard", shard, "--workers", strconv.Itoa(1+i))...)
			merge = append(merge, putFile(t, filepath.Join(folder, strconv.Itoa(i)), file))
		}
		if got, want := outputOf(t, append(merge, "--json")...), outputOf(t, c.args(trials, "--json")...); got != want {
			t.Errorf("merged:\n%s\nwhole:\n%s", got, want)
		}
		merged, whole := filepath.Join(folder, "merged"), filepath.Join(folder, "whole")
		if got, want := outputOf(t, append(merge, "--svg", "--out", merged)...), outputOf(t, c.args(trials, "--svg", "--out", whole)...); got != want {
			t.Errorf("merged:\n%s\nwhole:\n%s", got, want)
		}
		got := folderContents(t, merged)
		for name, want := range folderContents(t, whole) {
			if got[name] != want {
				t.Errorf("the merged %s differs", name)
			}
		}
	})
}

func TestPrecisionStopsAtOneTrialForAnyWorkers(t *testing.T) {
	forEachBatch(t, func(t *testing.T, c batchCase) {
		var want string
		var run batch.Status
		// The figures differ in scale, so tighten the precision until it takes some play.
		precision := 1e4
		args := func(workers string) []string {
			return c.args(100*c.trials, "--json", "--workers", workers, "--precision", strconv.FormatFloat(precision, 'g', -1, 64))
		}
		for run.Trials < c.trials/100 {
			precision /= 4
			want = outputOf(t, args("1")...)
			if err := json.Unmarshal([]byte(want), &run); err != nil {
				t.Fatal(err)
			}
		}
		if got := outputOf(t, args("7")...); got != want || run.Trials == 100*c.trials {
			t.Errorf("seven workers:\n%s\none:\n%s", got, want)
		}
	})
}

func TestAnInterruptionBeforeAnyTrialIsClean(t *testing.T) {
	forEachBatch(t, func(t *testing.T, c batchCase) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		for _, format := range []string{"--json", "--json=false"} {
			output, err := runInside(ctx, c.args(c.trials, format)...)
			if cli.ExitStatus(err) != cli.ExitInterrupted || errors.As(err, new(cli.Failure)) || strings.Contains(output, "NaN") {
				t.Errorf("error %v, output:\n%s", err, output)
			}
		}
	})
}
