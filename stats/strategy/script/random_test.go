package script_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// randomScript returns a small one, whose bets suit any wheel from the mini up.
func randomScript(r *rand.Rand) string {
	spot := func() string {
		return pick(r, `"red"`, `"odd"`, `"column2"`, `"1-2-4-5"`, `"7-8-9"`, `0`, `state["a"] + 1`, `(5, 8)`)
	}
	amount := func() string {
		return pick(r, `1`, `2`, `1.5`, `state["a"]`, `1 << state["a"]`, `len(state["seen"])`, `table.bankroll // 4`, `1 + table.round % 2`)
	}
	before := func() string {
		return pick(r, `state["a"] == 1`, `state["a"] == 2 and table.peak > table.bankroll`, `state["a"] > 0 and table.round == 2`,
			`table.bankroll < table.start`, `table.peak > table.start + 2`, `True in state["seen"]`, `False`, `False`)
	}
	after := func() string {
		return pick(r, `spin.net > 0`, `spin.net < -2`, `spin.colour == "red"`, `spin.column == 1`, `spin.pocket == "0"`,
			`spin.hit(`+spot()+`)`, `state["a"] == 1 and spin.number % 2 == 1`, `table.bankroll < table.peak`, `table.round == 2`)
	}
	change := func() string {
		return pick(r, `state["a"] = (state["a"] + 1) % 4`, `state["a"] = 0`, `state["a"] = max(0, state["a"] - 1)`, `state["seen"] = []`, `pass`)
	}
	return fmt.Sprintf(`state = {"a": %d, "seen": []}
def bets(state, table):
    print(table.bankroll, table.peak, table.round)
    if %s:
        %s
    if %s:
        return %s
    return dict([(%s, %s), (%s, %s)])
def after(state, spin, table):
    if %s:
        %s
    else:
        state["a"] = (state["a"] + 1) %% 4
        state["seen"] = (state["seen"] + [%s])[-2:]
`, r.IntN(3), before(), change(), before(), pick(r, "LEAVE", "{}", amount()), spot(), amount(), spot(), amount(), after(), change(), after())
}

func randomConfig(r *rand.Rand, wheel roulette.Wheel, rounds int64) strategy.Config {
	return strategy.Config{
		Wager: onRed(roulette.Table{Wheel: wheel}).Wager(), MaxRounds: rounds, Bankroll: pick[stats.Money](r, 6, 12, 30) * dollar, MaxBet: pick[stats.Money](r, 0, 0, 5) * dollar, Target: pick[stats.Money](r, 0, 40) * dollar,
		Rules: strategy.Rules{StopIfShort: r.IntN(2) == 0},
	}
}

func TestSolverAgreesWithInterpretingEverySequence(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	const pockets, rounds = 13, 3
	for range 6 {
		source, c := randomScript(r), randomConfig(r, roulette.Mini, rounds)
		lab, system := newLab(c), must(parse(source))
		c.Memory = 1
		plain := newLab(c)
		var want strategy.Figures[float64]
		for n := range pockets * pockets * pockets {
			s := must(plain.Backtest(system, slices.Values([]int{n % pockets, n / pockets % pockets, n / pockets / pockets}), nil))
			const chance = 1.0 / (pockets * pockets * pockets)
			want.MeanFinal += chance * s.Final.Dollars()
			want.MeanWagered += chance * s.Wagered.Dollars()
			want.MeanRounds += chance * float64(s.Rounds)
			if s.Ending == strategy.Ruin {
				want.PRuin += chance
			}
		}
		got := must(lab.Odds(t.Context(), system))
		if max(math.Abs(got.MeanFinal-want.MeanFinal), math.Abs(got.MeanWagered-want.MeanWagered), math.Abs(got.MeanRounds-want.MeanRounds), math.Abs(got.PRuin-want.PRuin)) > 1e-9 {
			t.Fatalf("got %+v, want %+v, from\n%s", got.Figures, want, source)
		}
	}
}

func TestRememberingChangesNoByte(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 25 {
		source, c := randomScript(r), randomConfig(r, pick(r, roulette.European, roulette.American), 15)
		if r.IntN(4) == 0 && c.MaxBet == 0 {
			c.Outside = strategy.Limits{Min: 2 * dollar, Max: 4 * dollar}
		}
		systems := []strategy.System{must(parse(source))}
		simulate := func(memory int64) []byte {
			c.Memory = memory
			return must(json.Marshal(must(newLab(c).Simulate(t.Context(), systems, batch.Options{Trials: 120, Workers: 1})).Systems))
		}
		if interpreted := simulate(1); !bytes.Equal(interpreted, simulate(0)) || !bytes.Equal(interpreted, simulate(8000)) {
			t.Fatalf("the results differ, with %+v and\n%s", c, source)
		}
	}
}

func TestNoScriptBeatsTheHouseEdge(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 40 {
		source, c := randomScript(r), randomConfig(r, roulette.American, 6)
		c.StopIfShort, c.MaxBet = true, 0 // bets that are scaled are paid to the cent below
		o := must(newLab(c).Odds(t.Context(), must(parse(source))))
		if math.Abs(c.Bankroll.Dollars()-o.MeanFinal-o.MeanWagered*2/38) > 1e-9 {
			t.Fatalf("got %+v from %v and\n%s", o.Figures, c.Bankroll, source)
		}
	}
}
