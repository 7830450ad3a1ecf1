package arithmetic

import (
	"encoding/json"
	"math"

	"github.com/croupier/croupier/stats"
)

// Worth is what a card is worth to a player who has a limited number of turns,
// claims as soon as there is bingo, and never claims falsely. Its figures are
// float64 if they are exact, and [stats.Estimate] if they are simulated.
type Worth[F float64 | stats.Estimate] struct {
	// PWin is the chance of bingo within the limit.
	PWin F `json:"p_win"`
	// ExpectedValue is the mean net gain in dollars: PWin × prize − price.
	ExpectedValue F `json:"expected_value"`
	// FairPrize is the prize in dollars that makes the expected value zero:
	// price / PWin. It is +Inf if a card that has a price has no chance,
	// which JSON writes as null.
	FairPrize F `json:"fair_prize"`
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

type worthJSON[F, Fair any] struct {
	PWin          F    `json:"p_win"`
	ExpectedValue F    `json:"expected_value"`
	FairPrize     Fair `json:"fair_prize"`
}

// unboundedEstimate is a [stats.Estimate] whose figures may be +Inf.
type unboundedEstimate struct {
	Mean       unbounded        `json:"mean"`
	StdErr     unbounded        `json:"stderr"`
	Low        unbounded        `json:"low"`
	High       unbounded        `json:"high"`
	Confidence stats.Confidence `json:"confidence,omitzero"`
	CI95       [2]unbounded     `json:"ci95,omitzero"`
}

// MarshalJSON writes the fields, with null for +Inf.
func (w Worth[F]) MarshalJSON() ([]byte, error) {
	out := worthJSON[F, any]{PWin: w.PWin, ExpectedValue: w.ExpectedValue}
	switch f := any(w.FairPrize).(type) {
	case float64:
		out.FairPrize = unbounded(f)
	case stats.Estimate:
		out.FairPrize = unboundedEstimate{
			unbounded(f.Mean), unbounded(f.StdErr), unbounded(f.Low), unbounded(f.High),
			f.Confidence, [2]unbounded{unbounded(f.CI95[0]), unbounded(f.CI95[1])},
		}
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Worth.MarshalJSON] wrote.
func (w *Worth[F]) UnmarshalJSON(data []byte) error {
	// A null leaves its field as it is, so start from +Inf.
	var read worthJSON[F, F]
	switch f := any(&read.FairPrize).(type) {
	case *float64:
		*f = math.Inf(1)
	case *stats.Estimate:
		inf := math.Inf(1)
		*f = stats.Estimate{Mean: inf, StdErr: inf, Low: inf, High: inf, CI95: [2]float64{inf, inf}}
	}
	if err := json.Unmarshal(data, &read); err != nil || string(data) == "null" {
		return err
	}
	if f, ok := any(&read.FairPrize).(*stats.Estimate); ok && f.Confidence == 0 {
		f.CI95 = [2]float64{}
	}
	*w = Worth[F](read)
	return nil
}

type unbounded float64

func (u unbounded) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(u), 1) {
		return []byte("null"), nil
	}
	return json.Marshal(float64(u))
}
