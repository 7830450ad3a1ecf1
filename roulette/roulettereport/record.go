package roulettereport

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette"
)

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
		return nil, setting.Errorf("spins", "a log does not say which numbers were lucky: leave out the bonus or {spins}")
	}
	if len(table.Pockets) == 0 && table.Wheel != log.Wheel() {
		return nil, fmt.Errorf("the log is of the %s wheel, and the game of the %s: give the game the log's Wheel",
			wheelName(log.Wheel()), wheelName(table.Wheel))
	}
	outcomes, err := log.Outcomes(layout)
	if err != nil {
		return nil, err
	}
	record, spins, lastPocket := &gamereport.Record{LogSummary: summarize(log)}, 0, int(slices.Max(table.Order()))
	for _, o := range layout.Wager().Outcomes {
		record.Names = append(record.Names, o.Name)
	}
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
