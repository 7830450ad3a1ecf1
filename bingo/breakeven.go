package bingo

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// BreakEven says how many players a night needs. Each figure is 0 if no number
// within the limits would do.
type BreakEven struct {
	// Players is the fewest with whom the mean profit is not below zero.
	Players int `json:"players"`
	// Low and High are the same for the ends of the profit's interval, and differ
	// only if it had to be simulated.
	Low  int `json:"low"`
	High int `json:"high"`
	// Safe is the fewest with whom no night loses, however the jackpots fall. It
	// is 0 if a game pays each winner, since every player could then win at once.
	Safe int `json:"safe"`
}

// MeanProfit returns the night's mean profit with another number of players. It
// is exact, with no margin, unless some game's cost cannot be solved. Such games
// are simulated with the seed, generator, workers and confidence of opts, for its
// trials or else 2,000 nights.
func (n *Night) MeanProfit(ctx context.Context, players int, opts batch.Options) (stats.Estimate, error) {
	p := n.Programme()
	p.Players = players
	if players < p.fewestPlayers() || players > p.mostPlayers() {
		return stats.Estimate{}, fmt.Errorf("this night cannot have %d players: use %d to %d",
			players, p.fewestPlayers(), p.mostPlayers())
	}
	s, unsolved := newSolver(ctx), Programme{Players: players}
	profit := (p.Takings() - p.Costs).Dollars()
	for _, g := range p.Games {
		if cost, _ := s.cost(&g, players); cost.Mean != nil {
			profit -= *cost.Mean
			continue
		}
		g.Price = 0
		if !g.PayEach { // only the jackpot is in doubt
			profit -= g.leastCost().Dollars()
			g.Stages = []Stage{{Pattern: g.Stages[len(g.Stages)-1].Pattern}}
		}
		unsolved.Games = append(unsolved.Games, g)
	}
	if unsolved.Games == nil {
		return certain(profit, opts.Confidence), ctx.Err()
	}
	run, err := (&Night{unsolved}).Simulate(ctx, batch.Options{
		Trials: cmp.Or(opts.Trials, 2000), Seed: opts.Seed, Generator: opts.Generator, Workers: opts.Workers,
		Confidence: opts.Confidence,
	})
	if err != nil {
		return stats.Estimate{}, err
	}
	return run.Profit.Scale(1, profit), nil
}

// BreakEven finds the players needed, from [Night.MeanProfit] with these options.
// More players bring more jackpots and more ties, and it allows for that.
func (n *Night) BreakEven(ctx context.Context, opts batch.Options) (BreakEven, error) {
	p := n.Programme()
	p.Players = 1
	each, most := p.Takings(), p.mostPlayers()
	least, jackpots, payEach := p.Costs, stats.Money(0), false
	for _, g := range p.Games {
		least += g.leastCost()
		jackpots += g.mostJackpots(1)
		payEach = payEach || g.PayEach
	}
	toCover := func(cost stats.Money) int {
		if cost > each*stats.Money(most) {
			return 0
		}
		return max(p.fewestPlayers(), int((cost+each-1)/max(each, 1)))
	}

	var err error
	profits := map[int]stats.Estimate{}
	fewest := func(end func(stats.Estimate) float64) int {
		return firstWithout(toCover(least), most, func(players int) int {
			if _, known := profits[players]; !known && err == nil {
				profits[players], err = n.MeanProfit(ctx, players, opts)
			}
			// A millionth of a dollar is the error of the sums, not a loss.
			loss := -end(profits[players]) - 1e-6
			return int(math.Ceil(min(max(loss/max(each, 1).Dollars(), 0), limits.Cards)))
		})
	}
	b := BreakEven{
		Players: fewest(func(e stats.Estimate) float64 { return e.Mean }),
		Low:     fewest(func(e stats.Estimate) float64 { return e.High }),
		High:    fewest(func(e stats.Estimate) float64 { return e.Low }),
	}
	if err != nil {
		return BreakEven{}, err
	}
	if !payEach {
		b.Safe = toCover(least + jackpots)
	}
	return b, nil
}

// firstWithout returns the first number from low to high that has no shortfall,
// or 0 if there is none or low is 0. A shortfall is how many more are needed at
// the least. It takes ever longer strides, and then halves the gap.
func firstWithout(low, high int, shortfall func(int) int) (found int) {
	for guess, stride := low, 0; low > 0 && low <= high; {
		if short := shortfall(guess); short > 0 {
			low, guess, stride = guess+short, min(guess+short+stride, high), 2*stride+1
		} else {
			found, high = guess, guess-1
		}
		if found > 0 {
			guess = (low + high) / 2
		}
	}
	return found
}
