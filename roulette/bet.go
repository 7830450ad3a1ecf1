package roulette

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/stats"
)

// Limits on a layout.
const (
	maxAmount = 1e9 * stats.Dollar // of all its bets together
	maxBets   = 1000
)

// A Bet is an amount on a spot.
type Bet struct {
	Spot   Spot        `json:"spot"`
	Amount stats.Money `json:"amount"`
}

// ParseBet reads SPOT or SPOT:DOLLARS, such as "17" or "red:2.50". The amount
// is $1 unless given. [Table.Place] checks the spot against the wheel.
func ParseBet(text string) (Bet, error) {
	spot, dollars, hasAmount := strings.Cut(text, ":")
	bet := Bet{Spot(strings.ToLower(strings.TrimSpace(spot))), stats.Dollar}
	if hasAmount {
		var err error
		if bet.Amount, err = stats.ParseMoney(dollars); err != nil {
			return Bet{}, fmt.Errorf("the bet on %.40s: %w", spot, err)
		}
	}
	return bet, nil
}

// String describes the bet: "$5 on red".
func (b Bet) String() string {
	if b.Spot.isCall() {
		return fmt.Sprintf("%v a chip on %s", b.Amount, b.Spot)
	}
	return fmt.Sprintf("%v on %s", b.Amount, b.Spot)
}
