package strategy

import (
	"math"

	"github.com/croupier/croupier/stats"
)

// Adjusted are figures with the luck taken out, by control variates. Each estimates the
// same quantity as the plain figure, which stands in for it if that has as narrow an interval.
type Adjusted struct {
	PTarget   stats.Estimate `json:"p_target"`
	PRuin     stats.Estimate `json:"p_ruin"`
	PFloor    stats.Estimate `json:"p_floor"`
	PAhead    stats.Estimate `json:"p_ahead"`
	MeanFinal stats.Estimate `json:"mean_final"`
}

func adjustedFrom(e [figures]stats.Estimate) *Adjusted {
	return &Adjusted{e[targetFigure], e[ruinFigure], e[floorFigure], e[aheadFigure], e[finalFigure]}
}

// An allowance is what an adjusted figure's interval must allow for, in the figure's units.
type allowance struct {
	// below and above are how far from the mean a session not yet seen may lie.
	below, above float64
	leak         stats.Estimate
	isTrusted    bool
}

// allowances are by figure.
func (r *run) allowances(system int, t *systemTally, s spans) (all [figures]allowance) {
	c := r.pilots[system].controls
	if c == nil || s.final.missing > 0 {
		return all
	}
	// A long session costs far more than most, and its luck is that much less than its gain.
	_, edge := r.lab.of(r.systems[system]).extremes(r.systems[system])
	if math.Abs(c.edge) > math.Abs(edge) {
		edge = c.edge
	}
	const longer = 3
	wagered := min(float64(s.wagered.high), longer*float64(max(t.Wagered.Max(), r.lab.config.Bankroll)))
	for figure := range all {
		swing, long := c.swing(figure, s.final), float64(c.money[figure]*edge*wagered)
		if figure != finalFigure {
			swing = max(swing, 1)
		}
		all[figure] = allowance{
			below: swing + max(long, 0), above: swing + max(-long, 0),
			leak: c.leakOf(figure, r.opts.Confidence), isTrusted: c.fits(r.lab, figure, t),
		}
	}
	return all
}

// less returns the allowance of a difference.
func (a allowance) less(b allowance) allowance {
	leak := sum(a.leak, b.leak.Scale(-1, 0))
	return allowance{max(a.below, b.above), max(a.above, b.below), leak, a.isTrusted && b.isTrusted}
}

// estimate returns an adjusted figure, less any start, or else the plain one.
func (r *run) estimate(
	figure int, m stats.Moments[int64], a allowance, start float64, plain stats.Estimate,
) stats.Estimate {
	if !a.isTrusted || !r.lab.adjusts(figure) {
		return plain
	}
	quantum, scale := r.lab.quantum(figure), 1.0
	if figure == finalFigure {
		scale = stats.Cent.Dollars()
	}
	low, high := quanta(m.Mean()-a.below/quantum), quanta(m.Mean()+a.above/quantum)
	tallied := widen(m.Estimate(r.opts.Confidence, low, high), 2, 2) // for the rounding to quanta
	e := sum(tallied.Scale(quantum, 0), a.leak).Scale(scale, start)
	if !(e.At95().Margin() < plain.At95().Margin()) {
		return plain
	}
	return e
}

// sum returns that of two independent estimates at one level.
func sum(a, b stats.Estimate) stats.Estimate {
	hypot := func(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }
	return a.Confidence.Estimate(func(level stats.Confidence) stats.Estimate {
		a, b := a, b
		if level == 0 {
			a, b = a.At95(), b.At95()
		}
		mean := a.Mean + b.Mean
		return stats.Estimate{
			Mean: mean, StdErr: hypot(a.StdErr, b.StdErr),
			Low: mean - hypot(a.Mean-a.Low, b.Mean-b.Low), High: mean + hypot(a.High-a.Mean, b.High-b.Mean),
		}
	})
}

// adjusted returns nil if any session came from a file that did not keep its figures.
func (r *run) adjusted(t *systemTally, plain [figures]stats.Estimate, all [figures]allowance) *Adjusted {
	if t.Adjusted[finalFigure].Count() != t.Final.Count() {
		return nil
	}
	var e [figures]stats.Estimate
	for figure := range e {
		start, most := 0.0, 1.0
		if figure == finalFigure {
			start, most = r.lab.config.Bankroll.Dollars(), math.Inf(1)
		}
		e[figure] = r.estimate(figure, t.Adjusted[figure], all[figure], start, plain[figure]).Map(
			func(e stats.Estimate) stats.Estimate {
				e.Mean, e.Low, e.High = min(max(e.Mean, 0), most), min(max(e.Low, 0), most), min(max(e.High, 0), most)
				return e
			})
	}
	return adjustedFrom(e)
}
