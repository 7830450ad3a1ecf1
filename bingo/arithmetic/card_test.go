package arithmetic

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

func cellsOf(c *Card) (cells []int) {
	for i := range c.Size() * c.Size() {
		cells = append(cells, c.shown(i/c.Size(), i%c.Size()))
	}
	return cells
}

// plainMark and plainBingo are the rules, written with no thought of speed.
func plainMark(cells []int, a, b int) {
	for i, n := range cells {
		if n == a || n == b || n == a+b || n == a-b || n == b-a || n == a*b || n*a == b || n*b == a {
			cells[i] = 0
		}
	}
}

func plainBingo(cells []int, size int) bool {
	zeros := func(first, step int) bool {
		for i := range size {
			if cells[first+i*step] != 0 {
				return false
			}
		}
		return true
	}
	for i := range size {
		if zeros(i*size, 1) || zeros(i, size) {
			return true
		}
	}
	return zeros(0, size+1) || zeros(size-1, size-1)
}

func TestCardHoldsDistinctNumbersAroundAFreeCentre(t *testing.T) {
	var card Card
	for _, size := range sizes() {
		src, seen := rng.New(1), map[int]bool{}
		for range 20 * size {
			if err := card.Deal(src, size); err != nil {
				t.Fatal(err)
			}
			cells := cellsOf(&card)
			if centre := cells[len(cells)/2]; centre != 0 || len(slices.Compact(slices.Sorted(slices.Values(cells)))) != size*size {
				t.Fatalf("a repeat, or no free centre, in\n%v", &card)
			}
			for _, n := range cells {
				seen[n] = true
			}
		}
		if top := size*size + 50; size > 3 && (len(seen) != top+1 || !seen[top]) {
			t.Errorf("size %d used %d numbers, want 1 to %d", size, len(seen)-1, top)
		}
	}
}

func TestDealsAndDrawsAreUniform(t *testing.T) {
	const rounds, n = 200_000, 59
	var card Card
	src, dealt, drawn := rng.New(1), make([]int64, n*n), make([]int64, n*n)
	for range rounds {
		_ = card.Deal(src, 3)
		d := card.Draw(src)
		dealt[(card.Number(0, 0)-1)*n+card.Number(2, 2)-1]++
		drawn[(d.A-1)*n+d.B-1]++
	}
	distinct, independent := make([]float64, n*n), make([]float64, n*n)
	for i := range independent {
		if independent[i] = 1.0 / (n * n); i/n != i%n {
			distinct[i] = 1.0 / (n * (n - 1))
		}
	}
	if fit, err := stats.GoodnessOfFit(dealt, distinct); err != nil || fit.PValue < 0.001 {
		t.Errorf("first and last cells: %+v, %v", fit, err)
	}
	if fit, err := stats.GoodnessOfFit(drawn, independent); err != nil || fit.PValue < 0.001 {
		t.Errorf("draws: %+v, %v", fit, err)
	}
}

func TestDrawOnACStreamIsRandModuloTheRange(t *testing.T) {
	var card Card
	_ = card.Deal(rng.New(1), 5)
	if got, want := card.Draw(rng.NewGlibc(42)), (Draw{71876166%75 + 1, 708592740%75 + 1}); got != want {
		t.Errorf("drew %v, want %v", got, want)
	}
}

func TestMark(t *testing.T) {
	for draw, want := range map[Draw][]int{
		{12, 3}:       {0, 0, 0, 0, 0, 0, 0, 1, 2}, // both, the sum, the difference, the product, the quotient
		{3, 12}:       {0, 0, 0, 0, 0, 0, 0, 1, 2},
		{5, 21}:       {12, 3, 15, 9, 0, 36, 4, 1, 2}, // 21 / 5 is not 4
		{6, 6}:        {0, 3, 15, 9, 0, 0, 4, 0, 2},
		{0, 0}:        {12, 3, 15, 9, 0, 36, 4, 1, 2},
		{-70, 100000}: {12, 3, 15, 9, 0, 36, 4, 1, 2},
	} {
		card, err := NewCard([][]int{{12, 3, 15}, {9, 0, 36}, {4, 1, 2}})
		if err != nil {
			t.Fatal(err)
		}
		if card.Mark(draw); !slices.Equal(cellsOf(card), want) {
			t.Errorf("%v left %v, want %v", draw, cellsOf(card), want)
		}
	}
}

func TestCardAgreesWithThePlainRulesUntilItIsFull(t *testing.T) {
	var card Card // dealt again and again, at any size
	rapid.Check(t, func(t *rapid.T) {
		src, size := rng.New(rapid.Uint64().Draw(t, "seed")), rapid.SampledFrom([]int{3, 5, 7, 9, 13}).Draw(t, "size")
		_ = card.Deal(src, size)
		for cells := cellsOf(&card); !card.IsFull(); {
			d := card.Draw(src)
			card.Mark(d)
			plainMark(cells, d.A, d.B)
			if !slices.Equal(cellsOf(&card), cells) || card.HasBingo() != plainBingo(cells, size) || card.IsFull() != (slices.Max(cells) == 0) {
				t.Fatalf("after %v, bingo is %v and full is %v on\n%v\nwant %v", d, card.HasBingo(), card.IsFull(), &card, cells)
			}
		}
	})
}

func TestEveryLineIsBingoOnItsLastCell(t *testing.T) {
	for _, size := range sizes() {
		var fresh Card
		_ = fresh.Deal(rng.New(2), size)
		cells := cellsOf(&fresh)
		lines := [][2]int{{0, size + 1}, {size - 1, size - 1}}
		for i := range size {
			lines = append(lines, [2]int{i * size, 1}, [2]int{i, size})
		}
		for _, line := range lines {
			card := fresh
			for i := range size {
				card.Mark(Draw{A: cells[line[0]+i*line[1]]}) // with B at 0, it marks A alone
				if card.HasBingo() != (i == size-1) {
					t.Fatalf("bingo is %v on\n%v", card.HasBingo(), &card)
				}
			}
		}
	}
}

func TestCardsAreAligned(t *testing.T) {
	for _, size := range sizes() {
		var card Card
		_ = card.Deal(rng.New(3), size)
		rows := strings.Split(card.String(), "\n")
		width := (len(rows[0]) + 1) / size
		for _, row := range rows {
			for column := range size {
				if len(rows) != size || len(row) != len(rows[0]) || len(strings.Fields(row)) != size || row[(column+1)*width-2] == ' ' {
					t.Fatalf("ragged:\n%v", &card)
				}
			}
		}
	}
}

func TestBadCardsAreRefused(t *testing.T) {
	for want, rows := range map[string][][]int{
		"no card of size 0": nil,
		"row 2 has 2":       {{1, 2, 3}, {4, 0}, {6, 7, 8}},
		"centre holds 9":    {{1, 2, 3}, {4, 9, 5}, {6, 7, 8}},
		"row 3 holds 60":    {{1, 2, 3}, {4, 0, 5}, {6, 59, 60}},
		"row 1 holds 0":     {{0, 2, 3}, {4, 0, 5}, {6, 7, 8}},
		"row 3 repeats 1":   {{1, 2, 3}, {4, 0, 5}, {6, 7, 1}},
	} {
		if _, err := NewCard(rows); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestZeroCard(t *testing.T) {
	var card Card
	card.Mark(card.Draw(rng.New(1)))
	if card.HasBingo() || card.IsFull() || card.String() != "" || card.Number(0, 0) != 0 || card.Number(-1, 99) != 0 {
		t.Error("the zero card has cells")
	}
}

func TestAMarkedCellKeepsItsNumber(t *testing.T) {
	card, err := NewCard([][]int{{1, 2, 3}, {4, 0, 5}, {6, 7, 50}})
	if err != nil {
		t.Fatal(err)
	}
	card.Mark(Draw{50, 59})
	if card.Number(2, 2) != 50 || !card.Marked(2, 2) || card.Marked(0, 0) || card.Marked(1, 1) || card.Marked(-2, 3) {
		t.Errorf("after 50 and 59 the card is\n%v", card)
	}
}
