package spinlog

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/table"
)

var wheelValue = pattern(`(?i)^(eu|us|european|american|french)$|roulette|^(table|wheel)\b`)

// wheelFields returns the fields that say which wheel a spin was on, unless a condition has picked one.
func wheelFields(fields, spins []*field) []*field {
	return keep(fields, func(f *field) bool {
		tellsWheel := f.namesWheel() || 2*count(f.cells, wheelValue().MatchString) > len(f.cells)
		return tellsWheel && !f.picked && !f.countsRows() && !slices.Contains(spins, f)
	})
}

// checkOneWheel refuses so many spins if they are of several wheels. A field that
// has a value for nearly every spin, as a game's id does, names no wheel.
func checkOneWheel(wheels []*field, spins int) error {
	for _, f := range wheels {
		if n := len(f.groups); 1 < n && n < table.MaxGroups && 2*n <= spins {
			return f.groups.Ask(cmp.Or(f.name, strconv.Itoa(f.number)), "wheels")
		}
	}
	return nil
}
