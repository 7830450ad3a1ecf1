package bingocmd

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/cmd/croupier/internal/console"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

type playCommand struct {
	Game   string `default:"arithmetic" hidden:""`
	Prices string `placeholder:"FILE" help:"A price chart, with lines of: size price [prize [penalty]]."`
	console.Flags
}

func (*playCommand) Help() string {
	return `Buy a card, draw until a row, a column or a diagonal is all zeros, and claim. Each draw marks its two numbers and their sum, difference, product and any whole quotient. Type the answers, or pipe them in one to a line; quit leaves at any prompt.

Examples:
  croupier bingo play
  printf '20\n3\nnext\nnext\nclaim\nn\n' | croupier bingo play --seed 42`
}

func (c *playCommand) Run(e *cli.Env) (err error) {
	switch {
	case c.Game != "arithmetic":
		return setting.Errorf("game", "only arithmetic bingo can be played, not %.20q: "+
			"leave out {game}, or use bingo cards to print cards for a hall", c.Game)
	case c.Prices == "-":
		return setting.Errorf("prices", "{prices} cannot be standard input, which holds the answers: name a file")
	}
	visit := bingoVisit{Console: console.New(e), game: new(arithmetic.Game)}
	if visit.prices, err = readPriceChart(e, c.Prices); err != nil {
		return err
	}
	if visit.src, err = c.Source(visit.Console); err != nil {
		return err
	}
	visit.play()
	return visit.Close()
}

// A bingoVisit puts an arithmetic.Game's questions to the player. Each of its
// steps returns false if the player leaves.
type bingoVisit struct {
	*console.Console
	prices arithmetic.Prices
	src    rand.Source
	game   *arithmetic.Game
}

func (v *bingoVisit) play() {
	v.Printf("%s Type quit to leave.\n\n", v.Paint(console.Bold, "Welcome to arithmetic bingo."))
	for staying := v.admit() && v.canBuy(); staying; {
		staying = v.sellCard() && v.playCard() && v.canBuy() && v.Confirm("Buy another card")
	}
	if v.game.Playing() {
		v.Printf("You leave your card unclaimed: there is no prize, and no penalty.\n")
	}
	v.Thank(v.game.Net(), v.game.Balance(), numbers.Counted(v.game.Cards(), "card"))
}

func (v *bingoVisit) admit() bool {
	return v.Insist("How much money do you have? ", func(answer string) error {
		money, err := stats.ParseMoney(answer)
		if err != nil {
			return err
		}
		game, err := arithmetic.NewGame(v.prices, money)
		if err == nil {
			v.game = game
		}
		return err
	})
}

func (v *bingoVisit) canBuy() bool {
	if v.game.Over() {
		v.Explain(fmt.Errorf("you cannot afford any card: the cheapest costs %v, and you have %v",
			v.prices.Lowest(), v.game.Balance()))
	}
	return !v.game.Over()
}

func (v *bingoVisit) sellCard() bool {
	prices := report.Table{Columns: []string{"Size", "Price", "Prize", "Penalty"}}
	for _, offer := range v.prices.Offers() {
		prices.Add(fmt.Sprintf("%4d", offer.Size), offer.Price, offer.Prize, offer.Penalty)
	}
	v.Printf("\n")
	_ = prices.WriteText(v.Out) // Close reports any error
	v.Printf("\n")
	if !v.Insist("Which size of card? ", func(answer string) error {
		size, err := console.WholeAnswer(answer,
			fmt.Sprintf("choose an odd size from %d to %d", limits.SmallestCard, limits.LargestCard))
		if err != nil {
			return err
		}
		return v.game.Buy(v.src, size)
	}) {
		return false
	}
	v.Printf("The card costs %v. Your change is %v.\n", v.game.Offer().Price, v.game.Balance())
	v.showCard()
	return true
}

func (v *bingoVisit) playCard() bool {
	for v.game.Playing() {
		if !v.Insist("1 Next Numbers or 2 Claim Bingo? ", func(answer string) error {
			switch answer {
			case "1", "n", "next", "next numbers":
				return v.draw()
			case "2", "c", "claim", "bingo", "claim bingo":
				return v.claim()
			}
			return fmt.Errorf("%.20q is not on the menu: type 1 for the next numbers, or 2 to claim bingo", answer)
		}) {
			return false
		}
	}
	return true
}

func (v *bingoVisit) draw() error {
	d, err := v.game.Draw(v.src)
	if err != nil {
		return err
	}
	quotient := "no whole quotient"
	if d.Quotient() != 0 {
		quotient = "quotient " + strconv.Itoa(d.Quotient())
	}
	v.Printf("\nTurn %d: %s. Sum %d, difference %d, product %d, %s.\n",
		v.game.Turns(), v.Paint(console.Bold, fmt.Sprint(d.A, " and ", d.B)), d.Sum(), d.Difference(), d.Product(), quotient)
	v.showCard()
	if !v.game.Playing() {
		v.Printf("The card is full, and you never claimed it. You could have won %v. Balance: %v.\n",
			v.game.Offer().Prize, v.game.Balance())
	}
	return nil
}

func (v *bingoVisit) claim() error {
	claim, err := v.game.Claim()
	if err != nil {
		return err
	}
	if claim.Bingo {
		v.Printf("\n%s You win %v.", v.Paint(console.Green, "Bingo!"), claim.Net)
	} else {
		v.Printf("\n%s No row, column or diagonal is all zeros. The penalty is %v",
			v.Paint(console.Red, "No bingo."), v.game.Offer().Penalty)
		if -claim.Net < v.game.Offer().Penalty {
			v.Printf(", of which you can pay %v", -claim.Net)
		}
		v.Printf(".")
	}
	v.Printf(" Balance: %v.\n", v.game.Balance())
	return nil
}

func (v *bingoVisit) showCard() {
	card := v.game.Card().String()
	if v.Colour {
		card = regexp.MustCompile(`\b0\b`).ReplaceAllString(card, v.Paint(console.Green, "0"))
	}
	v.Printf("\n  %s\n\n", strings.ReplaceAll(card, "\n", "\n  "))
}
