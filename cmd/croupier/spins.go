package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/croupier/croupier/roulette"
)

// spinsFlags are for every command that reads a log of spins.
type spinsFlags struct {
	Column string `placeholder:"NAME" help:"The column of the log that holds the spins: its heading, its number from 1, or \"all\" if every value is a spin (default: work it out)."`
}

// readSpins reads a log from a file, or from standard input if the name is
// "-". The wheel is the text of --wheel; if it is empty, the log decides.
func (f *spinsFlags) readSpins(e *env, name, wheel string) (*roulette.Log, error) {
	opts := roulette.LogOptions{Column: f.Column}
	if wheel != "" {
		named, err := roulette.ParseWheel(wheel)
		if err != nil {
			return nil, err
		}
		opts.Wheel = &named
	}
	log, err := readFile(e, name, func(r io.Reader) (*roulette.Log, error) { return roulette.ReadLog(r, opts) })
	if errors.Is(err, roulette.ErrWhichColumn) {
		err = fmt.Errorf("%w with --column NAME, --column NUMBER or --column all", err)
	}
	return log, err
}

// spinsJSON says how a log was read. The column is null if every value was a spin.
type spinsJSON struct {
	Spins        int    `json:"spins"`
	Column       *int   `json:"column"`
	Heading      string `json:"heading"`
	SkippedLines int    `json:"skipped_lines"`
}

func newSpinsJSON(log *roulette.Log) spinsJSON {
	origin := log.Origin()
	out := spinsJSON{Spins: log.Len(), Heading: origin.Heading, SkippedLines: origin.Skipped}
	if origin.Column > 0 {
		out.Column = &origin.Column
	}
	return out
}

// describeSpins returns a note of the column and the wheel that were used. The
// wheel is as for readSpins.
func describeSpins(log *roulette.Log, wheel string) string {
	origin := log.Origin()
	note := "Read " + counted(log.Len(), "spin")
	switch {
	case origin.Column > 0 && origin.Heading != "":
		note += fmt.Sprintf(" from column %d, %.40q", origin.Column, origin.Heading)
	case origin.Column > 0:
		note += fmt.Sprintf(" from column %d", origin.Column)
	case origin.Heading != "":
		note += fmt.Sprintf(", taking every value under %.40q", origin.Heading)
	default:
		note += ", taking every value in the log"
	}
	if origin.Skipped > 0 {
		note += ", and passed over " + counted(origin.Skipped, "line") + " of titles or comments"
	}
	reason := "as --wheel says"
	if wheel == "" {
		reason = map[roulette.Wheel]string{
			roulette.European:   "since the log has no 00 or 000",
			roulette.American:   "since the log has 00",
			roulette.TripleZero: "since the log has 000",
		}[log.Wheel()]
	}
	return fmt.Sprintf("%s. The wheel is taken to be %s, %s.", note, wheelTitles[log.Wheel()], reason)
}
