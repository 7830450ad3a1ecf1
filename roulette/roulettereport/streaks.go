package roulettereport

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A StreaksRequest asks for the runs and gaps in so many spins, from 1 to
// [roulette.MaxStreakSpins].
type StreaksRequest struct {
	Game   Game `json:"game"`
	Rounds int  `json:"rounds"`
}

// StreaksFindings are the exact figures of a [roulette.Streaks].
type StreaksFindings struct {
	Variant
	Bets              []roulette.Bet    `json:"bets"`
	Rounds            int               `json:"rounds"`
	HitChance         float64           `json:"hit_chance"`
	LongestHits       report.Exact[int] `json:"longest_hits"`
	LongestMisses     report.Exact[int] `json:"longest_misses"`
	DistinctPockets   report.Exact[int] `json:"distinct_pockets"`
	MeanSpinsToSeeAll float64           `json:"mean_spins_to_see_all"`
}

// Streaks works out the longest runs of hits and misses, and the pockets seen.
func Streaks(ctx context.Context, r StreaksRequest) (*StreaksFindings, error) {
	layout, game, err := r.Game.place()
	if err != nil {
		return nil, err
	}
	s, err := layout.Streaks(ctx, r.Rounds)
	if err != nil {
		return nil, err
	}
	return &StreaksFindings{
		Variant: Variant(game.Variant), Bets: game.Bets, Rounds: s.Spins, HitChance: s.HitChance, MeanSpinsToSeeAll: s.MeanSpinsToSeeAll,
		LongestHits: analysis.NewExact(s.LongestHits), LongestMisses: analysis.NewExact(s.LongestMisses),
		DistinctPockets: analysis.NewExact(s.DistinctPockets),
	}, nil
}

// Document sets the findings out.
func (f *StreaksFindings) Document() report.Document {
	hits, misses, seen := f.LongestHits.Outcomes, f.LongestMisses.Outcomes, f.DistinctPockets.Outcomes
	runs := report.Table{Title: "The chance of a run of at least", Columns: []string{"In a row", "Hits", "", "Misses", ""}}
	for _, length := range inOrder(append(notableLengths(hits), notableLengths(misses)...)) {
		runs.Add(slices.Concat([]any{length}, runCells(hits, length), runCells(misses, length))...)
	}
	sheet := report.Table{Title: "roulette-streaks", Columns: []string{"length", "longest_hits", "hits_at_least", "longest_misses", "misses_at_least"}}
	var possible []int
	for _, o := range append(hits.Outcomes(), misses.Outcomes()...) {
		possible = append(possible, o.Value)
	}
	for _, length := range inOrder(possible) {
		sheet.Add(length, hits.Probability(length), hits.AtLeast(length), misses.Probability(length), misses.AtLeast(length))
	}
	return report.Document{
		Title: "Streaks in " + f.subject(),
		Headline: fmt.Sprintf("In %s, the longest run of hits averages %s, and the longest run of misses %s.",
			f.subject(), chart.Number.Format(f.LongestHits.Mean), chart.Number.Format(f.LongestMisses.Mean)),
		Tables: []report.Table{runs, {Rows: [][]any{
			{"Chance of a hit on a spin", show.Percent(f.HitChance)},
			{"Pockets seen, on average", show.Number(f.DistinctPockets.Mean)},
			{"Chance that all are seen", show.Percent(seen.Probability(len(roulette.Variant(f.Variant).Order())))},
			{"Mean spins to see them all", show.Number(f.MeanSpinsToSeeAll)},
		}}},
		Charts: []report.Chart{show.Chart("roulette-streaks", f.runChart), show.Chart("roulette-pockets-seen", f.seenChart)},
		Sheets: []report.Table{sheet, show.OddsSheet("roulette-pockets-seen", seen)},
	}
}

func inOrder(lengths []int) []int { return slices.Compact(slices.Sorted(slices.Values(lengths))) }

// subject returns words such as "200 spins on red at the European wheel".
func (f *StreaksFindings) subject() string {
	var spots []string
	for _, bet := range f.Bets {
		spots = append(spots, string(bet.Spot))
	}
	if len(spots) > 4 {
		spots = []string{numbers.Counted(len(spots), "spot")}
	}
	return fmt.Sprintf("%s on %s at %s", numbers.Counted(f.Rounds, "spin"), words.List(spots), tableName(roulette.Variant(f.Variant)))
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
	figure := show.Fixed(chart.Percent, chance, max(chart.Percent.Decimals(chance, 3), 2))
	switch {
	case chance < 1e-9:
		return []any{nil, nil}
	case chance > 1-1e-6 && longest.Len() > 1:
		return []any{">99.9999%", nil}
	case chance > 0.5:
		return []any{figure, nil}
	default:
		return []any{figure, show.OneIn(chance)}
	}
}

func (f *StreaksFindings) runChart() (*chart.Chart, error) {
	hits, misses := f.LongestHits.Outcomes, f.LongestMisses.Outcomes
	lines := chart.Lines{
		Title:    fmt.Sprintf("Expect a run of %s, and one of %s", runOf(hits.Quantile(0.5), "hit", "hits"), runOf(misses.Quantile(0.5), "miss", "misses")),
		Subtitle: "The medians of the longest runs in " + f.subject() + "; exact",
		X:        chart.Axis{Label: "Spins in a row", Log: max(f.LongestHits.Mean, f.LongestMisses.Mean) > 8*min(f.LongestHits.Mean, f.LongestMisses.Mean)},
		Y:        chart.Axis{Label: "Chance of a run at least this long", Unit: chart.Percent},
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

func (f *StreaksFindings) seenChart() (*chart.Chart, error) {
	seen, chances := f.DistinctPockets.Outcomes, chart.BarSeries{ShowValues: true}
	bars := chart.Bars{
		Title:         fmt.Sprintf("On average, %s of the %d pockets come up", chart.Number.Format(f.DistinctPockets.Mean), len(roulette.Variant(f.Variant).Order())),
		Subtitle:      fmt.Sprintf("In %s at %s; exact", numbers.Counted(f.Rounds, "spin"), tableName(roulette.Variant(f.Variant))),
		CategoryLabel: "Different pockets seen",
		Value:         chart.Axis{Label: "Chance", Unit: chart.Percent},
	}
	for n := max(min(seen.Quantile(0.001), seen.Max()-3), 1); n <= seen.Quantile(0.999); n++ {
		bars.Categories, chances.Values = append(bars.Categories, strconv.Itoa(n)), append(chances.Values, seen.Probability(n))
	}
	bars.Series = []chart.BarSeries{chances}
	return bars.Chart()
}
