package roulette_test

import (
	"fmt"
	"math/bits"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
)

// settlements lists the stake and the gain on every pocket, which is all that a layout is.
func settlements(l *roulette.Layout) string {
	text := l.Stake().String()
	for _, p := range l.Variant().Order() {
		text += fmt.Sprint(" ", l.Settle(p), l.Release(p))
	}
	return text
}

// Of all the pairs of numbers, just the splits, the ends of the streets, corners
// and six lines on a drawing of the layout, and the dozens and halves are bets.
func TestEveryRange(t *testing.T) {
	meanings := map[[2]int]roulette.Spot{{1, 12}: "dozen1", {13, 24}: "dozen2", {25, 36}: "dozen3", {1, 18}: "low", {19, 36}: "high"}
	for covered := range chipPlaces(roulette.European) {
		if covered&1 == 0 && bits.OnesCount64(covered) > 1 {
			meanings[[2]int{bits.TrailingZeros64(covered), bits.Len64(covered) - 1}] = insideSpot(covered)
		}
	}
	if len(meanings) != 5+57+12+22+11 {
		t.Fatalf("only %d ranges differ", len(meanings))
	}
	for _, table := range []roulette.Table{{Rule: roulette.Prison}, {Wheel: roulette.American, Rule: roulette.Partage}} {
		for first := 1; first <= 36; first++ {
			for last := first + 1; last <= 36; last++ {
				got, err := tryPlacing(table, fmt.Sprintf("%d-%d", first, last))
				spot, isBet := meanings[[2]int{first, last}]
				if isBet != (err == nil) || isBet && settlements(got) != settlements(placed(t, table, string(spot))) {
					t.Errorf("%d-%d should be %q: %v", first, last, spot, err)
				}
			}
		}
	}
}

func TestBetsAsPlayersWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"0-3": "3-0", "13–18": "13-14-15-16-17-18", "18-13": "13-18", "25/29": "25-26-28-29", "17 - 20": "17-20", "1 to 18": "low", "19to36": "high",
		"1/2/3": "1-2-3", "1st 12": "dozen1", "2nd dozen": "dozen2", "Third 12": "dozen3", "dozen 2": "dozen2", "col3": "column3", "1st column": "column1",
		"Jeu Zero": "jeuzero", "finale7": "7 17 27", "Final 0": "0 10 20 30", "finales-6": "6 16 26 36",
		"finale4/7": "4-7 14-17 24-27 34", "finale0-1": "0-1 10-11 20-21 30 31", "finale 9-12": "9-12 19-22 29-32",
		"neighbours17": "2 25 17 34 6", "neighbors 0": "3 26 0 32 15", "17 and neighbours": "neighbours17", "neighbours26+1": "3 26 0",
	} {
		got, err := tryPlacing(roulette.Table{}, written)
		if err != nil || settlements(got) != settlements(placed(t, roulette.Table{}, strings.Fields(want)...)) {
			t.Errorf("%s is not %s: %v", written, want, err)
		}
	}
	american := roulette.Table{Wheel: roulette.American}
	if settlements(placed(t, american, "neighbours00", "top line")) != settlements(placed(t, american, "13", "1", "00", "27", "10", "topline")) {
		t.Error("00 has other neighbours on the American wheel")
	}
	if got := placed(t, american, "finale7:5").Bets()[0].String(); got != "$5 a chip on finale7" {
		t.Errorf("got %s", got)
	}
}

func TestUnclearBetsAreRefused(t *testing.T) {
	for c, want := range map[[2]string]string{
		{"european", "1-34"}: "column1", {"european", "0-36"}: "no bet", {"european", "1 2"}: "no pocket", {"european", "1+3"}: "no bet",
		{"european", "finale17"}: "last digit", {"european", "finale"}: "last digit", {"european", "finale1-3"}: "1 or 3 apart",
		{"european", "neighbours"}: "neighbours17", {"european", "neighbours17+19"}: "1 to 18 each side", {"european", "basket"}: "no spot",
		{"0-8", "1-4"}: "could be a split or low: write 1+4 or low", {"0-10", "1-5"}: "write 1+2+4+5 or low",
		{"mini", "13"}: "up to 12", {"mini", "dozen1"}: "too many to pay", {"mini", "dozen2"}: "has no dozen2", {"mini", "voisins"}: "european wheel",
		{"0-14", "column1"}: "has no column1", {"0-14", "13-15"}: "no pocket 15", {"0-15", "low"}: "has no low", {"0-4", "finale7"}: "ends in 7",
	} {
		wheel, _ := parseWheel(c[0])
		if _, err := tryPlacing(roulette.Table{Wheel: wheel}, c[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", c, err, want)
		}
	}
}
