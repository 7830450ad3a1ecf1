package roulettecmd

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/cmd/croupier/internal/console"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats"
)

type playCommand struct {
	tableFlags
	console.Flags
}

func (*playCommand) Help() string {
	return `Bring $1 to $10,000, and make up to 8 bets of $1 to $500 on each spin. Type the answers, or pipe them in one to a line; quit leaves at any prompt.

Examples:
  croupier roulette play
  croupier roulette play --wheel american
  printf '100\n1\nred\n10\nn\n' | croupier roulette play --seed 42`
}

func (c *playCommand) Run(e *cli.Env) error {
	table, err := c.table(e)
	if err == nil {
		_, err = table.NewGame(stats.Dollar)
	}
	if err != nil {
		return err
	}
	v := visit{Console: console.New(e), table: table, game: new(roulette.Game)}
	if v.src, err = c.Source(v.Console); err != nil {
		return err
	}
	v.play()
	return v.Close()
}

// A visit puts a roulette.Game's questions to the player. Each of its
// steps returns false if the player leaves.
type visit struct {
	*console.Console
	table roulette.Table
	src   rand.Source
	game  *roulette.Game
	bets  []roulette.Bet // on this spin
}

func (v *visit) play() {
	game, _ := roulettereport.Game{Table: v.table}.Describe() // the table has been checked
	v.Printf("%s Type quit to leave.\n\n", v.Paint(console.Bold, "Welcome to roulette, at "+game.Table+"."))
	for staying := v.takeSeat(); staying; {
		staying = v.playRound() && !v.game.Over() && v.Confirm("Bet again")
	}
	if round, spun := v.game.Leave(v.src); spun {
		v.Printf("The bets that you placed still see their spin.\n")
		v.showRound(round)
	}
	if v.game.Spins() > 0 && v.game.Balance() < stats.Dollar {
		v.Printf("You are out of money, so the game is over.\n")
	}
	v.Thank(v.game.Net(), v.game.Balance(), numbers.Counted(v.game.Spins(), "spin"))
}

func (v *visit) takeSeat() bool {
	return v.askDollars("How much money do you have", limits.VisitBankroll*stats.Dollar, func(bankroll stats.Money) error {
		game, err := v.table.NewGame(bankroll)
		if err == nil {
			v.game = game
		}
		return err
	})
}

func (v *visit) askDollars(question string, most stats.Money, accept func(stats.Money) error) bool {
	return v.Insist(fmt.Sprintf("%s ($1 to %v)? ", question, most), func(answer string) error {
		dollars, err := stats.ParseMoney(answer)
		if err != nil {
			return fmt.Errorf("%.20q is not an amount that the table takes: type whole dollars, from $1 to %v", answer, most)
		}
		return accept(dollars)
	})
}

func (v *visit) playRound() bool {
	v.Printf("\n")
	if !v.Insist(fmt.Sprintf("How many bets on this spin (1 to %d)? ", limits.VisitBets), func(answer string) error {
		bets, err := console.WholeAnswer(answer, fmt.Sprintf("make 1 to %d bets", limits.VisitBets))
		if err != nil {
			return err
		}
		return v.game.Open(bets)
	}) {
		return false
	}
	v.Printf("%s", betMenu(v.table))
	v.bets = nil
	for bets := v.game.BetsDue(); v.game.BetsDue() > 0; {
		spot, ok := v.askSpot(fmt.Sprintf("Bet %d of %d", bets-v.game.BetsDue()+1, bets))
		if !ok || !v.askStake(spot) {
			return false
		}
	}
	round, err := v.game.Spin(v.src)
	v.showRound(round)
	return err == nil
}

func (v *visit) askSpot(which string) (spot roulette.Spot, ok bool) {
	ok = v.Insist(fmt.Sprintf("%s: which type (1 to %d)? ", which, len(betMenuSpots)), func(answer string) (err error) {
		spot, err = menuSpot(v.table, answer)
		if err != nil || spot == anyNumber {
			return err
		}
		_, err = v.table.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar})
		return err
	})
	if !ok || spot != anyNumber {
		return spot, ok
	}
	pockets := pocketRange(v.table)
	ok = v.Insist("Which number ("+pockets+")? ", func(answer string) error {
		var pocket roulette.Pocket
		if pocket.UnmarshalText([]byte(answer)) != nil || !slices.Contains(v.table.Order(), pocket) {
			return fmt.Errorf("%.20q is not on the wheel: type %s", answer, pockets)
		}
		spot = roulette.Inside(pocket)
		return nil
	})
	return spot, ok
}

func (v *visit) askStake(spot roulette.Spot) bool {
	return v.askDollars("How much", limits.VisitBet*stats.Dollar, func(amount stats.Money) error {
		bet, later := roulette.Bet{Spot: spot, Amount: amount}, v.game.BetsDue()-1
		switch err := v.game.Bet(bet); {
		case err == nil:
			v.bets = append(v.bets, bet)
			v.Printf("%v. ", bet)
		case !errors.Is(err, roulette.ErrVoid):
			return err
		case later > 0:
			v.Explain(fmt.Errorf("%w, and so is every later bet of this spin", err))
		default:
			v.Explain(err)
		}
		v.Printf("Money left: %v.\n", v.game.Balance())
		return nil
	})
}

func (v *visit) showRound(round roulette.Round) {
	v.Printf("\nThe ball lands on %s.\n", v.pocket(round.Pocket))
	if round.Imprisoned {
		v.Printf("Even-money bets are held en prison. The next ball lands on %s.\n", v.pocket(round.Second))
	}
	if layout, err := v.table.Place(v.bets...); err == nil && !round.Imprisoned {
		if bonus := round.Net - layout.Settle(round.Pocket); bonus != 0 {
			v.Printf("It is a lucky number! Its multiplier brings %s.\n", v.Gain(bonus))
		}
	}
	v.Printf("Net gain: %s. Balance: %v.\n", v.Gain(round.Net), v.game.Balance())
}

func (v *visit) pocket(p roulette.Pocket) string {
	switch {
	case p.IsZero():
		return v.Paint(console.Green, p.String())
	case v.table.Colour(p) == "red":
		return v.Paint(console.Red, p.String()+" red")
	}
	return v.Paint(console.Bold, p.String()+" black")
}
