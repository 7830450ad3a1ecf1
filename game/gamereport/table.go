package gamereport

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
)

// A PayTable is a game given by its pay table. It needs a Table.
type PayTable struct {
	Name  string      `json:"name"`
	Table *game.Table `json:"table"`
}

// Describe makes it a [Game]. Its PAR sheet keeps the table's names and weights.
func (p PayTable) Describe() (Description, error) {
	if p.Table == nil {
		return Description{}, errors.New("the request has no pay table")
	}
	config, odds := p.Table.Config(), p.Table.Odds()
	d := Description{
		Name: cmp.Or(p.Name, "the pay table"), Odds: odds, Reading: config.Reading, Notes: config.Notes,
		Simulate: p.Table.Simulate, Wager: p.Table.Wager, Unit: cmp.Or(config.Stake, stats.Dollar),
	}
	d.Subject = named{d.Name}
	if odds.Stake() != d.Unit {
		d.Notes = append(d.Notes,
			fmt.Sprintf("Amounts are for a stake of %v, at which every prize is a whole number of cents.", odds.Stake()))
	}
	total := uint64(0)
	for _, row := range config.Rows {
		total += row.Weight
		d.Counted = append(d.Counted, stats.Money(math.Round(row.Pays*float64(odds.Stake()))))
	}
	if !config.Approximate {
		d.Combinations = total
	}
	d.lines = func() []prizeLine {
		lines := make([]prizeLine, len(config.Rows))
		for i, row := range config.Rows {
			lines[i] = prizeLine{Name: row.Name, Prize: d.Counted[i], Probability: float64(row.Weight) / float64(total)}
			if !config.Approximate {
				lines[i].Combinations = row.Weight
			}
		}
		slices.SortStableFunc(lines, func(a, b prizeLine) int { return cmp.Compare(b.Prize, a.Prize) })
		return lines
	}
	return d, nil
}
