package strategy_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// twoDozens backs the two dozens that did not come last.
type twoDozens struct{ last int }

func (p *twoDozens) Bet(t *strategy.Table) error {
	for i, dozen := range []string{"dozen1", "dozen2", "dozen3"} {
		if i+1 == p.last {
			continue
		}
		if err := t.Place(dozen, t.Unit); err != nil {
			return err
		}
	}
	return nil
}

func (p *twoDozens) See(s *strategy.Spin) error {
	if dozen := s.Fact("dozen").(int); dozen != 0 {
		p.last = dozen
	}
	return nil
}

func ExampleCustomBettor() {
	layout, err := roulette.Table{}.Place(roulette.Bet{Spot: roulette.Red, Amount: stats.Dollar})
	if err != nil {
		log.Fatal(err)
	}
	lab, err := strategy.NewLab(strategy.Config{Wager: layout.Wager(), Bankroll: 100 * stats.Dollar, MaxRounds: 37})
	if err != nil {
		log.Fatal(err)
	}
	odds, err := lab.Odds(context.Background(), strategy.CustomBettor("two dozens", twoDozens{last: 1}, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("stakes $%.2f, and ends with $%.2f\n", odds.MeanWagered, odds.MeanFinal)
	// Output: stakes $74.00, and ends with $98.00
}

func rouletteLab(t *testing.T, table roulette.Table, c strategy.Config) *strategy.Lab {
	t.Helper()
	layout, err := table.Place(roulette.Bet{Spot: roulette.Red, Amount: stats.Dollar})
	if err != nil {
		t.Fatal(err)
	}
	c.Wager = layout.Wager()
	lab, err := strategy.NewLab(c)
	if err != nil {
		t.Fatal(err)
	}
	return lab
}

func TestABettorsRoundAllocatesNothing(t *testing.T) {
	lab, system := rouletteLab(t, roulette.Table{}, strategy.Config{Bankroll: 1e6 * stats.Dollar}), strategy.CustomBettor("two dozens", twoDozens{last: 1}, 0)
	allocations := func(rounds int) float64 {
		spins := slices.Repeat([]int{1, 13, 0, 25}, rounds/4)
		return testing.AllocsPerRun(3, func() {
			if s, err := lab.Backtest(system, slices.Values(spins), nil); err != nil || s.Rounds != int64(rounds) {
				t.Fatalf("got %+v, %v", s, err)
			}
		})
	}
	if few, many := allocations(8), allocations(8000); many > few+50 {
		t.Errorf("8 rounds allocate %v times, and 8000 rounds %v times", few, many)
	}
}

// steady stakes $2 on one spot.
type steady struct{ spot string }

func (p *steady) Bet(t *strategy.Table) error { return t.Place(p.spot, 2*stats.Dollar) }
func (*steady) See(*strategy.Spin) error      { return nil }

func TestABettorMeetsEachSpotsOwnEdge(t *testing.T) {
	for _, c := range []struct {
		table roulette.Table
		spot  string
		edge  float64
	}{
		{roulette.Table{Wheel: roulette.American}, "topline", 3.0 / 38},
		{roulette.Table{Wheel: roulette.TripleZero}, "000", 3.0 / 39},
		{roulette.Table{Rule: roulette.Partage}, "odd", 1.0 / 74},
		{roulette.Table{Rule: roulette.Partage}, "voisins", 1.0 / 37},
		{roulette.Table{Rule: roulette.Prison}, "black", 19.0 / (37 * 37)},
		{roulette.Table{Rule: roulette.Prison}, "0", 1.0 / 37},
	} {
		lab := rouletteLab(t, c.table, strategy.Config{Bankroll: 100 * stats.Dollar, MaxRounds: 3})
		odds, err := lab.Odds(t.Context(), strategy.CustomBettor("steady", steady{c.spot}, 0))
		if err != nil {
			t.Fatal(err)
		}
		if edge := (100 - odds.MeanFinal) / odds.MeanWagered; math.Abs(edge-c.edge) > 1e-12 {
			t.Errorf("%s at %v: got an edge of %v, want %v", c.spot, c.table, edge, c.edge)
		}
	}
}

// tenth stakes a tenth of its bankroll on red.
type tenth struct{}

func (*tenth) Bet(t *strategy.Table) error { return t.Place("red", t.Bankroll()/10) }
func (*tenth) See(*strategy.Spin) error    { return nil }

func TestABettorMustDeclareWhatItReads(t *testing.T) {
	lab := rouletteLab(t, roulette.Table{}, strategy.Config{Bankroll: 100 * stats.Dollar, MaxRounds: 2})
	odds, err := lab.Odds(t.Context(), strategy.CustomBettor("tenth", tenth{}, strategy.ReadsBankroll))
	if want := 100 * (1 - 0.1/37) * (1 - 0.1/37); err != nil || math.Abs(odds.MeanFinal-want) > 1e-9 {
		t.Errorf("got %+v, %v, want a mean of %v", odds, err, want)
	}
	forgetful := strategy.CustomBettor("tenth", tenth{}, strategy.ReadsRounds)
	_, solving := lab.Odds(t.Context(), forgetful)
	_, simulating := lab.Simulate(t.Context(), []strategy.System{forgetful}, batch.Options{Trials: 100})
	_, replaying := lab.Backtest(forgetful, slices.Values([]int{1, 2}), nil)
	for _, err := range []error{solving, simulating, replaying} {
		if !strings.Contains(fmt.Sprint(err), "give CustomBettor ReadsBankroll|ReadsRounds") {
			t.Errorf("got %v", err)
		}
	}
}
