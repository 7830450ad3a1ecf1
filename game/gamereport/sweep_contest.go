package gamereport

import (
	"cmp"
	"context"
	"slices"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// An entry is one system in one cell of a sweep.
type entry struct {
	rival
	cell, index int // the index is that of its system
	// gap is its chance less the leader's.
	gap report.Measure
	// isBeaten says that the leader is ahead of it, clear of the noise.
	isBeaten bool
}

// A contest holds every entry against the one that did best.
type contest struct {
	entries []*entry // by cell, and then by system
	leader  *entry   // nil unless every entry has a figure
	// fresh is the leader's chance on sessions that played no part in choosing it.
	fresh         report.Measure
	freshSessions int64
}

// mainMeasure is the key of the chance that entries are judged by.
func (s *sweep) mainMeasure() string {
	if slices.ContainsFunc(s.studies, func(s *study) bool { return s.Target == 0 }) {
		return pAhead
	}
	return pTarget
}

func (s *sweep) listEntries() (entries []*entry) {
	key := s.mainMeasure()
	for cell, study := range s.studies {
		for i, system := range study.Systems {
			name := system.Name + " with " + s.describe(cell)
			entries = append(entries, &entry{rival: newRival(name, &study.Systems[i], key), cell: cell, index: i})
		}
	}
	return entries
}

// judge finds the leader. The best of many simulated figures looks better than it is,
// so the leader is measured again, and the others are compared with it on those same sessions.
func (s *sweep) judge(ctx context.Context) error {
	s.entries = s.listEntries()
	if slices.ContainsFunc(s.entries, func(e *entry) bool { return !e.chance.IsKnown() }) {
		return nil
	}
	s.leader = slices.MaxFunc(s.entries, func(a, b *entry) int { return cmp.Compare(a.chance.Value(), b.chance.Value()) })
	s.fresh = s.leader.chance
	var again *strategy.Paired
	if s.fresh.Exact == nil {
		var err error
		s.freshSessions = min(s.studies[s.leader.cell].result.Trials, limits.PairedSessions)
		if again, err = s.playAgain(ctx, s.leader, s.freshSessions); err != nil {
			return err
		}
		found := SystemFindings{Simulated: &again.Summary}
		found.measure(s.studies[s.leader.cell].terms)
		s.fresh = found.Measures.Get(s.fresh.Key)
	}
	for _, e := range s.entries {
		if err := s.compare(ctx, e, again); err != nil {
			return err
		}
	}
	return nil
}

// playAgain plays an entry on the fresh sessions.
func (s *sweep) playAgain(ctx context.Context, e *entry, sessions int64) (*strategy.Paired, error) {
	const freshSeeds = 0x5eed_f4e5_4000_0000 // far from any that is typed
	p, opts := s.studies[e.cell].plan, s.studies[0].plan.Options
	opts = batch.Options{
		Trials: sessions, Seed: opts.Seed ^ freshSeeds, Workers: opts.Workers, Confidence: opts.Confidence,
	}
	paired, err := p.lab.SimulatePaired(ctx, p.Systems[e.index], opts)
	if err != nil {
		return nil, s.at(e.cell, err)
	}
	return paired, nil
}

// compare sets an entry's gap. The leader's sessions are nil if it was solved.
func (s *sweep) compare(ctx context.Context, e *entry, leader *strategy.Paired) error {
	e.gap = report.NewMeasure("difference", "Less the leader", unit.Percent)
	switch own, lead := e.chance, s.fresh; {
	case e == s.leader:
		e.gap = e.gap.WithExact(0)
	case own.Exact != nil && lead.Exact != nil:
		e.gap = e.gap.WithExact(*own.Exact - *lead.Exact)
	case own.Exact != nil:
		e.gap = e.gap.WithEstimate(lead.Best().Scale(-1, *own.Exact))
	case lead.Exact != nil:
		e.gap = e.gap.WithEstimate(own.Best().Scale(1, -*lead.Exact))
	default:
		again, err := s.playAgain(ctx, e, min(s.freshSessions, s.studies[e.cell].result.Trials))
		if err != nil {
			return err
		}
		gap, gapAhead := again.Less(leader)
		if own.Key == pAhead {
			gap = gapAhead
		}
		e.gap = e.gap.WithEstimate(gap)
	}
	// Where the first run was far the longer, its intervals may tell what the fresh sessions cannot.
	e.isBeaten = s.leader.low > e.high || e.gap.Exact == nil && e.gap.Best().High < 0
	return nil
}

// ties returns the entries that cannot be told from the leader, the best first, and their names.
func (c *contest) ties() (ties []*entry, names []string) {
	ties = slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool { return e.isBeaten || e == c.leader })
	slices.SortStableFunc(ties, func(a, b *entry) int { return cmp.Compare(b.chance.Value(), a.chance.Value()) })
	for _, e := range ties {
		names = append(names, e.name)
	}
	return ties, names
}
