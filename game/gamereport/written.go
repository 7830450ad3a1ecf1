package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// A written is a game that is written as rules.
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
	} else if d.Odds.Stake() != w.Stake {
		d.stakeNote = fmt.Sprintf("Here a stake is all that a round can lose: %v for each %v that is first put down. "+
			"It counts as wagered in full.", d.Odds.Stake(), w.Stake)
	}
	return d
}

// measures declares the figures of a round. A result may be nil.
func (w *written) measures(played *game.Result) (all report.Measures) {
	exact, sim := optional.OrZero(w.exact), optional.OrZero(played)
	add := func(key, label string, u unit.Unit, solved float64, simulated stats.Estimate) {
		all = append(all, w.measure(report.NewMeasure(key, label, u), solved, simulated, played != nil))
	}
	first := ""
	if exact.Wagered > 1 || sim.Wagered.Mean > 1 {
		first = ", on the first stake"
	}
	add("return_to_player", "Return to player"+first, unit.Percent, exact.Return, sim.Return)
	add("house_edge", "House edge"+first, unit.Percent, exact.HouseEdge, sim.HouseEdge)
	if first != "" {
		add("edge_on_wagered", "House edge, on all that is wagered", unit.Percent, exact.EdgeOnWagered, sim.EdgeOnWagered)
		add("mean_wagered", "Wagered, in first stakes", unit.Multiple, exact.Wagered, sim.Wagered)
	}
	add("volatility", "Volatility", unit.Multiple, exact.Volatility, sim.Volatility)
	add("win_rate", "Chance of a gain", unit.Percent, exact.WinRate, sim.WinRate)
	add("hit_rate", "Hit rate (any prize)", unit.Percent, exact.HitRate, sim.HitRate)
	if w.Cap > 0 {
		add("p_cap", fmt.Sprint("Reach the cap of ", w.Cap), unit.Percent, exact.CapChance, sim.CapChance)
		add("over_cap", "Return that the cap holds back", unit.Percent, exact.OverCap, sim.OverCap)
	}
	if w.exact != nil {
		label := fmt.Sprintf("Top prize, %v (%s)", exact.TopPrize, unit.OneIn(exact.TopChance))
		if exact.LeftOut > 0 || exact.Unlisted != nil {
			label = strings.Replace(label, ",", " of one play,", 1)
		}
		all = append(all, report.NewMeasure("p_top_prize", label, unit.Percent).WithExact(exact.TopChance))
	}
	return all
}

func (w *written) measure(m report.Measure, solved float64, simulated stats.Estimate, isPlayed bool) report.Measure {
	if w.exact != nil {
		m = m.WithExact(solved)
	}
	if isPlayed {
		m = m.WithEstimate(simulated)
	}
	return m
}

// writtenReport starts one with what the odds and a simulation have in common.
func (d Description) writtenReport(title string, played *game.Result) *report.Report {
	w := d.written
	r := &report.Report{Title: title + " " + d.Play, Subject: d.Subject}
	r.AddFacts(report.Facts{"stake": w.Stake, "cap": optional.UnlessZero(w.Cap)})
	r.AddMeasures(fmt.Sprint("At a stake of ", w.Stake), w.measures(played)...)
	d.addNamed(r, played)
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
	get := r.Measures.Get
	r.Headline = fmt.Sprintf("The return of %s is %v of the stake: a house edge of %v.",
		d.Play, get("return_to_player"), get("house_edge"))
	if exact.Wagered > 1 {
		r.Headline = fmt.Sprintf("The house edge of %s is %v of the first stake, and %v of all that is wagered.",
			d.Play, get("house_edge"), get("edge_on_wagered"))
	}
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

func (d Description) noteStake(r *report.Report) {
	if d.stakeNote != "" {
		r.Notef("%s", d.stakeNote)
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
	back := r.Measures.Get("return_to_player")
	r.Headline = fmt.Sprintf("Over %s, %s returned %v of the stake",
		numbers.Counted(played.Batch.Trials, d.Round), d.Play, back.Simulation())
	if back.Exact != nil {
		r.Headline += fmt.Sprintf("; the exact return is %v", back)
	}
	r.Headline += "."
	d.addSample(r, fmt.Sprintf("Net gain of a %v %s", d.written.Stake, d.Round), played.Batch)
	return r, err
}
