package sessions

// MaxLine is the most numbers that a line may start with. A session whose line
// grows to lineRoom is stuck.
const MaxLine, lineRoom = 100, 512

// lines hold each lane's line of numbers, as in the Labouchere.
//
// A place is a number's index times laneCount, plus its lane. So that starting
// again copies nothing, the numbers below a lane's fresh are read from the line
// that it starts with, and only the others from its own.
type lines struct {
	first, last, fresh each
	// The places of the first and last numbers at the start.
	startFirst, startLast each
	// direction is 1 if a win strikes numbers, and −1 if a loss does.
	direction each
	// A kernel may read just before these, at the last place of an empty line.
	numbers [(MaxLine + lineRoom + 1) * laneCount]int32
}

// ownLines is the offset of the numbers that the lanes have added.
const ownLines = MaxLine * laneCount

func newLines(start []int32, reversed bool) *lines {
	l := &lines{direction: all(1)}
	if reversed {
		l.direction = all(-1)
	}
	for lane := range int32(laneCount) {
		for i, number := range start {
			l.startFirst[lane], l.startLast[lane] = lane, int32(i)*laneCount+lane
			l.numbers[l.startLast[lane]] = number
		}
		l.restart(uint(lane))
	}
	return l
}

func (l *lines) restart(lane uint) {
	l.first[lane], l.last[lane], l.fresh[lane] = l.startFirst[lane], l.startLast[lane], l.startLast[lane]+laneCount
}

func (l *lines) number(lane uint, place int32) int32 {
	return l.numbers[place+ownLines&^((place-l.fresh[lane])>>31)]
}

// named returns the first number plus the last, or the only one.
func (l *lines) named(lane uint) int32 {
	first, last := l.first[lane], l.last[lane]
	return l.number(lane, first) + l.number(lane, last)&((first-last)>>31)
}

func (l *lines) full(lane uint) bool { return l.last[lane] >= (lineRoom-1)*laneCount }

// settle adds an amount to a line, or strikes both its ends if the stake was whole,
// or else takes the amount off its end.
func (l *lines) settle(lane uint, stake, net int32) {
	first, last, owed := l.first[lane], l.last[lane], net*l.direction[lane]
	if stake >= l.named(lane) {
		struck := -owed >> 31
		first, last, owed = first+laneCount&struck, last-laneCount&struck, owed&^struck
	}
	for ; owed > 0 && first <= last; last -= laneCount {
		owed -= l.number(lane, last)
	}
	l.fresh[lane], l.numbers[ownLines+last+laneCount] = min(l.fresh[lane], last+laneCount), -owed
	l.first[lane], l.last[lane] = first, last+laneCount&(owed>>31)
	if first > l.last[lane] {
		l.restart(lane)
	}
}
