package bingoreport

import (
	"cmp"
	"context"
	"fmt"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A SimRequest asks for a batch of games in a hall: 100,000, unless its options say
// otherwise. The zero Hall is one card that plays for a line.
type SimRequest struct {
	Hall    bingo.Config  `json:"hall"`
	Options batch.Options `json:"options"`
}

// A CompareSimsRequest asks for a batch in each of up to [MaxHalls] halls that
// differ only in size, from the smallest up.
type CompareSimsRequest struct {
	Halls   []bingo.Config `json:"halls"`
	Options batch.Options  `json:"options"`
}

// SimFindings are the simulated figures of the calls until a hall's first win,
// beside any exact ones. They have no test of fit, which would take games that
// share a deal to be independent.
type SimFindings struct {
	Hall
	Deals int64 `json:"deals"`
	Measures[report.Estimate]
	report.Sample[int]
	Winners []stats.Bin[int] `json:"winners"`

	ChartData *answer `json:"chart_data,omitempty"`
}

// CompareSimsFindings hold the simulated figures of several halls.
type CompareSimsFindings struct {
	Halls []SimFindings `json:"halls"`
}

// Sim plays a hall's games.
func Sim(ctx context.Context, r SimRequest) (*SimFindings, error) {
	hall, err := bingo.NewHall(r.Hall)
	if err != nil {
		return nil, err
	}
	return simulate(ctx, hall, r.Options)
}

// CompareSims is [Sim] for several halls. It takes no checkpoint and no shard.
func CompareSims(ctx context.Context, r CompareSimsRequest) (*CompareSimsFindings, error) {
	halls, err := newHalls(r.Halls)
	if err = cmp.Or(err, analysis.RefuseStorage(r.Options, "give one size of hall")); err != nil {
		return nil, err
	}
	found := new(CompareSimsFindings)
	for i := 0; i < len(halls) && err == nil; i++ {
		var hall *SimFindings
		if hall, err = simulate(ctx, halls[i], r.Options); hall == nil {
			return nil, err
		}
		found.Halls = append(found.Halls, *hall)
	}
	return found, err
}

func simulate(ctx context.Context, hall *bingo.Hall, opts batch.Options) (*SimFindings, error) {
	exact := make(chan *bingo.Odds, 1)
	go func() { // meanwhile, so that an interruption need not wait for them
		defer close(exact)
		if analysis.IsShard(opts) {
			return
		}
		if odds, err := hall.Odds(); err == nil {
			exact <- &odds
		}
	}()
	run, err := hall.Simulate(ctx, opts)
	if run == nil {
		return nil, err
	}
	a := answer{Hall: newHall(hall.Config()), Exact: <-exact, Run: run}
	return &SimFindings{
		Hall: a.Hall, Deals: run.Deals, Measures: newMeasures(a.Hall, a.estimate),
		Sample: report.Sample[int]{
			Run: analysis.NewRun(opts, run.Status), Estimate: a.estimate(hallMeasures(a.Hall)[0]), StdDev: run.Tally.StdDev(), Outcomes: run.Tally.Bins(),
		},
		Winners: run.Winners.Bins(), ChartData: &a,
	}, err
}

func (a answer) estimate(m hallMeasure) report.Estimate {
	return report.NewEstimate(m.simulated(a.Run), m.exactly(a))
}

// Document sets the findings out.
func (f *SimFindings) Document() report.Document {
	return simDocument([]SimFindings{*f}, show.SampleNotes(f.Sample))
}

// Document sets the findings out.
func (f *CompareSimsFindings) Document() report.Document {
	var notes []string
	for _, hall := range f.Halls {
		if shortfall := show.Shortfall(hall.Run, hall.Simulated().Margin()); shortfall != nil {
			notes = shortfall
		}
	}
	return simDocument(f.Halls, notes)
}

func simDocument(halls []SimFindings, notes []string) report.Document {
	doc := report.Document{Title: "A simulation of a bingo hall", Notes: notes}
	if len(halls) == 0 {
		return doc
	}
	var answers []answer
	for _, hall := range halls {
		t := report.Table{Title: fmt.Sprintf("%s: %s on %s", hallSize(hall.Hall), numbers.Counted(hall.Trials, "game"), numbers.Counted(hall.Deals, "deal"))}
		figures := hall.byKey()
		figures["mean"] = &hall.Estimate
		for _, m := range hallMeasures(hall.Hall) {
			if figure := figures[m.key]; figure != nil {
				t.Compare(m.label, m.unit, *figure)
			}
		}
		doc.Tables = append(doc.Tables, t)
		if a := analysis.OrZero(hall.ChartData); a.Run != nil {
			answers = append(answers, a)
		}
	}
	doc.Headline = hallHeadline(halls, func(h SimFindings) (Hall, string) {
		return h.Hall, "about " + report.SimulatedFigure(chart.Number, h.Simulated()).String()
	})
	if answers != nil {
		doc.Charts, doc.Sheets = hallCharts(answers), hallSheets(answers)
	}
	if hasMoney(halls[0].Hall) {
		doc.Notes = append(doc.Notes, describeMoney(halls[0].Hall))
	}
	return doc
}
