package stats

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

// Odds are the exact worth of one round of a game, and what it costs. [Odds.Prizes]
// and [Odds.Net] give the two distributions that a round has. The zero value has
// no outcomes.
type Odds struct {
	// The values are kept as they were given, so that no figure loses a digit.
	values    Distribution[Money]
	stake     Money
	breakEven Money // the value of a round that returns just the stake
}

// NewOdds returns the odds of a game that costs a stake and hands back these prizes.
func NewOdds(prizes Distribution[Money], stake Money) (Odds, error) {
	if stake == 0 {
		return Odds{}, errors.New("the odds have no stake: give the price of a round")
	}
	return Odds{prizes, stake, stake}.checked()
}

// NewNetOdds returns the odds of a game that has these net gains. The stake is the
// most that a round can lose, and is 0 for a game that is free.
func NewNetOdds(gains Distribution[Money], stake Money) (Odds, error) {
	return Odds{gains, stake, 0}.checked()
}

func (o Odds) checked() (Odds, error) {
	switch {
	case o.values.Len() == 0:
		return Odds{}, errors.New("the odds have no outcomes: give them a distribution")
	case o.stake < 0 || o.stake > MaxMoney || o.values.Max() > MaxMoney:
		return Odds{}, fmt.Errorf("a stake of %v with a top value of %v is out of range: use $0.01 to %v",
			o.stake, o.values.Max(), MaxMoney)
	case o.values.Min() < o.breakEven-o.stake:
		return Odds{}, fmt.Errorf("a round that comes to %v loses more than its stake of %v: "+
			"check the stake, and whether the values are prizes or net gains", o.values.Min(), o.stake)
	}
	return o, nil
}

// Stake returns the price of a round, which is 0 if the game is free.
func (o Odds) Stake() Money { return o.stake }

// Prizes returns the distribution of all that a round hands back.
func (o Odds) Prizes() Distribution[Money] { return o.shifted(o.stake - o.breakEven) }

// Net returns the distribution of the player's net gain.
func (o Odds) Net() Distribution[Money] { return o.shifted(-o.breakEven) }

func (o Odds) shifted(by Money) Distribution[Money] {
	if by == 0 {
		return o.values
	}
	return Map(o.values, func(v Money) Money { return v + by })
}

// AtStake returns the odds at another stake. All that comes back is paid in
// proportion, rounded down to the cent.
func (o Odds) AtStake(stake Money) (Odds, error) {
	if o.stake == 0 {
		return Odds{}, errors.New("the game is free, so it has no other stake: give it a price")
	}
	if stake < Cent || stake > MaxMoney {
		return Odds{}, fmt.Errorf("cannot stake %v: use $0.01 to %v", stake, MaxMoney)
	}
	// A net gain differs from its prize by the whole stake, so the two round alike.
	scaled, err := o.values.Scale(int64(stake), int64(o.stake))
	if err != nil {
		return Odds{}, fmt.Errorf("a stake of %v could win more than %v: use a smaller one", stake, MaxMoney)
	}
	if o.breakEven == 0 {
		return Odds{scaled, stake, 0}, nil
	}
	return Odds{scaled, stake, stake}, nil
}

// HouseEdge returns the share of the stake that a player loses on average.
// A free game has none, and gives NaN.
func (o Odds) HouseEdge() float64 { return o.inStakes(o.breakEven.Dollars() - o.values.Mean()) }

// ReturnToPlayer returns the share of the stake that comes back on average,
// which is 1 − HouseEdge.
func (o Odds) ReturnToPlayer() float64 { return 1 - o.HouseEdge() }

// Volatility returns the standard deviation of a round in stakes, or NaN for a free game.
func (o Odds) Volatility() float64 { return o.inStakes(o.values.StdDev()) }

func (o Odds) inStakes(dollars float64) float64 {
	if o.stake == 0 {
		return math.NaN()
	}
	return dollars / o.stake.Dollars()
}

// HitRate returns the chance that any money comes back.
func (o Odds) HitRate() float64 { return o.values.AtLeast(o.breakEven - o.stake + Cent) }

// WinRate returns the chance that more than the stake comes back.
func (o Odds) WinRate() float64 { return o.values.AtLeast(o.breakEven + Cent) }

type oddsJSON struct {
	Outcomes Distribution[Money] `json:"outcomes"`
	Stake    Money               `json:"stake"`
	Prizes   bool                `json:"prizes"`
}

// MarshalJSON writes the keys outcomes and stake, and prizes, which is false if
// the outcomes are net gains.
func (o Odds) MarshalJSON() ([]byte, error) {
	return json.Marshal(oddsJSON{o.values, o.stake, o.breakEven != 0})
}

// UnmarshalJSON reads what [Odds.MarshalJSON] wrote, and checks it.
func (o *Odds) UnmarshalJSON(data []byte) error {
	var in oddsJSON
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	read := Odds{values: in.Outcomes, stake: in.Stake}
	if in.Prizes {
		read.breakEven = in.Stake
	}
	read, err := read.checked()
	if err == nil {
		*o = read
	}
	return err
}
