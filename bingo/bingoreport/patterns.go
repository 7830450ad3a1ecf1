package bingoreport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A patternList is the patterns that were asked for.
type patternList struct {
	Cards    int             `json:"cards"`
	Patterns []listedPattern `json:"patterns"`
}

type listedPattern struct {
	Game string `json:"game"`
	Name string `json:"name"`
	// Shapes are the first twelve of ShapeCount.
	Shapes     [][]string `json:"shapes"`
	ShapeCount int        `json:"shape_count"`
	// Mean is the exact mean calls, or nil if they can only be simulated.
	Mean *float64 `json:"mean"`
}

const mostShapesShown = 12

// Patterns lists patterns with their shapes and mean calls when so many cards are in
// play; zero means one. [bingo.Variant.Patterns] gives the named ones.
func Patterns(ctx context.Context, patterns []bingo.Pattern, cards int) (*report.Report, error) {
	if len(patterns) == 0 || len(patterns) > limits.Stages {
		return nil, fmt.Errorf("cannot list %d patterns at once: give 1 to %d", len(patterns), limits.Stages)
	}
	found := &patternList{Cards: cmp.Or(cards, 1)}
	for _, p := range patterns {
		hall, err := bingo.NewHall(bingo.Config{Pattern: p, Cards: cards})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		shapes := p.Shapes()
		listed := listedPattern{
			Game: gameName(p.Variant()), Name: p.String(), Shapes: shapes[:min(len(shapes), mostShapesShown)],
			ShapeCount: len(shapes),
		}
		if odds, err := hall.Odds(); err == nil {
			listed.Mean = new(odds.Mean())
		} else if !errors.Is(err, stats.ErrTooLarge) {
			return nil, err
		}
		found.Patterns = append(found.Patterns, listed)
	}
	return found.report(), nil
}

// report draws each pattern's shapes side by side.
func (f *patternList) report() *report.Report {
	doc := &report.Report{Title: "Bingo patterns", Subject: f}
	inPlay := numbers.Counted(f.Cards, "card")
	if f.Patterns[0].Game == "90" {
		inPlay = numbers.Counted(f.Cards, "ticket")
		doc.Notes = []string{"Rows of five are a ticket's numbers, wherever they stand. " +
			"Rows of nine are its cells, and the blank ones are free."}
	} else {
		doc.Notes = []string{"The centre, ▣, is free. Any number of lines can be named, as three-lines or 3-lines, and " +
			"blackout is coverall."}
	}
	doc.Headline = fmt.Sprintf("Any one shape of a pattern wins. "+
		"Each mean that is given is exact, for %s-ball bingo with %s in play.", f.Patterns[0].Game, inPlay)
	bars := chart.Bars{
		Title:    "How long does each pattern take?",
		Subtitle: fmt.Sprintf("%s-ball bingo with %s in play; exact", f.Patterns[0].Game, inPlay),
		Value:    chart.Axis{Label: "Mean calls"}, Series: []chart.BarSeries{{ShowValues: true}}, Horizontal: true,
	}
	sheet := report.Table{Title: "bingo-patterns", Columns: []string{"pattern", "shapes", "mean_calls"}}
	for _, p := range f.Patterns {
		doc.Tables = append(doc.Tables, p.pictures()...)
		if p.Mean != nil {
			bars.Categories, bars.Series[0].Values = append(bars.Categories, p.Name), append(bars.Series[0].Values, *p.Mean)
			sheet.Add(p.Name, p.ShapeCount, *p.Mean)
		}
	}
	if len(sheet.Rows) < len(f.Patterns) {
		doc.Notes = append(doc.Notes, "Where no mean is given, use bingo sim.")
	}
	if len(sheet.Rows) > 1 {
		doc.AddChart("bingo-patterns", bars.Chart)
		doc.Sheets = []report.Table{sheet}
	}
	return doc
}

var cellSigns = strings.NewReplacer("X", "■ ", ".", "□ ", "F", "▣ ")

// pictures returns a table for each row of shapes.
func (p listedPattern) pictures() (tables []report.Table) {
	t := report.Table{Title: p.Name}
	if p.Mean != nil {
		t.Title += fmt.Sprintf(": %v calls", unit.Number.Round(*p.Mean, 2))
	}
	shapes := p.Shapes
	if p.ShapeCount > len(shapes) {
		shapes = shapes[:min(len(shapes), 6)]
		t.Title += fmt.Sprintf(" (%d of its %s shapes)", len(shapes), numbers.Whole(p.ShapeCount))
	}
	abreast := 6
	if len(shapes) > 0 && len(shapes[0]) > 0 && len(shapes[0][0]) > 5 {
		abreast = 3
	}
	for some := range slices.Chunk(shapes, abreast) {
		rows := make([][]any, 5)
		for _, shape := range some {
			for i, row := range shape[:min(len(shape), len(rows))] {
				if p.Game == "75" && i == 2 && len(row) == 5 {
					row = row[:2] + "F" + row[3:]
				}
				rows[i] = append(rows[i], cellSigns.Replace(row))
			}
		}
		t.Rows = slices.DeleteFunc(rows, func(row []any) bool { return row == nil })
		tables, t = append(tables, t), report.Table{}
	}
	return tables
}

// describePattern completes "a card has …".
func describePattern(pattern string) string {
	switch name := strings.ReplaceAll(pattern, "-", " "); name {
	case "x":
		return "an X"
	case "custom":
		return "the pattern"
	case "hardway":
		return "a hardway line"
	case "early five":
		return "an early five"
	case "corners":
		return "the four corners"
	case "top line", "middle line", "bottom line":
		return "the " + name
	default:
		if strings.HasSuffix(name, "lines") {
			return name
		}
		return "a " + name
	}
}
