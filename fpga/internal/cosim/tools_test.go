package cosim

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const (
	rtl = "../../rtl"
	top = "de2_roulette"
)

// workshop holds a copy of the sources, and all that the tools make of them.
var workshop string

func TestMain(m *testing.M) {
	var err error
	if workshop, err = os.MkdirTemp("", "cosim"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(workshop) //nolint:errcheck // Only a temporary folder is at stake.
	m.Run()
}

// need skips the test unless the tools may and can be run. It returns the
// design's files, in the workshop.
func need(t *testing.T, tools ...string) []string {
	t.Helper()
	if testing.Short() {
		t.Skip("the Verilog tools do not run under -short")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed, so the Verilog is unchecked; on Debian: apt-get install verilator iverilog yosys g++ make", tool)
		}
	}
	// Copying also shows the files to go test, which then knows when to run again.
	copyToWorkshop(t, "testdata/*")
	return copyToWorkshop(t, rtl+"/*.v")
}

func copyToWorkshop(t *testing.T, pattern string) (names []string) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	for _, path := range paths {
		name := filepath.Base(path)
		if err := os.WriteFile(filepath.Join(workshop, name), []byte(read(t, path)), 0o644); err != nil {
			t.Fatal(err)
		}
		names = append(names, name)
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

var errWarned = errors.New("gave warnings")

// run runs a tool in the workshop. Any warning counts as a failure.
func run(input []byte, tool string, args ...string) ([]byte, error) {
	var output, warnings bytes.Buffer
	output.Grow(2 * len(input))
	cmd := exec.Command(tool, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = workshop, bytes.NewReader(input), &output, &warnings
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("%v: %w\n%.2000s%s", cmd, err, &output, &warnings)
	}
	if warnings.Len() > 0 {
		return output.Bytes(), fmt.Errorf("%v %w\n%s", cmd, errWarned, &warnings)
	}
	return output.Bytes(), nil
}

func mustRun(t *testing.T, input []byte, tool string, args ...string) []byte {
	t.Helper()
	output, err := run(input, tool, args...)
	if err != nil {
		t.Fatal(err)
	}
	return output
}
