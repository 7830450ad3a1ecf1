package gamereport

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// A parSheet is the account of a game's prizes that a test lab asks for.
type parSheet struct {
	Stake stats.Money `json:"stake"`
	// Combinations is the number of equally likely results, or 0 if it is not known.
	Combinations uint64 `json:"combinations,omitzero"`
	// Ranges hold the observed return with a chance of at least Confidence.
	Confidence stats.Confidence `json:"confidence"`
	Ranges     []returnRange    `json:"ranges"`

	Prizes         []prizeLine `json:"-"` // from the highest down
	ReturnToPlayer float64     `json:"-"`
}

// A prizeLine is a line of a PAR sheet.
type prizeLine struct {
	Name string `json:"name,omitempty"`
	// Prize is all that comes back, and Pays is that as a multiple of the stake.
	Prize        stats.Money `json:"prize"`
	Pays         float64     `json:"pays"`
	Combinations uint64      `json:"combinations,omitzero"`
	Probability  float64     `json:"probability"`
	// Return is its part of the return to player.
	Return float64 `json:"return"`
}

// A returnRange is where the share of the stakes that has come back should lie
// after so many plays. Its ends are quantiles of the exact total.
type returnRange struct {
	Plays  int64       `json:"plays"`
	Return *[2]float64 `json:"return"` // nil if the total is too large to solve
}

func newPAR(ctx context.Context, d Description, c stats.Confidence) (*parSheet, error) {
	p := &parSheet{
		Stake: d.Odds.Stake(), Combinations: d.Combinations, Confidence: stats.Confidence(c.Level()),
		ReturnToPlayer: d.Odds.ReturnToPlayer(),
	}
	if d.lines != nil {
		p.Prizes = d.lines()
	} else if err := p.listPrizes(d.Odds.Prizes()); err != nil {
		return nil, err
	}
	for i := range p.Prizes {
		prize := &p.Prizes[i]
		prize.Pays = float64(prize.Prize) / float64(p.Stake)
		prize.Return = prize.Pays * prize.Probability
	}
	return p, p.findRanges(ctx, d.Odds.Net())
}

func (p *parSheet) listPrizes(prizes stats.Distribution[stats.Money]) error {
	const mostExact = 1 << 40 // that a float64's chances give back for certain
	if p.Combinations > mostExact {
		p.Combinations = 0
	}
	for _, o := range slices.Backward(prizes.Outcomes()) {
		ways := float64(o.Probability * float64(p.Combinations))
		if math.Abs(ways-math.Round(ways)) > 1e-6+float64(1e-13*ways) {
			return setting.Errorf("combinations", "a chance of %v is no whole number of %d combinations: "+
				"correct their number, or leave it at 0", o.Probability, p.Combinations)
		}
		line := prizeLine{Prize: o.Value, Combinations: uint64(math.Round(ways)), Probability: o.Probability}
		p.Prizes = append(p.Prizes, line)
	}
	return nil
}

func (p *parSheet) findRanges(ctx context.Context, net stats.Distribution[stats.Money]) error {
	tail := float64((1 - p.Confidence.Level()) / 2)
	for plays := int64(1e3); plays <= 1e8; plays *= 10 {
		found := returnRange{Plays: plays}
		switch ends, err := net.Total(plays).Quantiles(ctx, tail, 1-tail); {
		case err == nil:
			wagered := float64(float64(plays) * float64(p.Stake))
			found.Return = &[2]float64{(wagered + float64(ends[0])) / wagered, (wagered + float64(ends[1])) / wagered}
		case !errors.Is(err, stats.ErrTooLarge):
			return err
		}
		p.Ranges = append(p.Ranges, found)
	}
	return nil
}
