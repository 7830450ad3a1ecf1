package fpga

import (
	"fmt"
	"math/rand/v2"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// MaxBalance is where the balance stops, as it has 16 bits.
const MaxBalance = 65535 * stats.Dollar

const (
	startBalance = 32
	maxBalance   = int(MaxBalance / stats.Dollar)
	pockets      = 37
)

// A Circuit is the state of the board. The zero value has just been switched
// on, with $32. A copy is independent of its original.
type Circuit struct {
	extra   int // the starting balance, less $32
	gained  int // since the last reset
	spin    int
	won     uint16
	refused bool
}

// A Round is what came of pressing KEY0.
type Round struct {
	Spin int `json:"spin"`
	// Refused says that the bets came to more than the balance. Nothing was won
	// or lost, and the displays do not show the spin.
	Refused bool `json:"refused"`
	// Net is the change in the balance, which [MaxBalance] may have cut short.
	Net stats.Money `json:"net"`

	won uint16
}

// Won reports whether a bet won. A bet of $0 can win, and gains nothing.
func (r Round) Won(k Kind) bool { return r.won>>uint(k)&1 == 1 }

// Describe says what a round on these switches did, and the balance that it left.
func (r Round) Describe(switches Switches, balance stats.Money) string {
	if r.Refused {
		return fmt.Sprintf("Refused: the bets come to %v, and the balance is %v.", switches.Stake(), balance)
	}
	var winners []string
	for _, bet := range switches.Bets() {
		if r.Won(bet.Kind) && bet.Amount > 0 {
			winners = append(winners, bet.String())
		}
	}
	if winners == nil {
		winners = []string{"no bet"}
	}
	change := "Even, at"
	switch {
	case r.Net > 0:
		change = fmt.Sprintf("Up %v, to", r.Net)
	case r.Net < 0:
		change = fmt.Sprintf("Down %v, to", -r.Net)
	}
	if balance == MaxBalance {
		change += " the ceiling of"
	}
	return fmt.Sprintf("The spin is %d: %s won. %s %v.", r.Spin, words.List(winners), change, balance)
}

// NewCircuit returns a circuit that starts at, and resets to, another balance,
// as the Verilog does with its parameter START_BALANCE.
func NewCircuit(balance stats.Money) (*Circuit, error) {
	if balance < 0 || balance > MaxBalance || balance%stats.Dollar != 0 {
		return nil, fmt.Errorf("the circuit cannot hold %v: use a balance of whole dollars, from $0 to %v",
			balance, MaxBalance)
	}
	return &Circuit{extra: int(balance/stats.Dollar) - startBalance}, nil
}

// Balance returns the player's money.
func (c *Circuit) Balance() stats.Money { return dollars(c.balance()) }

func (c *Circuit) balance() int { return startBalance + c.extra + c.gained }

// Reset presses KEY1: the balance starts again, the spin is 0 and the LEDs are off.
func (c *Circuit) Reset() { *c = Circuit{extra: c.extra} }

// Play presses KEY0 at a random moment; on a C stream the spin is rand() % 37.
// It allocates nothing, and panics if src is nil.
func (c *Circuit) Play(src rand.Source, switches Switches) Round {
	return c.press(switches, rng.IntN(src, pockets))
}

// Settle presses KEY0 with the counter at spin, which must be from 0 to 36.
// It allocates nothing but its error.
func (c *Circuit) Settle(spin int, switches Switches) (Round, error) {
	if spin < 0 || spin >= pockets {
		return Round{}, fmt.Errorf("the counter never reaches %d: use a spin from 0 to 36", spin)
	}
	return c.press(switches, spin), nil
}

func (c *Circuit) press(switches Switches, spin int) Round {
	c.refused = switches.stake() > c.balance()
	if c.refused {
		return Round{Spin: spin, Refused: true}
	}
	won, gain := switches.settle(spin)
	gain = min(gain, maxBalance-c.balance())
	c.spin, c.won = spin, won
	c.gained += gain
	return Round{Spin: spin, Net: dollars(gain), won: won}
}
