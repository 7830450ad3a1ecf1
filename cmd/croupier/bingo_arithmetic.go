package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
)

// arithmeticFlags are the flags of bingo odds and sim that only arithmetic bingo has.
type arithmeticFlags struct {
	Size     []string `placeholder:"N" group:"Arithmetic bingo" help:"The card's size, odd, from 3 (the default) to 23. To compare sizes, list them (3,5,7) or write all."`
	Prices   string   `placeholder:"FILE" group:"Arithmetic bingo" help:"A price chart, with lines of: size price [prize [penalty]]."`
	MaxTurns count    `placeholder:"N" group:"Arithmetic bingo" help:"Value a card that must reach bingo within N turns."`
}

// refuseArithmetic is for the other games, which would ignore these flags.
func (f *arithmeticFlags) refuseArithmetic() error {
	if len(f.Size) > 0 || f.Prices != "" || f.MaxTurns != 0 {
		return errors.New("--size, --prices and --max-turns are for arithmetic bingo: add --game arithmetic")
	}
	return nil
}

// readPriceChart returns the built-in chart if no file is named.
func readPriceChart(e *env, name string) (arithmetic.Prices, error) {
	if name == "" {
		return arithmetic.Prices{}, nil
	}
	return readInput(e, name, arithmetic.ReadPrices)
}

// offers returns the cards that the flags choose, from the smallest up.
func (f *arithmeticFlags) offers(e *env) ([]arithmetic.Offer, error) {
	prices, err := readPriceChart(e, f.Prices)
	if err != nil {
		return nil, err
	}
	if len(f.Size) == 0 {
		return prices.Offers()[:1], nil
	}
	var offers []arithmetic.Offer
	for _, text := range f.Size {
		if strings.EqualFold(text, "all") {
			offers = append(offers, prices.Offers()...)
			continue
		}
		size, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return nil, fmt.Errorf("--size: %.20q is not a size: write an odd number from 3 to 23, a list such as 3,5,7, or all", text)
		}
		offer, err := prices.Offer(size)
		if err != nil {
			return nil, fmt.Errorf("--size: %w", err)
		}
		offers = append(offers, offer)
	}
	slices.SortFunc(offers, func(a, b arithmetic.Offer) int { return a.Size - b.Size })
	return slices.Compact(offers), nil
}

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

func describeWorth(offer arithmetic.Offer, maxTurns int, chance, value string) string {
	return fmt.Sprintf("Within %s a card wins %s of the time, so at a price of %v and a prize of %v its expected value is %s.",
		counted(maxTurns, "turn"), chance, offer.Price, offer.Prize, value)
}

func turnLimitNote(maxTurns int) string {
	if maxTurns == 0 {
		return "With no limit on turns every card wins in the end. Add --max-turns N for the chance to win, the expected value of a card and its fair prize."
	}
	return "The expected value is the chance to win times the prize, less the price; the fair prize would make it zero. A player who runs out of turns does not claim, and so pays no penalty."
}

func turnQuantiles(quantile func(float64) int) table {
	t := table{columns: []string{"Cards with bingo"}, rows: [][]string{{"By turn"}}}
	for _, share := range []float64{0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99} {
		t.columns, t.rows[0] = append(t.columns, percent(share)), append(t.rows[0], whole(quantile(share)))
	}
	return t
}

// arithmeticOdds is bingo odds for arithmetic bingo.
func (f *arithmeticFlags) arithmeticOdds(e *env) (*findings, error) {
	offers, err := f.offers(e)
	if err != nil {
		return nil, err
	}
	offer, maxTurns := offers[len(offers)-1], f.MaxTurns.asInt()
	odds, err := arithmetic.Odds(offer.Size)
	if err != nil {
		return nil, fmt.Errorf("%w: use croupier bingo sim --game arithmetic --size %d", err, offer.Size)
	}
	out := struct {
		Game string `json:"game"`
		arithmetic.Offer
		MaxTurns      *int     `json:"max_turns"`
		PWin          *float64 `json:"p_win"`
		ExpectedValue *float64 `json:"expected_value"`
		FairPrize     *float64 `json:"fair_prize"`
		oddsJSON[int]
	}{Game: "arithmetic", Offer: offer, oddsJSON: newOddsJSON(odds)}
	found := &findings{
		headline: fmt.Sprintf("A card of size %d takes %s turns on average to reach bingo, with a standard deviation of %s.", offer.Size, number(odds.Mean()), number(odds.StdDev())),
		tables:   []table{turnQuantiles(odds.Quantile)},
		notes:    []string{turnLimitNote(maxTurns)},
		json:     &out,
		figures:  []figure{{"arithmetic-chance", chanceByTurn(offer.Size, stats.Distribution[int]{}, odds, maxTurns).Chart}},
		sheets:   []sheet{oddsSheet("arithmetic-odds", odds)},
	}
	if maxTurns > 0 {
		worth := offer.Exact(odds, maxTurns)
		out.MaxTurns, out.PWin, out.ExpectedValue, out.FairPrize = &maxTurns, &worth.PWin, &worth.ExpectedValue, &worth.FairPrize
		found.headline += fmt.Sprintf(" %s The fair prize is %s.", describeWorth(offer, maxTurns, percent(worth.PWin), dollars(worth.ExpectedValue)), dollars(worth.FairPrize))
	}
	return found, nil
}
