package report_test

import (
	"fmt"
	"log"
	"os"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A figure is declared once, and reaches the text, the JSON and the CSV from there.
func Example() {
	edge := report.NewMeasure("house_edge", "House edge", unit.Percent).WithExact(1.0 / 37)
	wins := report.NewMeasure("win_rate", "Chance of a gain", unit.Percent).
		WithEstimate(stats.Confidence(0).Proportion(4871, 10_000))

	found := &report.Report{Headline: fmt.Sprintf("Red costs %v, and wins %v of the time.", edge, wins)}
	found.AddMeasures("", edge, wins)
	if err := found.WriteText(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Red costs 2.703%, and wins about 48.7% of the time.
	//
	//                     Simulated      95% interval    Exact
	//   House edge                -                 -  2.7027%
	//   Chance of a gain     48.71%  47.73% to 49.69%        -
}
