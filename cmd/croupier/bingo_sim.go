package main

import (
	"fmt"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
)

type bingoSimCommand struct {
	Game string `placeholder:"NAME" group:"Game" help:"arithmetic, 75 (the default) or 90."`
	hallFlags
	arithmeticFlags
	batchFlags
	outputFlags
}

func (*bingoSimCommand) Help() string {
	return `A trial is a game, and its value is the calls (in arithmetic bingo, the turns) until the first card wins. A hall plays 100,000 games unless told otherwise.

Examples:
  croupier bingo sim --game 75 --pattern line --cards 1000 --trials 1e6
  croupier bingo sim --strips 100 --pattern full-house --jackpot-calls 40
  croupier bingo sim --cards 250 --price 1 --prize 150 --pay-each
  croupier bingo sim --game arithmetic --size 5`
}

func (c *bingoSimCommand) analyze(e *env) (*findings, error) {
	switch arithmetic, err := c.isArithmetic(c.Game, &c.arithmeticFlags); {
	case err != nil:
		return nil, err
	case arithmetic:
		return c.simulateArithmetic(e, &c.batchFlags)
	}
	halls, err := c.halls(e, c.Game)
	if err == nil && len(halls) > 1 {
		err = c.refuseStorage("give one size of hall")
	}
	if err != nil {
		return nil, err
	}
	opts, err := c.options(e)
	if err != nil {
		return nil, err
	}

	var answers []hallAnswer
	for _, hall := range halls {
		var a hallAnswer
		a, err = simulateHall(e, hall, opts)
		if a.run == nil {
			return nil, err
		}
		answers = append(answers, a)
		if err != nil {
			break
		}
	}
	return c.describe(answers, len(halls) > 1), err
}

// simulateHall plays a hall's games and, unless they are a shard, finds its exact odds.
func simulateHall(e *env, hall *bingo.Hall, opts batch.Options) (hallAnswer, error) {
	exact := make(chan *bingo.Odds, 1)
	go func() { // meanwhile, so that an interruption need not wait for them
		defer close(exact)
		if e.sharding {
			return
		}
		if odds, err := hall.Odds(); err == nil {
			exact <- &odds
		}
	}()
	run, err := hall.Simulate(e.ctx, opts)
	if run == nil {
		return hallAnswer{}, err
	}
	return hallAnswer{hall.Config(), <-exact, run}, err
}

func (c *bingoSimCommand) describe(answers []hallAnswer, several bool) *findings {
	found := &findings{
		headline: hallHeadline(answers, func(a hallAnswer) string { return "about " + estimated(chart.Number, a.run.Estimate) }),
		figures:  hallFigures(answers),
		sheets:   hallSheets(answers),
	}
	var jsons []any
	for _, a := range answers {
		measures := hallMeasures(a.Config)
		t := newComparison(fmt.Sprintf("%s: %s on %s", hallSize(a.Config), counted(a.run.Trials, "game"), counted(a.run.Deals, "deal")))
		for _, m := range measures {
			if m.applies {
				t.compare(m.label, m.unit, m.simulated(a.run), m.exactly(a))
			}
		}
		found.tables = append(found.tables, t)

		// There is no chi-square test, since it would take the games to be independent.
		asJSON := func(m hallMeasure) estimateJSON { return newEstimateJSON(m.simulated(a.run), m.exactly(a)) }
		sim := simJSON[int]{runJSON: c.runJSON(a.run.Status), estimateJSON: asJSON(measures[0]), StdDev: a.run.Tally.StdDev(), Outcomes: a.run.Tally.Bins()}
		jsons = append(jsons, struct {
			hallJSON
			Deals int64 `json:"deals"`
			measuresJSON[estimateJSON]
			simJSON[int]
			Winners []stats.Bin[int] `json:"winners"`
		}{newHallJSON(a.Config), a.run.Deals, newMeasuresJSON(a.Config, asJSON), sim, a.run.Winners.Bins()})

		if !several {
			found.notes = sim.notes(&c.batchFlags)
		} else if notes := c.endNotes(a.run.Status, a.run.Margin()); notes != nil {
			found.notes = notes
		}
	}
	if hasMoney(answers[0].Config) {
		found.notes = append(found.notes, describeMoney(answers[0].Config))
	}
	found.json = hallsJSON(jsons, several)
	return found
}
