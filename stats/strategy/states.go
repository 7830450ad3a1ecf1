package strategy

import (
	"reflect"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/stats"
)

// A position is all that the rest of a session depends on. Whatever does not
// matter in a stateSpace is left at zero.
type position struct {
	bankroll, peak stats.Money
	memory, rounds int32
}

func (p position) situation() situation {
	return situation{bankroll: p.bankroll, peak: p.peak, rounds: int64(p.rounds)}
}

// A stateSpace is a system as positions and the moves between them. The solver
// and the kernels' tables are both made from it.
type stateSpace struct {
	lab   *Lab
	agent *agent
	keeps Reads

	memories intern.Set[any] // all that the agent has been seen to remember
	bytes    int64           // about what those take
}

func (a *agent) stateSpace(keeps Reads) *stateSpace {
	if keeps |= a.reads; keeps&ReadsPeak != 0 {
		keeps |= ReadsBankroll // the next peak depends on it
	}
	return &stateSpace{lab: a.lab, agent: a, keeps: keeps}
}

// start returns the position in which every session begins.
func (s *stateSpace) start() position {
	s.agent.reset()
	return s.locate(situation{bankroll: s.lab.config.Bankroll, peak: s.lab.config.Bankroll})
}

// locate returns the position of the agent, as it is now, in a situation.
func (s *stateSpace) locate(at situation) (p position) {
	if s.keeps&ReadsBankroll != 0 {
		p.bankroll = at.bankroll
		if at.bankroll >= s.lab.target || at.bankroll < s.lab.config.MinBet {
			return p // it is over, whatever else is so
		}
	}
	if s.keeps&ReadsPeak != 0 {
		p.peak = at.peak
	}
	if s.keeps&ReadsRounds != 0 {
		p.rounds = int32(at.rounds)
	}
	memory := s.agent.save()
	if len(s.memories.Values) == 1 && memory == s.memories.Values[0] {
		return p // many a system remembers nothing
	}
	number, isNew := s.memories.Number(memory)
	if isNew {
		const perMemory = 80
		s.bytes += perMemory + sizeOf(memory)
	}
	p.memory = number
	return p
}

func sizeOf(memory any) int64 {
	text, _ := memory.(string)
	return int64(reflect.TypeOf(memory).Size()) + int64(len(text))
}

// enter gives the agent a position's memory, and returns its situation.
func (s *stateSpace) enter(p position) situation {
	if int(p.memory) < len(s.memories.Values) { // a session may be over from the start
		s.agent.restore(s.memories.Values[p.memory])
	}
	return p.situation()
}

// move plays a stake from a position, on an outcome.
func (s *stateSpace) move(from position, stake stats.Money, outcome int) (Round, position, error) {
	at := s.enter(from)
	s.agent.name(at) // which may change its memory
	round, err := s.agent.settle(stake, outcome)
	if err != nil {
		return round, from, err
	}
	return round, s.locate(at.after(round.Net)), nil
}
