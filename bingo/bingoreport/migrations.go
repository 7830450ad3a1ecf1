package bingoreport

import (
	"context"
	"errors"
	"slices"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// earlierProgramme returns what the second release made of a programme. Each of its
// jackpots gained a call when it was missed, and was split even if each winner was paid.
func earlierProgramme(p bingo.Programme) bingo.Programme {
	p.Games = slices.Clone(p.Games)
	for i, g := range p.Games {
		if g.Jackpot.Calls == 0 {
			continue
		}
		if g.Jackpot.ExtraCalls == nil {
			p.Games[i].Jackpot.ExtraCalls = new(1)
		}
		p.Games[i].Jackpot.Split = true
	}
	return p
}

// resumeNight is playNight, but lets a checkpoint keep the rules that it began under.
func resumeNight(ctx context.Context, p bingo.Programme, opts batch.Options) (*evening, error) {
	f, err := playNight(ctx, p, opts)
	if opts.Checkpoint == "" || !errors.Is(err, batch.ErrOtherJob) {
		return f, err
	}
	earlier, earlierErr := playNight(ctx, earlierProgramme(p), opts)
	if earlier == nil && ctx.Err() == nil {
		return nil, err
	}
	if earlier != nil {
		earlier.isEarlier = true
	}
	return earlier, earlierErr
}

// noteEarlier says so if the night was played by its checkpoint's rules.
func (f *evening) noteEarlier(r *report.Report) {
	if f.isEarlier {
		r.Notef("This run keeps the rules of its checkpoint: a jackpot gains a call each time that it is missed, and " +
			"its winners split it. For the programme as it reads, use a new {checkpoint}.")
	}
}
