package main

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/croupier/croupier/stats/batch"
)

// A job is one timed run. Each has a process of its own, so that none inherits
// another's memory, and so that the assembly can be turned off.
type job struct {
	Workload   string
	Trials     int64
	Cards      int
	Workers    int
	Checkpoint string
	Plain      bool
	without    string   // the instructions that are turned off, as GODEBUG names them
	baseline   []string // the command that takes the trials, if Croupier is not what runs
	core       string   // the one core that it may use, if it is pinned
}

// A timing is what a job came to.
type timing struct {
	answer
	Seconds   float64       // by the clock, for the work alone
	Megabytes float64       // at the peak; 0 where the system does not say
	processor time.Duration // of the whole process
}

// nanoseconds returns the processor time for a unit, which a busy machine disturbs least.
func (t timing) nanoseconds() float64 { return float64(t.processor) / t.Units }

// elapsed returns the time for a unit by the clock, which more workers shorten.
func (t timing) elapsed() float64 { return t.Seconds / t.Units }

const childArgument = "run-one-job"

// serve is the child's side of job.run.
func serve(text string, out io.Writer) (err error) {
	var j job
	if err := json.Unmarshal([]byte(text), &j); err != nil {
		return err
	}
	workloads := slices.Concat(workloads, publishedWorkloads, gameWorkloads, []workload{toMargin})
	i := slices.IndexFunc(workloads, func(w workload) bool { return w.name == j.Workload })
	if i < 0 {
		return fmt.Errorf("there is no workload %q", j.Workload)
	}
	var t timing
	start := time.Now()
	if j.Plain {
		t.answer = workloads[i].plain(j.Trials)
	} else {
		opts := batch.Options{Trials: j.Trials, Seed: 42, Workers: cmp.Or(j.Workers, 1), Checkpoint: j.Checkpoint}
		t.answer, err = workloads[i].croupier(cmp.Or(j.Cards, hallCards), opts)
	}
	t.Seconds, t.Megabytes = time.Since(start).Seconds(), peakMegabytes("self")
	return errors.Join(err, json.NewEncoder(out).Encode(t))
}

func peakMegabytes(process string) float64 {
	kilobytes, _ := strconv.ParseFloat(strings.TrimSuffix(systemField("/proc/"+process+"/status", "VmHWM"), " kB"), 64)
	return kilobytes * 1024 / 1e6
}

func (j job) run() (t timing, err error) {
	if j.baseline != nil {
		child := exec.Command(j.baseline[0], j.baseline[1:]...)
		child.Args = append(child.Args, strconv.FormatInt(j.Trials, 10))
		output, err := outputOf(child)
		if err == nil {
			_, err = fmt.Sscan(string(output), &t.Units, &t.Seconds, &t.Mean)
			t.processor = processorTime(child)
		}
		return t, err
	}
	self, selfErr := os.Executable()
	text, err := json.Marshal(j)
	if err = errors.Join(selfErr, err); err != nil {
		return t, err
	}
	child := exec.Command(self, childArgument, string(text))
	if j.core != "" {
		child = exec.Command("taskset", append([]string{"-c", j.core}, child.Args...)...)
	}
	// One worker means one core: the collector and the merging get no other.
	child.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cmp.Or(j.Workers, 1)))
	if j.without != "" {
		child.Env = append(child.Env, "GODEBUG=cpu."+j.without+"=off")
	}
	output, err := outputOf(child)
	if j.Checkpoint != "" && err == nil {
		err = os.Remove(j.Checkpoint)
	}
	if err == nil {
		err = json.Unmarshal(output, &t)
		t.processor = processorTime(child)
	}
	return t, err
}

func processorTime(finished *exec.Cmd) time.Duration {
	return finished.ProcessState.UserTime() + finished.ProcessState.SystemTime()
}

// beside runs two jobs at once.
func (j job) beside(other job) (mine, others timing, err error) {
	var group errgroup.Group
	group.Go(func() (err error) { others, err = other.run(); return err })
	mine, err = j.run()
	err = errors.Join(err, group.Wait())
	return mine, others, err
}

func outputOf(cmd *exec.Cmd) ([]byte, error) {
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s: %w: %s", filepath.Base(cmd.Path), err, exit.Stderr)
	}
	return output, err
}

// inTurn runs the jobs one after another, round after round, so that a slow
// spell of the machine falls on them alike. It returns their timings by job.
func (b *bench) inTurn(jobs ...job) ([]series, error) {
	all := make([]series, len(jobs))
	for round := range b.rounds {
		for i := range jobs {
			if round%2 == 1 {
				i = len(jobs) - 1 - i // so that no job always follows another
			}
			t, err := jobs[i].run()
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], t)
		}
	}
	return all, nil
}

// A series is one job's timings, by round.
type series []timing

// over returns the median, over the rounds, of a figure as a multiple of another
// job's. It is NaN if either was not run.
func (s series) over(other series, figure func(timing) float64) float64 {
	var ratios []float64
	for round := range min(len(s), len(other)) {
		ratios = append(ratios, figure(s[round])/figure(other[round]))
	}
	return median(ratios)
}

func (s series) median(figure func(timing) float64) float64 {
	var values []float64
	for _, t := range s {
		values = append(values, figure(t))
	}
	return median(values)
}

func (s series) nanoseconds() float64 { return s.median(timing.nanoseconds) }

func (s series) seconds() float64 { return s.median(func(t timing) float64 { return t.Seconds }) }

func (s series) megabytes() float64 { return s.median(func(t timing) float64 { return t.Megabytes }) }

func median(values []float64) float64 {
	if len(values) == 0 {
		return math.NaN()
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (b *bench) scaled(trials int64) int64 { return max(1, int64(float64(trials)*b.scale)) }

//go:embed c
var cSources embed.FS

// buildC builds the C baselines in the folder, or reports that there is no compiler.
func (b *bench) buildC() (built bool, err error) {
	compiler, err := exec.LookPath(cmp.Or(os.Getenv("CC"), "cc"))
	if err != nil {
		fmt.Fprintln(b.out, "\nThere is no C compiler, so only the Go baselines run. Set CC to name one.")
		return false, nil
	}
	for _, name := range []string{"scalar", "systems"} {
		build := exec.Command(compiler, "-O3", "-march=native", "-o", b.program(name), "-x", "c", "-")
		if build.Stdin, err = cSources.Open("c/" + name + ".c"); err != nil {
			return false, err
		}
		if _, err := outputOf(build); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (b *bench) program(name string) string { return filepath.Join(b.folder, name+".exe") }
