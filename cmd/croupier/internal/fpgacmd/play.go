package fpgacmd

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/cmd/croupier/internal/console"
	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
)

type playCommand struct {
	circuitFlags
	console.Flags
}

const boardCommands = `  Enter   press KEY0, to spin      red:4     bet $0 to $7 on 0 to 36, red,
  reset   press KEY1                         black or dozen1 to dozen3
  hex     hold or release KEY2     sw 3 12   flip these switches
  quit    leave                    0x24853   set all the switches`

func (*playCommand) Help() string {
	return "Type or pipe one command a line:\n\n" + boardCommands + `

Examples:
  croupier fpga play
  croupier fpga play --bet 17:1 --bet red:5 --seed 7`
}

func (c *playCommand) Run(e *cli.Env) error {
	switches, err := c.switches()
	if err != nil {
		return err
	}
	circuit, err := fpga.NewCircuit(c.Balance)
	if err != nil {
		return err
	}
	game := boardGame{Console: console.New(e), circuit: circuit, switches: switches}
	game.Printf("%s\n", game.Paint(console.Bold, "DE2 roulette"))
	if game.src, err = c.Source(game.Console); err != nil {
		return err
	}
	game.play()
	return game.Close()
}

// A boardGame is a player at the DE2 board.
type boardGame struct {
	*console.Console
	src         rand.Source
	circuit     *fpga.Circuit
	switches    fpga.Switches
	hexadecimal bool

	// These run on across resets.
	spins int64
	net   stats.Money
}

func (g *boardGame) play() {
	g.Printf("\n%s\n", boardCommands)
	g.draw()
	for {
		line, ok := g.Ask("DE2> ")
		line = strings.ToLower(line)
		if !ok || line == "quit" || line == "q" || line == "exit" {
			break
		}
		if err := g.obey(line); err != nil {
			causeAndFix := strings.Replace(words.Printable(err.Error()), ": ", ":\n  ", 1)
			g.Printf("%s\nType help for the commands.\n", g.Paint(console.Yellow, "Nothing changed: "+causeAndFix+"."))
		}
	}
	total := "broke even"
	if g.net > 0 {
		total = "won " + g.net.String()
	} else if g.net < 0 {
		total = "lost " + (-g.net).String()
	}
	g.Printf("Thanks for playing. In %s you %s; the balance is %v.\n",
		numbers.Counted(g.spins, "spin"), total, g.circuit.Balance())
}

func (g *boardGame) draw() { drawBoard(g.Console, g.circuit, g.switches, g.hexadecimal) }

func (g *boardGame) obey(line string) error {
	switch line {
	case "", "spin", "key0":
		g.spin()
		return nil
	case "help", "?":
		g.Printf("%s\n", boardCommands)
		return nil
	case "reset", "key1":
		g.circuit.Reset()
	case "hex", "key2":
		g.hexadecimal = !g.hexadecimal
	default:
		switches, err := moveSwitches(g.switches, line)
		if err != nil {
			return err
		}
		g.switches = switches
	}
	g.draw()
	return nil
}

func (g *boardGame) spin() {
	round := g.circuit.Play(g.src, g.switches)
	if !round.Refused {
		g.spins++
		g.net += round.Net
	}
	g.draw()
	balance := g.circuit.Balance()
	g.Printf("%s\n", g.Paint(console.Bold, round.Describe(g.switches, balance)))
	switch {
	case balance >= g.switches.Stake():
	case balance == 0:
		g.Printf("You are broke: reset or quit.\n")
	default:
		g.Printf("%v does not cover these bets: lower them, reset or quit.\n", balance)
	}
}

// moveSwitches reads a whole word, switches to flip, or bets.
func moveSwitches(switches fpga.Switches, line string) (fpga.Switches, error) {
	words := strings.Fields(line)
	switch {
	case strings.HasPrefix(line, "0x") || strings.HasPrefix(line, "0b"):
		return fpga.ParseSwitches(line)
	case strings.HasPrefix(line, "sw"):
		return flipSwitches(switches, strings.Fields(strings.NewReplacer("sw", " ", ",", " ").Replace(line)))
	case len(words) == 3 && words[1] == "on": // "$4 on red", as the board writes it
		words = []string{words[2] + ":" + words[0]}
	case len(words) == 2 && !strings.Contains(line, ":"): // "red 4"
		words = []string{words[0] + ":" + words[1]}
	case strings.Count(line, ":") == 1: // "red : 4"
		words = []string{line}
	}
	return placeOnSwitches(switches, words)
}

func flipSwitches(switches fpga.Switches, numbers []string) (fpga.Switches, error) {
	if len(numbers) == 0 {
		return 0, errors.New("name the switches to flip, as in sw 3 12")
	}
	for _, number := range numbers {
		sw, err := strconv.ParseUint(number, 10, 8)
		if err != nil || sw > 17 {
			return 0, fmt.Errorf("there is no switch %.20q: use 0 to 17", number)
		}
		switches ^= 1 << sw
	}
	return switches, nil
}
