package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/croupier/croupier/stats/chart"
)

// findings are what an analysis has to say, in every form that it is asked for.
type findings struct {
	headline string // one sentence, which leads the text
	tables   []table
	notes    []string // paragraphs, which follow the tables
	json     any

	// These are written only with --out. Their names become file names.
	figures []figure
	sheets  []sheet
}

// A figure is a chart that is yet to be drawn, along with any work that only
// it needs. A chart.Bars{…}.Chart will do for draw.
type figure struct {
	name string
	draw func() (*chart.Chart, error)
}

type outputFlags struct {
	JSON bool   `name:"json" group:"Output" help:"Print JSON instead of tables."`
	Out  string `group:"Output" placeholder:"DIR" help:"Also write charts and CSV files to this folder."`
	SVG  bool   `name:"svg" group:"Output" help:"Make those charts SVG instead of PNG."`
}

func (f *outputFlags) output() *outputFlags { return f }

// present runs an analysis, and gives its findings in the forms asked for.
func present(e *env, command analysis, flags *outputFlags) error {
	if flags.SVG && flags.Out == "" {
		return errors.New("--svg is for the charts of --out: add --out DIR")
	}
	if err := checkFolder(flags.Out); err != nil {
		return err
	}
	found, err := command.analyze(e)
	e.meter.finish(err)
	if found == nil || e.sharding {
		return err
	}
	interruption := err
	if flags.JSON {
		err = writeJSON(e.stdout, found.json)
	} else {
		err = found.writeText(e.stdout)
	}
	if err == nil && interruption == nil && flags.Out != "" {
		err = found.writeFiles(e, flags)
	}
	return errors.Join(err, interruption)
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return failure{err}
	}
	return nil
}

func (f *findings) writeText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, wrap(f.headline))
	for _, t := range f.tables {
		fmt.Fprintln(out)
		t.writeText(out)
	}
	for _, note := range f.notes {
		fmt.Fprintf(out, "\n%s\n", wrap(note))
	}
	return out.Flush()
}

// wrap breaks a paragraph into lines that are easy to read.
func wrap(paragraph string) string {
	const longestLine = 96
	var text strings.Builder
	line := 0
	for word := range strings.FieldsSeq(printable(paragraph)) {
		switch {
		case line == 0:
		case line+1+width(word) > longestLine:
			text.WriteByte('\n')
			line = 0
		default:
			text.WriteByte(' ')
			line++
		}
		text.WriteString(word)
		line += width(word)
	}
	return text.String()
}
