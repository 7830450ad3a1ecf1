package gamereport

import (
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// replayReport sets a session out. Its rows are made as they are written.
func (p *plan) replayReport(index *int64, systems []replayed) *report.Report {
	which := "the recorded session"
	if index != nil {
		which = fmt.Sprintf("simulated session %d", *index)
	}
	t, r := p.terms, p.newReport("One session on")
	var parts []*report.Report
	lines := chart.Lines{
		Title: "What happened in " + which + "?", Subtitle: t.subtitle(), Marks: t.marks(),
		X: chart.Axis{Label: "Rounds played"}, Y: chart.Axis{Label: "Bankroll", Unit: unit.Dollars},
	}
	var endings []string
	widest := 0
	for _, s := range systems {
		parts = append(parts, &report.Report{Subject: s, Facts: report.Facts{"moves": s.Moves.json()}})
		extra := s.slipColumns()
		widest = max(widest, extra)
		r.Tables = append(r.Tables, report.Table{
			Title: s.Name, Columns: []string{"Round", "Stake", "Outcome", "Net gain", "Bankroll", "Bets", "Printed"}[:5+extra],
			More: func(yield func([]any) bool) { s.rows(nil, extra, yield) },
		})
		r.Notef("The peak of %s was %v, and its longest losing run was %s.",
			s.Name, s.Peak, numbers.Counted(s.LosingRun, "round"))
		lines.Series = append(lines.Series, s.path(t.Bankroll))
		endings = append(endings, describeEnding(s.Name, s.Session))
	}
	r.Headline = fmt.Sprintf("In %s, %s.", which, strings.Join(endings, "; "))
	r.AddFacts(report.Facts{"session": index, "systems": parts})
	r.AddChart("strategy-replay", lines.Chart)
	r.Sheets = []report.Table{{
		Title: "strategy-replay", Columns: []string{
			"system", "round", "stake", "outcome", "net", "bankroll", "bets", "printed",
		}[:6+widest],
		More: func(yield func([]any) bool) {
			for _, s := range systems {
				if !s.rows([]any{s.Name}, widest, yield) {
					return
				}
			}
		},
	}}
	return r
}

// slipColumns returns 1 if the moves have bets to show, and 2 if they also have notes.
func (s replayed) slipColumns() (columns int) {
	for _, slip := range s.Moves.slips {
		if slip.Bets != nil {
			columns = max(columns, 1+min(1, len(slip.Notes)))
		}
	}
	return columns
}

// rows yields each move after some first cells, and reports whether all were taken.
func (s replayed) rows(first []any, slipColumns int, yield func([]any) bool) bool {
	row := slices.Clip(first)
	for i, m := range s.Moves.All() {
		row = append(row[:len(first)], i+1, m.Stake, m.Outcome, m.Net, m.Bankroll, "", "")
		if m.Bets != nil {
			row[len(row)-2], row[len(row)-1] = m.Bets.String(), strings.Join(m.Notes, " | ")
		}
		if !yield(row[:len(row)-2+slipColumns]) {
			return false
		}
	}
	return true
}

// path returns the bankroll by round. Of a long session it keeps the lowest, the
// highest and the last in each stretch of about a pixel.
func (s replayed) path(start stats.Money) chart.Series {
	const pixels = 1600
	path := chart.Series{Name: s.Name, X: []float64{0}, Y: []float64{start.Dollars()}}
	type point struct {
		round    int
		bankroll stats.Money
	}
	stride, low, high := s.Moves.count/pixels+1, point{}, point{}
	for i, m := range s.Moves.All() {
		now := point{i + 1, m.Bankroll}
		if i%stride == 0 || now.bankroll < low.bankroll {
			low = now
		}
		if i%stride == 0 || now.bankroll > high.bankroll {
			high = now
		}
		if now.round%stride != 0 && now.round != s.Moves.count {
			continue
		}
		kept := []point{low, high, now}
		slices.SortFunc(kept, func(a, b point) int { return a.round - b.round })
		for _, p := range slices.Compact(kept) {
			path.X, path.Y = append(path.X, float64(p.round)), append(path.Y, p.bankroll.Dollars())
		}
	}
	return path
}

var endingWords = map[strategy.Ending]string{
	strategy.Target: "reached the target", strategy.Ruin: "was ruined", strategy.Floor: "fell to the floor",
	strategy.RoundLimit: "ran out of rounds", strategy.Left: "left the table",
}

// describeEnding returns words such as "flat was ruined after 12 rounds, with $0".
func describeEnding(name string, s strategy.Session) string {
	return fmt.Sprintf("%s %s after %s, with %v", name, endingWords[s.Ending], numbers.Counted(s.Rounds, "round"), s.Final)
}
