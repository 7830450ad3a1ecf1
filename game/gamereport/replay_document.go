package gamereport

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// Document sets the session out. Its rows are made as they are written.
func (f *ReplayFindings[G]) Document() report.Document {
	which := "the recorded session"
	if f.Index != nil {
		which = fmt.Sprintf("simulated session %d", *f.Index)
	}
	doc := report.Document{Title: "One session on " + f.GameName}
	lines := chart.Lines{
		Title: "What happened in " + which + "?", Subtitle: f.subtitle(), Marks: f.marks(),
		X: chart.Axis{Label: "Rounds played"}, Y: chart.Axis{Label: "Bankroll", Unit: chart.Dollars},
	}
	var endings []string
	widest := 0
	for _, r := range f.Systems {
		extra := r.slipColumns()
		widest = max(widest, extra)
		doc.Tables = append(doc.Tables, report.Table{
			Title: r.Name, Columns: []string{"Round", "Stake", "Outcome", "Net gain", "Bankroll", "Bets", "Printed"}[:5+extra],
			More: func(yield func([]any) bool) { r.rows(nil, extra, yield) },
		})
		doc.Notes = append(doc.Notes, fmt.Sprintf("The peak of %s was %v, and its longest losing run was %s.", r.Name, r.Peak, numbers.Counted(r.LosingRun, "round")))
		lines.Series, endings = append(lines.Series, r.path(f.Bankroll)), append(endings, describeVisit(r.Name, r.Session))
	}
	doc.Headline = strings.TrimSpace(fmt.Sprintf("%s In %s, %s.", analysis.OrZero(f.Record).Reading, which, strings.Join(endings, "; ")))
	doc.Charts = []report.Chart{show.Chart("strategy-replay", lines.Chart)}
	doc.Sheets = []report.Table{{
		Title: "strategy-replay", Columns: []string{"system", "round", "stake", "outcome", "net", "bankroll", "bets", "printed"}[:6+widest],
		More: func(yield func([]any) bool) {
			for _, r := range f.Systems {
				if !r.rows([]any{r.Name}, widest, yield) {
					return
				}
			}
		},
	}}
	return doc
}

// slipColumns returns 1 if the moves have bets to show, and 2 if they also have notes.
func (r Replayed) slipColumns() (columns int) {
	for _, slip := range r.Moves.slips {
		if slip.Bets != nil {
			columns = max(columns, 1+min(1, len(slip.Notes)))
		}
	}
	return columns
}

// rows yields each move after some first cells, and reports whether all were taken.
func (r Replayed) rows(first []any, slipColumns int, yield func([]any) bool) bool {
	row := slices.Clip(first)
	for i, m := range r.Moves.All() {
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
func (r Replayed) path(start stats.Money) chart.Series {
	const pixels = 1600
	path := chart.Series{Name: r.Name, X: []float64{0}, Y: []float64{start.Dollars()}}
	type point struct {
		round    int
		bankroll stats.Money
	}
	stride, low, high := r.Moves.count/pixels+1, point{}, point{}
	for i, m := range r.Moves.All() {
		now := point{i + 1, m.Bankroll}
		if i%stride == 0 || now.bankroll < low.bankroll {
			low = now
		}
		if i%stride == 0 || now.bankroll > high.bankroll {
			high = now
		}
		if now.round%stride != 0 && now.round != r.Moves.count {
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

// WriteJSON writes the findings a move at a time, for [report.WriteJSON].
func (f *ReplayFindings[G]) WriteJSON(w io.Writer) error {
	head := *f
	head.Systems = slices.Clone(f.Systems)
	for i := range head.Systems {
		head.Systems[i].Moves = Moves{}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(head); err != nil {
		return err
	}
	const opening, indent = "\n      \"moves\": [", "        "
	out, rest := bufio.NewWriter(w), text.String()
	encoder.SetIndent(indent, "  ")
	for _, system := range f.Systems {
		before, after, _ := strings.Cut(rest, opening)
		fmt.Fprint(out, before, opening)
		for i, m := range system.Moves.All() {
			text.Reset()
			if err := encoder.Encode(m); err != nil {
				return err
			}
			end := ","
			if i == system.Moves.count-1 {
				end = "\n      "
			}
			if _, err := fmt.Fprintf(out, "\n%s%s%s", indent, bytes.TrimSpace(text.Bytes()), end); err != nil {
				return err
			}
		}
		rest = after
	}
	fmt.Fprint(out, rest)
	return out.Flush()
}
