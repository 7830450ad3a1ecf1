package strategy

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// Paired is a batch that keeps each session's part in two chances, so that it can be
// held against the same sessions in another lab.
type Paired struct {
	Summary
	run        *run
	allowances [figures]allowance
	// These are by figure, and then by session.
	happened [figures][]bool
	adjusted [figures][]int64
}

var pairedFigures = [...]int{targetFigure, aheadFigure}

// SimulatePaired is [Lab.Simulate] for one system and 1 to a million trials, with no
// precision, checkpoint or shard.
func (l *Lab) SimulatePaired(ctx context.Context, system System, opts batch.Options) (*Paired, error) {
	if opts.Trials < 1 || opts.Trials > limits.PairedSessions {
		return nil, fmt.Errorf("cannot keep %d sessions: give 1 to %d trials", opts.Trials, limits.PairedSessions)
	}
	opts = opts.Unstored()
	opts.Precision = 0
	p := new(Paired)
	for _, figure := range pairedFigures {
		p.happened[figure], p.adjusted[figure] = make([]bool, opts.Trials), make([]int64, opts.Trials)
	}
	p.run = &run{lab: l, systems: []System{system}, opts: opts, paired: p}
	t, _, err := p.run.simulate(ctx)
	if err != nil {
		return nil, err
	}
	own := p.run.reckon(0, &t.Systems[0])
	p.Summary, p.allowances, p.run.idle = own.Summary, own.allowances, nil
	return p, nil
}

// keep takes a block's sessions. Blocks do not overlap, so workers need no lock.
func (p *Paired) keep(block *ordered, first int64) {
	for i, final := range block.finals {
		p.happened[targetFigure][first+int64(i)] = Ending(block.endings[i]) == Target
		p.happened[aheadFigure][first+int64(i)] = final > p.run.lab.config.Bankroll
	}
	for _, figure := range pairedFigures {
		copy(p.adjusted[figure][first:], block.adjusted[figure])
	}
}

// Less returns two chances less those of another batch, over the sessions that both
// played, with the luck taken out. The intervals are narrowest if the two had one seed.
// It returns zeros unless both came from [Lab.SimulatePaired].
func (p *Paired) Less(other *Paired) (pTarget, pAhead stats.Estimate) {
	if p.run == nil || other == nil || other.run == nil {
		return pTarget, pAhead
	}
	return p.less(other, targetFigure), p.less(other, aheadFigure)
}

func (p *Paired) less(other *Paired, figure int) stats.Estimate {
	count := func(happened bool) int {
		if happened {
			return 1
		}
		return 0
	}
	var plain stats.Moments[int]
	var adjusted stats.Moments[int64]
	for i := range min(len(p.happened[figure]), len(other.happened[figure])) {
		plain.Add(count(p.happened[figure][i]) - count(other.happened[figure][i]))
		adjusted.Add(p.adjusted[figure][i] - other.adjusted[figure][i])
	}
	allowed := p.allowances[figure].less(other.allowances[figure])
	allowed.isTrusted = allowed.isTrusted && other.run.lab.adjusts(figure)
	return p.run.estimate(figure, adjusted, allowed, 0, plain.Estimate(p.run.opts.Confidence, -1, 1))
}
