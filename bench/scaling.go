package main

import (
	"fmt"
	"path/filepath"
)

// growth shows that ten times the work takes ten times as long, and no more memory.
func (b *bench) growth() error {
	t := b.table("At ten times the size")
	fmt.Fprintln(t, "Workload\tTen times the\tTime\tPeak MB before\tand after\t")
	for _, w := range headline {
		small := job{Workload: w.name, Trials: b.scaled(w.trials / 2)}
		jobs, grown := []job{small, {Workload: w.name, Trials: 10 * small.Trials}}, []string{"trials"}
		if w.unit == "card" {
			jobs, grown = append(jobs, job{Workload: w.name, Trials: small.Trials, Cards: 10 * hallCards}), append(grown, "cards")
		}
		timings, err := b.inTurn(jobs...)
		if err != nil {
			return err
		}
		for i, large := range timings[1:] {
			fmt.Fprintf(t, "%s\t%s\t%.1f×\t%.1f\t%.1f\t\n", w.title, grown[i], 10*large.over(timings[0]), timings[0].megabytes(), large.megabytes())
		}
	}
	return t.Flush()
}

// longRuns shows what a checkpoint costs, and that memory does not grow.
func (b *bench) longRuns() error {
	t := b.table("Long runs")
	fmt.Fprintln(t, "Workload\tTrials\tSeconds\tWith a checkpoint\tA save takes, of its second\tPeak MB\tat a hundredth of the trials\t")
	for _, w := range headline[:2] {
		share := func(of int64) job { return job{Workload: w.name, Trials: b.scaled(10 * w.trials / of)} }
		saved := func(j job) job {
			j.Checkpoint = filepath.Join(b.folder, "checkpoint")
			return j
		}
		timings, err := b.inTurn(share(1), saved(share(1)), share(100), share(1000), saved(share(1000)))
		if err != nil {
			return err
		}
		// A long run varies by more than its saves cost. A very short one waits for
		// two saves, at its start and its end, and does little else.
		save := (timings[4].seconds() - timings[3].seconds()) / 2
		fmt.Fprintf(t, "%s\t%.0e\t%.2f\t%.2f\t%.2f%%\t%.1f\t%.1f\t\n", w.title, float64(share(1).Trials),
			timings[0].seconds(), timings[1].seconds(), 100*save, timings[0].megabytes(), timings[2].megabytes())
	}
	return t.Flush()
}
