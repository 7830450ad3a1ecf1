package strategy

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/stats"
)

// Bets are all that is staked on one round.
type Bets []Bet

// String writes "$1 on 17, 20; $5 on red", or "no bet".
func (b Bets) String() string {
	if len(b) == 0 {
		return "no bet"
	}
	var text strings.Builder
	for i, bet := range b {
		switch {
		case bet.Spot == "":
			text.WriteString(bet.Amount.String())
		case i == 0:
			fmt.Fprintf(&text, "%v on %s", bet.Amount, bet.Spot)
		case bet.Amount == b[i-1].Amount:
			fmt.Fprintf(&text, ", %s", bet.Spot)
		default:
			fmt.Fprintf(&text, "; %v on %s", bet.Amount, bet.Spot)
		}
	}
	return text.String()
}

// A slip is the bets of one round. They count as one stake, which the table's
// limits and a short bankroll scale as a whole.
type slip struct {
	bets    []placed
	leaving bool
}

type placed struct {
	*spot
	amount stats.Money
}

func (s *slip) add(on *spot, amount stats.Money) error {
	switch {
	case amount < 0:
		return fmt.Errorf("cannot bet %v: an amount must be 0 or more", amount)
	case amount == 0:
		return nil
	case len(s.bets) > 0 && (on.name == "") != s.isOwn():
		return errors.New("the wager's own bet cannot be placed with others: name every spot")
	}
	amount = min(amount, stats.MaxMoney)
	for i := range s.bets {
		if bet := &s.bets[i]; bet.spot == on {
			bet.amount = min(bet.amount+amount, stats.MaxMoney)
			return nil
		}
	}
	chips := on.Chips
	for _, bet := range s.bets {
		chips += bet.Chips
	}
	if chips > mostChips {
		return fmt.Errorf("a round cannot have over %d chips", mostChips)
	}
	s.bets = append(s.bets, placed{on, amount})
	return nil
}

const mostChips = 4000 // so that their total fits

func (s *slip) isOwn() bool { return s.bets[0].name == "" }

func (s *slip) total() (total stats.Money) {
	for _, bet := range s.bets {
		total += bet.amount * stats.Money(bet.Chips)
	}
	return total
}

// scaleLimits returns the stakes to which the bets can be scaled together.
func (s *slip) scaleLimits() Limits {
	limits, total := Limits{Max: stats.MaxMoney}, int64(s.total())
	for _, bet := range s.bets {
		least, fits := bet.limits.Min.Scale(total, int64(bet.amount))
		if !fits {
			least = stats.MaxMoney
		} else if each, _ := least.Scale(int64(bet.amount), total); each < bet.limits.Min {
			least++
		}
		limits.Min = max(limits.Min, least)
		if most, fits := bet.limits.Max.Scale(total, int64(bet.amount)); fits && most > 0 {
			limits.Max = min(limits.Max, most)
		}
	}
	return limits
}

// scaledTo returns the bets as a stake places them, to the cent below.
func (s *slip) scaledTo(stake stats.Money) Bets {
	bets := make([]Bet, len(s.bets))
	for i, bet := range s.bets {
		amount, _ := bet.amount.Scale(int64(stake), int64(s.total())) // it is at most the stake
		bets[i] = Bet{Spot: bet.name, Amount: amount}
	}
	return bets
}

// appendKey adds bytes that are the same only for slips that are.
func (s *slip) appendKey(key []byte) []byte {
	for _, bet := range s.bets {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(bet.number)), uint64(bet.amount))
	}
	if s.leaving {
		key = append(key, 0)
	}
	return key
}
