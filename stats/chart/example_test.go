package chart_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"
	"math/rand/v2"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/unit"
)

// A batch of two dice, over its exact odds.
func Example() {
	exact, _ := stats.EquallyLikely(1, 2, 3, 4, 5, 6).Sum(2)
	roll := func(src rand.Source) int { return 2 + rng.IntN(src, 6) + rng.IntN(src, 6) }
	run, err := batch.Simulate(context.Background(), batch.Game[int]{Play: roll, Exact: exact}, batch.Options{Trials: 5000})
	if err != nil {
		log.Fatal(err)
	}
	bars := chart.Payouts(run, chart.Axis{Label: "Total of two dice"})
	bars.Title = "Seven comes up most"
	fmt.Println(bars.Categories)
	fmt.Println(chart.Save("dice.gif", bars)) // dice.png or dice.svg would do
	// Output:
	// [2 3 4 5 6 7 8 9 10 11 12]
	// chart: cannot tell the format of "dice.gif"; end the name in .png or .svg
}

func ExampleBars() {
	c, err := chart.Bars{
		Title:      "Each zero adds to the house edge",
		Categories: []string{"European", "American", "Triple zero"},
		Value:      chart.Axis{Label: "House edge", Unit: unit.Percent},
		Series:     []chart.BarSeries{{Values: []float64{1. / 37, 2. / 38, 3. / 39}, ShowValues: true}},
	}.Chart()
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer // or c.Save("edge.png")
	if err := c.WritePNG(&file); err != nil {
		log.Fatal(err)
	}
	size, err := png.DecodeConfig(&file)
	fmt.Println(size.Width, err)
	// Output: 1600 <nil>
}

func ExampleLines() {
	rounds := []float64{0, 100, 400}
	c, err := chart.Lines{
		Title:  "Flat bets lose slowly",
		X:      chart.Axis{Label: "Round"},
		Y:      chart.Axis{Label: "Bankroll", Unit: unit.Dollars},
		Series: []chart.Series{{Name: "Median", X: rounds, Y: []float64{1000, 980, 900}}},
		Bands: []chart.Band{{
			Name: "Middle 90%", X: rounds, Low: []float64{1000, 800, 560}, High: []float64{1000, 1140, 1220},
		}},
		Marks: []chart.Mark{{Name: "Start", Value: 1000}},
	}.Chart()
	if err != nil {
		log.Fatal(err)
	}
	c.Plot.Y.Min = 0 // the gonum plot is yours to adjust

	var file bytes.Buffer
	if err := c.WriteSVG(&file); err != nil {
		log.Fatal(err)
	}
	fmt.Println(bytes.Contains(file.Bytes(), []byte(">$0</text>")))
	// Output: true
}
