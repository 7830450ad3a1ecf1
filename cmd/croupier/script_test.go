package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
)

// TestMain makes this test binary the croupier command on the PATH of every test.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"croupier": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true, ContinueOnError: true,
		// A binary built with -race would otherwise sleep for a second on exit.
		Setup: func(e *testscript.Env) error { e.Setenv("GORACE", "atexit_sleep_ms=0"); return nil },
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"refused": refused, "json": checkJSON},
	})
}

// refused PATTERN ARG... wants croupier ARG... to give exit status 2, no output,
// and one line of error that contains PATTERN.
func refused(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: refused PATTERN ARG...")
	}
	exit, _ := errors.AsType[*exec.ExitError](ts.Exec("croupier", args[1:]...))
	message := ts.ReadFile("stderr")
	switch {
	case exit == nil || exit.ExitCode() != cli.ExitBadInput:
		ts.Fatalf("got %v, want exit status 2", exit)
	case ts.ReadFile("stdout") != "":
		ts.Fatalf("a refusal wrote to standard output")
	case strings.Count(message, "\n") != 1 || !strings.Contains(message, args[0]):
		ts.Fatalf("want one line that contains %q", args[0])
	}
}

// json PATH WANT [TOLERANCE] checks a value, such as systems.0.exact.p_ruin, in
// the JSON on standard output. WANT is text, a number, true, false or null.
func checkJSON(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) < 2 || len(args) > 3 {
		ts.Fatalf("usage: json PATH WANT [TOLERANCE]")
	}
	var value any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &value))
	for key := range strings.SplitSeq(args[0], ".") {
		found := false
		switch parent := value.(type) {
		case map[string]any:
			value, found = parent[key]
		case []any:
			if i, err := strconv.Atoi(key); err == nil && i < len(parent) {
				value, found = parent[i], true
			}
		}
		if !found {
			ts.Fatalf("there is no %q in %s", key, args[0])
		}
	}
	matches := fmt.Sprint(value) == args[1] || value == nil && args[1] == "null"
	if got, isNumber := value.(float64); isNumber && args[1] != "null" {
		want, err := strconv.ParseFloat(args[1], 64)
		ts.Check(err)
		tolerance, err := strconv.ParseFloat(append(args, "0")[2], 64)
		ts.Check(err)
		matches = math.Abs(got-want) <= tolerance
	}
	if matches == negated {
		ts.Fatalf("%s is %v; compared with %v", args[0], value, args[1:])
	}
}
