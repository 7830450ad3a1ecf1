package chart

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/croupier/croupier/stats/unit"
)

var galleryDir = flag.String("gallery", "", "save the sample charts in this directory, to be looked at")

type spec interface{ Chart() (*Chart, error) }

var systems = strings.Split("Flat,Martingale,Grand Martingale,Paroli,D'Alembert,Fibonacci,Labouchère,Reverse Labouchère,Oscar's Grind,1-3-2-6,Kelly,Bold play,Timid play", ",")

// gallery returns a realistic sample of each use of each kind of chart.
func gallery() map[string]spec {
	nan := math.NaN()
	return map[string]spec{
		"fan": fanSample(), "survival": survivalSample(), "convergence": convergenceSample(), "halls": hallSample(),
		"payouts": payoutSample(), "final": finalSample(), "heat": heatSample(9, 9), "heat-dense": heatSample(30, 40),
		"board": boardSample(16), "board-large": boardSample(60),
		"edges": Bars{
			Title: "The wheel sets the house edge, not the bet", Value: Axis{Label: "House edge", Unit: unit.Percent},
			Categories: []string{"Straight up", "Split", "Corner", "Top line", "Dozen", "Red or black"},
			Series: []BarSeries{
				{Name: "European", Values: []float64{.027, .027, .027, nan, .027, .027}, ShowValues: true},
				{Name: "American", Values: []float64{.0526, .0526, .0526, .0789, .0526, .0526}, ShowValues: true},
				{Name: "Triple zero", Values: []float64{.0769, .0769, .0769, nan, .0769, .0769}, ShowValues: true},
			},
		},
		"pockets": Bars{
			Title: "No pocket stands out", CategoryLabel: "Pocket, in wheel order", Value: Axis{Label: "Spins"},
			Categories: strings.Fields("0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2"),
			Marks:      []Mark{{Name: "Fair wheel", Value: 100, Low: 80, High: 120}},
			Series:     []BarSeries{{Values: tabulate(38, func(i float64) float64 { return 100 + math.Round(15*math.Sin(i*i)) })}},
		},
		"tables": Bars{
			Title: "Every table returns about 99%", Value: Axis{Label: "Return", Unit: unit.Percent}, Categories: tableNames(), Horizontal: true,
			Series: []BarSeries{{Style: Points, ShowValues: true, Values: tabulate(27, func(i float64) float64 { return .99 + math.Sin(i*i)/1000 })}},
		},
		"final-all": allFinalsSample(),
		"calls": Bars{
			Title: "Most games have one winner", CategoryLabel: "Call", Value: Axis{Label: "Chance", Unit: unit.Percent},
			Categories: numberLabels(1, 75), Stacked: true,
			Series: []BarSeries{
				{Name: "One winner", Values: tabulate(75, func(i float64) float64 { return .03 * math.Exp(-(i-40)*(i-40)/200) })},
				{Name: "Shared", Values: tabulate(75, func(i float64) float64 { return .01 * math.Exp(-(i-45)*(i-45)/200) })},
			},
		},
		"systems": Bars{
			Title: "No system beats bold play", Value: Axis{Label: "Chance of reaching the target", Unit: unit.Percent},
			Categories: systems, Marks: []Mark{{Name: "Best possible: 48.6%", Value: .486}},
			Series: []BarSeries{
				{Name: "Exact", Values: tabulate(13, func(i float64) float64 { return .48 - i/28 }), ShowValues: true},
				{
					Name: "Simulated, with 95% interval", Style: Points, Values: tabulate(13, func(i float64) float64 { return .478 - i/28 }),
					Low: tabulate(13, func(i float64) float64 { return .46 - i/28 }), High: tabulate(13, func(i float64) float64 { return .496 - i/28 }),
				},
			},
		},
	}
}

func tabulate(n int, f func(i float64) float64) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = f(float64(i))
	}
	return values
}

func count(n int) []float64 { return tabulate(n, func(i float64) float64 { return i }) }

func numberLabels(first, n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = strconv.Itoa(first + i)
	}
	return names
}

func tableNames() []string {
	var names []string
	for _, rows := range numberLabels(8, 9) {
		names = append(names, rows+" rows, low", rows+" rows, medium", rows+" rows, high")
	}
	return names
}

func fanSample() Lines {
	quantile := func(z float64) []float64 {
		return tabulate(1001, func(i float64) float64 { return 1000 - .27*i + 10*z*math.Sqrt(i) })
	}
	l := Lines{
		Title:    "Flat bets on red lose slowly, and the spread of results keeps widening as the night goes on",
		Subtitle: "European wheel, $10 a spin, 10⁶ sessions, error near 10⁻³",
		X:        Axis{Label: "Round"}, Y: Axis{Label: "Bankroll", Unit: unit.Dollars},
		Series: []Series{{Name: "Median", X: count(1001), Y: quantile(0)}},
		Bands: []Band{
			{Name: "Middle 90%", X: count(1001), Low: quantile(-1.64), High: quantile(1.64)},
			{Name: "Middle 50%", X: count(1001), Low: quantile(-.67), High: quantile(.67)},
		},
		Marks: []Mark{{Name: "Start", Value: 1000}, {Name: "Target", Value: 1500}, {Name: "Dinner", Value: 300, Vertical: true}},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		bankroll := 1000.0
		path := tabulate(1001, func(float64) float64 { bankroll += math.Copysign(10, 18./37-random.Float64()); return bankroll })
		l.Series = append(l.Series, Series{Name: "Sample sessions", X: count(1001), Y: path, Style: faint})
	}
	return l
}

func survivalSample() Lines {
	l := Lines{Title: "How long each system lasts", X: Axis{Label: "Round"}, Y: Axis{Label: "Still playing", Unit: unit.Percent}}
	for n, name := range systems {
		y := tabulate(501, func(i float64) float64 { return math.Exp(-i / float64(20+8*n*n)) })
		l.Series = append(l.Series, Series{Name: name, X: count(501), Y: y})
	}
	return l
}

func convergenceSample() Lines {
	spins := func(i float64) float64 { return math.Pow(10, 9+i/20) }
	off := func(z func(float64) float64) []float64 {
		return tabulate(61, func(i float64) float64 { return -1./37 + z(i)*5.84/math.Sqrt(spins(i)) })
	}
	x := tabulate(61, spins)
	return Lines{
		Title: "The mean closes on the exact value", X: Axis{Label: "Spins", Log: true}, Y: Axis{Label: "Mean gain", Unit: unit.Dollars},
		Series: []Series{{Name: "Running mean", X: x, Y: off(func(i float64) float64 { return math.Sin(i / 3) })}},
		Bands:  []Band{{Name: "95% band", X: x, Low: off(func(float64) float64 { return -2 }), High: off(func(float64) float64 { return 2 })}},
		Marks:  []Mark{{Name: "Exact: −$0.0270", Value: -1. / 37}},
	}
}

func hallSample() Lines {
	l := Lines{Title: "Bigger halls finish sooner", X: Axis{Label: "Call"}, Y: Axis{Label: "Chance of a bingo", Unit: unit.Percent}}
	for _, cards := range []float64{1, 10, 100} {
		name := fmt.Sprint(cards, " cards")
		chance := func(call float64) float64 { return 1 - math.Exp(-cards*math.Pow(call/45, 4.5)) }
		l.Series = append(l.Series,
			Series{Name: name, Group: name, X: count(76), Y: tabulate(76, chance), Style: Steps},
			Series{Group: name, Style: Points, X: tabulate(16, func(i float64) float64 { return 5 * i }), Y: tabulate(16, func(i float64) float64 { return chance(5 * i) })})
	}
	return l
}

func payoutSample() Bars {
	exact := tabulate(17, func(k float64) float64 { return math.Gamma(17) / math.Gamma(k+1) / math.Gamma(17-k) / 65536 })
	off := func(z float64) []float64 {
		return tabulate(17, func(k float64) float64 { return exact[int(k)] + z*math.Sqrt(exact[int(k)]/1e5) })
	}
	simulated := off(0.3)
	simulated[0] = 0
	return Bars{
		Title: "The big prizes are the rare ones", CategoryLabel: "Bin", Categories: numberLabels(0, 17),
		Value: Axis{Label: "Chance", Unit: unit.Percent, Log: true},
		Series: []BarSeries{
			{Name: "Exact", Values: exact, Notes: strings.Fields("1000× 130× 26× 9× 4× 2× 0.2× 0.2× 0.2× 0.2× 0.2× 2× 4× 9× 26× 130× 1000×")},
			{Name: "Simulated", Style: Points, Values: simulated, Low: off(-2), High: off(2)},
		},
	}
}

func finalSample() Histograms {
	values := tabulate(1000, func(i float64) float64 { return 10 * i })
	return Histograms{
		Title: "Systems change the shape of the loss", X: Axis{Label: "Final bankroll", Unit: unit.Dollars},
		Marks: []Mark{{Name: "Start", Value: 1000}, {Name: "Target", Value: 2000}},
		Rows: []HistogramRow{
			{Name: "Flat", Values: values[:200], Weights: tabulate(200, func(i float64) float64 { return math.Exp(-(i - 73) * (i - 73) / 2000) })},
			{Name: "Martingale", Values: []float64{0, 1400, 2000}, Weights: []float64{60, 4, 36}},
			{Name: "Reverse Labouchère", Values: values, Weights: tabulate(1000, func(i float64) float64 { return math.Exp(-i / 60) })},
			{Name: "Bold play", Values: []float64{0, 2000}, Weights: []float64{19, 18}},
		},
	}
}

func allFinalsSample() Histograms {
	h := finalSample()
	for i := len(h.Rows); i < len(systems); i++ {
		h.Rows = append(h.Rows, h.Rows[i%4])
	}
	for i := range h.Rows {
		h.Rows[i].Name = systems[i]
	}
	return h
}

func heatSample(rows, columns int) HeatMap {
	h := HeatMap{Title: "A chip lands near its slot", XLabel: "Bin", YLabel: "Slot", Unit: unit.Percent, Rows: numberLabels(1, rows), Columns: numberLabels(1, columns)}
	for _, i := range count(rows) {
		h.Values = append(h.Values, tabulate(columns, func(j float64) float64 { return .23 * math.Exp(-(i-j)*(i-j)/float64(rows)) }))
	}
	h.Values[0][columns-1] = math.NaN()
	return h
}

func boardSample(rows int) Diagram {
	d := Diagram{Title: "One chip's way down", Path: []Point{{0, 1}}}
	random := rand.New(rand.NewPCG(3, 4))
	x, depth := 0.0, float64(rows)
	for _, row := range count(rows) {
		for _, peg := range count(int(row) + 3) {
			d.Dots = append(d.Dots, Point{peg - row/2 - 1, -.8 * row})
		}
		d.Path = append(d.Path, Point{x, .3 - .8*row})
		x += float64(random.IntN(2)) - .5
	}
	d.Path = append(d.Path, Point{x, .3 - .8*depth})
	for _, bin := range count(rows + 1) {
		centre := bin - depth/2
		d.Boxes = append(d.Boxes, Box{
			Min: Point{centre - .5, -.86 * depth}, Max: Point{centre + .5, -.8 * depth},
			Label: unit.Multiple.Format(centre*centre + .5), Highlight: centre == x,
		})
	}
	d.Walls = [][]Point{{{-1.5, 0}, {-depth/2 - 1, .8 - .8*depth}}, {{1.5, 0}, {depth/2 + 1, .8 - .8*depth}}}
	return d
}
