package script

import (
	"cmp"
	"fmt"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats/strategy"
)

// An interpreter runs a program for one goroutine.
type interpreter struct {
	*program
	thread    *thread
	functions [2]value // by callee
	codec     codec
	work      int64

	// The state is with the replayer if that has a shape. Otherwise it is in state, or
	// saved, or both.
	replayer replayer
	state    *dict
	saved    string
	first    string

	printed []string
	opening []string // what the top level printed
}

// A callee is one of the functions that the game calls.
type callee int

const (
	bets callee = iota
	after
)

const maxPrints = 100 // lines from one call

// start runs the top level. Whatever the error, it returns the globals so far.
func (p *program) start(c *strategy.Config) (*interpreter, error) {
	t, module := newThread(), p.tree.Module.(*resolve.Module)
	in := &interpreter{program: p, thread: t, codec: codec{thread: t, keepsSetOrder: p.readsSetOrder}}
	t.host = host{config: c, isWatched: true, classes: map[string][]int32{}, inputs: map[string]*input{}}
	t.printer.Print = func(_ *starlark.Thread, text string) {
		if t.isWatched && len(in.printed) < maxPrints {
			in.printed = append(in.printed, fmt.Sprintf("%.1000s", text))
		}
	}
	t.globals = make([]value, len(module.Globals))
	err := t.try(func() {
		top := &code{Function: new(resolve.Function), cells: cellsIn(module.Locals)}
		top.body = (&compiler{thread: t}).block(p.tree.Stmts)
		(&function{code: top}).run(t, t.push(len(module.Locals)))
	})
	in.opening, in.printed = in.printed, nil
	if err == nil {
		err = t.try(in.checkGlobals)
	}
	return in, in.locate(err)
}

// global returns the zero value if the script has not set it. It makes its line the present one.
func (in *interpreter) global(name string) value {
	for i, binding := range in.tree.Module.(*resolve.Module).Globals {
		if binding.First.Name == name && in.thread.globals[i].isSet() {
			in.thread.line = binding.First.NamePos.Line
			return in.thread.globals[i]
		}
	}
	return value{}
}

// checkGlobals finds the functions and the first state, and makes constants of all the rest.
func (in *interpreter) checkGlobals() {
	t, seen := in.thread, map[any]bool{}
	if t.line = 1; !in.global("bets").isSet() {
		t.failf("the script places no bets: give it def bets(state, table)")
	}
	for i, names := range [][2]string{bets: {"bets", "table"}, after: {"after", "spin"}} {
		in.functions[i] = in.global(names[0])
		if _, isFunction := in.functions[i].of.(*function); !isFunction && in.functions[i].isSet() {
			t.failf("%s must be a function: write def %[1]s(state, %s)", names[0], names[1])
		}
	}
	for i, binding := range in.tree.Module.(*resolve.Module).Globals {
		t.line = binding.First.NamePos.Line
		f, isFunction := t.globals[i].of.(*function)
		if isFunction && len(f.names) >= 2 && f.names[1] == "spin" && !in.functions[after].isSet() {
			t.failf("%s would never see a spin: name it after", binding.First.Name)
		}
		if binding.First.Name != "state" {
			t.freeze(t.globals[i], seen, 0)
		}
	}
	state := in.global("state")
	if !state.isSet() {
		state = value{of: new(dict)}
	}
	if state.typeName() != "dict" {
		t.failf(`state must be a dict, such as {"stake": 1}`)
	}
	in.first = in.codec.encode(state.of.(*dict))
	in.saved = in.first
	t.freeze(state, seen, 0)
}

// Begin starts a session, whose calls are replayed from recordings while those pay their way.
func (in *interpreter) Begin() {
	in.Restore(in.first)
	p := &in.replayer
	if p.shapes == nil {
		const mostBytes = 32 << 20
		p.limit = int(min(in.thread.config.Memory, mostBytes))
		p.drop(in.first)
	}
	if p.limit > 1 { // a Memory of 1 remembers nothing
		p.shape = p.first
	}
}

// Bet calls bets.
func (in *interpreter) Bet(table *strategy.Table) error {
	in.thread.table = table
	if table.Notes != nil && table.Rounds() == 0 {
		*table.Notes = append(*table.Notes, in.opening...)
	}
	return in.call(bets, table.Notes)
}

// See calls after.
func (in *interpreter) See(spin *strategy.Spin) error {
	if !in.functions[after].isSet() {
		return nil
	}
	in.thread.spin = spin
	in.thread.table = spin.Table()
	return in.call(after, spin.Notes)
}

// The work of a call, in the solver's steps, which take a nanosecond or two.
const (
	perReplay, perPlainCall, perRecording = 15, 100, 800
	perStep, perValue, perSavedByte       = 2, 6, 10
)

func (in *interpreter) call(callee callee, notes *[]string) error {
	t, p := in.thread, &in.replayer
	t.drawn, t.draws = t.drawn[:0], 0
	if p.shape != nil && notes == nil && p.limit > 0 {
		end := p.replay(t, callee)
		if end == nil {
			return in.record(callee)
		}
		if end.placement != nil {
			t.table.PlaceAgain(end.placement)
		}
		in.work += perReplay
		return nil
	}
	t.isWatched, in.printed = notes != nil, in.printed[:0]
	err := t.try(func() {
		in.open()
		in.saved = ""
		in.run(callee, in.state)
		if !isPlain(in.state) {
			in.Restore(in.codec.encode(in.state))
		}
	})
	in.work += t.work()
	if notes != nil {
		*notes = append(*notes, in.printed...)
	}
	return in.locate(err)
}

func (t *thread) work() int64 { return perPlainCall + perStep*int64(t.steps) + perValue*int64(t.made) }

// open decodes the state into in.state, unless it is there already.
func (in *interpreter) open() {
	p := &in.replayer
	if p.shape != nil {
		in.state = in.codec.decode(p.shape.saved, func(hole int) value { return p.registers[hole].value() })
		in.saved, p.shape = "", nil
	} else if in.state == nil {
		in.state = in.codec.decode(in.saved, nil)
		in.work += perSavedByte * int64(len(in.saved))
	}
}

// record makes a call that no recording answers for.
func (in *interpreter) record(callee callee) error {
	t, p, r := in.thread, &in.replayer, newRecording()
	t.record, t.isWatched = r, false
	var saved string
	err := t.try(func() {
		state := in.codec.decode(p.shape.saved, func(hole int) value { return value{of: r.open(p.registers[hole])} })
		t.steps, t.made = 0, 0
		in.run(callee, state)
		saved = in.codec.encode(state)
	})
	t.record = nil
	if err != nil {
		return in.locate(err)
	}
	var placement *strategy.Placement
	if callee == bets {
		placement = t.table.Placed()
	}
	extra := perRecording + t.work() + 2*perSavedByte*int64(len(saved)) + perPlainCall*int64(r.used+len(r.routines))
	in.work += t.work() + extra
	p.recorded++
	p.plainWork += t.work()
	p.lostWork += extra
	p.keep(r, callee, placement, saved, in.codec.holes)
	p.review()
	return nil
}

// run calls bets or after, and does what its result says.
func (in *interpreter) run(callee callee, state *dict) {
	t := in.thread
	f := in.functions[callee].of.(*function)
	t.line = f.Pos.Line
	args := t.push(3)[:0]
	args = append(args, value{of: state})
	if callee == after {
		args = append(args, value{of: spinKind{}})
	}
	if callee == bets || f.wantsTable() {
		args = append(args, value{of: tableKind{}})
	}
	result := t.call(in.functions[callee], args, nil)
	t.line = t.returnLine
	switch {
	case callee == bets:
		t.place(result)
	case result.typeName() == "dict" && result.of != state:
		t.failf("after returned a new dict, which would be lost: change state in place")
	case result.of == leaveKind{}:
		t.failf("after cannot leave: note it in state, and return LEAVE from bets")
	}
}

// wantsTable reports whether after has a third parameter for the table. One with a default is the script's own.
func (f *function) wantsTable() bool { return len(f.Params) > 2 && nameOf(f.Params[2]) != "" }

// Save leaves a session that is under way as it is.
func (in *interpreter) Save() string {
	if in.saved != "" && in.replayer.shape == nil {
		return in.saved
	}
	shape := in.replayer.shape
	_ = in.thread.try(func() { // the state has been checked, unless a fault has ended the session
		in.open()
		in.saved = in.codec.encode(in.state)
	})
	in.replayer.shape = shape
	in.work += perSavedByte * int64(len(in.saved))
	return cmp.Or(in.saved, in.first)
}

func (in *interpreter) Restore(saved string) {
	if saved != in.saved || in.replayer.shape != nil {
		in.state = nil
	}
	in.saved, in.replayer.shape = saved, nil
}

func (in *interpreter) Work() int64 { return in.work }

// Describe lists the keys of a state, with their values.
func (in *interpreter) Describe(saved string) (variables []strategy.Variable) {
	t := in.thread
	_ = t.try(func() { // a state that is too large to write out is cut short
		for _, e := range in.codec.decode(saved, nil).entries {
			name := t.repr(e.key)
			if word, isText := e.key.of.(*text); isText {
				name = word.string
			}
			variables = append(variables, strategy.Variable{Name: name, Value: t.export(e.value, 0).String()})
		}
	})
	return variables
}
