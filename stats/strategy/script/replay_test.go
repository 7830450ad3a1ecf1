package script_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// wantReplayToChangeNothing plays a script with no recordings, with ample room for them, and with so little that they are dropped often.
func wantReplayToChangeNothing(t *testing.T, c strategy.Config, source string, sessions int64) {
	t.Helper()
	systems := []strategy.System{must(parse(source))}
	play := func(memory int64) string {
		c.Memory = memory
		result, err := newLab(c).Simulate(t.Context(), systems, batch.Options{Trials: sessions, Workers: 1})
		return fmt.Sprint(string(must(json.Marshal(result))), err)
	}
	if plain := play(1); plain != play(0) || plain != play(60_000) {
		t.Fatalf("the results differ, with a unit of %v and\n%s", c.Unit, source)
	}
}

// arithmetic returns a script that does all kinds of thing with the numbers that a recording leaves open.
func arithmetic(r *rand.Rand) string {
	var number func(depth int, inputs ...string) string
	number = func(depth int, inputs ...string) string {
		if depth == 0 {
			return pick(r, append(inputs, `state["a"]`, `state["b"]`, `state["l"][-1]`, "1", "3", "0.5", "-2")...)
		}
		x, y := number(depth-1, inputs...), number(r.IntN(depth), inputs...)
		return "(" + pick(r,
			x+" + "+y, x+" - "+y, x+" * "+y, x+" // 7", x+" % 5", x+" / 4", "-"+x, "abs("+x+")", "int("+x+")", "round("+x+")",
			"min("+x+", "+y+")", "max(["+x+", "+y+"])", "sorted(["+x+", "+y+"])[0]", "sum(["+x+", "+y+"])", x+" or "+y,
			x+" if "+x+" > "+y+" else 2", "1 if "+x+" == "+y+" else 0", "len(str("+x+"))", "[1, 2, 5][int("+x+") % 3]",
			"{0: 4}.get("+x+", 1)", "2 if ["+x+"] < ["+y+"] else 3", "3 if "+x+" in (0, 1, "+y+") else 1",
			"2 if type("+x+") == 'int' else 1", "1 << int("+x+") % 70", "1 / ("+x+" or 1)", "math.floor("+x+")",
		) + ")"
	}
	table := []string{"table.bankroll", "table.peak", "table.round"}
	spin := []string{"spin.net", "spin.number", "spin.dozen"}
	return fmt.Sprintf(`state = {"a": 0, "b": 1.5, "l": [0]}
def bets(state, table):
    state["a"] = %s %% 1000
    return {"red": 1 + abs(%s) %% 3, "column2": 2} if %s > %s else {17: 1}
def after(state, spin):
    if %s < %s or spin.hit("odd") and spin.colour == "red":
        state["b"] += %s %% 100
    state["l"] = (state["l"] + [%s %% 50])[-2:]
`, number(2, table...), number(2, table...), number(1, table...), number(1, table...),
		number(1, spin...), number(1, spin...), number(2, spin...), number(1, spin...))
}

func TestReplayChangesNoByte(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for range 12 {
		c := strategy.Config{Bankroll: 40 * dollar, MaxRounds: 4, Unit: pick(r, dollar, dollar, 3*dollar)}
		c.Wager = onRed(roulette.Table{Wheel: roulette.Mini}).Wager()
		wantReplayToChangeNothing(t, c, strings.ReplaceAll(arithmetic(r), "17", "7"), 300)
	}
}

func TestAnOverflowIsNotReplayed(t *testing.T) {
	wantReplayToChangeNothing(t, strategy.Config{MaxRounds: 6}, `
def bets(state, table):
    huge = (table.bankroll - 98) * (1 << 61)
    return {"red": 1 if huge + huge > 0 else 3}
`, 200)
}

// The figures are from reference programs that share nothing with Croupier.
func TestAPublishedSystemAgreesWithItsReference(t *testing.T) {
	c := publishedSession()
	c.StopIfShort = true
	systems := []strategy.System{example("published/red-and-columns")}
	got := must(newLab(c).Simulate(t.Context(), systems, batch.Options{Trials: 20_000, Confidence: 0.999})).Systems[0]
	if a := got.Adjusted; !a.PAhead.Contains(0.649640) || !a.MeanFinal.Contains(1799.268) ||
		a.PAhead.Margin() > got.PAhead.Margin()/3 || a.MeanFinal.Margin() > got.MeanFinal.Margin()/15 {
		t.Errorf("got %+v, beside %+v", a, got.Figures)
	}
}

func TestASlowScriptGetsFewerSessions(t *testing.T) {
	slow := must(parse(inBets(
		"state['seen'] = state['seen'] + [int(table.bankroll) % 7]",
		"return 1 + len([i for i in range(2000) if i % 7 == state['seen'][-1]]) % 2")))
	result := must(newLab(strategy.Config{MaxRounds: 50}).Simulate(t.Context(), []strategy.System{slow}, batch.Options{}))
	if result.Trials < 10 || result.Trials > 1000 {
		t.Errorf("it played %d", result.Trials)
	}
}

func TestTheForecastSparesOnlyWhatCannotBeSolved(t *testing.T) {
	lab := newLab(publishedSession())
	for name, isTooLarge := range map[string]bool{"published/five-streets": true, "hot": true, "published/wait-for-a-win": false, "hollandish": false} {
		if err := lab.Forecast(t.Context(), example(name)); errors.Is(err, stats.ErrTooLarge) != isTooLarge {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
