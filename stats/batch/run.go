package batch

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/rng"
)

const (
	// chunkTime is how long a worker should play between reports: long enough
	// that one goroutine can merge for hundreds, short enough to lose little.
	chunkTime = 10 * time.Millisecond
	// soloTime is how long a run goes on before goroutines are worth starting.
	soloTime = 200 * time.Microsecond
	// chunksPerWorker bounds the tallies in memory, yet rides out a slow chunk.
	chunksPerWorker = 4
)

// Run plays a job and returns its tally.
//
// If ctx ends first, Run saves any checkpoint and returns ctx's error together
// with the tally of the trials so far. The tally is nil if there are none, and
// after any other error.
//
// If the job's Play panics, Run stops the workers and panics in turn, on its
// caller's goroutine, with an error that holds the first panic and its stack.
func Run[T any](ctx context.Context, job Job[T], opts Options) (*T, Status, error) {
	r, err := newRunner(job, opts)
	if err != nil {
		return nil, Status{}, err
	}
	if opts.Merge != nil {
		err = r.mergeShards()
	} else {
		err = r.playShare(ctx)
	}
	if err != nil && (!cancelled(ctx, err) || r.done == r.first) {
		return nil, Status{}, err
	}
	return r.tally, Status{r.done - r.first, err != nil || r.opts.Shard.Count > 1}, err
}

func cancelled(ctx context.Context, err error) bool {
	return ctx.Err() != nil && errors.Is(err, ctx.Err())
}

// A runner holds one run. Workers only read it; the rest belongs to the
// goroutine that called Run.
type runner[T any] struct {
	job      Job[T]
	opts     Options
	schedule schedule
	id       identity   // set only if the run reads or writes files
	stream   *rng.CRand // the one stream of a sequential generator

	first, done, end int64 // tally covers the trials from first up to done
	tally            *T
	streamAtDone     rng.CRand
	planned          int64
	chunkSize        int64
	unlimited        bool // whether only the precision is to end the run

	parts     [][]byte // the lines of a checkpoint that a series shares
	savedAt   time.Time
	savedDone int64      // done, as of the last save
	saving    chan error // the outcome of the save under way, if any
}

// A chunk is the consecutive blocks that a worker plays into one tally. Its
// size follows the clock, which is harmless because merging is exact.
type chunk[T any] struct {
	first, end int64
	tally      T
	stream     rng.CRand
	took       time.Duration
	err        error
	panicked   error
	played     sync.WaitGroup
}

func newRunner[T any](job Job[T], opts Options) (*runner[T], error) {
	job, err := job.withDefaults()
	if err != nil {
		return nil, err
	}
	unlimited := opts.Trials == 0
	if opts, err = opts.withDefaults(job.Trials); err != nil {
		return nil, err
	}
	if opts.Precision > 0 && job.Margin == nil {
		return nil, fmt.Errorf("%s cannot stop at a precision, since nothing bounds a prize that has yet to appear: "+
			"give its range or a number of trials", job.Name)
	}
	r := &runner[T]{job: job, opts: opts, schedule: newSchedule(job.Grain, job.BlockSize), end: opts.Trials, tally: new(T)}
	if opts.Generator.Sequential() {
		source, err := opts.Generator.New(opts.Seed)
		if err != nil {
			return nil, err
		}
		r.stream = source.(*rng.CRand)
		r.streamAtDone = *r.stream
	}
	if shard := opts.Shard; shard.Count > 0 {
		r.first = r.schedule.shardStart(opts.Trials, shard.Index, shard.Count)
		r.end = r.schedule.shardStart(opts.Trials, shard.Index+1, shard.Count)
	}
	r.done, r.planned, r.unlimited, r.savedDone = r.first, r.end-r.first, unlimited, -1
	if opts.Checkpoint != "" || opts.Shard.Count > 0 || opts.Merge != nil {
		return r, r.identify()
	}
	return r, nil
}

// playShare plays this process's share of the run, from any checkpoint on.
func (r *runner[T]) playShare(ctx context.Context) error {
	if err := r.resume(); err != nil {
		return err
	}
	// No write may outlive the run. If one is left, there is a worse error to report.
	defer func() { _ = r.finishSave() }()
	var err error
	for start := time.Now(); r.done < r.end && err == nil && time.Since(start) < soloTime; {
		c := r.nextChunk(r.done)
		r.play(ctx, c)
		err = r.collect(c)
	}
	if r.done < r.end && err == nil {
		err = r.playInParallel(ctx)
	}
	if err != nil && !cancelled(ctx, err) {
		return err
	}
	if saveErr := r.save(); saveErr != nil {
		return saveErr
	}
	if err == nil && r.opts.Shard.Count > 0 {
		return r.writeShard()
	}
	return err
}

// playInParallel hands chunks to the workers and collects them in order.
func (r *runner[T]) playInParallel(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	todo := make(chan *chunk[T], chunksPerWorker*r.opts.Workers)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(todo)
	defer stop()
	for range r.opts.Workers {
		workers.Go(func() {
			for c := range todo {
				r.play(ctx, c)
			}
		})
	}
	var inFlight []*chunk[T]
	for handedOut := r.done; r.done < r.end; inFlight = inFlight[1:] {
		for handedOut < r.end && len(inFlight) < cap(todo) {
			c := r.nextChunk(handedOut)
			todo <- c
			inFlight, handedOut = append(inFlight, c), c.end
		}
		inFlight[0].played.Wait()
		if err := r.collect(inFlight[0]); err != nil {
			return err
		}
		inFlight[0] = nil
	}
	return nil
}

func (r *runner[T]) nextChunk(first int64) *chunk[T] {
	_, end := r.schedule.block(first + r.chunkSize)
	if r.opts.Precision > 0 {
		end = min(end, r.schedule.nextMilestone(first))
	}
	c := &chunk[T]{first: first, end: min(end, r.end)}
	c.played.Add(1)
	return c
}

func (r *runner[T]) play(ctx context.Context, c *chunk[T]) {
	defer c.played.Done()
	start, first, returned := time.Now(), c.first, false
	defer func() {
		if !returned {
			c.panicked = describePanic(r.job.Name, first, recover())
		}
	}()
	for first < c.end && c.err == nil {
		_, end := r.schedule.block(first)
		end = min(end, c.end)
		c.err = ctx.Err()
		if c.err == nil {
			c.err = r.job.Play(Block{first, end - first, r.source(first), ctx, r.schedule.isMilestone(end)}, &c.tally)
		}
		first = end
	}
	if r.stream != nil {
		c.stream = *r.stream
	}
	c.took, returned = time.Since(start), true
}

// describePanic keeps the stack of a panic, which must move to another goroutine.
func describePanic(name string, first int64, value any) error {
	cause, isError := value.(error)
	if value == nil {
		cause = errors.New("it called runtime.Goexit")
	} else if !isError {
		cause = fmt.Errorf("%v", value)
	}
	return fmt.Errorf("%s panicked in the block from trial %d: %w\n\n%s", name, first, cause, debug.Stack())
}

func (r *runner[T]) source(first int64) rand.Source {
	if r.stream != nil {
		return r.stream
	}
	return r.opts.Generator.Stream(r.opts.Seed, uint64(first))
}

// collect merges the chunk that comes next, and does all that is due then.
func (r *runner[T]) collect(c *chunk[T]) error {
	if c.panicked != nil {
		panic(c.panicked)
	}
	if c.err != nil {
		return c.err
	}
	r.job.Merge(r.tally, &c.tally)
	r.done, r.streamAtDone = c.end, c.stream
	if err := r.judgePrecision(); err != nil {
		return err
	}

	// Aim for chunkTime, but leave every worker a share of what remains.
	growth := min(64, float64(chunkTime)/float64(c.took+1))
	r.chunkSize = int64(growth * float64(c.end-c.first))
	if c.took > soloTime/16 {
		r.chunkSize = min(r.chunkSize, (r.end-r.done)/int64(chunksPerWorker*r.opts.Workers))
	}

	if r.opts.Progress != nil {
		r.opts.Progress(r.done-r.first, r.planned)
	}
	return r.saveIfDue()
}

// judgePrecision ends the run if it stands at a milestone and is precise enough.
func (r *runner[T]) judgePrecision() error {
	if r.opts.Precision == 0 || !r.schedule.isMilestone(r.done) {
		return nil
	}
	margin := r.job.Margin(r.tally)
	ratio := margin / r.opts.Precision
	// No margin shrinks faster than the trials grow.
	if r.unlimited && float64(r.done)*ratio > limits.Trials && !math.IsInf(margin, 1) {
		return fmt.Errorf("a precision of %v would take more than 1e15 trials: use a larger one", r.opts.Precision)
	}
	if ratio <= 1 {
		r.end = r.done
	}
	// Margins shrink with the square root of the trials.
	if forecast := float64(r.done) * ratio * ratio; forecast < float64(r.end) && r.done < r.end {
		r.planned = min(r.end, r.schedule.nextMilestone(int64(forecast)))
	} else {
		r.planned = r.end
	}
	return nil
}
