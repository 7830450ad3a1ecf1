package strategy

import (
	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/stats"
)

// A drawChain is the Markov chain of a bettor that draws at random. One move takes in the
// draws before a round, its outcome, and the draws after it. A draw that ends the session
// is a move too, to a position that is marked with the ending.
type drawChain struct {
	*stateSpace
	bettor *bettorMachine
	budget *markov.Budget

	intents map[intentKey][]intent
	sequels map[sequelKey][]sequel
	next    merger[position]
}

// An intent is one thing that a call of Bet can come to.
type intent struct {
	placement *Placement
	saved     any
	fault     error
	chance    float64
}

type intentKey struct {
	memory int32
	at     situation
}

// A sequel is one way in which a round can pay and leave the bettor.
type sequel struct {
	class
	chance float64
}

type sequelKey struct {
	placement *Placement
	saved     any
	roundKey
}

// A merger adds up the chances of equal values, and keeps the order in which they came.
type merger[V comparable] struct {
	values  []V
	chances []float64
	places  map[V]int
}

func (m *merger[V]) add(value V, chance float64) {
	if m.places == nil {
		m.places = map[V]int{}
	}
	place, isKnown := m.places[value]
	if !isKnown {
		place = len(m.values)
		m.places[value] = place
		m.values, m.chances = append(m.values, value), append(m.chances, 0)
	}
	m.chances[place] += chance
}

func (m *merger[V]) reset() {
	m.values, m.chances = m.values[:0], m.chances[:0]
	clear(m.places)
}

// endedBy returns the position of a session that a draw has ended.
func endedBy(ending Ending, bankroll stats.Money) position {
	return position{bankroll: bankroll, memory: -1 - int32(ending)}
}

// ending returns playing, unless the position is from endedBy.
func (p position) ending() Ending { return Ending(max(-1, -1-p.memory)) }

func (s *stateSpace) drawChain(budget *markov.Budget) *drawChain {
	return &drawChain{
		stateSpace: s, bettor: s.agent.machine.(*bettorMachine), budget: budget,
		intents: map[intentKey][]intent{}, sequels: map[sequelKey][]sequel{},
	}
}

// stakes shows visit each stake that can be placed in a position, or else the ending.
func (c *drawChain) stakes(p position, visit func(intent, stats.Money, Ending) error) error {
	at := p.situation()
	ending := p.ending()
	if ending == playing {
		ending = c.lab.endingUnasked(at)
	}
	if ending != playing {
		return visit(intent{chance: 1}, 0, ending)
	}
	intents, err := c.intentsAt(p)
	for i := 0; i < len(intents) && err == nil; i++ {
		b := c.bettor
		b.placement, b.pending = intents[i].placement, intents[i].fault
		stake, ending := c.lab.place(b.named(at.bankroll), at)
		if ending == playing && b.pending != nil {
			return b.fault(b.pending)
		}
		err = visit(intents[i], stake, ending)
	}
	return err
}

func (c *drawChain) intentsAt(p position) ([]intent, error) {
	b := c.bettor
	key := intentKey{p.memory, b.shown(p.situation())}
	if known := c.intents[key]; known != nil {
		return known, nil
	}
	var all merger[intent]
	err := b.table.draws.walk(func() error {
		c.enter(p)
		fault := b.bet(key.at)
		all.add(intent{placement: b.placement, saved: b.memory.save(), fault: fault}, b.table.draws.chance)
		return c.budget.Allows(b.work())
	})
	for i := range all.values {
		all.values[i].chance = all.chances[i]
		c.bytes += 64 + sizeOf(all.values[i].saved)
	}
	c.intents[key] = all.values
	return all.values, err
}

func (c *drawChain) sequelsOf(in intent, stake stats.Money, at situation) (sequels []sequel, err error) {
	b := c.bettor
	b.placement, b.at = in.placement, at
	if known := c.sequels[sequelKey{in.placement, in.saved, b.roundKey(stake)}]; known != nil {
		return known, nil
	}
	var all merger[class]
	for outcome, chance := range c.lab.config.Wager.possible {
		round := b.round(stake, outcome)
		err := b.table.draws.walk(func() error {
			b.restore(in.saved)
			if err := b.see(round, outcome); err != nil {
				return b.fault(err)
			}
			all.add(class{round.Net, b.memory.save()}, float64(chance*b.table.draws.chance))
			return c.budget.Allows(b.work())
		})
		if err != nil {
			return nil, err
		}
	}
	for i, class := range all.values {
		sequels = append(sequels, sequel{class, all.chances[i]})
		c.bytes += 100 + sizeOf(class.next)
	}
	c.sequels[sequelKey{in.placement, in.saved, b.roundKey(stake)}] = sequels
	return sequels, nil
}

func (c *drawChain) process() markov.Process[position] {
	const perSequel = 20
	var steps int64
	process := c.stateSpace.process()
	process.Used = func() (int64, int64) { return c.bytes, steps + c.agent.work() }
	process.Describe = func(p position) (ended bool, meanStake float64, err error) {
		ended = true
		err = c.stakes(p, func(in intent, stake stats.Money, ending Ending) error {
			ended = ended && ending != playing
			meanStake += float64(in.chance * float64(stake))
			return nil
		})
		return ended, meanStake, err
	}
	process.Moves = func(p position) ([]position, []float64, error) {
		c.next.reset()
		err := c.stakes(p, func(in intent, stake stats.Money, ending Ending) error {
			if ending != playing {
				c.next.add(endedBy(ending, p.bankroll), in.chance)
				return nil
			}
			sequels, err := c.sequelsOf(in, stake, p.situation())
			for _, s := range sequels {
				c.agent.restore(s.next)
				c.next.add(c.locate(p.situation().after(s.net)), float64(in.chance*s.chance))
			}
			steps += perSequel * int64(len(sequels))
			return err
		})
		return c.next.values, c.next.chances, err
	}
	return process
}

// addEndings shares the chance of stopping in a position among the endings.
func (c *drawChain) addEndings(chances *[endings]float64, stop markov.Stop[position]) {
	_ = c.stakes(stop.State, func(in intent, _ stats.Money, ending Ending) error { // Describe has met any fault
		if ending != playing {
			chances[ending] += float64(stop.Chance * in.chance)
		}
		return nil
	})
}
