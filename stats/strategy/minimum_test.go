package strategy_test

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// A cycler stakes three amounts in turn.
type cycler struct {
	stakes [3]stats.Money
	at     int
}

func (c *cycler) Bet(t *strategy.Table) error { return t.Place("", c.stakes[c.at]) }

func (c *cycler) See(*strategy.Spin) error {
	c.at = (c.at + 1) % len(c.stakes)
	return nil
}

func TestTheKernelsAgreeWithReplaysUnderTheUsualMinimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stake := rapid.SampledFrom([]stats.Money{0, 10, 75, 100, 250})
		bettor := cycler{stakes: [3]stats.Money{stake.Draw(t, "a"), stake.Draw(t, "b"), stake.Draw(t, "c")}}
		systems := only(strategy.CustomBettor("cycler", bettor, 0))
		lab := newLab(strategy.Config{
			Wager: rapid.SampledFrom([]strategy.Wager{red, multipliers}).Draw(t, "wager"), Bankroll: 2 * dollar, MaxRounds: rapid.Int64Range(1, 20).Draw(t, "rounds"),
			Rules: strategy.Rules{StopIfShort: rapid.Bool().Draw(t, "stop")},
		})
		const sessions = 64
		var ruined, wagered float64
		for i := range int64(sessions) {
			s := must(lab.Replay(t.Context(), systems, batch.Options{}, i, nil))[0]
			if wagered += s.Wagered.Dollars() / sessions; s.Ending == strategy.Ruin {
				ruined += 1.0 / sessions
			}
		}
		got := must(lab.Simulate(t.Context(), systems, batch.Options{Trials: sessions})).Systems[0]
		if gap := got.MeanWagered.Mean - wagered; got.PRuin.Mean != ruined || max(gap, -gap) > 1e-9 {
			t.Errorf("ruin %v and $%v wagered; the replays have %v and $%v",
				got.PRuin.Mean, got.MeanWagered.Mean, ruined, wagered)
		}
	})
}

func TestACheckpointKeepsTheMinimumThatItBeganWith(t *testing.T) {
	systems := only(strategy.CustomBettor("dimes", cycler{stakes: [3]stats.Money{10, 10, 10}}, 0))
	play := func(minBet stats.Money, checkpoint string) *strategy.Result {
		lab := newLab(strategy.Config{Wager: red, Bankroll: 100 * dollar, MaxRounds: 10, MinBet: minBet})
		return must(lab.Simulate(t.Context(), systems, batch.Options{Trials: 100, Checkpoint: checkpoint}))
	}
	near(t, "the amount wagered in dimes", play(0, "").Systems[0].MeanWagered.Mean, 1, 1e-9)
	checkpoint := filepath.Join(t.TempDir(), "run")
	first, again := must(json.Marshal(play(dollar, checkpoint))), must(json.Marshal(play(0, checkpoint)))
	if !bytes.Equal(first, again) {
		t.Errorf("got %s, want %s", again, first)
	}
}
