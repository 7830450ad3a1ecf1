package stats

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Odds are the exact worth of one round of a game, and what it costs. Make them
// with [NewOdds], which refuses a forgotten stake; a literal cannot tell that from
// a free game. For net gains, write a literal and call [Odds.Check].
//
// The methods of the Distribution, Mean and Total among them, are of the values as
// they stand. [Odds.Net] takes the stake off prizes.
type Odds struct {
	Distribution[Money]
	// Stake is the price of a round. It is zero if the game is free.
	Stake Money
	// Prizes says that the values are all that the player is handed back, as
	// in Plinko. Otherwise they are net gains, as in roulette.
	Prizes bool
}

// NewOdds returns the odds of a game that costs a stake and hands back these prizes.
func NewOdds(prizes Distribution[Money], stake Money) (Odds, error) {
	o := Odds{prizes, stake, true}
	if err := o.Check(); err != nil {
		return Odds{}, err
	}
	return o, nil
}

// Check returns an error unless the odds are those of a game with a stake, which
// is all that a round can lose. Only then do the return and the edge mean anything.
func (o Odds) Check() error {
	switch {
	case o.Len() == 0:
		return errors.New("the odds have no outcomes: give them a distribution")
	case o.Stake == 0:
		return errors.New("the odds have no stake, so the game has no return or house edge: give the price of a round")
	case o.Stake < 0 || o.Stake > MaxMoney || o.Max() > MaxMoney:
		return fmt.Errorf("a stake of %v with a top value of %v is out of range: use $0.01 to %v", o.Stake, o.Max(), MaxMoney)
	case o.Min() < o.breakEven()-o.Stake:
		return fmt.Errorf("a round that comes to %v loses more than its stake of %v: check the stake, and whether the values are prizes or net gains", o.Min(), o.Stake)
	}
	return nil
}

// Net returns the distribution of the player's net gain.
func (o Odds) Net() Distribution[Money] {
	return Map(o.Distribution, func(v Money) Money { return v - o.breakEven() })
}

// AtStake returns the odds at another stake. All that comes back is paid in
// proportion, rounded down to the cent.
func (o Odds) AtStake(stake Money) (Odds, error) {
	if err := o.Check(); err != nil {
		return Odds{}, err
	}
	if stake < Cent || stake > MaxMoney {
		return Odds{}, fmt.Errorf("cannot stake %v: use $0.01 to %v", stake, MaxMoney)
	}
	// A net gain is the stake less than what comes back, so it rounds alike.
	scaled, err := o.Scale(int64(stake), int64(o.Stake))
	if err != nil {
		return Odds{}, fmt.Errorf("a stake of %v could win more than %v: use a smaller one", stake, MaxMoney)
	}
	return Odds{scaled, stake, o.Prizes}, nil
}

// EstimateReturn turns the simulated mean of a round into the share of the stake
// that comes back, with its interval.
func (o Odds) EstimateReturn(mean Estimate) (Estimate, error) {
	if err := o.Check(); err != nil {
		return Estimate{}, err
	}
	return mean.Scale(1/o.Stake.Dollars(), 1-float64(o.breakEven())/float64(o.Stake)), nil
}

// HouseEdge returns the share of the stake that a player loses on average.
// It is 0 without a stake, and then means nothing: see [Odds.Check].
func (o Odds) HouseEdge() float64 {
	if o.Stake == 0 {
		return 0
	}
	return (o.breakEven().Dollars() - o.Mean()) / o.Stake.Dollars()
}

// ReturnToPlayer returns the share of the stake that comes back on average,
// which is 1 − HouseEdge.
func (o Odds) ReturnToPlayer() float64 { return 1 - o.HouseEdge() }

// HitRate returns the chance that any money comes back.
func (o Odds) HitRate() float64 { return o.AtLeast(o.breakEven() - o.Stake + Cent) }

// WinRate returns the chance that more than the stake comes back.
func (o Odds) WinRate() float64 { return o.AtLeast(o.breakEven() + Cent) }

// breakEven is the value of a round that returns just the stake.
func (o Odds) breakEven() Money {
	if o.Prizes {
		return o.Stake
	}
	return 0
}

// oddsJSON names the distribution, whose own JSON would otherwise hide the rest.
type oddsJSON struct {
	Outcomes *Distribution[Money] `json:"outcomes"`
	Stake    *Money               `json:"stake"`
	Prizes   *bool                `json:"prizes"`
}

// MarshalJSON writes the keys outcomes, stake and prizes.
func (o Odds) MarshalJSON() ([]byte, error) {
	return json.Marshal(oddsJSON{&o.Distribution, &o.Stake, &o.Prizes})
}

// UnmarshalJSON reads what [Odds.MarshalJSON] wrote.
func (o *Odds) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &oddsJSON{&o.Distribution, &o.Stake, &o.Prizes})
}
