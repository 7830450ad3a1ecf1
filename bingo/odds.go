package bingo

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"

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

// oddsJSON names the distribution, whose own JSON would otherwise hide the rest.
type oddsJSON struct {
	Outcomes  *stats.Distribution[int] `json:"outcomes"`
	Winners   *stats.Distribution[int] `json:"winners"`
	CardValue *float64                 `json:"card_value"`
}

// MarshalJSON writes the keys outcomes, winners and card_value.
func (o Odds) MarshalJSON() ([]byte, error) {
	return json.Marshal(oddsJSON{&o.Distribution, &o.Winners, &o.CardValue})
}

// UnmarshalJSON reads what [Odds.MarshalJSON] wrote.
func (o *Odds) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &oddsJSON{&o.Distribution, &o.Winners, &o.CardValue})
}

// Odds works out the exact figures, for any 75-ball hall and for one ticket or
// strip of 90-ball, unless its pattern depends on where the blanks are. For any
// other, the error wraps [stats.ErrTooLarge]. The first call takes hundredths of
// a second, or tenths for the hardest patterns; later calls return at once.
//
// For one card or strip, each probability is correctly rounded. For more, they
// are sums of floats that leave out the least likely games, and are right to
// within 1e-9.
func (h *Hall) Odds() (Odds, error) {
	s, err := h.solve()
	if err != nil {
		return Odds{}, err
	}
	return s.odds, nil
}

func (h *Hall) solve() (*solution, error) {
	if h.solved == nil {
		return h.Config().solve()
	}
	return h.solved()
}

// CardOdds returns what one card is paid in a game, for its price, wherever
// [Hall.Odds] has an answer.
func (h *Hall) CardOdds() (stats.Odds, error) {
	s, err := h.solve()
	if err != nil {
		return stats.Odds{}, err
	}
	c := s.config
	var paid []stats.Outcome[stats.Money]
	for i, byWinners := range [][]float64{s.plain, s.jackpot} {
		for w, chance := range byWinners {
			// All cards have the same chances of being among the winners.
			if among := float64(w) / float64(c.Cards); chance > 0 {
				paid = append(paid,
					stats.Outcome[stats.Money]{Value: c.paid(i == 1, w) / stats.Money(w), Probability: chance * among},
					stats.Outcome[stats.Money]{Probability: chance * (1 - among)})
			}
		}
	}
	return oddsOf(paid, c.Price)
}

// GameOdds returns what all the cards together are paid in a game, for the price of
// them all, wherever [Hall.Odds] has an answer. That is the round that the house plays.
func (h *Hall) GameOdds() (stats.Odds, error) {
	s, err := h.solve()
	if err != nil {
		return stats.Odds{}, err
	}
	c := s.config
	var paid []stats.Outcome[stats.Money]
	for w := 1; w <= c.Cards; w++ {
		paid = append(paid,
			stats.Outcome[stats.Money]{Value: c.paid(false, w), Probability: s.plain[w]},
			stats.Outcome[stats.Money]{Value: c.paid(true, w), Probability: s.jackpot[w]})
	}
	return oddsOf(paid, c.Price*stats.Money(c.Cards))
}

// oddsOf returns the odds of prizes that may be free to play for.
func oddsOf(paid []stats.Outcome[stats.Money], price stats.Money) (stats.Odds, error) {
	prizes, err := stats.NewDistribution(paid)
	switch {
	case err != nil:
		return stats.Odds{}, err
	case price == 0:
		return stats.NewNetOdds(prizes, 0)
	}
	return stats.NewOdds(prizes, price)
}

// A solution is all that is known exactly of a hall: the chances of the ways in which
// a game can end, and the odds that they come to.
type solution struct {
	config Config
	byCall [maxBalls + 1]float64
	// winnersOn is the mean number of cards that win on each call.
	winnersOn [maxBalls + 1]float64
	// plain and jackpot are by the number of winners.
	plain, jackpot []float64
	odds           Odds
}

func (c Config) solve() (*solution, error) {
	s := &solution{config: c, plain: make([]float64, c.Cards+1), jackpot: make([]float64, c.Cards+1)}
	switch {
	case c.Pattern.variant == Ball75 && c.Cards == 1:
		s.addAlone(winningSets(c.Pattern.cells()).losersBySize())
	case c.Pattern.variant == Ball75:
		s.addHall(winningSets(c.Pattern.cells()))
	case c.Cards == 1 || c.Strips && c.Cards <= StripSize:
		shapes := c.Pattern.closedShapes()
		if shapes == nil {
			return nil, fmt.Errorf("a pattern on a ticket's columns is %w: simulate it", stats.ErrTooLarge)
		}
		s.addAlone(losingStripSets(shapes, c.Cards, c.fewestWinners()))
	default:
		return nil, fmt.Errorf("a 90-ball hall of more than one ticket or one strip is %w: simulate it", stats.ErrTooLarge)
	}
	if err := s.sumUp(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *solution) byWinners(call int) []float64 {
	if call <= s.config.JackpotCalls {
		return s.jackpot
	}
	return s.plain
}

// addAlone adds the games of a card or strip, given how many sets of its
// numbers of each size do not win.
func (s *solution) addAlone(losers polynomial) {
	// The balls that it does not hold may be out or not.
	balls := s.config.Pattern.variant.Balls()
	losers = losers.times(binomials(balls - (len(losers) - 1)))
	sets := binomials(balls)
	for call := 1; call <= balls; call++ {
		// Count pairs of a set of balls and the last of them to be called:
		// those that had not won before it, less those that still have not.
		k := big.NewInt(int64(call))
		ending := new(big.Int).Mul(losers[call-1], big.NewInt(int64(balls-call+1)))
		ending.Sub(ending, new(big.Int).Mul(losers[call], k))
		s.byCall[call], _ = new(big.Rat).SetFrac(ending, k.Mul(k, sets[call])).Float64()
		s.byWinners(call)[s.config.fewestWinners()] += s.byCall[call]
		s.winnersOn[call] = s.byCall[call] * float64(s.config.fewestWinners())
	}
}

// sumUp works out the odds, once every game has been added.
func (s *solution) sumUp() error {
	var calls, winners []stats.Outcome[int]
	for call, chance := range s.byCall {
		calls = append(calls, stats.Outcome[int]{Value: call, Probability: chance})
	}
	// Dividing by the total, which is all but 1, keeps a sure thing exact.
	c, total, paid := s.config, 0.0, 0.0
	for w := 1; w <= c.Cards; w++ {
		total += s.plain[w] + s.jackpot[w]
	}
	for w := 1; w <= c.Cards; w++ {
		if chance := s.plain[w] + s.jackpot[w]; chance > 0 {
			winners = append(winners, stats.Outcome[int]{Value: w, Probability: chance / total})
			paid += float64(s.plain[w]/total*c.paid(false, w).Dollars()) + float64(s.jackpot[w]/total*c.paid(true, w).Dollars())
		}
	}
	s.odds.CardValue = c.cardValue(paid)
	var callsErr, winnersErr error
	s.odds.Distribution, callsErr = stats.NewDistribution(calls)
	s.odds.Winners, winnersErr = stats.NewDistribution(winners)
	return errors.Join(callsErr, winnersErr)
}
