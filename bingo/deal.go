package bingo

import (
	"math/bits"
	"math/rand/v2"
)

// StripSize is the number of tickets in a strip.
const StripSize = 6

// A Strip is six 90-ball tickets that hold each number once between them.
type Strip [StripSize]Card

// Deal returns a random card. Every 75-ball card is equally likely. A ticket
// is as likely as it is to lead a strip, so that each number is on one ticket
// in six. Deal allocates nothing, and panics if src is nil.
func (g Game) Deal(src rand.Source) (card Card) {
	g.deal(src, &card)
	return card
}

func (g Game) deal(src rand.Source, card *Card) {
	balls := allBalls
	if g == Ball90 {
		counts := planStrip(src)[0]
		var columns [ticketColumns][]uint8
		for column, count := range counts {
			lowest, size := g.span(column)
			columns[column] = balls[lowest-1:][:size]
			shuffle(src, columns[column], int(count))
		}
		*card = layOutTicket(src, counts, &columns)
		return
	}
	*card = Card{}
	for column := range side {
		// The middle column draws a number for the centre too, and drops it.
		letter := balls[column*columnSize:][:columnSize]
		shuffle(src, letter, side)
		for row := range side {
			card.numbers[column*side+row] = letter[row]
		}
	}
	card.numbers[centre] = 0
}

// DealStrip returns a random strip. It allocates nothing, and panics if src is nil.
func DealStrip(src rand.Source) (strip Strip) {
	plan, balls := planStrip(src), allBalls
	var columns [ticketColumns][]uint8
	for column := range columns {
		lowest, size := Ball90.span(column)
		columns[column] = balls[lowest-1:][:size]
		shuffle(src, columns[column], size-1)
	}
	for i, counts := range plan {
		strip[i] = layOutTicket(src, counts, &columns)
	}
	return strip
}

// dealSome deals into room a strip if count is [StripSize], or else one card.
func (g Game) dealSome(src rand.Source, count int, room *Strip) []Card {
	if count == StripSize {
		*room = DealStrip(src)
		return room[:]
	}
	g.deal(src, &room[0])
	return room[:1]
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

// layOutTicket makes a ticket of numbers that it takes off the front of columns.
func layOutTicket(src rand.Source, counts columnCounts, columns *[ticketColumns][]uint8) Card {
	ticket := Card{ticket: true, marks: ^chooseCells(src, counts) & wholeTicket}
	for column, count := range counts {
		var taken uint // as a set, which gives them back in rising order
		for _, n := range columns[column][:count] {
			taken |= 1 << (int(n) - 10*column)
		}
		columns[column] = columns[column][count:]
		for rows := ^uint(ticket.marks) >> (column * ticketRows); taken != 0; rows, taken = rows&(rows-1), taken&(taken-1) {
			ticket.numbers[column*ticketRows+bits.TrailingZeros(rows)] = uint8(10*column + bits.TrailingZeros(taken))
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
