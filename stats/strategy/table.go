package strategy

import (
	"cmp"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// A table is a system's states in the form that the kernels play. Each move is
// worked out when a session first needs it. A session that needs more than the
// kernels or the budget can hold is played again from its start, in Go.
type table struct {
	*sessions.Table
	space *stateSpace
	// outcomes holds one for each column.
	outcomes []int
	// coin is the amount that the kernels count in.
	coin stats.Money
	// mostStake is the most coins that they can stake in every round, and mostPaid the
	// most on which they can also pay any of the wager's payouts.
	mostStake, mostPaid stats.Money

	states  []tableState // nil if the kernels work out the stakes
	numbers map[position]int32
	spare   int32 // a state for moves that are not kept, or 0
	budget  int64
}

type tableState struct {
	position
	named stats.Money
	asked bool // whether named is known
}

// newTable returns nil for a system, a game or amounts that the kernels cannot play.
func newTable(a *agent, budget int64) *table {
	const mostColumns = 1024
	l := a.lab
	if a.save == nil || a.draws != nil || l.sampler.cases == nil {
		return nil
	}
	t := &table{space: a.stateSpace(0), coin: a.coin(), numbers: map[position]int32{}, budget: budget}
	t.mostStake = min(sessions.MaxStake, math.MaxInt64/t.coin/stats.Money(l.maxRounds))
	t.mostPaid = t.mostStake
	for _, p := range l.payouts {
		t.mostPaid = min(t.mostPaid, stats.Money(sessions.MaxBankroll/max(1, p.numerator/p.denominator)),
			stats.Money(math.MaxUint32/p.denominator))
	}
	rules, fits := t.rules()
	rules.Columns, t.outcomes = l.sampler.columns(a.choosesSpots)
	if !fits || len(t.outcomes) > mostColumns {
		return nil
	}
	t.Table = sessions.New(rules)
	if a.share != nil || a.line != nil {
		t.AddState()
		for column, outcome := range t.outcomes {
			paid := l.sampler.payouts[outcome]
			t.SetMove(0, column, int32(min(l.maxBet, t.mostPaid)), paid.numerator, paid.denominator, 0)
		}
		t.Close()
		return t
	}
	if _, fits := t.number(t.space.start()); !fits {
		return nil
	}
	const fewStates = 16
	for i := 0; a.step > 0 && len(t.states) <= fewStates; i++ {
		if i == len(t.states) {
			t.Close()
			break
		}
		for column := range t.outcomes {
			t.addMove(int32(i), column)
		}
	}
	return t
}

// rules returns the lab's limits in coins, and whether the kernels can hold them.
func (t *table) rules() (r sessions.Rules, fits bool) {
	l, a := t.space.lab, t.space.agent
	c := &l.config
	// A bettor who starts with whole chips will seldom play on with less than one, so such
	// sessions are left to Go. That lets the kernels go all in with any bankroll that they hold.
	lowest := l.lowest
	if l.leastAllIn > 0 {
		if first := a.name(t.space.enter(t.space.start())); first == 0 || first >= l.leastAllIn {
			lowest = max(lowest, l.leastAllIn)
		}
	}
	low, high := (lowest+t.coin-1)/t.coin, min((l.target-1)/t.coin, sessions.MaxBankroll)
	r.Rounds, r.Fall = int32(l.maxRounds), int32(min((l.trailingStop-1)/t.coin, math.MaxInt32))
	if a.choosesSpots && c.MaxRounds == 0 {
		r.Rounds = 2 * mostSatOut // Go then finds out whether it is only sitting out
	}
	r.Coin, r.AllInToLose, r.KeepState = t.coin, l.mayGoAllIn(lowest), l.canRefuseStakes()
	// A small win may be rounded down to a push, which is another move.
	r.AllIn = !c.StopIfShort && a.step > 0 && !slices.ContainsFunc(l.payouts, func(p payout) bool {
		return p.verdict == Win && p.net(c.MinBet) == 0
	})
	if a.share != nil || a.line != nil {
		r.AllIn, r.KeepState, r.LeastStake = true, false, int32(c.MinBet)
		safe := t.mostPaid // the bankroll up to which no stake is too large
		if s := a.share; s != nil {
			fits = s.numerator > 0 && s.denominator <= math.MaxUint32
			r.Share = sessions.Share{Numerator: uint32(s.numerator), Denominator: uint32(s.denominator)}
			safe = times(safe, s.denominator, s.numerator)
		} else {
			fits, r.Reversed = !c.StopIfShort && slices.Max(a.line.start) <= sessions.MaxBankroll, a.line.strikes == Loss
			for _, number := range a.line.start {
				r.Line = append(r.Line, int32(number))
			}
		}
		if !fits || c.MinBet > t.mostPaid {
			return r, false
		}
		if l.maxBet > t.mostPaid {
			high = min(high, safe)
		}
	}
	bankroll := c.Bankroll / t.coin
	r.Bankroll, r.Low, r.High = int32(bankroll), int32(low), int32(high)
	return r, low <= bankroll && bankroll <= high
}

// coin returns an amount that divides every stake and bankroll of the agent's.
func (a *agent) coin() stats.Money {
	c := &a.lab.config
	if a.step == 0 || a.lab.roundsDown() {
		return stats.Cent
	}
	coin := numbers.GCD(a.step, numbers.GCD(c.Bankroll, c.MaxBet))
	if a.step < c.MinBet { // so a stake may be raised
		coin = numbers.GCD(coin, c.MinBet)
	}
	if coin > sessions.MaxCoin {
		return numbers.GCD(coin, 1e9)
	}
	return coin
}

func (t *table) full() bool {
	const perState = 120
	return t.Bytes()+perState*int64(len(t.states))+t.space.bytes > t.budget
}

// number returns the state of a position, or false if there is no room for a new one.
func (t *table) number(p position) (int32, bool) {
	state, known := t.numbers[p]
	if !known {
		if t.full() {
			return 0, false
		}
		state = t.AddState()
		t.numbers[p], t.states = state, append(t.states, tableState{position: p})
	}
	return state, true
}

// named returns the stake that is named in a state.
func (t *table) named(state int32) stats.Money {
	s := &t.states[state]
	if !s.asked {
		s.named, s.asked = t.space.agent.name(t.space.enter(s.position)), true
	}
	return s.named
}

// unstick gives a session that is stuck a move to make, if it can.
func (t *table) unstick(state int32, column int, coins int32) (int32, bool) {
	if t.states == nil {
		return 0, false
	}
	if !t.HasMove(state, column) && t.addMove(state, column) {
		return state, true
	}
	l, at, bankroll := t.space.lab, t.states[state].position, stats.Money(coins)*t.coin
	if !l.mayGoAllIn(bankroll) || at.bankroll != 0 || l.withinLimits(t.named(state)) <= bankroll {
		return 0, false
	}
	// A stake that is cut short makes other moves. A bettor's are slow to work out,
	// and so are kept, in a state for that bankroll. A player's are quick, so one spare state serves them all.
	at.bankroll = bankroll
	if t.space.agent.choosesSpots {
		return t.number(at)
	}
	if t.spare == 0 {
		t.spare, t.states = t.AddState(), append(t.states, tableState{})
	}
	t.states[t.spare] = tableState{position: at, named: t.named(state), asked: true}
	t.Clear(t.spare)
	return t.spare, t.addMove(t.spare, column)
}

// addMove works out a move, and reports whether the kernels can make it.
func (t *table) addMove(state int32, column int) bool {
	l, from := t.space.lab, t.states[state].position
	stake := l.withinLimits(t.named(state))
	if from.bankroll != 0 && l.mayGoAllIn(from.bankroll) {
		stake = min(stake, from.bankroll)
	}
	if stake < 0 || from.bankroll != 0 && stake > from.bankroll || t.full() {
		return false
	}
	stake = min(stake, stats.Money(t.High+1)*t.coin) // it is still more than any bankroll
	round, to, err := t.space.move(from, stake, t.outcomes[column])
	coins, paid := stake/t.coin, l.sampler.payouts[t.outcomes[column]]
	ok := coins <= t.mostPaid
	if !t.AllIn {
		ok, paid = coins <= t.mostStake && round.Net/t.coin <= sessions.MaxBankroll, newPayout(max(stake, 1), round.Net)
	}
	if err != nil || !ok {
		return false
	}
	next, ok := t.number(to)
	if ok {
		t.SetMove(state, column, int32(coins), paid.numerator, paid.denominator, next)
	}
	return ok
}

// record tallies the sessions that the kernels have ended. It has again play those that
// were only left, or are beyond any amount that can be held.
func (t *table) record(c *columns, again func(i int32) (*Session, error)) error {
	l, e := t.space.lab, &c.ended
	for at := uint(0); ; at++ {
		if at = c.setUsual(at, l.config.MinBet, l.target); at == e.Count {
			c.flush()
			return nil
		}
		i, named := e.Index[at], stats.Money(0)
		isKnown := t.states != nil && e.State[at] >= 0
		if isKnown {
			named = t.named(e.State[at])
		}
		// Only with less than leastAllIn can an ending depend on a stake that is not known.
		// Keeping states takes a fifth longer, so it starts with the first such session.
		inDoubt := !isKnown && e.Final[at] < l.leastAllIn
		t.KeepState = t.KeepState || inDoubt
		_, ending := l.place(named, situation{bankroll: e.Final[at], peak: e.Peak[at], rounds: e.Rounds[at]})
		if !inDoubt && ending != playing && l.check(&Session{Ending: ending, Final: e.Final[at]}) == nil {
			c.endings[at] = uint8(ending)
			continue
		}
		s, err := again(i)
		if err != nil {
			return err
		}
		c.set(i, at, s)
	}
}

// tableBudget is the bytes that each worker may spend on each system's table.
func (l *Lab) tableBudget(tables int) int64 {
	const usual, mostEach = 256 << 20, 32 << 20
	return min(cmp.Or(l.config.Memory, usual)/int64(tables), max(l.config.Memory/2, mostEach), 1<<30)
}
