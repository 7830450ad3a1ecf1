package roulettereport

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// streaks are the odds of a game's runs, with the game for their report to name.
type streaks struct {
	*roulette.Streaks
	game Game
}

// Streaks works out the longest runs of hits and misses, and the pockets seen, in
// 1 to a billion spins.
func Streaks(ctx context.Context, game Game, spins int) (*report.Report, error) {
	layout, game, err := game.place()
	if err != nil {
		return nil, err
	}
	found, err := layout.Streaks(ctx, spins)
	if err != nil {
		return nil, err
	}
	return streaks{found, game}.report(), nil
}

// summed returns a distribution with its mean and standard deviation, for the JSON.
func summed(d stats.Distribution[int]) *report.Report {
	r := new(report.Report)
	mean, stdDev := report.AddOutcomes(r, "", d)
	r.AddMeasures("", mean, stdDev)
	return r
}

func (f streaks) report() *report.Report {
	hits, misses, seen := f.LongestHits, f.LongestMisses, f.DistinctPockets
	runs := report.Table{Title: "The chance of a run of at least", Columns: []string{"In a row", "Hits", "", "Misses", ""}}
	for _, length := range inOrder(append(notableLengths(hits), notableLengths(misses)...)) {
		runs.Add(slices.Concat([]any{length}, runCells(hits, length), runCells(misses, length))...)
	}
	sheet := report.Table{
		Title:   "roulette-streaks",
		Columns: []string{"length", "longest_hits", "hits_at_least", "longest_misses", "misses_at_least"},
	}
	var possible []int
	for _, o := range append(hits.Outcomes(), misses.Outcomes()...) {
		possible = append(possible, o.Value)
	}
	for _, length := range inOrder(possible) {
		sheet.Add(length, hits.Probability(length), hits.AtLeast(length), misses.Probability(length), misses.AtLeast(length))
	}
	r := &report.Report{
		Title: "Streaks in " + f.subject(),
		Headline: fmt.Sprintf("In %s, the longest run of hits averages %s, and the longest run of misses %s.",
			f.subject(), unit.Number.Format(hits.Mean()), unit.Number.Format(misses.Mean())),
		Subject: f.game,
		Facts: report.Facts{
			"rounds": f.Spins, "longest_hits": summed(hits), "longest_misses": summed(misses), "distinct_pockets": summed(seen),
		},
		Tables: []report.Table{runs},
		Sheets: []report.Table{sheet, report.OddsSheet("roulette-pockets-seen", seen)},
	}
	allSeen := seen.Probability(len(f.game.Order()))
	r.AddMeasures("",
		report.NewMeasure("hit_chance", "Chance of a hit on a spin", unit.Percent).WithExact(f.HitChance),
		report.NewMeasure("mean_pockets", "Pockets seen, on average", unit.Number).WithExact(seen.Mean()),
		report.NewMeasure("p_all_seen", "Chance that all are seen", unit.Percent).WithExact(allSeen),
		report.NewMeasure("mean_spins_to_see_all", "Mean spins to see them all", unit.Number).WithExact(f.MeanSpinsToSeeAll))
	r.AddChart("roulette-streaks", f.runChart)
	r.AddChart("roulette-pockets-seen", f.seenChart)
	return r
}

func inOrder(lengths []int) []int { return slices.Compact(slices.Sorted(slices.Values(lengths))) }

// subject returns words such as "200 spins on red at the European wheel".
func (f streaks) subject() string {
	var spots []string
	for _, bet := range f.game.Bets {
		spots = append(spots, string(bet.Spot))
	}
	if len(spots) > 4 {
		spots = []string{numbers.Counted(len(spots), "spot")}
	}
	return fmt.Sprintf("%s on %s at %s", numbers.Counted(f.Spins, "spin"), words.List(spots), tableName(f.game.Table))
}

// notableLengths returns round lengths, from runs that are all but certain to rare ones.
func notableLengths(longest stats.Distribution[int]) (lengths []int) {
	const mostRows = 18
	first, last := max(longest.Quantile(0.005), 1), max(longest.Quantile(1-1e-4), 1)
	step := 1
	for _, wider := range []int{2, 5, 10, 25, 50, 100} {
		if (last-first)/step >= mostRows {
			step = wider
		}
	}
	for length := (first + step - 1) / step * step; length <= last; length += step {
		lengths = append(lengths, length)
	}
	return lengths
}

// runCells gives the chance of a run, and its odds if they are long. Both are left
// out where only the other column has anything to say.
func runCells(longest stats.Distribution[int], length int) []any {
	chance := longest.AtLeast(length)
	figure := unit.Percent.Round(chance, max(unit.Percent.Decimals(chance, 3), 2))
	switch {
	case chance < 1e-9:
		return []any{nil, nil}
	case chance > 1-1e-6 && longest.Len() > 1:
		return []any{">99.9999%", nil}
	case chance > 0.5:
		return []any{figure, nil}
	default:
		return []any{figure, unit.OneIn(chance)}
	}
}

func (f streaks) runChart() (*chart.Chart, error) {
	hits, misses := f.LongestHits, f.LongestMisses
	areFarApart := max(hits.Mean(), misses.Mean()) > 8*min(hits.Mean(), misses.Mean())
	lines := chart.Lines{
		Title: fmt.Sprintf("Expect a run of %s, and one of %s",
			runOf(hits.Quantile(0.5), "hit", "hits"), runOf(misses.Quantile(0.5), "miss", "misses")),
		Subtitle: "The medians of the longest runs in " + f.subject() + "; exact",
		X:        chart.Axis{Label: "Spins in a row", Log: areFarApart},
		Y:        chart.Axis{Label: "Chance of a run at least this long", Unit: unit.Percent},
	}
	for i, longest := range []stats.Distribution[int]{hits, misses} {
		curve := chart.Series{Name: []string{"Hits", "Misses"}[i]}
		for length := 1; length <= longest.Quantile(0.999)+1; length += 1 + length/200 {
			curve.X, curve.Y = append(curve.X, float64(length)), append(curve.Y, longest.AtLeast(length))
		}
		lines.Series = append(lines.Series, curve)
	}
	return lines.Chart()
}

func runOf(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return numbers.Whole(n) + " " + many
}

func (f streaks) seenChart() (*chart.Chart, error) {
	seen, chances := f.DistinctPockets, chart.BarSeries{ShowValues: true}
	bars := chart.Bars{
		Title: fmt.Sprintf("On average, %s of the %d pockets come up",
			unit.Number.Format(seen.Mean()), len(f.game.Order())),
		Subtitle:      fmt.Sprintf("In %s at %s; exact", numbers.Counted(f.Spins, "spin"), tableName(f.game.Table)),
		CategoryLabel: "Different pockets seen",
		Value:         chart.Axis{Label: "Chance", Unit: unit.Percent},
	}
	for n := max(min(seen.Quantile(0.001), seen.Max()-3), 1); n <= seen.Quantile(0.999); n++ {
		bars.Categories = append(bars.Categories, strconv.Itoa(n))
		chances.Values = append(chances.Values, seen.Probability(n))
	}
	bars.Series = []chart.BarSeries{chances}
	return bars.Chart()
}
