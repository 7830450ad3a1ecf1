package bingoreport

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

func addHallCharts(r *report.Report, answers []answer) {
	r.AddChart("bingo-by-call", func() (*chart.Chart, error) { return hallLines(answers).Chart() })
	if slices.ContainsFunc(answers, func(a answer) bool { return a.pShared(a.winners()) > 0 }) {
		bars := sharedWinBars
		if len(answers) == 1 {
			bars = winnerBars
		}
		r.AddChart("bingo-shared-wins", func() (*chart.Chart, error) { return bars(answers).Chart() })
	}
}

// hallSubtitle names the game, and says what is exact and what is simulated.
func hallSubtitle(answers []answer, exactMarks string) string {
	last := answers[len(answers)-1]
	return fmt.Sprintf("%v bingo, playing for %s%s", last.Pattern.Variant(), last.goal(), sources(last, exactMarks))
}

// sources ends a subtitle with what is exact and what is simulated.
func sources(a answer, exactMarks string) string {
	switch {
	case a.Run == nil:
		return "; exact"
	case a.Exact == nil:
		return "; simulated over " + numbers.Counted(a.Run.Trials, "game")
	}
	return fmt.Sprintf("; %s are exact, and points are from %s",
		exactMarks, numbers.Counted(a.Run.Trials, "simulated game"))
}

// hallLines lays out the chance of a win by each call, for each hall.
func hallLines(answers []answer) chart.Lines {
	first, last := answers[0], answers[len(answers)-1]
	lines := byCallLines(answers, func(i int) string { return answers[i].size() })
	lines.Title = fmt.Sprintf("Half of games end by call %d with %s", first.calls().Quantile(0.5), first.size())
	lines.Subtitle = hallSubtitle(answers, "lines")
	if len(answers) > 1 {
		lines.Title += fmt.Sprintf(", by %d with %s", last.calls().Quantile(0.5), last.size())
	}
	return lines
}

// byCallLines is a curve for each answer, without a title.
func byCallLines(answers []answer, nameOf func(int) string) chart.Lines {
	lines := chart.Lines{
		X: chart.Axis{Label: "Calls"}, Y: chart.Axis{Label: "Chance of a bingo by then", Unit: unit.Percent},
	}
	from, to := math.MaxInt, 0
	for _, a := range answers {
		from, to = min(from, a.calls().Quantile(0.0005)-1), max(to, a.calls().Quantile(0.9995))
	}
	for i, a := range answers {
		name, calls := nameOf(i), a.calls()
		curve, points := chart.Series{Group: name}, chart.Series{Group: name, Style: chart.Points}
		if len(answers) > 1 {
			curve.Name = name
		}
		for call := from; call <= to; call++ {
			chance := calls.AtMost(call)
			curve.X, curve.Y = append(curve.X, float64(call)), append(curve.Y, chance)
			// Where the curves lie flat, the points of all the halls would pile up.
			if a.Run != nil && chance > 0.003 && chance < 0.997 {
				points.Add(float64(call), a.Run.AtMost(call))
			}
		}
		lines.Series = append(lines.Series, curve)
		if points.X != nil {
			lines.Series = append(lines.Series, points)
		}
	}
	if last := answers[len(answers)-1]; last.JackpotCalls > 0 {
		lines.Marks = []chart.Mark{{Name: "Jackpot", Value: float64(last.JackpotCalls), Vertical: true}}
	}
	return lines
}

// sharedWinBars lays out the chance of a shared win in each hall.
func sharedWinBars(answers []answer) chart.Bars {
	first, last := answers[0], answers[len(answers)-1]
	if first.pShared(first.winners()) == 0 && len(answers) > 2 {
		answers, first = answers[1:], answers[1]
	}
	bars := chart.Bars{
		Title: fmt.Sprintf("Shared wins: %s with %s, %s with %s",
			unit.Percent.Format(first.pShared(first.winners())), first.size(),
			unit.Percent.Format(last.pShared(last.winners())), last.size()),
		Subtitle:      hallSubtitle(answers, "bars"),
		CategoryLabel: "Size of the hall",
		Value:         chart.Axis{Label: "Games with a shared win", Unit: unit.Percent},
	}
	shared := chart.BarSeries{ShowValues: true}
	var simulated []stats.Estimate
	for _, a := range answers {
		bars.Categories = append(bars.Categories, a.size())
		shared.Values = append(shared.Values, a.pShared(a.winners()))
		if a.Run != nil {
			simulated = append(simulated, a.Run.PShared)
		}
	}
	bars.Series = []chart.BarSeries{shared}
	if simulated != nil {
		return bars.WithSimulated(simulated)
	}
	return bars
}

// winnerBars lays out the number of winners in one hall.
func winnerBars(answers []answer) chart.Bars {
	a := answers[0]
	winners := a.winners()
	bars := chart.Bars{
		Title: fmt.Sprintf("With %s, %s of wins are shared",
			a.size(), unit.Percent.Format(a.pShared(winners))),
		Subtitle:      hallSubtitle(answers, "bars"),
		CategoryLabel: "Winners",
		Value:         chart.Axis{Label: "Share of games", Unit: unit.Percent},
	}
	shares, simulated := chart.BarSeries{ShowValues: true}, chart.BarSeries{Style: chart.Points}
	for _, group := range winnerGroups(winners, a.Nth) {
		bars.Categories = append(bars.Categories, group.String())
		shares.Values = append(shares.Values, group.chance(winners))
		if a.Run != nil && a.Exact != nil {
			simulated.Values = append(simulated.Values, group.chance(a.Run.Winners.Distribution()))
		}
	}
	bars.Series = []chart.BarSeries{shares}
	if simulated.Values != nil {
		bars.Series = append(bars.Series, simulated)
	}
	return bars
}

// A winnerGroup is a range of numbers of winners.
type winnerGroup struct{ fewest, most int }

// winnerGroups cuts the usual numbers of winners into at most twelve equal
// ranges, and gives what lies on either side of them a range of its own.
func winnerGroups(winners stats.Distribution[int], nth int) (groups []winnerGroup) {
	next, last := winners.Quantile(0.001), winners.Quantile(0.99)
	fewest := max(nth, 1)
	if next <= (last-fewest+1)/12+fewest+1 {
		next = fewest + 1 // an outright win stands apart from shared ones
	}
	groups = []winnerGroup{{fewest, next - 1}}
	width := (last-next)/12 + 1
	for ; next <= last; next += width {
		groups = append(groups, winnerGroup{next, min(next+width-1, winners.Max())})
	}
	switch {
	case next < winners.Max():
		return append(groups, winnerGroup{next, math.MaxInt})
	case next == winners.Max():
		return append(groups, winnerGroup{next, next})
	}
	return groups
}

func (g winnerGroup) String() string {
	switch g.most {
	case g.fewest:
		return numbers.Whole(g.fewest)
	case math.MaxInt:
		return numbers.Whole(g.fewest) + "+"
	}
	return numbers.Whole(g.fewest) + "–" + numbers.Whole(g.most)
}

func (g winnerGroup) chance(winners stats.Distribution[int]) (chance float64) {
	for _, o := range winners.Outcomes() {
		if o.Value >= g.fewest && o.Value <= g.most {
			chance += o.Probability
		}
	}
	return chance
}
