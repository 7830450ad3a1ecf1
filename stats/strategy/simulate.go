package strategy

import (
	"cmp"
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

const usualSessions = 100_000

// Simulate plays sessions, in each of which every system faces the same rounds. Unless
// opts say otherwise it plays 100,000, or as many as the slowest script takes a few
// seconds over. A precision applies to the [Adjusted] figures. Cancellation is as for
// [batch.Simulate].
//
// Each session has its own stream, so a system's result does not depend on the
// others. On a C stream it does: a session starts where the one before ended
// for the system that lasted longest.
func (l *Lab) Simulate(ctx context.Context, systems []System, opts batch.Options) (*Result, error) {
	r := &run{lab: l.resuming(systems, opts), systems: systems, opts: opts}
	t, status, err := r.simulate(ctx)
	if t == nil {
		return nil, err
	}
	return r.result(t, status), err
}

func (r *run) simulate(ctx context.Context) (*tally, batch.Status, error) {
	l, systems := r.lab, r.systems
	agents, err := l.newAgents(systems)
	if err != nil {
		return nil, batch.Status{}, err
	}
	r.fingerprints = l.fingerprints(systems, agents)
	for _, a := range agents {
		var v visit
		if a.draws == nil { // or no first stake is certain
			v.begin(a)
		}
		r.firstStakes = append(r.firstStakes, v.stake)
	}
	trials, err := r.runPilots(ctx)
	if err != nil {
		return nil, batch.Status{}, err
	}
	blockSize, grain := l.blockSize(len(systems)), int64(1024)
	if slices.ContainsFunc(agents, func(a *agent) bool { return a.choosesSpots }) {
		grain = 32 // it may be a thousand times slower, and blocks grow with the run
	}
	return batch.Run(ctx, batch.Job[tally]{
		Name:      "strategy",
		Settings:  l.settings(systems),
		Trials:    trials,
		Grain:     min(blockSize, grain),
		BlockSize: blockSize,
		Play:      r.play,
		Merge:     (*tally).merge,
		Margin:    func(t *tally) float64 { return r.margin(t) },
		Check:     func(t *tally, sessions int64) error { return t.check(systems, r.fingerprints, sessions) },
	}, r.opts)
}

// runPilots returns the sessions to play unless their number is given.
func (r *run) runPilots(ctx context.Context) (sessions int64, err error) {
	r.pilots = make([]pilot, len(r.systems))
	var tasks []func() error
	for i, system := range r.systems {
		tasks = append(tasks, func() error {
			r.pilots[i] = r.lab.newPilot(ctx, system, r.opts.Seed)
			return ctx.Err()
		})
	}
	err = parallel.Run(max(0, r.opts.Workers), tasks)
	sessions = slices.MinFunc(r.pilots, func(a, b pilot) int { return cmp.Compare(a.sessions, b.sessions) }).sessions
	// An earlier release may have chosen another number.
	stored := r.opts.StoredTrials()
	if stored > 0 && stored <= usualSessions && slices.ContainsFunc(r.pilots, func(p pilot) bool { return !p.isTabled }) {
		sessions = stored
	}
	return sessions, err
}

// blockSize is large enough that lanes seldom idle, and small enough that long
// sessions reach a checkpoint often. Stored files depend on it.
func (l *Lab) blockSize(systems int) int64 {
	const roundsPerBlock, mostSessions = 1 << 26, 1 << 14
	// Flat stakes on roulette last about this long, and other systems less.
	units := int64(min(l.config.Bankroll/l.config.Unit+1, limits.Rounds))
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
	pilots       []pilot
	paired       *Paired // nil unless the sessions are kept

	mu   sync.Mutex
	idle []*workspace
}

// A workspace is what a worker keeps from block to block.
type workspace struct {
	// These are by system. One that has no table is played in Go.
	agents  []*agent
	tables  []*table
	columns []columns // a block's sessions, until they are tallied

	lucks []*luck // nil for one that has only its totals

	scratch scratch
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
	budget := r.lab.tableBudget(len(r.systems) * cmp.Or(r.opts.Workers, runtime.GOMAXPROCS(0)))
	lab := *r.lab
	lab.config.Memory = max(1, budget)
	n := len(r.systems)
	w = &workspace{tables: make([]*table, n), columns: make([]columns, n), lucks: make([]*luck, n)}
	if w.agents, err = lab.newAgents(r.systems); err != nil {
		return nil, err
	}
	for i, p := range r.pilots {
		c, controls := &w.columns[i], cmp.Or(p.controls, new(controls))
		c.lab = r.lab
		if n > 1 || r.paired != nil {
			c.ordered = new(ordered)
		}
		if g := controls.grid; g != nil {
			w.lucks[i] = &luck{grid: g, hats: make([]float64, g.size())}
			continue
		}
		c.controls = controls
		if p.isTabled && r.opts.Generator.IsDefault() {
			w.tables[i] = newTable(w.agents[i], budget)
		}
	}
	return w, nil
}

func (r *run) play(block batch.Block, t *tally) error {
	w, err := r.takeWorkspace()
	if err != nil {
		return err
	}
	d := r.lab.newDealer(r.opts, block.Source, block.Err)
	t.makeRoom(len(r.systems))
	var untabled []int
	for system, table := range w.tables {
		t.Systems[system].Fingerprint = r.fingerprints[system]
		w.columns[system].begin(&t.Systems[system], int(block.Trials))
		if table == nil {
			untabled = append(untabled, system)
		} else if err := r.playTabled(w, d, system, block); err != nil {
			return err
		}
	}
	for i := int32(0); i < int32(block.Trials) && untabled != nil; i++ {
		for _, system := range untabled {
			if err := r.playInGo(w, d, system, block.First, i); err != nil {
				return err
			}
		}
		d.advance()
	}
	for system := range w.columns {
		w.columns[system].finish(block.First)
	}
	t.addPairs(r.lab, w.columns, &w.scratch)
	if r.paired != nil {
		r.paired.keep(w.columns[0].ordered, block.First)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, w)
	return nil
}

// playTabled plays a system's part in a block on the kernels.
func (r *run) playTabled(w *workspace, d *dealer, system int, block batch.Block) error {
	table, c, replayed := w.tables[system], &w.columns[system], int64(0)
	again := func(i int32) (*Session, error) {
		replayed++
		s, err := d.play(w.agents[system], block.First+int64(i), nil, nil)
		return s, r.systems[system].fault(err)
	}
	err := table.Play(&sessions.Batch{
		Key: d.key, First: uint64(block.First), Count: int32(block.Trials), Unstick: table.unstick, Poll: block.Err,
		Ended: &c.ended, Take: func() error { return table.record(c, again) },
	})
	if 4*replayed > 3*block.Trials {
		w.tables[system] = nil // it saves less time than it takes
	}
	return err
}

// playInGo plays a system's part in the ith session from first.
func (r *run) playInGo(w *workspace, d *dealer, system int, first int64, i int32) error {
	k, c := w.lucks[system], &w.columns[system]
	s, err := d.play(w.agents[system], first+int64(i), k, nil)
	if err != nil {
		return r.systems[system].fault(err)
	}
	if k != nil {
		for figure, adjusted := range r.pilots[system].controls.adjust(s, r.lab.config.Bankroll, k) {
			c.adjusted[figure][c.ended.Count] = quanta(adjusted / r.lab.quantum(figure))
		}
	}
	c.add(i, s)
	return nil
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
