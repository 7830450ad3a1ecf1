package main

import "fmt"

// growth shows that ten times the work takes ten times as long, and no more memory.
func (b *bench) growth() error {
	t := b.table("At ten times the size")
	fmt.Fprintln(t, "Workload\tTen times the\tTime\tPeak MB before\tand after\t")
	for _, w := range headline {
		small := job{Workload: w.name, Trials: b.scaled(w.trials / 2)}
		jobs, grown := []job{small, {Workload: w.name, Trials: 10 * small.Trials}}, []string{"trials"}
		if w.unit == "card" {
			jobs = append(jobs, job{Workload: w.name, Trials: small.Trials, Cards: 10 * hallCards})
			grown = append(grown, "cards")
		}
		timings, err := b.inTurn(jobs...)
		if err != nil {
			return err
		}
		for i, large := range timings[1:] {
			fmt.Fprintf(t, "%s\t%s\t%.1f×\t%.1f\t%.1f\t\n",
				w.title, grown[i], 10*large.over(timings[0], timing.nanoseconds), timings[0].megabytes(), large.megabytes())
		}
	}
	return t.Flush()
}
