package script

import "go.starlark.net/syntax"

// A real system seldom meets the same bankroll, peak and debt twice, but it makes only a
// few different moves. So a call is recorded once, with the numbers that vary left open,
// and replayed for every call that takes the same path.
//
// The numbers that are left open are the table's and the spin's, and any worked out from
// them, in state too. Arithmetic on them is noted as operations on registers. Whatever
// needs a value, such as a comparison's result, an index or a bet, notes a fork on it.

// A traced is a number that is left open.
type traced struct {
	now      number // in the call being recorded
	register uint8
	isFixed  bool // by a fork
}

const registers = 256

// An input is a figure of the table or the spin.
type input struct{ load func(*thread) number }

// An operation fills in a register.
type operation struct {
	input *input // to load, if there is one
	// Otherwise it is x op y, or x op the constant, or with no operator just the constant.
	constant    number
	op          syntax.Token
	to, x, y    uint8
	hasConstant bool
}

// A routine is some operations, and then a fork or the end of a call.
type routine struct {
	operations []operation
	fork       uint8   // a register
	kept       []uint8 // at the end, the registers that fill the holes of the next shape
}

// A recording is one path through a call.
type recording struct {
	routines []routine
	choices  []number // at the fork that ends each routine but the last
	loaded   map[*input]*traced
	used     int // registers
	// isSpoilt says that it cannot stand for other calls.
	isSpoilt bool
}

func newRecording() *recording {
	return &recording{routines: make([]routine, 1), loaded: map[*input]*traced{}}
}

func (r *recording) last() *routine { return &r.routines[len(r.routines)-1] }

// open returns a number in the next register.
func (r *recording) open(now number) *traced {
	r.isSpoilt = r.isSpoilt || r.used >= registers
	r.used++
	return &traced{now: now, register: uint8(r.used - 1)}
}

func (r *recording) note(o operation, now number) *traced {
	result := r.open(now)
	if last := r.last(); !r.isSpoilt {
		o.to = result.register
		last.operations = append(last.operations, o)
	}
	return result
}

func (r *recording) load(from *input, now number) value {
	if r.loaded[from] == nil {
		r.loaded[from] = r.note(operation{input: from}, now)
	}
	return value{of: r.loaded[from]}
}

// operand returns a value's number, and also its trace if it is still open.
func (r *recording) operand(v value) (now number, open *traced, isNumber bool) {
	switch of, isTraced := v.of.(*traced); {
	case !isTraced:
		now, isNumber = v.number()
		return now, nil, isNumber
	case of.isFixed || r.isSpoilt:
		return of.now, nil, true
	default:
		return of.now, of, true
	}
}

func (r *recording) calculate(op syntax.Token, x, y value) (_ value, ok bool) {
	a, first, isNumber := r.operand(x)
	b, second, isOtherNumber := r.operand(y)
	if !isNumber || !isOtherNumber {
		return value{}, false
	}
	result, ok := calculate(op, a, b)
	if first == nil && second == nil {
		return result.value(), ok
	}
	if !ok {
		r.isSpoilt = true // other numbers would take another path, with no fork to tell
		return value{}, false
	}
	if first == nil {
		first = r.note(operation{constant: a}, a)
	}
	o := operation{op: op, x: first.register, constant: b, hasConstant: second == nil}
	if second != nil {
		o.y = second.register
	}
	return value{of: r.note(o, result)}, true
}

// fixed returns a value that is no longer open.
func (t *thread) fixed(v value) value {
	open, isTraced := v.of.(*traced)
	if !isTraced {
		return v
	}
	if r := t.record; !open.isFixed && !r.isSpoilt {
		r.last().fork = open.register
		r.routines = append(r.routines, routine{})
		r.choices = append(r.choices, open.now)
	}
	open.isFixed = true
	return open.now.value()
}
