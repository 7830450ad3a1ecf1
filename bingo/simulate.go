package bingo

import (
	"context"
	"math/bits"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A Result is what a batch of games came to. Games that share a deal are not
// quite independent, and every Estimate here allows for that; the intervals
// that the tallies' own methods give do not.
type Result struct {
	batch.Status
	// Estimate is the mean number of calls until the first card wins.
	stats.Estimate
	// Tally holds the calls of every game, and Winners its number of winners.
	Tally   stats.Tally[int] `json:"tally"`
	Winners stats.Tally[int] `json:"winners"`
	// Deals is the number of times that the hall was dealt new cards.
	Deals int64 `json:"deals"`

	MeanWinners stats.Estimate `json:"mean_winners"`
	// PShared is the chance that more cards win than the game waits for.
	PShared stats.Estimate `json:"p_shared"`
	// CardValue is the expected net gain of one card in a game, in dollars.
	CardValue stats.Estimate `json:"card_value"`
	// Within holds what [Result.AtMost] gives for 1 call, 2 calls, and so on.
	Within []stats.Estimate `json:"within"`
}

// AtMost returns the chance that a game is won within so many calls, as a
// jackpot must be.
func (r *Result) AtMost(calls int) stats.Estimate {
	if calls >= 1 && calls <= len(r.Within) {
		return r.Within[calls-1]
	}
	return r.Tally.Share(r.Confidence, 1, calls)
}

// These fix which numbers a game draws, and so can never change.
const (
	smallestBlock = 64
	largestBlock  = 2048
	shortestDeal  = 32
)

// gamesPerDeal grows with the hall, for two reasons: its cards take longer to
// deal, and one deal of many cards plays much like another.
func gamesPerDeal(cards int) int64 {
	return max(shortestDeal, int64(2)<<bits.Len(uint(cards-1)))
}

// Simulate plays a batch of games, 100,000 unless opts say otherwise. It deals
// new cards at least every 2,048 games, and more often in a small hall or a
// short run. A precision applies to the mean number of calls. Cancellation is
// as for [batch.Run].
//
// The exact figures to hold it against come from [Hall.Odds], which is apart
// because it can take longer than a short batch.
func (h *Hall) Simulate(ctx context.Context, opts batch.Options) (*Result, error) {
	c := h.Config()
	job := batch.Job[hallTally]{
		Name:      "bingo",
		Settings:  c.settings(),
		Trials:    100_000,
		Grain:     smallestBlock,
		BlockSize: largestBlock,
		Play:      c.playBlock,
		Merge:     (*hallTally).merge,
		Margin:    func(t *hallTally) float64 { return c.meanCalls(t, opts.Confidence).Margin() },
		Check:     c.checkTally,
	}
	t, status, err := batch.Run(ctx, job, opts)
	if t == nil {
		return nil, err
	}
	return c.result(t, status, opts.Confidence), err
}

// settings tell a hall's checkpoints and shards from another's. A key that is
// added must be left out where it makes no difference, for older files to open.
func (c *Config) settings() map[string]any {
	s := map[string]any{
		"balls": c.Pattern.variant.Balls(), "shapes": c.Pattern.sorted(), "cards": c.Cards, "strips": c.Strips,
		"price": c.Price, "prize": c.Prize, "jackpot": c.Jackpot, "jackpot_calls": c.JackpotCalls, "pay_each": c.PayEach,
	}
	if c.Nth > 1 {
		s["nth"] = c.Nth
	}
	if c.Pattern.closedUp {
		s["closed_up"] = true
	}
	return s
}

func (c *Config) playBlock(block batch.Block, t *hallTally) error {
	r := openRoom(0, *c)
	defer r.close()
	perDeal := gamesPerDeal(c.Cards)
	for left := block.Trials; left > 0; left -= perDeal {
		if err := r.playDeal(block.Source, int(min(left, perDeal)), block.Err); err != nil {
			return err
		}
		t.addDeal(c, r.contests[0].wins)
	}
	return nil
}

func (c *Config) meanCalls(t *hallTally, level stats.Confidence) stats.Estimate {
	balls := c.Pattern.variant.Balls()
	calls := byLength(t.Deals, func(d *dealTally) stats.Moments[int64] { return d.Calls })
	return widen(t.Calls.Estimate(level, 1, balls), 1, float64(balls), calls)
}

func (c *Config) result(t *hallTally, status batch.Status, level stats.Confidence) *Result {
	r := &Result{Status: status, Estimate: c.meanCalls(t, level), Tally: t.Calls, Winners: t.Winners}
	bins, hits := t.Calls.Bins(), int64(0)
	for i := range c.Pattern.variant.Balls() {
		if len(bins) > 0 && bins[0].Value == i+1 {
			bins, hits = bins[1:], hits+bins[0].Count
		}
		within := byLength(t.Deals, func(d *dealTally) stats.Moments[int64] { return d.Within[i] })
		r.Within = append(r.Within, widen(level.Proportion(hits, r.Trials), 0, 1, within))
	}
	var shared int64
	for _, d := range t.Deals {
		r.Deals += d.Calls.Count()
		shared += d.Shared.Sum().Int64()
	}
	ties := byLength(t.Deals, func(d *dealTally) stats.Moments[int64] { return d.Shared })
	r.PShared = widen(level.Proportion(shared, r.Trials), 0, 1, ties)

	fewest, crowd := c.fewestWinners(), c.crowd(t)
	if crowd == fewest {
		r.PShared = certain(0, level)
	}
	winners := byLength(t.Deals, func(d *dealTally) stats.Moments[int64] { return d.Winners })
	r.MeanWinners = widen(t.Winners.Estimate(level, fewest, crowd), float64(fewest), float64(c.Cards), winners)

	least, most := c.paid(false, fewest), c.paid(true, crowd)
	if !c.PayEach {
		least, most = max(0, c.Prize-stats.Money(crowd-1)), c.paid(true, 1)
	}
	payouts := byLength(t.Deals, func(d *dealTally) stats.Moments[stats.Money] { return d.Paid })
	paid := widen(t.Paid.Estimate(level, least, most), 0, most.Dollars(), payouts)
	r.CardValue = paid.Map(func(paid stats.Estimate) stats.Estimate {
		return stats.Estimate{
			Mean: c.cardValue(paid.Mean), StdErr: paid.StdErr / float64(c.Cards),
			Low: c.cardValue(paid.Low), High: c.cardValue(paid.High),
		}
	})
	return r
}

// crowd returns the most winners that intervals allow for, which is twice the
// most seen. Every card could win at once, but an interval that allowed for that
// would say nothing in a large hall.
func (c *Config) crowd(t *hallTally) int {
	return min(c.mostWinners(), 2*max(t.Winners.Max(), c.fewestWinners()))
}

// certain returns the estimate of a figure that cannot vary.
func certain(x float64, level stats.Confidence) stats.Estimate {
	return level.Estimate(func(stats.Confidence) stats.Estimate { return stats.Estimate{Mean: x, Low: x, High: x} })
}
