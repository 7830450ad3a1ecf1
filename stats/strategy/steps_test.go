package strategy_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

const patient = `name = "patient"

[[step]]
name = "watch"
stake = 0
win = "watch"
loss = 2

[[step]]
stake = 0
win = 1
loss = "Bet"

[[step]]
name = "bet"
stake = 2.5
win = "watch"
loss = "leave"
`

func TestAStepFilePlaysAsWritten(t *testing.T) {
	system := must(strategy.ReadSystem(strings.NewReader(patient)))
	stakes, session := backtest(t, strategy.Config{Bankroll: 100 * dollar}, system, "LWLPLWLLLW")
	if want := []float64{0, 0, 0, 0, 0, 2.5, 0, 0, 2.5}; system.String() != "patient" || !slices.Equal(stakes, want) || session.Ending != strategy.Left {
		t.Errorf("%s staked %v and ended in %v", system.String(), stakes, session.Ending)
	}
	// It bets until it first loses, which takes 37/19 bets.
	odds := must(newLab(strategy.Config{Wager: red, Bankroll: 100 * dollar}).Odds(t.Context(), system))
	near(t, "wagered", odds.MeanWagered, 2.5*37/19, 1e-9)
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, test := range []struct{ from, to, want string }{
		{`loss = 2`, `loss = 4`, `line 7: there is no step "4" to follow a loss`},
		{`win = 1`, `win = 0`, `line 11: there is no step "0"`},
		{`stake = 2.5`, `stake = -1`, `line 16: a stake cannot be -1`},
		{`stake = 2.5`, `stake = 2.555`, `line 16: a stake cannot be 2.555`},
		{`stake = 2.5`, `stake = nan`, `line 16:`},
		{`stake = 2.5`, `stakes = 2.5`, `line 16:`},
		{"win = 1\n", "", `line 9: step 2 has no win`},
		{`name = "bet"`, `name = "Watch"`, `line 15: "Watch" already means`},
		{`name = "bet"`, `name = "leave"`, `line 15: "leave" already means`},
		{patient, `name = "idle"`, `cannot have 0 steps`},
	} {
		_, err := strategy.ReadSystem(strings.NewReader(strings.Replace(patient, test.from, test.to, 1)))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %s: got %v, want %s", test.to, err, test.want)
		}
	}
}

func FuzzReadSystem(f *testing.F) {
	f.Add(patient)
	f.Add("step = [{stake = 1e9, win = 1, loss = 1}]")
	lab := newLab(strategy.Config{Wager: partage, Bankroll: 10 * dollar, MaxRounds: 5})
	f.Fuzz(func(t *testing.T, text string) {
		system, err := strategy.ReadSystem(strings.NewReader(text))
		if err != nil {
			return
		}
		_, simErr := lab.Simulate(t.Context(), only(system), batch.Options{Trials: 40})
		_, oddsErr := lab.Odds(t.Context(), system)
		if err := errors.Join(simErr, oddsErr); err != nil {
			t.Errorf("a system that was read cannot be played: %v", err)
		}
	})
}
