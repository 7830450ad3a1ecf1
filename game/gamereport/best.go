package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// Best tries every stake on the game's own bet at every bankroll, and reports p_target, the
// plan that gives it, and the ceiling that no play can pass. Of the request it takes only the
// game and the session. It needs a Target, and gives [stats.ErrTooLarge] if the Effort, 20
// unless given, is not enough.
func Best(ctx context.Context, request StrategyRequest) (*report.Report, error) {
	p, err := bestPlan(request)
	if err != nil {
		return nil, err
	}
	best, err := p.lab.Best(ctx)
	if err != nil {
		return nil, err
	}
	return p.bestReport(bestPlay{Optimum: best, on: p.game.bet()}), nil
}

// BestOnTable is [Best] for any bets at the game's table, as in [strategy.Lab.BestOnTable].
// The report's Files have the plan as a script, unless it is too long for one.
func BestOnTable(ctx context.Context, request StrategyRequest) (*report.Report, error) {
	p, err := bestPlan(request)
	if err != nil {
		return nil, err
	}
	best, err := cmp.Or(p.tableLab, p.lab).BestOnTable(ctx)
	if err != nil {
		return nil, err
	}
	p.terms.gameName = cmp.Or(p.game.Table, p.game.Name)
	r := p.bestReport(bestPlay{Optimum: best, on: anyBets})
	delete(r.Facts, "house_edge") // each bet has its own
	r.Notef("Every layout of equal chips on like spots that do not overlap was tried. Others might do a little better.")
	p.terms.noteBetLimits(r)
	if script, err := best.Script(); err == nil {
		r.Files = map[string]string{"best-play.star": script}
		r.Notef("{out} also writes the plan as a script, best-play.star.")
	} else if errors.Is(err, stats.ErrTooLarge) {
		r.Notef("%s.", words.Capitalised(err.Error()))
	}
	return r, nil
}

func bestPlan(request StrategyRequest) (*plan, error) {
	const usualEffort = 20 // ten or twenty seconds, as there is only the one solver
	if request.Target == 0 {
		return nil, setting.Errorf("target", "the best play is that most likely to reach a target: add {target}")
	}
	request.Effort = cmp.Or(request.Effort, usualEffort)
	request.Systems, request.Labels, request.Set = []strategy.System{strategy.Flat()}, nil, nil
	return newPlan(request)
}

func (p *plan) bestReport(best bestPlay) *report.Report {
	t, ceiling := p.terms, p.ceiling()
	r := best.json(ceiling)
	r.AddFacts(p.facts())
	r.Facts["plan"] = best.Plan
	r.Title = "The best play on " + t.gameName
	chance, start := "chance", fmt.Sprint("by staking ", best.Stake)
	if best.on == anyBets {
		chance, start = "chance found", "with "+describeBets(best.Advice)
	}
	r.Headline = fmt.Sprintf("On %s, the best %s of turning %v into %v is %v.",
		t.gameName, chance, t.Bankroll, t.Target, r.Measures.Get(pTarget))
	if best.Stake > 0 && best.PTarget > 0 {
		r.Headline += " Start " + start + "."
	}
	noteCeiling(r, ceiling)
	r.Notef("Stakes are in steps of %v. The JSON and the CSV give the plan for every bankroll.", t.Chip)
	if t.MaxRounds > 0 {
		r.Notef("This is the plan with all the rounds left. For a later round, ask again with fewer.")
	}
	if len(best.Plan) > 0 {
		r.AddTables(t.planTable(best))
		r.Sheets = append(r.Sheets, planSheet(best))
	}
	p.addPlanCharts(r, best)
	return r
}

func planSheet(best bestPlay) report.Table {
	sheet := report.Table{Title: "best-plan", Columns: []string{"bankroll", "stake", "p_target"}}
	if best.on == anyBets {
		sheet.Columns = append(sheet.Columns, "bets")
	}
	sheet.More = rowsOf(best.Plan, func(a strategy.Advice) []any {
		return []any{a.Bankroll, a.Stake, a.PTarget, a.Bets}[:len(sheet.Columns)]
	})
	return sheet
}

// describeBets returns words such as "$3 on each of 7 streets".
func describeBets(advice strategy.Advice) string {
	switch len(advice.Bets) {
	case 0:
		return "no bet"
	case 1:
		return fmt.Sprintf("%v on one %s", advice.Stake, advice.Kind)
	}
	return fmt.Sprintf("%v on each of %s", advice.Bets[0].Amount, numbers.Counted(len(advice.Bets), advice.Kind))
}

// planTable lists the session's own bankroll among others at round amounts.
func (t terms) planTable(best bestPlay) report.Table {
	const mostRows = 20
	table := report.Table{Title: t.limits(), Columns: []string{"Bankroll", "Stake", "Chance of the target"}}
	if best.on == anyBets {
		table.Columns = append(table.Columns, "Bets")
	}
	stride := max(t.Chip, stats.Cent)
	for i := 0; (t.Target-t.Floor)/stride > mostRows; i++ {
		stride *= 2
		if i%3 == 1 {
			stride += stride / 4 // 1, 2, 5, 10 …
		}
	}
	for _, advice := range best.Plan {
		if advice.Bankroll%stride == 0 || advice.Bankroll == t.Bankroll {
			row := []any{advice.Bankroll, advice.Stake, unit.Percent.Aligned(advice.PTarget), describeBets(advice)}
			table.Add(row[:len(table.Columns)]...)
		}
	}
	return table
}

func (p *plan) addPlanCharts(r *report.Report, best bestPlay) {
	if len(best.Plan) == 0 {
		return
	}
	add := func(name, title, on string, lines chart.Lines) {
		lines.Title, lines.Subtitle = fmt.Sprintf(title, p.terms.Target), p.terms.limits()+", on "+on
		lines.X = chart.Axis{Label: "Bankroll", Unit: unit.Dollars}
		lines.Marks = []chart.Mark{{Name: "Start", Value: p.terms.Bankroll.Dollars(), Vertical: true}}
		r.AddChart(name, lines.Chart)
	}
	const stakesTitle = "Which stake gives the best chance of %v?"
	if best.on != anyBets {
		add("best-stakes", stakesTitle, p.game.Name, bestStakes(best.Plan))
		return
	}
	on := "any bets at " + cmp.Or(p.game.Table, p.game.Name)
	chanceAxis := chart.Axis{Label: "Chance that the round's bets win", Unit: unit.Percent}
	bets := byKind(best.Plan, chanceAxis, func(a strategy.Advice) float64 { return a.PWin })
	add("best-bets", "What should be backed, for the best chance of %v?", on, bets)
	// The stake jumps with the kind of bet, so a line through the stakes could not be read.
	stakes := byKind(best.Plan, stakeAxis, func(a strategy.Advice) float64 { return a.Stake.Dollars() })
	add("best-stakes", stakesTitle, on, stakes)
}

var stakeAxis = chart.Axis{Label: "Stake", Unit: unit.Dollars}

// thinned returns a copy of a plan, with no more than so many of its bankrolls, evenly spaced.
func thinned(plan []strategy.Advice, most int) (kept []strategy.Advice) {
	for part := range slices.Chunk(plan, len(plan)/most+1) {
		kept = append(kept, part[0])
	}
	return kept
}

// byKind shows a value of the plan at each bankroll, with a colour for the kind of spot that is backed.
func byKind(plan []strategy.Advice, y chart.Axis, value func(strategy.Advice) float64) chart.Lines {
	const mostPoints = 240 // more would hide each other
	shown := thinned(plan, mostPoints)
	// The kinds take their colours from the smallest spot up.
	size := func(a strategy.Advice) float64 { return a.PWin / float64(max(1, len(a.Bets))) }
	slices.SortFunc(shown, func(a, b strategy.Advice) int {
		return cmp.Or(cmp.Compare(size(a), size(b)), cmp.Compare(a.Bankroll, b.Bankroll))
	})
	lines := chart.Lines{Y: y}
	var kinds intern.Set[string]
	for _, advice := range shown {
		i, isNew := kinds.Number(advice.Kind)
		if isNew {
			name := words.Capitalised(advice.Kind) + "s"
			if advice.Kind == "" {
				name = "No bet"
			}
			lines.Series = append(lines.Series, chart.Series{Name: name, Style: chart.Points})
		}
		series := &lines.Series[i]
		series.X, series.Y = append(series.X, advice.Bankroll.Dollars()), append(series.Y, value(advice))
	}
	return lines
}

// bestStakes lays out the best stake at each bankroll.
func bestStakes(plan []strategy.Advice) chart.Lines {
	const mostPoints = 2000
	var stakes chart.Series
	for _, advice := range thinned(plan, mostPoints) {
		stakes.X, stakes.Y = append(stakes.X, advice.Bankroll.Dollars()), append(stakes.Y, advice.Stake.Dollars())
	}
	return chart.Lines{Y: stakeAxis, Series: []chart.Series{stakes}}
}
