package main

import (
	"bytes"
	"context"
	"fmt"
	"os"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
)

// A workload is one job, done by Croupier and by the baselines.
type workload struct {
	name, title, unit string
	c                 string // the program in the folder c, and its name for the job
	// trials take Croupier a few tenths of a second, and baseTrials the baselines.
	trials, baseTrials int64
	// slack is how far an answer may stray beyond its sampling error.
	slack    float64
	croupier func(cards int, opts batch.Options) (answer, error)
	plain    func(trials int64) answer // if there is one in plain Go
}

// An answer is the mean of so many trials, which came to so many units of work.
type answer struct {
	Units, Mean float64
	StdDev      float64 // of a trial; only Croupier gives it
	Worth       float64 // of a session with the luck taken out, in plain ones
}

const hallCards = 1000

var workloads = []workload{
	{
		name: "spins", title: "Roulette spins", unit: "spin", c: "scalar spins", trials: 2e9, baseTrials: 1e8,
		croupier: spins, plain: plainSpins,
	},
	{
		name: "martingale", title: "Martingale", unit: "round", c: "scalar martingale", trials: 3e6, baseTrials: 4e5,
		croupier: sessions(onRed, strategy.Martingale()), plain: plainMartingale,
	},
	{
		name: "plinko", title: "Plinko chips", unit: "chip", c: "scalar plinko", trials: 2.5e9, baseTrials: 1e8,
		croupier: chips, plain: plainChips,
	},
	{
		// The baselines deal once, and one deal's mean is not quite that of all deals.
		name: "hall", title: "1000-card bingo hall", unit: "card", c: "scalar hall", trials: 1e6, baseTrials: 1e4, slack: 0.1,
		croupier: hall, plain: plainHall,
	},
	{
		name: "plinko-lab", title: "Plinko lab on glibc", unit: "chip", c: "scalar plinko-lab", trials: 4e6, baseTrials: 4e6,
		croupier: labChips,
	},

	system("dalembert", "d'Alembert", "dalembert", 1.5e6, 3e5, sessions(onRed, strategy.DAlembert())),
	system("fibonacci", "Fibonacci", "fibonacci", 7e5, 1.2e5, sessions(onRed, strategy.Fibonacci())),
	system("oscar", "Oscar's grind", "oscar", 6e5, 8e4, sessions(onRed, strategy.Oscar())),
	system("percent", "Percent", "percent", 2.5e5, 5e4, sessions(onRed, strategy.Percent(0.01))),
	system("labouchere", "Labouchere", "labouchere", 6e5, 4e5, sessions(onRed, strategy.Labouchere())),
	system("follow", "follow.star", "follow", 1.2e6, 2e5, follow),
	system("plinko-martingale", "Martingale on Plinko", "plinko", 3e6, 1.2e6, sessions(onPlinko, strategy.Martingale())),
	system("custom", "d'Alembert as a `Custom` player", "dalembert", 1.5e6, 3e5, sessions(onRed, strategy.Custom("mine", dAlembert{}))),
	system("custom-func", "d'Alembert by `CustomFunc`", "dalembert", 1.5e5, 3e5,
		sessions(onRed, strategy.CustomFunc("mine", func() strategy.Player { return new(dAlembert) }))),
}

// headline are the workloads that have a baseline in plain Go.
var headline = workloads[:4]

func system(name, title, inC string, trials, baseTrials int64, play func(int, batch.Options) (answer, error)) workload {
	return workload{
		name: name, title: title, unit: "round", c: "systems " + inC, trials: trials, baseTrials: baseTrials, croupier: play,
	}
}

func place(spot roulette.Spot) (*roulette.Layout, error) {
	return roulette.Table{}.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar})
}

func spins(_ int, opts batch.Options) (answer, error) {
	layout, err := place("17")
	if err != nil {
		return answer{}, err
	}
	result, err := layout.Simulate(context.Background(), opts)
	if err != nil {
		return answer{}, err
	}
	// The baselines give the share of hits, each of which is worth $36 more than a miss.
	return answer{Units: float64(result.Trials), Mean: (result.Mean + 1) / 36, StdDev: result.Tally.StdDev() / 36}, nil
}

func onRed() (strategy.Wager, error) {
	layout, err := place(roulette.Red)
	if err != nil {
		return strategy.Wager{}, err
	}
	return layout.Wager(), nil
}

func onPlinko() (strategy.Wager, error) {
	board, err := plinko.Online(16, plinko.High)
	if err != nil {
		return strategy.Wager{}, err
	}
	return board.Wager(0)
}

func headlineLab(game func() (strategy.Wager, error)) (*strategy.Lab, error) {
	wager, err := game()
	if err != nil {
		return nil, err
	}
	return strategy.NewLab(strategy.Config{
		Wager: wager, Bankroll: 1000 * stats.Dollar, Unit: 10 * stats.Dollar,
		MaxBet: 500 * stats.Dollar, Target: 2000 * stats.Dollar, MaxRounds: 1000,
	})
}

func sessions(game func() (strategy.Wager, error), system strategy.System) func(int, batch.Options) (answer, error) {
	return func(_ int, opts batch.Options) (answer, error) {
		lab, err := headlineLab(game)
		if err != nil {
			return answer{}, err
		}
		return playSessions(lab, system, opts)
	}
}

func playSessions(lab *strategy.Lab, system strategy.System, opts batch.Options) (answer, error) {
	result, err := lab.Simulate(context.Background(), []strategy.System{system}, opts)
	if err != nil {
		return answer{}, err
	}
	s := result.Systems[0]
	narrowing := s.MeanFinal.Margin() / s.Adjusted.MeanFinal.Margin()
	return answer{float64(s.Rounds.Sum().Int64()), s.MeanFinal.Mean, s.Final.StdDev(), narrowing * narrowing}, nil
}

func readScript(path string) (strategy.System, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return strategy.System{}, fmt.Errorf("%w: run this from the root of the repository", err)
	}
	return script.Read(bytes.NewReader(source), path)
}

func follow(_ int, opts batch.Options) (answer, error) {
	system, err := readScript("examples/scripts/follow.star")
	if err != nil {
		return answer{}, err
	}
	return sessions(onRed, system)(0, opts)
}

// A dAlembert is that system as a user would write it.
type dAlembert struct{ extra stats.Money }

func (d *dAlembert) Stake(t strategy.Turn) stats.Money { return (1 + d.extra) * t.Unit }

func (d *dAlembert) Record(r strategy.Round) { d.extra = max(0, d.extra-stats.Money(r.Verdict)) }

func chips(_ int, opts batch.Options) (answer, error) {
	result, err := plinko.PriceIsRight().Simulate(context.Background(), 4, opts)
	if err != nil {
		return answer{}, err
	}
	return answer{Units: float64(result.Trials), Mean: result.Mean, StdDev: result.Tally.StdDev()}, nil
}

// labChips draws the very numbers that the C program does, so it allows no error.
func labChips(_ int, opts batch.Options) (answer, error) {
	glibc, err := rng.ParseGenerator("glibc")
	if err != nil {
		return answer{}, err
	}
	opts.Generator, opts.Seed = glibc, 42
	a, err := chips(0, opts)
	return answer{Units: a.Units, Mean: a.Mean}, err
}

func hall(cards int, opts batch.Options) (answer, error) {
	h, err := bingo.NewHall(bingo.Config{Cards: cards})
	if err != nil {
		return answer{}, err
	}
	result, err := h.Simulate(context.Background(), opts)
	if err != nil {
		return answer{}, err
	}
	return answer{Units: float64(result.Trials) * float64(cards), Mean: result.Mean, StdDev: result.Tally.StdDev()}, nil
}
