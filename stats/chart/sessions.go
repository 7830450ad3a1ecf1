package chart

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// FinalBankrolls lays out the money that each system's sessions ended with.
// It panics if result is nil.
func FinalBankrolls(result *strategy.Result) Histograms {
	h := Histograms{
		Title:    "What does each system leave you with?",
		Subtitle: sessions(result.Trials) + ", in which every system faced the same rounds",
		X:        Axis{Label: "Final bankroll", Unit: unit.Dollars},
	}
	for _, s := range result.Systems {
		row := Row(s.Name, s.Final.Distribution())
		row.Mean = s.MeanFinal.Mean
		h.Rows = append(h.Rows, row)
	}
	return h
}

func sessions(n int64) string {
	if n == 1 {
		return "1 simulated session"
	}
	return unit.Number.Format(float64(n)) + " simulated sessions"
}

// Survival lays out the share of each system's sessions that are still going
// after each round. It panics if result is nil.
func Survival(result *strategy.Result) Lines {
	lines := Lines{
		Title:    "How long does a session last?",
		Subtitle: sessions(result.Trials) + " of each system, whatever ended them",
		X:        Axis{Label: "Rounds played", Log: true},
		Y:        Axis{Label: "Sessions still going", Unit: unit.Percent},
	}
	for _, s := range result.Systems {
		curve, going := Series{Name: s.Name, Style: Steps, X: []float64{1}, Y: []float64{1}}, result.Trials
		for _, bin := range s.Rounds.Bins() {
			going -= bin.Count
			if bin.Value <= 1 {
				curve.X, curve.Y = nil, nil
			}
			curve.X = append(curve.X, float64(max(bin.Value, 1)))
			curve.Y = append(curve.Y, float64(going)/float64(result.Trials))
			if going < result.Trials/1000 {
				break // the rest would only stretch the axis
			}
		}
		lines.Series = append(lines.Series, curve)
	}
	return lines
}

// Fan lays out the bankroll over time: its median, its middle 50% and 90%, and
// the paths of a few sessions, picked evenly from the poorest to the richest.
func Fan(h strategy.History) Lines {
	const samples = 6
	var rounds []float64
	for _, round := range h.Rounds {
		rounds = append(rounds, float64(round))
	}
	var quantiles [5][]float64
	for t := 0; t < len(rounds) && len(h.Bankrolls) > 0; t++ {
		var bankrolls []stats.Money
		for _, path := range h.Bankrolls {
			bankrolls = append(bankrolls, path[min(t, len(path)):min(t+1, len(path))]...)
		}
		d := stats.EquallyLikely(bankrolls...)
		for i, p := range []float64{0.05, 0.25, 0.5, 0.75, 0.95} {
			quantiles[i] = append(quantiles[i], d.Quantile(p).Dollars())
		}
	}
	lines := Lines{
		Title:    fmt.Sprintf("Where does the bankroll go under %s?", h.Name),
		Subtitle: sessions(int64(len(h.Bankrolls))) + "; one that has ended keeps its final bankroll",
		X:        Axis{Label: "Rounds played"},
		Y:        Axis{Label: "Bankroll", Unit: unit.Dollars},
		Series:   []Series{{Name: "Median", X: rounds, Y: quantiles[2]}},
		Bands: []Band{
			{Name: "Middle 90%", X: rounds, Low: quantiles[0], High: quantiles[4]},
			{Name: "Middle 50%", X: rounds, Low: quantiles[1], High: quantiles[3]},
		},
	}
	for _, path := range spreadOf(h.Bankrolls, samples) {
		sample := Series{Name: "Single sessions", X: rounds, Style: faint}
		for _, bankroll := range path {
			sample.Y = append(sample.Y, bankroll.Dollars())
		}
		lines.Series = append(lines.Series, sample)
	}
	return lines
}

// spreadOf returns up to n paths, evenly spaced in the order of their totals.
func spreadOf(paths [][]stats.Money, n int) (picked [][]stats.Money) {
	order, totals := make([]int, len(paths)), make([]float64, len(paths))
	for i, path := range paths {
		order[i] = i
		for _, bankroll := range path {
			totals[i] += float64(bankroll)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(totals[a], totals[b]) })
	n = min(n, len(paths))
	for i := range n {
		picked = append(picked, paths[order[(2*i+1)*len(paths)/(2*n)]])
	}
	return picked
}
