package gamereport

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// mostShown is the most prizes in a table for people. A sheet has them all.
const mostShown = 60

func (p *parSheet) report(d Description) *report.Report {
	doc := &report.Report{Subject: p, Measures: RoundMeasures(d.Odds), Facts: report.Facts{"prizes": p.Prizes}}
	game, subtitle := d.Stem, "Exact, for "+d.Play
	ranges := report.Table{
		Title:   fmt.Sprintf("The observed return should lie in this range %v of the time", p.Confidence),
		Columns: []string{"Plays", "From", "To"},
	}
	rangeSheet := report.Table{
		Title: game + "-par-ranges", Columns: []string{"plays", "confidence", "lowest_return", "highest_return"},
	}
	for _, r := range p.Ranges {
		if r.Return == nil {
			ranges.Add(r.Plays, "too large to solve")
			continue
		}
		ranges.Add(r.Plays, unit.Percent.Round(r.Return[0], 3), unit.Percent.Round(r.Return[1], 3))
		rangeSheet.Add(r.Plays, p.Confidence.Level(), r.Return[0], r.Return[1])
	}
	summary := report.Table{
		Title: game + "-par-summary", Columns: []string{"stake", "combinations"},
		Rows: [][]any{{p.Stake, known(p.Combinations)}},
	}
	for _, key := range []string{"return_to_player", "hit_rate", "win_rate", "volatility"} {
		summary.Columns = append(summary.Columns, key)
		summary.Rows[0] = append(summary.Rows[0], doc.Measures.Get(key).Value())
	}
	doc.Tables = append(doc.Tables, prizeTable(p, d.Odds), ranges)
	doc.Sheets = append(doc.Sheets, prizeSheet(p, game+"-par"), summary, rangeSheet)
	if len(p.Prizes) > 1 && p.Prizes[1].Return > 0 {
		doc.AddChart(game+"-par-prizes", func() (*chart.Chart, error) { return prizeBars(p, subtitle).Chart() })
	}
	if len(rangeSheet.Rows) > 1 {
		doc.AddChart(game+"-par-ranges", func() (*chart.Chart, error) { return rangeLines(p, subtitle).Chart() })
	}
	return doc
}

// known gives an empty cell for combinations that are not known.
func known(combinations uint64) any {
	if combinations == 0 {
		return nil
	}
	return combinations
}

func shareOf(p *parSheet, prize prizeLine) float64 {
	if prize.Return == 0 {
		return 0
	}
	return prize.Return / p.ReturnToPlayer
}

func multiple(pays float64) string {
	return numbers.WithCommas(strconv.FormatFloat(math.Round(pays*1e6)/1e6, 'f', -1, 64)) + "×"
}

func prizeTable(p *parSheet, odds stats.Odds) report.Table {
	whole := func(n uint64) string { return numbers.WithCommas(strconv.FormatUint(n, 10)) }
	t := report.Table{
		Title: fmt.Sprintf("PAR sheet: a hit rate of %v, and a volatility of %v stakes",
			unit.Percent.Exact(odds.HitRate()), unit.Number.Exact(odds.Volatility())),
		Columns: []string{"Result", "Pays", "Combinations", "Chance", "Odds", "Return", "Share of return"},
	}
	for _, prize := range p.Prizes[:min(len(p.Prizes), mostShown)] {
		t.Add(prize.Name, multiple(prize.Pays), whole(prize.Combinations), unit.Percent.Exact(prize.Probability),
			unit.OneIn(prize.Probability),
			unit.Percent.Round(prize.Return, 4), unit.Percent.Round(shareOf(p, prize), 2))
	}
	if more := len(p.Prizes) - mostShown; more > 0 {
		t.Add("", numbers.Whole(more)+" more", "")
	}
	t.Add("", "All", whole(p.Combinations), "100%", nil, unit.Percent.Round(p.ReturnToPlayer, 4))
	drop := func(column int) {
		t.Columns = slices.Delete(t.Columns, column, column+1)
		for i, row := range t.Rows {
			t.Rows[i] = slices.Delete(row, column, column+1)
		}
	}
	if p.Combinations == 0 {
		drop(2)
	}
	if !slices.ContainsFunc(p.Prizes, func(prize prizeLine) bool { return prize.Name != "" }) {
		drop(0)
	}
	return t
}

// prizeSheet can be read back as a pay table.
func prizeSheet(p *parSheet, name string) report.Table {
	return report.Table{
		Title: name, Columns: []string{
			"name", "prize", "pays", "combinations", "probability", "one_in", "return", "share_of_return",
		},
		More: func(yield func([]any) bool) {
			for _, prize := range p.Prizes {
				if !yield([]any{
					prize.Name, prize.Prize, prize.Pays, known(prize.Combinations), prize.Probability, 1 / prize.Probability,
					prize.Return, shareOf(p, prize),
				}) {
					return
				}
			}
		},
	}
}

// prizeBars has a bar for each prize or, if there are many, for each range of them.
func prizeBars(p *parSheet, subtitle string) chart.Bars {
	const mostBars = 20
	var labels []string
	var shares []float64
	for _, prize := range p.Prizes {
		if prize.Return == 0 {
			continue
		}
		label := multiple(prize.Pays)
		if len(p.Prizes) > mostBars {
			label = rangeOf(prize.Pays)
		} else if prize.Pays > 0.1 {
			label = multiple(math.Round(prize.Pays*1000) / 1000)
		}
		if len(labels) == 0 || labels[len(labels)-1] != label {
			labels, shares = append(labels, label), append(shares, 0)
		}
		shares[len(shares)-1] += shareOf(p, prize)
	}
	notes := slices.Repeat([]string{"<0.01%"}, len(shares))
	for i, share := range shares {
		if share >= 1e-4 {
			notes[i] = unit.Percent.Format(share)
		}
	}
	most := slices.Index(shares, slices.Max(shares))
	return chart.Bars{
		Title:    fmt.Sprintf("Prizes of %s make up %s of the return", labels[most], unit.Percent.Format(shares[most])),
		Subtitle: subtitle, CategoryLabel: "Prize, as a multiple of the stake", Categories: labels, Horizontal: true,
		Value:  chart.Axis{Label: "Share of the return to player", Unit: unit.Percent},
		Series: []chart.BarSeries{{Values: shares, Notes: notes}},
	}
}

// rangeOf names the range of 1, 2, 5, 10 and so on that holds a multiple.
func rangeOf(pays float64) string {
	if pays < 1 {
		return "under 1×"
	}
	for low, decade := 1.0, 1.0; ; decade *= 10 {
		for _, high := range []float64{2 * decade, 5 * decade, 10 * decade} {
			if pays < high {
				return multiple(low) + " to under " + multiple(high)
			}
			low = high
		}
	}
}

func rangeLines(p *parSheet, subtitle string) chart.Lines {
	band, exact := chart.Band{Name: p.Confidence.String() + " of observed returns"}, chart.Series{Name: "Exact return"}
	for _, r := range p.Ranges {
		exact.X, exact.Y = append(exact.X, float64(r.Plays)), append(exact.Y, p.ReturnToPlayer)
		if r.Return != nil {
			band.X = append(band.X, float64(r.Plays))
			band.Low = append(band.Low, r.Return[0])
			band.High = append(band.High, r.Return[1])
		}
	}
	return chart.Lines{
		Title:    "How far can the observed return stray from " + unit.Percent.Format(p.ReturnToPlayer) + "?",
		Subtitle: subtitle,
		X:        chart.Axis{Label: "Plays", Log: true},
		Y:        chart.Axis{Label: "Share of the stakes returned", Unit: unit.Percent},
		Series:   []chart.Series{exact}, Bands: []chart.Band{band},
	}
}
