package plinko

import "github.com/croupier/croupier/stats"

// Chances returns the exact chance of each bin for a chip dropped in a slot.
// A chance below 1e-305, which only a tall biased board has, is given as zero.
func (b *Board) Chances(slot int) ([]float64, error) {
	if err := b.checkSlot(slot); err != nil {
		return nil, err
	}
	// This follows the chip peg by peg, and so checks the folding that drops use.
	rows, right := b.config.Rows, b.config.RightChance
	at, next := make([]float64, b.rightWall()+2*rows+1), make([]float64, b.rightWall()+2*rows+1)
	at[rows+2*slot] = 1 // positions are offset by rows, to stay positive
	for range rows {
		clear(next)
		for i, chance := range at {
			switch position := i - rows; {
			case chance == 0:
			case b.config.Walls && position == 0:
				next[i+1] += chance
			case b.config.Walls && position == b.rightWall():
				next[i-1] += chance
			default:
				next[i-1] += float64(chance * (1 - right))
				next[i+1] += float64(chance * right)
			}
		}
		at, next = next, at
	}
	chances := make([]float64, b.Bins())
	for i, chance := range at {
		if chance >= 1e-305 { // one over it is still a float64
			chances[b.binAt(i-rows)] = chance
		}
	}
	return chances, nil
}

// Odds returns the exact odds of a chip dropped in a slot. Free chips have prizes, but no return.
func (b *Board) Odds(slot int) (stats.Odds, error) {
	chances, err := b.Chances(slot)
	if err != nil {
		return stats.Odds{}, err
	}
	outcomes := make([]stats.Outcome[stats.Money], len(chances))
	for bin, chance := range chances {
		outcomes[bin] = stats.Outcome[stats.Money]{Value: b.Prize(bin), Probability: chance}
	}
	prizes, err := stats.NewDistribution(outcomes)
	switch {
	case err != nil:
		return stats.Odds{}, err
	case b.config.Stake == 0:
		return stats.NewNetOdds(prizes, 0)
	}
	return stats.NewOdds(prizes, b.config.Stake)
}
