//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/stats/batch"
)

// A child is the command, running as a process of its own.
type child struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	ended          chan struct{}
	warmUp         time.Duration // how long it is likely to need for its first trials
}

func startChild(t *testing.T, args ...string) *child {
	t.Helper()
	c := &child{Cmd: exec.CommandContext(t.Context(), "croupier", args...), ended: make(chan struct{})}
	c.Stdout, c.Stderr, c.Env = &c.stdout, &c.stderr, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = c.Wait() // its status is read from ProcessState
		close(c.ended)
	}()
	return c
}

func (c *child) send(signal syscall.Signal) {
	_ = c.Process.Signal(signal) // it may have ended by itself
}

func (c *child) status() int {
	<-c.ended
	return c.ProcessState.ExitCode()
}

// awaitSave waits until the checkpoint holds so many trials, or the child ends.
func (c *child) awaitSave(t *testing.T, checkpoint string, trials int64) {
	t.Helper()
	for trialsSaved(t, checkpoint) < trials {
		select {
		case <-c.ended:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

// stopMidway starts a batch on one core, has stop end it, and returns once that
// leaves a checkpoint of part of the run. A run that is stopped too soon or
// too late is tried again, with more time or more trials.
func stopMidway(t *testing.T, c batchCase, checkpoint string, stop func(*child), more ...string) (run *child, trials int64) {
	t.Helper()
	trials, warmUp := c.trials, 15*time.Millisecond
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		trials /= 4
	}
	for range 16 {
		run = startChild(t, append(c.args(trials, "--workers", "1", "--checkpoint", checkpoint), more...)...)
		run.warmUp = warmUp
		run.awaitSave(t, checkpoint, 0)
		stop(run)
		status := run.status()
		if status == cli.ExitFailure || status == cli.ExitBadInput {
			break
		}
		switch saved := trialsSaved(t, checkpoint); {
		case saved == 0:
			warmUp *= 2
		case saved == trials || status == 0:
			trials *= 2
		default:
			return run, trials
		}
		if err := os.Remove(checkpoint); err != nil {
			t.Fatal(err)
		}
	}
	t.Fatalf("the run could not be stopped midway: %s", &run.stderr)
	return nil, 0
}

func pressCtrlC(run *child) {
	time.Sleep(run.warmUp)
	run.send(syscall.SIGINT)
}

func TestKillsAtAnyMomentDoNotChangeTheResult(t *testing.T) {
	// These mostly wait, so all run at once, whatever -parallel says.
	var all sync.WaitGroup
	defer all.Wait()
	for i, c := range batchCases {
		all.Go(func() {
			t.Run(c.name, func(t *testing.T) { killRepeatedly(t, c, rand.New(rand.NewPCG(1, uint64(i)))) })
		})
	}
}

func killRepeatedly(t *testing.T, c batchCase, random *rand.Rand) {
	checkpoint := filepath.Join(t.TempDir(), "run")
	var life time.Duration
	start := time.Now()
	_, trials := stopMidway(t, c, checkpoint, func(run *child) {
		if life == 0 {
			life = time.Since(start) + 10*time.Millisecond
		}
		// A second asleep brings on the timed save without a second of play.
		run.send(syscall.SIGSTOP)
		time.Sleep(time.Second)
		run.send(syscall.SIGCONT)
		run.awaitSave(t, checkpoint, 1)
		run.send(syscall.SIGKILL)
	})

	args := c.args(trials, "--checkpoint", checkpoint, "--json")
	for round := range 8 {
		before := trialsSaved(t, checkpoint)
		run := startChild(t, args...)
		time.Sleep(time.Duration(random.Int64N(int64(life))))
		if round%2 == 0 {
			// SIGTERM starts a save, for the kill to land in.
			run.send(syscall.SIGTERM)
			time.Sleep(time.Duration(random.Int64N(int64(4 * time.Millisecond))))
		}
		run.send(syscall.SIGKILL)
		if status := run.status(); status == cli.ExitFailure || status == cli.ExitBadInput || trialsSaved(t, checkpoint) < before {
			t.Fatalf("status %d, and %d trials saved after %d: %s", status, trialsSaved(t, checkpoint), before, &run.stderr)
		}
	}
	last := startChild(t, args...)
	if want := outputOf(t, c.args(trials, "--json")...); last.status() != 0 || last.stdout.String() != want {
		t.Errorf("after the kills:\n%s%s\nunbroken:\n%s", &last.stdout, &last.stderr, want)
	}
	if left := folderContents(t, filepath.Dir(checkpoint)); len(left) != 1 {
		t.Errorf("%d files are left, want the checkpoint alone", len(left))
	}
}

func TestCtrlCSavesAndPrintsAPartialResult(t *testing.T) {
	forEachBatch(t, func(t *testing.T, c batchCase) {
		checkpoint := filepath.Join(t.TempDir(), "json")
		run, _ := stopMidway(t, c, checkpoint, pressCtrlC, "--json")
		var got batch.Status
		err := json.Unmarshal(run.stdout.Bytes(), &got)
		if saved := trialsSaved(t, checkpoint); err != nil || run.status() != cli.ExitInterrupted || !got.Partial || got.Trials != saved {
			t.Errorf("status %d with %d trials saved:\n%s%s", run.status(), saved, &run.stdout, &run.stderr)
		}
		run, _ = stopMidway(t, c, filepath.Join(t.TempDir(), "text"), pressCtrlC)
		if run.status() != cli.ExitInterrupted || !strings.Contains(run.stdout.String(), "This result is partial") {
			t.Errorf("status %d:\n%s%s", run.status(), &run.stdout, &run.stderr)
		}
	})
}

func TestAnInterruptedShardPrintsNothingAndResumes(t *testing.T) {
	forEachBatchThatSplits(t, func(t *testing.T, c batchCase) {
		checkpoint := filepath.Join(t.TempDir(), "run")
		run, trials := stopMidway(t, c, checkpoint, pressCtrlC, "--shard", "0/2")
		if run.status() != cli.ExitInterrupted || run.stdout.Len() > 0 {
			t.Errorf("status %d:\n%s", run.status(), &run.stdout)
		}
		args := c.args(trials, "--shard", "0/2")
		if got, want := outputOf(t, append(args, "--checkpoint", checkpoint)...), outputOf(t, args...); got != want {
			t.Errorf("resumed:\n%s\nunbroken:\n%s", got, want)
		}
	})
}

func TestAFullDiskIsAFailureThatKeepsTheCheckpoint(t *testing.T) {
	t.Parallel()
	c, checkpoint := batchCases[0], filepath.Join(t.TempDir(), "run")
	_, trials := stopMidway(t, c, checkpoint, pressCtrlC)
	good := contentOf(t, checkpoint)
	limited := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `ulimit -f 0 && exec croupier "$@"`, "sh"}, c.args(trials, "--checkpoint", checkpoint)...)...)
	output, _ := limited.CombinedOutput()
	if limited.ProcessState.ExitCode() != cli.ExitFailure || !bytes.Contains(output, []byte("the checkpoint was not saved")) || contentOf(t, checkpoint) != good {
		t.Errorf("%v: %s", limited.ProcessState, output)
	}
}
