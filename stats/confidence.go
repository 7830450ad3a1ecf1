package stats

import (
	"fmt"
	"math"
	"strconv"
)

// A Confidence is the level of an interval, such as 0.99: the share of runs
// whose interval should hold the true figure. The zero value means 95%, and so
// does any that fails [Confidence.Check].
type Confidence float64

// Check returns an error unless the level is zero, or from 0.5 to 0.999999.
func (c Confidence) Check() error {
	if c == 0 || c >= 0.5 && c <= 0.999999 {
		return nil
	}
	return fmt.Errorf("a confidence of %v is out of range: use 0.5 to 0.999999, such as 0.99", float64(c))
}

// Level returns the level as a share, which is 0.95 for the zero value.
func (c Confidence) Level() float64 {
	if c == 0 || c.Check() != nil {
		return 0.95
	}
	return float64(c)
}

// String returns the level as a percentage: "99.9%".
func (c Confidence) String() string { return strconv.FormatFloat(100*c.Level(), 'g', 10, 64) + "%" }

const z95 = 1.959963984540054

// Z returns how many standard errors a normal interval reaches on either side.
func (c Confidence) Z() float64 {
	level := c.Level()
	if level == 0.95 {
		return z95
	}
	// The last bits of math.Erfinv vary between machines, so this is Newton's
	// method on series. The area from 0 to z is density × (z + z³/3 + z⁵/15 + …),
	// which is concave, so the steps rise to the root without passing it.
	for z := 0.0; ; {
		area, growth := 0.0, 0.0 // growth is e^(z²/2)
		for k, a, g := 1.0, z, 1.0; area+a != area || growth+g != growth; k++ {
			area, growth = area+a, growth+g
			a, g = a*z*z/(float64(2*k)+1), g*z*z/(2*k)
		}
		next := z + (float64(level*growth*math.Sqrt(math.Pi/2)) - area)
		if next <= z {
			return z
		}
		z = next
	}
}

// Estimate makes an estimate of your own at this level, from a function that
// works one out at any level. It calls the function again for the 95% interval.
// It panics if at is nil.
func (c Confidence) Estimate(at func(Confidence) Estimate) Estimate {
	e := at(c)
	if c != 0 {
		usual := at(0)
		e.Confidence, e.CI95 = Confidence(c.Level()), [2]float64{usual.Low, usual.High}
	}
	return e
}

// Proportion estimates a chance from its hits in so many trials. The interval
// is Wilson's with continuity correction, which holds for rare events and for
// no hits at all. Without trials it runs from 0 to 1. Hits below 0 or above
// the trials are taken as none or all.
func (c Confidence) Proportion(hits, trials int64) Estimate {
	hits = min(max(hits, 0), trials)
	var m Moments[int]
	m.AddN(1, hits)
	m.AddN(0, trials-hits)
	return m.Estimate(c, 0, 1)
}
