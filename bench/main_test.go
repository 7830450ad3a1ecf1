package main

import (
	"os"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childArgument {
		main()
		return
	}
	m.Run()
}

// This times nothing that it checks: it shows that the program runs, and that
// the baselines and Croupier give the same answers.
func TestEverySectionRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the command")
	}
	var out strings.Builder
	t.Chdir("..")
	everySystem += " --method sim --trials 100"
	if err := run([]string{"-only", "speed,published,margin,command,growth,long", "-scale", "0.01", "-rounds", "1"}, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"| Oscar's grind | round |", "ten times", "With a checkpoint", "starts in", "chance of the target"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("there is no %q in\n%s", want, &out)
		}
	}
}

func TestItRunsWithoutACompiler(t *testing.T) {
	t.Setenv("CC", "no-such-compiler")
	var out strings.Builder
	err := run([]string{"-only", "spins,oscar", "-scale", "0.001", "-rounds", "1"}, &out)
	if err != nil || !strings.Contains(out.String(), "no C compiler") {
		t.Errorf("got %v after\n%s", err, &out)
	}
}

func TestAWrongAnswerIsCaught(t *testing.T) {
	european := answer{Mean: 1.0 / 37, StdDev: 0.162}
	if workloads[0].agree(european, 1e8, answer{Mean: 1.0 / 38}, 1e8) == nil {
		t.Error("an American wheel passed for a European one")
	}
}
