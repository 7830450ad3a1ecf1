package roulettereport

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/analysis"
	xlsx "github.com/croupier/croupier/internal/workbook"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/workbook"
)

var errNoLog = errors.New("there are no spins: get some from ReadLog or roulette.NewLog")

// ReadLog reads a log in any format, which its bytes tell: text or JSON as in
// [roulette.ReadLog], or a workbook, whose sheet may be named if several could
// hold the spins. Its errors spell the options as flags.
func ReadLog(r io.Reader, sheet string, opts roulette.LogOptions) (log *roulette.Log, err error) {
	if r == nil {
		return nil, errNoLog
	}
	in := bufio.NewReader(r)
	switch {
	case xlsx.Is(in):
		log, err = workbook.ReadLog(in, sheet, opts)
	case sheet != "":
		err = xlsx.ErrNoSheets
	default:
		log, err = roulette.ReadLog(in, opts)
	}
	return log, withFlags(err)
}

// A flagged error is another, in words that name the flags to settle it.
type flagged struct {
	error
	text string
}

func (f flagged) Error() string { return f.text }
func (f flagged) Unwrap() error { return f.error }

func withFlags(err error) error {
	if choice, ok := errors.AsType[*roulette.LogChoiceError](err); ok {
		flag := " --" + choice.Option + " "
		return flagged{err, choice.Reason + ": use" + flag + strings.Join(choice.Choices, " or"+flag)}
	}
	switch {
	case !errors.Is(err, roulette.ErrWhichColumn):
		return err
	case strings.Contains(err.Error(), "a tally's counts"):
		return fmt.Errorf("%w with --column NAME or --column NUMBER, or use --column tally", err)
	}
	return fmt.Errorf("%w with --column NAME, --column NUMBER or --column all", err)
}

func summarize(log *roulette.Log) gamereport.LogSummary {
	origin, reading := log.Origin(), log.Reading()
	if reading.Doubt != "" {
		reading.Summary += " Use --order to settle the order."
	}
	return gamereport.LogSummary{
		Spins: log.Len(), Column: analysis.UnlessZero(origin.Column), Heading: origin.Heading, SkippedLines: origin.Skipped,
		ColoursOnly: reading.ColoursOnly, Unordered: reading.Unordered, Reversed: reading.Reversed, Reading: reading.Summary,
	}
}
