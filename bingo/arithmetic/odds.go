package arithmetic

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math/bits"
	"sync"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

// Odds returns the exact distribution of the turns that a newly dealt card
// takes to reach bingo, less a tail that has a chance of under 1e-20.
//
// Some numbers are marked far more often than others, and one draw marks
// several, so the answer is a sum over every set of numbers that a card could
// hold. Size 3 has 2.2 billion such sets. Size 5 has 2.6e19, so for it and all
// larger sizes the error wraps [stats.ErrTooLarge].
func Odds(size int) (stats.Distribution[int], error) {
	if err := checkSize(size); err != nil {
		return stats.Distribution[int]{}, err
	}
	if size != limits.SmallestCard {
		return stats.Distribution[int]{}, fmt.Errorf("size %d is %w, as its odds are a sum over every set of numbers that "+
			"its card could hold, and only size %d has few enough",
			size, stats.ErrTooLarge, limits.SmallestCard)
	}
	return smallestOdds()
}

//go:generate go run ./internal/countmisses misses.json

// missesJSON counts, for each k up to 8, the sets of k of the 59 numbers, by
// how many of the 59² draws mark none of the set. Counting takes half a minute.
//
//go:embed misses.json
var missesJSON []byte

// missCounts says that Sets[i] sets are each missed by Fewest + i draws.
type missCounts struct {
	Fewest int
	Sets   []int64
}

func readMisses() (bySetSize []missCounts, err error) {
	err = json.Unmarshal(missesJSON, &bySetSize)
	return bySetSize, err
}

// smallestOdds works by inclusion and exclusion. Turns are independent, so a
// set of numbers that a share q of the draws miss is still all unmarked after
// t turns with chance q^t. On a random card, any k cells hold a random set of
// k numbers. So the chance of no bingo after t turns is
//
//	Σ over k of blockingWeights[k] × (the mean of q^t over all sets of k).
var smallestOdds = sync.OnceValues(func() (stats.Distribution[int], error) {
	misses, err := readMisses()
	if err != nil {
		return stats.Distribution[int]{}, err
	}
	// terms[m] is the part of that sum which is due to the sets that m draws miss.
	draws := highest(limits.SmallestCard) * highest(limits.SmallestCard)
	terms := make([]float64, draws+1)
	for k, weight := range blockingWeights() {
		var all int64
		for _, sets := range misses[k].Sets {
			all += sets
		}
		for i, sets := range misses[k].Sets {
			terms[misses[k].Fewest+i] += float64(weight*sets) / float64(all)
		}
	}
	var outcomes []stats.Outcome[int]
	for turn, waiting := 1, 1.0; waiting >= 1e-20; turn++ {
		stillWaiting := 0.0
		for m := range terms {
			terms[m] = float64(terms[m] * (float64(m) / float64(draws)))
			stillWaiting += terms[m]
		}
		outcomes = append(outcomes, stats.Outcome[int]{Value: turn, Probability: waiting - stillWaiting})
		waiting = stillWaiting
	}
	return stats.NewDistribution(outcomes)
})

// blockingWeights expands "every line has an unmarked cell" into a sum of
// terms "these cells are all unmarked", and adds up the terms' coefficients by
// their number of cells.
func blockingWeights() (weights [9]int64) {
	// A bit for each cell but the centre, clockwise from a corner.
	lines := []uint8{
		0b00000111, 0b00011100, 0b01110000, 0b11000001, // the sides
		0b00010001, 0b00100010, 0b01000100, 0b10001000, // through the centre
	}
	var coefficients [256]int64
	for unmarked := range coefficients {
		coefficients[unmarked] = 1
		for _, line := range lines {
			if line&uint8(unmarked) == 0 {
				coefficients[unmarked] = 0
			}
		}
		// Möbius inversion: take away what the subsets account for already.
		for subset := range unmarked {
			if subset&^unmarked == 0 {
				coefficients[unmarked] -= coefficients[subset]
			}
		}
		weights[bits.OnesCount(uint(unmarked))] += coefficients[unmarked]
	}
	return weights
}
