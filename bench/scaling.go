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
	checkpoint := filepath.Join(b.folder, "checkpoint")
	t := b.table("Long runs")
	fmt.Fprintln(t, "Workload\tTrials\tSeconds\tA checkpoint adds\tPeak MB\tat a hundredth of the trials\t")
	for _, w := range headline[:2] {
		long := job{Workload: w.name, Trials: b.scaled(10 * w.trials)}
		saved, short := long, long
		saved.Checkpoint, short.Trials = checkpoint, max(1, long.Trials/100)
		timings, err := b.inTurn(long, saved, short)
		if err != nil {
			return err
		}
		fmt.Fprintf(t, "%s\t%.0e\t%.2f\t%+.1f%%\t%.1f\t%.1f\t\n", w.title, float64(long.Trials),
			timings[0].median(func(t timing) float64 { return t.Seconds }), 100*(timings[1].over(timings[0])-1), timings[0].megabytes(), timings[2].megabytes())
	}
	return t.Flush()
}
