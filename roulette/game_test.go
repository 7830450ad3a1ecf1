package roulette_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// riggedWheel is a source on which a European wheel always gives one pocket.
type riggedWheel roulette.Pocket

func (p riggedWheel) Uint64() uint64 { return math.MaxUint64 / 74 * uint64(2*p+1) }

func dollarsOn(spot roulette.Spot, dollars stats.Money) roulette.Bet {
	return roulette.Bet{Spot: spot, Amount: dollars * stats.Dollar}
}

// openGame seats a player, opens a round of so many bets, and places some.
func openGame(t *testing.T, dollars stats.Money, due int, bets ...roulette.Bet) *roulette.Game {
	t.Helper()
	game, err := (roulette.Table{}).NewGame(dollars * stats.Dollar)
	if err != nil {
		t.Fatal(err)
	}
	err = game.Open(due)
	for _, bet := range bets {
		err = errors.Join(err, game.Bet(bet))
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func spinTo(t *testing.T, game *roulette.Game, pocket roulette.Pocket) roulette.Round {
	t.Helper()
	round, err := game.Spin(riggedWheel(pocket))
	if err != nil || round.Pocket != pocket {
		t.Fatalf("spun %v, %v; want %v", round.Pocket, err, pocket)
	}
	return round
}

func TestGamePaysEveryBetOfTheMenuOnEveryPocket(t *testing.T) {
	red := []int{1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
	for n := range 37 {
		wins := map[roulette.Spot]bool{
			"red": slices.Contains(red, n), "black": !slices.Contains(red, n),
			"odd": n%2 == 1, "even": n%2 == 0, "low": n <= 18, "high": n >= 19,
		}
		pays := map[roulette.Spot]stats.Money{"red": 1, "black": 1, "odd": 1, "even": 1, "low": 1, "high": 1}
		for i := range 3 {
			dozen, column := roulette.Spot(fmt.Sprint("dozen", i+1)), roulette.Spot(fmt.Sprint("column", i+1))
			wins[dozen], wins[column], pays[dozen], pays[column] = (n-1)/12 == i, (n-1)%3 == i, 2, 2
		}
		if n == 0 {
			clear(wins) // zero has no colour, parity, half, dozen or column
		}
		for i := range 37 {
			number := roulette.Spot(fmt.Sprint(i))
			wins[number], pays[number] = i == n, 35
		}
		for spot, odds := range pays {
			want := -10 * stats.Dollar
			if wins[spot] {
				want = 10 * odds * stats.Dollar
			}
			game := openGame(t, 100, 1, dollarsOn(spot, 10))
			if round := spinTo(t, game, roulette.Pocket(n)); round.Net != want || game.Balance() != 100*stats.Dollar+want {
				t.Errorf("$10 on %s, spin %d: net %v and balance %v, want a net of %v", spot, n, round.Net, game.Balance(), want)
			}
		}
	}
}

func TestGameAddsUpTheBetsOfASpin(t *testing.T) {
	game := openGame(t, 1500, 3, dollarsOn("7", 500), dollarsOn("red", 500), dollarsOn("odd", 500))
	if game.Balance() != 0 || game.Net() != 0 || game.Over() {
		t.Errorf("all in: balance %v, net %v, over %v", game.Balance(), game.Net(), game.Over())
	}
	if round := spinTo(t, game, 7); round.Net != 18_500*stats.Dollar || game.Net() != round.Net {
		t.Errorf("net %v, total %v; want $18,500", round.Net, game.Net())
	}
}

func TestGameLimits(t *testing.T) {
	for cents, allowed := range map[stats.Money]bool{-100: false, 0: false, 99: false, 100: true, 150: false, 10_000_00: true, 10_001_00: false} {
		if _, err := (roulette.Table{}).NewGame(cents); (err == nil) != allowed {
			t.Errorf("a bankroll of %v: %v", cents, err)
		}
	}
	for bets, allowed := range map[int]bool{-1: false, 0: false, 1: true, 8: true, 9: false} {
		game, _ := (roulette.Table{}).NewGame(stats.Dollar)
		if err := game.Open(bets); (err == nil) != allowed {
			t.Errorf("%d bets: %v", bets, err)
		}
	}
	for cents, allowed := range map[stats.Money]bool{-100: false, 0: false, 100: true, 250: false, 500_00: true, 501_00: false} {
		game := openGame(t, 500, 1)
		err := game.Bet(roulette.Bet{Spot: "red", Amount: cents})
		if (err == nil) != allowed || (game.BetsDue() == 0) != allowed {
			t.Errorf("a bet of %v: %v, with %d due", cents, err, game.BetsDue())
		}
	}
	if _, err := (roulette.Table{Wheel: 9}).NewGame(stats.Dollar); err == nil {
		t.Error("seated a player at a table that does not exist")
	}
}

func TestGameVoidsAnOverBetAndAllAfterIt(t *testing.T) {
	game := openGame(t, 100, 4, dollarsOn("red", 60))
	if err := game.Bet(dollarsOn("1", 41)); !errors.Is(err, roulette.ErrVoid) {
		t.Fatalf("$41 with $40 left: %v", err)
	}
	if game.BetsDue() != 0 || game.Bet(dollarsOn("1", 1)) == nil || game.Balance() != 40*stats.Dollar {
		t.Errorf("after a void bet, %d are due and %v is left", game.BetsDue(), game.Balance())
	}
	if round := spinTo(t, game, 1); round.Net != 60*stats.Dollar {
		t.Errorf("net %v, want the $60 on red alone", round.Net)
	}
}

func TestGameSpinsWhenEveryBetIsVoid(t *testing.T) {
	game := openGame(t, 44, 2)
	if err := game.Bet(dollarsOn("voisins", 5)); !errors.Is(err, roulette.ErrVoid) {
		t.Fatalf("nine chips of $5 with $44 left: %v", err)
	}
	if round := spinTo(t, game, 0); round.Net != 0 || game.Balance() != 44*stats.Dollar {
		t.Errorf("net %v, balance %v", round.Net, game.Balance())
	}
}

func TestGameSpinsAPlacedBetOnLeaving(t *testing.T) {
	game := openGame(t, 100, 3, dollarsOn("17", 2))
	if round, spun := game.Leave(riggedWheel(17)); !spun || round.Net != 70*stats.Dollar || game.Net() != round.Net || !game.Over() {
		t.Errorf("left with %+v, spun %v, total %v", round, spun, game.Net())
	}
	if _, spun := game.Leave(nil); spun {
		t.Error("spun the same bet twice")
	}
	if _, spun := openGame(t, 100, 3).Leave(nil); spun {
		t.Error("spun with no bet placed")
	}
}

func TestGameEndsAtZero(t *testing.T) {
	game := openGame(t, 10, 1, dollarsOn("even", 10))
	spinTo(t, game, 0)
	if !game.Over() || game.Open(1) == nil || game.Net() != -10*stats.Dollar {
		t.Errorf("at $0: over %v, total %v", game.Over(), game.Net())
	}
}

func TestGameRefusesMovesOutOfTurn(t *testing.T) {
	var zero roulette.Game
	if _, err := zero.Spin(nil); err == nil || !zero.Over() || zero.Open(1) == nil || zero.Bet(dollarsOn("red", 1)) == nil {
		t.Error("the zero game took a move")
	}
	game := openGame(t, 10, 2, dollarsOn("red", 1))
	if _, err := game.Spin(nil); err == nil || game.Open(1) == nil || game.Bet(dollarsOn("37", 1)) == nil || game.BetsDue() != 1 {
		t.Error("took a bad move while a bet was due")
	}
}

func TestGameKeepsItsBooks(t *testing.T) {
	spots := rapid.SampledFrom([]roulette.Spot{"red", "odd", "0", "17-20", "dozen2", "tiers", "00", "nowhere"})
	rapid.Check(t, func(t *rapid.T) {
		table := roulette.Table{Wheel: roulette.Wheel(rapid.IntRange(0, 2).Draw(t, "wheel")), Rule: roulette.Rule(rapid.IntRange(0, 2).Draw(t, "rule"))}
		game, _ := table.NewGame(900 * stats.Dollar)
		src, total := rng.New(rapid.Uint64().Draw(t, "seed")), stats.Money(0)
		t.Repeat(map[string]func(*rapid.T){
			"open": func(t *rapid.T) { _ = game.Open(rapid.IntRange(0, 3).Draw(t, "bets")) },
			"bet": func(t *rapid.T) {
				_ = game.Bet(dollarsOn(spots.Draw(t, "spot"), stats.Money(rapid.IntRange(0, 600).Draw(t, "dollars"))))
			},
			"spin": func(*rapid.T) {
				round, _ := game.Spin(src)
				total += round.Net
			},
			"": func(t *rapid.T) {
				if game.Balance() < 0 || game.Net() != total {
					t.Fatalf("balance %v, total %v, but the spins came to %v", game.Balance(), game.Net(), total)
				}
			},
		})
	})
}

func TestGameSpinAllocatesNothing(t *testing.T) {
	ready, src := openGame(t, 100, 1, dollarsOn("red", 1)), rng.New(1)
	if n := testing.AllocsPerRun(100, func() {
		game := *ready
		_, _ = game.Spin(src)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func ExampleGame() {
	game, _ := (roulette.Table{}).NewGame(100 * stats.Dollar)
	_ = game.Open(3)
	fmt.Println(game.Bet(roulette.Bet{Spot: roulette.Red, Amount: 60 * stats.Dollar}))
	fmt.Println(game.Bet(roulette.Bet{Spot: "17", Amount: 50 * stats.Dollar}))
	round, _ := game.Spin(rng.NewGlibc(42))
	fmt.Println(round.Pocket, round.Net, game.Balance())
	// Output:
	// <nil>
	// the bet is void, as $50 is more than the $40 left
	// 3 $60 $160
}
