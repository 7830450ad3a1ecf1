package roulette

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/stats"
)

// The kinds of bet, as keys of [Table.Pays].
const (
	straight  = "straight"
	split     = "split"
	street    = "street"
	corner    = "corner"
	topLine   = "topline"
	sixLine   = "sixline"
	dozen     = "dozen"
	column    = "column"
	evenMoney = "even-money"
)

var (
	// insideKinds go by the pockets covered, from one.
	insideKinds = []string{straight, split, street, corner, topLine, sixLine}
	allKinds    = slices.Concat(insideKinds, []string{dozen, column, evenMoney})
	kindAliases = map[string]string{
		"straightup": straight, "single": straight, "number": straight, "line": sixLine, "halfdozen": sixLine,
		"evenmoney": evenMoney,
	}
)

// mostReturned times maxAmount is stats.MaxMoney.
const mostReturned = 10_000

// SetPays changes what bets pay, given as in "straight=29", "split=35:2" or
// "0=13, red=0.95". [Table.Pays] lists the keys. An error leaves t as it was.
func (t *Table) SetPays(text string) error {
	changed := *t
	changed.Pays = map[string]float64{}
	for item := range strings.SplitSeq(text, ",") {
		key, value, found := strings.Cut(item, "=")
		if !found {
			return fmt.Errorf("cannot read the payout %.40q: write a kind of bet and what it pays to 1, as in straight=29", item)
		}
		var pays toOne
		if err := pays.UnmarshalText([]byte(value)); err != nil {
			return err
		}
		if _, twice := changed.Pays[payKey(key)]; twice {
			return errPaidTwice(key)
		}
		changed.Pays[payKey(key)] = float64(pays)
	}
	for key, pays := range t.Pays {
		if _, replaced := changed.Pays[payKey(key)]; !replaced {
			changed.Pays[key] = pays
		}
	}
	if _, err := changed.setUp(); err != nil {
		return err
	}
	*t = changed
	return nil
}

// A toOne is what a bet pays, to 1. In text it may be odds: 29, 29:1 or 6 to 5.
type toOne float64

func (t *toOne) UnmarshalText(text []byte) error {
	won, staked, isOdds := strings.Cut(strings.Replace(strings.ToLower(string(text)), "to", ":", 1), ":")
	if !isOdds {
		staked = "1"
	}
	numerator, wonErr := strconv.ParseFloat(strings.TrimSpace(won), 64)
	denominator, stakedErr := strconv.ParseFloat(strings.TrimSpace(staked), 64)
	if wonErr != nil || stakedErr != nil || !(denominator > 0) {
		return fmt.Errorf("cannot read the payout %.40q: write the win without the stake, so 29 or 29:1 for a bet that "+
			"returns 30×", text)
	}
	*t = toOne(numerator / denominator)
	return nil
}

// payKey returns the usual spelling of a key of Pays.
func payKey(key string) string {
	if p, err := parsePocket(strings.TrimSpace(key), maxNumber); err == nil {
		return p.String()
	}
	key = string(Spot(key).tidy())
	if kind, ok := kindAliases[key]; ok {
		return kind
	}
	return key
}

func errPaidTwice(key string) error {
	return fmt.Errorf("the payout of %.40q is given twice: keep one", strings.TrimSpace(key))
}

func (s *setup) setReturns() error {
	s.returns = map[string]int64{}
	for _, written := range slices.Sorted(maps.Keys(s.Pays)) {
		key, pays := payKey(written), s.Pays[written]
		hundredths := math.Round(100 * pays)
		_, pocketErr := s.pocket(key)
		_, isOutside := outsideSpots[Spot(key)]
		var err error
		switch {
		case pocketErr != nil && !isOutside && !slices.Contains(allKinds, key):
			err = fmt.Errorf("there is no bet %.40q to pay: use %s, an outside bet such as red, "+
				"or one of the wheel's pockets", written, strings.Join(allKinds, ", "))
		case !(pays >= 0.01 && pays < mostReturned-0.995) || math.Abs(float64(100*pays)-hundredths) > 1e-6:
			err = fmt.Errorf("%s cannot pay %v to 1: use 0.01 to 9,999, with at most two decimals", key, pays)
		case s.returns[key] != 0:
			err = errPaidTwice(written)
		}
		if err != nil {
			return wrong(err, "pays", written)
		}
		s.returns[key] = 100 + int64(hundredths)
	}
	return nil
}

// returnOn returns the hundredths of its amount that a winning chip brings back.
func (s *setup) returnOn(c chip) stats.Money {
	for _, key := range []string{c.name, c.kind} {
		if hundredths, ok := s.returns[key]; ok {
			return stats.Money(hundredths)
		}
	}
	// Rounding down makes the top line's five pay 6 to 1.
	return stats.Money(s.highest / len(c.covers) * 100)
}
