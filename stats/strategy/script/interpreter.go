package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats/strategy"
)

// An interpreter runs a program for one goroutine.
type interpreter struct {
	*program
	config      *strategy.Config // nil while the script is only being checked
	thread      *starlark.Thread
	globals     starlark.StringDict
	bets, after starlark.Value // after may be nil
	codec       codec
	saved       string // the state
	work        int64
	keys        int   // written in dicts by the call under way
	stopped     error // why the call under way was cancelled

	watched     bool
	printed     []string
	opening     []string // what the top level printed
	onStatement func(line int32, depth int)
}

const maxPrints = 100 // lines from one call

// start runs the top level. Whatever the error, it returns the globals so far.
func (p *program) start(c *strategy.Config) (*interpreter, error) {
	in := &interpreter{program: p, config: c, watched: true}
	in.thread = &starlark.Thread{OnMaxSteps: in.checkLimits, Print: func(_ *starlark.Thread, text string) {
		if in.watched && len(in.printed) < maxPrints {
			in.printed = append(in.printed, fmt.Sprintf("%.1000s", text))
		}
	}}
	in.thread.SetLocal("interpreter", in)
	in.thread.SetMaxExecutionSteps(stepsBetweenChecks)
	in.codec = codec{keepsSetOrder: p.readsSetOrder, boxed: map[string]starlark.Value{}}
	var err error
	if in.globals, err = p.Init(in.thread, predeclared); err != nil {
		return in, in.runError(err)
	}
	in.opening, in.printed, in.watched = in.printed, nil, false
	if err := in.freezeGlobals(); err != nil {
		return in, err
	}
	in.bets, in.after = in.globals["bets"], in.globals["after"]
	return in, in.checkGlobals()
}

func interpreterOf(thread *starlark.Thread) *interpreter {
	return thread.Local("interpreter").(*interpreter)
}

const stepsBetweenChecks = 1000

func (in *interpreter) checkLimits(thread *starlark.Thread) {
	switch {
	case thread.Steps > maxSteps:
		in.stopped = errSteps
	case thread.CallStackDepth() > maxDepth:
		in.stopped = errDepth
	default:
		thread.SetMaxExecutionSteps(thread.Steps + stepsBetweenChecks)
		return
	}
	thread.Cancel(in.stopped.Error())
}

// lineOf returns the line that first sets a global.
func (p *program) lineOf(name string) int32 { return max(1, p.lines[name]) }

func (in *interpreter) checkGlobals() (err error) {
	if !in.globals.Has("bets") {
		return in.errorAt(1, errors.New("the script places no bets: give it def bets(state, table)"))
	}
	for name, second := range map[string]string{"bets": "table", "after": "spin"} {
		if _, ok := in.globals[name].(*starlark.Function); !ok && in.globals.Has(name) && (err == nil || name == "bets") {
			err = in.errorAt(in.lineOf(name), fmt.Errorf("%s must be a function: write def %[1]s(state, %s)", name, second))
		}
	}
	for _, name := range in.globals.Keys() {
		if f, ok := in.globals[name].(*starlark.Function); ok && f.NumParams() == 2 && !in.globals.Has("after") {
			if second, at := f.Param(1); second == "spin" {
				return in.errorAt(at.Line, fmt.Errorf("%s would never see a spin: name it after", name))
			}
		}
	}
	state, isDict := in.globals["state"].(*starlark.Dict)
	switch {
	case err != nil:
		return err
	case !in.globals.Has("state"):
		state = new(starlark.Dict)
	case !isDict:
		return in.errorAt(in.lineOf("state"), errors.New(`state must be a dict, such as {"stake": 1}`))
	}
	if in.saved, err = in.codec.encode(state); err != nil {
		return in.errorAt(in.lineOf("state"), err)
	}
	return nil
}

func (in *interpreter) call(function starlark.Value, args ...starlark.Value) (starlark.Value, error) {
	in.thread.Steps, in.keys = 0, 0
	in.stopped, in.printed = nil, in.printed[:0]
	in.thread.Uncancel()
	in.thread.SetMaxExecutionSteps(stepsBetweenChecks)
	result, err := starlark.Call(in.thread, function, args, nil)
	// In the solver's steps, which take a nanosecond or two.
	in.work += 1000 + 20*int64(in.thread.Steps) + 20*int64(len(in.saved))
	if err != nil {
		return nil, in.runError(err)
	}
	return result, nil
}

// run calls bets or after on a copy of the state, hands its result to use, and
// keeps the state that it leaves.
func (in *interpreter) run(
	function, argument starlark.Value, notes *strategy.Notes, use func(result, state starlark.Value) error,
) error {
	in.watched = notes != nil
	state := in.codec.decode(in.saved)
	result, err := in.call(function, state, argument)
	if notes != nil {
		*notes = append(*notes, in.printed...)
	}
	if err != nil {
		return err
	}
	saved, err := in.codec.encode(state)
	if err == nil {
		err = use(result, state)
	}
	if err != nil {
		return in.blame(argument, err)
	}
	in.saved = saved
	return nil
}

// Bet calls bets.
func (in *interpreter) Bet(t *strategy.Table) error {
	if t.Notes != nil && t.Rounds() == 0 {
		*t.Notes = append(*t.Notes, in.opening...)
	}
	return in.run(in.bets, table{Table: t}, t.Notes, func(result, _ starlark.Value) error { return place(t, result) })
}

// See calls after.
func (in *interpreter) See(s *strategy.Spin) error {
	if in.after == nil {
		return nil
	}
	return in.run(in.after, spin{Spin: s, config: in.config}, s.Notes, func(result, state starlark.Value) error {
		if _, isDict := result.(*starlark.Dict); isDict && result != state {
			return errors.New("after returned a new dict, which would be lost: change state in place")
		} else if result == (leave{}) {
			return errors.New("after cannot leave: note it in state, and return LEAVE from bets")
		}
		return nil
	})
}

func (in *interpreter) Save() string { return in.saved }

func (in *interpreter) Restore(saved string) { in.saved = saved }

func (in *interpreter) Work() int64 { return in.work }

// Describe lists the keys of a state, with their values.
func (in *interpreter) Describe(saved string) (variables []strategy.Variable) {
	for key, value := range in.codec.decode(saved).Entries() {
		name, ok := starlark.AsString(key)
		if !ok {
			name = key.String()
		}
		variables = append(variables, strategy.Variable{Name: name, Value: value.String()})
	}
	return variables
}
