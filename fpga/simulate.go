package fpga

import (
	"context"
	"errors"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// A Result is what a batch of sessions came to.
type Result struct {
	// Result holds the spins that each session lasted. It has no Counts or Trace.
	batch.Result[int]
	// Final holds the balance that each ended on, and MeanFinal is its mean.
	Final     stats.Tally[stats.Money] `json:"final"`
	MeanFinal stats.Estimate           `json:"mean_final"`
	// PRuin and PStuck estimate those of the exact Odds.
	PRuin  stats.Estimate `json:"p_ruin"`
	PStuck stats.Estimate `json:"p_stuck"`
	Odds   *Odds          `json:"odds"`

	ruinedBy []int64
}

// RuinBy estimates [Odds.RuinBy].
func (r *Result) RuinBy(spins int) stats.Estimate {
	return stats.Proportion(runningTotal(r.ruinedBy, spins), r.Trials)
}

// Simulate plays a batch of the sessions that [Circuit.Odds] describes, spin by
// spin, and does not change the circuit. A precision applies to the mean of
// the spins. Cancellation is as for [batch.Simulate], except that there is no
// result if it comes before the exact odds are known.
func (c *Circuit) Simulate(ctx context.Context, switches Switches, maxSpins int, opts batch.Options) (*Result, error) {
	odds, err := c.Odds(ctx, switches, maxSpins)
	if err != nil {
		return nil, err
	}
	s := session{*c, switches, newPairGains(switches), maxSpins}
	meanSpins := func(t *tally) stats.Estimate { return t.Spins.EstimateWithin(odds.Spins.Min(), odds.Spins.Max()) }
	t, status, err := batch.Run(ctx, batch.Job[tally]{
		Name:     "fpga",
		Settings: map[string]any{"switches": switches.String(), "balance": c.Balance(), "max_spins": maxSpins},
		Play:     s.playBlock,
		Merge:    (*tally).merge,
		Margin:   func(t *tally) float64 { return meanSpins(t).Margin() },
		Check:    s.check,
	}, opts)
	if t == nil {
		return nil, err
	}
	r := &Result{
		Result:    batch.Result[int]{Status: status, Estimate: meanSpins(t), Exact: odds.Spins},
		Final:     t.Final,
		MeanFinal: t.Final.EstimateWithin(odds.Final.Min(), odds.Final.Max()),
		PStuck:    stats.Proportion(t.Stuck, status.Trials),
		Odds:      odds,
	}
	var ruined int64
	for spins, n := range t.RuinedAt {
		ruined += n
		r.ruinedBy = append(r.ruinedBy, ruined)
		r.Tally.AddN(spins, n)
	}
	r.Tally.AddN(maxSpins, status.Trials-ruined)
	r.PRuin = r.RuinBy(maxSpins)
	return r, err
}

// A session is the trial of a batch.
type session struct {
	start    Circuit
	switches Switches
	pairs    *pairGains
	maxSpins int
}

func (s session) playBlock(block batch.Block, t *tally) error {
	stake := s.switches.stake()
	play := func() (spins, balance int) {
		c := s.start
		for spins < s.maxSpins && c.balance() >= stake {
			c.Play(block.Source, s.switches)
			spins++
		}
		return spins, c.balance()
	}
	if src, isDefault := block.Source.(*rng.Xoshiro); isDefault {
		r := &reel{src: src, pairs: s.pairs}
		play = func() (spins, balance int) { return r.play(s.start.balance(), stake, s.maxSpins) }
	}
	for range block.Trials {
		if err := block.Err(); err != nil {
			return err
		}
		spins, balance := play()
		t.add(spins, balance, stake)
	}
	return nil
}

func (s session) check(t *tally, trials int64) error {
	left := trials
	overdrawn := slices.ContainsFunc(t.RuinedAt, func(n int64) bool {
		left -= n
		return n < 0 || left < 0
	})
	if overdrawn || t.Spins.Count() != trials || t.Final.Count() != trials ||
		len(t.RuinedAt) > s.maxSpins+1 || t.Stuck < 0 || t.Stuck > trials-left {
		return errors.New("its tally does not match its trials")
	}
	return nil
}

type tally struct {
	Spins    stats.Moments[int]       `json:"spins"`
	Final    stats.Tally[stats.Money] `json:"final"`
	RuinedAt []int64                  `json:"ruined_at"` // by spin
	Stuck    int64                    `json:"stuck"`
}

func (t *tally) add(spins, balance, stake int) {
	t.Spins.Add(spins)
	t.Final.Add(dollars(balance))
	if balance < stake {
		t.makeRoom(spins + 1)
		t.RuinedAt[spins]++
		t.Stuck += int64(min(balance, 1))
	}
}

func (t *tally) merge(next *tally) {
	t.Spins.Merge(next.Spins)
	t.Final.Merge(next.Final)
	t.Stuck += next.Stuck
	t.makeRoom(len(next.RuinedAt))
	for spins, n := range next.RuinedAt {
		t.RuinedAt[spins] += n
	}
}

func (t *tally) makeRoom(length int) {
	if missing := length - len(t.RuinedAt); missing > 0 {
		t.RuinedAt = append(t.RuinedAt, make([]int64, missing)...)
	}
}
