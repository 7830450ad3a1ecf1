package bingo

import (
	"math/bits"
	"math/rand/v2"
)

// StripSize is the number of tickets in a strip.
const StripSize = 6

// Deal returns a random card. Every 75-ball card is equally likely. A ticket
// is as likely as it is to lead a strip, so that each number is on one ticket
// in six. Deal allocates nothing, and panics if src is nil.
func (v Variant) Deal(src rand.Source) (card Card) {
	v.deal(src, &card)
	return card
}

func (v Variant) deal(src rand.Source, card *Card) {
	if v == Ball90 {
		counts, stock := planStrip(src)[0], newStock()
		for column, count := range counts {
			shuffle(src, stock.column(column), int(count))
		}
		*card = stock.layOut(src, counts)
		return
	}
	// The middle column draws a number for the centre too, and drops it.
	*card = Card{}
	if drawsSingly(src) {
		balls := allBalls
		for column := range side {
			letter := balls[column*columnSize:][:columnSize]
			shuffle(src, letter, side)
			copy(card.numbers[column*side:], letter[:side])
		}
	} else {
		const columnWays = 15 * 14 * 13 * 12 * 11
		var words [side]uint64
		fairWords(src, words[:], []uint64{columnWays, columnWays, columnWays, columnWays, columnWays})
		for column, word := range words {
			fillColumn((*[side]uint8)(card.numbers[column*side:]), uint8(column*columnSize+1), word)
		}
	}
	card.numbers[centre] = 0
}

// fillColumn is shuffleBy for the fifteen balls from lowest up. It keeps them
// in a register, four bits each, since dealing is most of a short batch.
func fillColumn(numbers *[side]uint8, lowest uint8, word uint64) {
	left := uint64(0xedcba9876543210)
	for row := range numbers {
		var pick uint64
		pick, word = bits.Mul64(word, uint64(columnSize-row))
		place := 4 * pick % 64
		ball := left >> place & 15
		numbers[row] = lowest + uint8(ball)
		left = (left ^ (left&15^ball)<<place) >> 4 // the first takes its place
	}
}

// DealStrip returns six random 90-ball tickets that hold each number once between them.
// It allocates nothing, and panics if src is nil.
func DealStrip(src rand.Source) (strip [StripSize]Card) {
	plan, stock := planStrip(src), newStock()
	for column := range ticketColumns {
		numbers := stock.column(column)
		shuffle(src, numbers, len(numbers)-1)
	}
	for i, counts := range plan {
		strip[i] = stock.layOut(src, counts)
	}
	return strip
}

// columnCounts says how many numbers a ticket has in each column.
type columnCounts [ticketColumns]uint8

// spareNumbers holds the column of each number that is left over once every
// ticket of a strip has one in every column.
var spareNumbers = [...]uint8{
	0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4,
	4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 8,
}

// planStrip shares the spare numbers out evenly, again and again until no
// ticket has a column of four, which takes about two tries. So it favours no
// ticket, and rules out no strip.
func planStrip(src rand.Source) [StripSize]columnCounts {
	const share = len(spareNumbers) / StripSize
	for {
		var plan [StripSize]columnCounts
		spare, fullest := spareNumbers, uint8(0)
		for i := 0; i < StripSize && fullest <= ticketRows; i++ {
			plan[i] = columnCounts{1, 1, 1, 1, 1, 1, 1, 1, 1}
			shuffle(src, spare[i*share:], share)
			for _, column := range spare[i*share:][:share] {
				plan[i][column]++
				fullest = max(fullest, plan[i][column])
			}
		}
		if fullest <= ticketRows {
			return plan
		}
	}
}

// A stock is the numbers from which tickets are made.
type stock struct {
	balls [maxBalls]uint8
	used  columnCounts
}

func newStock() stock { return stock{balls: allBalls} }

// column returns the numbers that are left in a column.
func (s *stock) column(column int) []uint8 {
	lowest, size := Ball90.span(column)
	return s.balls[lowest-1:][s.used[column]:size]
}

// layOut makes a ticket of the next numbers in each column.
func (s *stock) layOut(src rand.Source, counts columnCounts) Card {
	chosen := chooseCells(src, counts)
	ticket := Card{ticket: true, marks: wholeTicket &^ chosen}
	for column, count := range counts {
		var units uint32 // a set, which gives them back in rising order
		for _, n := range s.column(column)[:count] {
			units |= 1 << (int(n) - 10*column)
		}
		s.used[column] += count
		for ; units != 0; units, chosen = units&(units-1), chosen&(chosen-1) {
			ticket.numbers[bits.TrailingZeros32(uint32(chosen))] = uint8(10*column + bits.TrailingZeros32(units))
		}
	}
	return ticket
}

// chooseCells fills the rows in random order. Each takes the columns that
// need every row that is left, and makes up its five from the others at random.
func chooseCells(src rand.Source, counts columnCounts) (chosen cells) {
	order := [ticketRows]uint8{0, 1, 2}
	shuffle(src, order[:], ticketRows-1)
	for i, row := range order {
		var others [ticketColumns]uint8
		wanted, choices := numbersPerRow, 0
		take := func(column uint8) {
			chosen |= 1 << (column*ticketRows + row)
			counts[column]--
		}
		for column, count := range counts {
			if int(count) == ticketRows-i {
				take(uint8(column))
				wanted--
			} else if count > 0 {
				others[choices] = uint8(column)
				choices++
			}
		}
		shuffle(src, others[:choices], wanted)
		for _, column := range others[:wanted] {
			take(column)
		}
	}
	return chosen
}
