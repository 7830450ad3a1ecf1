package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats/strategy"
)

const tunable = `N = 2  # é
SPOT, ON = "é", True
LINE = [1,
        2]
FIRST = LINE[0]
LIMIT = None
TWICE = 1
TWICE += 1
SHOWN = 3
def bets(state, table):
    print(SHOWN)
    fail(repr([N, SPOT, ON, LINE, FIRST, LIMIT, TWICE]))
`

// faultOf returns the error of a system's first round.
func faultOf(s strategy.System) string {
	_, err := newLab(strategy.Config{}).Backtest(s, slices.Values([]int{1}), nil)
	return fmt.Sprint(err)
}

func TestWithReplacesAConstant(t *testing.T) {
	system := must(parse(tunable))
	if got := fmt.Sprint(system.Constants()); got != "[{N 2} {SPOT \"é\"} {ON True} {LINE [1,\n        2]} {FIRST LINE[0]} {LIMIT None}]" {
		t.Errorf("its constants are %s", got)
	}
	for _, c := range []struct {
		name  string
		value any
		want  string
	}{
		{"N", 1e6, `test.star:12: fail: [1000000, "é", True`}, {"N", "-2.5", "[-2.5, "}, {"N", "1/4", "[0.25, "},
		{"SPOT", "17-20", `"17-20", True`}, {"SPOT", "00", `"00", True`}, {"SPOT", `"red"`, `2, "red", True`}, {"ON", "FALSE", "False, [1"},
		{"LINE", "3,4,5", "test.star:12: fail: [2, \"é\", True, [3, 4, 5], 3,"}, {"FIRST", 9, "2], 9, None"}, {"LIMIT", 7, "1, 7, 2]"},
		{"N", "two", "write a number"}, {"N", "1\nN2 = 2", "write a number"}, {"ON", 1, "write True or False"},
		{"TWICE", 1, "more than once"}, {"SHOWN", 1, "changes nothing"}, {"n", 1, "only N, SPOT"}, {"bets", 1, "no constant"},
	} {
		if got := faultOf(system.With(c.name, c.value)); !strings.Contains(got, c.want) {
			t.Errorf("with %s %v: got %s, want %s", c.name, c.value, got, c.want)
		}
	}
}

func FuzzWith(f *testing.F) {
	f.Add("LINE", "(1, 2")
	f.Add("SPOT", `'a' # "`)
	f.Add("FIRST", "[1][0]")
	system := must(parse(tunable))
	f.Fuzz(func(t *testing.T, name, value string) {
		changed := system.With(name, value)
		if changed.Err() == nil && len(changed.Constants()) < len(system.Constants())-1 {
			t.Errorf("%s=%s left only %v", name, value, changed.Constants())
		}
	})
}
