package bingoreport

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of games in a hall, or in each of up to 12 that differ
// only in size, from the smallest up. It plays 100,000 unless its options say otherwise.
type SimRequest struct {
	Halls   []bingo.Config `json:"halls"`
	Options batch.Options  `json:"options"`
}

// Sim reports the measures of [Odds] beside any exact values. It has no test of fit, which
// would take games that share a deal to be independent. It takes a checkpoint or a shard
// only for one hall.
func Sim(ctx context.Context, request SimRequest) (*report.Report, error) {
	halls, err := newHalls(request.Halls)
	if err == nil && len(halls) > 1 {
		err = request.Options.RefuseStorage("give one size of hall")
	}
	var answers []answer
	var parts []*report.Report
	for i := 0; i < len(halls) && err == nil; i++ {
		var a answer
		if a, err = simulate(ctx, halls[i], request.Options); a.Run != nil {
			answers = append(answers, a)
			parts = append(parts, a.simReport(request.Options))
		}
	}
	if answers == nil {
		return nil, err
	}
	r := compareHalls("A simulation of a bingo hall", answers, parts, len(halls) > 1)
	for _, part := range parts {
		r.Show(part)
	}
	return r, err
}

func simulate(ctx context.Context, hall *bingo.Hall, opts batch.Options) (answer, error) {
	exact := make(chan *bingo.Odds, 1)
	go func() { // meanwhile, so that an interruption need not wait for them
		defer close(exact)
		if opts.IsShard() {
			return
		}
		if odds, err := hall.Odds(); err == nil {
			exact <- &odds
		}
	}()
	run, err := hall.Simulate(ctx, opts)
	if run == nil {
		return answer{}, err
	}
	return answer{newSetup(hall.Config()), <-exact, run}, err
}

func (a answer) simReport(opts batch.Options) *report.Report {
	run := a.Run
	r := &report.Report{Subject: a.setup, Facts: report.Facts{
		"deals": run.Deals, "winners": run.Winners.Bins(), "stddev": run.Tally.StdDev(), "outcomes": run.Tally.Bins(),
		"fit": nil,
	}}
	r.AddRun(opts, run.Status, run.Margin())
	title := fmt.Sprintf("%s: %s on %s",
		a.size(), numbers.Counted(run.Trials, "game"), numbers.Counted(run.Deals, "deal"))
	r.AddMeasures(title, a.hallMeasures()...)
	return r
}
