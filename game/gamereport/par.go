package gamereport

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// A parSheet is the account of a game's prizes that a test lab asks for.
type parSheet struct {
	Stake stats.Money `json:"stake"`
	// Combinations is the number of equally likely results, or 0 if it is not known.
	Combinations uint64 `json:"combinations,omitzero"`
	// Ranges hold the observed return with a chance of at least Confidence.
	Confidence stats.Confidence `json:"confidence"`
	Ranges     []returnRange    `json:"ranges"`
	Bands      []band           `json:"bands"`

	Prizes   []prizeLine `json:"-"` // from the highest down
	measures report.Measures
	// wagered is the mean, in first stakes. The prizes' returns are shares of it.
	wagered float64
	// leftOut is the chance of the rounds whose prizes, of beyond or more, are listed as one.
	leftOut float64
	beyond  stats.Money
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

// A band is the prizes from one multiple of the stake up to, but not including, the next.
type band struct {
	From float64 `json:"from"`
	// To is the same as From for the rounds that pay nothing, and nil for a band with no end.
	To          *float64 `json:"to"`
	Probability float64  `json:"probability"`
	Return      float64  `json:"return"`
	// AtLeast is the chance of a prize in this band or a higher one.
	AtLeast float64 `json:"at_least"`
}

// addBands cuts the prizes at 1, 2, 5, 10 and so on. The band in which any rounds are left out takes all above it.
func (p *parSheet) addBands() {
	open, _ := bandOf(float64(p.beyond) / float64(p.Stake))
	var b *band
	atLeast := 0.0
	for _, prize := range p.Prizes {
		from, to := bandOf(prize.Pays)
		next := band{From: from, To: &to}
		if p.leftOut > 0 && from >= open && prize.Pays > 0 {
			next = band{From: open}
		}
		if b == nil || b.From != next.From || b.paysNothing() != next.paysNothing() {
			p.Bands = append(p.Bands, next)
			b = &p.Bands[len(p.Bands)-1]
		}
		atLeast += prize.Probability
		b.Probability += prize.Probability
		b.Return += prize.Return
		b.AtLeast = min(atLeast, 1)
	}
}

func bandOf(pays float64) (from, to float64) {
	if pays < 1 {
		return 0, math.Ceil(pays)
	}
	for from, decade := 1.0, 1.0; ; decade *= 10 {
		for _, to := range []float64{2 * decade, 5 * decade, 10 * decade} {
			if pays < to {
				return from, to
			}
			from = to
		}
	}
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
		measures: d.Measures(), wagered: 1,
	}
	prizes, net := d.Odds.Prizes(), d.Odds.Net()
	if w := d.written; w != nil {
		prizes, net = w.exact.Prizes, w.exact.Net
		p.Stake, p.wagered = w.Stake, w.exact.Wagered
		p.leftOut, p.beyond = w.exact.LeftOut, w.exact.Beyond
		if len(w.Features) > 0 { // they are the first play's, and the prizes are a whole round's
			p.Combinations = 0
		}
	}
	if d.lines != nil {
		p.Prizes = d.lines()
	} else if err := p.listPrizes(prizes); err != nil {
		return nil, err
	}
	for i := range p.Prizes {
		prize := &p.Prizes[i]
		prize.Pays = float64(prize.Prize) / float64(p.Stake)
		prize.Return = prize.Pays * prize.Probability / p.wagered
	}
	p.addBands()
	return p, p.findRanges(ctx, net)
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
		if float64(plays)*p.leftOut <= tail/1000 { // or the rounds that were left out could move its ends
			switch ends, err := net.Total(plays).Quantiles(ctx, tail, 1-tail); {
			case err == nil:
				wagered := float64(float64(plays) * float64(p.Stake))
				found.Return = &[2]float64{(wagered + float64(ends[0])) / wagered, (wagered + float64(ends[1])) / wagered}
			case !errors.Is(err, stats.ErrTooLarge):
				return err
			}
		}
		p.Ranges = append(p.Ranges, found)
	}
	return nil
}
