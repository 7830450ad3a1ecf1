package fpga

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats"
)

// Switches is the word on SW17 to SW0. Higher bits are ignored.
//
//	17 16   15 14 13   12       11 10 9   8 7 6 5 4 3   2 1 0
//	dozen   amount     colour   amount    number        amount
type Switches uint32

const (
	allSwitches Switches = 1<<18 - 1

	amountBits = 3
	amountMask = 1<<amountBits - 1
)

// groups lays out each kind of bet: its amount, and above that its choice.
var groups = [kinds]struct {
	lowest    uint8 // switch
	maxChoice int   // all ones, and so a mask
}{
	Straight: {0, 63},
	Colour:   {9, 1},
	Dozen:    {13, 3},
}

// ParseSwitches reads a word in hexadecimal ("0x24853"), binary
// ("0b10_010_0_100_001010_011") or decimal. Eighteen ones and zeros are binary
// even without the 0b.
func ParseSwitches(text string) (Switches, error) {
	digits, base := strings.ToLower(strings.NewReplacer("_", "", " ", "").Replace(text)), 10
	switch {
	case strings.HasPrefix(digits, "0x"):
		digits, base = digits[2:], 16
	case strings.HasPrefix(digits, "0b"):
		digits, base = digits[2:], 2
	case len(digits) == 18:
		base = 2
	}
	word, err := strconv.ParseUint(digits, base, 18)
	if err != nil {
		return 0, fmt.Errorf("%.40q is no setting of the 18 switches: use 0x00000 to %v, or 0b and binary digits",
			text, allSwitches)
	}
	return Switches(word), nil
}

// String returns the word in hexadecimal, as [ParseSwitches] reads it.
func (s Switches) String() string { return fmt.Sprintf("0x%05X", uint32(s&allSwitches)) }

// MarshalText writes the word in hexadecimal.
func (s Switches) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what [ParseSwitches] does.
func (s *Switches) UnmarshalText(text []byte) error { return enum.Unmarshal(s, text, ParseSwitches) }

// Bets returns the three bets, by [Kind].
func (s Switches) Bets() (bets [3]Bet) {
	for kind := range Kind(kinds) {
		bets[kind] = Bet{kind, s.choice(kind), dollars(s.amount(kind))}
	}
	return bets
}

// Place returns the switches with these bets set, and the others as they were.
// It refuses two bets of one kind.
func (s Switches) Place(bets ...Bet) (Switches, error) {
	var placed [kinds]*Bet
	for i, bet := range bets {
		if err := bet.check(); err != nil {
			return 0, err
		}
		if first := placed[bet.Kind]; first != nil {
			return 0, fmt.Errorf("%v and %v need the same switches: bet on at most one number, one colour and one dozen",
				*first, bet)
		}
		placed[bet.Kind] = &bets[i]
		group := groups[bet.Kind]
		s &^= Switches(group.maxChoice<<amountBits|amountMask) << group.lowest
		s |= Switches(bet.Choice<<amountBits|int(bet.Amount/stats.Dollar)) << group.lowest
	}
	return s & allSwitches, nil
}

// Stake returns the total of the three bets.
func (s Switches) Stake() stats.Money { return dollars(s.stake()) }

// Odds returns the exact distribution of a spin's net gain, on a balance that
// covers the bets and has room for a win.
func (s Switches) Odds() stats.Odds {
	var gains [pockets]stats.Money
	for spin, gain := range s.gains() {
		gains[spin] = dollars(gain)
	}
	odds, _ := stats.NewNetOdds(stats.EquallyLikely(gains[:]...), s.Stake()) // no spin loses more
	return odds
}

// Inside the package, as in the circuit, money is a count of whole dollars.
func dollars(n int) stats.Money { return stats.Money(n) * stats.Dollar }

func (s Switches) amount(k Kind) int { return int(s>>groups[k].lowest) & amountMask }

func (s Switches) choice(k Kind) int {
	return int(s>>(groups[k].lowest+amountBits)) & groups[k].maxChoice
}

func (s Switches) stake() int { return s.amount(Straight) + s.amount(Colour) + s.amount(Dozen) }

// reds has a bit for each red pocket.
const reds uint64 = 1<<1 | 1<<3 | 1<<5 | 1<<7 | 1<<9 | 1<<12 | 1<<14 | 1<<16 | 1<<18 |
	1<<19 | 1<<21 | 1<<23 | 1<<25 | 1<<27 | 1<<30 | 1<<32 | 1<<34 | 1<<36

// settle returns the bets that win on a spin, as on LEDG, and the net gain.
// It has no branches, which the spin would make unpredictable.
func (s Switches) settle(spin int) (won uint16, gain int) {
	notZero := bit(spin != 0)
	straight := bit(s.choice(Straight) == spin)
	colour := bit(s.choice(Colour) == int(reds>>spin&1)) & notZero
	dozen := bit(s.choice(Dozen) == (spin-1)/12) & notZero
	// Every stake is taken, and a winner gets its own back with the winnings.
	payout := 36*straight*s.amount(Straight) + 2*colour*s.amount(Colour) + 3*dozen*s.amount(Dozen)
	return uint16(straight<<Straight | colour<<Colour | dozen<<Dozen), payout - s.stake()
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// gains returns the net gain of each spin.
func (s Switches) gains() (gains [pockets]int) {
	for spin := range gains {
		_, gains[spin] = s.settle(spin)
	}
	return gains
}
