package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/chart"
)

// Findings are the typed figures that an analysis came to. What only their
// document needs, mostly for charts, is in a field named ChartData. A program may
// clear that field, and so get a plainer document, but should not look inside it:
// its contents may change.
type Findings interface {
	// Document sets the figures out for people. It works nothing out afresh, so
	// findings that were read back from JSON give the same document.
	Document() Document
}

// A Document is findings set out for people.
type Document struct {
	Title    string // what was analysed, as the heading of a page
	Headline string // the finding, in a sentence or two
	Tables   []Table
	Notes    []string // paragraphs, which follow the tables

	// These become files, named for their Name and Title.
	Charts []Chart
	Sheets []Table
}

// Detail is how much work an analysis does for its document alone. It never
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

// WriteText writes the headline, the tables and the notes, for a terminal. Findings
// that have a method WriteText(io.Writer) error do it themselves.
func WriteText(w io.Writer, found Findings) error {
	if own, ok := found.(interface{ WriteText(io.Writer) error }); ok {
		return own.WriteText(w)
	}
	doc, out := found.Document(), bufio.NewWriter(w)
	fmt.Fprintln(out, words.Wrap(doc.Headline))
	for _, t := range doc.Tables {
		fmt.Fprintln(out)
		if err := t.WriteText(out); err != nil {
			return err
		}
	}
	for _, note := range doc.Notes {
		fmt.Fprintf(out, "\n%s\n", words.Wrap(note))
	}
	return out.Flush()
}

// WriteJSON writes findings as indented JSON. Those that have a method
// WriteJSON(io.Writer) error, as very long ones do, do it themselves.
func WriteJSON(w io.Writer, found Findings) error {
	if long, ok := found.(interface{ WriteJSON(io.Writer) error }); ok {
		return long.WriteJSON(w)
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(found)
}
