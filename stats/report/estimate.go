package report

import (
	"github.com/croupier/croupier/stats"
)

// An Estimate is a simulated figure beside the exact one.
type Estimate struct {
	Mean   float64    `json:"mean"`
	StdErr float64    `json:"stderr"`
	CI95   [2]float64 `json:"ci95"`
	// CI is the interval at a Confidence, if one was asked for.
	Confidence stats.Confidence `json:"confidence,omitzero"`
	CI         *[2]float64      `json:"ci,omitempty"`
	ExactMean  *float64         `json:"exact_mean"` // nil if there is none
}

// NewEstimate pairs an estimate with the exact figure, which may be nil.
func NewEstimate(e stats.Estimate, exact *float64) Estimate {
	usual := e.At95()
	paired := Estimate{Mean: e.Mean, StdErr: e.StdErr, CI95: [2]float64{usual.Low, usual.High}, ExactMean: exact}
	if e.Confidence != 0 {
		paired.Confidence, paired.CI = e.Confidence, &[2]float64{e.Low, e.High}
	}
	return paired
}

// Simulated returns the simulated figure alone, at the level that was asked for.
func (e Estimate) Simulated() stats.Estimate {
	if e.CI == nil {
		return stats.Estimate{Mean: e.Mean, StdErr: e.StdErr, Low: e.CI95[0], High: e.CI95[1]}
	}
	return stats.Estimate{Mean: e.Mean, StdErr: e.StdErr, Low: e.CI[0], High: e.CI[1], Confidence: e.Confidence, CI95: e.CI95}
}
