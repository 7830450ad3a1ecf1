package bingo_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/bingo"
	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

var generators = []rng.Generator{{}, generatorNamed("glibc"), generatorNamed("msvc"), generatorNamed("pcg"), generatorNamed("chacha8")}

func sampleRows() [][]int {
	return [][]int{{1, 16, 31, 46, 61}, {2, 17, 32, 47, 62}, {3, 18, 0, 48, 63}, {4, 19, 34, 49, 64}, {15, 30, 45, 60, 75}}
}

func sampleTicket() [][]int {
	return [][]int{{1, 10, 0, 30, 0, 50, 0, 0, 80}, {0, 19, 20, 0, 40, 0, 60, 0, 85}, {9, 0, 29, 0, 0, 0, 69, 79, 90}}
}

func numbersOf(cards ...bingo.Card) (numbers []int) {
	for _, card := range cards {
		numbers = append(numbers, slices.Concat(card.Rows()...)...)
	}
	slices.Sort(numbers)
	return slices.DeleteFunc(numbers, func(n int) bool { return n == 0 })
}

func TestDealtCardsAreValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := rapid.SampledFrom(generators).Draw(t, "generator").Stream(rapid.Uint64().Draw(t, "seed"), 0)
		strip := bingo.DealStrip(src)
		for _, card := range append(strip[:], bingo.Ball75.Deal(src), bingo.Ball90.Deal(src)) {
			if again, err := bingo.NewCard(card.Rows()); err != nil || again != card {
				t.Fatalf("%v\n%v", err, card)
			}
		}
		if numbers := numbersOf(strip[:]...); len(numbers) != 90 || len(slices.Compact(numbers)) != 90 {
			t.Fatalf("the strip holds %v", numbers)
		}
	})
}

func TestNewCardRefuses(t *testing.T) {
	edit := func(rows [][]int, changes ...[3]int) [][]int {
		for _, c := range changes {
			rows[c[0]][c[1]] = c[2]
		}
		return rows
	}
	for want, rows := range map[string][][]int{
		"cannot have 0 rows":         nil,
		"row 1 has 5 cells":          sampleRows()[:3],
		"column 1 cannot hold 16":    edit(sampleRows(), [3]int{0, 0, 16}),
		"column 2 cannot hold 0":     edit(sampleRows(), [3]int{0, 1, 0}),
		"column 5 cannot hold 317":   edit(sampleRows(), [3]int{0, 4, 256 + 61}),
		"the centre is free":         edit(sampleRows(), [3]int{2, 2, 33}),
		"2 is on the card twice":     edit(sampleRows(), [3]int{0, 0, 2}),
		"column 1 cannot hold 10":    edit(sampleTicket(), [3]int{2, 0, 10}),
		"column 9 has 85 below 86":   edit(sampleTicket(), [3]int{0, 8, 86}),
		"column 4 is empty":          edit(sampleTicket(), [3]int{0, 3, 0}, [3]int{0, 7, 70}),
		"row 1 has 6 numbers":        edit(sampleTicket(), [3]int{0, 7, 70}),
		"column 9 cannot hold 91: u": edit(sampleTicket(), [3]int{2, 8, 91}),
	} {
		_, err := bingo.NewCard(rows)
		wantError(t, err, want)
	}
}

// wantUniform fails once in a thousand seeds if the counts are equally likely.
func wantUniform(t *testing.T, what string, counts []int64) {
	t.Helper()
	fit := must(stats.GoodnessOfFit(counts, slices.Repeat([]float64{1 / float64(len(counts))}, len(counts))))(t)
	if fit.PValue < 0.001 {
		t.Errorf("%s: p = %v for %v", what, fit.PValue, counts)
	}
}

func TestDealsAreFair(t *testing.T) {
	for _, src := range []rand.Source{rng.New(1), rng.NewGlibc(1)} {
		var byCell [25 * 15]int64
		var onTicket, onLastOfStrip [90]int64
		var rowOfNinety [3]int64
		for range 6000 {
			card, ticket := bingo.Ball75.Deal(src), bingo.Ball90.Deal(src)
			for cell := range 25 {
				if n := card.Number(cell/5, cell%5); n != 0 {
					byCell[15*cell+(n-1)%15]++
				}
			}
			for _, n := range numbersOf(ticket) {
				onTicket[n-1]++
			}
			for _, n := range numbersOf(bingo.DealStrip(src)[5]) {
				onLastOfStrip[n-1]++
			}
			for row := range rowOfNinety {
				if ticket.Number(row, 8) != 0 {
					rowOfNinety[row]++
				}
			}
		}
		wantUniform(t, "numbers by cell", slices.Delete(byCell[:], 12*15, 13*15))
		wantUniform(t, "numbers on a ticket", onTicket[:])
		wantUniform(t, "numbers on a strip's last ticket", onLastOfStrip[:])
		wantUniform(t, "rows of the last column", rowOfNinety[:])
	}
}

func TestCallerDrawsEachBallOnce(t *testing.T) {
	for _, variant := range variants {
		caller, src := bingo.Caller{Variant: variant}, rng.New(1)
		first, last := make([]int64, variant.Balls()), make([]int64, variant.Balls())
		for range 1500 {
			var calls []int
			for ball, ok := caller.Draw(src); ok; ball, ok = caller.Draw(src) {
				calls = append(calls, ball)
			}
			if sorted := slices.Compact(slices.Sorted(slices.Values(calls))); len(sorted) != variant.Balls() || !slices.Equal(calls, caller.Calls()) {
				t.Fatalf("drew %v, and recalls %v", calls, caller.Calls())
			}
			first[calls[0]-1]++
			last[calls[len(calls)-1]-1]++
			caller.Reset()
		}
		wantUniform(t, "first balls", first)
		wantUniform(t, "last balls", last)
	}
}

func TestCallerOnGlibc(t *testing.T) {
	// The second pick counts from the place after the first ball.
	var caller bingo.Caller
	src := rng.NewGlibc(42)
	caller.Draw(src)
	caller.Draw(src)
	if got, want := caller.Calls(), []int{1 + 71876166%75, 2 + 708592740%74}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMarkAndWins(t *testing.T) {
	card, ticket := must(bingo.NewCard(sampleRows()))(t), must(bingo.NewCard(sampleTicket()))(t)
	for _, c := range []struct {
		card    bingo.Card
		pattern string
		balls   []int
	}{
		{card, "line", []int{2, 17, 32, 47, 62}},
		{card, "line", []int{3, 18, 48, 63}},
		{card, "line", []int{31, 32, 34, 45}},
		{card, "line", []int{61, 62, 63, 64, 75}},
		{card, "line", []int{1, 17, 49, 75}},
		{card, "line", []int{15, 19, 47, 61}},
		{card, "corners", []int{1, 15, 61, 75}},
		{card, "x", []int{1, 17, 49, 75, 15, 19, 47, 61}},
		{card, "coverall", numbersOf(card)},
		{ticket, "line", []int{9, 29, 69, 79, 90}},
		{ticket, "two-lines", []int{1, 10, 30, 50, 80, 9, 29, 69, 79, 90}},
		{ticket, "full-house", numbersOf(ticket)},
	} {
		pattern, fresh := named(t, c.card.Variant(), c.pattern), c.card
		for _, ball := range c.balls {
			if c.card.Wins(pattern) || !c.card.Mark(ball) {
				t.Errorf("%s: won before %d, or lacks it:\n%v", c.pattern, ball, c.card)
			}
		}
		if !c.card.Wins(pattern) || c.card.Wins(named(t, 1-c.card.Variant(), "line")) {
			t.Errorf("%s: wrong verdict on\n%v", c.pattern, c.card)
		}
		if c.card.Clear(); c.card != fresh {
			t.Errorf("%s: marks are left on\n%v", c.pattern, c.card)
		}
	}
	for _, ball := range []int{-1, 0, 5, 76, 256 + 1} {
		if card.Mark(ball) || new(bingo.Card).Mark(ball) {
			t.Errorf("marked %d", ball)
		}
	}
}

func TestCardJSON(t *testing.T) {
	for _, variant := range variants {
		var read bingo.Card
		card := variant.Deal(rng.New(1))
		if err := json.Unmarshal(must(json.Marshal(card))(t), &read); err != nil || read != card {
			t.Errorf("%v: read\n%v", err, read)
		}
	}
	wantError(t, json.Unmarshal([]byte(`[[1]]`), new(bingo.Card)), "cannot have 1 rows")
	wantError(t, json.Unmarshal([]byte(`"B7"`), new(bingo.Card)), "list of rows")
}

func TestNothingAllocates(t *testing.T) {
	for _, src := range []rand.Source{rng.New(1), rng.NewGlibc(1), rand.NewPCG(1, 2)} {
		allocations := testing.AllocsPerRun(20, func() {
			strip := bingo.DealStrip(src)
			card, ticket, caller := bingo.Ball75.Deal(src), bingo.Ball90.Deal(src), bingo.Caller{}
			for !card.Wins(bingo.Pattern{}) {
				ball, _ := caller.Draw(src)
				card.Mark(ball)
				ticket.Mark(ball)
				strip[0].Mark(ball)
			}
		})
		if allocations != 0 {
			t.Errorf("%T: %v allocations", src, allocations)
		}
	}
}

func generatorNamed(name string) rng.Generator {
	g, err := rng.ParseGenerator(name)
	if err != nil {
		panic(err)
	}
	return g
}
