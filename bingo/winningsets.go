package bingo

import (
	"math/big"
	"math/bits"
)

// A markTable has a figure for each way to say how many cells are marked in
// each column of a 75-ball card. Its index is those counts as digits in base
// six, with B's lowest. The free centre is never counted.
type markTable [markCounts * markCounts * markCounts * markCounts * markCounts]float64

const markCounts = side + 1

// numbersIn is how many numbers a card has in each column.
var numbersIn = [side]int{5, 5, 4, 5, 5}

// winningSets counts the sets of marks that cover a shape. It looks at all
// 2^24 sets, 32 at a time, so it takes much the same time for any pattern.
func winningSets(shapes []cells) *markTable {
	const others = 1 << (side*side - 1 - side) // the sets of marks outside B
	// Bit b of wins[o] says whether the marks b in B win, with o in the rest.
	wins := make([]uint32, others)
	for _, shape := range shapes {
		squeezed := uint32(shape&(freeCell-1) | shape>>1&^(freeCell-1)) // without the centre
		inB, rest := squeezed&uint32(leftColumn), squeezed>>side
		var covering uint32
		for b := inB; b < 1<<side; b = (b + 1) | inB {
			covering |= 1 << b
		}
		for o := rest; o < others; o = (o + 1) | rest {
			wins[o] |= covering
		}
	}

	var ofSize [markCounts]uint32 // the sets of marks in B, by size
	for b := range uint(1 << side) {
		ofSize[bits.OnesCount(b)] |= 1 << b
	}
	var counts [len(markTable{}) / markCounts][markCounts]int32
	for o, word := range wins {
		if word == 0 {
			continue
		}
		i, n, g, last := uint(o)&31, uint(o)>>5&15, uint(o)>>9&31, uint(o)>>14
		upper := bits.OnesCount(g) + markCounts*bits.OnesCount(last)
		bySize := &counts[bits.OnesCount(i)+markCounts*(bits.OnesCount(n)+markCounts*upper)]
		for size, sets := range &ofSize {
			bySize[size] += int32(bits.OnesCount32(word & sets))
		}
	}
	table := new(markTable)
	for i := range table {
		table[i] = float64(counts[i/markCounts][i%markCounts])
	}
	return table
}

// marksAt returns the counts of marks that an index stands for.
func marksAt(index int) (marks [side]int) {
	for column := range marks {
		marks[column], index = index%markCounts, index/markCounts
	}
	return marks
}

// losersBySize counts the sets of marks that are not in the table.
func (t *markTable) losersBySize() polynomial {
	var winners [side*side + 1]int64
	for i, sets := range t {
		m := marksAt(i)
		winners[m[0]+m[1]+m[2]+m[3]+m[4]] += int64(sets)
	}
	losers := binomials(side*side - 1)
	for size, sets := range losers {
		sets.Sub(sets, big.NewInt(winners[size]))
	}
	return losers
}

// interchangeable reports whether swapping two columns leaves the table as it is.
func (t *markTable) interchangeable(a, b int) bool {
	place := [side]int{1, 6, 36, 216, 1296}
	for i, sets := range t {
		if m := marksAt(i); sets != t[i+(m[b]-m[a])*(place[a]-place[b])] {
			return false
		}
	}
	return numbersIn[a] == numbersIn[b]
}

// losingStripSets counts the sets of some tickets' numbers with which fewer than
// nth of them cover a closed-up shape. A strip's tickets share no number, so
// their ways to win and lose multiply.
func losingStripSets(shapes []cells, tickets, nth int) polynomial {
	const numbers = ticketRows * numbersPerRow
	wins := make([]bool, closedTicket+1)
	for _, shape := range shapes {
		wins[shape] = true
	}
	winning, losing, one := zeros(numbers+1), zeros(numbers+1), big.NewInt(1)
	for marks := range closedTicket + 1 {
		sets := losing[marks.count()]
		if wins[marks] {
			sets = winning[marks.count()]
			for cell := range numbers {
				wins[marks|1<<cell] = true
			}
		}
		sets.Add(sets, one)
	}
	losers := zeros(tickets*numbers + 1)
	for winners, choices := range binomials(tickets)[:nth] {
		sets := polynomial{choices}
		for range winners {
			sets = sets.times(winning)
		}
		for range tickets - winners {
			sets = sets.times(losing)
		}
		losers.add(sets)
	}
	return losers
}
