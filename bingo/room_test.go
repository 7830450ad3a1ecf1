package bingo

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats/rng"
)

// The tiles must find the same winners as marking each card in turn, on the
// same cards and the same calls.
func TestRoomAgreesWithMarkingEachCard(t *testing.T) {
	patterns := namedPatterns()
	for text, variant := range map[string]Variant{
		"XX...\nXX...\n.....\n.....\n.....\n\n.....\n.....\n.....\n...XX\n..X.X": Ball75,
		"X....\n.X...\n.....\n\n.....\n.X...\n....X\n\n..X..\n.X...\n.....":      Ball90,
		"X.......X\nX.......X\nX........\n\n.........\n..XXXXX..\n.........":     Ball90,
	} {
		p, err := variant.ReadPattern(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		patterns = append(slices.Clip(patterns), p)
	}
	for _, p := range patterns {
		// Large halls come first, so that small ones find their leavings in the room.
		for i, cards := range []int{2049, 1, 1024, 64, 1025, 65, 257} {
			generator := []rng.Generator{{}, generatorNamed("glibc"), generatorNamed("pcg")}[i%3]
			c := Config{Pattern: p, Cards: cards, Strips: p.variant == Ball90 && i%2 == 0}
			name := fmt.Sprint(p.variant, p, cards)
			t.Run(name, func(t *testing.T) { compareWithMarking(t, c, generator, 4) })
			c.Nth = min(cards, []int{3, 1, 2, 64, maxNth, 9, 5}[i])
			t.Run(name+"/nth", func(t *testing.T) { compareWithMarking(t, c, generator, 4) })
		}
	}
}

func TestIndexAgreesWithMarkingEachCard(t *testing.T) {
	// This deals the same card again and again, which no index has room for.
	stuck := rng.Custom("stuck", func(_, _ uint64) rand.Source {
		return new(script(slices.Repeat([]uint64{1<<63 + 12345678901234567}, 5000)))
	})
	for cards, generator := range map[int]rng.Generator{2100: {}, 1000: {}, 256: generatorNamed("glibc"), 300: stuck} {
		compareWithMarking(t, Config{Cards: cards}, generator, fewestToIndex)
	}
}

func compareWithMarking(t *testing.T, c Config, generator rng.Generator, games int) {
	held := c.Cards / 2
	r := openRoom(held, c)
	defer r.close()
	_ = r.playDeal(generator.Stream(1, 2), games, func() error { return nil })
	got := r.contests[0].wins

	src, variant := generator.Stream(1, 2), c.Pattern.variant
	orders := make([][maxBalls]uint8, games)
	for i := range orders {
		orders[i] = allBalls
		shuffle(src, orders[i][:variant.Balls()], variant.Balls())
	}
	var cards []Card
	for len(cards) < c.Cards {
		if c.Strips {
			strip := DealStrip(src)
			cards = append(cards, strip[:]...)
		} else {
			cards = append(cards, variant.Deal(src))
		}
	}
	for i, order := range orders {
		var want win
		for marked := slices.Clone(cards[:c.Cards]); want.winners < c.fewestWinners(); want.calls++ {
			for j := range marked {
				if marked[j].Mark(int(order[want.calls])) && marked[j].Wins(c.Pattern) {
					want.winners, want.held, marked[j] = want.winners+1, want.held || j < held, Card{}
				}
			}
		}
		if got[i] != want {
			t.Errorf("game %d: got %+v, want %+v", i, got[i], want)
		}
	}
}

func TestCallerDrawsAsABatchDoesOnACStream(t *testing.T) {
	balls := allBalls
	shuffle(rng.NewGlibc(42), balls[:], maxBalls)
	caller, src := Caller{Variant: Ball90}, rng.NewGlibc(42)
	for i, want := range balls {
		if got, _ := caller.Draw(src); got != int(want) {
			t.Fatalf("call %d is %d, want %d", i+1, got, want)
		}
	}
}

// A word is unfair if its low half falls in the 2^64 mod n spare values.
func TestUnfairWordsAreDrawnAgain(t *testing.T) {
	const n = 3 << 62 // leaves 2^62 spare, which are the low halves of multiples of four
	src := &script{8, 5, 4, 7}
	var words [2]uint64
	if fairWords(src, words[:], []uint64{n, n}); words != [2]uint64{5, 7} {
		t.Errorf("got %v, want 5 and 7", words)
	}
}

type script []uint64

func (s *script) Uint64() (word uint64) {
	word, *s = (*s)[0], (*s)[1:]
	return word
}

func TestWinningSetsAgreeWithCards(t *testing.T) {
	// Only B, N and O matter here, which keeps the plain count short.
	p := Pattern{shapes: []cells{corners, leftColumn, leftColumn << 10 &^ freeCell, 1<<1 | 1<<14 | 1<<22}}
	var want markTable
	for i := range cells(1 << 15) {
		b, n, o := i&31, i>>5&31, i>>10
		if card := (Card{marks: b | n<<10 | o<<20}); !card.marks.has(centre) && card.Wins(p) {
			want[b.count()+36*n.count()+1296*o.count()]++
		}
	}
	for i, got := range winningSets(p.shapes) {
		if m := marksAt(i); m[1]+m[3] == 0 && got != want[i] {
			t.Errorf("with marks %v: got %v sets, want %v", m, got, want[i])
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
