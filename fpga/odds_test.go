package fpga_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*math.Abs(b)+1e-20 }

// The model itself plays all 37^3 sessions of three spins.
func TestOddsMatchBruteForce(t *testing.T) {
	const maxSpins = 3
	random := rand.New(rand.NewPCG(1, 2))
	settings := []fpga.Switches{example, 0, 0x3FFFF, word(7, 36, 7, 1, 7, 2)} // the last has the widest gains
	for range 4 {
		settings = append(settings, fpga.Switches(random.IntN(1<<18)))
	}
	for i := range 3 * len(settings) {
		switches := settings[i/3]
		start := circuitWith([]stats.Money{8, 23, 65535 - 40*stats.Money(i/3%3)}[i%3])
		var (
			lasted, ruinAt [maxSpins + 1]float64
			stuck          float64
			finals         = map[stats.Money]float64{}
			play           func(c fpga.Circuit, spins int, chance float64)
		)
		play = func(c fpga.Circuit, spins int, chance float64) {
			probe := c
			refused := must(probe.Settle(0, switches)).Refused
			if refused {
				ruinAt[spins] += chance
				if c.Balance() > 0 {
					stuck += chance
				}
			}
			if refused || spins == maxSpins {
				lasted[spins] += chance
				finals[c.Balance()] += chance
				return
			}
			for spin := range 37 {
				next := c
				must(next.Settle(spin, switches))
				play(next, spins+1, chance/37)
			}
		}
		play(*start, 0, 1)

		odds, ruin := must(start.Odds(context.Background(), switches, maxSpins)), 0.0
		for spins := range lasted {
			if ruin += ruinAt[spins]; !near(odds.RuinBy(spins), ruin) || !near(odds.Spins.Probability(spins), lasted[spins]) {
				t.Fatalf("at spin %d: %+v; want ruin %v and spins %v", spins, odds, ruinAt, lasted)
			}
		}
		if !near(odds.PRuin, ruin) || !near(odds.PStuck, stuck) || odds.Final.Len() != len(finals) || odds.RuinBy(-1) != 0 || odds.RuinBy(99) != odds.PRuin {
			t.Fatalf("got %+v; want ruin %v, stuck %v and %v", odds, ruin, stuck, finals)
		}
		for balance, chance := range finals {
			if got := odds.Final.Probability(balance); !near(got, chance) {
				t.Fatalf("the chance of %v is %v, not %v", balance, got, chance)
			}
		}
	}
}

// By the hitting time theorem, a walk of ±1 from k first reaches 0 at step n
// with k/n of the chance that it is at 0 then.
func TestRuinOnAColourFollowsTheHittingTimeTheorem(t *testing.T) {
	odds := must(new(fpga.Circuit).Odds(t.Context(), word(0, 0, 1, 1, 0, 0), 2000))
	logFactorial := func(n float64) float64 { v, _ := math.Lgamma(n + 1); return v }
	for n := 32.0; n < 2000; n += 2 {
		wins, losses := (n-32)/2, (n+32)/2
		want := 32 / n * math.Exp(logFactorial(n)-logFactorial(wins)-logFactorial(losses)+wins*math.Log(18./37)+losses*math.Log(19./37))
		if got := odds.Spins.Probability(int(n)); !near(got, want) {
			t.Fatalf("ruin comes at spin %v with chance %v, not %v", n, got, want)
		}
	}
	if odds.PStuck != 0 {
		t.Errorf("a $1 bet is stuck with chance %v", odds.PStuck)
	}
}

// Wald's identity: the mean loss is the house edge on all that was staked.
func TestMeanLossIsTheEdgeOnEverySpin(t *testing.T) {
	odds := must(new(fpga.Circuit).Odds(t.Context(), example, 1000))
	if got, want := 32-odds.Final.Mean(), odds.Spins.Mean()*9/37; !near(got, want) {
		t.Errorf("the mean loss is %v, not %v", got, want)
	}
}

func TestLifetime(t *testing.T) {
	for _, test := range []struct {
		name     string
		switches fpga.Switches
		balance  stats.Money
		want     float64
	}{
		{"$1 on red loses 1/37 a spin", word(0, 0, 1, 1, 0, 0), 32, 32 * 37},
		{"$7 on red is stuck at $4", word(0, 0, 7, 1, 0, 0), 32, 4 * 37},
		{"$1 on a dozen", word(0, 0, 0, 0, 1, 0), 100, 100 * 37},
		// Held at the top, the first fall takes 37/19 spins; each next one
		// closes 1/19 of the gap to 37.
		{"the ceiling cuts wins short", word(0, 0, 1, 1, 0, 0), 65535, 65535*37 - (37-37./19)*19},
		{"a sure loser", word(7, 63, 0, 0, 0, 0), 32, 4},
		{"too little to begin", example, 8, 0},
	} {
		if got := circuitWith(test.balance).Lifetime(test.switches); !near(got, test.want) {
			t.Errorf("%s: %v spins, not %v", test.name, got, test.want)
		}
	}
	if got := new(fpga.Circuit).Lifetime(0); !math.IsInf(got, 1) {
		t.Errorf("with no stake: %v spins", got)
	}
	// Dozen 3 drains this one so fast that a limit of 3000 is as good as none.
	draining := word(1, 10, 4, 0, 3, 3)
	if got, want := new(fpga.Circuit).Lifetime(draining), must(new(fpga.Circuit).Odds(t.Context(), draining, 3000)).Spins.Mean(); !near(got, want) {
		t.Errorf("three bets: %v spins, not %v", got, want)
	}
}

func TestOddsRefuseAndStop(t *testing.T) {
	var c fpga.Circuit
	for _, maxSpins := range []int{-1, 0, limits.CircuitSpins + 1} {
		if _, err := c.Odds(t.Context(), example, maxSpins); err == nil {
			t.Errorf("a limit of %d was accepted", maxSpins)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := c.Odds(ctx, example, limits.CircuitSpins); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v once cancelled", err)
	}
}

func BenchmarkOdds(b *testing.B) {
	for b.Loop() {
		must(new(fpga.Circuit).Odds(b.Context(), example, 1000))
	}
}

func BenchmarkLifetime(b *testing.B) {
	for b.Loop() {
		new(fpga.Circuit).Lifetime(example)
	}
}
