package gamereport

import (
	"cmp"
	"context"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// A HouseRequest asks for what the house needs to know of any game with a stake.
// It is part of the request for that game's odds. The zero value asks for no figure.
type HouseRequest struct {
	// Rounds and Stakes ask for the total of a day's play: so many rounds at the
	// game's own stake, and any at other stakes. There may be 100 stakes in all,
	// each with up to a billion rounds.
	Rounds int64
	Stakes []StakeRounds
	// HouseRisk is the chance that the reserve runs out during the day, from 1e-9 to
	// 0.5; zero means 0.001.
	HouseRisk float64

	// PAR asks for a PAR sheet in the JSON, under par. Without it, one is made just
	// for the tables and the sheets, at [report.Full] detail.
	PAR    bool
	Detail report.Detail
	// Confidence is the level of the PAR sheet's ranges; zero means 95%.
	Confidence stats.Confidence
}

// StakeRounds are so many rounds at one stake.
type StakeRounds struct {
	Stake  stats.Money `json:"stake"`
	Rounds int64       `json:"rounds"`
}

// IsZero reports whether the request asks for no figure.
func (h HouseRequest) IsZero() bool {
	return !h.PAR && h.Rounds == 0 && h.Stakes == nil && h.HouseRisk == 0
}

func (h HouseRequest) wantsSheet() bool { return h.PAR || h.Detail == report.Full }

// AddTo adds the answers to a report on a game. The total is a report of its own, under
// the fact total. It panics if r is nil.
func (h HouseRequest) AddTo(ctx context.Context, r *report.Report, game Description) error {
	d, err := game.filledIn()
	if err = cmp.Or(err, h.Confidence.Check()); err != nil {
		return err
	}
	total, err := h.total(ctx, d)
	if err != nil {
		return err
	}
	switch isFree := d.Odds.Stake() == 0 && d.written == nil; {
	case h.PAR && isFree:
		return setting.Errorf("par", "{par}: the game is free, so it has no return to account for: give it a price")
	case h.wantsSheet() && !isFree:
		sheet, err := newPAR(ctx, d, h.Confidence)
		if err != nil {
			return err
		}
		par := sheet.report(d)
		r.Show(par)
		if h.PAR {
			r.AddFacts(report.Facts{"par": par})
		}
	}
	if total == nil {
		return nil
	}
	r.Show(total)
	r.AddFacts(report.Facts{"total": total})
	if total.Headline != "" {
		r.Notef("At the game's own stake: %s", r.Headline)
		r.Headline = total.Headline
	}
	return nil
}
