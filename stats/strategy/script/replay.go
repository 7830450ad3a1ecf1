package script

import (
	"hash/maphash"
	"slices"

	"go.starlark.net/syntax"

	"github.com/croupier/croupier/stats/strategy"
)

// A shape is a state with holes for the numbers that are left open, which are in the
// first registers. It holds the recordings of the calls that were made from it, as trees.
type shape struct {
	calls [2]step // by callee
	saved string
}

// A step is a node of such a tree. Replay waits mostly on memory, so a step is one cache
// line, and steps share their routines.
type step struct {
	*routine          // nil until there is a recording
	small    []*step  // those after a fork, by its value, where that is a small int
	pair     [2]*step // room for small, until that outgrows it

	next      *shape // nil at a fork
	placement *strategy.Placement
}

// A turning is a value at a fork, other than a small int.
type turning struct {
	from   *step
	choice number
}

// An end is a step that ends a call. Many paths come to the same one.
type end struct {
	*routine
	next      *shape
	placement *strategy.Placement
}

// A replayer keeps an interpreter's recordings, and the state while they are in use.
type replayer struct {
	shape     *shape // the state, or nil while the recordings are not in use
	registers [registers]number
	scratch   [registers]number

	first    *shape
	shapes   map[string]*shape
	turnings map[turning]*step
	ends     map[end]*step
	routines map[uint64][]*routine // by hash
	seed     maphash.Seed

	bytes, limit int
	// Since the recordings were last dropped: the calls that they answered, those that
	// were recorded, and the work of those without and with recording.
	replayed, recorded  int64
	plainWork, lostWork int64
}

// drop starts the recordings again, from the first state.
func (p *replayer) drop(first string) {
	*p = replayer{
		registers: p.registers, limit: p.limit, seed: maphash.MakeSeed(), shapes: map[string]*shape{},
		turnings: map[turning]*step{}, ends: map[end]*step{}, routines: map[uint64][]*routine{},
	}
	p.first = p.shapeOf(first)
}

// replay makes a call from its recording, and returns its end, or nil if there is none.
func (p *replayer) replay(t *thread, callee callee) *step {
	r, ok := &p.registers, true
	for s := &p.shape.calls[callee]; s != nil && s.routine != nil; s = p.after(s, r[s.fork]) {
		operations := s.operations
		for i := range operations {
			switch o := &operations[i]; {
			case o.input != nil:
				r[o.to] = o.input.load(t)
			case o.op == syntax.ILLEGAL:
				r[o.to] = o.constant
			case o.hasConstant:
				r[o.to], ok = calculate(o.op, r[o.x], o.constant)
			default:
				r[o.to], ok = calculate(o.op, r[o.x], r[o.y])
			}
			if !ok {
				return nil
			}
		}
		if s.next == nil {
			continue
		}
		for i, register := range s.kept {
			p.scratch[i] = r[register]
		}
		for i := range s.kept {
			r[i] = p.scratch[i]
		}
		p.shape = s.next
		p.replayed++
		return s
	}
	return nil
}

func (p *replayer) after(s *step, choice number) *step {
	if !choice.isFloat && uint64(choice.n) < uint64(len(s.small)) {
		return s.small[choice.n]
	}
	return p.turnings[turning{s, choice}]
}

func (p *replayer) link(s *step, choice number, next *step) {
	const mostSmall, perTurning = 64, 70
	if choice.isFloat || uint64(choice.n) >= mostSmall {
		p.turnings[turning{s, choice}] = next
		p.bytes += perTurning
		return
	}
	if s.small == nil {
		s.small = s.pair[:]
	}
	more := max(0, int(choice.n)+1-len(s.small))
	s.small = append(s.small, make([]*step, more)...)
	s.small[choice.n] = next
	p.bytes += 12 * more
}

func (p *replayer) shapeOf(saved string) *shape {
	if p.shapes[saved] == nil {
		p.shapes[saved] = &shape{saved: saved}
		p.bytes += 220 + len(saved)
	}
	return p.shapes[saved]
}

// shared returns the one routine that is like r.
func (p *replayer) shared(r routine) *routine {
	hash := uint64(r.fork)
	for _, o := range r.operations {
		hash = 31*hash + maphash.Comparable(p.seed, o)
	}
	for _, known := range p.routines[hash] {
		if known.fork == r.fork && slices.Equal(known.operations, r.operations) && slices.Equal(known.kept, r.kept) {
			return known
		}
	}
	p.routines[hash] = append(p.routines[hash], &r)
	p.bytes += 130 + 40*len(r.operations)
	return &r
}

// keep adds a recording of a call from the present shape, and moves on to the state that it left.
func (p *replayer) keep(r *recording, callee callee, placement *strategy.Placement, saved string, holes []*traced) {
	const perStep, perPlacement = 64, 500
	at := &p.shape.calls[callee]
	p.shape = p.shapeOf(saved)
	for i, hole := range holes {
		r.last().kept = append(r.last().kept, hole.register)
		p.registers[i] = hole.now
	}
	if r.isSpoilt {
		return
	}
	ending := end{p.shared(*r.last()), p.shape, placement}
	if p.ends[ending] == nil {
		p.ends[ending] = &step{routine: ending.routine, next: p.shape, placement: placement}
		p.bytes += 2 * perStep
		if placement != nil {
			p.bytes += perPlacement
		}
	}
	if len(r.choices) == 0 {
		*at = *p.ends[ending]
	}
	for i, choice := range r.choices {
		if at.routine == nil {
			at.routine = p.shared(r.routines[i])
		}
		if i == len(r.choices)-1 {
			p.link(at, choice, p.ends[ending])
		} else if p.after(at, choice) == nil {
			p.link(at, choice, new(step))
			p.bytes += perStep
		}
		at = p.after(at, choice)
	}
}

// review drops the recordings if they fill their room, and stops making them unless they have paid their way.
func (p *replayer) review() {
	const mostLost = 40_000_000
	lost := p.lostWork - p.replayed*(p.plainWork/p.recorded)
	if p.bytes < p.limit && lost < mostLost {
		return
	}
	if lost > 0 {
		p.limit = 0
	}
	now := p.shape.saved
	p.drop(p.first.saved)
	p.shape = p.shapeOf(now)
}
