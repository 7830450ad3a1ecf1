package arithmetic

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"reflect"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// markSets returns, for each draw at size 3, a bit for each number that it marks.
func markSets() (sets []uint64) {
	for draw := range 59 * 59 {
		numbers, set := make([]int, 60), uint64(0)
		for n := range numbers {
			numbers[n] = n
		}
		plainMark(numbers, draw/59+1, draw%59+1)
		for n := 1; n <= 59; n++ {
			if numbers[n] == 0 {
				set |= 1 << n
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// Counting the table again takes too long for a test, but its moments can be
// found from the other side: draws that mark m numbers between them miss just
// C(59 − m, k) of the sets of k. One set in the wrong place fails this.
func TestTableOfMissesHasTheRightMoments(t *testing.T) {
	var byMarks [3][60]int64 // no draw, each draw, and each pair of draws
	byMarks[0][0] = 1
	sets := markSets()
	for _, first := range sets {
		byMarks[1][bits.OnesCount64(first)]++
		for _, second := range sets {
			byMarks[2][bits.OnesCount64(first|second)]++
		}
	}
	table, err := readMisses()
	if err != nil || len(table) != 9 {
		t.Fatalf("%d rows, %v", len(table), err)
	}
	for k, row := range table {
		for power, draws := range byMarks {
			var got, want int64
			for i, n := range row.Sets {
				got += n * int64(math.Pow(float64(row.Fewest+i), float64(power)))
			}
			for marks, n := range draws {
				want += n * new(big.Int).Binomial(int64(59-marks), int64(k)).Int64()
			}
			if got != want {
				t.Errorf("sets of %d, moment %d: got %d, want %d", k, power, got, want)
			}
		}
	}
}

// Bingo on the first turn depends only on how many numbers the draw marks.
func TestOddsOfTheFirstTurn(t *testing.T) {
	want := 0.0
	for _, set := range markSets() {
		marks := bits.OnesCount64(set)
		for pattern := range 256 {
			cells, chance, left := []int{1, 1, 1, 1, 0, 1, 1, 1, 1}, 1.0/(59*59), marks
			for i := range 8 {
				if pattern>>i&1 == 1 {
					cells[i+i/4], chance, left = 0, chance*float64(left)/float64(59-i), left-1
				} else {
					chance *= float64(59-i-left) / float64(59-i)
				}
			}
			if plainBingo(cells, 3) {
				want += chance
			}
		}
	}
	if odds, _ := Odds(3); math.Abs(odds.Probability(1)-want) > 1e-12 {
		t.Errorf("got %v, want %v", odds.Probability(1), want)
	}
}

func TestSimulationFitsTheOdds(t *testing.T) {
	run, err := Simulate(t.Context(), 3, batch.Options{Trials: 200_000, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	if fit, err := run.Tally.Fit(run.Exact); err != nil || fit.PValue < 0.001 || math.Abs(run.Mean-run.Exact.Mean()) > 3*run.StdErr {
		t.Errorf("mean %v against %v: %+v, %v", run.Mean, run.Exact.Mean(), fit, err)
	}
}

// These come from another simulation, each with its standard error.
func TestMeanTurnsMatchTheReference(t *testing.T) {
	for size, want := range map[int][2]float64{3: {9.130, 0.012}, 5: {17.82, 0.02}} {
		run, err := Simulate(t.Context(), size, batch.Options{Seed: 1})
		if err != nil || math.Abs(run.Mean-want[0]) > 3*math.Hypot(run.StdErr, want[1]) {
			t.Errorf("size %d: got %v, %v; want %v", size, run.Estimate, err, want[0])
		}
	}
}

func TestLargerSizesHaveNoOdds(t *testing.T) {
	if _, err := Odds(5); !errors.Is(err, stats.ErrTooLarge) {
		t.Errorf("size 5: %v", err)
	}
	if _, err := Odds(4); err == nil || errors.Is(err, stats.ErrTooLarge) {
		t.Errorf("size 4: %v", err)
	}
	if _, err := Simulate(t.Context(), 4, batch.Options{}); err == nil {
		t.Error("simulated size 4")
	}
}

func TestSimulatePlaysTheCardsOfAGame(t *testing.T) {
	game, _ := NewGame(Prices{}, 100*dollar)
	src, turns := rng.NewGlibc(42), int64(0)
	for range 200 {
		_ = game.Buy(src, 7)
		for !game.Card().HasBingo() {
			_, _ = game.Draw(src)
		}
		_, _ = game.Claim()
		turns += int64(game.Turns())
	}
	run, err := Simulate(t.Context(), 7, batch.Options{Trials: 200, Seed: 42, Generator: generatorNamed("glibc")})
	if err != nil || run.Tally.Sum().Int64() != turns {
		t.Errorf("%v turns, %v; the game took %d", run.Tally.Sum(), err, turns)
	}
}

func TestGoldenTurns(t *testing.T) {
	for _, c := range []struct {
		size      int
		generator rng.Generator
		turns     int64
	}{{3, rng.Generator{}, 17993}, {23, rng.Generator{}, 590096}, {5, generatorNamed("glibc"), 35183}, {5, generatorNamed("msvc"), 35519}} {
		for _, workers := range []int{1, 5} {
			run, err := Simulate(t.Context(), c.size, batch.Options{Trials: 2000, Seed: 42, Generator: c.generator, Workers: workers})
			if err != nil || run.Tally.Sum().Int64() != c.turns {
				t.Errorf("size %d on %v: %v turns, %v; want %d", c.size, c.generator, run.Tally.Sum(), err, c.turns)
			}
		}
	}
}

func TestGoldenOdds(t *testing.T) {
	if odds, _ := Odds(3); odds.Mean() != 9.127510255968062 {
		t.Errorf("the mean is %v", odds.Mean())
	}
}

func TestWorth(t *testing.T) {
	offer := Offer{Size: 3, Price: 5 * dollar, Prize: 12 * dollar, Penalty: 99 * dollar}
	var turns stats.Tally[int]
	turns.AddN(10, 250)
	turns.AddN(11, 750)
	if got, want := offer.Exact(turns.Distribution(), 10), (Worth[float64]{0.25, -2, 20}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	w := offer.Estimate(0, turns, 10)
	if w.PWin != stats.Confidence(0).Proportion(250, 1000) || w.ExpectedValue.Mean != -2 || w.FairPrize.Mean != 20 ||
		w.FairPrize.High != 5/w.PWin.Low || math.Abs(w.ExpectedValue.Low-(12*w.PWin.Low-5)) > 1e-12 ||
		math.Abs(w.FairPrize.StdErr-80*w.PWin.StdErr) > 1e-12 {
		t.Errorf("got %+v", w)
	}
	if w := offer.Estimate(0, turns, 9); w.ExpectedValue.Mean != -5 || !math.IsInf(w.FairPrize.Mean, 1) || math.IsInf(w.FairPrize.Low, 0) {
		t.Errorf("with no wins: %+v", w)
	}
	if w := (Offer{}).Estimate(0, stats.Tally[int]{}, 9); w.FairPrize != (stats.Estimate{}) {
		t.Errorf("a free card: %+v", w)
	}
}

// BenchmarkCard times a card from its deal to bingo.
func BenchmarkCard(b *testing.B) {
	for _, size := range []int{3, 5, 23} {
		b.Run(fmt.Sprint("size", size), func(b *testing.B) {
			src, turns := rng.New(1), 0
			for b.Loop() {
				turns += turnsToBingo(src, size)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(turns), "ns/turn")
		})
	}
}

func survivesJSON[T any](t *testing.T, value T, holds string) {
	t.Helper()
	var read T
	data, err := json.Marshal(value)
	if err = errors.Join(err, json.Unmarshal(data, &read)); err != nil || !reflect.DeepEqual(read, value) || !strings.Contains(string(data), holds) {
		t.Errorf("%+v was written as %s and read as %+v, %v", value, data, read, err)
	}
}

func TestWorthAndPricesSurviveJSON(t *testing.T) {
	offer := Offer{3, 500, 2000, 0}
	var turns stats.Tally[int]
	turns.AddN(9, 100)
	survivesJSON(t, offer.Exact(stats.EquallyLikely(8, 9), 8), `{"p_win":0.5,"expected_value":5,"fair_prize":10}`)
	survivesJSON(t, offer.Exact(stats.EquallyLikely(9), 8), `"fair_prize":null`)
	survivesJSON(t, offer.Estimate(0, turns, 8), `"fair_prize":{"mean":null,"stderr":null,"low":1`)
	survivesJSON(t, offer.Estimate(0.99, turns, 8), `"high":null,"confidence":0.99,"ci95":[1`)
	survivesJSON(t, offer.Estimate(0, turns, 9), `"fair_prize":{"mean":5,`)
	survivesJSON(t, Prices{}, "null")
	survivesJSON(t, Prices{[]Offer{offer}}, `[{"size":3,"price":5,"prize":20,"penalty":0}]`)
	if json.Unmarshal([]byte(`[{"size":4}]`), new(Prices)) == nil {
		t.Error("a chart that sells size 4 was read")
	}
}

func generatorNamed(name string) rng.Generator {
	g, err := rng.ParseGenerator(name)
	if err != nil {
		panic(err)
	}
	return g
}
