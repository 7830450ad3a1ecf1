package main

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"text/tabwriter"

	"github.com/croupier/croupier/stats/chart"
)

// The ways in which a workload is run.
const (
	oneCore = iota
	twoWorkers
	twoProcesses
	portable
	plainGo
	scalarC
	ways
)

// speed times each workload in every way that it can be run here.
func (b *bench) speed() error {
	program, err := b.buildC()
	if err != nil {
		return err
	}
	times := make([][ways]series, len(workloads)) // empty for a way that was not run
	for i, w := range workloads {
		if times[i], err = b.timeWorkload(w, program); err != nil {
			return err
		}
	}

	t := b.table("Time for each unit, in nanoseconds, on one core. All the answers agree.")
	fmt.Fprintln(t, "Workload\tUnit\tScalar C\tPlain Go\tPortable\tCroupier\t")
	for i, w := range workloads {
		ns := func(way int) string { return figure(times[i][way].nanoseconds(), "") }
		fmt.Fprintf(t, "%s\t%s\t%s\t%s\t%s\t%s\t\n", w.title, w.unit, ns(scalarC), ns(plainGo), ns(portable), ns(oneCore))
	}
	if err := t.Flush(); err != nil {
		return err
	}
	t = b.table("How many times as fast")
	fmt.Fprintln(t, "Workload\tas C\t(goal)\tas plain Go\tPortable: as C\tas plain Go\tTwo workers: as one\t(two processes)\t")
	for i, w := range workloads {
		ratio := func(slower, faster int) string { return figure(times[i][slower].over(times[i][faster]), "×") }
		fmt.Fprintf(t, "%s\t%s\t%v×\t%s\t%s\t%s\t%s\t%s\t\n", w.title, ratio(scalarC, oneCore), w.goal, ratio(plainGo, oneCore),
			ratio(scalarC, portable), ratio(plainGo, portable), ratio(oneCore, twoWorkers), ratio(oneCore, twoProcesses))
	}
	if err := t.Flush(); err != nil {
		return err
	}
	return b.saveChart(times)
}

func (b *bench) timeWorkload(w workload, program string) (times [ways]series, err error) {
	trials, baseTrials := b.scaled(w.trials), b.scaled(w.baseTrials)
	isHeadline := w.plain != nil
	var jobs []job
	var jobWays []int
	for way, j := range [ways]job{
		oneCore: {Trials: trials}, twoWorkers: {Trials: 2 * trials, Workers: 2}, twoProcesses: {Trials: trials, twice: true},
		portable: {Trials: max(1, trials/4), portable: true},
		plainGo:  {Trials: baseTrials, Plain: true}, scalarC: {Trials: baseTrials, program: program},
	} {
		j.Workload = w.name
		if way == oneCore || way == scalarC && program != "" || way != scalarC && isHeadline && j.Workers <= runtime.NumCPU() {
			jobs, jobWays = append(jobs, j), append(jobWays, way)
		}
	}
	timings, err := b.inTurn(jobs...)
	if err != nil {
		return times, err
	}
	for i, way := range jobWays {
		times[way] = timings[i]
		// Only glibc's rand() draws the numbers that Croupier's glibc stream does.
		if isHeadline || runtime.GOOS == "linux" {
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

func figure(v float64, unit string) string {
	if math.IsNaN(v) {
		return "-"
	}
	return chart.Number.Format(v) + unit
}

func (b *bench) saveChart(times [][ways]series) error {
	base, baseName := scalarC, "scalar C"
	if times[0][scalarC] == nil {
		base, baseName = plainGo, "plain Go"
	}
	bars := chart.Bars{
		Subtitle:   "One core of " + cpuName(),
		Value:      chart.Axis{Label: "Speed, as a multiple of " + baseName + "'s", Unit: chart.Multiple},
		Series:     []chart.BarSeries{{Name: "Croupier"}, {Name: "Croupier without AVX2"}, {Name: "Plain Go"}},
		Marks:      []chart.Mark{{Name: baseName, Value: 1}},
		Horizontal: true,
	}
	for i, w := range headline {
		bars.Categories = append(bars.Categories, w.title)
		for s, way := range []int{oneCore, portable, plainGo} {
			bars.Series[s].Values, bars.Series[s].ShowValues = append(bars.Series[s].Values, times[i][base].over(times[i][way])), true
		}
	}
	ours := bars.Series[0].Values
	bars.Title = fmt.Sprintf("Croupier is %.2g to %.0f times as fast as %s", slices.Min(ours), slices.Max(ours), baseName)
	c, err := bars.Chart()
	if err != nil {
		return err
	}
	fmt.Fprintf(b.out, "\nThe chart is %s.\n", b.chart)
	return c.Save(b.chart)
}
