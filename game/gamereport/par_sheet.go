package gamereport

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// mostShown is the most prizes in a table for people, who otherwise get bands. A sheet has them all.
const mostShown = 60

func (p *parSheet) report(d Description) *report.Report {
	r := &report.Report{Subject: p, Measures: p.measures, Facts: report.Facts{"prizes": p.Prizes}}
	stem, subtitle := d.Stem+"-par", "Exact, for "+d.Play
	ranges := report.Table{
		Title:   fmt.Sprintf("The observed return should lie in this range %v of the time", p.Confidence),
		Columns: []string{"Plays", "From", "To"},
	}
	rangeSheet := report.Table{
		Title: stem + "-ranges", Columns: []string{"plays", "confidence", "lowest_return", "highest_return"},
	}
	for _, span := range p.Ranges {
		if span.Return == nil {
			ranges.Add(span.Plays, "too large to solve")
			continue
		}
		ranges.Add(span.Plays, unit.Percent.Round(span.Return[0], 3), unit.Percent.Round(span.Return[1], 3))
		rangeSheet.Add(span.Plays, p.Confidence.Level(), span.Return[0], span.Return[1])
	}
	summary := report.Table{
		Title: stem + "-summary", Columns: []string{"stake", "combinations"},
		Rows: [][]any{{p.Stake, known(p.Combinations)}},
	}
	for _, key := range []string{"return_to_player", "hit_rate", "win_rate", "volatility"} {
		summary.Columns = append(summary.Columns, key)
		summary.Rows[0] = append(summary.Rows[0], r.Measures.Get(key).Value())
	}
	prizes := bandTable(p)
	if len(p.Prizes) <= mostShown {
		prizes = prizeTable(p)
	}
	prizes.Title = fmt.Sprintf("PAR sheet: a hit rate of %v, and a volatility of %v stakes",
		unit.Percent.Exact(r.Measures.Get("hit_rate").Value()), unit.Number.Exact(r.Measures.Get("volatility").Value()))
	if p.wagered > 1 {
		ranges.Title = strings.Replace(ranges.Title, "return", "return on first stakes", 1)
		r.Notef("Prizes are multiples of the first stake, and their returns are shares of all that is wagered.")
	}
	r.Tables = append(r.Tables, prizes, ranges)
	r.Sheets = append(r.Sheets, prizeSheet(p, stem), bandSheet(p, stem+"-bands"), summary, rangeSheet)
	if len(p.Prizes) > 1 && p.Prizes[1].Return > 0 {
		r.AddChart(stem+"-prizes", func() (*chart.Chart, error) { return prizeBars(p, subtitle).Chart() })
	}
	if len(p.Prizes) > 2 && p.Prizes[2].Return > 0 {
		r.AddChart(stem+"-at-least", func() (*chart.Chart, error) { return atLeastLines(p, subtitle).Chart() })
	}
	if len(rangeSheet.Rows) > 1 {
		r.AddChart(stem+"-ranges", func() (*chart.Chart, error) { return rangeLines(p, subtitle).Chart() })
	}
	return r
}

// known gives an empty cell for combinations that are not known.
func known(combinations uint64) any {
	if combinations == 0 {
		return nil
	}
	return combinations
}

// returned is the total of the prizes' returns.
func (p *parSheet) returned() float64 {
	return (p.measures.Get("return_to_player").Value() + (p.wagered - 1)) / p.wagered
}

// shareOf returns a return's share of them all.
func (p *parSheet) shareOf(part float64) float64 {
	if part == 0 {
		return 0
	}
	return part / p.returned()
}

// shareOfStakes shows a return to four decimals, or to more if it would pass for none.
func shareOfStakes(share float64) unit.Figure {
	return unit.Percent.Round(share, max(4, unit.Percent.Decimals(share, 2)))
}

func multiple(pays float64) string {
	return numbers.WithCommas(strconv.FormatFloat(math.Round(pays*1e6)/1e6, 'f', -1, 64)) + "×"
}

func prizeTable(p *parSheet) report.Table {
	whole := func(n uint64) string { return numbers.WithCommas(strconv.FormatUint(n, 10)) }
	t := report.Table{
		Columns: []string{"Result", "Pays", "Combinations", "Chance", "Odds", "Return", "Share of return"},
	}
	for _, prize := range p.Prizes {
		t.Add(prize.Name, multiple(prize.Pays), whole(prize.Combinations), unit.Percent.Exact(prize.Probability),
			unit.OneIn(prize.Probability),
			shareOfStakes(prize.Return), unit.Percent.Round(p.shareOf(prize.Return), 2))
	}
	t.Add("", "All", whole(p.Combinations), "100%", nil, shareOfStakes(p.returned()))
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

func (b band) paysNothing() bool { return b.To != nil && *b.To == 0 }

func (b band) label() string {
	switch {
	case b.To == nil:
		return multiple(b.From) + " or more"
	case b.paysNothing():
		return "nothing"
	case b.From == 0:
		return "under 1×"
	}
	return multiple(b.From) + " to under " + multiple(*b.To)
}

func bandTable(p *parSheet) report.Table {
	t := report.Table{Columns: []string{"Pays", "Chance", "Odds", "Odds of this or more", "Return", "Share of return"}}
	for _, b := range p.Bands {
		t.Add(b.label(), unit.Percent.Exact(b.Probability), unit.OneIn(b.Probability), unit.OneIn(b.AtLeast),
			shareOfStakes(b.Return), unit.Percent.Aligned(p.shareOf(b.Return)))
	}
	t.Add("All", "100%", nil, nil, shareOfStakes(p.returned()))
	return t
}

func bandSheet(p *parSheet, name string) report.Table {
	sheet := report.Table{Title: name, Columns: []string{"from", "to", "probability", "at_least", "return"}}
	for _, b := range p.Bands {
		sheet.Add(b.From, *cmp.Or(b.To, new(math.Inf(1))), b.Probability, b.AtLeast, b.Return)
	}
	return sheet
}

// prizeSheet can be read back as a pay table.
func prizeSheet(p *parSheet, name string) report.Table {
	return report.Table{
		Title:   name,
		Columns: []string{"name", "prize", "pays", "combinations", "probability", "one_in", "return", "share_of_return"},
		More: rowsOf(p.Prizes, func(l prizeLine) []any {
			return []any{
				l.Name, l.Prize, l.Pays, known(l.Combinations), l.Probability, 1 / l.Probability, l.Return, p.shareOf(l.Return),
			}
		}),
	}
}

// rowsOf makes a row of each item only as a sheet is written.
func rowsOf[T any](items []T, row func(T) []any) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		for _, item := range items {
			if !yield(row(item)) {
				return
			}
		}
	}
}
