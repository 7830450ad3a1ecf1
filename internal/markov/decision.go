package markov

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/croupier/croupier/internal/kernel/choose"
)

// A Decision is a line of states, in each of which a choice is made that leads
// up or down it by chance. The aim is to leave at the top and not the bottom.
type Decision struct {
	States int64
	// Kinds are in order of preference. A state in which none has a choice is lost.
	Kinds []Kind
	// Limit is the most moves that may be made. Zero is no limit.
	Limit int64
	// LastFirst says that a kind's last choice is a better first guess than its first.
	LastFirst bool
	Workers   int // zero is every core
}

// A Kind is some choices that have the same chances, and differ in their size.
type Kind struct {
	Sizes int64 // about the most that any state has
	// Last returns the last of a state's sizes, which count from 0, or −1 if it has none.
	// Any size of one state must be open to those above it.
	Last func(state int) int32
	// Move returns how far up a size leads on the kth of Chances.
	Move    func(size int32, k int) int64
	Chances []float64
}

// A Choice is an index of the kinds, and a size. Its Kind is past the last where there is no choice.
type Choice struct{ Kind, Size int32 }

// A Plan is each state's best choice, which of equal sizes is the last, and its chance
// of the top. Under a limit they are for when all the moves are left.
type Plan struct {
	Choices []Choice
	Chances []float64

	limit int64
	kinds []kind
	// earlier holds the choices with one move left, then two, until more are of no use.
	// It is nil if there is no limit, or if they were too many to keep.
	earlier [][]Choice
}

// Solve finds the best plan.
func (d *Decision) Solve(b *Budget) (_ *Plan, err error) {
	defer b.release()
	const perState, movesPerState = 64, 50
	var sizes, moves int64
	for _, k := range d.Kinds {
		sizes += min(k.Sizes, memoryBudget)
		moves += min(k.Sizes, memoryBudget) * int64(len(k.Chances))
	}
	if err := b.hold(0, (perState+4*int64(len(d.Kinds)))*d.States+5*moves); err != nil {
		return nil, err
	}
	if most := stateBudget * int64(b.effort); d.States > most || moves > movesPerState*most {
		return nil, b.exceeded("it has %d states, with up to %d choices", d.States, sizes)
	}
	p := d.newPlanner(b)
	if d.Limit > 0 {
		err = p.planBackwards()
	} else {
		err = p.improveUntilBest()
	}
	return &Plan{p.choices, p.values[p.margin : 2*p.margin], d.Limit, p.kinds, p.earlier}, err
}

// A planner is a decision being solved.
type planner struct {
	budget  *Budget
	limit   int64
	workers int
	// kinds ends with one that loses at once, for the states that have no other.
	kinds []kind

	// values holds the chance of the top from each state, with a margin of zeros
	// below and of ones above that no move can cross.
	values       []float64
	margin       int
	choices      []Choice
	earlier      [][]Choice
	improveSteps int64
}

type kind struct {
	chances []float64
	moves   []int32 // by size and then by chance
	last    []int32 // by state
}

func (d *Decision) newPlanner(b *Budget) *planner {
	p := &planner{
		budget: b, limit: d.Limit, workers: cmp.Or(d.Workers, runtime.GOMAXPROCS(0)),
		margin: int(d.States), choices: make([]Choice, d.States),
		values: slices.Concat(make([]float64, 2*d.States), slices.Repeat([]float64{1}, int(d.States)+choose.Width)),
	}
	for _, given := range d.Kinds {
		k := kind{chances: given.Chances, last: make([]int32, d.States)}
		for i := range k.last {
			k.last[i] = given.Last(i)
			// The kernel takes several steps at once.
			p.improveSteps += int64(len(k.chances)) * int64(k.last[i]/8+3)
			for size := int32(len(k.moves) / len(k.chances)); size <= k.last[i]; size++ {
				for chance := range k.chances {
					k.moves = append(k.moves, int32(min(max(given.Move(size, chance), -d.States), d.States)))
				}
			}
		}
		p.kinds = append(p.kinds, k)
	}
	p.kinds = append(p.kinds, kind{[]float64{1}, []int32{int32(-d.States)}, make([]int32, d.States)})
	for i := range p.choices {
		if p.choices[i] = p.boldest(i); !d.LastFirst {
			p.choices[i].Size = 0
		}
	}
	return p
}

// boldest returns the last size of the first kind that state i has.
func (p *planner) boldest(i int) Choice {
	first := 0
	for p.kinds[first].last[i] < 0 {
		first++
	}
	return Choice{int32(first), p.kinds[first].last[i]}
}

func (k *kind) movesOf(size int32) []int32 {
	return k.moves[int(size)*len(k.chances):][:len(k.chances)]
}

// value returns the place of state i's value.
func (p *planner) value(i int) *float64 { return &p.values[p.margin+i] }

// worth returns the value of a choice in state i.
func (p *planner) worth(i int, c Choice) (value float64) {
	k := &p.kinds[c.Kind]
	for chance, move := range k.movesOf(c.Size) {
		value += float64(k.chances[chance] * *p.value(i + int(move)))
	}
	return value
}

// flushed drops a chance too small for a float64 to hold precisely, or quickly.
func flushed(value float64) float64 {
	if value < 1e-290 {
		return 0
	}
	return value
}

// improve takes the best choice in each state, given the values, on every
// worker. It puts what each is worth in next, unless that is nil.
func (p *planner) improve(next []float64) (changed bool, err error) {
	const share = 16 * choose.Width
	if err := p.budget.spend(p.improveSteps); err != nil {
		return false, err
	}
	var (
		claimed    atomic.Int64
		anyChanged atomic.Bool
		workers    sync.WaitGroup
	)
	work := func() {
		for end := 0; end < len(p.choices) && p.budget.ctx.Err() == nil; {
			end = int(claimed.Add(share))
			for first := end - share; first < min(end, len(p.choices)); first += choose.Width {
				if p.improveBlock(first, next) {
					anyChanged.Store(true)
				}
			}
		}
	}
	for range min(p.workers, int(p.improveSteps>>16)) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
	return anyChanged.Load(), p.budget.ctx.Err()
}

// clearGain is more than rounding could give. Any less is no reason to change, and could cycle.
const clearGain = 1 + 1e-12

func (p *planner) improveBlock(first int, next []float64) (changed bool) {
	var (
		block  choose.Block
		best   [choose.Width]Choice
		values [choose.Width]float64
	)
	end := min(first+choose.Width, len(p.choices))
	for number := range int32(len(p.kinds) - 1) {
		k := &p.kinds[number]
		// The lowest state's sizes are open to them all; each tries its own others.
		shared := k.last[first]
		if shared >= 0 {
			choose.Best(&block, p.values, p.margin+first, k.chances, k.moves[:int(shared+1)*len(k.chances)])
		} else {
			block.Values = [choose.Width]float64{}
		}
		for j, last := range k.last[first:end] {
			size, value := int32(block.Choices[j]), block.Values[j]
			for other := shared + 1; other <= last; other++ {
				if worth := p.worth(first+j, Choice{number, other}); worth >= value {
					size, value = other, worth
				}
			}
			if value > values[j]*clearGain {
				best[j], values[j] = Choice{number, size}, value
			}
		}
	}
	for j := range end - first {
		i, value := first+j, flushed(values[j])
		if next != nil {
			next[p.margin+i], p.choices[i] = value, p.boldest(i)
		}
		if value > p.worth(i, p.choices[i])*clearGain {
			p.choices[i], changed = best[j], true
		}
	}
	return changed
}
