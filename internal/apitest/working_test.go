package apitest

import (
	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

// working are values that get further into their methods than a zero value
// does, and the generic functions whose types the update cannot choose.
var working = []any{
	strategy.Custom[idler], strategy.CustomBettor[idler],
	stats.EquallyLikely(1, 2, 6),
	plinko.PriceIsRight(),
	bingo.Ball75.Deal(rng.New(1)), bingo.Ball90.Deal(rng.New(1)),
	must(arithmetic.NewCard([][]int{{1, 2, 3}, {4, 0, 5}, {6, 7, 8}})),
	must(arithmetic.NewGame(arithmetic.Prices{}, 100*stats.Dollar)),
	must(roulette.Table{}.NewGame(100 * stats.Dollar)),
	red,
	must(strategy.NewLab(strategy.Config{Wager: red.Wager(), Bankroll: 2 * stats.Dollar, Target: 3 * stats.Dollar})),
	strategy.Martingale(),
}

var red = must(roulette.Table{Rule: roulette.Prison}.Place(roulette.Bet{Spot: roulette.Red, Amount: stats.Dollar}))

type idler struct{}

func (*idler) Stake(strategy.Turn) stats.Money { return strategy.Leave }
func (*idler) Record(strategy.Round)           {}
func (*idler) Bet(*strategy.Table) error       { return nil }
func (*idler) See(*strategy.Spin) error        { return nil }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
