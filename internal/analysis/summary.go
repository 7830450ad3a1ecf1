package analysis

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// NewRun describes a batch that was played with these options.
func NewRun(opts batch.Options, status batch.Status) report.Run {
	return report.Run{
		Trials: status.Trials, Partial: status.Partial, Seed: opts.Seed, RNG: opts.Generator,
		Precision: opts.Precision, Resumable: status.Partial && opts.Checkpoint != "",
	}
}

// NewExact sums up a distribution.
func NewExact[V stats.Value](d stats.Distribution[V]) report.Exact[V] {
	return report.Exact[V]{Mean: d.Mean(), StdDev: d.StdDev(), Outcomes: d}
}

// NewSample sums up a batch that was played with these options.
func NewSample[V stats.Value](opts batch.Options, result batch.Result[V]) report.Sample[V] {
	s := report.Sample[V]{
		Run: NewRun(opts, result.Status), Estimate: report.NewEstimate(result.Estimate, nil),
		StdDev: result.Tally.StdDev(), Outcomes: result.Tally.Bins(),
	}
	if result.Exact.Len() > 0 {
		s.ExactMean = new(result.Exact.Mean())
		if fit, err := result.Tally.Fit(result.Exact); err == nil && fit.Freedom > 0 {
			s.Fit = &fit
		}
	}
	return s
}

// NewPayout sums up a round's odds.
func NewPayout(o stats.Odds) report.Payout {
	return report.Payout{Stake: o.Stake, HouseEdge: o.HouseEdge(), ReturnToPlayer: o.ReturnToPlayer(), HitRate: o.HitRate(), WinRate: o.WinRate()}
}

// NewPayback sums up the exact odds of a round's prize.
func NewPayback(o stats.Odds) report.Payback[float64] {
	p := report.Payback[float64]{HitRate: o.HitRate(), WinRate: o.WinRate(), TopPrize: o.Max(), PTopPrize: o.Probability(o.Max())}
	if o.Stake > 0 {
		p.ReturnToPlayer, p.HouseEdge, p.Volatility = new(o.ReturnToPlayer()), new(o.HouseEdge()), new(o.StdDev()/o.Stake.Dollars())
	}
	return p
}

// EstimatePayback sums up a batch of rounds with these odds. The prizes are those
// of its Counts, which are exact where its tally may have rounded.
func EstimatePayback(result *batch.Result[stats.Money], prizes []stats.Money, odds stats.Odds) report.Payback[report.Estimate] {
	atLeast := func(least stats.Money, exact float64) report.Estimate {
		hits := int64(0)
		for i, prize := range prizes {
			if prize >= least {
				hits += result.Counts[i]
			}
		}
		return report.NewEstimate(result.Confidence.Proportion(hits, result.Trials), &exact)
	}
	exact := NewPayback(odds)
	p := report.Payback[report.Estimate]{
		HitRate: atLeast(stats.Cent, exact.HitRate), WinRate: atLeast(odds.Stake+stats.Cent, exact.WinRate),
		TopPrize: exact.TopPrize, PTopPrize: atLeast(exact.TopPrize, exact.PTopPrize),
	}
	if odds.Stake > 0 {
		inStakes := 1 / odds.Stake.Dollars()
		back, stdDev := result.Scale(inStakes, 0), result.Tally.StdDevAt(result.Confidence, odds.Min(), odds.Max())
		p.ReturnToPlayer = new(report.NewEstimate(back, exact.ReturnToPlayer))
		p.HouseEdge = new(report.NewEstimate(back.Scale(-1, 1), exact.HouseEdge))
		p.Volatility = new(report.NewEstimate(stdDev.Scale(inStakes, 0), exact.Volatility))
	}
	return p
}
