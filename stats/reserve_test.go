package stats_test

import (
	"context"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
)

var straightUp, _ = stats.FromWeights(map[stats.Money]int{35 * stats.Dollar: 1, -stats.Dollar: 36})

func TestReservesMatchTheReference(t *testing.T) {
	for _, c := range []struct {
		rounds  int64
		risk    float64
		dollars stats.Money
	}{{1000, 0.001, 629}, {5000, 0.01, 972}, {1e5, 0.001, 3799}, {1e6, 0.001, 4421}} {
		if c.rounds > 1e5 && (testing.Short() || raceDetector) {
			continue
		}
		got, exact, err := straightUp.Total(c.rounds).Reserve(t.Context(), c.risk)
		if got != c.dollars*stats.Dollar || !exact || err != nil {
			t.Errorf("%+v: got %v, exact %v, %v", c, got, exact, err)
		}
	}
	// Lundberg's bound is $4,433.20, and the total moves by dimes.
	dimes, _ := straightUp.Scale(1, 10)
	got, exact, err := dimes.Total(1e9).Add(straightUp.Total(1e9)).Reserve(t.Context(), 0.001)
	if got != 4433_20 || exact || err != nil {
		t.Errorf("two stakes: got %v, exact %v, %v", got, exact, err)
	}
}

// everShort returns the chance that the running total passes a reserve, if each
// round is of whichever kind is then the worst for the house.
func everShort(reserve int, kinds [2]stats.Distribution[int], rounds [2]int) float64 {
	type state struct {
		reserve int
		left    [2]int
	}
	known := map[state]float64{}
	var from func(s state) float64
	from = func(s state) float64 {
		if s.reserve < 0 {
			return 1
		}
		worst, ok := known[s]
		for i := 0; i < len(kinds) && !ok; i++ {
			if next := s.left; next[i] > 0 {
				next[i]--
				chance := 0.0
				for _, o := range kinds[i].Outcomes() {
					chance += o.Probability * from(state{s.reserve - o.Value, next})
				}
				worst = max(worst, chance)
			}
		}
		known[s] = worst
		return worst
	}
	return from(state{reserve, rounds})
}

func TestReservesAgreeWithTryingEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var kinds [2]stats.Distribution[int]
		for i := range kinds {
			chances := rapid.SampledFrom([]float64{1e-5, 1e-2, 1, 1, 5})
			round, _ := stats.FromWeights(rapid.MapOfN(rapid.IntRange(0, 12), chances, 1, 7).Draw(t, "weights"))
			step, stake := rapid.IntRange(1, 5).Draw(t, "step"), rapid.IntRange(0, 20).Draw(t, "stake")
			kinds[i] = stats.Map(round, func(v int) int { return step*v + v/12*301 - stake })
		}
		rounds := [2]int{rapid.IntRange(1, 12).Draw(t, "rounds"), max(0, rapid.IntRange(-4, 3).Draw(t, "others"))}
		risk := rapid.SampledFrom([]float64{1.1e-9, 0.0011, 0.25, 0.5}).Draw(t, "risk")
		total := kinds[0].Total(int64(rounds[0])).Add(kinds[1].Total(int64(rounds[1])))
		got, exact, err := total.Reserve(t.Context(), risk)
		if short := everShort(got, kinds, rounds); err != nil || short > risk*(1+1e-8) {
			t.Fatalf("%d runs short with a chance of %v, %v", got, short, err)
		}
		if exact && everShort(got-1, kinds, rounds) <= risk || !exact && rounds[1] == 0 {
			t.Fatalf("%d, exact %v, is not the least", got, exact)
		}
	})
}

// Against $1 on red for ever, a reserve of r runs short with the chance (18/19)^(r + 1).
func TestALongRunsReserveIsTheGamblersRuin(t *testing.T) {
	red, _ := stats.FromWeights(map[int]int{1: 18, -1: 19})
	got, exact, err := red.Total(1e9).Add(red.Total(5)).Reserve(t.Context(), 0.001)
	if want := int(math.Log(0.001) / math.Log(18.0/19)); got != want || !exact || err != nil {
		t.Errorf("got %d, exact %v, %v; want %d", got, exact, err, want)
	}
}

func TestABoundLeavesOutAJackpotThatIsRarerThanTheRisk(t *testing.T) {
	round, _ := stats.FromWeights(map[int]float64{-1: 0.5, 1: 0.5, 1e9: 1e-12})
	double, _ := round.Scale(2, 1)
	total := round.Total(1e4).Add(double.Total(1e4))
	// By reflection, a fair walk needs 3.29 standard deviations, each of √50,000.
	if got, _, err := total.Reserve(t.Context(), 0.001); got < 735 || got > 900 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestReserveRefuses(t *testing.T) {
	_, _, err := chip.Total(5).Reserve(t.Context(), math.NaN())
	wantError(t, err, "1e-12 to 0.5")
	_, _, err = stats.EquallyLikely(-1, stats.MaxMoney).Total(100).Reserve(t.Context(), 0.1)
	wantError(t, err, "overflow")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err = chip.Total(1000).Reserve(cancelled, 0.1)
	wantError(t, err, "canceled")
}
