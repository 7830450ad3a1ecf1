package gamereport

import (
	"cmp"
	"math"
	"slices"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A namedPart is one row of the figures by name.
type namedPart struct {
	Feature string `json:"feature"`
	Name    string `json:"name"`

	mean, chance report.Measure
}

// label returns words such as "lines", "free spins" or "free spins: lines".
func (p namedPart) label() string {
	if p.Feature == "" || p.Name == "" {
		return p.Feature + p.Name
	}
	return p.Feature + ": " + p.Name
}

// parts joins the exact and the simulated. Their means are scaled, and get the key and unit given.
func (by methods) parts(
	exact game.Parts[float64], sim game.Parts[stats.Estimate], key string, u unit.Unit, scale float64,
) (parts []namedPart) {
	add := func(feature, name string) {
		p := namedPart{Feature: feature, Name: name}
		solved, simulated := exact.Get(feature, name), sim.Get(feature, name)
		p.mean = by.measure(key, p.label(), u, solved.Mean*scale, simulated.Mean.Scale(scale, 0))
		p.chance = by.measure("chance", p.label(), unit.Percent, solved.Chance, simulated.Chance)
		parts = append(parts, p)
	}
	for _, p := range exact {
		add(p.Feature, p.Name)
	}
	if !by.isSolved {
		for _, p := range sim {
			add(p.Feature, p.Name)
		}
	}
	// Each feature stands above its parts, which go from the largest down.
	slices.SortStableFunc(parts, func(a, b namedPart) int {
		return cmp.Or(cmp.Compare(a.Feature, b.Feature), cmp.Compare(min(len(a.Name), 1), min(len(b.Name), 1)),
			largerFirst(a, b))
	})
	return parts
}

func largerFirst(a, b namedPart) int { return cmp.Compare(b.mean.Value(), a.mean.Value()) }

// addNamed adds what is paid and counted under each name.
func (d Description) addNamed(r *report.Report, figures round) {
	exact, sim := figures.exact, figures.sim
	wagered, title := cmp.Or(exact.Wagered, sim.Wagered.Mean, 1), "Return by name"
	if wagered > 1 {
		title += ", as a share of all that is wagered"
	}
	if figures.cap > 0 {
		title += ", before the cap"
	}
	pays := figures.parts(exact.Pays, sim.Pays, "return", unit.Percent, 1/wagered)
	counts := figures.parts(exact.Counts, sim.Counts, "count", unit.Number, 1)
	sheet := report.Table{
		Title: d.Stem + "-names", Columns: []string{"feature", "name", "measure", "exact", "simulated", "low", "high"},
	}
	add := func(key string, parts []namedPart, meansTitle, chancesTitle string) {
		list := []*report.Report{}
		var means, chances report.Measures
		for _, p := range parts {
			both := report.Measures{p.mean, p.chance}
			list = append(list, &report.Report{Subject: p, Measures: both})
			sheet.Rows = append(sheet.Rows, both.Rows(p.Feature, p.Name)...)
			means, chances = append(means, p.mean), append(chances, p.chance)
		}
		r.Facts[key] = list
		if figures.isPlayed {
			r.AddTables(means.Table(meansTitle), chances.Table(chancesTitle))
		}
	}
	add("pays", pays, title, "Chance of each prize in a round")
	add("counts", counts, "Mean count in a round", "Chance of each count in a round")
	r.Sheets = append(r.Sheets, sheet)
	if figures.isPlayed {
		return
	}
	r.AddTables(paysTable(title, pays, d.Combinations), countsTable(counts))
	if bars := paysBars(pays, "Exact, for "+d.Play); len(bars.Categories) > 1 {
		r.AddChart(d.Stem+"-names", bars.Chart)
	}
}

func paysTable(title string, pays []namedPart, combinations uint64) report.Table {
	t := report.Table{Title: title, Columns: []string{"Name", "Return", "Chance in a round", "Odds"}}
	if combinations > 1 {
		t.Columns = append(t.Columns, "Hits in "+numbers.Whole(int64(combinations)))
	}
	for _, p := range pays {
		chance := p.chance.Value()
		row := []any{p.label(), shareOfStakes(p.mean.Value()), unit.Percent.Exact(chance), unit.OneIn(chance)}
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
		mean, chance := p.mean.Value(), p.chance.Value()
		t.Add(p.label(), unit.Percent.Exact(chance), unit.OneIn(chance), mean, mean/chance)
	}
	return t
}

// paysBars has a bar for each feature, and each name of the first play. The least of many share one.
func paysBars(pays []namedPart, subtitle string) chart.Bars {
	const mostBars = 16
	pays = slices.DeleteFunc(slices.Clone(pays), func(p namedPart) bool { return p.Feature != "" && p.Name != "" })
	slices.SortStableFunc(pays, largerFirst)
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
		returns[len(returns)-1] += p.mean.Value()
	}
	bars.Series = []chart.BarSeries{{Values: returns, ShowValues: true}}
	return bars
}
