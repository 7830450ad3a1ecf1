package main

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

// wantedMargin is ±0.01 points on a chance.
const wantedMargin = 0.0001

var toMargin = workload{
	name: "labouchere-target", title: "Labouchere's chance of the target", baseTrials: 1e6, croupier: targetChance,
}

// targetChance plays until the chance is known to the wanted margin, or for all the trials.
func targetChance(_ int, opts batch.Options) (answer, error) {
	lab, err := headlineLab(onRed)
	if err != nil {
		return answer{}, err
	}
	opts.Precision = wantedMargin
	result, err := lab.Simulate(context.Background(), []strategy.System{strategy.Labouchere()}, opts)
	if err != nil {
		return answer{}, err
	}
	chance := result.Systems[0].Adjusted.PTarget
	if chance.Margin() > wantedMargin {
		return answer{}, fmt.Errorf("%d sessions gave only %v", result.Trials, chance)
	}
	return answer{Units: float64(result.Trials), Mean: chance.Mean, StdDev: math.Sqrt(chance.Mean * (1 - chance.Mean))},
		nil
}

// margin compares the time that a question takes to answer. C would take a minute, so
// its time is that of a session, times the sessions that its plain mean needs.
func (b *bench) margin() error {
	hasC, err := b.buildC()
	if !hasC {
		return err
	}
	const mostTrials = 1e8
	w, baseTrials := toMargin, b.scaled(toMargin.baseTrials)
	t, err := b.inTurn(
		job{Workload: w.name, Trials: mostTrials},
		job{Trials: baseTrials, baseline: []string{b.program("systems"), w.name}},
	)
	if err != nil {
		return err
	}
	ours, theirs := t[0], t[1]
	root := 1.96 * ours[0].StdDev / wantedMargin
	needed := math.Ceil(root * root)
	if err := w.agree(ours[0].answer, int64(needed), theirs[0].answer, baseTrials); err != nil {
		return err
	}
	seconds := func(t timing) float64 { return t.processor.Seconds() }
	share := float64(baseTrials) / needed
	fmt.Fprintln(b.out, "\n| To ±0.01 points | C, sessions | C, s | Croupier, sessions | Croupier, s | Times as fast as "+
		"C |")
	fmt.Fprintln(b.out, "| --- | ---: | ---: | ---: | ---: | ---: |")
	fmt.Fprintf(b.out, "| %s | %.0f | %s | %.0f | %s | **%s** |\n",
		w.title, needed, figure(theirs.median(seconds)/share, ""),
		ours[0].Units, figure(ours.median(seconds), ""), figure(theirs.over(ours, seconds)/share, "×"))
	return nil
}
