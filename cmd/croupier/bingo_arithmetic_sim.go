package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
)

// A cardRun is a batch of arithmetic bingo cards of one size.
type cardRun struct {
	offer arithmetic.Offer
	*batch.Result[int]
	maxTurns int // zero if there is no limit, and then the rest is unused
	worth    arithmetic.Worth[stats.Estimate]
	// These are nil for a size without exact odds.
	exactChance, exactValue, exactFairPrize *float64
}

func newCardRun(offer arithmetic.Offer, result *batch.Result[int], maxTurns int) cardRun {
	run := cardRun{offer: offer, Result: result, maxTurns: maxTurns, worth: offer.Estimate(result.Tally, maxTurns)}
	if result.Exact.Len() > 0 {
		exact := offer.Exact(result.Exact, maxTurns)
		run.exactChance, run.exactValue, run.exactFairPrize = &exact.PWin, &exact.ExpectedValue, &exact.FairPrize
	}
	return run
}

func (f *arithmeticFlags) simulateArithmetic(e *env, flags *batchFlags) (*findings, error) {
	offers, err := f.offers(e)
	if err == nil && len(offers) > 1 {
		err = flags.refuseStorage("give one --size")
	}
	if err != nil {
		return nil, err
	}
	opts, err := flags.options(e)
	var runs []cardRun
	for i := 0; i < len(offers) && err == nil; i++ {
		var result *batch.Result[int]
		result, err = arithmetic.Simulate(e.ctx, offers[i].Size, opts)
		if result == nil {
			return nil, err
		}
		runs = append(runs, newCardRun(offers[i], result, f.MaxTurns.asInt()))
	}
	switch {
	case len(runs) == 0:
		return nil, err
	case len(offers) == 1 && !slices.Contains(f.Size, "all"):
		return runs[0].findings(flags), err
	}
	return cardRuns(runs).findings(flags), err
}

type cardRunJSON struct {
	Game string `json:"game"`
	arithmetic.Offer
	MaxTurns      *int           `json:"max_turns"`
	PWin          *estimateJSON  `json:"p_win"`
	ExpectedValue *estimateJSON  `json:"expected_value"`
	FairPrize     *fairPrizeJSON `json:"fair_prize"`
	simJSON[int]
}

// fairPrizeJSON is an estimateJSON with null for a prize that has no bound.
type fairPrizeJSON struct {
	Mean      *float64    `json:"mean"`
	StdErr    *float64    `json:"stderr"`
	CI95      [2]*float64 `json:"ci95"`
	ExactMean *float64    `json:"exact_mean"`
}

func (r cardRun) json(flags *batchFlags) cardRunJSON {
	out := cardRunJSON{Game: "arithmetic", Offer: r.offer, simJSON: newSimJSON(flags, r.Result)}
	if r.maxTurns == 0 {
		return out
	}
	finite := func(v float64) *float64 {
		if math.IsInf(v, 0) {
			return nil
		}
		return &v
	}
	fair := r.worth.FairPrize
	out.MaxTurns = &r.maxTurns
	out.PWin = new(newEstimateJSON(r.worth.PWin, r.exactChance))
	out.ExpectedValue = new(newEstimateJSON(r.worth.ExpectedValue, r.exactValue))
	out.FairPrize = &fairPrizeJSON{finite(fair.Mean), finite(fair.StdErr), [2]*float64{finite(fair.Low), finite(fair.High)}, r.exactFairPrize}
	return out
}

func (r cardRun) findings(flags *batchFlags) *findings {
	out := r.json(flags)
	figures := newComparison("")
	figures.compare("Mean turns to bingo", chart.Number, r.Estimate, out.ExactMean)
	found := &findings{
		headline: fmt.Sprintf("Over %s of size %d, bingo took %s turns on average.", counted(r.Trials, "card"), r.offer.Size, estimated(chart.Number, r.Estimate)),
		notes:    append(out.notes(flags), turnLimitNote(r.maxTurns)),
		json:     out,
		figures:  r.figures(),
		sheets:   []sheet{simSheet("arithmetic", r.Result)},
	}
	if r.maxTurns > 0 {
		found.headline += " " + describeWorth(r.offer, r.maxTurns, estimated(chart.Percent, r.worth.PWin), estimated(chart.Dollars, r.worth.ExpectedValue))
		figures.compare("Chance to win", chart.Percent, r.worth.PWin, r.exactChance)
		figures.compare("Expected value", chart.Dollars, r.worth.ExpectedValue, r.exactValue)
		if r.hasFairPrize() {
			figures.compare("Fair prize", chart.Dollars, r.worth.FairPrize, r.exactFairPrize)
		} else {
			figures.add("Fair prize", "no card won", r.fairPrizeFloor(), "-")
		}
	}
	found.tables = []table{figures, turnQuantiles(r.Tally.Quantile)}
	return found
}

func (r cardRun) hasFairPrize() bool { return !math.IsInf(r.worth.FairPrize.High, 0) }

// fairPrizeFloor is all that can be said of the fair prize when no card won.
func (r cardRun) fairPrizeFloor() string {
	return "> " + fixed(chart.Dollars, math.Floor(r.worth.FairPrize.Low), 0)
}
