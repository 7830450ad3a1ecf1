package bingo

import (
	"encoding/json"
	"fmt"

	"github.com/croupier/croupier/stats"
)

// A Jackpot goes to the winners of a game's last stage, if they win within so many
// calls. Each time that they do not, it grows by Rollover and allows ExtraCalls more.
// Once won, it starts again. The zero value is no jackpot.
type Jackpot struct {
	Prize    stats.Money `json:"prize"`
	Calls    int         `json:"calls"`
	Rollover stats.Money `json:"rollover"`
	// Missed is how many times it has been missed since it last fell, before tonight.
	Missed int `json:"missed"`
	// ExtraCalls, if nil, is one where there is a Rollover, and otherwise none.
	ExtraCalls *int `json:"-"`
	// Split has the winners share it even in a game that pays each.
	Split bool `json:"-"`
}

// maxMissed is the most times that a jackpot which keeps its calls may have been missed.
const maxMissed = 10_000

func (j Jackpot) extraCalls() int {
	switch {
	case j.ExtraCalls != nil:
		return *j.ExtraCalls
	case j.Rollover > 0:
		return 1
	}
	return 0
}

// mostMissed returns how often it can be missed before it allows every call.
func (j Jackpot) mostMissed(v Variant) int {
	if extra := j.extraCalls(); extra > 0 {
		return (v.Balls() - j.Calls + extra - 1) / extra
	}
	return maxMissed
}

// After returns the prize and the calls allowed, after it is missed so many times.
// Tonight's are After(j.Missed).
func (j Jackpot) After(missed int) (prize stats.Money, calls int) {
	return j.Prize + j.Rollover*stats.Money(missed), j.Calls + j.extraCalls()*missed
}

// Life returns the distribution of the games played for the jackpot, from its
// start until it falls, given the chance of a win within so many calls, such as
// [Odds.AtMost]. One that keeps its calls could last for ever: the last 1e-12 is
// left out, and over 10,000 games give [stats.ErrTooLarge]. It panics if within is nil.
func (j Jackpot) Life(within func(calls int) float64) (stats.Distribution[int], error) {
	leftOut := 0.0
	if j.extraCalls() <= 0 {
		leftOut = 1e-12
	}
	var games []stats.Outcome[int]
	for missed, open := 0, 1.0; open > leftOut; missed++ {
		if missed == maxMissed {
			return stats.Distribution[int]{}, fmt.Errorf("the wait for so rare a jackpot is %w", stats.ErrTooLarge)
		}
		falls := 1.0
		if _, calls := j.After(missed); calls < maxBalls {
			falls = min(within(max(calls, 0)), 1)
		}
		games = append(games, stats.Outcome[int]{Value: missed + 1, Probability: open * falls})
		open *= 1 - falls
	}
	return stats.NewDistribution(games)
}

// MeanLife returns the mean of [Jackpot.Life], however long. It is +Inf for a
// jackpot that keeps its calls and cannot be won in them. It panics if within is nil.
func (j Jackpot) MeanLife(within func(calls int) float64) float64 {
	if j.extraCalls() <= 0 {
		return 1 / min(within(j.Calls), 1)
	}
	life, _ := j.Life(within) // it soon allows every call
	return life.Mean()
}

// MeanWinners returns how many cards win each dollar of the jackpot in the long run,
// given also the mean winners of a game that is won within 0 to 90 calls. It panics
// if either function is nil.
func (j Jackpot) MeanWinners(within, winners func(calls int) float64) float64 {
	life := stats.EquallyLikely(1) // all are alike if it keeps its calls
	if j.extraCalls() > 0 {
		life, _ = j.Life(within)
	}
	var dollars, paid float64
	for _, games := range life.Outcomes() {
		prize, calls := j.After(games.Value - 1)
		share := float64(games.Probability * max(prize, stats.Cent).Dollars())
		dollars += share
		paid += float64(share * winners(min(max(calls, 0), maxBalls)))
	}
	return paid / dollars
}

// paysEachJackpot reports whether every winner of the game's jackpot gets all of it.
func (g *Game) paysEachJackpot() bool { return g.PayEach && g.Jackpot.Calls > 0 && !g.Jackpot.Split }

// jackpotsPaid returns how many times over the jackpot is paid to so many winners.
func (g *Game) jackpotsPaid(winners int) stats.Money {
	if g.paysEachJackpot() {
		return stats.Money(winners)
	}
	return 1
}

// gameJSON is a game as checkpoints and shards hold it. Where a key is absent, the
// jackpot gains a call and is split, as in the tallies that were stored without it.
type gameJSON struct {
	plainGame
	ExtraCalls   *int  `json:"extra_calls,omitempty"`
	SplitJackpot *bool `json:"split_jackpot,omitempty"`
}

type plainGame Game

// MarshalJSON writes the game's fields. It adds extra_calls unless the jackpot gains
// one call, and split_jackpot, which is then false, if it is paid to each winner.
func (g Game) MarshalJSON() ([]byte, error) {
	out := gameJSON{plainGame: plainGame(g)}
	if extra := g.Jackpot.extraCalls(); g.Jackpot.Calls > 0 && extra != 1 {
		out.ExtraCalls = &extra
	}
	if g.paysEachJackpot() {
		out.SplitJackpot = new(false)
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Game.MarshalJSON] wrote.
func (g *Game) UnmarshalJSON(data []byte) error {
	in := gameJSON{ExtraCalls: new(1), SplitJackpot: new(true)}
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	*g = Game(in.plainGame)
	if j := &g.Jackpot; j.Calls > 0 {
		j.Split = g.PayEach && in.SplitJackpot != nil && *in.SplitJackpot
		if in.ExtraCalls != nil && *in.ExtraCalls != j.extraCalls() {
			j.ExtraCalls = in.ExtraCalls
		}
	}
	return nil
}
