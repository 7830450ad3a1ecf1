package strategy

import "github.com/croupier/croupier/stats"

// A callCache holds the answers to a script's recent calls. A table of states
// asks the same things many times as it is made: for the bets, once for each
// outcome, and for what follows them, once for each bankroll.
type callCache struct {
	asked       map[question]*plan
	plans       map[planKey]*plan
	bytes, hits int
	// useless says that the script does not come back to its states.
	useless bool
}

// mostCached is about the most bytes that one goroutine's cache holds. Then it
// starts again.
const mostCached = 16 << 20

// A question is all that a call of Bet depends on.
type question struct {
	saved string
	at    situation
}

// A plan is a round's bets, and what the bettor remembers once they are down.
type plan struct {
	placement *Placement
	saved     any
	rows      map[roundKey]*row
}

type planKey struct {
	saved     string
	placement *Placement
}

// A row is what follows a plan, as far as that has been asked.
type row struct {
	next []any // by outcome
	// The classes of outcome.
	outcomes []int
	chances  []float64
}

// recallBets is bet, for a script. It sets the plan.
func (b *bettorMachine) recallBets(at situation) error {
	c, q := &b.calls, question{b.interpreter.Save(), at}
	if b.plan = c.asked[q]; b.plan != nil {
		c.hits++
		b.placement = b.plan.placement
		b.memory.restore(b.plan.saved)
		return nil
	}
	if err := b.bet(at); err != nil {
		return err
	}
	if c.bytes > mostCached && 4*c.hits < len(c.asked) && 2*len(c.plans) > len(c.asked) {
		*c = callCache{useless: true}
		return nil
	}
	if c.asked == nil || c.bytes > mostCached {
		*c = callCache{asked: map[question]*plan{}, plans: map[planKey]*plan{}}
	}
	const perEntry = 100
	key := planKey{b.interpreter.Save(), b.placement}
	if b.plan = c.plans[key]; b.plan == nil {
		b.plan = &plan{placement: b.placement, saved: key.saved}
		c.plans[key] = b.plan
		c.bytes += 4*perEntry + len(key.saved)
	}
	c.asked[q] = b.plan
	c.bytes += perEntry + len(q.saved)
	return nil
}

func (b *bettorMachine) row(p *plan, placed stats.Money) *row {
	key := b.roundKey(placed)
	r := p.rows[key]
	if r == nil {
		if p.rows == nil || b.calls.bytes > mostCached {
			p.rows = map[roundKey]*row{}
		}
		r = &row{next: make([]any, len(b.lab.config.Wager.Outcomes))}
		p.rows[key] = r
		if b.plan != nil {
			b.calls.bytes += 100 + 32*len(r.next)
		}
	}
	return r
}

// recallNext returns what the bettor remembers after an outcome. One call of See
// answers for every outcome that it could not have told from that one.
func (b *bettorMachine) recallNext(p *plan, placed stats.Money, outcome int) (any, error) {
	if next := b.row(p, placed).next[outcome]; next != nil {
		return next, nil
	}
	b.memory.restore(p.saved)
	if err := b.see(b.round(placed, outcome), outcome); err != nil {
		return nil, err
	}
	next := b.memory.save()
	if text, ok := next.(string); ok {
		b.calls.bytes += len(text)
	}
	r := b.row(p, placed) // another, if See has just read the table for the first time
	r.next[outcome] = next
	s := &b.spin
	s.sawNet = s.sawNet || b.table.read&(ReadsBankroll|ReadsPeak) != 0
	// Among very many outcomes, comparing each with each would cost more than it saves.
	const mostCompared = 4096
	if !s.sawOutcome && (len(r.next) <= mostCompared || !s.sawNet) {
		for other := range r.next {
			if r.next[other] == nil && s.resembles(other) && (!s.sawNet || b.round(placed, other).Net == s.round.Net) {
				r.next[other] = next
			}
		}
	}
	return next, nil
}
