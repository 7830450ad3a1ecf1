package gamereport

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// Measures returns the exact figures of a round: return_to_player, house_edge and
// volatility, which a free game lacks, and win_rate, hit_rate and p_top_prize.
func (d Description) Measures() report.Measures { return round{odds: d.Odds}.measures() }

// A round is what is known of one: its odds, and any batch that was played.
type round struct {
	odds    stats.Odds
	result  *batch.Result[stats.Money]
	net     bool          // the batch's values are net gains
	counted []stats.Money // the prizes of the batch's counts
}

// measures declares the figures of any game with a stake, for [Odds] and [Sim] alike.
func (r round) measures() report.Measures {
	odds, prizes := r.odds, r.odds.Prizes()
	stake, top := odds.Stake(), prizes.Max()
	measure := func(key, label string, u unit.Unit, exact float64, simulated func() stats.Estimate) report.Measure {
		m := report.NewMeasure(key, label, u).WithExact(exact)
		if r.result != nil && m.IsKnown() {
			m = m.WithEstimate(simulated())
		}
		return m
	}
	atLeast := func(key, label string, least stats.Money) report.Measure {
		return measure(key, label, unit.Percent, prizes.AtLeast(least), func() stats.Estimate { return r.atLeast(least) })
	}
	return report.Measures{
		measure("return_to_player", "Return to player", unit.Percent, odds.ReturnToPlayer(), r.returned),
		measure("house_edge", "House edge", unit.Percent, odds.HouseEdge(), r.edge),
		measure("volatility", "Volatility", unit.Multiple, odds.Volatility(), func() stats.Estimate {
			return r.spread().Scale(1/stake.Dollars(), 0)
		}),
		atLeast("win_rate", "Chance of a gain", stake+stats.Cent),
		atLeast("hit_rate", "Hit rate (any prize)", stats.Cent),
		atLeast("p_top_prize", fmt.Sprintf("Top prize, %v (%s)", top, unit.OneIn(prizes.Probability(top))), top),
	}
}

func (r round) returned() stats.Estimate {
	if r.net {
		return r.result.Scale(1/r.odds.Stake().Dollars(), 1)
	}
	return r.result.Scale(1/r.odds.Stake().Dollars(), 0)
}

func (r round) edge() stats.Estimate {
	if r.net {
		return r.result.Scale(-1/r.odds.Stake().Dollars(), 0)
	}
	return r.returned().Scale(-1, 1)
}

func (r round) spread() stats.Estimate {
	return r.result.Tally.EstimateStdDev(r.result.Confidence, r.result.Exact.Min(), r.result.Exact.Max())
}

// atLeast estimates the chance of a prize of so much or more. It prefers the batch's
// counts, which are exact where its tally may have rounded.
func (r round) atLeast(least stats.Money) stats.Estimate {
	if len(r.counted) == 0 || len(r.counted) != len(r.result.Counts) {
		if r.net {
			least -= r.odds.Stake()
		}
		return r.result.Share(least, stats.MaxMoney)
	}
	hits := int64(0)
	for i, prize := range r.counted {
		if prize >= least {
			hits += r.result.Counts[i]
		}
	}
	return r.result.Confidence.Proportion(hits, r.result.Trials)
}

// newReport starts one with what the odds and a simulation have in common.
func (d Description) newReport(title string) *report.Report {
	r := &report.Report{Title: title + " " + d.Play, Reading: d.Reading, Subject: d.Subject, Notes: slices.Clone(d.Notes)}
	r.AddFacts(report.Facts{"stake": d.Odds.Stake(), "top_prize": d.Odds.Prizes().Max(), "prizes": !d.Net})
	if len(d.Notes) > 0 {
		r.Facts["notes"] = d.Notes
	}
	return r
}
