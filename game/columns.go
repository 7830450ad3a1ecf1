package game

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
)

// A role is what a column of a pay table holds.
type role int

const (
	unused    role = iota
	multiples      // prizes, as multiples of the stake unless they say otherwise
	amounts        // prizes, in money or credits
	weights
	probabilities
	odds // chances such as "1 in 8", unless they are payouts such as "35 to 1"
	names
	returns // each row's part of the return
	games   // which of several tables a row is of
)

// headings are the names of each role's column, the most telling first. They are
// written without spaces, and may also be plural.
var headings = map[role][]string{
	multiples:     {"pays", "multiplier", "payoutmultiplier", "multiple", "pay"},
	amounts:       {"payout", "prize", "prizeamount", "prizevalue", "award", "winning", "win", "amount"},
	weights:       {"weight", "combination", "combo", "way", "hit", "count", "frequency", "numberofprize", "winner"},
	probabilities: {"probability", "probabilities", "prob", "chance", "onein", "in"},
	odds:          {"odds", "oddsin", "oddsofwinning", "approximateodds", "approxodds"},
	names:         {"name", "outcome", "result", "symbol", "hand", "event", "label", "description"},
	returns:       {"return", "rtp", "contribution"},
	games:         {"game", "table", "mode", "variant", "version", "risk"},
}

// A column is one that has a role.
type column struct {
	index   int
	heading string
	role    role
	rank    int  // of its heading, among those of the role
	oneIn   bool // its plain numbers are chances of 1 in so many
}

func (c column) String() string { return fmt.Sprintf("%.40q", strings.ToLower(c.heading)) }

// columns are in order of role, and then of rank.
type columns []column

func findColumns(header []string) (found columns) {
	for i, heading := range header {
		name := strings.ReplaceAll(table.Name(heading), " ", "")
		isName := func(known string) bool { return name == known || name == known+"s" }
		for role, known := range headings {
			if rank := slices.IndexFunc(known, isName); rank >= 0 {
				found = append(found, column{i, heading, role, rank, saysOneIn.MatchString(heading)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b column) int { return 100*int(a.role-b.role) + a.rank - b.rank })
	return found
}

func (c columns) with(roles ...role) columns {
	return slices.DeleteFunc(slices.Clone(c), func(c column) bool { return !slices.Contains(roles, c.role) })
}

// withNamesIn takes a column of amounts for one of names, if a row has text in it.
func (c columns) withNamesIn(row table.Row) columns {
	var described columns
	for _, amount := range c.with(amounts) {
		if !table.IsNumber(row.Cell(amount.index)) {
			c = slices.DeleteFunc(c, func(other column) bool { return other == amount })
			amount.role = names
			described = append(described, amount)
		}
	}
	return append(c, described...)
}

func (c columns) prizes() columns  { return c.with(multiples, amounts) }
func (c columns) chances() columns { return c.with(weights, probabilities, odds) }

func (c columns) makeTable() bool { return len(c.prizes()) > 0 && len(c.chances()) > 0 }

func isHeader(row table.Row) bool { return findColumns(row.Cells).makeTable() }

// choosePrizes returns the column of prizes. A table may give both multiples and
// amounts, and then a stake means the amounts.
func (c columns) choosePrizes(hasStake bool) (column, error) {
	prizes := c.prizes()
	if inAmounts := c.with(amounts); hasStake && len(inAmounts) > 0 {
		prizes = inAmounts
	}
	if len(prizes) > 1 && prizes[0].role == prizes[1].role && prizes[0].rank == prizes[1].rank {
		return column{}, setting.Errorf("columns", "both %v and %v could be the prizes: list the columns, "+
			"with - for the one that is not wanted, as in {columns} name,weight,pays,-", prizes[0], prizes[1])
	}
	return prizes[0], nil
}

var (
	saysOneIn = regexp.MustCompile(`(?i)(^|[^\pL\d])(1|one)[ _-]*(in|/|:)($|[^\pL])`)
	saysNet   = regexp.MustCompile(`(?i)\b(net|profit|to (1|one))\b`)
	// A heading may say in these words that it is a multiple of the stake.
	saysMultiple = regexp.MustCompile(`(?i)[(\[] *([x×\x{fffd}](\PL.*)?|(times|multipl|gross|incl).*|` +
		`(per|for) (\p{Sc}?1|one)?[ \pL]*)[)\]]?$`)
)

// holdsMultiples reports whether plain numbers in a column of prizes are multiples of the stake.
func (c column) holdsMultiples() bool {
	hasUnit := strings.ContainsAny(c.heading, "([%$€£")
	return saysMultiple.MatchString(c.heading) || saysNet.MatchString(c.heading) && c.role == multiples ||
		!hasUnit && c.role == multiples
}
