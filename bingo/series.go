package bingo

import (
	"fmt"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/rng"
)

// A Series is a run of cards, numbered from 1. The same series and number give
// the same card in every release and on every machine. Tickets come in strips:
// 1 to 6 are the first, 7 to 12 the second, and so on.
//
// Whoever knows the seed can make every card, so draw the calls from a source
// that does not depend on it.
type Series struct {
	Variant Variant `json:"variant"`
	Seed    uint64  `json:"seed"`
	// Generator gives card or strip n from its stream n. A sequential one has
	// a single stream, and so must deal all the cards that come before.
	Generator rng.Generator `json:"generator"`
}

// Card returns the card with a number.
func (s Series) Card(number int) (Card, error) {
	cards, err := s.Cards(number, 1)
	if err != nil {
		return Card{}, err
	}
	return cards[0], nil
}

// Cards returns from 1 to 100,000 cards, starting with number first. They
// are all different: two that were alike would be an error, which with a sound
// generator befalls under one seed in a hundred million.
func (s Series) Cards(first, count int) ([]Card, error) {
	if count < 1 || count > limits.Cards {
		return nil, fmt.Errorf("cannot make %d cards at once: use 1 to %d", count, limits.Cards)
	}
	if first < 1 || first > limits.CardNumber {
		return nil, fmt.Errorf("there is no card %d: they count from 1 to %d", first, limits.CardNumber)
	}
	if last := first + count - 1; last > limits.CardNumber {
		return nil, fmt.Errorf("there is no card %d: a series ends at %d, so take another seed", last, limits.CardNumber)
	}
	src, err := s.Generator.New(s.Seed)
	if err != nil {
		return nil, err
	}
	perDeal := 1
	if s.Variant == Ball90 {
		perDeal = StripSize
	}
	deal := (first - 1) / perDeal
	if s.Generator.Sequential() {
		deal = 0
	}
	cards, numberOf := make([]Card, 0, count), make(map[Card]int, count)
	for ; len(cards) < count; deal++ {
		if !s.Generator.Sequential() {
			src = s.Generator.Stream(s.Seed, uint64(deal+1))
		}
		var dealt [StripSize]Card
		if s.Variant == Ball90 {
			dealt = DealStrip(src)
		} else {
			dealt[0] = s.Variant.Deal(src)
		}
		for i, card := range dealt[:perDeal] {
			number := deal*perDeal + i + 1
			if number < first || len(cards) == count {
				continue
			}
			if twin := numberOf[card]; twin != 0 {
				return nil, fmt.Errorf("cards %d and %d of this series are alike: take another seed or generator", twin, number)
			}
			cards = append(cards, card)
			numberOf[card] = number
		}
	}
	return cards, nil
}

// Label names a card with all that is needed to make it again.
func (s Series) Label(number int) string {
	label := fmt.Sprintf("Card %d, seed %d", number, s.Seed)
	if s.Variant == Ball90 {
		label = fmt.Sprintf("Ticket %d, strip %d, seed %d", number, (number-1)/StripSize+1, s.Seed)
	}
	if !s.Generator.IsDefault() {
		label += ", " + s.Generator.String()
	}
	return label
}
