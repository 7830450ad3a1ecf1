package roulette

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/croupier/croupier/stats/rng"
)

// maxMultipliers is the most that a [Bonus] may have.
const maxMultipliers = 100

// A Bonus makes some pockets lucky in each round, as the lightning games do.
// They are picked at random once the bets are down, and each gets a multiplier.
// A straight-up bet that wins on one returns that many times its stake, in place
// of what it usually would.
type Bonus struct {
	// Numbers is the mean count of lucky pockets: 3, if 1 to 5 are equally
	// likely. Only the winning pocket is paid, so nothing else about the count matters.
	Numbers float64 `json:"numbers"`
	// Multipliers are from 1 to 10,000, and count the stake: 50 pays 49 to 1.
	Multipliers []int `json:"multipliers"`
	// Weights are in proportion to each multiplier's chance. They are equal if empty.
	Weights []float64 `json:"weights,omitempty"`
}

func (s *setup) setBonus() error {
	b := s.Bonus
	switch {
	case b == nil:
		return nil
	case s.Rule == Prison:
		return wrong(errors.New("a wheel with a bonus has no prison: use the standard rule or partage"), "rule")
	case !(b.Numbers > 0 && b.Numbers <= float64(len(s.sorted))):
		return wrong(fmt.Errorf("a round cannot have %v lucky numbers: give their mean count, above 0 and up to %d",
			b.Numbers, len(s.sorted)), "bonus", "numbers")
	case len(b.Multipliers) == 0 || len(b.Multipliers) > maxMultipliers:
		return wrong(fmt.Errorf("a bonus cannot have %d multipliers: give 1 to %d", len(b.Multipliers), maxMultipliers),
			"bonus", "multipliers")
	case len(b.Weights) != 0 && len(b.Weights) != len(b.Multipliers):
		return wrong(fmt.Errorf("there are %d weights for %d multipliers: give one for each",
			len(b.Weights), len(b.Multipliers)), "bonus", "weights")
	}
	for i, m := range b.Multipliers {
		if m < 1 || m > mostReturned {
			return wrong(fmt.Errorf("a multiplier cannot be %d: use 1 to 10,000", m), "bonus", "multipliers", i)
		}
		if w := b.weight(i); !(w >= 0) {
			return wrong(fmt.Errorf("a weight cannot be %v: use 0 or more", w), "bonus", "weights", i)
		}
	}
	if total := b.totalWeight(); total == 0 || math.IsInf(total, 0) {
		return wrong(fmt.Errorf("the weights add up to %v: give counts or percentages", total), "bonus", "weights")
	}
	return s.prepareBonus()
}

func (b *Bonus) weight(i int) float64 {
	if len(b.Weights) == 0 {
		return 1
	}
	return b.Weights[i]
}

func (b *Bonus) totalWeight() (total float64) {
	for i := range b.Multipliers {
		total += b.weight(i)
	}
	return total
}

// prepareBonus makes the draws, from shares that keep all a float64's bits.
func (s *setup) prepareBonus() (err error) {
	const whole = 1 << 62
	lucky := uint64(s.Bonus.Numbers / float64(len(s.sorted)) * whole)
	if s.lucky, err = rng.NewWeighted(whole-lucky, lucky); err != nil {
		return err
	}
	weights, total := make([]uint64, len(s.Bonus.Multipliers)), s.Bonus.totalWeight()
	for i := range weights {
		weights[i] = uint64(s.Bonus.weight(i) / total * whole)
	}
	s.multiplier, err = rng.NewWeighted(weights...)
	return err
}

// drawBonus returns which multiplier the winning pocket has, from 1, or 0 if it is not lucky.
func (s *setup) drawBonus(src rand.Source) int {
	if s.lucky.Draw(src) == 0 {
		return 0
	}
	return 1 + s.multiplier.Draw(src)
}
