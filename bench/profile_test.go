package main

import (
	"testing"

	"github.com/croupier/croupier/stats/batch"
)

// BenchmarkWorkload is for profiling one row of the table.
func BenchmarkWorkload(b *testing.B) {
	b.Chdir("..")
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			units := 0.0
			for b.Loop() {
				a, err := w.croupier(hallCards, batch.Options{Trials: w.trials, Workers: 1})
				if err != nil {
					b.Fatal(err)
				}
				units += a.Units
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/units, "ns/"+w.unit)
		})
	}
}
