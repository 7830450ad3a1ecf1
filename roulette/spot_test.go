package roulette_test

import (
	"image"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

// baize draws a wheel's layout: streets run along x, two units each, and a
// street's numbers up y, four units each.
func baize(wheel roulette.Wheel) map[roulette.Pocket]image.Rectangle {
	boxes := map[roulette.Pocket]image.Rectangle{0: image.Rect(-2, 0, 0, 12)}
	if wheel != roulette.European {
		boxes[0], boxes[roulette.Pocket00] = image.Rect(-2, 0, 0, 6), image.Rect(-2, 6, 0, 12)
	}
	if wheel == roulette.TripleZero {
		boxes[roulette.Pocket000] = image.Rect(-4, 0, -2, 12)
	}
	for n := range 36 {
		boxes[roulette.Pocket(n+1)] = image.Rect(0, 0, 2, 4).Add(image.Pt(n/3*2, n%3*4))
	}
	return boxes
}

// chipPlaces puts a chip on every point of the layout, and returns the sets of
// pockets that it touches. On the outer edge a chip takes whole streets, and
// the zeros count as one street.
func chipPlaces(wheel roulette.Wheel) map[uint64]bool {
	places, boxes := map[uint64]bool{}, baize(wheel)
	for x := -3; x < 24; x++ {
		for y := range 12 {
			var covered uint64
			for p, box := range boxes {
				onEdge := y == 0 && (box.Min.X <= x && x <= box.Max.X || x <= 0 && p.IsZero())
				if onEdge || box.Min.X <= x && x <= box.Max.X && box.Min.Y <= y && y <= box.Max.Y {
					covered |= 1 << p
				}
			}
			places[covered] = true
		}
	}
	delete(places, 0)
	return places
}

func insideSpot(covered uint64) roulette.Spot {
	var pockets []roulette.Pocket
	for p := roulette.Pocket000; p >= 0; p-- { // the order must not matter
		if covered>>p&1 == 1 {
			pockets = append(pockets, p)
		}
	}
	return roulette.Inside(pockets...)
}

func TestEveryInsideBetPaysItsOdds(t *testing.T) {
	toOne := map[int]stats.Money{1: 35, 2: 17, 3: 11, 4: 8, 5: 6, 6: 5}
	for i, wheel := range allWheels {
		places := chipPlaces(wheel)
		// 36 numbers, 57 splits, 12 streets, 22 corners and 11 six lines, and the zeros'.
		if want := 138 + []int{7, 11, 15}[i]; len(places) != want {
			t.Errorf("%v: the drawing has %d places, want %d", wheel, len(places), want)
		}
		for covered := range places {
			spot := insideSpot(covered)
			layout := placed(t, roulette.Table{Wheel: wheel, Rule: roulette.Partage}, string(spot))
			for _, p := range wheel.Order() {
				want := -stats.Dollar
				if covered>>p&1 == 1 {
					want = toOne[bits.OnesCount64(covered)] * stats.Dollar
				}
				if got := layout.Settle(p); got != want {
					t.Errorf("%v: %s on %v gains %v, want %v", wheel, spot, p, got, want)
				}
			}
		}
	}
}

// TestNothingElseIsAnInsideBet tries every set of up to three pockets, every
// set within three neighbouring streets, and every bet with a pocket added.
func TestNothingElseIsAnInsideBet(t *testing.T) {
	sets := map[uint64]bool{}
	for a := range 39 {
		for b := range a + 1 {
			for c := range b + 1 {
				sets[1<<a|1<<b|1<<c] = true
			}
		}
		for covered := range chipPlaces(allWheels[a%3]) {
			sets[covered], sets[covered|1<<a] = true, true
		}
	}
	for pattern := uint64(1); pattern < 1<<9; pattern++ {
		for street := range 10 {
			sets[pattern<<(1+3*street)] = true
		}
		sets[pattern&0x7f|pattern>>7<<37] = true // 0 to 6, 00 and 000
	}
	for _, wheel := range allWheels {
		legal := chipPlaces(wheel)
		for covered := range sets {
			spot := insideSpot(covered)
			if _, err := (roulette.Table{Wheel: wheel}).Place(roulette.Bet{Spot: spot, Amount: 1}); (err == nil) != legal[covered] {
				t.Errorf("%v: %s gave %v", wheel, spot, err)
			}
		}
	}
}

var outsideBets = map[roulette.Spot]func(n int) bool{
	roulette.Red:   isRedByRule,
	roulette.Black: func(n int) bool { return !isRedByRule(n) },
	"odd":          func(n int) bool { return n%2 == 1 },
	"even":         func(n int) bool { return n%2 == 0 },
	"low":          func(n int) bool { return n <= 18 },
	"high":         func(n int) bool { return n > 18 },
	"dozen1":       func(n int) bool { return n <= 12 },
	"dozen2":       func(n int) bool { return n > 12 && n <= 24 },
	"dozen3":       func(n int) bool { return n > 24 },
	"column1":      func(n int) bool { return n%3 == 1 },
	"column2":      func(n int) bool { return n%3 == 2 },
	"column3":      func(n int) bool { return n%3 == 0 },
}

func TestOutsideBetsUnderEveryRule(t *testing.T) {
	for _, table := range allTables() {
		for spot, wins := range outsideBets {
			layout := placed(t, table, string(spot)+":10")
			evenMoney := !strings.ContainsAny(string(spot), "123")
			for _, p := range table.Wheel.Order() {
				want, released := -10*stats.Dollar, stats.Money(0)
				switch won := !p.IsZero() && wins(int(p)); {
				case won && !evenMoney:
					want = 20 * stats.Dollar
				case won:
					if want = 10 * stats.Dollar; table.Rule == roulette.Prison {
						released = want
					}
				case p.IsZero() && evenMoney && table.Rule == roulette.Partage:
					want = -5 * stats.Dollar
				}
				held := p.IsZero() && evenMoney && table.Rule == roulette.Prison
				if layout.Settle(p) != want || layout.Imprisons(p) != held || layout.Release(p) != released {
					t.Errorf("%v, %s on %v: got %v, %v, %v; want %v, %v, %v", table, spot, p,
						layout.Settle(p), layout.Imprisons(p), layout.Release(p), want, held, released)
				}
			}
		}
	}
}

func TestCallBetsCoverTheirSectors(t *testing.T) {
	order := slices.Repeat(roulette.European.Order(), 2)
	for _, c := range []struct {
		spot    roulette.Spot
		chips   stats.Money
		sectors [][2]roulette.Pocket
		returns map[roulette.Pocket]stats.Money // where that is not a split's 18 chips
	}{
		{"voisins", 9, [][2]roulette.Pocket{{22, 25}}, map[roulette.Pocket]stats.Money{0: 24, 2: 24, 3: 24}},
		{"tiers", 6, [][2]roulette.Pocket{{27, 33}}, nil},
		{"orphelins", 5, [][2]roulette.Pocket{{17, 6}, {1, 9}}, map[roulette.Pocket]stats.Money{1: 36, 17: 36}},
		{"jeuzero", 4, [][2]roulette.Pocket{{12, 15}}, map[roulette.Pocket]stats.Money{26: 36}},
	} {
		returns := map[roulette.Pocket]stats.Money{}
		for _, ends := range c.sectors {
			sector := order[slices.Index(order, ends[0]):]
			for _, p := range sector[:slices.Index(sector, ends[1])+1] {
				returns[p] = 18
			}
		}
		maps.Copy(returns, c.returns)
		layout := placed(t, roulette.Table{}, string(c.spot)+":2")
		if layout.Stake() != c.chips*2*stats.Dollar {
			t.Errorf("%s stakes %v", c.spot, layout.Stake())
		}
		for _, p := range order {
			if got, want := layout.Settle(p), (returns[p]-c.chips)*2*stats.Dollar; got != want {
				t.Errorf("%s on %v gains %v, want %v", c.spot, p, got, want)
			}
		}
	}
}
