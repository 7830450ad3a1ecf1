package main

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// everySystem is the first thing that a newcomer tries. It is mostly exact
// solving, which the baselines do not do.
var everySystem = "roulette strategy --system all --bankroll 1000 --unit 10 --max-bet 500 --target 1500"

// command times the croupier command as a whole, from start to exit.
func (b *bench) command() error {
	program := b.program("croupier")
	if _, err := outputOf(exec.Command("go", "build", "-o", program,
		"github.com/croupier/croupier/cmd/croupier")); err != nil {
		return err
	}
	var starts []float64
	for range b.rounds {
		took, _, err := watch(exec.Command(program, "--version"))
		if err != nil {
			return err
		}
		starts = append(starts, took.Seconds())
	}
	all := exec.Command(program, strings.Fields(everySystem)...)
	took, megabytes, err := watch(all)
	if err != nil {
		return fmt.Errorf("croupier %s: %w", everySystem, err)
	}
	fmt.Fprintf(b.out, "\nThe command starts in %.0f ms. Solving and simulating every system, with\n`%s`,\ntakes %.1f s (%.1f s of processor time) and %.0f MB.\n",
		1000*median(starts), everySystem, took.Seconds(), processorTime(all).Seconds(), megabytes)
	return nil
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
