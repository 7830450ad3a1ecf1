package strategy

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

const (
	maxLineLength = sessions.MaxLine
	maxLineUnits  = 1_000_000
)

// Labouchere stakes the first plus the last number of a line of units, or its
// only number. A loss is added to the end of the line. A win strikes both
// numbers or, if the stake was cut, comes off the line's end. An empty line
// starts again. The line is 1, 2, 3 unless given, and holds up to 100 numbers.
func Labouchere(line ...int) System { return lineSystem("labouchere", Win, line) }

// ReverseLabouchere is [Labouchere] with wins and losses changed round: a win is
// added to the line, and a loss strikes both numbers.
func ReverseLabouchere(line ...int) System { return lineSystem("reverse-labouchere", Loss, line) }

func lineSystem(name string, strikes Verdict, line []int) System {
	line = slices.Clone(line)
	if len(line) == 0 {
		line = []int{1, 2, 3}
	}
	s := System{name: name, kind: name, settings: line}
	if len(line) > maxLineLength || slices.Min(line) < 1 || slices.Max(line) > maxLineUnits {
		s.err = fmt.Errorf("its line must be up to %d numbers, each from 1 to %d", maxLineLength, maxLineUnits)
	}
	s.newAgent = func(l *Lab) (*agent, error) {
		p := &linePlayer{strikes: strikes}
		for _, units := range line {
			amount, fits := l.config.Unit.Scale(int64(units), 1)
			if !fits {
				return nil, fmt.Errorf("%d units are more than %v: use a smaller line or unit", units, stats.MaxMoney)
			}
			p.start = append(p.start, amount)
		}
		a := l.stakerAgent(p.reset, memory{p.save, p.restore})
		a.line = p
		return a, nil
	}
	return s
}

// A linePlayer's line is numbers[first:].
type linePlayer struct {
	start, numbers []stats.Money
	first          int
	strikes        Verdict
}

func (c *linePlayer) reset() Player {
	c.numbers, c.first = append(c.numbers[:0], c.start...), 0
	return c
}

func (c *linePlayer) Stake(Turn) stats.Money {
	line := c.numbers[c.first:]
	if len(line) == 1 {
		return line[0]
	}
	return line[0] + line[len(line)-1]
}

func (c *linePlayer) Record(r Round) {
	switch amount := max(r.Net, -r.Net); {
	case r.Verdict == -c.strikes:
		if len(c.numbers) == cap(c.numbers) && 2*c.first >= len(c.numbers) {
			c.numbers, c.first = slices.Delete(c.numbers, 0, c.first), 0
		}
		c.numbers = append(c.numbers, amount)
	case r.Verdict == c.strikes && r.Stake >= c.Stake(Turn{}):
		c.numbers, c.first = c.numbers[:len(c.numbers)-1], c.first+1
	case r.Verdict == c.strikes:
		c.payOff(amount)
	}
	if len(c.numbers) <= c.first {
		c.reset()
	}
}

// payOff takes an amount off the end of the line.
func (c *linePlayer) payOff(won stats.Money) {
	for len(c.numbers) > c.first {
		last := len(c.numbers) - 1
		if won < c.numbers[last] {
			c.numbers[last] -= won
			return
		}
		won -= c.numbers[last]
		c.numbers = c.numbers[:last]
	}
}

func (c *linePlayer) save() any {
	saved := make([]byte, 0, 256)
	for _, n := range c.numbers[c.first:] {
		saved = binary.AppendUvarint(saved, uint64(n))
	}
	return string(saved)
}

func (c *linePlayer) restore(saved any) {
	c.numbers, c.first = c.numbers[:0], 0
	for rest := []byte(saved.(string)); len(rest) > 0; {
		n, size := binary.Uvarint(rest)
		c.numbers, rest = append(c.numbers, stats.Money(n)), rest[size:]
	}
}
