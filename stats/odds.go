package stats

import "encoding/json"

// Odds are the exact worth of one round of a game, and what it costs.
type Odds struct {
	Distribution[Money]
	// Stake is the price of a round. It is zero if the game is free.
	Stake Money
	// Prizes says that the values are all that the player is handed back, as
	// in Plinko. Otherwise they are net gains, as in roulette.
	Prizes bool
}

// HouseEdge returns the share of the stake that a player loses on average.
// It is 0 for a free game.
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
