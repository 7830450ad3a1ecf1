package bingo_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/croupier/croupier/bingo"
)

func TestParsePattern(t *testing.T) {
	if got := named(t, bingo.Ball75, "X").Shapes(); fmt.Sprint(got) != "[[X...X .X.X. ..... .X.X. X...X]]" {
		t.Errorf("x is %v", got)
	}
	_, err := bingo.ParsePattern(bingo.Ball90, "corners")
	wantError(t, err, "use line, two-lines or full-house")
	_, err = bingo.ParseVariant("80")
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
		p, err := bingo.ReadPattern(strings.NewReader(text))
		if err != nil || !reflect.DeepEqual(p.Shapes(), want) {
			t.Errorf("%s: got %v, %v", name, p.Shapes(), err)
		}
	}
}

func TestMalformedPatternsNameTheirLine(t *testing.T) {
	const rest = ".....\n.....\n.....\n.....\n"
	var crowd strings.Builder
	for i := range bingo.MaxShapes + 1 {
		fmt.Fprintf(&crowd, "%05b\n%05b\n.....\n.....\nX....\n", i/32, i%32)
	}
	for text, want := range map[string]string{
		"# nothing\n":                         "no shape",
		"# a\nXXXX\n" + rest:                  "line 2: a row needs 5 cells, and this has 4",
		"####\n" + rest:                       "line 1: a row needs 5 cells, and this has 4",
		"X....#.\n" + rest:                    "line 1: a row needs 5 cells, and this has 7",
		"X....\nXOOOX\n":                      "line 2: 'O' is not a cell",
		"Stamp\nXX...\n" + rest:               "line 1: 'S' is not a cell",
		"\n" + rest + "\nX....\n" + rest:      "line 2: the shape that starts here ends after row 4",
		"X....\n" + rest + "X....":            "line 6: the shape that starts here ends after row 1",
		".....\n.....\n..X..\n.....\n.....\n": "line 1: the shape that starts here would win before",
		"F....\n" + rest:                      "line 1: only the centre is free",
		crowd.String():                        "line 5001: a pattern may have at most 1000",
		strings.Repeat("\n", 1<<20+1):         "larger than the limit",
	} {
		_, err := bingo.ReadPattern(strings.NewReader(text))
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
	f.Fuzz(func(t *testing.T, text string) {
		p, err := bingo.ReadPattern(strings.NewReader(text))
		if err == nil && !reflect.DeepEqual(drawn(t, drawingOf(p)), p) {
			t.Errorf("%v does not read back", p.Shapes())
		}
	})
}
