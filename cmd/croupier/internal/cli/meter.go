package cli

import (
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/croupier/croupier/internal/numbers"
)

// A meter times a batch, and shows its progress if it is long and watched.
type meter struct {
	e           *Env
	start, last time.Time
	bar         *progressbar.ProgressBar
}

const (
	barDelay = 500 * time.Millisecond
	barSteps = 1_000_000_000 // so fine that the time left is known from the start
)

// Progress returns a function for batch.Options.Progress.
func (e *Env) Progress() func(done, planned int64) {
	if e.workspace != nil {
		return e.workspace.Progress
	}
	if e.meter == nil {
		e.meter = &meter{e: e, start: time.Now()}
	}
	return e.meter.update
}

func (m *meter) update(done, planned int64) {
	now := time.Now()
	if !m.e.StderrIsTerminal || now.Sub(m.start) < barDelay || now.Sub(m.last) < barDelay/5 {
		return
	}
	m.last = now
	if m.bar == nil {
		m.bar = progressbar.NewOptions(barSteps,
			progressbar.OptionSetWriter(m.e.Stderr),
			progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(true),
			progressbar.OptionClearOnFinish(),
		)
	}
	m.bar.Describe(numbers.Whole(done) + " played")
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
	if err == nil && (!m.e.sharding || m.e.StderrIsTerminal) {
		fmt.Fprintf(m.e.Stderr, "Took %.3f s.\n", time.Since(m.start).Seconds())
	}
}

// EndProgress takes down any bar without a word, so that the next starts afresh.
func (e *Env) EndProgress() {
	e.meter.takeDown()
	e.meter = nil
}

func (m *meter) takeDown() {
	if m != nil && m.bar != nil {
		_ = m.bar.Finish() // it is only a picture
	}
}
