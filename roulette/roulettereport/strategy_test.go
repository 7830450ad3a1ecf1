package roulettereport_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func flatStakes() (r roulettereport.StrategyRequest) {
	r.Systems, r.Bankroll, r.MaxRounds, r.Options.Trials = []strategy.System{strategy.Flat()}, 10*stats.Dollar, new(int64(4)), 1000
	return r
}

func TestARecordIsOnlyForItsOwnGame(t *testing.T) {
	log, err := roulette.NewLog(roulette.European, []roulette.Pocket{0, 1, 0, 1})
	if err != nil {
		t.Fatal(err)
	}
	r := flatStakes()
	if r.Record, err = (roulettereport.Game{}).Record(log); err != nil {
		t.Fatal(err)
	}
	if found, err := roulettereport.Strategy(t.Context(), r); err != nil || found.Systems[0].Recorded.Rounds != 4 {
		t.Errorf("got %+v, %v", found, err)
	}
	r.Game = roulettereport.Game{Table: roulette.Table{Rule: roulette.Prison}}
	if _, err := roulettereport.Strategy(t.Context(), r); !strings.Contains(fmt.Sprint(err), "other outcomes") {
		t.Errorf("en prison: got %v", err)
	}
}

func TestASystemsEstimatesStandBesideItsExactFigures(t *testing.T) {
	found, err := roulettereport.Strategy(t.Context(), flatStakes())
	if err != nil {
		t.Fatal(err)
	}
	if e, want := found.Systems[0].Measures.Get("mean_final"), 10-4.0/37; math.Abs(*e.Exact-want) > 1e-12 || !e.Simulated.Contains(want) {
		t.Errorf("got %+v, want %v", e, want)
	}
}

func TestTheZeroGameIsADollarOnRed(t *testing.T) {
	if d, err := (roulettereport.Game{}).Describe(); err != nil || d.Play != "$1 on red at the European wheel" {
		t.Errorf("got %q, %v", d.Play, err)
	}
}

func TestARunThatNeverBeganHasNoFindings(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	spins, err := gamereport.Sim(ctx, gamereport.SimRequest{Game: roulettereport.Game{}, Options: batch.Options{Trials: 1e9}})
	if spins != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("spins: got %+v, %v", spins, err)
	}
	r := flatStakes()
	r.Method = "sim"
	if sessions, err := roulettereport.Strategy(ctx, r); sessions != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("sessions: got %+v, %v", sessions, err)
	}
}
