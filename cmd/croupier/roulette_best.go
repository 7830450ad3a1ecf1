package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/strategy"
)

type rouletteBestCommand struct {
	layoutFlags
	sessionFlags
	outputFlags
}

// bestEffort lets the one solver of this command work for ten or twenty seconds.
const bestEffort = 20

func (*rouletteBestCommand) Help() string {
	return `It finds the highest chance of the target that any stakes on the bet can give, and the stake to place at each bankroll. Its --effort is 20 unless given.

Examples:
  croupier roulette best --bankroll 1000 --target 1500
  croupier roulette best --bet 17 --bankroll 50 --target 100 --max-bet 10 --max-rounds 20`
}

func (c *rouletteBestCommand) analyze(e *env) (*findings, error) {
	layout, err := c.layout()
	if err != nil {
		return nil, err
	}
	config, err := c.config(layout.Wager())
	if err != nil {
		return nil, err
	}
	if config.Target == 0 {
		return nil, errors.New("the best play is that most likely to reach a target: add --target")
	}
	config.Effort = cmp.Or(config.Effort, bestEffort)
	lab, err := strategy.NewLab(config)
	if err != nil {
		return nil, err
	}
	best, err := lab.Best(e.ctx)
	if err != nil {
		return nil, err
	}

	config = lab.Config()
	words := describeSpots(layout)
	found := &findings{
		headline: fmt.Sprintf("On %s, the best chance of turning %v into %v is %s.", words, config.Bankroll, config.Target, percent(best.PTarget)),
		notes:    []string{fmt.Sprintf("Stakes are in steps of %v. --json and --out give the plan for every bankroll.", config.Chip)},
		json: struct {
			Game layoutJSON `json:"game"`
			sessionJSON
			bestJSON
			Plan []strategy.Advice `json:"plan"`
		}{newLayoutJSON(layout), newSessionJSON(lab), bestJSON{best.PTarget, best.Stake}, best.Plan},
	}
	if best.Stake > 0 && best.PTarget > 0 {
		found.headline += fmt.Sprintf(" Start by staking %v.", best.Stake)
	}
	if config.MaxRounds > 0 {
		found.notes = append(found.notes, "This is the plan with all the rounds left. For a later round, ask again with fewer.")
	}
	if len(best.Plan) > 0 {
		plan := sheet{name: "best-plan", columns: []string{"bankroll", "stake", "p_target"}}
		for _, advice := range best.Plan {
			plan.add(advice.Bankroll, advice.Stake, advice.PTarget)
		}
		found.tables, found.sheets = []table{planTable(best, config)}, []sheet{plan}
		found.figures = []figure{bestStakesFigure(best, config, words)}
	}
	return found, nil
}

// planTable lists the session's own bankroll among others at round amounts.
func planTable(best *strategy.Optimum, c strategy.Config) table {
	const mostRows = 20
	t := table{title: describeSession(c), columns: []string{"Bankroll", "Stake", "Chance of the target"}}
	stride := c.Chip
	for i := 0; (c.Target-c.Floor)/stride > mostRows; i++ {
		stride *= 2
		if i%3 == 1 {
			stride += stride / 4 // 1, 2, 5, 10 …
		}
	}
	for _, advice := range best.Plan {
		if advice.Bankroll%stride == 0 || advice.Bankroll == c.Bankroll {
			t.add(advice.Bankroll.String(), advice.Stake.String(), rounded(chart.Percent, advice.PTarget))
		}
	}
	return t
}

func bestStakesFigure(best *strategy.Optimum, c strategy.Config, words string) figure {
	return figure{"best-stakes", func() (*chart.Chart, error) {
		lines := chart.BestStakes(best)
		lines.Title, lines.Subtitle = fmt.Sprintf("Which stake gives the best chance of %v?", c.Target), describeSession(c)+", on "+words
		lines.Marks = []chart.Mark{{Name: "Start", Value: c.Bankroll.Dollars(), Vertical: true}}
		return lines.Chart()
	}}
}
