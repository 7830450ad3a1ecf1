package script

import (
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/strategy"
)

// Advise names what multiplies the script's states, from some that it has been in.
func (in *interpreter) Advise(saved []string) (causes []string) {
	const many = 50
	if name, values := in.mostVaried(saved); values >= many {
		const advice = "state[%.40q] takes %s values or more, so keep less in it or cap it"
		causes = append(causes, fmt.Sprintf(advice, name, numbers.Whole(values)))
	}
	if in.reads&strategy.ReadsPeak != 0 {
		causes = append(causes, "reading the table's peak multiplies its states, so try a smaller bankroll or a larger unit")
	}
	if in.reads&strategy.ReadsRounds != 0 {
		causes = append(causes,
			"reading the table's round multiplies its states, so count in the state instead, only as far as is needed")
	}
	return causes
}

// mostVaried returns the key of state that takes the most values.
func (in *interpreter) mostVaried(saved []string) (name string, most int) {
	seen, counts := map[strategy.Variable]bool{}, map[string]int{}
	for _, state := range saved {
		for _, v := range in.Describe(state) {
			if seen[v] {
				continue
			}
			seen[v] = true
			counts[v.Name]++
			if counts[v.Name] > most {
				name, most = v.Name, counts[v.Name]
			}
		}
	}
	return name, most
}
