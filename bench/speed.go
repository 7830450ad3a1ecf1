package main

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/croupier/croupier/internal/kernel/simd"
)

// The ways in which a workload is run.
const (
	oneCore = iota
	twoWorkers
	onlyAVX2
	portable
	plainGo
	scalarC
	ways
)

// speed times each workload in every way that it can be run here, and prints
// a table in Markdown.
func (b *bench) speed() error {
	hasC, err := b.buildC()
	if err != nil {
		return err
	}
	fmt.Fprintln(b.out, "\n| Workload | Unit | C, ns | Croupier, ns | Times as fast as C | Without AVX-512 | Without "+
		"assembly | Times as fast as plain Go | Two workers, as one |")
	fmt.Fprintln(b.out, "| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |")
	for _, w := range b.workloads {
		t, err := b.timeWorkload(w, hasC)
		if err != nil {
			return err
		}
		ratio := func(slower, faster int) string { return figure(t[slower].over(t[faster], timing.nanoseconds), "×") }
		fmt.Fprintf(b.out, "| %s | %s | %s | %s | **%s** | %s | %s | %s | %s |\n", w.title, w.unit,
			figure(t[scalarC].nanoseconds(), ""), figure(t[oneCore].nanoseconds(), ""), ratio(scalarC, oneCore),
			ratio(scalarC, onlyAVX2), ratio(scalarC, portable), ratio(plainGo, oneCore),
			figure(t[oneCore].over(t[twoWorkers], timing.elapsed), "×"))
	}
	return nil
}

// timeWorkload leaves empty the series of a way that cannot be run here.
func (b *bench) timeWorkload(w workload, hasC bool) (times [ways]series, err error) {
	trials, baseTrials := b.scaled(w.trials), b.scaled(w.baseTrials)
	program, task, _ := strings.Cut(w.c, " ")
	sequential := w.name == "plinko-lab"
	var jobs []job
	var jobWays []int
	add := func(way int, possible bool, j job) {
		if j.Workload = w.name; possible {
			jobs, jobWays = append(jobs, j), append(jobWays, way)
		}
	}
	add(oneCore, true, job{Trials: trials})
	add(scalarC, hasC, job{Trials: baseTrials, baseline: []string{b.program(program), task}})
	add(onlyAVX2, simd.Name() == "AVX-512" && !sequential, job{Trials: trials, without: "avx512f"})
	add(portable, runtime.GOARCH == "amd64" && simd.Available() && !sequential,
		job{Trials: max(1, trials/10), without: "avx2"})
	add(plainGo, w.plain != nil, job{Trials: max(1, baseTrials/2), Plain: true})
	add(twoWorkers, runtime.NumCPU() > 1 && !sequential, job{Trials: trials, Workers: 2})
	timings, err := b.inTurn(jobs...)
	if err != nil {
		return times, err
	}
	for i, way := range jobWays {
		times[way] = timings[i]
		// Only glibc's rand() draws the numbers that Croupier's glibc stream does.
		if !sequential || runtime.GOOS == "linux" {
			err = cmp.Or(err, w.agree(timings[0][0].answer, trials, timings[i][0].answer, jobs[i].Trials))
		}
	}
	return times, err
}

// agree wants two answers within five standard errors of each other.
func (w workload) agree(ours answer, ourTrials int64, theirs answer, theirTrials int64) error {
	const printing = 1e-6 // C prints six decimals
	allowed := 5*ours.StdDev*math.Sqrt(1/float64(ourTrials)+1/float64(theirTrials)) + w.slack + printing
	if !(math.Abs(ours.Mean-theirs.Mean) <= allowed) {
		return fmt.Errorf("%s: the answers %v and %v are more than %.2g apart", w.title, ours.Mean, theirs.Mean, allowed)
	}
	return nil
}

func (b *bench) table(title string) *tabwriter.Writer {
	fmt.Fprintf(b.out, "\n%s\n", title)
	return tabwriter.NewWriter(b.out, 0, 0, 2, ' ', tabwriter.AlignRight)
}

// figure gives three significant digits.
func figure(v float64, unit string) string {
	if math.IsNaN(v) {
		return "-"
	}
	return fmt.Sprintf("%.*f%s", max(0, 2-int(math.Floor(math.Log10(v)))), v, unit)
}
