package plinkoreport

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// mostLabelled is the most bars that have room for a label each.
const mostLabelled = 33

// numbered returns the names of n bins or slots.
func numbered(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	return names
}

// binBars lays out each bin's chance, under what it pays.
func (d *drop) binBars() chart.Bars {
	exact := chart.BarSeries{Name: "Exact", Values: d.chances}
	subtitle := fmt.Sprintf("Where a chip %s lands", d.place())
	if d.board.Bins() <= mostLabelled {
		subtitle += ", and what each bin pays"
		for _, prize := range d.config.Prizes {
			exact.Notes = append(exact.Notes, d.prize(prize))
		}
	}
	topChance := d.odds.Prizes().Probability(d.odds.Prizes().Max())
	// A top prize that is too rare to see on a linear axis needs a logarithmic one.
	logarithmic := topChance < 0.002 && slices.Min(d.chances) > 1e-15
	label := "Chance"
	if logarithmic {
		label += ", on a logarithmic scale"
	}
	return chart.Bars{
		Title: fmt.Sprintf("The top prize, %s, has a chance of %s",
			d.prize(d.odds.Prizes().Max()), unit.OneIn(topChance)),
		Subtitle:      subtitle,
		CategoryLabel: "Bin",
		Categories:    numbered(len(d.chances)),
		Value:         chart.Axis{Label: label, Unit: unit.Percent, Log: logarithmic},
		Series:        []chart.BarSeries{exact},
	}
}

// slotBars lays out the mean prize from each slot.
func slotBars(slots []*drop) chart.Bars {
	exact := chart.BarSeries{Name: "Exact", ShowValues: len(slots) <= mostLabelled}
	for _, d := range slots {
		exact.Values = append(exact.Values, d.odds.Prizes().Mean())
	}
	d, best := slots[0], slices.Max(exact.Values)
	return chart.Bars{
		Title: fmt.Sprintf("No slot beats slot %d, at %s a chip; the worst gives %s",
			slices.Index(exact.Values, best), d.unit.Format(best), d.unit.Format(slices.Min(exact.Values))),
		Subtitle:      "What a chip is worth from each slot of " + d.boardName(),
		CategoryLabel: "Slot",
		Categories:    numbered(len(slots)),
		Value:         chart.Axis{Label: d.meanLabel(), Unit: d.unit},
		Series:        []chart.BarSeries{exact},
	}
}

func slotHeatMap(slots []*drop) chart.HeatMap {
	heat := chart.HeatMap{
		Title:    "Where does a chip land from each slot?",
		Subtitle: "The exact chance of each bin of " + slots[0].boardName(),
		XLabel:   "Bin", Columns: numbered(len(slots[0].chances)),
		YLabel: "Slot", Rows: numbered(len(slots)),
		Unit: unit.Percent,
	}
	for _, d := range slots {
		heat.Values = append(heat.Values, d.chances)
	}
	return heat
}

// addPath draws a chip's path on the board, unless the pegs would be too
// small to see.
func (d *drop) addPath(r *report.Report, subtitle string, bin int, path []float64) {
	const mostRows, mostBins = 64, 65
	if d.config.Rows > mostRows || d.board.Bins() > mostBins {
		return
	}
	r.AddChart("plinko-path", d.diagram(subtitle, bin, path).Chart)
}

// diagram measures in slots, from slot 0 and from the first row of pegs.
func (d *drop) diagram(subtitle string, landed int, path []float64) chart.Diagram {
	const rowHeight, abovePeg, binDepth = 0.8, 0.3, 0.8
	drawing := chart.Diagram{
		Title:    fmt.Sprintf("This chip lands in bin %d, which pays %s", landed, d.prize(d.board.Prize(landed))),
		Subtitle: subtitle,
		Path:     []chart.Point{{X: path[0], Y: abovePeg + rowHeight}},
	}
	lastSlot, floor := float64(d.board.Slots()-1), -rowHeight*float64(d.config.Rows)
	for row := range d.config.Rows {
		// A peg stands wherever a chip can be.
		overhang := float64(row) / 2
		if d.config.Walls {
			overhang = -float64(row%2) / 2
		}
		for x := -overhang; x <= lastSlot+overhang; x++ {
			drawing.Dots = append(drawing.Dots, chart.Point{X: x, Y: -rowHeight * float64(row)})
		}
	}
	for row, x := range path {
		drawing.Path = append(drawing.Path, chart.Point{X: x, Y: abovePeg - float64(rowHeight*float64(row))})
	}
	left := (lastSlot - float64(d.board.Bins())) / 2
	for bin, prize := range d.config.Prizes {
		drawing.Boxes = append(drawing.Boxes, chart.Box{
			Min: chart.Point{X: left + float64(bin), Y: floor - binDepth}, Max: chart.Point{X: left + float64(bin+1), Y: floor},
			Label: d.prize(prize), Highlight: bin == landed,
		})
	}
	if d.config.Walls {
		drawing.Boxes[0].Min.X, drawing.Boxes[d.board.Bins()-1].Max.X = -0.5, lastSlot+0.5
		for _, x := range []float64{-0.5, lastSlot + 0.5} {
			drawing.Walls = append(drawing.Walls, []chart.Point{{X: x, Y: rowHeight}, {X: x, Y: floor}})
		}
	}
	return drawing
}
