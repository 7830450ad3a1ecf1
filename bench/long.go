package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// longRuns shows what a checkpoint costs, and that memory does not grow.
func (b *bench) longRuns() error {
	core := coreToShare()
	if core == "" {
		fmt.Fprintln(b.out, "\nThere is no taskset to put two runs on one core, so a checkpoint's cost will be rough.")
	}
	t := b.table("Long runs")
	fmt.Fprintln(t, "Workload\tTrials\tWith a checkpoint, processor time\tleast\tmost\tA save takes\tPeak MB\tat a "+
		"hundredth of the trials\t")
	for _, w := range headline[:2] {
		share := func(of int64) job { return job{Workload: w.name, Trials: b.scaled(5 * w.trials / of), core: core} }
		costs, long, err := b.checkpointCosts(share(1))
		if err != nil {
			return err
		}
		short, err := b.inTurn(share(100), share(1000), b.withCheckpoint(share(1000)))
		if err != nil {
			return err
		}
		// Processor time leaves out the disk. A very short run waits for it twice,
		// at its start and its end, and does little else.
		save := (short[2].seconds() - short[1].seconds()) / 2
		fmt.Fprintf(t, "%s\t%.0e\t%+.2f%%\t%+.2f%%\t%+.2f%%\t%.1f ms\t%.1f\t%.1f\t\n", w.title, float64(share(1).Trials),
			median(costs), slices.Min(costs), slices.Max(costs), 1000*save, long.megabytes(), short[0].megabytes())
	}
	return t.Flush()
}

func (b *bench) withCheckpoint(j job) job {
	j.Checkpoint = filepath.Join(b.folder, "checkpoint")
	return j
}

// checkpointCosts returns, by round, the percentage that a checkpoint adds to a
// job's processor time, and the job's timings without one. A machine drifts by
// far more than that between runs, so the two run at once and drift together.
func (b *bench) checkpointCosts(j job) (costs []float64, unsaved series, err error) {
	for range b.rounds {
		without, with, err := j.beside(b.withCheckpoint(j))
		if err != nil {
			return nil, nil, err
		}
		costs, unsaved = append(costs, 100*(with.processor.Seconds()/without.processor.Seconds()-1)), append(unsaved, without)
	}
	return costs, unsaved, nil
}

// coreToShare returns a core that jobs can be pinned to, or "" if they cannot be.
func coreToShare() string {
	allowed := systemField("/proc/self/status", "Cpus_allowed_list") // as in "0-3,8"
	if _, err := exec.LookPath("taskset"); err != nil {
		return ""
	}
	return allowed[strings.LastIndexAny(allowed, ",-")+1:]
}
