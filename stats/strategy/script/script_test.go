package script_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
)

// The answers come from running each script as Python, over every pocket.
var references = []struct {
	name                               string
	bankroll                           stats.Money
	rounds                             int64
	ruin, final, meanRounds, wagered   float64
	recordedFinal, recordedTotalStakes stats.Money
}{
	{"martingale", 40, 30, 0.403722663, 38.300200803, 24.345811910, 62.892570291, 45, 75},
	{"follow", 100, 50, 0.351382230, 96.520423028, 41.511303697, 128.744347948, 109, 69},
	{"corners", 100, 40, 0.225292972, 94.174512994, 36.588694499, 215.543019233, 75, 214},
	{"sleepers", 30, 25, 0.006060927, 29.476177338, 24.983302464, 19.381438507, 11, 31},
	{"trailing", 50, 20, 0, 48.667526042, 13.392947665, 49.301536453, 90, 92},
	{"hot", 100, 24, 0, 0, 0, 0, 98, 38},
}

func TestReferenceValues(t *testing.T) {
	spins := []int{30, 31, 15, 0, 13, 21, 28, 28, 32, 28, 26, 0, 1, 30, 29, 10, 19, 6, 4, 7, 29, 36, 35, 13}
	for _, want := range references {
		c := strategy.Config{Bankroll: want.bankroll * dollar, Rules: strategy.Rules{StopIfShort: true}}
		s := must(newLab(c).Backtest(example(want.name), slices.Values(spins), nil))
		if s.Final != want.recordedFinal*dollar || s.Wagered != want.recordedTotalStakes*dollar {
			t.Errorf("%s: got %+v on the recorded spins", want.name, s)
		}
		if want.name == "hot" {
			continue
		}
		c.MaxRounds = want.rounds
		o := must(newLab(c).Odds(t.Context(), example(want.name)))
		if off := max(math.Abs(o.PRuin-want.ruin), math.Abs(o.MeanFinal-want.final), math.Abs(o.MeanRounds-want.meanRounds), math.Abs(o.MeanWagered-want.wagered)); off > 1e-9 {
			t.Errorf("%s: got %+v", want.name, o.Figures)
		}
	}
}

var headline = strategy.Config{Bankroll: 1000 * dollar, Unit: 10 * dollar, MinBet: dollar, MaxBet: 500 * dollar, Target: 2000 * dollar, MaxRounds: 1000}

func TestScriptsMatchTheBuiltInMartingale(t *testing.T) {
	lab := newLab(headline)
	want, got := must(lab.Odds(t.Context(), strategy.Martingale())), must(lab.Odds(t.Context(), example("follow")))
	if math.Abs(got.PTarget-want.PTarget) > 1e-12 || math.Abs(got.MeanWagered-want.MeanWagered) > 1e-7 {
		t.Errorf("follow: got %+v, want %+v", got.Figures, want.Figures)
	}
	r := must(lab.Simulate(t.Context(), []strategy.System{strategy.Martingale(), example("martingale")}, batch.Options{Trials: 500}))
	if a, b := r.Systems[0], r.Systems[1]; a.MeanWagered != b.MeanWagered || a.MeanDrawdown != b.MeanDrawdown || a.PTarget != b.PTarget {
		t.Errorf("on the same spins, got %+v and %+v", a.Figures, b.Figures)
	}
}

func TestEveryExampleLosesTheHouseEdge(t *testing.T) {
	for _, file := range must(filepath.Glob("../../../examples/scripts/*.star")) {
		name := strings.TrimSuffix(filepath.Base(file), ".star")
		if name == "hot" || name == "third" {
			continue
		}
		o := must(newLab(strategy.Config{Bankroll: 60 * dollar, MaxRounds: 8, Rules: strategy.Rules{StopIfShort: true}}).Odds(t.Context(), example(name)))
		if math.Abs(60-o.MeanFinal-o.MeanWagered/37) > 1e-9 || o.MeanWagered == 0 {
			t.Errorf("%s: got %+v", name, o.Figures)
		}
	}
}

func TestAnUnsolvedScriptSaysWhy(t *testing.T) {
	lab := newLab(strategy.Config{Bankroll: 1000 * dollar, MaxRounds: 100})
	if _, err := lab.Odds(t.Context(), example("hot")); !errors.Is(err, stats.ErrTooLarge) || !strings.Contains(err.Error(), `state["seen"]`) {
		t.Errorf("got %v", err)
	}
}

func TestWhatBetsMayReturn(t *testing.T) {
	// Each is the bets, as placed on a $100 bankroll, and the gain on 17.
	for returned, want := range map[string]string{
		`{17: 1, "0": 2}`:                     "$1 on 17; $2 on 0: $33",
		`{(17, 20): 1, "20-17": 2}`:           "$3 on 17-20: $51",
		`{"Black": 2.5, "red": 0}`:            "$2.50 on Black: $2.50",
		`{"odd": 1.13}`:                       "$1.13 on odd: $1.13",
		`{"odd": table.bankroll / 3}`:         "$33.33 on odd: $33.33",
		`{"odd": 0.001}`:                      "$0.01 on odd: $0.01",
		`{"orphelins": 2}`:                    "$2 on orphelins: $62",
		`{"odd": 150, "red": 50}`:             "$75 on odd; $25 on red: $50",
		`{"odd": 3 << 300, "red": 1 << 300}`:  "$75 on odd; $25 on red: $50",
		`{"odd": min(7, table.max_bet)}`:      "$7 on odd: $7",
		`{p: 1 for p in neighbours(17, n=1)}`: "$1 on 25, 17, 34: $33",
		`3`:                                   "$3: -$3",
		`{}`:                                  "no bet: $0",
		`0`:                                   "no bet: $0",
	} {
		moves, _ := backtest(t, strategy.Config{}, inBets("return "+returned), 17)
		if got := fmt.Sprint(moves[0].Bets, ": ", moves[0].Net); got != want {
			t.Errorf("%s: got %s, want %s", returned, got, want)
		}
	}
}

func TestExpressionsAreAsInPython(t *testing.T) {
	for expression, want := range map[string]string{
		"sum([1, 2.5]), sum([True, False, True]), sum([[1], [2]], [])":                  "(3.5, 2, [1, 2])",
		"round(2.5), round(3.5), round(-0.5), round(2.675, 2), round(1250, -2)":         "(2, 4, 0, 2.67, 1200)",
		"pow(2, 70), pow(2, -1), pow(1.5, 2), math.pow(-2, 3), math.pow(2, 0.5)":        "(1180591620717411303424, 0.5, 2.25, -8.0, 1.4142135623730951)",
		"math.log(8, 2), math.log10(1000), math.log(10), math.exp(1), math.log(1)":      "(3.0, 3.0, 2.302585092994046, 2.718281828459045, 0.0)",
		"math.ceil(1.2), math.floor(-1.2), math.sqrt(9)":                                "(2, -2, 3.0)",
		"[1, 2, 1].count(1), {1: 2}.copy(), sorted([1, 2], key={1: 5, 2: 3}.get)":       "(2, {1: 2}, [2, 1])",
		"neighbours('0'), neighbors(26, 0), len(pockets())":                             `(["3", "26", "0", "32", "15"], ["26"], 37)`,
		"3 not in [1], [0] * 2, '%s-%d' % ('a', 1), set([1, 2]) - set([2]), 7 // 2 > 2": `(True, [0, 0], "a-1", set([1]), True)`,
		"table.start, table.peak, table.round, table.min_bet, table.target":             "(100, 100, 0, 1, None)",
	} {
		moves, _ := backtest(t, strategy.Config{}, inBets("print(("+expression+"))", "return 1"), 0)
		if got := moves[0].Notes[0]; got != want {
			t.Errorf("%s: got %s, want %s", expression, got, want)
		}
	}
}

func TestStateKeepsEveryKindOfValue(t *testing.T) {
	const source = `
LINE = []
for name in range(2):
    LINE += [name]
while len(LINE) < 3:
    LINE.append(9)
print("loaded")
state = {"a": LINE, "b": list(LINE), "set": set([3, 1]), (1, None): {"z": 1.0, "y": -(1 << 80)}, "left": [0, 1]}
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def bets(state, table):
    alias = state["a"]
    alias += [fib(6)]
    state["left"][state["left"].pop() - 1] -= 5
    state[1, None] |= {"x": True}
    print(state)
    state["left"].append(1)
    return LEAVE if table.round == 1 else 1
`
	moves, s := backtest(t, strategy.Config{}, source, 5, 5)
	want := []string{
		"loaded",
		`{"a": [0, 1, 9, 8], "b": [0, 1, 9], "set": set([3, 1]), (1, None): {"z": 1.0, "y": -1208925819614629174706176, "x": True}, "left": [-5]}`,
		`{"a": [0, 1, 9, 8, 8], "b": [0, 1, 9], "set": set([3, 1]), (1, None): {"z": 1.0, "y": -1208925819614629174706176, "x": True}, "left": [-10]}`,
	}
	if s.Ending != strategy.Left || !slices.Equal(moves[0].Notes, want) {
		t.Errorf("got %v, with %q", s.Ending, moves[0].Notes)
	}
}

func TestSpinOnEachGame(t *testing.T) {
	american := strategy.Config{Wager: onRed(roulette.Table{Wheel: roulette.American, Rule: roulette.Partage}).Wager()}
	coin := strategy.Config{Wager: strategy.Wager{Stake: 200, Outcomes: []strategy.Outcome{{Name: "heads", Probability: 0.25, Net: 300}, {Probability: 0.75, Net: -200}}}, MaxRounds: 9}
	const inRoulette = "print(spin.pocket, spin.number, spin.colour, spin.color, spin.dozen, spin.column, spin.hit(17), spin.hit('00-2'), spin.net)"
	for _, c := range []struct {
		config  strategy.Config
		source  string
		outcome int
		want    string
	}{
		{american, inAfter(inRoulette), 37, "00 0 green green 0 0 False True -0.5"},
		{american, inAfter(inRoulette), 17, "17 17 black black 2 2 True False -1"},
		{coin, inBets("return 2") + "def after(state, spin): print(spin.outcome, spin.name, spin.multiplier, spin.net)", 0, "0 heads 2.5 3"},
	} {
		if moves, _ := backtest(t, c.config, c.source, c.outcome); moves[0].Notes[0] != c.want {
			t.Errorf("got %s, want %s", moves[0].Notes[0], c.want)
		}
	}
}

func TestOnlyEvenMoneyBetsWaitInPrison(t *testing.T) {
	layout := onRed(roulette.Table{Rule: roulette.Prison})
	outcomes := slices.Collect(layout.OutcomesOf(slices.Values([]roulette.Pocket{0, 0, 1, 17, 0, 2})))
	moves, _ := backtest(t, strategy.Config{Wager: layout.Wager()}, inBets("return {'red' if table.round % 2 else 17: 1}"), outcomes...)
	var nets []stats.Money
	for _, m := range moves {
		nets = append(nets, m.Net/dollar)
	}
	if !slices.Equal(nets, []stats.Money{-1, 0, 35, -1}) {
		t.Errorf("got %v", nets)
	}
}

func TestLimitsOnEachBet(t *testing.T) {
	c := strategy.Config{Bankroll: 60 * dollar, Rules: strategy.Rules{Inside: strategy.Limits{Min: dollar, Max: 3 * dollar}, Outside: strategy.Limits{Min: 10 * dollar, Max: 40 * dollar}}}
	moves, s := backtest(t, c, inBets("return {'red': 1, 'odd': 99, 5: 2, '5': 2}"), 2, 2)
	if got := fmt.Sprint(moves[0].Bets); got != "$10 on red; $40 on odd; $3 on 5" || s.Ending != strategy.Ruin || s.Final != 7*dollar {
		t.Errorf("got %s, and %+v", got, s)
	}

	// On red alone they are the table's limits, for any kind of system.
	c.MaxRounds = 12
	plain := newLab(strategy.Config{Bankroll: c.Bankroll, MinBet: c.Outside.Min, MaxBet: c.Outside.Max, MaxRounds: c.MaxRounds})
	for _, system := range []strategy.System{strategy.Martingale(), strategy.Oscar(), strategy.Percent(0.3), example("martingale")} {
		if got, want := must(newLab(c).Odds(t.Context(), system)), must(plain.Odds(t.Context(), system)); math.Abs(got.PRuin-want.PRuin)+math.Abs(got.MeanWagered-want.MeanWagered) > 1e-9 {
			t.Errorf("%v: got %+v, want %+v", system, got.Figures, want.Figures)
		}
		systems, opts := []strategy.System{system}, batch.Options{Trials: 300}
		if got, want := must(newLab(c).Simulate(t.Context(), systems, opts)).Systems[0], must(plain.Simulate(t.Context(), systems, opts)).Systems[0]; got.PRuin != want.PRuin || got.MeanWagered.Mean != want.MeanWagered.Mean {
			t.Errorf("%v: simulated %+v, want %+v", system, got.Figures, want.Figures)
		}
	}
}

func TestAFaultPastTheLastRoundIsNone(t *testing.T) {
	lab, system := newLab(strategy.Config{MaxRounds: 2, Rules: strategy.Rules{StopIfShort: true}}), must(parse(inBets("return [1, 2][table.round]")))
	if o := must(lab.Odds(t.Context(), system)); math.Abs(o.MeanWagered-3) > 1e-12 {
		t.Errorf("got %+v", o.Figures)
	}
	if r := must(lab.Simulate(t.Context(), []strategy.System{system}, batch.Options{Trials: 10})); r.Systems[0].MeanWagered.Mean != 3 {
		t.Errorf("got %+v", r.Systems[0].Figures)
	}
}

func TestAScriptIsKnownByItsContent(t *testing.T) {
	source, lab := inBets("return {'red': 2}"), newLab(strategy.Config{MaxRounds: 5})
	opts := batch.Options{Trials: 10, Checkpoint: filepath.Join(t.TempDir(), "run")}
	run := func(file, source string) (*strategy.Result, error) {
		return lab.Simulate(t.Context(), []strategy.System{must(script.Read(strings.NewReader(source), file))}, opts)
	}
	first := must(run("dir/one.star", source))
	if _, err := run("two.star", strings.ReplaceAll(source, "\n", "\r\n")); err != nil || first.Systems[0].Name != "one" {
		t.Errorf("%s, renamed: %v", first.Systems[0].Name, err)
	}
	if _, err := run("one.star", strings.Replace(source, "red", "odd", 1)); err == nil {
		t.Error("another script resumed the checkpoint")
	}

	var again strategy.System
	if err := json.Unmarshal(must(json.Marshal(example("corners"))), &again); err != nil || again.String() != "widening corners" {
		t.Fatalf("got %v, %v", again, err)
	}
	if _, err := lab.Odds(t.Context(), again); !strings.Contains(fmt.Sprint(err), "Reread") {
		t.Errorf("a script that is only text gave %v", err)
	}
	again = must(again.Reread(script.Read))
	if got, want := must(lab.Odds(t.Context(), again)), must(lab.Odds(t.Context(), example("corners"))); !reflect.DeepEqual(got, want) {
		t.Errorf("through JSON: got %+v, want %+v", got.Figures, want.Figures)
	}
}

func TestStatesOfASmallScript(t *testing.T) {
	lab := newLab(strategy.Config{})
	states := lab.States(example("follow"))
	want := `{[{colour "red"} {stake 1}] $1 on red false [{win win 0.486 0} {loss on 0 loss 0.027 1} {loss on black loss 0.486 2}]}`
	for i, exit := range states[0].Exits {
		states[0].Exits[i].Chance = math.Round(1000*exit.Chance) / 1000
	}
	if got := fmt.Sprint(states[0]); len(states) != 14 || got != want {
		t.Errorf("got %d states, from %s", len(states), got)
	}
	for _, system := range []strategy.System{example("sleepers"), example("trailing"), strategy.Flat()} {
		if lab.States(system) != nil {
			t.Errorf("%v has a diagram", system)
		}
	}
}
