package fpga_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/fpga"
	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// The rules about the clock and the keys are tested on the Verilog itself, in
// internal/cosim.

// example is $3 on 10, $4 on black and $2 on the third dozen.
const example fpga.Switches = 0x24853

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func circuitWith(balance stats.Money) *fpga.Circuit {
	return must(fpga.NewCircuit(balance * stats.Dollar))
}

// word lays out the switches as the rules do, without the package's help.
func word(onNumber, number, onColour, red, onDozen, dozen int) fpga.Switches {
	return fpga.Switches(onNumber | number<<3 | onColour<<9 | red<<12 | onDozen<<13 | dozen<<16)
}

// readDisplays reads HEX7 to HEX0 by the segments that a low pin lights.
func readDisplays(p fpga.Panel) string {
	glyphs := map[string]string{
		"abcdef": "0", "bc": "1", "abdeg": "2", "abcdg": "3", "bcfg": "4", "acdfg": "5", "acdefg": "6", "abc": "7",
		"abcdefg": "8", "abcdfg": "9", "abcefg": "A", "cdefg": "b", "adef": "C", "bcdeg": "d", "adefg": "E", "aefg": "F", "": " ",
	}
	var text strings.Builder
	for _, pins := range slices.Backward(p.HEX[:]) {
		lit := ""
		for bit, segment := range "abcdefg" {
			if pins>>bit&1 == 0 {
				lit += string(segment)
			}
		}
		text.WriteString(glyphs[lit])
	}
	return text.String()
}

func TestBalanceStartsAt32(t *testing.T) {
	var c fpga.Circuit
	if p := c.Panel(false); c.Balance() != 32*stats.Dollar || readDisplays(p) != "00 00032" || p.LEDG != 0 || p.LEDR != 0 {
		t.Errorf("at power-up the balance is %v and the panel %q, %+v", c.Balance(), readDisplays(p), p)
	}
}

func TestSettlement(t *testing.T) {
	for _, test := range []struct {
		rule          string
		switches      fpga.Switches
		spin          int
		before, after stats.Money
		green         uint16
	}{
		{"the reference spin", example, 10, 32, 139, 0b011},
		{"the first two win", word(6, 7, 3, 1, 4, 2), 7, 94, 303, 0b011},
		{"a number pays 35 to 1", word(2, 17, 0, 1, 0, 0), 17, 32, 102, 0b001},
		{"zero can be bet on", word(1, 0, 0, 0, 0, 0), 0, 32, 67, 0b001},
		{"SW12 up is red, at 1 to 1", word(0, 0, 5, 1, 0, 1), 1, 32, 37, 0b010},
		{"SW12 down is black", word(0, 0, 5, 0, 0, 1), 2, 32, 37, 0b010},
		{"a dozen pays 2 to 1", word(0, 0, 0, 1, 7, 1), 13, 32, 46, 0b100},
		{"all three win", word(7, 36, 7, 1, 7, 2), 36, 32, 298, 0b111},
		{"all three lose", word(7, 36, 7, 1, 7, 2), 2, 32, 11, 0},
		{"zero is neither black nor in a dozen", word(0, 1, 3, 0, 4, 0), 0, 32, 25, 0},
		{"bets of $0 can win nothing", word(0, 1, 0, 1, 0, 0), 1, 0, 0, 0b111},
		{"the whole balance can be bet", word(7, 1, 7, 1, 7, 0), 0, 21, 0, 0},
		{"the balance reaches 65535", word(1, 5, 0, 0, 0, 1), 5, 65500, 65535, 0b001},
		{"the balance stops at 65535", word(1, 5, 0, 0, 0, 1), 5, 65501, 65535, 0b001},
		{"only the net gain meets the ceiling", word(7, 0, 3, 1, 0, 1), 1, 65535, 65531, 0b010},
		{"there is no SW18", example | 0xFFFC0000, 10, 32, 139, 0b011},
	} {
		c := circuitWith(test.before)
		round := must(c.Settle(test.spin, test.switches))
		if round.Spin != test.spin || round.Refused || round.Net != (test.after-test.before)*stats.Dollar || c.Balance() != test.after*stats.Dollar {
			t.Errorf("%s: got %+v and %v", test.rule, round, c.Balance())
		}
		if p := c.Panel(false); p.LEDG != test.green || p.LEDR != 0 {
			t.Errorf("%s: the panel is %+v", test.rule, p)
		}
		for kind := fpga.Kind(-1); kind <= 3; kind++ {
			if round.Won(kind) != (test.green>>uint(kind)&1 == 1) {
				t.Errorf("%s: Won(%d) is %v", test.rule, kind, round.Won(kind))
			}
		}
	}
}

func TestImpossibleChoicesLoseTheirStakes(t *testing.T) {
	for number := 37; number < 64; number++ {
		for spin := range 37 {
			var c fpga.Circuit
			if round := must(c.Settle(spin, word(5, number, 0, 0, 6, 3))); round.Net != -11*stats.Dollar || round.Won(fpga.Straight) || round.Won(fpga.Dozen) {
				t.Fatalf("number %d and dozen 3, on spin %d: %+v", number, spin, round)
			}
		}
	}
}

func TestBetsOverTheBalanceAreRefused(t *testing.T) {
	sevens := word(7, 1, 7, 1, 7, 0)
	for _, balance := range []stats.Money{5, 20} {
		c := circuitWith(balance - 1)
		must(c.Settle(3, word(0, 0, 1, 1, 0, 1))) // wins $1, and lights LEDG1
		want := c.Panel(false)
		want.LEDR = 1
		if round := must(c.Settle(1, sevens)); round != (fpga.Round{Spin: 1, Refused: true}) || c.Balance() != balance*stats.Dollar || c.Panel(false) != want {
			t.Errorf("from $%d: got %+v, %v and %+v", balance, round, c.Balance(), c.Panel(false))
		}
		if must(c.Settle(1, 0)); c.Panel(false).LEDR != 0 {
			t.Error("LEDR0 stays lit after an accepted spin")
		}
	}
}

func TestReset(t *testing.T) {
	for _, c := range []*fpga.Circuit{{}, circuitWith(9)} {
		want := c.Panel(false)
		must(c.Settle(29, word(7, 0, 1, 0, 0, 0)))
		must(c.Settle(2, word(0, 0, 3, 1, 0, 0)))
		must(c.Settle(2, word(7, 0, 7, 1, 7, 1)))
		if c.Reset(); c.Panel(false) != want {
			t.Errorf("after a reset the panel is %+v, not %+v", c.Panel(false), want)
		}
	}
}

func TestDisplays(t *testing.T) {
	for _, test := range []struct {
		spin                 int
		balance              stats.Money
		decimal, hexadecimal string
	}{
		{10, 139, "10 00139", "0A 0008b"},
		{36, 65535, "36 65535", "24 0FFFF"},
		{28, 56951, "28 56951", "1C 0dE77"},
		{7, 40, "07 00040", "07 00028"},
	} {
		c := circuitWith(test.balance)
		must(c.Settle(test.spin, 0))
		if decimal, hex := readDisplays(c.Panel(false)), readDisplays(c.Panel(true)); decimal != test.decimal || hex != test.hexadecimal {
			t.Errorf("%+v: the displays read %q and %q", test, decimal, hex)
		}
	}
}

func TestCounterRunsFrom0To36(t *testing.T) {
	var c fpga.Circuit
	for _, spin := range []int{-1, 37} {
		if _, err := c.Settle(spin, example); err == nil || c != (fpga.Circuit{}) {
			t.Errorf("spin %d gave %v and left %+v", spin, err, c)
		}
	}
	src := rng.NewGlibc(42)
	for _, want := range []int{3, 5, 13, 25, 36, 35, 18, 4} {
		if got := c.Play(src, 0).Spin; got != want {
			t.Errorf("got spin %d where rand() %% 37 is %d", got, want)
		}
	}
}

func TestBalanceMustFitSixteenBits(t *testing.T) {
	for _, balance := range []stats.Money{-stats.Dollar, 50 * stats.Cent, 65536 * stats.Dollar, 1 << 40 * stats.Dollar} {
		if _, err := fpga.NewCircuit(balance); err == nil {
			t.Errorf("a balance of %v was accepted", balance)
		}
	}
}

func TestPaysAsARouletteTableDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var switches fpga.Switches
		var bets []roulette.Bet
		for _, spot := range []roulette.Spot{
			roulette.Inside(roulette.Pocket(rapid.IntRange(0, 36).Draw(t, "number"))),
			rapid.SampledFrom([]roulette.Spot{roulette.Red, roulette.Black}).Draw(t, "colour"),
			rapid.SampledFrom([]roulette.Spot{"dozen1", "dozen2", "dozen3"}).Draw(t, "dozen"),
		} {
			bet := must(fpga.ParseBet(string(spot)))
			bet.Amount *= stats.Money(rapid.IntRange(1, 7).Draw(t, "amount"))
			switches, bets = must(switches.Place(bet)), append(bets, roulette.Bet{Spot: spot, Amount: bet.Amount})
		}
		layout := must(roulette.Table{}.Place(bets...))
		for spin := range 37 {
			if got, want := must(new(fpga.Circuit).Settle(spin, switches)).Net, layout.Settle(roulette.Pocket(spin)); got != want {
				t.Fatalf("spin %d gains %v, and %v at the table", spin, got, want)
			}
		}
		if got, want := switches.Odds(), layout.Odds(); !reflect.DeepEqual(got, want) {
			t.Fatalf("the odds are %v, and %v at the table", got, want)
		}
	})
}

func TestModelAllocatesNothing(t *testing.T) {
	var c fpga.Circuit
	for _, src := range []rand.Source{rng.New(1), rng.NewGlibc(1), rand.NewPCG(1, 2)} {
		if n := testing.AllocsPerRun(100, func() {
			c.Reset()
			c.Play(src, example)
			must(c.Settle(10, example))
			c.Panel(true)
			example.Bets()
		}); n != 0 {
			t.Errorf("%v allocations on %T", n, src)
		}
	}
}
