//go:build unix

package main

import (
	"encoding/json"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
)

func sampleLog(name string) string { return filepath.Join("../../roulette/testdata/logs", name) }

func TestAuditsOfSampleLogs(t *testing.T) {
	for _, c := range []struct {
		args, wheel    string
		spins, freedom int
		chiSquare      float64
		verdict        string
	}{
		{"feed.json", "european", 30, 36, 46.467, "No sign"},
		{"tally.csv", "european", 3000, 36, 25.860, "No sign"},
		{"small-wheel.txt --wheel 0-14", "0-14", 300, 14, 15.300, "No sign"},
		{"cold-pocket.txt", "european", 500, 36, 43.604, "the coldest pocket, 23, came up 0 times"},
		{"hour-and-spin.txt", "european", 200, 36, 36.430, "No sign"},
		{"nested.jsonl", "european", 30, 36, 26.733, "No sign"},
		{"minus-one.csv", "american", 80, 37, 31.150, "No sign"},
		{"colours.txt", "european", 60, 2, 4.202, "No sign"},
		{"by-colour.csv", "european", 40, 36, 24.750, "No sign"},
		{"night.xlsx", "european", 50, 36, 28.440, "No sign"},
	} {
		var got struct {
			Wheel, Verdict string
			Spins          int
			Freedom        int     `json:"degrees_of_freedom"`
			ChiSquare      float64 `json:"chi_square"`
		}
		err := json.Unmarshal([]byte(outputOf(t, strings.Fields("roulette audit --json --trials 999 "+sampleLog(c.args))...)), &got)
		if err != nil || got.Wheel != c.wheel || got.Spins != c.spins || got.Freedom != c.freedom ||
			math.Abs(got.ChiSquare-c.chiSquare) > 0.0005 || !strings.Contains(got.Verdict, c.verdict) {
			t.Errorf("got %+v, %v; want %+v", got, err, c)
		}
	}
}

func TestBacktestsOnSampleLogs(t *testing.T) {
	numbers := putFile(t, filepath.Join(t.TempDir(), "numbers.star"), "def bets(state, table):\n    return {'odd': 1}\n")
	own := putFile(t, filepath.Join(t.TempDir(), "own.toml"), "pockets = [0, 3, 1, 4, 2]\nred = [2, 4]\n")
	for args, want := range map[string]string{
		"newest-first.csv --system martingale":                      "with $979",
		"newest-first.csv --system martingale --order oldest-first": "with $1,010",
		"colours.txt --system martingale":                           "with $1,031",
		"colours.txt --system flat --bet odd":                       "the log has only colours",
		"colours.txt --system " + numbers:                           "needs more than the log tells",
		"colours.txt --system flat --replay log":                    "1 $1 black",
		"tally.csv --system flat":                                   "a tally has no order",
		"small-wheel.txt --system flat":                             "a different wheel, not a biased one: use --wheel 0-14",
		"small-wheel.txt --system flat --wheel 0-14":                "after 300 rounds",
		"small-wheel.txt --system flat --wheel 0-50":                "only up to 36",
		"colours.txt --system martingale --wheel " + own:            "with $1,031",
		"small-wheel.txt --system flat --wheel " + own:              "the 0-4 wheel has no pocket 5",
		"small-wheel.txt --system flat --wheel mini":                "line 1: the mini wheel has no pocket 13",
	} {
		got, err := runInside(t.Context(), strings.Fields("roulette strategy --method sim --trials 10 --spins "+sampleLog(args))...)
		if err != nil {
			got = cli.Message(err)
		}
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("%s: got %.300s, want %q", args, got, want)
		}
	}
}
