package explorer

import (
	"fmt"
	"sync"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

// A layout is a table's cloth. Its unit is the side of a number's box, and the
// zeros are on the left.
type layout struct {
	Wheel      roulette.Wheel
	Long, Wide float64
	Spots      []spot
}

type spot struct {
	Name, Label, Class string
	X, Y, W, H         float64
}

var layouts = sync.OnceValue(func() (all []layout) {
	for _, wheel := range []roulette.Wheel{roulette.European, roulette.American, roulette.TripleZero, roulette.Mini} {
		all = append(all, newLayout(wheel))
	}
	return all
})

const outsideRow = 0.8

func newLayout(wheel roulette.Wheel) layout {
	streets := min(wheel.Pockets()/3, 12)
	l := layout{Wheel: wheel, Long: float64(streets + 2), Wide: 3 + 2*outsideRow}
	zeros := wheel.Pockets() - 3*streets
	l.addZeros(zeros)
	for n := 1; n <= 3*streets; n++ {
		l.addNumber(roulette.Pocket(n))
	}
	for i := range 3 {
		l.add(spot{
			Name: fmt.Sprint("column", i+1), Label: "2 to 1", Class: "outside column",
			X: l.Long - 1, Y: float64(2 - i), W: 1, H: 1,
		})
	}
	dozens := l.addRow(3, "dozen1", "1st 12", "dozen2", "2nd 12", "dozen3", "3rd 12")
	if !dozens {
		l.Wide -= outsideRow
	}
	half := 3 * streets / 2
	l.addRow(l.Wide-outsideRow, "low", fmt.Sprint("1–", half), "even", "Even", "red", "Red",
		"black", "Black", "odd", "Odd", "high", fmt.Sprint(half+1, "–", 2*half))
	if zeros == 3 {
		l.Long += thirdZero
		for i := range l.Spots {
			l.Spots[i].X += thirdZero
		}
	}
	return l
}

// thirdZero is the width of the box for 000, which lies beyond the other two.
const thirdZero = 0.8

// addZeros adds their boxes, and the bets that two or three zeros have on their lines.
func (l *layout) addZeros(zeros int) {
	const double, triple = roulette.Pocket00, roulette.Pocket000
	if zeros == 1 {
		l.add(spot{Name: "0", Label: "0", W: 1, H: 3})
		return
	}
	l.add(spot{Name: "0", Label: "0", Y: 1.5, W: 1, H: 1.5})
	l.add(spot{Name: "00", Label: "00", W: 1, H: 1.5})
	l.add(spot{Name: "000", Label: "000", X: -thirdZero, W: thirdZero, H: 3})
	l.addLine(0.5, 1.5, lineSize, 0, double)
	l.addLine(1, 0.5, lineSize, 3, double)
	l.addLine(1, 2.5, lineSize, 0, 1)
	for i, pockets := range [][]roulette.Pocket{{2, 3, double}, {2, double}, {0, 2, double}, {0, 2}, {0, 1, 2}} {
		l.addLine(1, 1+float64(float64(i)/4), 0.25, pockets...)
	}
	l.addLine(1, 3, lineSize, 0, 1, 2, 3, double)
	l.addLine(1, 3, lineSize, 0, 1, 2, 3, double, triple)
	l.addLine(0, 0.75, lineSize, double, triple)
	l.addLine(0, 1.5, lineSize, 0, double, triple)
	l.addLine(0, 2.25, lineSize, 0, triple)
}

const lineSize = 0.42

// addLine adds a bet on the line between some pockets, by its centre.
func (l *layout) addLine(x, y, height float64, pockets ...roulette.Pocket) {
	name := string(roulette.Inside(pockets...))
	l.add(spot{Name: name, Class: "line", X: x - lineSize/2, Y: y - float64(height/2), W: lineSize, H: height})
}

// add puts a spot on the cloth, if the wheel has it.
func (l *layout) add(s spot) bool {
	_, err := roulette.Table{Wheel: l.Wheel}.Place(roulette.Bet{Spot: roulette.Spot(s.Name), Amount: stats.Dollar})
	if err == nil {
		l.Spots = append(l.Spots, s)
	}
	return err == nil
}

// addNumber adds a number's box, and the bets on its left and lower lines.
func (l *layout) addNumber(n roulette.Pocket) {
	x, y := float64(1+(n-1)/3), float64(2-(n-1)%3)
	l.add(spot{
		Name: n.String(), Label: n.String(), Class: roulette.Table{Wheel: l.Wheel}.Colour(n), X: x, Y: y, W: 1, H: 1,
	})
	line := func(x, y float64, pockets ...roulette.Pocket) { l.addLine(x, y, lineSize, pockets...) }
	isBottom, isFirst := n%3 == 1, n <= 3
	switch {
	case isFirst && l.Wheel.Has(roulette.Pocket00): // addZeros has added these
	case isFirst && isBottom:
		line(x, y+0.5, 0, n)
		line(x, y+1, 0, 1, 2, 3)
	case isFirst:
		line(x, y+0.5, 0, n)
		line(x, y+1, 0, n-1, n)
	case isBottom:
		line(x, y+0.5, n-3, n)
		line(x, y+1, n-3, n-2, n-1, n, n+1, n+2)
	default:
		line(x, y+0.5, n-3, n)
		line(x, y+1, n-4, n-3, n-1, n)
	}
	if isBottom {
		line(x+0.5, y+1, n, n+1, n+2)
	} else {
		line(x+0.5, y+1, n-1, n)
	}
}

// addRow adds outside bets, given as names and labels, and reports whether the wheel has any.
func (l *layout) addRow(y float64, pairs ...string) (added bool) {
	bets := choices(pairs...)
	width := (l.Long - 2) / float64(len(bets))
	for i, bet := range bets {
		added = l.add(spot{
			Name: bet.Value, Label: bet.Label, Class: "outside " + bet.Value,
			X: 1 + float64(width*float64(i)), Y: y, W: width, H: outsideRow,
		}) || added
	}
	return added
}
