package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
)

// A Report is what an analysis came to.
type Report struct {
	Title    string // what was analysed, as the heading of a page
	Reading  string // what an input file was taken to hold
	Headline string // the finding, in a sentence or two

	// These three make the JSON, with the Reading. The Subject, if any, is a struct
	// that says what was played.
	Subject  any
	Measures Measures
	Facts    Facts

	Tables []Table
	// Notes are paragraphs, which follow the tables. They name a setting in braces,
	// such as {max-bet}, until [Report.Spell] puts it in a user's words.
	Notes []string
	// Charts and Sheets become files, named for their Name and Title.
	Charts []Chart
	Sheets []Table
	// Files are any others, such as a script: their text, by name.
	Files map[string]string
	// Text, if set, writes the report for a terminal in place of the above.
	Text func(io.Writer) error
}

// Facts are the parts of a report's JSON other than its measures, by key. A value is
// anything that encoding/json takes, a *Report or a slice of them, or an
// iter.Seq[any] for a list that is too long to hold.
type Facts map[string]any

// Findings are a [*Report], or a struct that embeds a Report beside typed results.
type Findings interface{ report() *Report }

func (r *Report) report() *Report { return r }

// Detail is how much work an analysis does for its charts and sheets alone. It never
// changes a figure.
type Detail int

// The levels of detail, from the most down.
const (
	Full  Detail = iota // every chart and sheet
	Quick               // none that can take seconds, such as a heat map or a PAR sheet
	Brief               // none that needs any work of its own, such as a fan of sessions
)

// A Chart is one that is yet to be drawn.
type Chart struct {
	Name string
	// Draw is a method such as [chart.Bars.Chart].
	Draw func() (*chart.Chart, error)
}

// AddChart adds a chart, which is drawn only if it is wanted.
func (r *Report) AddChart(name string, draw func() (*chart.Chart, error)) {
	r.Charts = append(r.Charts, Chart{name, draw})
}

// AddMeasures adds figures to the JSON and the CSV, and as a table.
func (r *Report) AddMeasures(title string, measures ...Measure) {
	r.Measures = append(r.Measures, measures...)
	r.AddTables(Measures(measures).Table(title))
}

// Part returns the report that is the fact with a key, or an empty one.
func (r *Report) Part(key string) *Report {
	part, _ := r.Facts[key].(*Report)
	return cmp.Or(part, new(Report))
}

// Parts returns the list of reports that is the fact with a key, or nil.
func (r *Report) Parts(key string) []*Report {
	parts, _ := r.Facts[key].([]*Report)
	return parts
}

// AddTables adds those that have any rows.
func (r *Report) AddTables(tables ...Table) {
	for _, t := range tables {
		if t.Rows != nil || t.More != nil {
			r.Tables = append(r.Tables, t)
		}
	}
}

// AddFacts adds to the JSON.
func (r *Report) AddFacts(facts Facts) {
	if r.Facts == nil {
		r.Facts = Facts{}
	}
	maps.Copy(r.Facts, facts)
}

// Notef adds a note, unless the report has it already.
func (r *Report) Notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// Show adds the tables, notes, charts and sheets of a part. It panics if part is nil.
func (r *Report) Show(part *Report) {
	r.AddTables(part.Tables...)
	for _, note := range part.Notes {
		r.Notef("%s", note)
	}
	r.Charts = append(r.Charts, part.Charts...)
	r.Sheets = append(r.Sheets, part.Sheets...)
}

// Spell rewrites each setting that the headline and the notes name, by a function of a name
// such as "max-bet". A report that is not spelled has them as in Go. It panics if spell is nil.
func (r *Report) Spell(spell func(name string) string) {
	r.Headline = setting.Spell(r.Headline, spell)
	r.Notes = slices.Clone(r.Notes)
	for i, note := range r.Notes {
		r.Notes[i] = setting.Spell(note, spell)
	}
}

// AllSheets returns the sheets, after one of the measures if there are any.
func (r *Report) AllSheets() []Table {
	figures := Table{Title: "figures", Columns: []string{"measure", "exact", "simulated", "low", "high"}}
	if figures.Rows = r.Measures.Rows(); figures.Rows == nil {
		return r.Sheets
	}
	return append([]Table{figures}, r.Sheets...)
}

// WriteText writes the reading, the headline, the tables and the notes, for a terminal.
func (r Report) WriteText(w io.Writer) error {
	if r.Text != nil {
		return r.Text(w)
	}
	r.Spell(setting.InGo)
	out := bufio.NewWriter(w)
	if r.Reading != "" {
		fmt.Fprintf(out, "%s\n\n", words.Printable(r.Reading))
	}
	fmt.Fprintln(out, words.Wrap(r.Headline))
	for _, t := range r.Tables {
		fmt.Fprintln(out)
		if err := t.WriteText(out); err != nil {
			return err
		}
	}
	for _, note := range r.Notes {
		fmt.Fprintf(out, "\n%s\n", words.Wrap(note))
	}
	return out.Flush()
}
