package bingo

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"sync"

	"github.com/croupier/croupier/stats"
)

// Odds are the exact figures of a hall, over all deals and all orders of the balls.
type Odds struct {
	// Distribution is that of the calls until the first card wins. So
	// AtMost(k) is the chance that a jackpot falls within k calls.
	stats.Distribution[int]
	// Winners is the distribution of the number of cards that win on that
	// call. So Winners.AtLeast(2) is the chance of a shared win.
	Winners stats.Distribution[int]
	// CardValue is the expected net gain of one card in a game, in dollars.
	CardValue float64
}

// MarshalJSON writes the keys outcomes, winners and card_value. The distribution's
// own method would otherwise hide the rest.
func (o Odds) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Outcomes  stats.Distribution[int] `json:"outcomes"`
		Winners   stats.Distribution[int] `json:"winners"`
		CardValue float64                 `json:"card_value"`
	}{o.Distribution, o.Winners, o.CardValue})
}

// Odds works out the exact figures, for any 75-ball hall and for one ticket or
// strip of 90-ball, unless its pattern depends on where the blanks are. For any
// other, the error wraps [stats.ErrTooLarge]. The first call
// takes hundredths of a second, or tenths for the hardest patterns; later calls
// return the same answer at once.
//
// For one card or strip, each probability is correctly rounded. For more, they
// are sums of floats that leave out the least likely games, and are right to
// within 1e-9.
func (h *Hall) Odds() (Odds, error) {
	s := h.solve()
	return s.odds, s.err
}

// A solution is worked out once, for a hall and all its copies.
type solution struct {
	once    sync.Once
	endings *endings
	odds    Odds
	err     error
}

func (h *Hall) solve() *solution {
	s := cmp.Or(h.exact, new(solution))
	s.once.Do(func() {
		c := h.Config()
		if s.endings, s.err = c.endings(); s.err == nil {
			s.odds, s.err = s.endings.odds()
		}
	})
	return s
}

// CardOdds returns what one card is paid in a game, for its price, wherever
// [Hall.Odds] has an answer.
func (h *Hall) CardOdds() (stats.Odds, error) {
	if _, err := h.Odds(); err != nil {
		return stats.Odds{}, err
	}
	c, e := h.Config(), h.solve().endings
	var paid []stats.Outcome[stats.Money]
	for i, byWinners := range [][]float64{e.plain, e.jackpot} {
		for w, chance := range byWinners {
			// All cards have the same chances of being among the winners.
			if among := float64(w) / float64(c.Cards); chance > 0 {
				paid = append(paid,
					stats.Outcome[stats.Money]{Value: c.paid(i == 1, w) / stats.Money(w), Probability: chance * among},
					stats.Outcome[stats.Money]{Probability: chance * (1 - among)})
			}
		}
	}
	d, err := stats.NewDistribution(paid)
	return oddsOf(d, c.Price, err)
}

// GameOdds returns what all the cards together are paid in a game, for the price of
// them all, wherever [Hall.Odds] has an answer. That is the round that the house plays.
func (h *Hall) GameOdds() (stats.Odds, error) {
	if _, err := h.Odds(); err != nil {
		return stats.Odds{}, err
	}
	c, e := h.Config(), h.solve().endings
	var paid []stats.Outcome[stats.Money]
	for w := 1; w <= c.Cards; w++ {
		paid = append(paid,
			stats.Outcome[stats.Money]{Value: c.paid(false, w), Probability: e.plain[w]},
			stats.Outcome[stats.Money]{Value: c.paid(true, w), Probability: e.jackpot[w]})
	}
	d, err := stats.NewDistribution(paid)
	return oddsOf(d, c.Price*stats.Money(c.Cards), err)
}

// oddsOf returns the odds of prizes that may be free to play for.
func oddsOf(prizes stats.Distribution[stats.Money], price stats.Money, err error) (stats.Odds, error) {
	switch {
	case err != nil:
		return stats.Odds{}, err
	case price == 0:
		return stats.NewNetOdds(prizes, 0)
	}
	return stats.NewOdds(prizes, price)
}

func (c *Config) endings() (*endings, error) {
	e := newEndings(c)
	switch {
	case c.Pattern.variant == Ball75 && c.Cards == 1:
		e.addAlone(winningSets(c.Pattern.cells()).losersBySize())
	case c.Pattern.variant == Ball75:
		e.addHall(winningSets(c.Pattern.cells()))
	case c.Cards == 1 || c.Strips && c.Cards <= StripSize:
		shapes, ok := c.Pattern.closedShapes()
		if !ok {
			return nil, fmt.Errorf("a pattern on a ticket's columns is %w: simulate it", stats.ErrTooLarge)
		}
		e.addAlone(losingStripSets(shapes, c.Cards, c.fewestWinners()))
	default:
		return nil, fmt.Errorf("a 90-ball hall of more than one ticket or one strip is %w: simulate it", stats.ErrTooLarge)
	}
	return e, nil
}

// endings gather the chances of the ways in which a game can end.
type endings struct {
	config *Config
	byCall [maxBalls + 1]float64
	// winnersOn is the mean number of cards that win on each call.
	winnersOn [maxBalls + 1]float64
	// plain and jackpot are by the number of winners.
	plain, jackpot []float64
}

func newEndings(c *Config) *endings {
	return &endings{config: c, plain: make([]float64, c.Cards+1), jackpot: make([]float64, c.Cards+1)}
}

func (e *endings) byWinners(call int) []float64 {
	if call <= e.config.JackpotCalls {
		return e.jackpot
	}
	return e.plain
}

// addAlone adds the games of a card or strip, given how many sets of its
// numbers of each size do not win.
func (e *endings) addAlone(losers polynomial) {
	// The balls that it does not hold may be out or not.
	balls := e.config.Pattern.variant.Balls()
	losers = losers.times(binomials(balls - (len(losers) - 1)))
	sets := binomials(balls)
	for call := 1; call <= balls; call++ {
		// Count pairs of a set of balls and the last of them to be called:
		// those that had not won before it, less those that still have not.
		k := big.NewInt(int64(call))
		ending := new(big.Int).Mul(losers[call-1], big.NewInt(int64(balls-call+1)))
		ending.Sub(ending, new(big.Int).Mul(losers[call], k))
		e.byCall[call], _ = new(big.Rat).SetFrac(ending, k.Mul(k, sets[call])).Float64()
		e.byWinners(call)[e.config.fewestWinners()] += e.byCall[call]
		e.winnersOn[call] = e.byCall[call] * float64(e.config.fewestWinners())
	}
}

func (e *endings) odds() (Odds, error) {
	var calls, winners []stats.Outcome[int]
	for call, chance := range e.byCall {
		calls = append(calls, stats.Outcome[int]{Value: call, Probability: chance})
	}
	// Dividing by the total, which is all but 1, keeps a sure thing exact.
	c, total, paid := e.config, 0.0, 0.0
	for w := 1; w <= c.Cards; w++ {
		total += e.plain[w] + e.jackpot[w]
	}
	for w := 1; w <= c.Cards; w++ {
		if chance := e.plain[w] + e.jackpot[w]; chance > 0 {
			winners = append(winners, stats.Outcome[int]{Value: w, Probability: chance / total})
			paid += float64(e.plain[w]/total*c.paid(false, w).Dollars()) + float64(e.jackpot[w]/total*c.paid(true, w).Dollars())
		}
	}
	odds := Odds{CardValue: c.cardValue(paid)}
	var callsErr, winnersErr error
	odds.Distribution, callsErr = stats.NewDistribution(calls)
	odds.Winners, winnersErr = stats.NewDistribution(winners)
	return odds, errors.Join(callsErr, winnersErr)
}

// A polynomial counts sets by their size.
type polynomial []*big.Int

func zeros(terms int) polynomial {
	p := make(polynomial, terms)
	for i := range p {
		p[i] = new(big.Int)
	}
	return p
}

// times counts the unions of a set from p and one from q.
func (p polynomial) times(q polynomial) polynomial {
	product, term := zeros(len(p)+len(q)-1), new(big.Int)
	for i, a := range p {
		for j, b := range q {
			product[i+j].Add(product[i+j], term.Mul(a, b))
		}
	}
	return product
}

// add counts q's sets as well, none of which is larger than p's largest.
func (p polynomial) add(q polynomial) {
	for i, n := range q {
		p[i].Add(p[i], n)
	}
}

// binomials counts the subsets of n things.
func binomials(n int) polynomial {
	p := zeros(n + 1)
	p[0].SetInt64(1)
	for k := 1; k <= n; k++ {
		p[k].Quo(p[k].Mul(p[k-1], big.NewInt(int64(n-k+1))), big.NewInt(int64(k)))
	}
	return p
}

func (p polynomial) floats() []float64 {
	floats := make([]float64, len(p))
	for i, n := range p {
		floats[i], _ = n.Float64()
	}
	return floats
}
