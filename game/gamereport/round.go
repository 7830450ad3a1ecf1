package gamereport

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// methods are the ways in which some figures were found.
type methods struct{ isSolved, isPlayed bool }

// measure returns one that has only the values which were found.
func (by methods) measure(key, label string, u unit.Unit, exact float64, simulated stats.Estimate) report.Measure {
	m := report.NewMeasure(key, label, u)
	if by.isSolved {
		m = m.WithExact(exact)
	}
	if by.isPlayed {
		m = m.WithEstimate(simulated)
	}
	return m
}

// A round is what is known of one, whether the game came as odds or as rules.
type round struct {
	methods
	exact game.Figures[float64]
	sim   game.Figures[stats.Estimate]
	cap   stats.Money
	top   report.Measure // the chance of the top prize
}

// Measures returns the exact figures of a round: return_to_player, house_edge and
// volatility, which a free game lacks, and win_rate, hit_rate and p_top_prize.
func (d Description) Measures() report.Measures {
	if d.written != nil {
		return d.written.round(nil).measures()
	}
	return d.round(nil).measures()
}

// measures declares the figures of any game with a stake, for [Odds] and [Sim] alike.
func (r round) measures() (all report.Measures) {
	exact, sim := r.exact, r.sim
	add := func(key, label string, u unit.Unit, solved float64, simulated stats.Estimate) {
		all = append(all, r.measure(key, label, u, solved, simulated))
	}
	first := ""
	if exact.Wagered > 1 || sim.Wagered.Mean > 1 {
		first = ", on the first stake"
	}
	add("return_to_player", "Return to player"+first, unit.Percent, exact.Return, sim.Return)
	add("house_edge", "House edge"+first, unit.Percent, exact.HouseEdge, sim.HouseEdge)
	if first != "" {
		add("edge_on_wagered", "House edge, on all that is wagered", unit.Percent, exact.EdgeOnWagered, sim.EdgeOnWagered)
		add("mean_wagered", "Wagered, in first stakes", unit.Multiple, exact.Wagered, sim.Wagered)
	}
	add("volatility", "Volatility", unit.Multiple, exact.Volatility, sim.Volatility)
	add("win_rate", "Chance of a gain", unit.Percent, exact.WinRate, sim.WinRate)
	add("hit_rate", "Hit rate (any prize)", unit.Percent, exact.HitRate, sim.HitRate)
	if r.cap > 0 {
		add("p_cap", fmt.Sprint("Reach the cap of ", r.cap), unit.Percent, exact.CapChance, sim.CapChance)
		add("over_cap", "Return that the cap holds back", unit.Percent, exact.OverCap, sim.OverCap)
	}
	if r.isSolved {
		all = append(all, r.top)
	}
	return all
}

func topPrize(name string, prize stats.Money, chance float64) report.Measure {
	label := fmt.Sprintf("%s, %v (%s)", name, prize, unit.OneIn(chance))
	return report.NewMeasure("p_top_prize", label, unit.Percent).WithExact(chance)
}

// round returns the figures of the game's odds, and those of a batch unless it is nil.
func (d Description) round(result *batch.Result[stats.Money]) round {
	odds, prizes := d.Odds, d.Odds.Prizes()
	r := round{
		methods: methods{isSolved: true, isPlayed: result != nil},
		exact: game.Figures[float64]{
			Return: odds.ReturnToPlayer(), HouseEdge: odds.HouseEdge(), Volatility: odds.Volatility(),
			WinRate: odds.WinRate(), HitRate: odds.HitRate(),
		},
		top: topPrize("Top prize", prizes.Max(), prizes.AtLeast(prizes.Max())),
	}
	if result == nil {
		return r
	}
	perStake := math.NaN() // a free game has no figure in stakes
	if odds.Stake() > 0 {
		perStake = 1 / odds.Stake().Dollars()
	}
	if d.Net {
		r.sim.Return = result.Scale(perStake, 1)
		r.sim.HouseEdge = result.Scale(-perStake, 0)
	} else {
		r.sim.Return = result.Scale(perStake, 0)
		r.sim.HouseEdge = r.sim.Return.Scale(-1, 1)
	}
	r.sim.Volatility = stdDevOf(result).Scale(perStake, 0)
	r.sim.WinRate = d.atLeast(result, odds.Stake()+stats.Cent)
	r.sim.HitRate = d.atLeast(result, stats.Cent)
	r.top = r.top.WithEstimate(d.atLeast(result, prizes.Max()))
	return r
}

func stdDevOf(result *batch.Result[stats.Money]) stats.Estimate {
	return result.Tally.EstimateStdDev(result.Confidence, result.Exact.Min(), result.Exact.Max())
}

// atLeast estimates the chance of a prize of so much or more. It prefers the batch's
// counts, which are exact where its tally may have rounded.
func (d Description) atLeast(result *batch.Result[stats.Money], least stats.Money) stats.Estimate {
	if len(d.Counted) == 0 || len(d.Counted) != len(result.Counts) {
		if d.Net {
			least -= d.Odds.Stake()
		}
		return result.Share(least, stats.MaxMoney)
	}
	hits := int64(0)
	for i, prize := range d.Counted {
		if prize >= least {
			hits += result.Counts[i]
		}
	}
	return result.Confidence.Proportion(hits, result.Trials)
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
