package game

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/paths"
	"github.com/croupier/croupier/stats"
)

// mostPaths is the most that are walked for one game, which takes a core an hour or two.
const mostPaths = 1 << 35

var errTooManyPaths = fmt.Errorf("the game is %w, as it has over 34 billion paths: join equal results with "+
	"rng.Weighted or rng.Shoe, make a bonus a feature, use fewer states, or simulate it", stats.ErrTooLarge)

// A play is one function of the rules, from one state. Its feature is 0 for the game's own.
type play struct {
	feature int32
	state   int
}

// A walker takes one goroutine down the paths of a play.
type walker struct {
	paths.Walker
	round *Round
	play

	// ends holds the paths since they were last added to the census, by their last event and their awards.
	ends     []pathEnd
	byEvent  []int32 // the latest of those ends, plus 1
	accounts []account
}

type pathEnd struct {
	last   *event
	awards []award
	chance paths.Sum
	other  int32 // the one before with the same event, plus 1
}

func (r Rules) newWalker(p play) *walker {
	round, _ := r.NewRound() // the rules have been checked
	round.first = round.features[p.feature].play
	return &walker{round: round, play: p}
}

// run plays the present path, as if it were a round's first play.
func (w *walker) run() (ways, outOf float64) {
	w.round.begin()
	w.round.State = w.state
	w.round.first(&w.Walker, w.round)
	return w.Finish()
}

// end returns that of the path which has just been run.
func (w *walker) end() *pathEnd {
	const mostSearched = 64
	r := w.round
	for int(r.last.number) >= len(w.byEvent) {
		w.byEvent = append(w.byEvent, 0)
	}
	latest := &w.byEvent[r.last.number]
	for i, searched := *latest, 0; i > 0 && searched < mostSearched; i, searched = w.ends[i-1].other, searched+1 {
		if slices.Equal(w.ends[i-1].awards, r.awards) {
			return &w.ends[i-1]
		}
	}
	w.ends = append(w.ends, pathEnd{last: r.last, awards: slices.Clone(r.awards), other: *latest})
	*latest = int32(len(w.ends))
	return &w.ends[*latest-1]
}

// walk takes the census of a part. It repeats its first paths, and some others, to catch
// a play that depends on more than its draws.
func (w *walker) walk(ctx context.Context, part paths.Part, walked *atomic.Int64) (*census, error) {
	const checked, between = 1 << 10, 61
	c, r := new(census), w.round
	w.forget()
	w.Begin(part)
	for more := true; more; more = w.Next() {
		ways, outOf := w.run()
		if r.fault != nil {
			return nil, r.fault
		}
		end := w.end()
		end.chance.Add(ways, outOf)
		if drawn := w.Len(); c.paths < checked || c.paths%between == 0 {
			if w.run(); r.last != end.last || w.Len() != drawn || !slices.Equal(r.awards, end.awards) {
				return nil, paths.ErrImpure
			}
		}
		c.count(1, outOf)
		if c.paths%checked == 0 && walked.Add(checked) > mostPaths {
			return nil, errTooManyPaths
		}
		if c.paths%64 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if r.isFull() || len(w.ends) >= usualEvents {
			if err := w.addEnds(c); err != nil {
				return nil, err
			}
		}
	}
	return c, w.addEnds(c)
}

func (w *walker) forget() {
	w.round.forget()
	w.ends, w.byEvent = w.ends[:0], w.byEvent[:0]
}

func (w *walker) addEnds(c *census) error {
	for _, end := range w.ends {
		b := c.branch(end.awards)
		at(b.outcomes, money{end.last.paid, end.last.wagered}).Merge(end.chance)
		w.accounts = w.round.accounts(w.accounts[:0], end.last)
		for _, a := range w.accounts {
			if a.name != "" { // a feature's own are known from the branches
				e := at(b.named, a.label)
				e.chance.Merge(end.chance)
				e.mean.Add(float64(end.chance.Value()*float64(a.amount)), 1)
				e.most = max(e.most, a.amount)
			}
		}
	}
	w.forget()
	return c.check()
}

// survey splits a play's paths into parts, and tells about how many they are. It shows
// visit the awards of the paths that it tries.
func (r Rules) survey(p play, visit func([]award)) (parts []paths.Part, count float64, err error) {
	w, dice := r.newWalker(p), rand.New(rand.NewPCG(1, 2))
	var fault error
	run := func() {
		w.run()
		if fault = cmp.Or(fault, w.round.fault); fault == nil {
			visit(w.round.awards)
		}
		if w.round.isFull() {
			w.forget()
		}
	}
	err = w.Guard(func() error {
		parts = w.Split(run)
		for _, part := range parts {
			count += w.Estimate(part, dice, run)
		}
		return fault
	})
	return parts, count, err
}

// census walks the parts of a play on every core. It adds them up in order, so that no
// figure depends on the cores. A panic in the play is passed on.
func (r Rules) census(ctx context.Context, p play, parts []paths.Part, walked *atomic.Int64) (*census, error) {
	all, workers := new(census), runtime.GOMAXPROCS(0)
	idle := make(chan *walker, workers)
	for range workers {
		idle <- r.newWalker(p)
	}
	for some := range slices.Chunk(parts, 16*workers) {
		found, panics := make([]*census, len(some)), make([]any, len(some))
		var tasks []func() error
		for i, part := range some {
			tasks = append(tasks, func() error {
				w := <-idle
				defer func() { panics[i] = recover(); idle <- w }()
				return w.Guard(func() (err error) {
					found[i], err = w.walk(ctx, part, walked)
					return err
				})
			})
		}
		err := parallel.Run(workers, tasks)
		if cause := cmp.Or(panics...); cause != nil {
			panic(cause)
		}
		for i := 0; i < len(found) && err == nil; i++ {
			all.merge(found[i])
			err = all.check()
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return all, nil
}
