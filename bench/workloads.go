package main

import (
	"context"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

// A workload is one job, done three ways.
type workload struct {
	name        string // as the C program knows it
	title, unit string
	// trials take Croupier a few tenths of a second, and baseTrials the others.
	trials, baseTrials int64
	goal               float64 // against C
	// slack is how far an answer may stray beyond its sampling error.
	slack    float64
	croupier func(cards int, opts batch.Options) (answer, error)
	plain    func(trials int64) answer
	args     string // of the same job on the command line
}

// An answer is the mean of so many trials, which came to so many units of work.
type answer struct {
	Units, Mean float64
	StdDev      float64 // of a trial; only Croupier gives it
}

const hallCards = 1000

var workloads = []workload{
	{
		name: "spins", title: "Roulette spins", unit: "spin", trials: 1e9, baseTrials: 1e8, goal: 4,
		croupier: spins, plain: plainSpins, args: "roulette sim --bet 17",
	},
	{
		name: "martingale", title: "Martingale sessions", unit: "round", trials: 3e6, baseTrials: 3e5, goal: 4,
		croupier: martingale, plain: plainMartingale,
		args: "roulette strategy --system martingale --bet red --bankroll 1000 --unit 10 --max-bet 500 --target 2000 --max-rounds 1000 --method sim",
	},
	{
		name: "plinko", title: "Plinko chips", unit: "chip", trials: 1.5e9, baseTrials: 1e8, goal: 5,
		croupier: chips, plain: plainChips, args: "plinko sim --slot 4",
	},
	{
		// The baselines deal once, and one deal's mean is not quite that of all deals.
		name: "hall", title: "1000-card bingo hall", unit: "card", trials: 8e5, baseTrials: 1e4, goal: 25, slack: 0.1,
		croupier: hall, plain: plainHall, args: "bingo sim --game 75 --pattern line --cards 1000",
	},
	{
		name: "plinko-lab", title: "Plinko lab on glibc", unit: "chip", trials: 3e6, baseTrials: 3e6, goal: 1,
		croupier: labChips,
	},
}

// headline are the workloads that run on the default generator.
var headline = workloads[:4]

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
	return answer{float64(result.Trials), (result.Mean + 1) / 36, result.Tally.StdDev() / 36}, nil
}

func headlineLab() (*strategy.Lab, error) {
	layout, err := place(roulette.Red)
	if err != nil {
		return nil, err
	}
	return strategy.NewLab(strategy.Config{
		Wager: layout.Wager(), Bankroll: 1000 * stats.Dollar, Unit: 10 * stats.Dollar,
		MaxBet: 500 * stats.Dollar, Target: 2000 * stats.Dollar, MaxRounds: 1000,
	})
}

func martingale(_ int, opts batch.Options) (answer, error) {
	lab, err := headlineLab()
	if err != nil {
		return answer{}, err
	}
	result, err := lab.Simulate(context.Background(), []strategy.System{strategy.Martingale()}, opts)
	if err != nil {
		return answer{}, err
	}
	s := result.Systems[0]
	return answer{float64(s.Rounds.Sum().Int64()), s.MeanFinal.Mean, s.Final.StdDev()}, nil
}

func chips(_ int, opts batch.Options) (answer, error) {
	result, err := plinko.PriceIsRight().Simulate(context.Background(), 4, opts)
	if err != nil {
		return answer{}, err
	}
	return answer{float64(result.Trials), result.Mean, result.Tally.StdDev()}, nil
}

// labChips draws the very numbers that the C program does, so it allows no error.
func labChips(_ int, opts batch.Options) (answer, error) {
	opts.Generator, opts.Seed = rng.Glibc(), 42
	a, err := chips(0, opts)
	return answer{a.Units, a.Mean, 0}, err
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
	return answer{float64(result.Trials) * float64(cards), result.Mean, result.Tally.StdDev()}, nil
}
