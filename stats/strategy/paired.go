package strategy

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// Paired is a batch that keeps whether each session reached the target and ended ahead, so
// that it can be compared, session by session, with a batch in another lab.
type Paired struct {
	Summary
	run        *run
	allowances [figures]allowance
	// These are by figure, and then by session.
	happened [figures][]int8 // 0 or 1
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
		p.happened[figure], p.adjusted[figure] = make([]int8, opts.Trials), make([]int64, opts.Trials)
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
		plain := figuresOf(Ending(block.endings[i]), final-p.run.lab.config.Bankroll)
		for _, figure := range pairedFigures {
			p.happened[figure][first+int64(i)] = int8(plain[figure])
			p.adjusted[figure][first+int64(i)] = block.adjusted[figure][i]
		}
	}
}

// Less returns the chances of the target and of ending ahead, less those of another batch, over
// the sessions that both played and with the luck taken out. The intervals are narrowest if the
// two had one seed. It returns zeros unless both came from [Lab.SimulatePaired].
func (p *Paired) Less(other *Paired) (pTarget, pAhead stats.Estimate) {
	if p.run == nil || other == nil || other.run == nil {
		return pTarget, pAhead
	}
	return p.less(other, targetFigure), p.less(other, aheadFigure)
}

func (p *Paired) less(other *Paired, figure int) stats.Estimate {
	var plain stats.Moments[int]
	var adjusted stats.Moments[int64]
	for i := range min(len(p.happened[figure]), len(other.happened[figure])) {
		plain.Add(int(p.happened[figure][i] - other.happened[figure][i]))
		adjusted.Add(p.adjusted[figure][i] - other.adjusted[figure][i])
	}
	allowed := p.allowances[figure].less(other.allowances[figure])
	allowed.isTrusted = allowed.isTrusted && other.run.lab.adjusts(figure)
	return p.run.estimate(figure, adjusted, allowed, 0, plain.Estimate(p.run.opts.Confidence, -1, 1))
}
