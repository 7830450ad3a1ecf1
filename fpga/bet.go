package fpga

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/stats"
)

// maxAmount is the most that three switches can put on a bet.
const maxAmount = 7 * stats.Dollar

// A Kind is one of the three bets that every spin carries. It is also the
// number of the green LED that lights when the bet wins.
type Kind int

// The kinds of bet.
const (
	Straight Kind = iota // pays 35 to 1
	Colour               // pays 1 to 1
	Dozen                // pays 2 to 1
)

const kinds = 3

var kindNames = enum.Names[Kind]{Type: "Kind", First: Straight, Names: []string{"straight", "colour", "dozen"}}

// String returns "straight", "colour" or "dozen".
func (k Kind) String() string { return kindNames.Of(k) }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return enum.Unmarshal(k, text, kindNames.Parse) }

// A Bet is what one group of switches says.
type Bet struct {
	Kind Kind `json:"kind"`
	// Choice is the value of the switches that choose: a number from 0 to 63;
	// 0 for black or 1 for red; or a dozen from 0 to 3. A number above 36 and
	// dozen 3 can be set, but cannot win.
	Choice int `json:"choice"`
	// Amount is whole dollars, from $0 to $7.
	Amount stats.Money `json:"amount"`
}

// namedSpots count the dozens from 1, as a roulette table does.
var namedSpots = map[string]Bet{
	"black": {Kind: Colour}, "red": {Kind: Colour, Choice: 1},
	"dozen1": {Kind: Dozen}, "dozen2": {Kind: Dozen, Choice: 1}, "dozen3": {Kind: Dozen, Choice: 2},
}

// ParseBet reads SPOT or SPOT:DOLLARS, such as "17" or "red:4". The spot is 0
// to 36, red, black, dozen1, dozen2 or dozen3. The amount is $1 unless given.
func ParseBet(text string) (Bet, error) {
	spot, dollars, hasAmount := strings.Cut(text, ":")
	spot = strings.ToLower(strings.TrimSpace(spot))
	bet, isNamed := namedSpots[spot]
	if !isNamed {
		number, err := strconv.ParseUint(spot, 10, 8)
		if err != nil || number >= pockets || strings.HasPrefix(spot, "00") {
			return Bet{}, fmt.Errorf("the circuit has no bet on %.40q: use 0 to 36, red, black, dozen1, dozen2 or dozen3", spot)
		}
		bet = Bet{Kind: Straight, Choice: int(number)}
	}
	bet.Amount = stats.Dollar
	if hasAmount {
		var err error
		if bet.Amount, err = stats.ParseMoney(dollars); err != nil {
			return Bet{}, fmt.Errorf("the bet on %s: %w", spot, err)
		}
	}
	if err := bet.check(); err != nil {
		return Bet{}, err
	}
	return bet, nil
}

// String describes the bet: "$3 on 17", "$4 on red" or "$2 on 25-36".
func (b Bet) String() string {
	spot := strconv.Itoa(b.Choice)
	switch {
	case b.Kind == Colour && b.Choice == 0:
		spot = "black"
	case b.Kind == Colour && b.Choice == 1:
		spot = "red"
	case b.Kind == Dozen && b.Choice < 3:
		spot = fmt.Sprintf("%d-%d", 12*b.Choice+1, 12*b.Choice+12)
	case b.Kind == Dozen:
		spot = "no dozen"
	}
	return fmt.Sprintf("%v on %s", b.Amount, spot)
}

func (b Bet) check() error {
	if uint(b.Kind) >= kinds {
		return fmt.Errorf("there is no kind of bet %d: use Straight, Colour or Dozen", b.Kind)
	}
	if most := groups[b.Kind].maxChoice; b.Choice < 0 || b.Choice > most {
		return fmt.Errorf("choice %d does not fit the bet's switches: use 0 to %d", b.Choice, most)
	}
	if b.Amount < 0 || b.Amount > maxAmount || b.Amount%stats.Dollar != 0 {
		return fmt.Errorf("cannot bet %v: the switches hold whole dollars, from $0 to %v", b, maxAmount)
	}
	return nil
}
