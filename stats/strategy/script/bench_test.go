package script_test

import (
	"testing"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func BenchmarkSolve(b *testing.B) {
	for _, size := range references[:5] {
		lab, system := newLab(strategy.Config{Bankroll: size.bankroll * dollar, MaxRounds: size.rounds, Rules: strategy.Rules{StopIfShort: true}}), example(size.name)
		b.Run(size.name, func(b *testing.B) {
			for b.Loop() {
				must(lab.Odds(b.Context(), system))
			}
		})
	}
}

// BenchmarkRound times whole batches on one core, with the making of their tables.
func BenchmarkRound(b *testing.B) {
	run := func(label, name string, memory, trials int64) {
		c := headline
		c.Memory = memory
		lab, systems := newLab(c), []strategy.System{example(name)}
		b.Run(label, func(b *testing.B) {
			rounds := 0.0
			for b.Loop() {
				rounds += float64(trials) * must(lab.Simulate(b.Context(), systems, batch.Options{Trials: trials, Workers: 1})).Systems[0].MeanRounds.Mean
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/rounds, "ns/round")
		})
	}
	for _, size := range references[:5] {
		run(size.name, size.name, 0, 200_000)
	}
	run("follow, interpreted", "follow", 1, 200)
	run("hot", "hot", 0, 100)
}

// BenchmarkPublished times the batches of systems as players publish them, pilots included.
func BenchmarkPublished(b *testing.B) {
	for _, name := range published {
		lab, systems := newLab(publishedSession()), []strategy.System{example("published/" + name)}
		b.Run(name, func(b *testing.B) {
			rounds := 0.0
			for b.Loop() {
				result := must(lab.Simulate(b.Context(), systems, batch.Options{Workers: 1}))
				rounds += float64(result.Trials) * result.Systems[0].MeanRounds.Mean
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/rounds, "ns/round")
		})
	}
}

// BenchmarkGivingUp times the solver on the same systems, most of which are too large for it.
func BenchmarkGivingUp(b *testing.B) {
	for b.Loop() {
		for _, name := range published {
			_, _ = newLab(publishedSession()).Odds(b.Context(), example("published/"+name))
		}
	}
}

// An allocation in each round would halve the speed of these.
func TestAReplayedRoundAllocatesNothing(t *testing.T) {
	for _, name := range []string{"five-streets", "owed-dozens"} {
		lab, systems := newLab(publishedSession()), []strategy.System{example("published/" + name)}
		allocations := func(sessions int64) float64 {
			return testing.AllocsPerRun(1, func() {
				must(lab.Simulate(t.Context(), systems, batch.Options{Workers: 1, Trials: sessions}))
			})
		}
		if each := (allocations(4000) - allocations(2000)) / 2000; each > 10 {
			t.Errorf("%s allocates %v times in a session of 100 rounds", name, each)
		}
	}
}
