package strategy

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A pilot is what a few sessions have shown of a system, before the batch. They have
// streams of their own, and are the same for any workers, kernels and shards.
type pilot struct {
	controls *controls // nil if the sessions were too long, or had a fault
	// isTabled says that the kernels should play it, as it has few enough states.
	isTabled bool
	// sessions is how many to play unless their number is given.
	sessions int64
}

// Work is counted in the steps of a solver, which take a nanosecond or two.
const (
	perPlayerRound, perBettorRound = 8, 30
	// A pilot looks round first, and then plays the sessions that it fits its controls to.
	lookingWork, playersWork, bettorsWork = 25_000_000, 8_000_000, 130_000_000
	// batchWork is what a script's batch should take: about three seconds on one core.
	batchWork = 1_100_000_000
)

// A trial plays the sessions of a pilot.
type trial struct {
	agent  *agent
	dealer *dealer
	luck   luck
	next   int64 // session
	// rounds are those of the sessions that have ended, and spent is the work outside the agent.
	rounds, spent int64
	limit         int64
}

var errPilotSpent = errors.New("the pilot's work is spent")

// newPilot gives a system that has a fault no controls, and leaves the batch to report it.
func (l *Lab) newPilot(ctx context.Context, system System, seed uint64) pilot {
	const firstSession, memory = 1 << 62, 24 << 20
	p := pilot{isTabled: true, sessions: usualSessions}
	fixed := *l
	fixed.config.Memory = memory
	a, err := fixed.newAgent(system)
	if err != nil {
		return p
	}
	t := &trial{agent: a, next: firstSession}
	t.dealer = l.newDealer(batch.Options{Seed: seed}, nil, func() error {
		if t.work()+t.dealer.visit.Rounds*t.perRound() > t.limit {
			return errPilotSpent
		}
		return ctx.Err()
	})
	if a.choosesSpots {
		var g *grid
		g, p.isTabled = t.lookRound()
		if g != nil && !p.isTabled {
			t.luck = *g.newLuck()
		}
	}
	before := t.work()
	sample := t.sample()
	if t.luck.grid != nil {
		p.controls = sample.fitGrid(t.luck.grid, a.lab)
	} else {
		p.controls = sample.fitTotals(a.lab, system)
	}
	if system.kind == scriptKind && !p.isTabled {
		p.sessions = sample.affordable(t.work() - before)
	}
	return p
}

// isMeasured reports whether a session's totals may not give its expected loss.
func (t *trial) isMeasured() bool { return t.agent.choosesSpots || t.agent.lab.roundsDown() }

func (t *trial) perRound() int64 {
	switch payouts := int64(len(t.agent.lab.payouts)); {
	case t.agent.choosesSpots:
		return perBettorRound + payouts/4
	case t.isMeasured():
		return 2*perPlayerRound + 2*payouts
	}
	return perPlayerRound
}

func (t *trial) work() int64 { return t.spent + t.agent.work() }

// play returns nil once the work is spent, or at a fault.
func (t *trial) play(watch func(Move)) *Session {
	k := &t.luck
	if !t.isMeasured() {
		k = nil
	}
	s, err := t.dealer.play(t.agent, t.next, k, watch)
	t.next++
	t.spent += (1 + t.dealer.visit.Rounds) * t.perRound()
	if err != nil {
		return nil
	}
	t.rounds += s.Rounds
	return s
}

// lookRound lays out a grid for a bettor, unless its rounds have too many payouts. It
// reports whether the bettor has so few states, and so even an edge, that the kernels
// should play it.
func (t *trial) lookRound() (_ *grid, isTabled bool) {
	const mostSessions, mostRounds, mostStates, mostPayouts = 400, 20_000, 2000, 64
	a, v := t.agent, &t.dealer.visit
	t.limit = lookingWork
	space, met := a.stateSpace(0), map[position]bool{}
	var bankrolls []stats.Money
	var last struct{ loss, edge float64 }
	isTabled = a.draws == nil
	watch := func(m Move) {
		bankrolls = append(bankrolls, m.Bankroll)
		if isTabled {
			met[space.locate(v.situation())] = true
			isTabled = len(met) < mostStates
		}
		if v.Rounds == 1 {
			last.loss = 0
		}
		// A prize that is rounded down costs under a cent, so small stakes tell little.
		if stake := float64(m.Stake); stake >= 100 {
			edge := (t.luck.loss - last.loss) / stake
			last.edge = cmp.Or(last.edge, edge)
			isTabled = isTabled && math.Abs(edge-last.edge) < 0.001+1/stake
		}
		last.loss = t.luck.loss
	}
	for range mostSessions {
		if len(bankrolls) >= mostRounds || t.play(watch) == nil {
			break
		}
	}
	isTabled = isTabled && 10*len(met) <= len(bankrolls)+100
	if len(a.lab.payouts) > mostPayouts && a.lab.config.Wager.Board == nil || len(bankrolls) == 0 {
		return nil, isTabled
	}
	return a.lab.gridFor(bankrolls), isTabled
}

// gridFor has knots among the bankrolls that were met, and on either side of each
// amount at which a figure jumps. Its phases grow shorter toward the round limit.
func (l *Lab) gridFor(bankrolls []stats.Money) *grid {
	c := &l.config
	slices.Sort(bankrolls)
	knots := []stats.Money{0, c.Bankroll, c.Bankroll + stats.Cent}
	for _, percent := range []int{0, 2, 6, 14, 28, 45, 65, 85, 97, 100} {
		knots = append(knots, bankrolls[(len(bankrolls)-1)*percent/100])
	}
	if c.Floor > 0 {
		knots = append(knots, c.Floor, c.Floor+stats.Cent)
	}
	if c.Target > 0 {
		knots = slices.DeleteFunc(knots, func(knot stats.Money) bool { return knot > c.Target })
		knots = append(knots, c.Target-stats.Cent, c.Target)
	}
	slices.Sort(knots)
	var ends []int64
	const mostPhases = 10
	for left := c.MaxRounds * 6 / 10; left > 0 && len(ends) < mostPhases-1; left = (left + 1) * 55 / 100 {
		ends = append(ends, c.MaxRounds-left)
	}
	ends = slices.Compact(ends)
	return newGrid(slices.Compact(knots), ends)
}

// sample plays the sessions that the controls are fitted to.
func (t *trial) sample() (s sample) {
	sessions, work := 1000, int64(playersWork)
	if t.luck.grid != nil {
		sessions, work = 5000, bettorsWork
	} else if t.agent.choosesSpots {
		sessions, work = 500, lookingWork
	}
	t.limit = t.work() + work
	for len(s) < sessions {
		session := t.play(nil)
		if session == nil {
			break
		}
		loss := t.luck.loss
		if !t.isMeasured() {
			loss = t.agent.lab.edge * float64(session.Wagered)
		}
		s = append(s, sampled{*session, loss, slices.Clone(t.luck.hats), t.work()})
	}
	return s
}

// affordable returns the sessions that batchWork pays for, rounded down to 1, 2 or 5
// and some zeros. The sample's second half tells best, as it has recordings to replay.
func (s sample) affordable(wholeWork int64) int64 {
	const fewest = 10
	each := wholeWork / int64(max(1, len(s)))
	if half := len(s) / 2; half > 10 {
		each = (s[len(s)-1].workSoFar - s[half-1].workSoFar) / int64(len(s)-half)
	}
	sessions := int64(usualSessions)
	for i := 0; sessions > fewest && sessions*each > batchWork; i++ {
		if i%3 == 1 {
			sessions = sessions * 2 / 5
		} else {
			sessions /= 2
		}
	}
	return sessions
}
