package house

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// newPAR lists the prizes of a distribution.
func newPAR(odds stats.Odds, combinations uint64) (*report.PAR, error) {
	if err := odds.Check(); err != nil {
		return nil, fmt.Errorf("--par: %w", err)
	}
	const mostExact = 1 << 40 // that a float64's chances give back for certain
	if combinations > mostExact {
		combinations = 0
	}
	par := &report.PAR{Combinations: combinations}
	for _, o := range slices.Backward(odds.Net().Outcomes()) {
		ways := float64(o.Probability * float64(combinations))
		if math.Abs(ways-math.Round(ways)) > 1e-6+float64(1e-13*ways) {
			return nil, fmt.Errorf("a chance of %v is no whole number of %d combinations: correct their number, or leave it at 0", o.Probability, combinations)
		}
		par.Prizes = append(par.Prizes, report.Prize{Prize: o.Value + odds.Stake, Combinations: uint64(math.Round(ways)), Probability: o.Probability})
	}
	return par, nil
}

// findRanges completes a sheet whose prizes are listed.
func findRanges(ctx context.Context, p *report.PAR, odds stats.Odds, c stats.Confidence) error {
	p.Payout, p.Volatility, p.Confidence = analysis.NewPayout(odds), odds.StdDev()/odds.Stake.Dollars(), stats.Confidence(c.Level())
	for i := range p.Prizes {
		prize := &p.Prizes[i]
		prize.Pays = float64(prize.Prize) / float64(odds.Stake)
		prize.Return = prize.Pays * prize.Probability
	}
	net, tail := odds.Net(), float64((1-c.Level())/2)
	for plays := int64(1e3); plays <= 1e8; plays *= 10 {
		found := report.ReturnRange{Plays: plays}
		switch ends, err := net.Total(plays).Quantiles(ctx, tail, 1-tail); {
		case err == nil:
			wagered := float64(float64(plays) * float64(odds.Stake))
			found.Return = &[2]float64{(wagered + float64(ends[0])) / wagered, (wagered + float64(ends[1])) / wagered}
		case !errors.Is(err, stats.ErrTooLarge):
			return err
		}
		p.Ranges = append(p.Ranges, found)
	}
	return nil
}
