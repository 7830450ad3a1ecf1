package strategy

import "github.com/croupier/croupier/stats"

// A memory is what a player remembers. The zero value cannot be copied.
type memory struct {
	copy func() any
	put  func(saved any)
}

// memoryAt is that of a player which is one comparable value.
func memoryAt[T comparable](now *T) memory {
	return memory{func() any { return *now }, func(saved any) { *now = saved.(T) }}
}

func (m memory) save() any {
	if m.copy == nil {
		return nil
	}
	return m.copy()
}

func (m memory) restore(saved any) { m.put(saved) }

// A staker is the machine of a [Player], who only scales the wager's own bet.
type staker struct {
	memory
	lab    *Lab
	player Player
	begin  func() Player
}

func (l *Lab) stakerAgent(begin func() Player, m memory) *agent {
	return &agent{machine: &staker{memory: m, lab: l, player: begin(), begin: begin}, lab: l}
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
