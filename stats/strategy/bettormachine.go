package strategy

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/stats"
)

// unaffordable is the stake named for bets that the bankroll cannot place at
// their minimums. It ends the session in ruin.
const unaffordable stats.Money = -2

// A bettorMachine is the machine of a [Bettor].
type bettorMachine struct {
	lab         *Lab
	bettor      Bettor
	interpreter Interpreter // the bettor again, if it is one
	reads       Reads
	memory      memory
	begin       func() // gives the bettor the memory that a session starts with

	at    situation // before the round under way
	table Table
	spin  Spin
	trail trail
	// notes is set while a session is watched, and every call is then really made.
	notes     *[]string
	calls     callCache
	placement *Placement // of the last call of Bet
	// plan is the last call of Bet, if that went through the cache.
	plan *plan
	// pending is a fault in the bets. It counts only if their round is played.
	pending error
	// seesTable says that See has been known to read the table.
	seesTable bool
}

func (l *Lab) bettorAgent(b *bettorMachine) *agent {
	b.lab = l
	c := &l.config
	b.table = Table{
		Start: c.Bankroll, Unit: c.Unit, Target: c.Target, MinBet: max(c.MinBet, l.leastAllIn), MaxBet: c.MaxBet,
		spots: l.newSpots(),
	}
	b.spin.table, b.spin.spots = &b.table, b.table.spots
	a := &agent{machine: b, memory: memory{b.memory.save, b.restore}, lab: l, reads: b.reads, choosesSpots: true}
	if b.reads&ReadsDraws != 0 {
		a.draws = &b.table.draws
	}
	if l.hasMinimums() {
		a.reads |= ReadsBankroll
	}
	return a
}

func (b *bettorMachine) reset() {
	b.trail.rounds, b.trail.broken = 0, false
	b.begin()
}

// restore jumps to a state that the rounds so far did not lead to.
func (b *bettorMachine) restore(saved any) {
	b.trail.broken = true
	b.memory.restore(saved)
}

func (l *Lab) hasMinimums() bool { return l.config.Inside.Min > 0 || l.config.Outside.Min > 0 }

// isCached reports whether calls are worth remembering. Those of a session that is played
// straight through are left to the interpreter.
func (b *bettorMachine) isCached() bool {
	return b.trail.broken && b.interpreter != nil && b.lab.config.Memory != 1 && !b.calls.useless
}

// name returns the total of the round's bets.
func (b *bettorMachine) name(at situation) stats.Money {
	b.plan, b.at = nil, at
	if b.isCached() {
		b.pending = b.recallBets(b.shown(at))
	} else {
		b.pending = b.bet(b.shown(at))
	}
	return b.named(at.bankroll)
}

// named returns the total of the placement, and notes any fault in it.
func (b *bettorMachine) named(bankroll stats.Money) stats.Money {
	switch p := b.placement; {
	case b.pending != nil:
		return 0
	case p.fault != nil:
		b.pending = p.fault
		return 0
	case bankroll < p.least:
		return unaffordable
	default:
		return p.named
	}
}

// shown leaves out what the bettor does not read, so that no move can depend on
// it. A script that is watched may print the rest.
func (b *bettorMachine) shown(at situation) (shown situation) {
	if b.interpreter != nil && b.notes != nil {
		return at
	}
	if b.reads&ReadsBankroll != 0 {
		shown.bankroll = at.bankroll
	}
	if b.reads&ReadsPeak != 0 {
		shown.peak = at.peak
	}
	if b.reads&ReadsRounds != 0 {
		shown.rounds = at.rounds
	}
	return shown
}

// bet sets the placement.
func (b *bettorMachine) bet(at situation) error {
	t := &b.table
	t.slip.bets, t.slip.leaving, t.placement = t.slip.bets[:0], false, nil
	t.Notes, t.at = b.notes, at
	err := b.bettor.Bet(t)
	b.placement = t.Placed()
	if b.placement.owner != t.spots {
		b.placement = t.spots.placementOf(new(slip))
		return errors.New("it placed again the bets of another table: keep a Placement only for the one that made it")
	}
	return b.checkReads(err)
}

// checkReads returns the error of a call, or that it read what it had not declared.
func (b *bettorMachine) checkReads(err error) error {
	if read := b.table.read; read&^b.reads != 0 && b.interpreter == nil { // a script's reads are found in its source
		return fmt.Errorf("it reads more of the table than it declares: give CustomBettor %v", read|b.reads)
	}
	return err
}

// settle pays the total that was really placed, and has the bettor see the outcome.
func (b *bettorMachine) settle(placed stats.Money, outcome int) (Round, error) {
	if b.pending != nil {
		return Round{}, b.fault(b.pending)
	}
	b.trail.add(outcome)
	round := b.round(placed, outcome)
	if b.plan == nil {
		return round, b.fault(b.see(round, outcome))
	}
	next, err := b.recallNext(b.plan, placed, outcome)
	if err == nil {
		b.memory.restore(next)
	}
	return round, b.fault(err)
}

func (b *bettorMachine) round(placed stats.Money, outcome int) Round {
	return b.placement.settle(b.lab, placed, outcome)
}

func (b *bettorMachine) spread(placed stats.Money, scratch *spread) *spread {
	switch p := b.placement; {
	case p.classes == nil:
		return b.lab.ownSpread(placed, scratch)
	case placed == p.usual.stake:
		return &p.usual
	default:
		scratch.fill(p.payouts, placed)
		return scratch
	}
}

func (b *bettorMachine) see(round Round, outcome int) error {
	s := &b.spin
	s.Notes, s.round, s.outcome = b.notes, round, outcome
	s.sawNet, s.sawOutcome, s.sawFacts, s.sawSpots = false, false, s.sawFacts[:0], s.sawSpots[:0]
	t := &b.table
	t.at, t.read = b.shown(b.at.after(round.Net)), 0
	err := b.bettor.See(s)
	b.seesTable = b.seesTable || t.read&^ReadsDraws != 0
	return b.checkReads(err)
}

// A roundKey is all that a call of See depends on, but for the bets, the memory and the outcome.
type roundKey struct {
	stake stats.Money
	at    situation
}

func (b *bettorMachine) roundKey(stake stats.Money) roundKey {
	if !b.seesTable {
		return roundKey{stake: stake}
	}
	key := roundKey{stake, b.shown(b.at)}
	if b.reads&ReadsPeak != 0 {
		key.at.bankroll = b.at.bankroll // the next peak depends on it
	}
	return key
}

// A class is the outcomes that pay and lead alike.
type class struct {
	net  stats.Money
	next any
}

func (b *bettorMachine) branches(placed stats.Money) (outcomes []int, chances []float64, err error) {
	if b.pending != nil {
		return nil, nil, b.fault(b.pending)
	}
	p := b.plan
	if p == nil {
		p = &plan{saved: b.memory.save()}
	}
	if row := b.row(p, placed); row.outcomes != nil {
		return row.outcomes, row.chances, nil
	}
	var classes merger[class]
	for outcome, chance := range b.lab.config.Wager.possible {
		next, err := b.recallNext(p, placed, outcome)
		if err != nil {
			b.trail.broken = true
			return nil, nil, b.fault(err)
		}
		classes.add(class{b.round(placed, outcome).Net, next}, chance)
		if len(classes.values) > len(outcomes) {
			outcomes = append(outcomes, outcome)
		}
	}
	b.memory.restore(p.saved)
	row := b.row(p, placed)
	row.outcomes, row.chances = outcomes, classes.chances
	return row.outcomes, row.chances, nil
}

// watch has a bettor keep its slips and notes, and really make every call.
func (a *agent) watch() {
	if b, isBettor := a.machine.(*bettorMachine); isBettor {
		b.notes = new([]string)
		a.watched = b
	}
}

// takeSlip returns the bets and notes of the round just settled.
func (b *bettorMachine) takeSlip(stake stats.Money) (Bets, []string) {
	notes := *b.notes
	*b.notes = nil
	return b.placement.scaledTo(stake), notes
}

func (b *bettorMachine) work() int64 {
	if b.interpreter == nil {
		return b.table.spots.work
	}
	return b.table.spots.work + b.interpreter.Work()
}
