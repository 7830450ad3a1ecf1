package cosim

import (
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/stats"
)

const maxBalance = 1<<16 - 1

func circuitWith(t *testing.T, balance int) *fpga.Circuit {
	c, err := fpga.NewCircuit(stats.Money(balance) * stats.Dollar)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func settle(t *testing.T, c *fpga.Circuit, spin int, switches fpga.Switches) fpga.Round {
	round, err := c.Settle(spin, switches)
	if err != nil {
		t.Fatal(err)
	}
	return round
}

// Each of the 2^18 × 37 inputs meets four balances: a dollar short of its bets,
// just enough, one within a win of the top, and any.
func TestSettlementOnEveryInput(t *testing.T) {
	need(t, "verilator")
	circuits := make([]fpga.Circuit, maxBalance+1)
	for balance := range circuits {
		circuits[balance] = *circuitWith(t, balance)
	}
	random := rand.New(rand.NewPCG(1, 2))
	var stimuli []stimulus
	for spin := range uint8(37) {
		stimuli = stimuli[:0]
		for switches := range fpga.Switches(1 << 18) {
			stake := int(switches.Stake() / stats.Dollar)
			for _, balance := range [...]int{max(0, stake-1), stake, maxBalance - random.IntN(1<<random.IntN(10)), random.IntN(maxBalance + 1)} {
				stimuli = append(stimuli, stimulus{switches: switches, spin: spin, balance: uint16(balance)})
			}
		}
		for i, got := range verilate(t, settlementUnit, stimuli) {
			s := stimuli[i]
			c := circuits[s.balance]
			round := settle(t, &c, int(spin), s.switches)
			want := uint64(c.Balance() / stats.Dollar)
			for bit, set := range [...]bool{round.Won(fpga.Straight), round.Won(fpga.Colour), round.Won(fpga.Dozen), round.Refused} {
				if set {
					want |= 1 << (16 + bit)
				}
			}
			if got.low != want {
				t.Fatalf("%+v: the Verilog's {refused, won, balance} is %#x, the model's %#x", s, got.low, want)
			}
		}
	}
}

func TestReadoutOfEveryBalance(t *testing.T) {
	var stimuli []stimulus
	for balance := range maxBalance + 1 {
		stimuli = append(stimuli, stimulus{balance: uint16(balance)}, stimulus{balance: uint16(balance), held: hexKey})
	}
	for i, r := range verilate(t, readoutUnit, stimuli) {
		s := stimuli[i]
		got, want := r.panel(), circuitWith(t, int(s.balance)).Panel(s.held == hexKey)
		if [5]uint8(got.HEX[:]) != [5]uint8(want.HEX[:]) {
			t.Fatalf("%+v: the Verilog shows %x, the model %x", s, got.HEX[:5], want.HEX[:5])
		}
	}
}
