package main

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// publishedWorkloads are systems that have too many states for a table.
var publishedWorkloads = []workload{publishedSystem("five-streets"), publishedSystem("owed-dozens")}

func publishedSystem(name string) workload {
	play := func(_ int, opts batch.Options) (answer, error) {
		system, err := readScript("examples/scripts/published/" + name + ".star")
		if err != nil {
			return answer{}, err
		}
		wager, err := onRed()
		if err != nil {
			return answer{}, err
		}
		rules := strategy.Rules{
			Inside:      strategy.Limits{Min: 2 * stats.Dollar, Max: 500 * stats.Dollar},
			Outside:     strategy.Limits{Min: 5 * stats.Dollar, Max: 500 * stats.Dollar},
			StopIfShort: true,
		}
		lab, err := strategy.NewLab(strategy.Config{
			Wager: wager, Bankroll: 2000 * stats.Dollar, MaxRounds: 100, Rules: rules,
		})
		if err != nil {
			return answer{}, err
		}
		return playSessions(lab, system, opts)
	}
	return workload{name: name, title: name + ".star", trials: 1e5, croupier: play}
}

//go:embed js/systems.js
var javaScript []byte

// published times real systems beside plain JavaScript, and prints a table in Markdown.
func (b *bench) published() error {
	node, err := exec.LookPath("node")
	if err != nil {
		fmt.Fprintln(b.out, "\nThere is no node, so the published systems have nothing to be timed beside.")
		return nil
	}
	simulator := filepath.Join(b.folder, "systems.js")
	if err := os.WriteFile(simulator, javaScript, 0o600); err != nil {
		return err
	}
	fmt.Fprintln(b.out, "\n| Published system | JavaScript, ns a round | Croupier, ns | Times as fast | For the same "+
		"margin on the mean |")
	fmt.Fprintln(b.out, "| --- | ---: | ---: | ---: | ---: |")
	for _, w := range publishedWorkloads {
		trials := max(100, b.scaled(w.trials))
		t, err := b.inTurn(job{Workload: w.name, Trials: trials},
			job{Trials: trials, baseline: []string{node, simulator, w.name}})
		if err != nil {
			return err
		}
		ours, theirs := t[0], t[1]
		if err := w.agree(ours[0].answer, trials, theirs[0].answer, trials); err != nil {
			return err
		}
		ratio := theirs.over(ours, timing.nanoseconds)
		fmt.Fprintf(b.out, "| %s | %s | %s | **%s** | %s |\n", w.title, figure(theirs.nanoseconds(), ""),
			figure(ours.nanoseconds(), ""), figure(ratio, "×"), figure(ratio*ours[0].Worth, "×"))
	}
	return nil
}
