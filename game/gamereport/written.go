package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// written holds the rules of a [Custom] game that has them.
type written struct {
	game.Rules
	exact *game.Exact // nil unless it was solved
}

var errUnsolved = errors.New("the game has not been solved: give its Custom the Exact from Rules.Solve")

func (c Custom) describeWritten() Description {
	w, err := &written{exact: c.Exact}, errUnsolved
	d := Description{written: w}
	if c.Exact == nil {
		w.Rules = *c.Rules
	} else {
		w.Rules, d.Combinations = c.Exact.Rules(), c.Exact.Combinations
		d.Odds, err = c.Exact.Odds()
	}
	d.Name = cmp.Or(c.Name, w.Name, "the game")
	d.Subject = named{d.Name}
	if err != nil {
		d.Wager = func() (strategy.Wager, error) { return strategy.Wager{}, err }
		d.AtStake = func(stats.Money) (stats.Odds, error) { return stats.Odds{}, err }
	}
	return d
}

// round returns the figures that were solved, and those of a batch unless it is nil.
func (w *written) round(played *game.Result) round {
	exact, name := optional.OrZero(w.exact), "Top prize"
	if exact.LeftOut > 0 || exact.Unlisted != nil {
		name = "Top prize of one play"
	}
	return round{
		methods: methods{isSolved: w.exact != nil, isPlayed: played != nil},
		exact:   exact.Figures, sim: optional.OrZero(played).Figures,
		cap: w.Cap, top: topPrize(name, exact.TopPrize, exact.TopChance),
	}
}

// writtenReport starts one with what the odds and a simulation have in common.
func (d Description) writtenReport(title string, played *game.Result) *report.Report {
	w, figures := d.written, d.written.round(played)
	r := &report.Report{Title: title + " " + d.Play, Subject: d.Subject}
	r.AddFacts(report.Facts{"stake": w.Stake, "cap": optional.UnlessZero(w.Cap)})
	r.AddMeasures(fmt.Sprint("At a stake of ", w.Stake), figures.measures()...)
	d.addNamed(r, figures)
	if w.exact == nil {
		r.Notef("The game was not solved, so nothing checks these figures, and their intervals allow only for the " +
			"prizes that came up, or the cap.")
		return r
	}
	r.AddFacts(report.Facts{"top_prize": w.exact.TopPrize, "left_out": w.exact.LeftOut})
	if w.exact.Unlisted != nil {
		r.Notef("The figures above are exact, but there is no table of prizes: %v.", w.exact.Unlisted)
	} else if w.exact.LeftOut > 0 {
		r.Facts["left_out_from"] = w.exact.Beyond
		r.Notef("Some rounds that pay %v or more, with a chance of %.2g in all, were not followed to their end. "+
			"The list of prizes has them as one. The return and the volatility count them in full.",
			w.exact.Beyond, w.exact.LeftOut)
	}
	return r
}

func (d Description) writtenOdds(ctx context.Context, house HouseRequest) (*report.Report, error) {
	exact := d.written.exact
	if exact == nil {
		return nil, errUnsolved
	}
	r := d.writtenReport("The odds of", nil)
	r.Headline = d.oddsHeadline(r.Measures)
	if exact.Unlisted != nil && !house.IsZero() {
		return nil, exact.Unlisted
	} else if exact.Unlisted != nil {
		return r, nil
	}
	r.AddFacts(report.Facts{"outcomes": exact.Prizes, "prizes": true})
	r.Sheets = append(r.Sheets, report.OddsSheet(d.Stem+"-odds", exact.Prizes))
	if house.Rounds != 0 || house.Stakes != nil {
		if _, err := exact.Odds(); err != nil {
			return nil, err
		}
		d.noteStake(r)
	}
	if err := house.AddTo(ctx, r, d); err != nil {
		return nil, err
	}
	return r, nil
}

// noteStake says what the stake of the game's Odds is, if a round can wager more than the first.
func (d Description) noteStake(r *report.Report) {
	if w := d.written; w != nil && d.Odds.Stake() > w.Stake {
		r.Notef("Here a stake is all that a round can lose: %v for each %v that is first put down. "+
			"It counts as wagered in full.", d.Odds.Stake(), w.Stake)
	}
}

func (d Description) writtenSim(ctx context.Context, opts batch.Options) (*report.Report, error) {
	simulate := d.written.Simulate
	if d.written.exact != nil {
		simulate = d.written.exact.Simulate
	}
	played, err := simulate(ctx, opts)
	if played == nil {
		return nil, err
	}
	r := d.writtenReport("A simulation of", played)
	r.Facts["prizes"] = false
	r.Measures = append(r.Measures, report.AddSample(r, "Mean net gain", opts, played.Batch))
	r.Headline = d.simHeadline(r.Measures, played.Batch.Trials)
	d.addSample(r, fmt.Sprintf("Net gain of a %v %s", d.written.Stake, d.Round), played.Batch)
	return r, err
}
