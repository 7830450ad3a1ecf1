package fpga_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
)

func TestEverySettingHoldsThreeBets(t *testing.T) {
	for s := range fpga.Switches(1 << 18) {
		b := s.Bets()
		amount := func(k fpga.Kind) int { return int(b[k].Amount / stats.Dollar) }
		if word(amount(0), b[0].Choice, amount(1), b[1].Choice, amount(2), b[2].Choice) != s ||
			must((^s).Place(b[:]...)) != s || s.Stake() != b[0].Amount+b[1].Amount+b[2].Amount {
			t.Fatalf("%v holds %v, at a stake of %v", s, b, s.Stake())
		}
	}
}

func TestBetsInWords(t *testing.T) {
	for s, want := range map[fpga.Switches]string{
		example: "[$3 on 10 $4 on black $2 on 25-36]",
		0:       "[$0 on 0 $0 on black $0 on 1-12]",
		0x3FFFF: "[$7 on 63 $7 on red $7 on no dozen]",
	} {
		if got := fmt.Sprint(s.Bets()); got != want {
			t.Errorf("%v is %s, not %s", s, got, want)
		}
	}
}

func TestParseSwitches(t *testing.T) {
	for _, text := range []string{"0x24853", " 0X24853", "149587", "0149587", "0b10_010_0_100_001010_011", "10 010 0 100 001010 011"} {
		if got, err := fpga.ParseSwitches(text); got != example || err != nil {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0x", "0x40000", "262144", "-1", "1.5", "red", "0b2", "3FFFF", strings.Repeat("9", 500)} {
		if _, err := fpga.ParseSwitches(text); err == nil || !strings.Contains(err.Error(), "0x3FFFF") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestParseBet(t *testing.T) {
	for text, want := range map[string]string{
		"17": "$1 on 17", "RED : $4": "$4 on red", "dozen2:0": "$0 on 13-24", "0:7": "$7 on 0",
		"37": "use 0 to 36", "00": "use 0 to 36", "odd": "use 0 to 36", "": "use 0 to 36", "dozen0": "dozen1",
		"red:8": "from $0 to $7", "red:1.50": "whole dollars", "red:-1": "from $0 to $7", "red:x": "the bet on red",
	} {
		bet, err := fpga.ParseBet(text)
		if err == nil && bet.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, %v; want %s", text, bet, err, want)
		}
	}
}

func TestPlace(t *testing.T) {
	if got := must(example.Place(must(fpga.ParseBet("red:1")))); got != word(3, 10, 1, 1, 2, 2) {
		t.Errorf("changing the colour bet gave %v", got.Bets())
	}
	for _, bets := range [][]fpga.Bet{
		{{Kind: -1}}, {{Kind: 3}}, {{Choice: 64}}, {{Choice: -1}}, {{Kind: fpga.Colour, Choice: 2}},
		{{Kind: fpga.Dozen, Choice: 4}}, {{Amount: 8 * stats.Dollar}}, {{Choice: 1}, {Choice: 2}},
	} {
		if _, err := example.Place(bets...); err == nil {
			t.Errorf("%#v was placed", bets)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"0x24853", "0b1_1", "red:4", "17"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := fpga.ParseSwitches(text); err == nil && must(fpga.ParseSwitches(s.String())) != s {
			t.Errorf("%v does not read back", s)
		}
		if bet, err := fpga.ParseBet(text); err == nil && must(example.Place(bet)).Bets()[bet.Kind] != bet {
			t.Errorf("%v does not read back", bet)
		}
	})
}
