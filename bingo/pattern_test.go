package bingo_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats/rng"
)

func TestParsePattern(t *testing.T) {
	if got := named(t, bingo.Ball75, "X").Shapes(); fmt.Sprint(got) != "[[X...X .X.X. ..... .X.X. X...X]]" {
		t.Errorf("x is %v", got)
	}
	_, err := bingo.Ball90.ParsePattern("kite")
	wantError(t, err, "two-lines or full-house")
	_, err = bingo.Ball75.ParsePattern("13-lines")
	wantError(t, err, "a card has 12 lines")
	err = new(bingo.Variant).UnmarshalText([]byte("80"))
	wantError(t, err, "use 75 or 90")
}

func TestWaysToDrawAPattern(t *testing.T) {
	const plain = "XXXXX\nX....\nXXX..\nX....\nX....\n"
	want := [][]string{{"XXXXX", "X....", "XX...", "X....", "X...."}}
	for name, text := range map[string]string{
		"plain":         plain,
		"Windows":       "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"no last end":   strings.TrimSpace(plain),
		"hashes":        "# F\n#\n##########\n" + strings.ReplaceAll(plain, "X", "#"),
		"comments":      "# An F\n# 1. the only shape\nXXXXX # top\n#....# stem\nXXF..\n  # more stem\nX....\nX....",
		"spaced":        "B I N G O\nx x x x x\nx - - - -\nx x F - -\nx - - - -\nx - - - -",
		"CSV":           ",,,,\n1,1,1,1,1\n1,0,0,0,0\n\"1\",\"1\",0,0,0\n1;0;0;0;0\n1\t0\t0\t0\t0\n,,,,",
		"autocorrect":   "XXXXX\nX….\nXXX..\nX….\nX….",
		"double-spaced": strings.ReplaceAll(plain+plain, "\n", "\n \n"),
		"Markdown":      "```text\n" + plain + "```",
		"repeated":      plain + "\n\n" + plain + plain,
	} {
		p, err := bingo.Ball75.ReadPattern(strings.NewReader(text))
		if err != nil || !reflect.DeepEqual(p.Shapes(), want) {
			t.Errorf("%s: got %v, %v", name, p.Shapes(), err)
		}
	}
}

func TestMalformedPatternsNameTheirLine(t *testing.T) {
	const rest = ".....\n.....\n.....\n.....\n"
	var crowd strings.Builder
	for i := range 1000 + 1 {
		fmt.Fprintf(&crowd, "%05b\n%05b\n.....\n.....\nX....\n", i/32, i%32)
	}
	for text, want := range map[string]string{
		"# nothing\n":                           "no shape",
		"# a\nXXXX\n" + rest:                    "line 2: a row needs 5 cells, and this has 4",
		"####\n" + rest:                         "line 1: a row needs 5 cells, and this has 4",
		"X....#.\n" + rest:                      "line 1: a row needs 5 cells, and this has 7",
		"X....\nXOOOX\n":                        "line 2: 'O' is not a cell",
		"Stamp\nXX...\n" + rest:                 "line 1: 'S' is not a cell",
		"\n" + rest + "\nX....\n" + rest:        "line 2: the shape that starts here ends after row 4",
		"X....\n" + rest + "X....":              "line 6: the shape that starts here ends after row 1",
		".....\n.....\n..X..\n.....\n.....\n":   "line 1: the shape that starts here would win before",
		"X,*,*,*,X\n*****\n*****\n*****\nX***X": "has 'X' and '*', which both mean a cell to cover",
		"\n#####\n#XXX#\n#X.X#\n#XXX#\n#####":   "line 2: the shape that starts here has '#' and 'X'",
		"F....\n" + rest:                        "line 1: only the centre is free",
		crowd.String():                          "line 5001: a pattern may have at most 1000",
		strings.Repeat("\n", 1<<20+1):           "larger than the limit",
	} {
		_, err := bingo.Ball75.ReadPattern(strings.NewReader(text))
		wantError(t, err, want)
	}
}

func drawingOf(p bingo.Pattern) string {
	var shapes []string
	for _, rows := range p.Shapes() {
		shapes = append(shapes, strings.Join(rows, "\n"))
	}
	return strings.Join(shapes, "\n\n")
}

func FuzzReadPattern(f *testing.F) {
	f.Add(drawingOf(bingo.Pattern{}))
	f.Add("# c\nB I N G O\n#....# d\n1,0,0,0,0\n..F..\nX….\n-----")
	f.Add("X...X # top\n.....\nX...X")
	f.Add("#........ # top\n#........\n#........")
	f.Fuzz(func(t *testing.T, text string) {
		for _, variant := range variants {
			if p, err := variant.ReadPattern(strings.NewReader(text)); err == nil {
				wantSameThroughJSON(t, p)
			}
		}
	})
}

func drawnTicket(tb testing.TB, text string) bingo.Pattern {
	tb.Helper()
	return must(bingo.Ball90.ReadPattern(strings.NewReader(text)))(tb)
}

func wantSameShapes(t *testing.T, got, want bingo.Pattern) {
	t.Helper()
	sorted := func(p bingo.Pattern) [][]string { return slices.SortedFunc(slices.Values(p.Shapes()), slices.Compare) }
	if !reflect.DeepEqual(sorted(got), sorted(want)) {
		t.Errorf("got %v, want %v", got.Shapes(), want.Shapes())
	}
}

func TestOtherNames(t *testing.T) {
	for name, want := range map[string]string{
		"Blackout": "coverall", "1 line": "line", " Two  Lines": "two-lines", "3_lines": "three-lines", "12-lines": "twelve-lines",
	} {
		p := named(t, bingo.Ball75, name)
		if wantSameThroughJSON(t, p); p.String() != want {
			t.Errorf("%q is %v, want %s", name, p, want)
		}
	}
	// Every cell is in two lines or more.
	wantSameShapes(t, named(t, bingo.Ball75, "eleven-lines"), named(t, bingo.Ball75, "coverall"))
	wantSameShapes(t, named(t, bingo.Ball90, "three-lines"), named(t, bingo.Ball90, "full-house"))
	for _, variant := range variants {
		for _, p := range variant.Patterns() {
			wantSameThroughJSON(t, p)
		}
	}
}

// The lines are counted here from the card's rows, with no shapes.
func TestAnyNumberOfLines(t *testing.T) {
	var patterns []bingo.Pattern
	for n := range 12 {
		patterns = append(patterns, named(t, bingo.Ball75, fmt.Sprint(n+1, "-lines")))
	}
	src := rng.New(1)
	for range 50 {
		card, caller := bingo.Ball75.Deal(src), bingo.Caller{}
		for ball, ok := caller.Draw(src); ok; ball, ok = caller.Draw(src) {
			card.Mark(ball)
			var gaps [12]bool
			for cell := range 25 {
				if row, column := cell/5, cell%5; cell != 12 && !card.Marked(row, column) {
					gaps[row], gaps[5+column] = true, true
					gaps[10], gaps[11] = gaps[10] || row == column, gaps[11] || row+column == 4
				}
			}
			lines := len(slices.DeleteFunc(gaps[:], func(gap bool) bool { return gap }))
			for n, p := range patterns {
				if card.Wins(p) != (lines > n) {
					t.Fatalf("with %d lines, %v is %v:\n%v", lines, p, card.Wins(p), card)
				}
			}
		}
	}
}

func TestTurnsAndMirrors(t *testing.T) {
	wantSameShapes(t, must(drawn(t, "...XX\n...XX\n..X..\n.X...\nX....").Rotated())(t), named(t, bingo.Ball75, "kite"))
	hook := drawn(t, "XX...\n.....\n.....\n.....\n.....")
	mirrored := must(hook.Mirrored())(t)
	wantSameShapes(t, mirrored, drawn(t, drawingOf(hook)+"\n...XX\n.....\n.....\n.....\n....."))
	if got := must(mirrored.Rotated())(t).Shapes(); len(got) != 8 {
		t.Errorf("in every way: %v", got)
	}
	if got := must(bingo.Pattern{}.Rotated())(t); got.String() != "line" {
		t.Errorf("a turned line is %v", got)
	}
	wantSameShapes(t, must(drawnTicket(t, "XX...\n.....\n.....").Rotated())(t), drawnTicket(t, "XX...\n.....\n.....\n\n.....\n.....\n...XX"))

	var crowd strings.Builder
	for i := range 300 {
		fmt.Fprintf(&crowd, "%05b\n%05b\n.....\n.X...\n.....\n", i/32, i%32)
	}
	_, err := drawn(t, crowd.String()).Rotated()
	wantError(t, err, "may have 1000")
}

func TestTicketPatterns(t *testing.T) {
	wantSameShapes(t, drawnTicket(t, "# Corners\n#...# # top\n.....\n1,0,0,0,1"), named(t, bingo.Ball90, "corners"))
	wantSameShapes(t, drawnTicket(t, "XXXXX\n.....\n....."), named(t, bingo.Ball90, "top-line"))
	wantSameShapes(t, drawnTicket(t, "......... # none\n#########\n........."), named(t, bingo.Ball90, "middle-line"))
	for text, want := range map[string]string{
		oneCell:                           "line 4: the shape that starts here ends after row 2: draw three rows for 90-ball",
		"X......\n":                       "line 1: a row needs 5 or 9 cells, and this has 7",
		"X....\nX........\n":              "line 2: a row needs 5 cells, and this has 9",
		"X....\n..F..\n":                  "line 2: only the centre is free, and only in 75-ball",
		"\n.....\n.....\n.....":           "line 2: the shape that starts here would win before",
		"XXXX.....\n..XXXX...\n.....XXXX": "line 1: the shape that starts here is blank on some tickets",
	} {
		_, err := bingo.Ball90.ReadPattern(strings.NewReader(text))
		wantError(t, err, want)
	}

	ticket := must(bingo.NewCard([][]int{{0, 11, 0, 31, 41, 0, 61, 71, 0}, {2, 0, 22, 0, 42, 52, 0, 0, 82}, {3, 13, 0, 33, 0, 53, 0, 0, 83}}))(t)
	for _, c := range []struct {
		pattern bingo.Pattern
		want    string
	}{
		{named(t, bingo.Ball90, "corners"), "0 [3 11 71 83] [71]"},
		{named(t, bingo.Ball90, "early-five"), "6 [2 3 11 52 83] []"},
		{drawnTicket(t, "X........\nX........\nX........"), "4 [2 3] []"},
	} {
		claim := must(ticket.Check(c.pattern, []int{83, 2, 90, 3, 52, 11, 13}))(t)
		if got := fmt.Sprint(claim.Call, claim.Numbers, claim.Missing); got != c.want {
			t.Errorf("%v: got %s, want %s", c.pattern, got, c.want)
		}
	}
}

func TestACoverallMayHaveAnotherSignInItsCentre(t *testing.T) {
	near(t, "calls", odds(t, bingo.Config{Pattern: drawn(t, "XXXXX\nXXXXX\nXX*XX\nXXXXX\nXXXXX")}).Mean(), 72.96, 1e-9)
}
