package strategy

import (
	"iter"
	"slices"
)

// Backtest plays a system over recorded rounds, each an index of the wager's
// outcomes. If they run out first, the session ends at the [RoundLimit]. Unless
// watch is nil, it is shown each move. A bettor draws as in session 0 of seed 0.
func (l *Lab) Backtest(system System, outcomes iter.Seq[int], watch func(Move)) (Session, error) {
	a, err := l.newAgent(system)
	if err != nil {
		return Session{}, err
	}
	var v visit
	if watch != nil {
		a.watch()
	}
	if v.begin(a); v.Ending == playing && outcomes != nil {
		for outcome := range a.regroup(outcomes) {
			if err = v.playOne(outcome, watch); err != nil || v.Ending != playing {
				break
			}
		}
	}
	if err != nil {
		return Session{}, system.fault(err)
	}
	err = system.fault(l.check(&v.Session))
	if v.Ending == playing {
		v.Ending = RoundLimit
	}
	return v.Session, err
}

// regroup takes recorded rounds of two spins apart, and joins a spin to the next
// only while a bet on the table waits for it.
func (a *agent) regroup(outcomes iter.Seq[int]) iter.Seq[int] {
	b, isBettor := a.machine.(*bettorMachine)
	board := a.lab.config.Wager.Board
	if !isBettor || board == nil || len(board.Pairs) == 0 {
		return outcomes
	}
	joined, opens := map[[2]int]int{}, map[int]bool{}
	for outcome, pair := range board.Pairs {
		joined[pair], opens[pair[0]] = outcome, true
	}
	waits := func(bet placed) bool { return bet.Waits || bet.name == "" }
	return func(yield func(int) bool) {
		first := -1 // the spin that a bet waits on
		spin := func(outcome int) bool {
			if whole, ok := joined[[2]int{first, outcome}]; ok {
				outcome, first = whole, -1
			} else if opens[outcome] && slices.ContainsFunc(b.placement.bets, waits) {
				first = outcome
				return true
			}
			return yield(outcome)
		}
		for outcome := range outcomes {
			if pair, isPair := board.Pairs[outcome]; isPair {
				if !spin(pair[0]) {
					return
				}
				outcome = pair[1]
			}
			if !spin(outcome) {
				return
			}
		}
	}
}
