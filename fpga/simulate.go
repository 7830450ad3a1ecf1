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
	// Odds are those that [Circuit.Simulate] was given.
	Odds *Odds `json:"odds"`
	// RuinedBySpin counts the sessions ruined by each spin, from 0 to the last that ruined any.
	RuinedBySpin []int64 `json:"ruined_by_spin"`
}

// RuinBy estimates [Odds.RuinBy].
func (r *Result) RuinBy(spins int) stats.Estimate {
	return r.Confidence.Proportion(runningTotal(r.RuinedBySpin, spins), r.Trials)
}

// Simulate plays a batch of the sessions that [Circuit.Odds] describes, spin by
// spin, and does not change the circuit. Their exact odds may be nil, since they can
// take far longer than the batch. The intervals then allow for all that the rules do,
// and are wider in a short run. A precision applies to the mean of the spins.
// Cancellation is as for [batch.Simulate].
func (c *Circuit) Simulate(
	ctx context.Context, switches Switches, maxSpins int, odds *Odds, opts batch.Options,
) (*Result, error) {
	if err := checkSpins(maxSpins); err != nil {
		return nil, err
	}
	s := session{*c, switches, newPairGains(switches), maxSpins}
	settings := map[string]any{"switches": switches.String(), "balance": c.Balance(), "max_spins": maxSpins}
	spins, final := s.extremes()
	var exact stats.Distribution[int]
	if odds != nil {
		spins, final, exact = odds.Spins, odds.Final, odds.Spins
	} else if opts.Precision > 0 {
		settings["odds"] = false // the run stops elsewhere
	}
	meanSpins := func(t *tally) stats.Estimate { return t.Spins.Estimate(opts.Confidence, spins.Min(), spins.Max()) }
	t, status, err := batch.Run(ctx, batch.Job[tally]{
		Name:     "fpga",
		Settings: settings,
		Play:     s.playBlock,
		Merge:    (*tally).merge,
		Margin:   func(t *tally) float64 { return meanSpins(t).Margin() },
		Check:    s.check,
	}, opts)
	if t == nil {
		return nil, err
	}
	r := &Result{
		Result:    batch.Result[int]{Status: status, Estimate: meanSpins(t), Exact: exact},
		Final:     t.Final,
		MeanFinal: t.Final.Estimate(opts.Confidence, final.Min(), final.Max()),
		PStuck:    opts.Confidence.Proportion(t.Stuck, status.Trials),
		Odds:      odds,
	}
	var ruined int64
	for spins, n := range t.RuinedAt {
		ruined += n
		r.RuinedBySpin = append(r.RuinedBySpin, ruined)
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

// extremes returns bounds on the spins and on the final balance, which every
// spin at its worst or its best would reach.
func (s session) extremes() (spins stats.Distribution[int], final stats.Distribution[stats.Money]) {
	start, stake, moves := s.start.balance(), s.switches.stake(), movesOf(s.switches)
	fewest, most := s.maxSpins, s.maxSpins
	if start < stake {
		fewest, most = 0, 0
	} else if stake > 0 {
		fewest = min(most, start/stake)
	}
	highest := min(maxBalance, start+most*max(0, moves[len(moves)-1].gain))
	return stats.EquallyLikely(fewest, most), stats.EquallyLikely(dollars(max(0, start-most*stake)), dollars(highest))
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
