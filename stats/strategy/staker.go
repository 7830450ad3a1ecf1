package strategy

import "github.com/croupier/croupier/stats"

// A staker is the machine of a [Player], who only scales the wager's own bet.
type staker struct {
	lab    *Lab
	player Player
	begin  func() Player
}

func (l *Lab) stakerAgent(begin func() Player, m memory) *agent {
	return &agent{machine: &staker{lab: l, player: begin(), begin: begin}, memory: m, lab: l}
}

// agentFor returns an agent whose every session begins with a copy of start.
func agentFor[T comparable, P interface {
	*T
	Player
}](l *Lab, start T, reads Reads) *agent {
	now := new(T)
	begin := func() Player {
		*now = start
		return P(now)
	}
	a := l.stakerAgent(begin, memoryAt(now))
	a.reads = reads
	return a
}

func (s *staker) reset() { s.player = s.begin() }

func (s *staker) name(at situation) stats.Money {
	return max(s.player.Stake(s.lab.turn(at.bankroll)), Leave)
}

func (s *staker) settle(stake stats.Money, outcome int) (Round, error) {
	round := s.lab.sampler.payouts[outcome].settle(stake)
	s.player.Record(round)
	return round, nil
}

func (s *staker) branches(stats.Money) ([]int, []float64, error) {
	return s.lab.classes, s.lab.chances, nil
}

func (s *staker) spread(stake stats.Money, scratch *spread) *spread {
	return s.lab.ownSpread(stake, scratch)
}

func (*staker) work() int64 { return 0 }

func (l *Lab) turn(bankroll stats.Money) Turn {
	return Turn{Bankroll: bankroll, Start: l.config.Bankroll, Unit: l.config.Unit, Target: l.config.Target}
}
