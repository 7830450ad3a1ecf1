package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// A BestRequest asks for the stakes that are likeliest to reach a target. Its
// fields are those of a [StrategyRequest], but an Effort of zero means 20.
type BestRequest[G Game] struct {
	Game      G           `json:"game"`
	Bankroll  stats.Money `json:"bankroll,omitzero"`
	Target    stats.Money `json:"target"`
	Floor     stats.Money `json:"floor,omitzero"`
	MaxRounds *int64      `json:"max_rounds,omitzero"`
	MinBet    stats.Money `json:"min_bet,omitzero"`
	MaxBet    stats.Money `json:"max_bet,omitzero"`
	Chip      stats.Money `json:"chip,omitzero"`
	Effort    int         `json:"effort,omitzero"`
}

// BestFindings are the best play from the session's bankroll, and from every other.
type BestFindings[G any] struct {
	Game G `json:"game"`
	Terms
	BestPlay
	Plan []strategy.Advice `json:"plan"`
}

// Best tries every stake on the game's own bet at every bankroll. It needs a Target,
// and gives [stats.ErrTooLarge] if the Effort is not enough.
func Best[G Game](ctx context.Context, r BestRequest[G]) (*BestFindings[G], error) {
	const usualEffort = 20 // ten or twenty seconds, as there is only the one solver
	game, err := describe(&r.Game)
	if err != nil {
		return nil, err
	}
	if r.Target == 0 {
		return nil, errors.New("the best play is that most likely to reach a target: add --target")
	}
	config, err := sessionConfig(strategy.Config{
		Wager: game.Wager, Bankroll: r.Bankroll, Target: r.Target, Floor: r.Floor, Unit: game.stake(),
		MinBet: r.MinBet, MaxBet: r.MaxBet, Chip: r.Chip, Effort: cmp.Or(r.Effort, usualEffort),
	}, r.MaxRounds)
	if err != nil {
		return nil, err
	}
	lab, err := strategy.NewLab(config)
	if err != nil {
		return nil, err
	}
	best, err := lab.Best(ctx)
	if err != nil {
		return nil, err
	}
	play := BestPlay{On: game.bet(), PTarget: best.PTarget, Stake: best.Stake}
	return &BestFindings[G]{Game: r.Game, Terms: newTerms(game.Name, lab), BestPlay: play, Plan: best.Plan}, nil
}

// Document sets the findings out.
func (f *BestFindings[G]) Document() report.Document {
	doc := report.Document{
		Title:    "The best play on " + f.GameName,
		Headline: fmt.Sprintf("On %s, the best chance of turning %v into %v is %v.", f.GameName, f.Bankroll, analysis.OrZero(f.Target), show.Percent(f.PTarget)),
		Notes:    []string{fmt.Sprintf("Stakes are in steps of %v. --json and --out give the plan for every bankroll.", f.Chip)},
	}
	if f.Stake > 0 && f.PTarget > 0 {
		doc.Headline += fmt.Sprintf(" Start by staking %v.", f.Stake)
	}
	if f.MaxRounds != nil {
		doc.Notes = append(doc.Notes, "This is the plan with all the rounds left. For a later round, ask again with fewer.")
	}
	if len(f.Plan) > 0 {
		plan := report.Table{Title: "best-plan", Columns: []string{"bankroll", "stake", "p_target"}}
		for _, advice := range f.Plan {
			plan.Add(advice.Bankroll, advice.Stake, advice.PTarget)
		}
		doc.Tables, doc.Sheets = []report.Table{f.planTable(f.Plan)}, []report.Table{plan}
		doc.Charts = []report.Chart{f.bestStakesChart(f.Plan, f.GameName)}
	}
	return doc
}

// planTable lists the session's own bankroll among others at round amounts.
func (s Terms) planTable(plan []strategy.Advice) report.Table {
	const mostRows = 20
	t := report.Table{Title: s.limits(), Columns: []string{"Bankroll", "Stake", "Chance of the target"}}
	stride := max(s.Chip, stats.Cent)
	for i := 0; (analysis.OrZero(s.Target)-analysis.OrZero(s.Floor))/stride > mostRows; i++ {
		stride *= 2
		if i%3 == 1 {
			stride += stride / 4 // 1, 2, 5, 10 …
		}
	}
	for _, advice := range plan {
		if advice.Bankroll%stride == 0 || advice.Bankroll == s.Bankroll {
			t.Add(advice.Bankroll, advice.Stake, show.Rounded(chart.Percent, advice.PTarget))
		}
	}
	return t
}

func (s Terms) bestStakesChart(plan []strategy.Advice, bet string) report.Chart {
	return show.Chart("best-stakes", func() (*chart.Chart, error) {
		lines := chart.BestStakes(&strategy.Optimum{Plan: plan})
		lines.Title = fmt.Sprintf("Which stake gives the best chance of %v?", analysis.OrZero(s.Target))
		lines.Subtitle = s.limits() + ", on " + bet
		lines.Marks = []chart.Mark{{Name: "Start", Value: s.Bankroll.Dollars(), Vertical: true}}
		return lines.Chart()
	})
}
