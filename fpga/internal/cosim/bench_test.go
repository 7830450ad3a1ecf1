package cosim

import (
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/croupier/croupier/fpga"
)

// The units of testdata/bench.v.
const (
	settlementUnit = iota
	readoutUnit
	shippedUnit
	firstQuickUnit
)

// The quick units start with these balances, and debounce in four cycles.
var quickBalances = []int{0, 5, 32, 9990, 65400, 65535}

const quickDebounce = 4

// The keys, as bits of stimulus.held.
const (
	spinKey = 1 << iota
	resetKey
	hexKey
	spareKey
)

// A stimulus is applied to a unit, and then the clock runs for some cycles.
type stimulus struct {
	switches fpga.Switches
	held     uint8
	spin     uint8
	balance  uint16
	cycles   uint16
}

// keyPins returns the levels of KEY3 to KEY0, which are active low.
func (s stimulus) keyPins() uint64 { return uint64(^s.held & 0xF) }

type response struct {
	low  uint64
	high uint32
}

func (r response) panel() fpga.Panel {
	p := fpga.Panel{LEDG: uint16(r.high & 0x1FF), LEDR: r.high >> 9}
	for i := range p.HEX {
		p.HEX[i] = uint8(r.low >> (7 * i) & 0x7F)
	}
	return p
}

var benchIsBuilt bool

// verilate switches a unit on under Verilator, and gives it the stimuli.
func verilate(t *testing.T, unit int, stimuli []stimulus) []response {
	t.Helper()
	if !benchIsBuilt {
		design := need(t, "verilator", "make", "g++")
		args := []string{"--cc", "--exe", "--build", "-j", "2", "-O3", "-MAKEFLAGS", "OPT_FAST=-O1 OPT_GLOBAL=-O0", "--top-module", "bench", "bench.cpp", "bench.v"}
		// What the C++ compiler thinks of Verilator's code is no matter here.
		if _, err := run(nil, "verilator", append(args, design...)...); err != nil && !errors.Is(err, errWarned) {
			t.Fatal(err)
		}
		benchIsBuilt = true
	}
	input := make([]byte, 0, 8*len(stimuli))
	for _, s := range stimuli {
		input = binary.NativeEndian.AppendUint64(input, uint64(s.switches)|s.keyPins()<<18|
			uint64(s.spin)<<22|uint64(s.balance)<<28|uint64(unit)<<44|uint64(s.cycles)<<48)
	}
	output := mustRun(t, input, filepath.Join(workshop, "obj_dir", "Vbench"))
	if len(output) != 12*len(stimuli) {
		t.Fatalf("%d bytes of response to %d stimuli", len(output), len(stimuli))
	}
	word := func(i int) uint32 { return binary.NativeEndian.Uint32(output[4*i:]) }
	responses := make([]response, len(stimuli))
	for i := range responses {
		responses[i] = response{uint64(word(3*i)) | uint64(word(3*i+1))<<32, word(3*i + 2)}
	}
	return responses
}

// icarus runs a board under Icarus Verilog, for one cycle of each stimulus.
func icarus(t *testing.T, design []string, parameters string, stimuli []stimulus) []response {
	t.Helper()
	mustRun(t, nil, "iverilog", append([]string{"-g2001", "-DPARAMETERS=" + parameters, "-o", "player", "player.v"}, design...)...)
	var input []byte
	for _, s := range stimuli {
		input = fmt.Appendf(input, "%x %x\n", s.keyPins(), uint32(s.switches))
	}
	var responses []response
	for line := range strings.Lines(string(mustRun(t, input, "vvp", "-n", "player"))) {
		var hex uint64
		var green, red uint32
		if _, err := fmt.Sscanf(line, "%x %x %x\n", &hex, &green, &red); err != nil {
			t.Fatalf("cycle %d has unknown outputs: %s", len(responses), line)
		}
		responses = append(responses, response{hex, red<<9 | green})
	}
	if len(responses) != len(stimuli) {
		t.Fatalf("%d responses to %d stimuli", len(responses), len(stimuli))
	}
	return responses
}
