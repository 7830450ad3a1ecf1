package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// SessionFlags are the money and the limits of a visit to a table.
type SessionFlags struct {
	Bankroll  Amount  `placeholder:"DOLLARS" group:"Session" help:"The money to start with (default 1000)."`
	Target    Amount  `placeholder:"DOLLARS" group:"Session" help:"Stop once the bankroll reaches this."`
	Floor     Amount  `placeholder:"DOLLARS" group:"Session" help:"Stop once the bankroll falls to this."`
	MaxRounds *rounds `placeholder:"N" group:"Session" help:"Stop after this many rounds; 0 is no limit. The default is 1000 without a target, and no limit with one."`
	MinBet    Amount  `placeholder:"DOLLARS" group:"Session" help:"The table's smallest stake. The default, 1 or one chip, never raises a bet, unit, share, step or script's stake."`
	MaxBet    Amount  `placeholder:"DOLLARS" group:"Session" help:"The table's largest stake."`
	Chip      Amount  `placeholder:"DOLLARS" group:"Session" help:"The step between the stakes of bold, oscar and best play (default 1, or less if the amounts need it)."`
	Effort    Count   `placeholder:"N" group:"Session" help:"Let the exact solvers work N times as long before they give up."`
}

// rounds is the value of --max-rounds.
type rounds int64

func (r *rounds) UnmarshalText(text []byte) error {
	var n Natural
	if err := n.UnmarshalText(text); err != nil {
		return err
	}
	if n > limits.Rounds {
		return fmt.Errorf("%d is too many: use up to 1e9, or 0 for no limit", n)
	}
	*r = rounds(n)
	return nil
}

// Session returns the request that the flags make for a game.
func (f *SessionFlags) Session(game gamereport.Game) gamereport.StrategyRequest {
	return gamereport.StrategyRequest{
		Game: game, Bankroll: f.Bankroll.Money, Target: f.Target.Money, MaxRounds: (*int64)(f.MaxRounds),
		MinBet: f.MinBet.Money, MaxBet: f.MaxBet.Money,
		Rules: strategy.Rules{Floor: f.Floor.Money, Chip: f.Chip.Money, Effort: f.Effort.Int()},
	}
}

// StrategyFlags are those of every game's strategy command.
type StrategyFlags struct {
	System       []string  `placeholder:"NAME" group:"Systems" help:"A system, a script (FILE.star) or a TOML file of steps; repeat it to compare several (default flat and martingale). The names are flat, martingale, grand-martingale, paroli, dalembert, fibonacci, 1326, oscar, labouchere, reverse-labouchere, percent, kelly, bold and all."`
	Unit         Amount    `placeholder:"DOLLARS" group:"Systems" help:"The stake that systems count in (default the bets as given, or 1 for a script that names its spots)."`
	Short        string    `enum:"all-in,stop" default:"all-in" placeholder:"WHAT" group:"Systems" help:"When the bankroll cannot cover a stake: all-in (the default) or stop."`
	Line         []Count   `placeholder:"1,2,3" group:"Systems" help:"Labouchere's line, in units (default 1,2,3)."`
	Share        Positive  `placeholder:"SHARE" group:"Systems" help:"What percent stakes of the bankroll, such as 5% (default one unit's share)."`
	Factor       Positive  `placeholder:"F" group:"Systems" help:"What martingale multiplies its stake by after a loss (default 2)."`
	Up           Positive  `placeholder:"UNITS" group:"Systems" help:"What dalembert adds after a loss (default 1)."`
	Down         Positive  `placeholder:"UNITS" group:"Systems" help:"What dalembert takes off after a win (default 1)."`
	TrailingStop Amount    `placeholder:"DOLLARS" group:"Systems" help:"Leave once the bankroll is this far below its peak."`
	Method       string    `enum:"sim,exact,both" default:"both" placeholder:"HOW" group:"Systems" help:"sim, exact or both (the default)."`
	MaxRuin      Positive  `placeholder:"SHARE" group:"Systems" help:"Also find the smallest bankroll whose risk of ruin is at most this, such as 5%. A target moves with the bankroll."`
	Replay       *replayed `placeholder:"INDEX" group:"Systems" help:"Print just this session, counting from 0, round by round. With --spins, \"log\" prints the recorded one."`
	Set          []string  `sep:"none" placeholder:"NAME=VALUE" group:"Systems" help:"Give a script's constant another value; repeat it for more."`
	Sweep        []string  `sep:"none" placeholder:"NAME=A,B,C" group:"Systems" help:"Make one run for each value of a numeric flag or a script's constant, such as unit=1,2,5,10. Give it twice for a grid."`
	SessionFlags
	// BetLimits is set by a game that has inside and outside bets.
	BetLimits *BetLimitFlags `kong:"-"`
	BatchFlags
	PrecisionOf string `enum:"p_target,mean_final," default:"" placeholder:"KEY" group:"Simulation" help:"What --precision applies to: p_target, the default if there is a target and E is under 0.5, or mean_final."`
	OutputFlags
}

// BetLimitFlags are a table's limits on each bet.
type BetLimitFlags struct {
	InsideMin  Amount `placeholder:"DOLLARS" group:"Session" help:"The least for each chip on the numbers."`
	InsideMax  Amount `placeholder:"DOLLARS" group:"Session" help:"The most for each chip on the numbers."`
	OutsideMin Amount `placeholder:"DOLLARS" group:"Session" help:"The least for each bet on a colour, dozen or the like."`
	OutsideMax Amount `placeholder:"DOLLARS" group:"Session" help:"The most for each bet on a colour, dozen or the like."`
}

// Limit puts the limits in a session's rules.
func (f *BetLimitFlags) Limit(r *strategy.Rules) {
	r.Inside = strategy.Limits{Min: f.InsideMin.Money, Max: f.InsideMax.Money}
	r.Outside = strategy.Limits{Min: f.OutsideMin.Money, Max: f.OutsideMax.Money}
}

// replayed is the value of --replay.
type replayed struct {
	index *int64 // nil for the log
}

func (r *replayed) UnmarshalText(text []byte) error {
	if string(text) == "log" {
		return nil
	}
	index, ok := ParseWhole(strings.TrimPrefix(string(text), "#"))
	if !ok || index >= limits.Trials {
		return fmt.Errorf("%.30q is not a session: give its number, from 0", text)
	}
	r.index = new(int64(index))
	return nil
}

// Systems is the strategy command of one game.
type Systems struct {
	study Batch[gamereport.StrategyRequest]
	sweep Batch[sweepRequest]
}

// RegisterSystems is [Register] for the analysis of systems on a game of type G.
func RegisterSystems[G gamereport.Game](name string) Systems {
	study := Register(Batch[gamereport.StrategyRequest]{
		Name: name,
		Analyze: func(ctx context.Context, r gamereport.StrategyRequest) (*report.Report, error) {
			found, err := gamereport.Strategy(ctx, r)
			if found == nil {
				return nil, err
			}
			return &found.Report, err
		},
		Prepare: func(e *Env, r *gamereport.StrategyRequest) *batch.Options {
			r.Game, r.Detail = orNew[G](r.Game), e.Detail
			r.Warn = func(err error) { fmt.Fprintln(e.Stderr, words.Capitalised(Message(err))+".") }
			return &r.Options
		},
	})
	return Systems{study, registerSweep(study)}
}

// A GameMaker returns a game as its flags then stand, with its record if there is one.
type GameMaker func() (gamereport.Game, *gamereport.Record, error)

// Run makes the analysis that the flags ask for.
func (s Systems) Run(e *Env, f *StrategyFlags, game GameMaker) (*report.Report, error) {
	if f.Sweep != nil {
		return s.runSweep(e, f, game)
	}
	r, err := s.request(e, f, game)
	switch {
	case err != nil:
		return nil, err
	case f.Replay != nil:
		return gamereport.Replay(e.Ctx, r, f.Replay.index)
	}
	return s.study.Run(e, &f.BatchFlags, r)
}

func (s Systems) request(e *Env, f *StrategyFlags, makeGame GameMaker) (gamereport.StrategyRequest, error) {
	game, record, err := makeGame()
	if err != nil {
		return gamereport.StrategyRequest{}, err
	}
	r := f.Session(game)
	r.Record, r.Unit = record, f.Unit.Money
	r.TrailingStop, r.StopIfShort = f.TrailingStop.Money, f.Short == "stop"
	r.Method, r.MaxRuin, r.PrecisionOf = f.Method, float64(f.MaxRuin), f.PrecisionOf
	if f.BetLimits != nil {
		f.BetLimits.Limit(&r.Rules)
	}
	if r.Set, err = f.constants(); err != nil {
		return r, err
	}
	r.Systems, r.Labels, err = f.systems(e)
	*s.study.Prepare(e, &r) = f.Options()
	if f.Shard != "" {
		r.Options.Shard.Count = 1 // for a replay to refuse
	}
	return r, err
}
