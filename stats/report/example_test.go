package report_test

import (
	"log"
	"os"

	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Findings of your own need only a Document.
type edges struct{ European, American float64 }

func (e edges) Document() report.Document {
	t := report.Table{Columns: []string{"Wheel", "House edge"}}
	t.Add("European", report.ExactFigure(chart.Percent, e.European))
	t.Add("American", report.ExactFigure(chart.Percent, e.American))
	return report.Document{Headline: "A second zero nearly doubles the edge.", Tables: []report.Table{t}}
}

func Example() {
	if err := report.WriteText(os.Stdout, edges{European: 1.0 / 37, American: 2.0 / 38}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// A second zero nearly doubles the edge.
	//
	//   Wheel     House edge
	//   European     2.7027%
	//   American    5.26316%
}
