package cosim

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/fpga"
)

// randomPlay returns a stimulus for each cycle. Keys bounce, overlap, and are
// held for just too short a time or just long enough; switches move at any time.
func randomPlay(seed uint64, cycles int) []stimulus {
	random := rand.New(rand.NewPCG(seed, 3))
	stimuli := make([]stimulus, cycles)
	now := stimulus{held: uint8(seed % 16), cycles: 1}
	for i := range stimuli {
		for key, odds := range []int{6, 300, 40, 10} {
			if now.held>>key&1 == 1 {
				odds = min(odds, 12)
			}
			if random.IntN(odds) == 0 {
				now.held ^= 1 << key
			}
		}
		if random.IntN(5) == 0 {
			now.switches = fpga.Switches(random.IntN(1 << 18))
			if random.IntN(3) == 0 {
				now.switches &= fpga.Switches(random.IntN(1 << 18)) // smaller bets
			}
		}
		stimuli[i] = now
	}
	return stimuli
}

// coverage counts what a run has met, so that a tame one cannot pass.
type coverage struct{ spins, refusals, resets, ceilings, pressesInReset int }

// compare checks a quick board against the model at every cycle. The timing is
// told here in terms of the inputs' history: they take two cycles to arrive; a
// key counts once its last four samples agree; it takes effect a cycle later;
// and the counter is the number of cycles since power-up, modulo 37.
func compare(t *testing.T, balance int, stimuli []stimulus, responses []response, met *coverage) {
	t.Helper()
	arrived := func(cycle int) stimulus {
		if cycle < 2 {
			return stimulus{}
		}
		return stimuli[cycle-2]
	}
	c := circuitWith(t, balance)
	var held, heldBefore uint8
	for cycle, r := range responses {
		switch pressed := held&^heldBefore&spinKey != 0; {
		case held&resetKey != 0:
			c.Reset()
			met.resets += oneIf(heldBefore&resetKey == 0)
			met.pressesInReset += oneIf(pressed)
		case pressed:
			round := settle(t, c, cycle%37, arrived(cycle).switches)
			met.spins += oneIf(!round.Refused)
			met.refusals += oneIf(round.Refused)
			met.ceilings += oneIf(round.Net > 0 && c.Balance() == fpga.MaxBalance)
		}
		always, ever := ^uint8(0), uint8(0)
		for age := range quickDebounce {
			always, ever = always&arrived(cycle-age).held, ever|arrived(cycle-age).held
		}
		heldBefore, held = held, held&ever|always
		if got, want := r.panel(), c.Panel(held&hexKey != 0); got != want {
			t.Fatalf("from $%d, at cycle %d, the Verilog shows %x and the model %x", balance, cycle, got, want)
		}
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (met coverage) require(t *testing.T, least int) {
	t.Helper()
	t.Logf("%+v", met)
	if min(met.spins, met.refusals, met.resets, met.ceilings, met.pressesInReset) < least {
		t.Errorf("the random play must meet each case %d times", least)
	}
}

func TestBoardOnRandomKeys(t *testing.T) {
	var met coverage
	for i, balance := range quickBalances {
		for seed := range uint64(4) {
			stimuli := randomPlay(4*uint64(i)+seed, 250_000)
			compare(t, balance, stimuli, verilate(t, firstQuickUnit+i, stimuli), &met)
		}
	}
	met.require(t, 1000)
}

// Unlike Verilator, Icarus shows a register that was never given a value.
func TestBoardHasNoUnknownsUnderIcarus(t *testing.T) {
	design := need(t, "iverilog", "vvp")
	var met coverage
	for i, balance := range quickBalances {
		stimuli := randomPlay(100+uint64(i), 5000)
		compare(t, balance, stimuli, icarus(t, design, fmt.Sprintf("#(%d,2)", balance), stimuli), &met)
	}
	met.require(t, 5)
}

// This is the design with no parameter changed, at the pace of a finger.
func TestShippedBoardSettlesOnceForABouncingPress(t *testing.T) {
	const (
		millisecond = 50_000
		debounce    = 1 << 19
		switches    = 0x24853
	)
	var (
		c       fpga.Circuit
		stimuli []stimulus
		cycle   int
		want    = map[int]fpga.Panel{}
	)
	hold := func(keys uint8, milliseconds int) {
		for range milliseconds {
			stimuli = append(stimuli, stimulus{switches: switches, held: keys, cycles: millisecond})
			cycle += millisecond
		}
	}
	bounce := func(keys uint8) {
		for range 2 {
			hold(keys, 1)
			hold(0, 1)
		}
	}
	expect := func(hexadecimal bool) { want[len(stimuli)-1] = c.Panel(hexadecimal) }

	hold(0, 1)
	expect(false)
	hold(spinKey, 10) // too brief
	hold(0, 1)
	expect(false)
	for range 2 {
		bounce(spinKey)
		settle(t, &c, (cycle+2+debounce)%37, switches)
		hold(spinKey, 11)
		expect(false)
		hold(spinKey, 12) // longer than a second debounce
		bounce(spinKey)
		hold(0, 11)
		expect(false)
	}
	hold(hexKey, 11)
	expect(true)
	hold(resetKey, 11)
	c.Reset()
	expect(false)

	for i, r := range verilate(t, shippedUnit, stimuli) {
		if panel, isChecked := want[i]; isChecked && r.panel() != panel {
			t.Errorf("after %d ms the Verilog shows %x and the model %x", i+1, r.panel(), panel)
		}
	}
}
