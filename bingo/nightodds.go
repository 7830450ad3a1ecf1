package bingo

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
)

// NightOdds are the figures of a [NightResult] that can be worked out exactly.
// One that cannot is nil, or an empty distribution.
type NightOdds struct {
	Games       []GameOdds              `json:"games"`
	Calls       stats.Distribution[int] `json:"calls"`
	Profit      Amount                  `json:"profit"`
	PLoss       *float64                `json:"p_loss"`
	PPlayerWins *float64                `json:"p_player_wins"`
}

// GameOdds are the exact figures of a [GameResult].
type GameOdds struct {
	Stages   []*Odds                 `json:"stages"`
	Calls    stats.Distribution[int] `json:"calls"`
	Cost     Amount                  `json:"cost"`
	PJackpot *float64                `json:"p_jackpot"`
}

// An Amount is a sum of money that depends on chance. Means add up however the
// parts depend on each other, so the mean may be known when the outcomes are not.
type Amount struct {
	Mean     *float64                        `json:"mean"` // in dollars
	Outcomes stats.Distribution[stats.Money] `json:"outcomes"`
}

// Odds works out all that it can exactly:
//
//   - each stage, where [Hall.Odds] can;
//   - a game's calls, if one of its patterns includes all the others;
//   - a game's cost, if the stages that can change it are solved, but only its
//     mean if it pays each winner and has several stages or a jackpot;
//   - a player's chance, if every game has one stage;
//   - the night's totals, if they are known for every game.
//
// It fails only if ctx ends.
func (n *Night) Odds(ctx context.Context) (*NightOdds, error) {
	p, s := n.Programme(), solver{ctx, map[string]*Odds{}}
	o := &NightOdds{Calls: stats.EquallyLikely(0), Profit: fixedAmount(p.Takings() - p.Costs)}
	winsNothing, known := 1.0, true
	for _, g := range p.Games {
		var game GameOdds
		for _, hall := range g.halls(p.Players) {
			game.Stages = append(game.Stages, s.odds(hall))
		}
		if last := g.lastStage(); last >= 0 && game.Stages[last] != nil {
			game.Calls = game.Stages[last].Distribution
		}
		game.Cost, game.PJackpot = s.cost(&g, p.Players)
		o.Games = append(o.Games, game)

		o.Calls, o.Profit = sum(o.Calls, game.Calls, g.Repeat), o.Profit.plus(game.Cost.times(-1), 1)
		if known = known && len(g.Stages) == 1 && game.Stages[0] != nil; known {
			winsNothing *= power(noneHeld(game.Stages[0].Winners, g.Cards, p.Players*g.Cards), g.Repeat)
		}
	}
	if known {
		o.PPlayerWins = new(1 - winsNothing)
	}
	if o.Profit.Outcomes.Len() > 0 {
		o.PLoss = new(o.Profit.Outcomes.AtMost(-stats.Cent))
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return o, nil
}

// lastStage returns a stage that is never won before another, or −1.
func (g *Game) lastStage() int {
	return slices.IndexFunc(g.Stages, func(last Stage) bool {
		return !slices.ContainsFunc(g.Stages, func(s Stage) bool { return !last.Pattern.implies(s.Pattern) })
	})
}

// noneHeld returns the chance that no winner is among so many of the cards. All
// cards have the same chances, so the winners are any of them at random.
func noneHeld(winners stats.Distribution[int], held, cards int) (chance float64) {
	none, drawn := 1.0, 0
	for _, w := range winners.Outcomes() {
		for ; drawn < w.Value; drawn++ {
			none *= float64(max(cards-held-drawn, 0)) / float64(cards-drawn)
		}
		chance += float64(w.Probability * none)
	}
	return chance
}

// A solver remembers the odds of halls, since most games of a night are alike.
type solver struct {
	ctx   context.Context
	known map[string]*Odds
}

// odds returns nil for a hall that cannot be solved, and once the context ends.
func (s solver) odds(c Config) *Odds {
	free := Config{Pattern: c.Pattern, Cards: c.Cards, Strips: c.Strips, Nth: c.Nth}
	key := fmt.Sprint(free.settings())
	if _, tried := s.known[key]; !tried && s.ctx.Err() == nil {
		s.known[key] = nil
		if odds, err := (&Hall{config: free}).Odds(); err == nil {
			s.known[key] = &odds
		}
	}
	if s.known[key] == nil {
		return nil
	}
	odds, paid := *s.known[key], 0.0
	for _, w := range odds.Winners.Outcomes() {
		paid += float64(w.Probability * c.paid(false, w.Value).Dollars())
	}
	odds.CardValue = c.cardValue(paid)
	return &odds
}

// cost returns what a game costs in a night, and the chance that its jackpot
// falls. It solves only the stages that can change them.
func (s solver) cost(g *Game, players int) (cost Amount, pJackpot *float64) {
	halls := g.halls(players)
	cost, pJackpot = fixedAmount(0), new(0.0)
	for _, hall := range halls {
		stage := fixedAmount(hall.Prize)
		if g.PayEach && hall.Prize > 0 {
			stage = Amount{}
			if odds := s.odds(hall); odds != nil {
				stage = amountOf(odds.Winners.Outcomes(), func(winners int) stats.Money { return hall.paid(false, winners) })
			}
		}
		cost = cost.plus(stage, g.Repeat)
	}
	if g.Jackpot.Calls > 0 {
		var jackpots Amount
		pJackpot = nil
		if odds := s.odds(halls[len(halls)-1]); odds != nil {
			jackpots, pJackpot = g.jackpots(odds)
		}
		cost = cost.plus(jackpots, 1)
	}
	if g.PayEach && (len(halls) > 1 || g.Jackpot.Calls > 0) {
		cost.Outcomes = stats.Distribution[stats.Money]{} // its parts are not independent
	}
	return cost, pJackpot
}

// jackpots returns what a game's jackpot pays in a night, and the chance that it
// falls. It follows how often it has fallen, and been missed since.
func (g *Game) jackpots(odds *Odds) (paid Amount, pFalls *float64) {
	j := g.Jackpot
	var within [maxBalls + 1]float64 // by misses
	for missed := range within {
		within[missed] = odds.AtMost(j.Calls + missed)
	}
	type byMisses = [maxBalls + 1]float64
	chances := make([]byMisses, 1) // by falls
	chances[0][j.Missed] = 1
	for range g.Repeat {
		chances = append(chances, byMisses{})
		for falls := len(chances) - 2; falls >= 0; falls-- {
			before := chances[falls]
			chances[falls] = byMisses{}
			for missed, chance := range before[:maxBalls] {
				if chance > negligible {
					chances[falls+1][0] += float64(chance * within[missed])
					chances[falls][missed+1] = chance * max(1-within[missed], 0)
				}
			}
		}
	}
	var outcomes []stats.Outcome[stats.Money]
	pFalls = new(0.0)
	for falls := range chances {
		for missed, chance := range chances[falls] {
			// Every rollover but those since it last fell has been paid out.
			rollovers := j.Missed + g.Repeat - falls - missed
			if chance > 0 {
				outcomes = append(outcomes, stats.Outcome[stats.Money]{Value: j.Prize*stats.Money(falls) + j.Rollover*stats.Money(rollovers), Probability: chance})
			}
			if falls > 0 {
				*pFalls = min(*pFalls+chance, 1)
			}
		}
	}
	return amountOf(outcomes, func(paid stats.Money) stats.Money { return paid }), pFalls
}

func fixedAmount(m stats.Money) Amount { return Amount{new(m.Dollars()), stats.EquallyLikely(m)} }

func amountOf[V stats.Value](outcomes []stats.Outcome[V], worth func(V) stats.Money) Amount {
	var amounts []stats.Outcome[stats.Money]
	for _, o := range outcomes {
		amounts = append(amounts, stats.Outcome[stats.Money]{Value: worth(o.Value), Probability: o.Probability})
	}
	d, err := stats.NewDistribution(amounts)
	if err != nil {
		return Amount{}
	}
	return Amount{new(d.Mean()), d}
}

func (a Amount) times(n stats.Money) Amount {
	scaled := amountOf(a.Outcomes.Outcomes(), func(m stats.Money) stats.Money { return n * m })
	if a.Mean != nil {
		scaled.Mean = new(float64(n) * *a.Mean)
	}
	return scaled
}

// plus adds n amounts like b, all independent.
func (a Amount) plus(b Amount, n int) Amount {
	if a.Mean == nil || b.Mean == nil {
		return Amount{}
	}
	return Amount{new(*a.Mean + float64(float64(n)**b.Mean)), sum(a.Outcomes, b.Outcomes, n)}
}

// mostOutcomes keeps a night's distributions quick to add and fit to print.
const mostOutcomes = 20_000

// sum returns the distribution of a and n of b, all independent, less its
// negligible ends. It is empty if either is, or if it has too many outcomes.
func sum[V stats.Value](a, b stats.Distribution[V], n int) stats.Distribution[V] {
	for range n {
		if a.Len() == 0 || b.Len() == 0 || a.Len()*b.Len() > 100*mostOutcomes {
			return stats.Distribution[V]{}
		}
		total, addErr := a.Add(b)
		var err error
		a, err = stats.NewDistribution(slices.DeleteFunc(total.Outcomes(), func(o stats.Outcome[V]) bool { return o.Probability < negligible }))
		if errors.Join(addErr, err) != nil || a.Len() > mostOutcomes {
			return stats.Distribution[V]{}
		}
	}
	return a
}
