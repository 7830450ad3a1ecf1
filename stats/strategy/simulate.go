package strategy

import (
	"cmp"
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// MaxSystems is the most that one batch may compare.
const MaxSystems = 32

const usualSessions = 100_000

// Simulate plays sessions, 100,000 unless opts say otherwise, in each of which
// every system faces the same rounds. Cancellation is as for [batch.Simulate].
//
// Each session has its own stream, so a system's result does not depend on the
// others. On a C stream it does: a session starts where the one before ended
// for the system that lasted longest.
func (l *Lab) Simulate(ctx context.Context, systems []System, opts batch.Options) (*Result, error) {
	l = l.resuming(systems, opts)
	agents, err := l.newAgents(systems)
	if err != nil {
		return nil, err
	}
	r := &run{lab: l, systems: systems, opts: opts, fingerprints: l.fingerprints(systems, agents)}
	for _, a := range agents {
		var v visit
		v.begin(a)
		r.firstStakes = append(r.firstStakes, v.stake)
	}
	blockSize, grain := l.blockSize(len(systems)), int64(1024)
	if slices.ContainsFunc(agents, func(a *agent) bool { return a.choosesSpots }) {
		grain = 32 // it may be a thousand times slower, and blocks grow with the run
	}
	t, status, err := batch.Run(ctx, batch.Job[tally]{
		Name:      "strategy",
		Settings:  l.settings(systems),
		Trials:    usualSessions,
		Grain:     min(blockSize, grain),
		BlockSize: blockSize,
		Play:      r.play,
		Merge:     (*tally).merge,
		Margin:    func(t *tally) float64 { return r.margin(t) },
		Check:     func(t *tally, sessions int64) error { return t.check(systems, r.fingerprints, sessions) },
	}, opts)
	if t == nil {
		return nil, err
	}
	return r.result(t, status), err
}

// blockSize is large enough that lanes seldom idle, and small enough that long
// sessions reach a checkpoint often. Stored files depend on it.
func (l *Lab) blockSize(systems int) int64 {
	const roundsPerBlock, mostSessions = 1 << 26, 1 << 14
	// Flat stakes on roulette last about this long, and other systems less.
	units := int64(min(l.config.Bankroll/l.config.Unit+1, MaxRounds))
	rounds := min(l.maxRounds, 40*units) * int64(systems)
	return min(max(32, int64(roundsPerBlock)>>bits.Len64(uint64(rounds))), mostSessions)
}

// A run is one batch.
type run struct {
	lab     *Lab
	systems []System
	opts    batch.Options
	// These are by system.
	fingerprints []string
	firstStakes  []stats.Money

	mu   sync.Mutex
	idle []*workspace
}

// A workspace is what a worker keeps from block to block.
type workspace struct {
	// These are by system. One that has no table is played in Go.
	agents  []*agent
	tables  []*table
	columns []columns // a block's sessions, until they are tallied

	scratch []stats.Money
}

func (r *run) takeWorkspace() (w *workspace, err error) {
	r.mu.Lock()
	if last := len(r.idle) - 1; last >= 0 {
		w, r.idle = r.idle[last], r.idle[:last]
	}
	r.mu.Unlock()
	if w != nil {
		return w, nil
	}
	w = &workspace{tables: make([]*table, len(r.systems)), columns: make([]columns, len(r.systems))}
	if w.agents, err = r.lab.newAgents(r.systems); err != nil || !r.opts.Generator.IsDefault() {
		return w, err
	}
	budget := r.lab.tableBudget(len(r.systems) * cmp.Or(r.opts.Workers, runtime.GOMAXPROCS(0)))
	for i, a := range w.agents {
		w.tables[i] = newTable(a, budget)
	}
	return w, nil
}

func (r *run) play(block batch.Block, t *tally) error {
	w, err := r.takeWorkspace()
	if err != nil {
		return err
	}
	d := r.lab.newDealer(r.opts, block.Source, block.Err)
	playInGo := func(system int, i int32) (*Session, error) {
		s, err := d.play(w.agents[system], block.First+int64(i), nil)
		return s, r.systems[system].fault(err)
	}

	t.makeRoom(len(r.systems))
	var untabled []int
	for system, table := range w.tables {
		t.Systems[system].Fingerprint = r.fingerprints[system]
		w.columns[system].begin(&t.Systems[system], int(block.Trials))
		if table == nil {
			untabled = append(untabled, system)
			continue
		}
		c, replayed := &w.columns[system], int64(0)
		again := func(i int32) (*Session, error) { replayed++; return playInGo(system, i) }
		if err := table.Play(&sessions.Batch{
			Key: d.key, First: uint64(block.First), Count: int32(block.Trials), Unstick: table.unstick, Poll: block.Err,
			Ended: &c.ended, Take: func() error { return table.record(c, again) },
		}); err != nil {
			return err
		}
		if 4*replayed > 3*block.Trials {
			w.tables[system] = nil // it is not worth its keep
		}
	}
	for i := int32(0); i < int32(block.Trials) && untabled != nil; i++ {
		for _, system := range untabled {
			s, err := playInGo(system, i)
			if err != nil {
				return err
			}
			w.columns[system].add(i, s)
		}
		d.advance()
	}
	w.scratch = resized(w.scratch, int(block.Trials))
	t.add(block.First, r.lab.config.Bankroll, w.columns, w.scratch)

	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, w)
	return nil
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
