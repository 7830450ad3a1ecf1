package bingocmd

import (
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/bingo/arithmetic/arithmeticreport"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// arithmeticFlags are the flags of bingo odds and sim that only arithmetic bingo has.
type arithmeticFlags struct {
	Size     []string  `placeholder:"N" group:"Arithmetic bingo" help:"The card's size, odd, from 3 (the default) to 23. To compare sizes, list them (3,5,7) or write all."`
	Prices   string    `placeholder:"FILE" group:"Arithmetic bingo" help:"A price chart, with lines of: size price [prize [penalty]]."`
	MaxTurns cli.Count `placeholder:"N" group:"Arithmetic bingo" help:"Value a card that must reach bingo within N turns."`
}

// readPriceChart returns the built-in chart if no file is named.
func readPriceChart(e *cli.Env, name string) (arithmetic.Prices, error) {
	if name == "" {
		return arithmetic.Prices{}, nil
	}
	return cli.ReadFile(e, name, arithmetic.ReadPrices)
}

// offers returns the cards that the flags choose, from the smallest up.
func (f *arithmeticFlags) offers(e *cli.Env) ([]arithmetic.Offer, error) {
	prices, err := readPriceChart(e, f.Prices)
	if err != nil {
		return nil, err
	}
	if len(f.Size) == 0 {
		return prices.Offers()[:1], nil
	}
	var offers []arithmetic.Offer
	for _, text := range f.Size {
		if isAll(text) {
			offers = append(offers, prices.Offers()...)
			continue
		}
		size, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return nil, setting.Errorf("size",
				"{size}: %.20q is not a size: write an odd number from 3 to 23, a list such as 3,5,7, or all", text)
		}
		offer, err := prices.Offer(size)
		if err != nil {
			return nil, setting.Errorf("size", "{size}: %w", err)
		}
		offers = append(offers, offer)
	}
	slices.SortFunc(offers, func(a, b arithmetic.Offer) int { return a.Size - b.Size })
	return slices.Compact(offers), nil
}

func (f *arithmeticFlags) arithmeticOdds(e *cli.Env) (*report.Report, error) {
	offers, err := f.offers(e)
	if err != nil {
		return nil, err
	}
	return arithmeticreport.Odds(e.Ctx, arithmeticreport.OddsRequest{
		Offer: offers[len(offers)-1], MaxTurns: optional.UnlessZero(f.MaxTurns.Int()),
		HouseRequest: gamereport.HouseRequest{Detail: e.Detail},
	})
}

var cardSim = cli.Register(cli.Batch[arithmeticreport.SimRequest]{
	Name: "arithmetic bingo sim", Analyze: arithmeticreport.Sim,
	Prepare: func(_ *cli.Env, r *arithmeticreport.SimRequest) *batch.Options { return &r.Options },
})

func (f *arithmeticFlags) arithmeticSim(e *cli.Env, flags *cli.BatchFlags) (*report.Report, error) {
	offers, err := f.offers(e)
	if err != nil {
		return nil, err
	}
	return cardSim.Run(e, flags, arithmeticreport.SimRequest{
		Offers: offers, MaxTurns: optional.UnlessZero(f.MaxTurns.Int()), Compare: slices.ContainsFunc(f.Size, isAll),
	})
}

func isAll(size string) bool { return strings.EqualFold(size, "all") }
