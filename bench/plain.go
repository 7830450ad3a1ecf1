package main

import (
	"math/bits"
	"math/rand/v2"
)

// These are the workloads as a Go programmer would write them, with
// math/rand/v2's faster generator and no tallies beyond the mean.

func plainRand() *rand.Rand { return rand.New(rand.NewPCG(42, 43)) }

func plainSpins(trials int64) answer {
	r := plainRand()
	var counts [37]int64
	for range trials {
		counts[r.IntN(37)]++
	}
	return answer{Units: float64(trials), Mean: float64(counts[17]) / float64(trials)}
}

var isRed = [37]bool{
	1: true, 3: true, 5: true, 7: true, 9: true, 12: true, 14: true, 16: true, 18: true,
	19: true, 21: true, 23: true, 25: true, 27: true, 30: true, 32: true, 34: true, 36: true,
}

func plainMartingale(trials int64) answer {
	r := plainRand()
	var played, total int64
	for range trials {
		bankroll, stake := 1000, 10
		for round := 0; round < 1000 && bankroll > 0 && bankroll < 2000; round++ {
			if stake = min(stake, bankroll); isRed[r.IntN(37)] {
				bankroll, stake = bankroll+stake, 10
			} else {
				bankroll, stake = bankroll-stake, min(2*stake, 500)
			}
			played++
		}
		total += int64(bankroll)
	}
	return answer{Units: float64(played), Mean: float64(total) / float64(trials)}
}

// plainDrop takes its twelve turns from one word, which is far faster than a
// draw at each peg, and folds the walk back at the walls.
func plainDrop(r *rand.Rand) (bin int) {
	bin = bits.OnesCount64(r.Uint64()>>52) - 2
	return min(max(bin, -bin), 16-bin)
}

func plainChips(trials int64) answer {
	r, prizes := plainRand(), [9]int64{100, 500, 1000, 0, 10000, 0, 1000, 500, 100}
	total := int64(0)
	for range trials {
		total += prizes[plainDrop(r)]
	}
	return answer{Units: float64(trials), Mean: float64(total) / float64(trials)}
}

func plainHall(trials int64) answer {
	const free = 75
	r := plainRand()
	cards := make([][25]uint8, hallCards)
	for i := range cards {
		for column := range 5 {
			for row, n := range r.Perm(15)[:5] {
				cards[i][5*row+column] = uint8(15*column + n)
			}
		}
		cards[i][12] = free
	}
	var calledAt [256]int
	for ball := range free {
		calledAt[ball] = ball + 1
	}
	total := int64(0)
	for range trials {
		r.Shuffle(free, func(i, j int) { calledAt[i], calledAt[j] = calledAt[j], calledAt[i] })
		first := free
		for i := range cards {
			var t [25]int
			for cell, ball := range &cards[i] {
				t[cell] = calledAt[ball]
			}
			for k := range 5 {
				first = min(first, max(t[5*k], t[5*k+1], t[5*k+2], t[5*k+3], t[5*k+4]),
					max(t[k], t[k+5], t[k+10], t[k+15], t[k+20]))
			}
			first = min(first, max(t[0], t[6], t[18], t[24]), max(t[4], t[8], t[16], t[20]))
		}
		total += int64(first)
	}
	return answer{Units: float64(trials) * hallCards, Mean: float64(total) / float64(trials)}
}
