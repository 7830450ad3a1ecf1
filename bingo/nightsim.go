package bingo

import (
	"context"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A NightResult is what a batch of nights came to. Its totals are added up night
// by night, so they allow for the stages of a game hearing the same calls. As in
// a [Result], its estimates allow for nights that share a deal.
type NightResult struct {
	batch.Status
	Games []GameResult `json:"games"`
	// Calls are those of all the games. Profit is the takings, less the costs,
	// the prizes and the jackpots that fell.
	Calls  Sample[int]         `json:"calls"`
	Profit Sample[stats.Money] `json:"profit"`
	// PLoss is the chance of a profit below zero, and PPlayerWins the chance that
	// a given player wins at least a share of some stage.
	PLoss       stats.Estimate `json:"p_loss"`
	PPlayerWins stats.Estimate `json:"p_player_wins"`
}

// A GameResult is one game's part of a [NightResult].
type GameResult struct {
	// Stages and Calls have a trial for each time that the game was played. A
	// stage's CardValue is a card's share of its prize.
	Stages []*Result   `json:"stages"`
	Calls  Sample[int] `json:"calls"`
	// Cost is the game's prizes and jackpots in a night, and PJackpot the chance
	// that its jackpot falls in one.
	Cost     Sample[stats.Money] `json:"cost"`
	PJackpot stats.Estimate      `json:"p_jackpot"`
	// JackpotWinners is given only if each is paid the jackpot. It holds the mean
	// winners of a last stage that is won within 0 calls, 1 call, and so on.
	JackpotWinners []stats.Estimate `json:"jackpot_winners,omitempty"`
}

// A Sample is the values that a figure took, and the estimate of its mean.
type Sample[V stats.Value] struct {
	stats.Estimate
	Tally stats.Tally[V] `json:"tally"`
}

// Simulate plays a batch of nights: unless opts say otherwise, 10,000, or 100,000
// of a lone game. Each starts with the jackpots as the programme has them. A
// precision applies to the mean calls of a night. In all else it is as
// [Hall.Simulate], and a lone game's stage comes to the same as its own hall would.
func (n *Night) Simulate(ctx context.Context, opts batch.Options) (*NightResult, error) {
	p := n.Programme()
	job := batch.Job[nightTally]{
		Name: "bingo night", Settings: p.settings(),
		Trials: 10_000, Grain: smallestBlock, BlockSize: largestBlock,
		Play:   p.playBlock,
		Merge:  (*nightTally).merge,
		Margin: func(t *nightTally) float64 { return p.meanCalls(t, opts.Confidence).Margin() },
		Check:  p.checkTally,
	}
	if len(p.Games) == 1 && p.Games[0].Repeat == 1 {
		job.Trials = 100_000
	}
	t, status, err := batch.Run(ctx, job, opts)
	if t == nil {
		return nil, err
	}
	return p.result(t, status, opts.Confidence), err
}

// settings returns the programme that names its checkpoints and shards. A jackpot
// that is played for once, from its start, gives the same tally however it grows.
func (p Programme) settings() Programme {
	p = p.filledIn()
	for i := range p.Games {
		if g := &p.Games[i]; g.Repeat == 1 && g.Jackpot.Missed == 0 && g.Jackpot.Calls > 0 {
			g.Jackpot.ExtraCalls = new(1)
		}
	}
	return p
}

// nights are the running totals of the nights of one deal.
type nights struct {
	calls, playerWins []int
	profit            []stats.Money
}

func (p *Programme) playBlock(block batch.Block, t *nightTally) error {
	t.fit(p)
	mostCards := 1
	for _, g := range p.Games {
		mostCards = max(mostCards, p.Players*g.Cards)
	}
	// Game by game, so that one room at a time will do.
	var deals []nights
	for left, perDeal := block.Trials, gamesPerDeal(mostCards); left > 0; left -= perDeal {
		n := int(min(left, perDeal))
		deals = append(deals, nights{make([]int, n), make([]int, n), slices.Repeat([]stats.Money{p.Takings() - p.Costs}, n)})
	}
	for i := range p.Games {
		if err := p.Games[i].play(block, p.Players, deals, &t.Games[i]); err != nil {
			return err
		}
	}
	for _, d := range deals {
		losses := make([]int, len(d.profit))
		for i, profit := range d.profit {
			if profit < 0 {
				losses[i] = 1
			}
		}
		t.Calls.addDeal(d.calls)
		t.Profit.addDeal(d.profit)
		t.Losses.addDeal(losses)
		t.PlayerWins.addDeal(d.playerWins)
	}
	return nil
}

// play adds the game, with its repeats, to each of the nights.
func (g *Game) play(block batch.Block, players int, deals []nights, t *gameTally) error {
	halls := g.halls(players)
	r := openRoom(g.Cards, halls...)
	defer r.close()
	if g.paysEachJackpot() && t.WinnersOn == nil {
		t.WinnersOn = new([maxBalls + 1]stats.Moments[int])
	}
	for _, d := range deals {
		n := len(d.calls)
		calls, cost, fell := make([]int, n), make([]stats.Money, n), make([]int, n)
		missed := slices.Repeat([]int{g.Jackpot.Missed}, n)
		for range g.Repeat {
			if err := r.playDeal(block.Source, n, block.Err); err != nil {
				return err
			}
			clear(calls)
			for s := range halls {
				t.Stages[s].addDeal(&halls[s], r.contests[s].wins)
				for i, w := range r.contests[s].wins {
					calls[i] = max(calls[i], w.calls)
					cost[i] += g.cost(s, w.winners)
					if w.held {
						d.playerWins[i] = 1
					}
				}
			}
			for i, w := range r.contests[len(halls)-1].wins {
				d.calls[i] += calls[i]
				if t.WinnersOn != nil {
					t.WinnersOn[w.calls].Add(w.winners)
				}
				if prize, within := g.Jackpot.After(missed[i]); w.calls <= within {
					cost[i] += prize * g.jackpotsPaid(w.winners)
					fell[i], missed[i] = 1, 0
				} else if within > 0 {
					missed[i]++
				}
			}
			t.Calls.addDeal(calls)
		}
		for i := range cost {
			d.profit[i] -= cost[i]
		}
		t.Cost.addDeal(cost)
		t.Jackpots.addDeal(fell)
	}
	return nil
}

// cost returns what a stage costs the hall with so many winners.
func (g *Game) cost(stage, winners int) stats.Money {
	if g.PayEach {
		return g.Stages[stage].Prize * stats.Money(winners)
	}
	return g.Stages[stage].Prize
}

func (p *Programme) meanCalls(t *nightTally, level stats.Confidence) Sample[int] {
	games := 0
	for _, g := range p.Games {
		games += g.Repeat
	}
	return t.Calls.sample(level, games, games*maxBalls)
}

func (p *Programme) result(t *nightTally, status batch.Status, level stats.Confidence) *NightResult {
	t.fit(p)
	r := &NightResult{Status: status, Calls: p.meanCalls(t, level), PPlayerWins: t.PlayerWins.sample(level, 0, 1).Estimate}
	lowest, highest, couldLose := p.Takings()-p.Costs, p.Takings()-p.Costs, false
	for i, g := range p.Games {
		tally, least, most := &t.Games[i], g.leastCost(), stats.Money(0)
		var game GameResult
		crowd := 0 // of the last stage
		for s, hall := range g.halls(p.Players) {
			stage := &tally.Stages[s]
			game.Stages = append(game.Stages,
				hall.result(stage, batch.Status{Trials: stage.Calls.Count(), Partial: status.Partial}, level))
			crowd = hall.crowd(stage)
			most += g.cost(s, crowd) * stats.Money(g.Repeat)
		}
		most += g.mostJackpots(crowd)
		game.JackpotWinners = tally.winnersWithin(level, max(g.Nth, 1), crowd)
		game.Calls = tally.Calls.sample(level, 1, g.Stages[0].Pattern.variant.Balls())
		game.Cost = tally.Cost.sample(level, least, most)
		game.PJackpot = tally.Jackpots.sample(level, 0, min(g.Jackpot.Calls, 1)).Estimate
		r.Games = append(r.Games, game)
		lowest, highest = lowest-most, highest-least
		couldLose = couldLose || g.PayEach
	}
	r.Profit = t.Profit.sample(level, lowest, highest)
	switch {
	case highest < 0:
		r.PLoss = certain(1, level)
	case lowest < 0 || couldLose:
		r.PLoss = t.Losses.sample(level, 0, 1).Estimate
	default:
		r.PLoss = certain(0, level)
	}
	return r
}
