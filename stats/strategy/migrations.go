package strategy

import "github.com/croupier/croupier/stats/batch"

// Resumes reports whether opts name a checkpoint or shards that were made with these
// systems, on this lab's terms.
func (l *Lab) Resumes(systems []System, opts batch.Options) bool {
	return l.sampler != nil && opts.Resumes(l.settings(systems))
}

// resuming returns the lab that made the checkpoint or shards of opts. Under the
// first two releases the usual minimum raised every stake, and their runs go on so.
func (l *Lab) resuming(systems []System, opts batch.Options) *Lab {
	c := l.config
	c.UsualMinBet = 0
	if opts.Checkpoint != "" || opts.Merge != nil {
		if strict, err := NewLab(c); err == nil && strict.Resumes(systems, opts) {
			return strict
		}
	}
	return l
}
