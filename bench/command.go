package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// command times the croupier command as a whole, from start to exit.
func (b *bench) command() error {
	program := filepath.Join(b.folder, "croupier.exe")
	if _, err := outputOf(exec.Command("go", "build", "-o", program, "github.com/croupier/croupier/cmd/croupier")); err != nil {
		return err
	}
	t := b.table("The command, on every core")
	fmt.Fprintln(t, "Run\tMilliseconds\tPeak MB\t")
	runs := [][2]string{{"Start-up: --version", "--version"}, {"1000 spins", "roulette sim --bet 17 --trials 1000"}}
	for _, w := range headline {
		runs = append(runs, [2]string{w.title, fmt.Sprintf("%s --trials %d", w.args, b.scaled(w.trials))})
	}
	for _, run := range runs {
		var milliseconds, megabytes []float64
		for range b.rounds {
			took, peak, err := watch(exec.Command(program, strings.Fields(run[1])...))
			if err != nil {
				return fmt.Errorf("croupier %s: %w", run[1], err)
			}
			milliseconds, megabytes = append(milliseconds, took.Seconds()*1000), append(megabytes, peak)
		}
		fmt.Fprintf(t, "%s\t%.0f\t%.0f\t\n", run[0], median(milliseconds), median(megabytes))
	}
	return t.Flush()
}

// watch runs a command and reads its peak memory as it goes. The figure that
// the system gives on exit would include this process, which it forked from.
func watch(cmd *exec.Cmd) (took time.Duration, megabytes float64, err error) {
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case err := <-done:
			return time.Since(start), megabytes, err
		case <-time.After(time.Millisecond):
			megabytes = max(megabytes, peakMegabytes(strconv.Itoa(cmd.Process.Pid)))
		}
	}
}
