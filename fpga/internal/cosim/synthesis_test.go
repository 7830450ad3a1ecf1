package cosim

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Quartus II 13.0sp1 reads .v files as Verilog-2001.
func TestLintIsClean(t *testing.T) {
	design := need(t, "verilator", "iverilog")
	mustRun(t, nil, "verilator", append([]string{"--lint-only", "-Wall"}, design...)...)
	mustRun(t, nil, "verilator", append([]string{"--lint-only", "-Wall", "--default-language", "1364-2001"}, design...)...)
	mustRun(t, nil, "iverilog", append([]string{"-g2001", "-Wall", "-t", "null"}, design...)...)
}

// synthesize maps the design to four-input tables, as in a Cyclone II. It fails
// on a latch, a loop, an undriven wire or any warning.
func synthesize(t *testing.T, design []string, before, after string) {
	t.Helper()
	mustRun(t, nil, "yosys", "-q", "-e", ".*", "-p", strings.Join([]string{
		"read_verilog " + strings.Join(design, " "),
		before,
		"hierarchy -check -top " + top,
		"proc",
		"select -assert-none t:$*latch* t:$sr",
		"synth -flatten -lut 4 -top " + top,
		"check -assert",
		"select -assert-none t:* t:$lut t:$_*DFF* %u %d",
		after,
	}, "; "))
}

func TestSynthesisHasNoLatchAndEveryPortHasAPin(t *testing.T) {
	synthesize(t, need(t, "yosys"), "", "write_json netlist.json")
	var netlist struct {
		Modules map[string]struct {
			Ports map[string]struct{ Bits []any }
		}
	}
	if err := json.Unmarshal([]byte(read(t, filepath.Join(workshop, "netlist.json"))), &netlist); err != nil {
		t.Fatal(err)
	}
	var signals []string
	for name, port := range netlist.Modules[top].Ports {
		for bit := range port.Bits {
			if len(port.Bits) == 1 {
				signals = append(signals, name)
			} else {
				signals = append(signals, fmt.Sprintf("%s[%d]", name, bit))
			}
		}
	}
	slices.Sort(signals)
	if want := slices.Sorted(maps.Keys(boardPins(t))); !slices.Equal(signals, want) {
		t.Errorf("the ports are %v, and the board has %v", signals, want)
	}
}

// Synthesis can read Verilog otherwise than a simulator does, so its gates play too.
func TestSynthesizedGatesMatchTheModel(t *testing.T) {
	synthesize(t, need(t, "yosys", "iverilog", "vvp"), "chparam -set DEBOUNCE_BITS 2 "+top, "write_verilog -noattr gates.v")
	var met coverage
	stimuli := randomPlay(16, 10_000)
	compare(t, 32, stimuli, icarus(t, []string{"gates.v"}, "", stimuli), &met)
	if min(met.spins, met.refusals, met.resets) < 10 {
		t.Errorf("the random play met too little: %+v", met)
	}
}

func boardPins(t *testing.T) map[string]string {
	pins := map[string]string{}
	for _, line := range strings.Fields(read(t, "testdata/de2-pins.csv"))[1:] {
		signal, pin, _ := strings.Cut(line, ",")
		pins[signal] = pin
	}
	return pins
}

func TestQuartusProject(t *testing.T) {
	project := read(t, filepath.Join(rtl, top+".qsf"))
	pins := map[string]string{}
	for _, m := range regexp.MustCompile(`(?m)^set_location_assignment (\S+) -to (\S+)`).FindAllStringSubmatch(project, -1) {
		pins[m[2]] = m[1]
	}
	if want := boardPins(t); !maps.Equal(pins, want) {
		t.Errorf("the project's pins are %v, and the board's %v", pins, want)
	}

	settings := []string{`FAMILY "Cyclone II"`, "DEVICE EP2C35F672C6", "TOP_LEVEL_ENTITY " + top, "SDC_FILE " + top + ".sdc"}
	sources, err := filepath.Glob(rtl + "/*.v")
	if err != nil || len(sources) != strings.Count(project, "VERILOG_FILE") {
		t.Errorf("the project must list just %v: %v", sources, err)
	}
	for _, source := range sources {
		settings = append(settings, "VERILOG_FILE "+filepath.Base(source))
	}
	for _, setting := range settings {
		if !strings.Contains(project, "set_global_assignment -name "+setting) {
			t.Errorf("the project lacks %s", setting)
		}
	}
	if !strings.Contains(read(t, filepath.Join(rtl, top+".sdc")), "-period 20.000 [get_ports {CLOCK_50}]") {
		t.Error("the clock is not constrained to 50 MHz")
	}
}
