package strategy_test

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

const dollar = stats.Dollar

// wheel returns a $1 bet that gains so many dollars on the first pockets.
func wheel(pockets, winners int, gain stats.Money) strategy.Wager {
	w := strategy.Wager{Stake: dollar}
	for p := range pockets {
		net := -dollar
		if p < winners {
			net = gain * dollar
		}
		w.Outcomes = append(w.Outcomes, strategy.Outcome{Name: strconv.Itoa(p), Probability: 1 / float64(pockets), Net: net})
	}
	return w
}

// weighted returns a $1 bet from pairs of a weight and the cents returned.
func weighted(pairs ...[2]int) strategy.Wager {
	w, total := strategy.Wager{Stake: dollar}, 0
	for _, pair := range pairs {
		total += pair[0]
	}
	for _, pair := range pairs {
		w.Outcomes = append(w.Outcomes, strategy.Outcome{Probability: float64(pair[0]) / float64(total), Net: stats.Money(pair[1]) - dollar})
	}
	return w
}

var (
	red         = wheel(37, 18, 1)
	americanRed = wheel(38, 18, 1)
	dozen       = wheel(37, 12, 2)
	oneNumber   = wheel(37, 1, 35)
	partage     = weighted([2]int{18, 200}, [2]int{18, 0}, [2]int{1, 50})
	prison      = weighted([2]int{666, 200}, [2]int{685, 0}, [2]int{18, 100})
	multipliers = weighted([2]int{2, 560}, [2]int{16, 210}, [2]int{56, 110}, [2]int{112, 100}, [2]int{70, 50})
	favourable  = weighted([2]int{3, 200}, [2]int{2, 0})
	// The 16 rows at high risk, from the edge in.
	plinko = weighted([2]int{2, 100_000}, [2]int{32, 13_000}, [2]int{240, 2600}, [2]int{1120, 900}, [2]int{3640, 400}, [2]int{8736, 200}, [2]int{51_766, 20})
	// Its probabilities have no small denominator.
	uneven = weighted([2]int{490_001, 200}, [2]int{510_002, 0})

	headline = strategy.Config{Wager: red, Bankroll: 1000 * dollar, Unit: 10 * dollar, MaxBet: 500 * dollar, Target: 2000 * dollar, MaxRounds: 1000}
)

func ladders() []strategy.System { return strategy.Systems()[:7] }

func only(s strategy.System) []strategy.System { return []strategy.System{s} }

// must returns a result that cannot fail unless the code under test is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newLab(c strategy.Config) *strategy.Lab { return must(strategy.NewLab(c)) }

func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.12g, want %.12g", what, got, want)
	}
}

// backtest plays a system on red through wins, losses and pushes, written as
// "WLP", and returns its stakes in dollars.
func backtest(t *testing.T, c strategy.Config, s strategy.System, results string) ([]float64, strategy.Session) {
	t.Helper()
	if c.Wager.Outcomes == nil {
		c.Wager = prison
	}
	c.MaxRounds = cmp.Or(c.MaxRounds, 100)
	var outcomes []int
	for _, letter := range results {
		outcomes = append(outcomes, slices.Index([]rune("WLP"), letter))
	}
	var stakes []float64
	session := must(newLab(c).Backtest(s, slices.Values(outcomes), func(m strategy.Move) { stakes = append(stakes, m.Stake.Dollars()) }))
	return stakes, session
}

// anyConfig draws a small session, with or without each limit.
func anyConfig(t *rapid.T, wagers ...strategy.Wager) strategy.Config {
	dollars := func(name string, low, high int) stats.Money {
		return stats.Money(rapid.IntRange(low, high).Draw(t, name)) * dollar
	}
	maybe := func(name string, low, high int) stats.Money {
		if rapid.Bool().Draw(t, "has "+name) {
			return dollars(name, low, high)
		}
		return 0
	}
	c := strategy.Config{
		Wager: rapid.SampledFrom(wagers).Draw(t, "wager"), Bankroll: dollars("bankroll", 8, 30), Unit: dollars("unit", 1, 4), MinBet: dollars("minimum", 1, 2), MaxBet: maybe("maximum", 2, 20), MaxRounds: rapid.SampledFrom([]int64{0, 1, 7, 25}).Draw(t, "rounds"),
		Rules: strategy.Rules{Floor: maybe("floor", 1, 7), StopIfShort: rapid.Bool().Draw(t, "stop")},
	}
	if c.MaxRounds == 0 || rapid.Bool().Draw(t, "has target") {
		c.Target = c.Bankroll + dollars("gain", 1, 20)
	}
	return c
}
