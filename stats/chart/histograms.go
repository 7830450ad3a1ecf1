package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/croupier/croupier/stats/unit"
)

// Histograms compares distributions, one to a row, in the same bins. The rows
// share a scale unless that would flatten one, and their peaks are labelled with
// their shares. A long, thin tail on the right is gathered into one last bar.
// A lone distribution has an axis of shares, and its name and mean in the legend.
type Histograms struct {
	Title, Subtitle string
	X               Axis
	Rows            []HistogramRow
	Marks           []Mark // on the X axis
}

// A HistogramRow is one distribution of [Histograms].
type HistogramRow struct {
	Name    string
	Values  []float64 // in any order
	Weights []float64 // the count or chance of each value; equal if empty

	// Mean is the mean to mark, for Values that have been rounded or
	// binned. If it is zero, the mean of Values is marked.
	Mean float64
}

// A row is centred on its name. Its bars stand on a baseline, and the mean's
// marker hangs in the room below that.
const markerRoom vg.Length = 9.5

// Chart checks the data and builds the chart.
func (h Histograms) Chart() (*Chart, error) { return h.build(usualWidth) }

func (h Histograms) build(pageWidth vg.Length) (*Chart, error) {
	x := newExtent(h.X)
	samples := make([]sample, len(h.Rows))
	names := make([]string, len(h.Rows))
	for i, row := range h.Rows {
		if err := row.check(describe("Rows", i, row.Name)); err != nil {
			return nil, err
		}
		samples[i], names[i] = newSample(row, h.X), row.Name
		for _, o := range samples[i].outcomes {
			x.include(o.value)
		}
	}
	if x.empty() {
		return nil, errNothingToDraw
	}

	c := newChart(h.Title, h.Subtitle, pageWidth, h.build)
	x.high = tailStart(samples, x)
	if err := c.addMarks(turned(h.Marks, true), x, x); err != nil {
		return nil, err
	}
	// Spikes, as of ruin and a target, get wide bars with their labels beside them.
	bins, rowHeight := newBins(x, samples, 64), vg.Length(60)
	spiky := bins.spiky(samples)
	if spiky {
		bins, rowHeight = newBins(x, samples, 24), 52
	}
	rowHeight = min(max(rowHeight, usualPlotHeight/vg.Length(len(samples))), tallestPlot/vg.Length(len(samples)))
	baseline := min(float64(markerRoom/rowHeight), 0.2) - 0.5
	tallest := make([]float64, len(samples))
	for i, s := range samples {
		tallest[i] = slices.Max(bins.shares(s))
	}
	ownScales := slices.Max(tallest) > 3*slices.Min(tallest)
	alone, caption, mean := len(samples) == 1, bins.caption(ownScales), "Mean"
	if alone {
		mean += ": " + h.X.Unit.Format(samples[0].mean)
	}
	if alone && names[0] != "" {
		caption += " (" + names[0] + ")"
	}
	c.legend.add(caption, filledSwatch(hue(0)))
	c.legend.add(mean, triangle.swatch(accent))
	rows := make([]histogram, len(h.Rows))
	for i, s := range samples {
		rows[i] = histogram{
			bins, bins.shares(s), slices.Max(tallest), s.mean, float64(-i), float64(-i) + baseline, spiky, alone,
			pageWidth - pageMargin,
		}
		if ownScales {
			rows[i].fullHeight = tallest[i]
		}
		if !alone {
			c.gutter = max(c.gutter, noteType.width(h.X.Unit.Format(s.mean))+2*noteGap+boxSwatch)
		}
		if rows[i].shares[bins.count] > 0 {
			c.legend.add("Over "+h.X.Unit.Format(bins.edge(bins.count)), filledSwatch(hue(1)))
			x.include(bins.edge(bins.count + 1))
		}
	}
	x.include(bins.edge(0), bins.edge(bins.count))
	x.whole = bins.whole
	width := c.textWidth() - tickRoom
	if alone {
		shares := newExtent(Axis{Label: "Chance", Unit: unit.Percent})
		shares.include(0, tallest[0])
		shares.setY(c, usualPlotHeight, 0, 0.08)
		c.Plot.Y.Min = -tallest[0] * float64(markerRoom/usualPlotHeight)
		rows[0].baseline = 0
		c.Plot.Add(layer(levelGrid))
	} else {
		width = c.setRows("", names, rowHeight)
	}
	x.setX(c, width-c.gutter, 0.02, 0.02)

	c.Plot.Add(layer(uprightGrid), layer(c.drawMarkRanges), layer(c.drawMarkLines))
	for _, row := range rows {
		c.Plot.Add(layer(row.draw))
	}
	return c, nil
}

func (r HistogramRow) check(owner string) error {
	if slices.ContainsFunc(r.Weights, func(w float64) bool { return w < 0 }) {
		return fmt.Errorf("chart: %s: Weights holds a negative number; give counts or chances", owner)
	}
	return cmp.Or(
		checkColumns(owner, len(r.Values), "value", column{"Values", r.Values, false}, column{"Weights", r.Weights, true}),
		checkColumns(owner, 1, "", column{field: "Mean", values: []float64{r.Mean}}),
	)
}

// A histogram is one row, binned and placed.
type histogram struct {
	bins       bins
	shares     []float64 // by bin, and then the tail
	fullHeight float64   // the share that fills the row
	mean       float64
	centre     float64
	baseline   float64
	spiky      bool
	alone      bool      // so the vertical axis is of shares
	right      vg.Length // of the page's text
}

func (h histogram) draw(f frame) {
	ends := f.level(h.baseline)
	f.line(stroke(lightGrey, 0.8), ends...)
	if h.fullHeight == 0 || !f.holds(ends[0]) {
		return
	}
	top := f.level(h.centre + 0.5)[0].Y
	room := top - ends[0].Y
	barRoom := max(room-noteType.lineHeight(), 0.4*room)
	if h.alone {
		top, barRoom = f.Max.Y, f.level(h.fullHeight)[0].Y-ends[0].Y
	} else if h.spiky && room < 90 {
		barRoom = 0.9 * room
	}
	bars := make([]vg.Rectangle, len(h.shares))
	for i, share := range h.shares {
		if share == 0 {
			continue
		}
		colour := hue(0)
		if i == h.bins.count {
			colour = hue(1)
		}
		height := max(barRoom*vg.Length(share/h.fullHeight), 0.6) // what is rare still shows
		bars[i] = vg.Rectangle{
			Min: f.at(h.bins.edge(i), h.baseline).Add(vg.Point{X: 0.4}),
			Max: f.at(h.bins.edge(i+1), h.baseline).Add(vg.Point{X: -0.4, Y: height}),
		}
		f.box(colour, bars[i].Min, bars[i].Max)
	}
	h.labelPeaks(f, bars, top)

	if at := f.at(h.mean, h.baseline); f.holds(at) {
		triangle.draw(f.Canvas, accent, at.Sub(vg.Point{Y: 4}), 3.8)
	}
	if h.alone {
		return
	}
	at := vg.Point{X: f.Max.X + noteGap + boxSwatch/2, Y: f.level(h.centre)[0].Y}
	triangle.fill(f.Canvas, accent, at.Sub(vg.Point{Y: 1}), 3.2)
	noteType.draw(f.Canvas, vg.Point{X: h.right, Y: at.Y}, alignRight, h.bins.axis.Unit.Format(h.mean))
}

// labelPeaks writes the shares of the tail and the few tallest bars, above
// or else beside each, wherever the text clears the other bars and labels and
// stays under the top of the row.
func (h histogram) labelPeaks(f frame, bars []vg.Rectangle, top vg.Length) {
	const most, leastShare = 3, 0.03
	order := make([]int, h.bins.count)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(h.shares[b], h.shares[a]) })
	peaks := []int{order[0], h.bins.count}
	for _, i := range order[1:min(most, len(order))] {
		if h.shares[i] >= leastShare {
			peaks = append(peaks, i)
		}
	}
	taken := slices.Clone(bars)
	for _, i := range peaks {
		text := shareLabel(h.shares[i])
		half := vg.Point{X: noteType.width(text)/2 + 1, Y: noteType.size / 2}
		bar := bars[i]
		places := []vg.Point{{X: (bar.Min.X + bar.Max.X) / 2, Y: bar.Max.Y + half.Y + 1}}
		if h.spiky {
			y := max(bar.Max.Y-half.Y, bar.Min.Y+half.Y+1)
			places = []vg.Point{{X: bar.Min.X - half.X - 2, Y: y}, {X: bar.Max.X + half.X + 2, Y: y}, places[0]}
		}
		for _, at := range places {
			box := vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}
			if h.shares[i] > 0 && f.ContainsX(at.X) && box.Max.Y <= top && (!h.spiky || box.Min.X >= f.Min.X) &&
				!slices.ContainsFunc(taken, func(r vg.Rectangle) bool { return overlap(r, box) }) {
				fillRectangle(f.Canvas, white, box.Min, box.Max.Add(vg.Point{Y: 2})) // hides the lines behind
				noteType.draw(f.Canvas, at, alignCentre, text)
				taken = append(taken, box)
				break
			}
		}
	}
}

func shareLabel(share float64) string {
	switch {
	case share < 0.001:
		return "<0.1%"
	case share < 0.0995 || math.Round(100*share) == 100:
		return unit.Percent.Trimmed(share, 1)
	}
	return unit.Percent.Fixed(share, 0)
}
