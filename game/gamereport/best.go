package gamereport

import (
	"cmp"
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// Best tries every stake on the game's own bet at every bankroll, and reports p_target and
// the plan that gives it. Of the request it takes only the game and the session. It needs
// a Target, and gives [stats.ErrTooLarge] if the Effort, 20 unless given, is not enough.
func Best(ctx context.Context, request StrategyRequest) (*report.Report, error) {
	const usualEffort = 20 // ten or twenty seconds, as there is only the one solver
	if request.Target == 0 {
		return nil, setting.Errorf("target", "the best play is that most likely to reach a target: add {target}")
	}
	request.Effort, request.Systems = cmp.Or(request.Effort, usualEffort), []strategy.System{strategy.Flat()}
	p, err := newPlan(request)
	if err != nil {
		return nil, err
	}
	best, err := p.lab.Best(ctx)
	if err != nil {
		return nil, err
	}
	t := p.terms()
	r := p.bestFacts(best)
	r.AddFacts(t.facts())
	r.Facts["plan"] = best.Plan
	r.Title = "The best play on " + t.gameName
	r.Headline = fmt.Sprintf("On %s, the best chance of turning %v into %v is %v.",
		t.gameName, t.Bankroll, t.Target, r.Measures.Get(pTarget))
	if best.Stake > 0 && best.PTarget > 0 {
		r.Headline += fmt.Sprintf(" Start by staking %v.", best.Stake)
	}
	r.Notef("Stakes are in steps of %v. The JSON and the CSV give the plan for every bankroll.", t.Chip)
	if t.MaxRounds > 0 {
		r.Notef("This is the plan with all the rounds left. For a later round, ask again with fewer.")
	}
	if len(best.Plan) > 0 {
		sheet := report.Table{Title: "best-plan", Columns: []string{"bankroll", "stake", "p_target"}}
		for _, advice := range best.Plan {
			sheet.Add(advice.Bankroll, advice.Stake, advice.PTarget)
		}
		r.AddTables(t.planTable(best.Plan))
		r.Sheets = append(r.Sheets, sheet)
		t.addBestStakes(r, best, t.gameName)
	}
	return r, nil
}

// bestFacts returns the highest chance of the target, and the first stake that gives it.
func (p *plan) bestFacts(best *strategy.Optimum) *report.Report {
	return &report.Report{
		Measures: report.Measures{report.NewMeasure(pTarget, "Reach the target", unit.Percent).WithExact(best.PTarget)},
		Facts:    report.Facts{"on": p.game.bet(), "stake": best.Stake},
	}
}

// planTable lists the session's own bankroll among others at round amounts.
func (s terms) planTable(plan []strategy.Advice) report.Table {
	const mostRows = 20
	t := report.Table{Title: s.limits(), Columns: []string{"Bankroll", "Stake", "Chance of the target"}}
	stride := max(s.Chip, stats.Cent)
	for i := 0; (s.Target-s.Floor)/stride > mostRows; i++ {
		stride *= 2
		if i%3 == 1 {
			stride += stride / 4 // 1, 2, 5, 10 …
		}
	}
	for _, advice := range plan {
		if advice.Bankroll%stride == 0 || advice.Bankroll == s.Bankroll {
			t.Add(advice.Bankroll, advice.Stake, unit.Percent.Aligned(advice.PTarget))
		}
	}
	return t
}

func (s terms) addBestStakes(r *report.Report, best *strategy.Optimum, bet string) {
	r.AddChart("best-stakes", func() (*chart.Chart, error) {
		lines := chart.BestStakes(best)
		lines.Title = fmt.Sprintf("Which stake gives the best chance of %v?", s.Target)
		lines.Subtitle = s.limits() + ", on " + bet
		lines.Marks = []chart.Mark{{Name: "Start", Value: s.Bankroll.Dollars(), Vertical: true}}
		return lines.Chart()
	})
}
