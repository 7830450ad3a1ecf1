package roulette

import "github.com/croupier/croupier/stats"

// Odds returns the exact distribution of a round's net gain.
func (l *Layout) Odds() stats.Odds {
	var gains []stats.Money
	for _, o := range l.outcomes() {
		for range o.ways {
			gains = append(gains, o.Net)
		}
	}
	return stats.Odds{Distribution: stats.EquallyLikely(gains...), Stake: l.stake}
}

// An outcome is a possible round, and the equally likely ways to come to it.
type outcome struct {
	Round
	ways int
}

// outcomes lists every possible round, in the order of outcomeIndex. A pocket
// that imprisons keeps its place in the list, with no ways.
func (l *Layout) outcomes() []outcome {
	n := l.table.Wheel.Pockets()
	outcomes := make([]outcome, n)
	for p := range Pocket(n) {
		outcomes[p].Round = Round{Pocket: p, Net: l.net[p]}
		switch {
		case l.imprisoning == 0:
			outcomes[p].ways = 1
		case !l.Imprisons(p):
			outcomes[p].ways = n
		default:
			for second := range Pocket(n) {
				outcomes = append(outcomes, outcome{Round{p, true, second, l.net[p] + l.released[second]}, 1})
			}
		}
	}
	return outcomes
}

func (l *Layout) outcomeIndex(r Round) int {
	if !r.Imprisoned {
		return int(r.Pocket)
	}
	whichZero := max(0, int(r.Pocket)-36)
	return (1+whichZero)*l.table.Wheel.Pockets() + int(r.Second)
}
