package arithmetic

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/stats"
)

// maxAmount is the most that a price, a prize, a penalty or a player's money
// at the start may be.
const maxAmount = 1e9 * stats.Dollar

// An Offer is the terms on which cards of one size are sold.
type Offer struct {
	Size    int         `json:"size"`
	Price   stats.Money `json:"price"`
	Prize   stats.Money `json:"prize"`   // for a true claim
	Penalty stats.Money `json:"penalty"` // for a false one
}

// usualOffer has the prize and the penalty that a chart need not state.
func usualOffer(size int, price stats.Money) Offer { return Offer{size, price, 2 * price, 2 * price} }

func (o Offer) check() error {
	if err := checkSize(o.Size); err != nil {
		return err
	}
	for i, amount := range []stats.Money{o.Price, o.Prize, o.Penalty} {
		if amount < 0 || amount > maxAmount {
			return fmt.Errorf("the %s of size %d cannot be %v: use $0 to %v", chartColumns[i+1], o.Size, amount, maxAmount)
		}
	}
	return nil
}

// Prices are a chart of the cards on sale. They never change once made. The
// zero value is the built-in chart: size 3 costs $5, any other $5 × (size − 3),
// and both the prize and the penalty are twice the price.
type Prices struct {
	offers []Offer // by rising size
}

// NewPrices returns the chart that sells just these cards, each size once.
func NewPrices(offers ...Offer) (Prices, error) {
	var p Prices
	for _, offer := range offers {
		if err := p.add(offer); err != nil {
			return Prices{}, err
		}
	}
	if len(offers) == 0 {
		return Prices{}, errNothingOnSale
	}
	return p, nil
}

var errNothingOnSale = errors.New("the price chart sells no card: " +
	"give a size and its price, such as 3 5, for an odd size from 3 to 23")

func (p *Prices) add(offer Offer) error {
	if err := offer.check(); err != nil {
		return err
	}
	i, listed := slices.BinarySearchFunc(p.offers, offer.Size, func(o Offer, size int) int { return o.Size - size })
	if listed {
		return fmt.Errorf("size %d is listed twice: keep one", offer.Size)
	}
	p.offers = slices.Insert(p.offers, i, offer)
	return nil
}

// Offers returns a copy of the cards on sale, from the smallest up.
func (p Prices) Offers() []Offer {
	offers := slices.Clone(p.offers)
	if offers == nil {
		for _, size := range sizes() {
			offers = append(offers, usualOffer(size, 5*stats.Dollar*stats.Money(max(1, size-3))))
		}
	}
	return offers
}

// Offer returns the terms for a size, or an error if it is not on sale.
func (p Prices) Offer(size int) (Offer, error) {
	if err := checkSize(size); err != nil {
		return Offer{}, err
	}
	var onSale []string
	for _, offer := range p.Offers() {
		if offer.Size == size {
			return offer, nil
		}
		onSale = append(onSale, strconv.Itoa(offer.Size))
	}
	return Offer{}, fmt.Errorf("size %d is not in the price chart: choose from %s", size, strings.Join(onSale, ", "))
}

// Lowest returns the price of the cheapest card.
func (p Prices) Lowest() stats.Money {
	lowest := maxAmount
	for _, offer := range p.Offers() {
		lowest = min(lowest, offer.Price)
	}
	return lowest
}

// MarshalJSON writes the list of offers, or null for the built-in chart.
func (p Prices) MarshalJSON() ([]byte, error) { return json.Marshal(p.offers) }

// UnmarshalJSON reads a list of offers, and checks it as [NewPrices] does.
func (p *Prices) UnmarshalJSON(data []byte) error {
	var offers []Offer
	if err := json.Unmarshal(data, &offers); err != nil || offers == nil {
		return err
	}
	read, err := NewPrices(offers...)
	if err == nil {
		*p = read
	}
	return err
}
