package arithmetic

import (
	"math"

	"github.com/croupier/croupier/stats"
)

// Worth is what a card is worth to a player who has a limited number of turns,
// claims as soon as there is bingo, and never claims falsely. Its figures are
// float64 if they are exact, and [stats.Estimate] if they are simulated.
type Worth[F float64 | stats.Estimate] struct {
	// PWin is the chance of bingo within the limit.
	PWin F
	// ExpectedValue is the mean net gain in dollars: PWin × prize − price.
	ExpectedValue F
	// FairPrize is the prize in dollars that makes the expected value zero:
	// price / PWin. It is +Inf if a card that has a price has no chance.
	FairPrize F
}

// Exact returns the card's worth within maxTurns, given the [Odds] of its size.
func (o Offer) Exact(turns stats.Distribution[int], maxTurns int) Worth[float64] {
	chance := turns.AtMost(maxTurns)
	value := float64(chance*o.Prize.Dollars()) - o.Price.Dollars()
	return Worth[float64]{chance, value, o.fairPrize(chance)}
}

// Estimate returns the card's worth within maxTurns, given the tally that
// [Simulate] made for its size.
func (o Offer) Estimate(level stats.Confidence, turns stats.Tally[int], maxTurns int) Worth[stats.Estimate] {
	// Both figures are monotonic in the chance, so its interval carries over.
	chance := turns.Share(level, math.MinInt, maxTurns)
	fair := chance.Map(func(chance stats.Estimate) stats.Estimate {
		fair := stats.Estimate{Mean: o.fairPrize(chance.Mean), Low: o.fairPrize(chance.High), High: o.fairPrize(chance.Low)}
		fair.StdErr = fair.Mean
		if chance.Mean > 0 {
			fair.StdErr *= chance.StdErr / chance.Mean
		}
		return fair
	})
	return Worth[stats.Estimate]{chance, chance.Scale(o.Prize.Dollars(), -o.Price.Dollars()), fair}
}

func (o Offer) fairPrize(chance float64) float64 {
	switch {
	case o.Price == 0:
		return 0
	case chance == 0:
		return math.Inf(1)
	}
	return o.Price.Dollars() / chance
}
