package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// MaxWagerOutcomes is the most outcomes that a [Wager] may have.
const MaxWagerOutcomes = 1 << 20

// A Wager is one round of a game. Any other stake than its own is paid in
// proportion, rounded down to the cent.
type Wager struct {
	Stake    stats.Money
	Outcomes []Outcome
	// Draw, if set, plays a round as the game itself does, and returns the index
	// of its outcome. It makes a session on a C stream match a C program's. The
	// default generator does without it if the probabilities are all fractions
	// of one number up to 65,536, since a 16-bit draw then picks among equally
	// likely cases. It is called from many goroutines.
	Draw func(src rand.Source) int
	// Board, if set, offers a [Bettor] other bets on the same outcomes.
	Board *Board
}

// An Outcome is one way for a round to end.
type Outcome struct {
	Name        string // for display only
	Probability float64
	Net         stats.Money // the gain on the wager's stake, which is all that can be lost
}

// NewWager returns the wager of a game that has these odds. Each outcome is named for its prize.
func NewWager(odds stats.Odds) Wager {
	w := Wager{Stake: odds.Stake()}
	for _, o := range odds.Prizes().Outcomes() {
		outcome := Outcome{Name: o.Value.String(), Probability: o.Probability, Net: o.Value - odds.Stake()}
		w.Outcomes = append(w.Outcomes, outcome)
	}
	return w
}

func (w Wager) check() error {
	switch {
	case len(w.Outcomes) == 0 || len(w.Outcomes) > MaxWagerOutcomes:
		return fmt.Errorf("a wager cannot have %d outcomes: give it 1 to %d", len(w.Outcomes), MaxWagerOutcomes)
	case w.Stake == 0:
		return errors.New("a betting system needs a game with a stake, and this one is free: give it a stake")
	case w.Stake < 0 || w.Stake > stats.MaxMoney:
		return fmt.Errorf("a wager cannot stake %v: use $0.01 to %v", w.Stake, stats.MaxMoney)
	}
	total := 0.0
	for i, o := range w.Outcomes {
		if !(o.Probability >= 0) {
			return fmt.Errorf("the probability of outcome %d is %v: it must be from 0 to 1", i, o.Probability)
		}
		if o.Net < -w.Stake || o.Net > stats.MaxMoney {
			return fmt.Errorf("outcome %d cannot gain %v on a stake of %v: use %v to %v",
				i, o.Net, w.Stake, -w.Stake, stats.MaxMoney)
		}
		total += o.Probability
	}
	if math.Abs(total-1) > 1e-9 {
		return fmt.Errorf("the wager's probabilities add up to %v: they must add up to 1", total)
	}
	return nil
}

// possible iterates over the outcomes that can happen, with their chances.
func (w Wager) possible(yield func(outcome int, chance float64) bool) {
	for i := range w.Outcomes {
		if chance := w.Outcomes[i].Probability; chance > 0 && !yield(i, chance) {
			return
		}
	}
}

// A payout is all the outcomes that pay alike.
type payout struct {
	numerator, denominator int64 // of the share of the stake that comes back, in lowest terms
	chance                 float64
	verdict                Verdict
	// whole says that any stake times the numerator is the return.
	whole bool
}

func newPayout(stake, net stats.Money) payout {
	common := numbers.GCD(stake, stake+net)
	p := payout{
		numerator: int64((stake + net) / common), denominator: int64(stake / common), verdict: Verdict(cmp.Compare(net, 0)),
	}
	p.whole = p.denominator == 1 && p.numerator < math.MaxInt64/int64(tooMuch)
	return p
}

// payouts returns the payouts that can happen, from the largest down, and an
// outcome of each.
func (w Wager) payouts() (payouts []payout, classes []int) {
	var possible []int
	for outcome := range w.possible {
		possible = append(possible, outcome)
	}
	slices.SortStableFunc(possible, func(a, b int) int { return cmp.Compare(w.Outcomes[b].Net, w.Outcomes[a].Net) })
	for _, i := range possible {
		o := w.Outcomes[i]
		if classes == nil || o.Net != w.Outcomes[classes[len(classes)-1]].Net {
			payouts, classes = append(payouts, newPayout(w.Stake, o.Net)), append(classes, i)
		}
		payouts[len(payouts)-1].chance += o.Probability
	}
	return payouts, classes
}

// tooMuch is the return of a stake that would be paid more than [stats.MaxMoney].
const tooMuch = 2*stats.MaxMoney + 1

// net returns the gain on a stake.
func (p *payout) net(stake stats.Money) stats.Money {
	high, back := bits.Mul64(uint64(stake), uint64(p.numerator))
	if high >= uint64(p.denominator) {
		return tooMuch - stake
	}
	if p.denominator != 1 {
		back, _ = bits.Div64(high, back, uint64(p.denominator))
	}
	return stats.Money(min(back, uint64(tooMuch))) - stake
}

// settle returns the round that a stake comes to.
func (p *payout) settle(stake stats.Money) Round {
	round := Round{Stake: stake, Net: p.net(stake), Verdict: p.verdict}
	if round.Net == 0 && stake != 0 {
		round.Verdict = Push
	}
	return round
}

// gain is the net gain on a stake of 1.
func (p *payout) gain() float64 { return float64(p.numerator-p.denominator) / float64(p.denominator) }

// drift returns the mean gain on a stake of 1. It is 0 for a fair game, whatever
// the rounding of its probabilities.
func drift(payouts []payout) float64 {
	mean, size := 0.0, 0.0
	for _, p := range payouts {
		term := float64(p.chance * p.gain())
		mean, size = mean+term, size+math.Abs(term)
	}
	if math.Abs(mean) < 1e-13*size {
		return 0
	}
	return mean
}
