package game_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

// ramp has so many rows, each of its own name, with weights from 1 to 7 times a unit.
func ramp(t testing.TB, rows int, unit uint64) *game.Table {
	var config game.Config
	for i := range rows {
		config.Rows = append(config.Rows, game.Row{Name: strconv.Itoa(i), Weight: unit * uint64(1+i%7), Pays: float64(i % 3)})
	}
	table, err := game.NewTable(config)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestRowsComeUpAsTheirWeightsSay(t *testing.T) {
	for _, table := range []*game.Table{ramp(t, 2, 1), ramp(t, 5, 1e18), ramp(t, 1000, 1), ramp(t, 20_000, 12_345)} {
		rows, total := table.Config().Rows, 0.0
		for _, row := range rows {
			total += float64(row.Weight)
		}
		var chances []float64
		for _, row := range rows {
			chances = append(chances, float64(row.Weight)/total)
		}
		for _, opts := range []batch.Options{{Trials: 8e6}, {Trials: 3e5, Generator: must(rng.ParseGenerator("pcg"))}} {
			result, err := table.Simulate(t.Context(), opts)
			if err != nil {
				t.Fatal(err)
			}
			if fit, err := stats.GoodnessOfFit(result.Counts, chances); err != nil || fit.PValue < 0.001 {
				t.Errorf("%d rows on %v fit as %v, %v", len(rows), opts.Generator, fit, err)
			}
		}
	}
}

func TestADrawEnumeratesToTheOdds(t *testing.T) {
	table := read(t, sameTable[0])
	got, err := stats.Enumerate(t.Context(), func(src rand.Source) stats.Money {
		_, prize := table.Draw(src)
		return prize
	})
	if err != nil || !reflect.DeepEqual(got, table.Odds().Prizes()) || got.Probability(250) != 0.2495 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestATableComesThroughJSON(t *testing.T) {
	table, back := read(t, "name,probability,pays\nwin,0.02702702702702703,35.3333333333\n,0.972972972972973,0"), new(game.Table)
	if data, err := json.Marshal(table); err != nil || json.Unmarshal(data, back) != nil || !reflect.DeepEqual(back, table) {
		t.Errorf("%s was read as %v, %v", data, back, err)
	}
}

func TestAnotherTableDoesNotResume(t *testing.T) {
	opts := batch.Options{Trials: 100, Checkpoint: filepath.Join(t.TempDir(), "run")}
	if _, err := read(t, "weight,pays\n1,2\n1,0").Simulate(t.Context(), opts); err != nil {
		t.Fatal(err)
	}
	if _, err := read(t, "weight,pays\n1,2\n2,0").Simulate(t.Context(), opts); err == nil || !strings.Contains(err.Error(), "table") {
		t.Errorf("got %v", err)
	}
}

func TestSystemsPlayATable(t *testing.T) {
	wager, err := read(t, "weight,pays\n18,2\n20,0").Wager()
	if err != nil {
		t.Fatal(err)
	}
	lab, err := strategy.NewLab(strategy.Config{Wager: wager, Bankroll: 20 * stats.Dollar, Target: 40 * stats.Dollar})
	if err != nil {
		t.Fatal(err)
	}
	if odds, err := lab.Odds(t.Context(), strategy.Flat()); err != nil || math.Abs(odds.PTarget-0.1083979896) > 1e-10 {
		t.Errorf("got %v, %v; want the gambler's ruin of American red", odds, err)
	}
}

func BenchmarkSimulate(b *testing.B) {
	for _, rows := range []int{6, 1000, 1e6} {
		table := ramp(b, rows, 1)
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			if _, err := table.Simulate(b.Context(), batch.Options{Trials: int64(b.N), Workers: 1}); err != nil {
				b.Fatal(err)
			}
		})
	}
}
