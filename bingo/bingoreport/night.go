package bingoreport

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A NightRequest asks what a night comes to. A trial is a night.
type NightRequest struct {
	Programme bingo.Programme `json:"programme"`
	Options   batch.Options   `json:"options"`
	// Detail must be full for the chart of the profit with other numbers of players.
	Detail report.Detail `json:"-"`
}

// NightFindings are a night's simulated figures, beside those that are known exactly.
type NightFindings struct {
	Title   string      `json:"title"`
	Players int         `json:"players"`
	Takings stats.Money `json:"takings"`
	Costs   stats.Money `json:"costs"`
	report.Run

	Calls       report.Estimate `json:"calls"`
	Minutes     report.Estimate `json:"minutes"`
	Profit      report.Estimate `json:"profit"`
	PLoss       report.Estimate `json:"p_loss"`
	PPlayerWins report.Estimate `json:"p_player_wins"`
	// BreakEven is nil if the run was interrupted.
	BreakEven *bingo.BreakEven `json:"break_even"`
	Games     []NightGame      `json:"games"`

	// These are exact where they can be, and otherwise shares of the simulated nights.
	CallOutcomes   stats.Distribution[int]         `json:"call_outcomes"`
	ProfitOutcomes stats.Distribution[stats.Money] `json:"profit_outcomes"`

	Programme bingo.Programme `json:"programme"`
	ChartData *nightCharts    `json:"chart_data,omitempty"`
}

// A NightGame is one game of a night. Its cost covers all its repeats.
type NightGame struct {
	Name    string                   `json:"name"`
	Stages  []Stage[report.Estimate] `json:"stages"`
	Calls   report.Estimate          `json:"calls"`
	Cost    report.Estimate          `json:"cost"`
	Jackpot *Jackpot                 `json:"jackpot"`
}

// A Jackpot is how a game's jackpot stands tonight, and how it behaves in the long run.
type Jackpot struct {
	Prize  stats.Money     `json:"prize"`
	Calls  int             `json:"calls"`
	PFalls report.Estimate `json:"p_falls"`
	// MeanGames are those played for it from its start until it falls, and
	// MeanPrize is its size then. Both are nil if it keeps its calls and was never seen
	// to fall. NightlyCost is what it pays, averaged over many nights.
	MeanGames   *report.Estimate `json:"mean_games"`
	MeanPrize   *report.Estimate `json:"mean_prize"`
	NightlyCost report.Estimate  `json:"nightly_cost"`
	// FallsOn is the game in which it falls, counting from tonight's first. It is empty
	// if that could be over 10,000 games away.
	FallsOn stats.Distribution[int] `json:"falls_on"`
}

// nightCharts hold what only a night's charts need.
type nightCharts struct {
	Profits   stats.Tally[stats.Money] `json:"profits"`
	ByPlayers []attendance             `json:"by_players"`
}

// An attendance is the mean profit with so many players.
type attendance struct {
	Players int            `json:"players"`
	Profit  stats.Estimate `json:"profit"`
}

// sideNights is the most nights that are simulated for each other number of players.
const sideNights = 2000

// Night simulates a programme, solves what it can, and finds the players needed to break even.
func Night(ctx context.Context, r NightRequest) (*NightFindings, error) {
	night, err := bingo.NewNight(r.Programme)
	if err != nil {
		return nil, err
	}
	run, exact, err := playNight(ctx, night, r.Options)
	if run == nil {
		return nil, err
	}
	p, calls := night.Programme(), meanOf(exact.Calls)
	found := &NightFindings{
		Title: p.Title, Players: p.Players, Takings: p.Takings(), Costs: p.Costs, Run: analysis.NewRun(r.Options, run.Status),
		Calls:          report.NewEstimate(run.Calls.Estimate, calls),
		Minutes:        report.NewEstimate(run.Calls.Scale(p.SecondsPerCall/60, p.Minutes(0)), mapped(calls, p.Minutes)),
		Profit:         report.NewEstimate(run.Profit.Estimate, exact.Profit.Mean),
		PLoss:          report.NewEstimate(run.PLoss, exact.PLoss),
		PPlayerWins:    report.NewEstimate(run.PPlayerWins, exact.PPlayerWins),
		CallOutcomes:   bestKnown(exact.Calls, run.Calls.Tally),
		ProfitOutcomes: bestKnown(exact.Profit.Outcomes, run.Profit.Tally),
		Programme:      p, ChartData: &nightCharts{Profits: run.Profit.Tally},
	}
	for i, g := range p.Games {
		played, solved := run.Games[i], exact.Games[i]
		found.Games = append(found.Games, NightGame{
			Name: cmp.Or(g.Name, fmt.Sprint("Game ", i+1)), Stages: stagesOf(g, played, solved, asEstimate),
			Calls: report.NewEstimate(played.Calls.Estimate, meanOf(solved.Calls)), Cost: report.NewEstimate(played.Cost.Estimate, solved.Cost.Mean),
			Jackpot: jackpotOf(g, played, solved),
		})
	}
	if err != nil || analysis.IsShard(r.Options) {
		return found, err
	}
	side := analysis.Side(r.Options)
	side.Trials = min(run.Trials, sideNights)
	return found, found.varyPlayers(ctx, night, side, r.Detail)
}

// playNight simulates a night and, unless that is for a shard, solves it first.
func playNight(ctx context.Context, night *bingo.Night, opts batch.Options) (run *bingo.NightResult, exact *bingo.NightOdds, err error) {
	exact = new(bingo.NightOdds)
	for _, g := range night.Programme().Games {
		exact.Games = append(exact.Games, bingo.GameOdds{Stages: make([]*bingo.Odds, len(g.Stages))})
	}
	if !analysis.IsShard(opts) {
		if exact, err = night.Odds(ctx); err != nil {
			return nil, nil, err
		}
	}
	run, err = night.Simulate(ctx, opts)
	return run, exact, err
}

// varyPlayers finds the break-even point, and the profit on either side of it.
func (f *NightFindings) varyPlayers(ctx context.Context, night *bingo.Night, opts batch.Options, detail report.Detail) error {
	even, err := night.BreakEven(ctx, opts)
	if err != nil {
		return err
	}
	if f.BreakEven = &even; detail != report.Full {
		return nil
	}
	needed := cmp.Or(even.Players, f.Players)
	fewest, most := min(needed, f.Players), max(needed, f.Players)
	sizes := []int{(fewest + 1) / 2, (3*fewest + 3) / 4, fewest, (fewest + most) / 2, most, most + (most+3)/4, most + (most+1)/2}
	for _, players := range slices.Compact(sizes) {
		profit, err := night.MeanProfit(ctx, players, opts)
		if err != nil {
			continue // past the limits on a night, or interrupted
		}
		f.ChartData.ByPlayers = append(f.ChartData.ByPlayers, attendance{players, profit})
	}
	return ctx.Err()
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
