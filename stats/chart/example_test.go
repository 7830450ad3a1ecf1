package chart_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/croupier/croupier/stats/chart"
)

func ExampleBars() {
	c, err := chart.Bars{
		Title:      "Each zero adds to the house edge",
		Categories: []string{"European", "American", "Triple zero"},
		Value:      chart.Axis{Label: "House edge", Unit: chart.Percent},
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
		Y:      chart.Axis{Label: "Bankroll", Unit: chart.Dollars},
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

func ExampleUnit_Format() {
	fmt.Println(chart.Percent.Format(1./37), chart.Dollars.Format(-1000), chart.Number.Format(1.5e9))
	// Output: 2.70% −$1,000 1.5B
}
