package gamereport

import (
	"cmp"
	"math"
	"slices"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A namedPart is one row of the figures by name.
type namedPart struct {
	Feature string `json:"feature"`
	Name    string `json:"name"`
	// measures are its mean, and then its chance.
	measures report.Measures
}

// label returns words such as "lines", "free spins" or "free spins: lines".
func (p namedPart) label() string {
	if p.Feature == "" || p.Name == "" {
		return p.Feature + p.Name
	}
	return p.Feature + ": " + p.Name
}

// parts joins the exact and the simulated. Their means are scaled, and put under a measure.
func (w *written) parts(
	exact game.Parts[float64], sim game.Parts[stats.Estimate], mean report.Measure, scale float64,
) (parts []namedPart) {
	for _, p := range exact {
		parts = append(parts, namedPart{Feature: p.Feature, Name: p.Name})
	}
	for i := 0; i < len(sim) && w.exact == nil; i++ {
		parts = append(parts, namedPart{Feature: sim[i].Feature, Name: sim[i].Name})
	}
	chance := report.NewMeasure("chance", "Chance in a round", unit.Percent)
	for i, p := range parts {
		solved, simulated := exact.Get(p.Feature, p.Name), sim.Get(p.Feature, p.Name)
		parts[i].measures = report.Measures{
			w.measure(mean, solved.Mean*scale, simulated.Mean.Scale(scale, 0), sim != nil),
			w.measure(chance, solved.Chance, simulated.Chance, sim != nil),
		}
	}
	// Each feature stands above its parts, which go from the largest down.
	slices.SortStableFunc(parts, func(a, b namedPart) int {
		return cmp.Or(cmp.Compare(a.Feature, b.Feature), cmp.Compare(min(len(a.Name), 1), min(len(b.Name), 1)),
			cmp.Compare(b.measures[0].Value(), a.measures[0].Value()))
	})
	return parts
}

// addNamed adds what is paid and counted under each name. A result may be nil.
func (d Description) addNamed(r *report.Report, played *game.Result) {
	w := d.written
	exact, sim := optional.OrZero(w.exact), optional.OrZero(played)
	wagered, title := cmp.Or(exact.Wagered, sim.Wagered.Mean, 1), "Return by name"
	if wagered > 1 {
		title += ", as a share of all that is wagered"
	}
	if w.Cap > 0 {
		title += ", before the cap"
	}
	pays := w.parts(exact.Pays, sim.Pays, report.NewMeasure("return", "Return", unit.Percent), 1/wagered)
	counts := w.parts(exact.Counts, sim.Counts, report.NewMeasure("count", "Mean in a round", unit.Number), 1)
	sheet := report.Table{
		Title: d.Stem + "-names", Columns: []string{"feature", "name", "measure", "exact", "simulated", "low", "high"},
	}
	for key, parts := range map[string][]namedPart{"pays": pays, "counts": counts} {
		list := []*report.Report{}
		for _, p := range parts {
			list = append(list, &report.Report{Subject: p, Measures: p.measures})
		}
		r.Facts[key] = list
	}
	for _, p := range slices.Concat(pays, counts) {
		sheet.Rows = append(sheet.Rows, p.measures.Rows(p.Feature, p.Name)...)
	}
	r.Sheets = append(r.Sheets, sheet)
	if played != nil {
		r.AddTables(comparisons(pays, 0).Table(title), comparisons(pays, 1).Table("Chance of each prize in a round"),
			comparisons(counts, 0).Table("Mean count in a round"),
			comparisons(counts, 1).Table("Chance of each count in a round"))
		return
	}
	r.AddTables(paysTable(title, pays, exact.Combinations), countsTable(counts))
	if bars := paysBars(pays, "Exact, for "+d.Play); len(bars.Categories) > 1 {
		r.AddChart(d.Stem+"-names", bars.Chart)
	}
}

// comparisons returns one measure of each part, under the part's label.
func comparisons(parts []namedPart, which int) (ms report.Measures) {
	for _, p := range parts {
		m := p.measures[which]
		m.Label = p.label()
		ms = append(ms, m)
	}
	return ms
}

func paysTable(title string, pays []namedPart, combinations uint64) report.Table {
	t := report.Table{Title: title, Columns: []string{"Name", "Return", "Chance in a round", "Odds"}}
	if combinations > 1 {
		t.Columns = append(t.Columns, "Hits in "+numbers.Whole(int64(combinations)))
	}
	for _, p := range pays {
		chance := p.measures[1].Value()
		row := []any{p.label(), shareOfStakes(p.measures[0].Value()), unit.Percent.Exact(chance), unit.OneIn(chance)}
		if combinations > 1 && p.Feature == "" {
			row = append(row, int64(math.Round(chance*float64(combinations))))
		}
		t.Add(row...)
	}
	return t
}

func countsTable(counts []namedPart) report.Table {
	t := report.Table{
		Columns: []string{"Feature or event", "Chance in a round", "Odds", "Mean in a round", "Mean when it comes"},
	}
	for _, p := range counts {
		mean, chance := p.measures[0].Value(), p.measures[1].Value()
		t.Add(p.label(), unit.Percent.Exact(chance), unit.OneIn(chance), mean, mean/chance)
	}
	return t
}

// paysBars has a bar for each feature, and each name of the first play. The least of many share one.
func paysBars(pays []namedPart, subtitle string) chart.Bars {
	const mostBars = 16
	pays = slices.DeleteFunc(slices.Clone(pays), func(p namedPart) bool { return p.Feature != "" && p.Name != "" })
	slices.SortStableFunc(pays, func(a, b namedPart) int {
		return cmp.Compare(b.measures[0].Value(), a.measures[0].Value())
	})
	bars := chart.Bars{
		Title: "Where does the return come from?", Subtitle: subtitle, Horizontal: true,
		Value: chart.Axis{Label: "Return, as a share of all that is wagered", Unit: unit.Percent},
	}
	var returns []float64
	for i, p := range pays {
		if i < mostBars {
			bars.Categories, returns = append(bars.Categories, p.label()), append(returns, 0)
		} else {
			bars.Categories[mostBars-1] = numbers.Counted(len(pays)-mostBars+1, "other")
		}
		returns[len(returns)-1] += p.measures[0].Value()
	}
	bars.Series = []chart.BarSeries{{Values: returns, ShowValues: true}}
	return bars
}
