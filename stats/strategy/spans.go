package strategy

import (
	"math"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

// A span is how far a figure may lie beyond the values seen, in sessions too rare
// to have come up. The interval of its mean allows for them.
type span[V stats.Value] struct {
	low, high V
	// missing is what wins rarer still may add to the mean, in dollars.
	missing float64
}

func (s span[V]) estimate(c stats.Confidence, m stats.Moments[V]) stats.Estimate {
	return widen(m.Estimate(c, s.low, s.high), 0, s.missing)
}

// estimateOfAll returns nil unless m has all the sessions.
func (s span[V]) estimateOfAll(c stats.Confidence, m stats.Moments[V], sessions int64) *stats.Estimate {
	if m.Count() != sessions {
		return nil
	}
	return new(s.estimate(c, m))
}

func widen(e stats.Estimate, below, above float64) stats.Estimate {
	return e.Map(func(e stats.Estimate) stats.Estimate {
		e.Low, e.High = e.Low-below, e.High+above
		return e
	})
}

type spans struct {
	final, wagered, largest, peak, drawdown span[stats.Money]
	rounds, losingRun                       span[int64]
}

// spans allows for a session that is ruined, one that reaches the target, one that
// adds the top prize on the largest stake seen to the best result seen, and one that
// then lasts until the house edge has taken it all.
func (r *run) spans(system int, t *systemTally) (s spans) {
	l, first := r.lab.of(r.systems[system]), r.firstStakes[system]
	c := &l.config
	top, edge := l.extremes(r.systems[system])
	s.final = span[stats.Money]{low: c.Bankroll, high: c.Bankroll}
	s.peak = span[stats.Money]{low: c.Bankroll, high: c.Bankroll}
	if t.Rounds.Count() > 0 && t.Rounds.Max() == 0 {
		return s // nothing was left to chance
	}
	luckiest := min(t.Final.Max(), l.target) + top.net(t.Largest.Max())
	s.final = span[stats.Money]{high: max(c.Target, luckiest)}

	// Small stakes for few rounds cannot get so far.
	mostStake, _ := l.stakeLimits(r.systems[system], limits.Rounds)
	ceiling := stats.MaxMoney * 2
	if mostWagered, fits := mostStake.Scale(l.maxRounds, 1); fits {
		s.final.low = max(0, c.Bankroll-mostWagered)
		if back, fits := mostWagered.Scale(top.numerator, top.denominator); fits {
			ceiling = c.Bankroll + max(0, back-mostWagered)
			s.final.high = min(s.final.high, ceiling)
		}
	}
	mostStake, mayLeave := l.stakeLimits(r.systems[system], l.maxRounds)
	mostWagered, fits := mostStake.Scale(l.maxRounds, 1)
	if !fits {
		mostWagered = math.MaxInt64
	}
	richest := max(c.Bankroll, luckiest)
	if t.Largest.Max() > 2*c.Bankroll {
		richest *= 16 // it stakes its winnings, and may do so a few times more
	}
	richest = min(richest, ceiling, l.target)

	s.rounds.low = 1
	if !mayLeave && mostStake > 0 {
		fewest := min((c.Bankroll-l.lowest)/mostStake, (l.target-c.Bankroll)/max(1, top.net(mostStake)))
		s.rounds.low = min(max(1, int64(fewest)), l.maxRounds)
	}
	stake := max(t.Wagered.Mean()/max(t.Rounds.Mean(), 1), max(c.MinBet, min(l.leastAllIn, t.Largest.Max())).Dollars())
	longest := min(max(l.roundsToCross(richest, stake), 2*float64(t.Rounds.Max())), float64(l.maxRounds))
	s.rounds.high = int64(longest)
	s.losingRun.high = min(s.rounds.high, 2*t.LosingRun.Max()+1)

	wagered := max(float64(longest*stake)*float64(stats.Dollar), 2*float64(t.Wagered.Max()), float64(richest))
	s.wagered = span[stats.Money]{low: first, high: min(stats.Money(min(wagered, 1<<62)), mostWagered)}
	if first == mostStake { // as with flat stakes
		s.wagered.low = max(first, min(first*stats.Money(s.rounds.low), t.Wagered.Min()))
	}
	s.largest = span[stats.Money]{low: first, high: min(mostStake, richest)}
	s.drawdown.high, s.peak.high = min(richest, mostWagered), max(s.final.high, richest)

	if s.final.missing = l.missing(s.final.estimate(0, t.Final.Moments), t, edge); s.final.missing > 0 {
		// The mean loss cannot pass the bankroll, and that bounds the mean wagered.
		most := mostWagered.Dollars()
		if edge > 0 {
			most = min(most, c.Bankroll.Dollars()/edge)
		}
		missing := max(0, min(most, stats.MaxMoney.Dollars())-t.Wagered.Mean())
		s.wagered.missing = missing
		s.largest.missing = missing
		s.drawdown.missing = missing
		s.peak.missing = missing + s.final.missing
	}
	return s
}

// roundsToCross is about how long flat stakes of so many dollars take to get to
// the end that the edge favours: from richest down, or from the bottom up.
func (l *Lab) roundsToCross(richest stats.Money, stake float64) float64 {
	square := 0.0
	for _, p := range l.payouts {
		square += float64(p.chance * p.gain() * p.gain())
	}
	if l.edge <= 0 && l.config.Target > 0 {
		richest = l.config.Target
	}
	distance := max(richest-l.config.Floor, stats.Cent).Dollars() / stake
	return min(distance/math.Abs(l.edge), distance*distance/square)
}

// stakeLimits returns the most that a system could stake in one of its first rounds,
// and whether it could end a session while the bankroll is in play.
func (l *Lab) stakeLimits(system System, rounds int64) (most stats.Money, mayLeave bool) {
	if system.ladder == nil {
		return l.maxBet, true
	}
	rungs := system.ladder(l)
	reachedIn := make([]int64, len(rungs)) // the first round that each can be played in
	reachedIn[0] = 1
	for queue := []int{0}; len(queue) > 0 && reachedIn[queue[0]] <= rounds; queue = queue[1:] {
		r := rungs[queue[0]]
		most, mayLeave = max(most, r.stake), mayLeave || r.stake < 0
		for _, next := range []int{r.win, r.loss} {
			if reachedIn[next] == 0 {
				reachedIn[next], queue = reachedIn[queue[0]]+1, append(queue, next)
			}
		}
	}
	return l.withinLimits(most), mayLeave || l.config.TrailingStop > 0
}

// missing finds out a sample that lacks the wins which carry the true mean, as
// when a bankroll is let ride. Any system's mean loss is the house edge times its
// mean wagered. If the sample has lost far more than that, all that is sure is
// that the mean is no more than the bankroll, plus any edge of the player's.
func (l *Lab) missing(final stats.Estimate, t *systemTally, edge float64) float64 {
	wagered, bankroll := t.Wagered.Estimate(0, t.Wagered.Min(), t.Wagered.Max()), l.config.Bankroll.Dollars()
	noise := 2 * (final.Margin() + float64(max(edge, -edge)*wagered.Margin()))
	roundedAway := 0.0
	if l.roundsDown() {
		roundedAway = float64(t.Rounds.Mean() * stats.Cent.Dollars())
	}
	if t.Final.Count() == 0 || bankroll-float64(edge*wagered.Mean)-final.Mean <= float64(noise)+roundedAway {
		return 0
	}
	return max(0, bankroll+float64(max(0, -edge)*wagered.High)-final.High)
}
