package bingoreport

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A NightRequest asks what a night comes to. A trial is a night.
type NightRequest struct {
	Programme bingo.Programme `json:"programme"`
	Options   batch.Options   `json:"options"`
	// Detail must be full for the chart of the profit with other numbers of players.
	Detail report.Detail `json:"-"`
}

// An evening is all that has been found of a night.
type evening struct {
	bingo.Programme
	night    *bingo.Night
	exact    *bingo.NightOdds // empty for a shard
	run      *bingo.NightResult
	measures report.Measures
	games    []game
	// These are exact where they can be, and otherwise shares of the simulated nights.
	calls   stats.Distribution[int]
	profits stats.Distribution[stats.Money]

	breakEven *bingo.BreakEven // nil if the run was interrupted
	byPlayers []attendance
	isEarlier bool // it was played by the rules of an earlier release's checkpoint
}

// An attendance is the mean profit with so many players.
type attendance struct {
	Players int
	Profit  stats.Estimate
}

// sideNights is the most nights that are simulated for each other number of players.
const sideNights = 2000

// Night simulates a programme, solves what it can, and finds the players needed to break
// even. Each game is a report of its own, under the fact games.
func Night(ctx context.Context, request NightRequest) (*report.Report, error) {
	f, err := resumeNight(ctx, request.Programme, request.Options)
	if f == nil {
		return nil, err
	}
	exact, run := f.exact, f.run
	f.calls = bestKnown(exact.Calls, run.Calls.Tally)
	f.profits = bestKnown(exact.Profit.Outcomes, run.Profit.Tally)
	calls, minutes := meanOf(exact.Calls), run.Calls.Scale(f.SecondsPerCall/60, f.Minutes(0))
	f.measures = report.Measures{
		measure("profit", "Mean profit", unit.Dollars, exact.Profit.Mean, &run.Profit.Estimate),
		measure("p_loss", "Chance of a loss", unit.Percent, exact.PLoss, &run.PLoss),
		measure("p_player_wins", "A player wins something", unit.Percent, exact.PPlayerWins, &run.PPlayerWins),
		measure("calls", "Mean calls", unit.Number, calls, &run.Calls.Estimate),
		measure("minutes", "Mean minutes", unit.Number, mapped(calls, f.Minutes), &minutes),
	}
	for i, g := range f.games {
		f.games[i].Name = cmp.Or(g.Name, fmt.Sprint("Game ", i+1))
		f.games[i].jackpot = jackpotOf(g)
	}
	if err == nil && !request.Options.IsShard() {
		side := request.Options.Unstored()
		side.Trials = min(run.Trials, sideNights)
		err = f.varyPlayers(ctx, side, request.Detail)
	}
	r := f.report(request.Options)
	f.noteEarlier(r)
	return r, err
}

// varyPlayers finds the break-even point, and the profit on either side of it.
func (f *evening) varyPlayers(ctx context.Context, opts batch.Options, detail report.Detail) error {
	even, err := f.night.BreakEven(ctx, opts)
	if err != nil {
		return err
	}
	f.breakEven = &even
	if detail != report.Full {
		return nil
	}
	needed := cmp.Or(even.Players, f.Players)
	fewest, most := min(needed, f.Players), max(needed, f.Players)
	sizes := []int{
		(fewest + 1) / 2, (3*fewest + 3) / 4, fewest, (fewest + most) / 2, most, most + (most+3)/4, most + (most+1)/2,
	}
	for _, players := range slices.Compact(sizes) {
		profit, err := f.night.MeanProfit(ctx, players, opts)
		if err != nil {
			continue // past the limits on a night, or interrupted
		}
		f.byPlayers = append(f.byPlayers, attendance{players, profit})
	}
	return ctx.Err()
}

// playNight simulates a programme and, unless that is for a shard, solves it first.
// If it is interrupted, it returns what it has beside the error.
func playNight(ctx context.Context, p bingo.Programme, opts batch.Options) (*evening, error) {
	night, err := bingo.NewNight(p)
	if err != nil {
		return nil, err
	}
	f := &evening{Programme: night.Programme(), night: night, exact: new(bingo.NightOdds)}
	if opts.IsShard() {
		for _, g := range f.Games {
			f.exact.Games = append(f.exact.Games, bingo.GameOdds{Stages: make([]*bingo.Odds, len(g.Stages))})
		}
	} else if f.exact, err = night.Odds(ctx); err != nil {
		return nil, err
	}
	if f.run, err = night.Simulate(ctx, opts); f.run == nil {
		return nil, err
	}
	for i, g := range f.Games {
		f.games = append(f.games, game{Game: g, solved: f.exact.Games[i], played: &f.run.Games[i]})
	}
	return f, err
}

// mapped returns a function of an exact figure, or nil if there is no figure.
func mapped[T any](exact *T, f func(T) float64) *float64 {
	if exact == nil {
		return nil
	}
	return new(f(*exact))
}

func meanOf[V stats.Value](exact stats.Distribution[V]) *float64 {
	if exact.Len() == 0 {
		return nil
	}
	return new(exact.Mean())
}

func bestKnown[V stats.Value](exact stats.Distribution[V], simulated stats.Tally[V]) stats.Distribution[V] {
	if exact.Len() == 0 {
		return simulated.Distribution()
	}
	return exact
}
