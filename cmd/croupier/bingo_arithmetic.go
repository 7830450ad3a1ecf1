package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo/arithmetic"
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
	for _, share := range quantilePoints {
		t.columns, t.rows[0] = append(t.columns, percent(share)), append(t.rows[0], whole(quantile(share)))
	}
	return t
}
