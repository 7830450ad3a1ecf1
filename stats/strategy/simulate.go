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
	blockSize := l.blockSize(len(systems))
	grain := int64(1024)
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
		Margin:    r.margin,
		Check:     r.check,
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
	seats   []*seat // by system
	scratch scratch
}

// A seat is one system's part of a workspace.
type seat struct {
	columns // a block's sessions, until they are tallied
	system  System
	agent   *agent
	table   *table // nil if it is played in Go
	luck    *luck  // nil if it is adjusted from its totals alone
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
	agents, err := lab.newAgents(r.systems)
	if err != nil {
		return nil, err
	}
	w = new(workspace)
	for i, p := range r.pilots {
		s := &seat{system: r.systems[i], agent: agents[i]}
		s.lab, s.controls = r.lab, cmp.Or(p.controls, new(controls))
		if len(r.systems) > 1 || r.paired != nil {
			s.ordered = new(ordered)
		}
		if g := s.controls.grid; g != nil {
			s.luck = g.newLuck()
		} else if p.isTabled && r.opts.Generator.IsDefault() {
			s.table = newTable(s.agent, budget)
		}
		w.seats = append(w.seats, s)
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
	var untabled []*seat
	for i, s := range w.seats {
		t.Systems[i].Fingerprint = r.fingerprints[i]
		s.begin(&t.Systems[i], int(block.Trials))
		if s.table == nil {
			untabled = append(untabled, s)
		} else if err := s.playTabled(d, block); err != nil {
			return err
		}
	}
	for i := int32(0); i < int32(block.Trials) && untabled != nil; i++ {
		for _, s := range untabled {
			session, err := d.play(s.agent, block.First+int64(i), s.luck, nil)
			if err != nil {
				return s.system.fault(err)
			}
			s.add(i, session, s.luck)
		}
		d.advance()
	}
	for _, s := range w.seats {
		s.finish(block.First)
	}
	t.addPairs(r.lab, w)
	if r.paired != nil {
		r.paired.keep(w.seats[0].ordered, block.First)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = append(r.idle, w)
	return nil
}

// playTabled plays a block on the kernels.
func (s *seat) playTabled(d *dealer, block batch.Block) error {
	var replayed int64
	again := func(i int32) (*Session, error) {
		replayed++
		session, err := d.play(s.agent, block.First+int64(i), nil, nil)
		return session, s.system.fault(err)
	}
	err := s.table.Play(&sessions.Batch{
		Key: d.key, First: uint64(block.First), Count: int32(block.Trials), Unstick: s.table.unstick, Poll: block.Err,
		Ended: &s.ended, Take: func() error { return s.table.record(&s.columns, again) },
	})
	if 4*replayed > 3*block.Trials {
		s.table = nil // it saves less time than it takes
	}
	return err
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
