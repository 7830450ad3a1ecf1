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

// A listedPattern is a pattern as the list gives it.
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
	var list []listedPattern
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
		list = append(list, listed)
	}
	return reportPatterns(list, patterns[0].Variant(), cmp.Or(cards, 1)), nil
}

// reportPatterns draws each pattern's shapes side by side.
func reportPatterns(list []listedPattern, variant bingo.Variant, cards int) *report.Report {
	inPlay := fmt.Sprintf("%v bingo with %s in play", variant, numbers.Counted(cards, cardWord(variant)))
	r := &report.Report{
		Title: "Bingo patterns", Facts: report.Facts{"cards": cards, "patterns": list},
		Headline: "Any one shape of a pattern wins. Each mean that is given is exact, for " + inPlay + ".",
	}
	if variant == bingo.Ball90 {
		r.Notef("Rows of five are a ticket's numbers, wherever they stand. " +
			"Rows of nine are its cells, and the blank ones are free.")
	} else {
		r.Notef("The centre, ▣, is free. Any number of lines can be named, as three-lines or 3-lines, and " +
			"blackout is coverall.")
	}
	bars := chart.Bars{
		Title:    "How long does each pattern take?",
		Subtitle: inPlay + "; exact",
		Value:    chart.Axis{Label: "Mean calls"}, Series: []chart.BarSeries{{ShowValues: true}}, Horizontal: true,
	}
	sheet := report.Table{Title: "bingo-patterns", Columns: []string{"pattern", "shapes", "mean_calls"}}
	for _, p := range list {
		r.AddTables(p.pictures()...)
		if p.Mean != nil {
			bars.Categories = append(bars.Categories, p.Name)
			bars.Series[0].Values = append(bars.Series[0].Values, *p.Mean)
			sheet.Add(p.Name, p.ShapeCount, *p.Mean)
		}
	}
	if len(sheet.Rows) < len(list) {
		r.Notef("Where no mean is given, use bingo sim.")
	}
	if len(sheet.Rows) > 1 {
		r.AddChart("bingo-patterns", bars.Chart)
		r.Sheets = []report.Table{sheet}
	}
	return r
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
		shapes = shapes[:6]
		t.Title += fmt.Sprintf(" (%d of its %s shapes)", len(shapes), numbers.Whole(p.ShapeCount))
	}
	abreast := 6
	if len(shapes[0][0]) > 5 {
		abreast = 3
	}
	for some := range slices.Chunk(shapes, abreast) {
		t.Rows = make([][]any, len(some[0]))
		for _, shape := range some {
			for i, row := range shape {
				if p.Game == "75" && i == 2 {
					row = row[:2] + "F" + row[3:]
				}
				t.Rows[i] = append(t.Rows[i], cellSigns.Replace(row))
			}
		}
		tables, t = append(tables, t), report.Table{}
	}
	return tables
}
