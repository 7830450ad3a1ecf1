package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/examples/baccarat/banker"
	"github.com/croupier/croupier/examples/craps/passline"
	"github.com/croupier/croupier/examples/videoslot/slot"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// gameWorkloads are games of one's own, each simulated from the source that is also solved.
var gameWorkloads = []workload{
	ownGame("slot", "Video slot", slot.Rules, 3e6, plainSlot),
	ownGame("craps", "Craps with odds", passline.Rules, 1e7, plainCraps),
	ownGame("baccarat", "Baccarat", banker.Rules, 1e7, plainBaccarat),
	ownGame("keno", "Keno, ten spots", keno, 3e6, plainKeno),
}

func ownGame(name, title string, rules game.Rules, trials int64, plain func(*rand.Rand, int64) float64) workload {
	return workload{
		name: name, title: title, trials: trials,
		croupier: func(_ int, opts batch.Options) (answer, error) {
			if opts.Trials == 0 {
				exact, err := rules.Solve(context.Background())
				return answer{Units: 1, Mean: optional.OrZero(exact).Return}, err
			}
			simulate := rules.Simulate
			if name == "craps" { // it is solved in milliseconds, which lets its draws be followed from memory
				exact, err := rules.Solve(context.Background())
				if err != nil {
					return answer{}, err
				}
				simulate = exact.Simulate
			}
			played, err := simulate(context.Background(), opts)
			if err != nil {
				return answer{}, err
			}
			return answer{Units: float64(opts.Trials), Mean: played.Return.Mean, StdDev: played.Volatility.Mean}, nil
		},
		plain: func(trials int64) answer {
			return answer{Units: float64(trials), Mean: 1 + plain(plainRand(), trials)/float64(trials)}
		},
	}
}

var (
	kenoPays     = [11]stats.Money{5: 2, 20, 100, 500, 1000, 2000}
	kenoBalls, _ = rng.NewShoe(70, 10)
	keno         = game.Rules{Name: "keno", Stake: stats.Dollar, Play: func(src rand.Source, r *game.Round) {
		balls, hits := kenoBalls, 0
		for range 20 {
			hits += balls.Draw(src)
		}
		r.Pay("hits", kenoPays[hits]*stats.Dollar)
	}}
)

// The plain loops return the total gain in stakes, and keep no other figure.

func plainSlot(r *rand.Rand, trials int64) float64 {
	var coins stats.Money
	for range trials {
		for spins, times := 1, stats.Money(1); spins > 0; spins, times = spins-1, 3 {
			won, scatters := slot.Score(&[5]int{r.IntN(32), r.IntN(32), r.IntN(32), r.IntN(32), r.IntN(32)})
			if scatters >= 3 {
				won, spins = won+[6]stats.Money{3: 20, 100, 500}[scatters], spins+10
			}
			coins += times * won
		}
	}
	return float64(coins)/10 - float64(trials)
}

func plainCraps(r *rand.Rand, trials int64) float64 {
	gain, odds := 0, [...]int{4: 3, 4, 5, 8: 5, 4, 3}
	for range trials {
		switch point := 2 + r.IntN(6) + r.IntN(6); point {
		case 7, 11:
			gain++
		case 2, 3, 12:
			gain--
		default:
			total := 0
			for total != point && total != 7 {
				total = 2 + r.IntN(6) + r.IntN(6)
			}
			if total == point {
				gain += 7
			} else {
				gain -= 1 + odds[point]
			}
		}
	}
	return float64(gain)
}

// deal swaps a card that is still in the shoe into a place. The shoe's order does not
// matter, so it is never put back.
func deal(r *rand.Rand, shoe []uint8, place int) int {
	other := place + r.IntN(len(shoe)-place)
	shoe[place], shoe[other] = shoe[other], shoe[place]
	return int(shoe[place])
}

func plainBaccarat(r *rand.Rand, trials int64) float64 {
	shoe, twentieths := make([]uint8, 416), 0
	for i := range shoe {
		shoe[i] = uint8(max(0, i%13-3))
	}
	for range trials {
		player := (deal(r, shoe, 0) + deal(r, shoe, 1)) % 10
		bank := (deal(r, shoe, 2) + deal(r, shoe, 3)) % 10
		switch {
		case player >= 8 || bank >= 8:
		case player <= 5:
			third := deal(r, shoe, 4)
			player = (player + third) % 10
			if bank <= [10]int{3, 3, 4, 4, 5, 5, 6, 6, 2, 3}[third] {
				bank = (bank + deal(r, shoe, 5)) % 10
			}
		case bank <= 5:
			bank = (bank + deal(r, shoe, 4)) % 10
		}
		if bank > player {
			twentieths += 19
		} else if bank < player {
			twentieths -= 20
		}
	}
	return float64(twentieths) / 20
}

func plainKeno(r *rand.Rand, trials int64) float64 {
	balls := append(make([]uint8, 70), slices.Repeat([]uint8{1}, 10)...)
	var won stats.Money
	for range trials {
		hits := 0
		for place := range 20 {
			hits += deal(r, balls, place)
		}
		won += kenoPays[hits]
	}
	return float64(won) - float64(trials)
}

// games times each beside its plain loop, and its solving, and prints a table in Markdown.
func (b *bench) games() error {
	fmt.Fprintln(b.out, "\n| Your own game | Plain Go, ns a round | Croupier, ns | Times as fast | Solved in, s | "+
		"Two workers, as one |")
	fmt.Fprintln(b.out, "| --- | ---: | ---: | ---: | ---: | ---: |")
	for _, w := range gameWorkloads {
		trials := b.scaled(w.trials)
		jobs := []job{{Workload: w.name, Trials: trials}, {Workload: w.name, Trials: trials, Plain: true}}
		if b.scale >= 1 { // solving cannot be scaled down
			jobs = append(jobs, job{Workload: w.name}, job{Workload: w.name, Workers: 2})
		}
		t, err := b.inTurn(jobs...)
		if err != nil {
			return err
		}
		t = append(t, nil, nil)
		ours, plain, oneCore, twoCores := t[0], t[1], t[2], t[3]
		if err := w.agree(ours[0].answer, trials, plain[0].answer, trials); err != nil {
			return err
		}
		fmt.Fprintf(b.out, "| %s | %s | %s | **%s** | %s | %s |\n", w.title, figure(plain.nanoseconds(), ""),
			figure(ours.nanoseconds(), ""), figure(plain.over(ours, timing.nanoseconds), "×"),
			figure(twoCores.seconds(), ""), figure(oneCore.over(twoCores, timing.elapsed), "×"))
	}
	return nil
}
