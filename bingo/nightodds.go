package bingo

import (
	"context"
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
	Stages         []*Odds                 `json:"stages"`
	Calls          stats.Distribution[int] `json:"calls"`
	Cost           Amount                  `json:"cost"`
	PJackpot       *float64                `json:"p_jackpot"`
	JackpotWinners []float64               `json:"jackpot_winners,omitempty"`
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
	p, s := n.Programme(), newSolver(ctx)
	o := &NightOdds{Calls: stats.EquallyLikely(0), Profit: fixedAmount(p.Takings() - p.Costs)}
	winsNothing, known := 1.0, true
	for _, g := range p.Games {
		var game GameOdds
		halls := g.halls(p.Players)
		for _, hall := range halls {
			game.Stages = append(game.Stages, s.odds(hall))
		}
		if last := g.lastStage(); last >= 0 && game.Stages[last] != nil {
			game.Calls = game.Stages[last].Distribution
		}
		game.Cost, game.PJackpot = s.cost(&g, p.Players)
		if g.paysEachJackpot() {
			game.JackpotWinners = s.winnersWithin(halls[len(halls)-1])
		}
		o.Games = append(o.Games, game)

		o.Calls = sum(o.Calls, game.Calls, g.Repeat)
		o.Profit = o.Profit.plus(game.Cost.negated(), 1)
		known = known && len(g.Stages) == 1 && game.Stages[0] != nil
		if known {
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
	known map[string]*solution
}

func newSolver(ctx context.Context) solver { return solver{ctx, map[string]*solution{}} }

// solve returns nil for a hall that cannot be solved, and once the context ends.
func (s solver) solve(c Config) *solution {
	free := Config{Pattern: c.Pattern, Cards: c.Cards, Strips: c.Strips, Nth: c.Nth}
	key := fmt.Sprint(free.settings())
	if _, tried := s.known[key]; !tried && s.ctx.Err() == nil {
		s.known[key], _ = free.solve() // or else nil
	}
	return s.known[key]
}

// winnersWithin returns the mean winners of a game that is won within 0 calls, 1 call,
// and so on, or nil if the hall is not solved.
func (s solver) winnersWithin(c Config) (means []float64) {
	hall := s.solve(c)
	if hall == nil {
		return nil
	}
	var won, winners float64
	for call, chance := range hall.byCall {
		won += chance
		winners += hall.winnersOn[call]
		means = append(means, max(winners/max(won, 1e-300), float64(c.fewestWinners())))
	}
	return means
}

// odds returns nil if the hall is not solved.
func (s solver) odds(c Config) *Odds {
	hall := s.solve(c)
	if hall == nil {
		return nil
	}
	odds, paid := hall.odds, 0.0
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
				stage = amountOf(stats.Map(odds.Winners, func(winners int) stats.Money { return hall.paid(false, winners) }))
			}
		}
		cost = cost.plus(stage, g.Repeat)
	}
	if g.Jackpot.Calls > 0 {
		var jackpots Amount
		pJackpot = nil
		last := halls[len(halls)-1]
		if odds := s.odds(last); odds != nil {
			jackpots, pJackpot = g.jackpots(odds, s.winnersWithin(last))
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
func (g *Game) jackpots(odds *Odds, winners []float64) (paid Amount, pFalls *float64) {
	j := g.Jackpot
	within := make([]float64, j.Missed+g.Repeat) // by misses
	for missed := range within {
		_, calls := j.After(missed)
		within[missed] = odds.AtMost(calls)
	}
	// Without a rollover or extra calls, the misses change nothing.
	counted := min(1, j.extraCalls()+int(j.Rollover))
	first := make([]float64, j.Missed+1)
	first[j.Missed] = 1
	chances, toEach := [][]float64{first}, 0.0 // by falls, and then by misses
	for range g.Repeat {
		chances = append(chances, []float64{0})
		for falls := len(chances) - 2; falls >= 0; falls-- {
			before := chances[falls]
			after := make([]float64, 1, len(before)+1)
			for missed, chance := range before {
				if chance > negligible {
					prize, calls := j.After(missed)
					won := float64(chance * within[missed])
					chances[falls+1][0] += won
					toEach += float64(won * prize.Dollars() * winners[min(calls, maxBalls)])
					after = append(after, make([]float64, missed+counted+1-len(after))...)
					after[missed+counted] = chance * max(1-within[missed], 0)
				}
			}
			chances[falls] = after
		}
	}
	var outcomes []stats.Outcome[stats.Money]
	pFalls = new(0.0)
	for falls := range chances {
		for missed, chance := range chances[falls] {
			// Every rollover but those since it last fell has been paid out.
			rollovers := j.Missed + g.Repeat - falls - missed
			if chance > 0 {
				total := j.Prize*stats.Money(falls) + j.Rollover*stats.Money(rollovers)
				outcomes = append(outcomes, stats.Outcome[stats.Money]{Value: total, Probability: chance})
			}
			if falls > 0 {
				*pFalls = min(*pFalls+chance, 1)
			}
		}
	}
	if g.paysEachJackpot() {
		return Amount{Mean: &toEach}, pFalls
	}
	totals, err := stats.NewDistribution(outcomes)
	if err != nil {
		return Amount{}, pFalls
	}
	return amountOf(totals), pFalls
}
