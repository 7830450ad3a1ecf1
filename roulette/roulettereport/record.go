package roulettereport

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/analysis"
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
	switch head, _ := in.Peek(4); { // an error comes again with the first Read
	case string(head) == "PK\x03\x04":
		log, err = workbook.ReadLog(in, sheet, opts)
	case sheet != "":
		err = errors.New("--sheet is for an .xlsx workbook, which this is not: leave it out")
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

// NewRecord turns a log into rounds of a game on the same wheel, for a [StrategyRequest].
// It refuses a game with a bonus, and a log that tells too little to settle the bets.
func NewRecord(log *roulette.Log, g Game) (*gamereport.Record, error) {
	if log == nil || log.Len() == 0 {
		return nil, errNoLog
	}
	layout, _, err := g.place()
	if err != nil {
		return nil, err
	}
	table := layout.Variant()
	if table.Bonus != nil {
		return nil, errors.New("a log does not say which numbers were lucky: leave out the bonus or --spins")
	}
	if len(table.Pockets) == 0 && table.Wheel != log.Wheel() {
		return nil, fmt.Errorf("the log is of the %s wheel, and the game of the %s: give the game the log's Wheel", wheelName(log.Wheel()), wheelName(table.Wheel))
	}
	outcomes, err := log.Outcomes(layout)
	if err != nil {
		return nil, withFlags(err)
	}
	record, spins, lastPocket := &gamereport.Record{LogSummary: summarize(log)}, 0, int(slices.Max(table.Order()))
	record.Outcomes = make([]uint16, 0, log.Len())
	for outcome := range outcomes {
		record.Outcomes = append(record.Outcomes, uint16(outcome))
		if spins++; outcome > lastPocket {
			spins++ // the round went to prison
		}
	}
	if spins == 0 {
		return nil, errors.New("the log's only round is still in prison: add the next spin")
	}
	if spins < log.Len() {
		record.Reading += " The last spin sent the bets to prison, so its round is unfinished and is left out."
	}
	if record.ColoursOnly {
		record.Groups = colourGroups(layout)
	}
	return record, nil
}

// colourGroups gathers the rounds that look alike in a log of colours, under the
// first of each, which [roulette.Log.Outcomes] gives.
func colourGroups(layout *roulette.Layout) map[uint16]gamereport.OutcomeGroup {
	table, byName := layout.Variant(), map[string][]uint16{}
	for i, outcome := range layout.Wager().Outcomes {
		words := strings.Fields(outcome.Name) // "17", or "0 then 17"
		for j, word := range words {
			if p, err := roulette.ParsePocket(word); err == nil {
				words[j] = table.Colour(p)
			}
		}
		if name := strings.Join(words, " "); outcome.Probability > 0 {
			byName[name] = append(byName[name], uint16(i))
		}
	}
	groups := map[uint16]gamereport.OutcomeGroup{}
	for name, outcomes := range byName {
		groups[outcomes[0]] = gamereport.OutcomeGroup{Name: name, Outcomes: outcomes}
	}
	return groups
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
