package arithmetic

import (
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

const dollar = stats.Dollar

func buy(t *testing.T, prices Prices, money stats.Money, size int) *Game {
	t.Helper()
	game, err := NewGame(prices, money)
	if err == nil {
		err = game.Buy(rng.New(1), size)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestOnlyOddSizesFrom3To23AreSold(t *testing.T) {
	for size := -1; size <= 26; size++ {
		game, _ := NewGame(Prices{}, 1000*dollar)
		sold := size >= 3 && size <= 23 && size%2 == 1
		if err := game.Buy(rng.New(1), size); (err == nil) != sold || game.Playing() != sold || (game.Net() < 0) != sold {
			t.Errorf("size %d: %v, leaving %v", size, err, game.Balance())
		}
	}
}

func TestChangeAndShortfall(t *testing.T) {
	game, _ := NewGame(Prices{}, 12*dollar+50)
	short := game.Buy(nil, 7)
	if short == nil || !strings.Contains(short.Error(), "$7.50 short") || game.Cards() != 0 {
		t.Errorf("a $20 card with $12.50: %v", short)
	}
	if err := game.Buy(rng.New(1), 5); err != nil || game.Balance() != 2*dollar+50 || game.Card().Size() != 5 {
		t.Errorf("a $10 card with $12.50: %v, change %v", err, game.Balance())
	}
}

func TestGameIsOverWhenNoCardCanBeAfforded(t *testing.T) {
	largeIsCheap, _ := NewPrices(Offer{Size: 3, Price: 9 * dollar}, Offer{Size: 7, Price: 2 * dollar})
	for _, c := range []struct {
		prices Prices
		money  stats.Money
		over   bool
	}{{Prices{}, 0, true}, {Prices{}, 499, true}, {Prices{}, 500, false}, {largeIsCheap, 199, true}, {largeIsCheap, 200, false}} {
		if game, _ := NewGame(c.prices, c.money); game.Over() != c.over {
			t.Errorf("with %v, over is %v", c.money, game.Over())
		}
	}
	if buy(t, Prices{}, 5*dollar, 3).Over() {
		t.Error("over with a card in play")
	}
}

func TestTrueClaimWinsThePrizeAndAnotherCardMayFollow(t *testing.T) {
	prices, _ := NewPrices(Offer{5, 10 * dollar, 33 * dollar, 7 * dollar})
	game, src := buy(t, prices, 10*dollar, 5), rng.New(2)
	for !game.Card().HasBingo() {
		_, _ = game.Draw(src)
	}
	if claim, err := game.Claim(); err != nil || claim != (Claim{true, 33 * dollar}) || game.Net() != 23*dollar || game.Playing() {
		t.Errorf("claimed %+v, %v, for a net of %v", claim, err, game.Net())
	}
	if err := game.Buy(src, 5); err != nil || game.Cards() != 2 || game.Turns() != 0 || game.Card().HasBingo() {
		t.Errorf("the next card: %v", err)
	}
}

func TestFalseClaimCostsThePenaltyButNeverBelowZero(t *testing.T) {
	prices, _ := NewPrices(Offer{5, 10 * dollar, 33 * dollar, 7 * dollar})
	for money, taken := range map[stats.Money]stats.Money{100: 7, 17: 7, 13: 3, 10: 0} {
		game := buy(t, prices, money*dollar, 5)
		if claim, err := game.Claim(); err != nil || claim != (Claim{Net: -taken * dollar}) || game.Balance() != (money-10-taken)*dollar || game.Playing() {
			t.Errorf("from $%d: %+v, %v, leaving %v", money, claim, err, game.Balance())
		}
	}
}

func TestFullCardEndsByItselfAndPaysNothing(t *testing.T) {
	game, src := buy(t, Prices{}, 20*dollar, 3), rng.New(2)
	for !game.Card().IsFull() {
		if _, err := game.Draw(src); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := game.Claim(); err == nil || game.Playing() || game.Balance() != 15*dollar || game.Offer().Prize != 10*dollar {
		t.Errorf("playing is %v, with %v", game.Playing(), game.Balance())
	}
}

func TestMovesOutOfTurnAndBadMoneyAreRefused(t *testing.T) {
	var zero Game
	if _, err := zero.Draw(nil); err == nil || !zero.Over() || zero.Buy(nil, 3) == nil {
		t.Error("the zero game took a move")
	}
	if game := buy(t, Prices{}, 20*dollar, 3); game.Buy(nil, 3) == nil || game.Balance() != 15*dollar {
		t.Error("bought a second card during the first")
	}
	for _, money := range []stats.Money{-1, maxAmount + 1} {
		if _, err := NewGame(Prices{}, money); err == nil {
			t.Errorf("started with %v", money)
		}
	}
	if rich := (Game{money: stats.MaxMoney}); rich.Buy(nil, 3) == nil {
		t.Error("sold a card whose prize would pass MaxMoney")
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	ready, src := buy(t, Prices{}, 100*dollar, 23), rng.New(1)
	if n := testing.AllocsPerRun(20, func() {
		game := *ready
		for !game.Card().HasBingo() {
			_, _ = game.Draw(src)
		}
		_, _ = game.Claim()
		turnsToBingo(src, 23)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
