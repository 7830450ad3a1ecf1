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
	zeros := []string{"0", "00", "000"}[:wheel.Pockets()-3*streets]
	for i, zero := range zeros {
		height := 3 / float64(len(zeros))
		l.add(spot{Name: zero, Label: zero, Y: 3 - float64(height*float64(i+1)), W: 1, H: height})
	}
	for n := 1; n <= 3*streets; n++ {
		l.addNumber(roulette.Pocket(n))
	}
	for i := range 3 {
		l.add(spot{
			Name: fmt.Sprint("column", i+1), Label: "2 to 1", Class: "outside column", X: l.Long - 1, Y: float64(2 - i), W: 1,
			H: 1,
		})
	}
	dozens := l.addRow(3, "dozen1", "1st 12", "dozen2", "2nd 12", "dozen3", "3rd 12")
	if !dozens {
		l.Wide -= outsideRow
	}
	half := 3 * streets / 2
	l.addRow(l.Wide-outsideRow, "low", fmt.Sprint("1–", half), "even", "Even", "red", "Red", "black", "Black", "odd",
		"Odd", "high", fmt.Sprint(half+1, "–", 2*half))
	return l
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
	line := func(x, y float64, pockets ...roulette.Pocket) {
		const size = 0.42
		l.add(spot{Name: string(roulette.Inside(pockets...)), Class: "line", X: x - size/2, Y: y - size/2, W: size, H: size})
	}
	switch isBottom, isFirst := n%3 == 1, n <= 3; {
	case isFirst && l.Wheel.Has(roulette.Pocket00):
		if n == 1 {
			line(x, y+1, 0, 1, 2, 3, roulette.Pocket00)
		}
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
	if n%3 == 1 {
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
			Name: bet.Value, Label: bet.Label, Class: "outside " + bet.Value, X: 1 + float64(width*float64(i)), Y: y, W: width,
			H: outsideRow,
		}) || added
	}
	return added
}
