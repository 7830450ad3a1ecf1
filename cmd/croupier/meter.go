package main

import (
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A meter times a batch, and shows its progress if it is long and watched.
type meter struct {
	e           *env
	start, last time.Time
	bar         *progressbar.ProgressBar
}

const (
	barDelay = 500 * time.Millisecond
	barSteps = 1_000_000_000 // so fine that the time left is known from the start
)

// startMeter returns a function for batch.Options.Progress.
func (e *env) startMeter() func(done, planned int64) {
	if e.meter == nil {
		e.meter = &meter{e: e, start: time.Now()}
	}
	return e.meter.update
}

func (m *meter) update(done, planned int64) {
	now := time.Now()
	if !m.e.stderrIsTerminal || now.Sub(m.start) < barDelay || now.Sub(m.last) < barDelay/5 {
		return
	}
	m.last = now
	if m.bar == nil {
		m.bar = progressbar.NewOptions(barSteps,
			progressbar.OptionSetWriter(m.e.stderr),
			progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(true),
			progressbar.OptionClearOnFinish(),
		)
	}
	m.bar.Describe(whole(done) + " played")
	// A forecast may grow, so the bar must not finish by itself.
	_ = m.bar.Set(min(barSteps-1, int(barSteps*float64(done)/float64(max(planned, 1))))) // it is only a picture
}

// finish takes down the bar and, if the analysis succeeded, gives its time.
func (m *meter) finish(err error) {
	if m == nil {
		return
	}
	m.takeDown()
	// A pod's log joins both streams, and must hold its shard alone.
	if err == nil && (!m.e.sharding || m.e.stderrIsTerminal) {
		fmt.Fprintf(m.e.stderr, "Took %.3f s.\n", time.Since(m.start).Seconds())
	}
}

func (m *meter) takeDown() {
	if m.bar != nil {
		_ = m.bar.Finish() // it is only a picture
	}
}
