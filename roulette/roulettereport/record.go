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

// Record turns a log of the same wheel into rounds of the game, for a [StrategyRequest].
// It refuses a game with a bonus, and a log that tells too little to settle the bets.
func (g Game) Record(log *roulette.Log) (*gamereport.Record, error) {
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
	record, subject := new(gamereport.Record), logSubject{log.Len(), log.Reading()}
	spins, lastPocket := 0, int(slices.Max(table.Order()))
	for _, o := range layout.Wager().Outcomes {
		record.Names = append(record.Names, o.Name)
	}
	record.Outcomes = make([]uint16, 0, log.Len())
	for outcome := range outcomes {
		record.Outcomes = append(record.Outcomes, uint16(outcome))
		spins++
		if outcome > lastPocket {
			spins++ // the round went to prison
		}
	}
	if spins == 0 {
		return nil, errors.New("the log's only round is still in prison: add the next spin")
	}
	if spins < log.Len() {
		subject.Summary += " The last spin sent the bets to prison, so its round is unfinished and is left out."
	}
	record.Reading, record.Subject = subject.Summary, subject
	if subject.ColoursOnly {
		record.Groups = colourGroups(layout)
	}
	return record, nil
}

// colourGroups gathers the rounds that look alike in a log of colours. The first
// of each is the one that [roulette.Log.Outcomes] gives.
func colourGroups(layout *roulette.Layout) map[string][]uint16 {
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
	return byName
}
