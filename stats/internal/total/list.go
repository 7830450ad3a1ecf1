package total

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/internal/portable"
)

// List returns the chance of each total, if there are at most so many. It leaves
// out those under 1e-150 or, if that is too much work, those under 1e-30.
//
// A transform is blind to chances far below its largest. So the sum is also
// transformed under tilts that move it 7, 14 and 21 standard deviations to each
// side, and each total is read from the transform that has the least noise there.
func (s Sum) List(ctx context.Context, most int64) (Bins, error) {
	p := s.without(math.Inf(1))
	rough := p.rough()
	for _, depth := range []struct {
		chance float64
		moves  []float64
	}{{1e-150, []float64{-21, 21, -14, 14, -7, 7}}, {1e-30, []float64{-7, 7}}} {
		low := math.Floor(rough.edge(-1, depth.chance))
		high := min(math.Ceil(rough.edge(1, depth.chance)), p.highest())
		if high-low >= float64(most) || high*float64(p.step) > largest {
			continue
		}
		var tilts []float64
		for _, z := range depth.moves {
			tilts = append(tilts, p.tiltTo(math.Copysign(1, z), z*z/2))
		}
		chances, err := p.stitch(ctx, append(tilts, 0), int64(low), int64(high))
		if !errors.Is(err, ErrTooLarge) {
			return Bins{First: int64(low) * p.step, Step: p.step, Each: 1, Chances: chances}, err
		}
	}
	return Bins{}, ErrTooLarge
}

// stitch returns the chances of the totals from low to high.
func (s Sum) stitch(ctx context.Context, tilts []float64, low, high int64) ([]float64, error) {
	chances := make([]float64, high-low+1)
	var earlier []func(x int64) float64
	for _, tilt := range tilts {
		waves, err := s.spectrum(ctx, tilt)
		if err != nil {
			return nil, err
		}
		tilted, noise := waves.bins(1, min(waves.high, high)-waves.low+1)
		logFactor := func(x int64) float64 { return waves.logScale - float64(tilt*float64(x-waves.origin)) }
		level := portable.Log(noise)
		logNoise := func(x int64) float64 { return level + logFactor(x) }
		for i, chance := range tilted {
			x := waves.low + int64(i)
			isQuieter := func(other func(int64) float64) bool { return other(x) < logNoise(x) }
			if x >= low && !slices.ContainsFunc(earlier, isQuieter) {
				chances[x-low] = chance * portable.Exp(min(logFactor(x), 700))
			}
		}
		earlier, waves.waves = append(earlier, logNoise), nil
	}
	return chances, nil
}
