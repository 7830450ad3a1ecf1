package strategy_test

import (
	"context"
	"fmt"
	"log"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// diceLab plays a die that pays even money on a five or a six, and returns the
// stake on a four. A game's own Wager method would do as well.
func diceLab() *strategy.Lab {
	const d = stats.Dollar
	odds, err := stats.NewNetOdds(stats.EquallyLikely(-d, -d, -d, 0, d, d), d)
	if err != nil {
		log.Fatal(err)
	}
	lab, err := strategy.NewLab(strategy.Config{Wager: strategy.NewWager(odds), Bankroll: 7 * d, Target: 8 * d})
	if err != nil {
		log.Fatal(err)
	}
	return lab
}

// Two systems face the same rolls of a die.
func Example() {
	systems := []strategy.System{strategy.Flat(), strategy.Martingale()}
	result, err := diceLab().Simulate(context.Background(), systems, batch.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range result.Systems {
		fmt.Printf("%s: %.2f\n", s.Name, s.PTarget.Mean)
	}
	fmt.Println("Martingale is surely ahead:", result.Difference(1, 0).PTarget.Low > 0)
	// Output:
	// flat: 0.65
	// martingale: 0.78
	// Martingale is surely ahead: true
}

func ExampleLab_Odds() {
	odds, err := diceLab().Odds(context.Background(), strategy.Martingale())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.4f\n", odds.PRuin) // three losses, each three times in five
	// Output: 0.2160
}

func ExampleLab_Best() {
	best, err := diceLab().Best(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Stake %v for a chance of %.3f\n", best.Stake, best.PTarget)
	// Output: Stake $1 for a chance of 0.784
}

// oneShot waits for two losses in a row, and then stakes a unit.
type oneShot struct{ losses int }

func (p *oneShot) Stake(t strategy.Turn) stats.Money {
	if p.losses < 2 {
		return 0
	}
	return t.Unit
}

func (p *oneShot) Record(r strategy.Round) {
	switch {
	case r.Verdict == strategy.Push:
	case r.Verdict == strategy.Loss && p.losses < 2:
		p.losses++
	default:
		p.losses = 0
	}
}

func ExampleCustom() {
	for _, system := range []strategy.System{strategy.Flat(), strategy.Custom("one shot", oneShot{})} {
		odds, err := diceLab().Odds(context.Background(), system)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %.6f\n", system, odds.PTarget)
	}
	// Output:
	// flat: 0.653132
	// one shot: 0.653132
}
