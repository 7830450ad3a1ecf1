package script

import (
	"math"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/croupier/croupier/internal/numbers"
)

// A builtin is a function or a method that is written in Go.
type builtin struct {
	name        string
	least, most int // arguments
	// names are those of its parameters, if they can be given by name.
	names []string
	run   func(*thread, call) value
}

const anyCount = math.MaxInt

// anyNames says that a builtin looks at the named arguments itself.
var anyNames = []string{}

// A bound is a builtin as a value, with its receiver if it is a method.
type bound struct {
	*builtin
	self value
}

// A call holds a builtin's arguments, which last only as long as it runs.
type call struct {
	self  value
	args  []value
	named *dict // nil if there are none
}

func (c call) arg(i int) value { return c.argOr(i, value{}) }

func (c call) argOr(i int, otherwise value) value {
	if i < len(c.args) && c.args[i].isSet() {
		return c.args[i]
	}
	return otherwise
}

func (b *builtin) call(t *thread, c call) value {
	if c.named != nil && (b.names == nil || len(b.names) > 0) {
		given := c.args
		c.args = make([]value, max(len(given), len(b.names)))
		copy(c.args, given)
		t.bindNamed(b.name, b.names, c.args, c.named, nil)
	}
	if b.least > 0 && len(c.args) > 0 && !c.args[0].isSet() {
		t.failf("%s: its first argument is missing", b.name)
	}
	if len(c.args) < b.least {
		t.failf("%s: got %d arguments, want at least %d", b.name, len(c.args), b.least)
	}
	if len(c.args) > b.most {
		t.failf("%s: got %d arguments, want at most %d", b.name, len(c.args), b.most)
	}
	return b.run(t, c)
}

// bindNamed gives each named argument to its parameter, or else to rest unless that is nil.
func (t *thread) bindNamed(callee string, names []string, parameters []value, named, rest *dict) {
	for _, e := range named.entries {
		t.spend(len(names))
		name := e.key.of.(*text).string
		switch i := slices.Index(names, name); {
		case i >= 0 && parameters[i].isSet():
			t.failf("%s got multiple values for parameter %s", callee, name)
		case i >= 0:
			parameters[i] = e.value
		case rest == nil:
			t.failf("%s got an unexpected keyword argument %.40s", callee, name)
		default:
			rest.put(t, e.key, e.value)
		}
	}
}

// A function is one of the script's own.
type function struct {
	*code
	defaults []value // by parameter
	free     []*cell
}

// A cell holds a variable that a function shares with those within it.
type cell struct{ value }

// A code is what the functions of one definition have in common.
type code struct {
	*resolve.Function
	names      []string // of the parameters, but for *args and **kwargs, which follow them in the locals
	positional int      // how many can be given by position
	cells      []int    // the locals that are shared with inner functions
	body       statement
	lastLine   int32
	// weight is the calls that it counts as, which is more if its expressions take much stack.
	weight int
}

// takesJust reports whether so many arguments fill in every parameter.
func (c *code) takesJust(args int) bool {
	return args == len(c.names) && args == c.positional && !c.HasVarargs && !c.HasKwargs
}

// call calls any value.
func (t *thread) call(callee value, args []value, named *dict) value {
	switch f := callee.of.(type) {
	case *function:
		locals := t.push(len(f.Locals))
		clear(locals)
		if named == nil && f.takesJust(len(args)) {
			copy(locals, args)
		} else {
			f.bind(t, locals, args, named)
		}
		return f.run(t, locals)
	case *bound:
		return f.call(t, call{f.self, args, named})
	case foreign:
		return t.callForeign(f.Value, args, named)
	}
	return t.failf("invalid call of non-function (%s)", callee.typeName())
}

func (f *function) bind(t *thread, locals, args []value, named *dict) {
	given, next := copy(locals[:f.positional], args), len(f.names)
	if f.HasVarargs {
		locals[next] = t.listOf(true, args[given:]...)
		next++
	} else if given < len(args) {
		t.failf("function %s accepts %s (%d given)", f.Name, numbers.Counted(f.positional, "positional argument"), len(args))
	}
	var rest *dict
	if f.HasKwargs {
		rest = t.newDict(false, 0)
		locals[next] = value{of: rest}
	}
	if named != nil {
		t.bindNamed("function "+f.Name, f.names, locals, named, rest)
	}
	for i, name := range f.names {
		if !locals[i].isSet() {
			locals[i] = f.defaults[i]
		}
		if !locals[i].isSet() {
			t.failf("function %s missing an argument (%s)", f.Name, name)
		}
	}
}

// run takes the locals, with the arguments in them, from the top of the stack.
func (f *function) run(t *thread, locals []value) value {
	const perCall = 4
	t.spend(perCall + len(locals))
	t.depth += f.weight
	if t.depth > maxDepth {
		t.check(errDepth)
	}
	for _, i := range f.cells {
		t.reserve(1)
		locals[i] = value{of: &cell{locals[i]}}
	}
	callersLocals, callersFree, line := t.locals, t.free, t.line
	t.locals, t.free = locals, f.free
	if f.body(t) != returned {
		t.result, t.returnLine = nothing, f.lastLine
	}
	t.locals, t.free, t.line = callersLocals, callersFree, line
	t.top -= len(locals)
	t.depth -= f.weight
	return t.result
}

// define compiles a def or a lambda.
func (c *compiler) define(f *resolve.Function) expression {
	defined := &code{Function: f, cells: cellsIn(f.Locals), lastLine: syntax.Start(f.Body[len(f.Body)-1]).Line}
	var defaults []expression
	for _, parameter := range f.Params {
		switch parameter := parameter.(type) {
		case *syntax.Ident:
			defined.names = append(defined.names, parameter.Name)
			defaults = append(defaults, c.expression(nil))
		case *syntax.BinaryExpr:
			defined.names = append(defined.names, nameOf(parameter.X))
			defaults = append(defaults, c.expression(parameter.Y))
		}
	}
	defined.positional = len(defined.names) - f.NumKwonlyParams
	inner := &compiler{thread: c.thread}
	defined.body = inner.block(f.Body)
	defined.weight = 1 + inner.deepest/500
	return func(t *thread) value {
		t.reserve(perContainer + len(defaults) + len(f.FreeVars))
		made := &function{code: defined, defaults: make([]value, len(defaults))}
		for i, d := range defaults {
			made.defaults[i] = d(t)
		}
		for _, shared := range f.FreeVars {
			if shared.Scope == resolve.Free {
				made.free = append(made.free, t.free[shared.Index])
			} else {
				made.free = append(made.free, t.locals[shared.Index].of.(*cell))
			}
		}
		return value{of: made}
	}
}

func cellsIn(locals []*resolve.Binding) (cells []int) {
	for i, local := range locals {
		if local.Scope == resolve.Cell {
			cells = append(cells, i)
		}
	}
	return cells
}

// callOf compiles a call. One of a method or a builtin is made without looking that up as a value.
func (c *compiler) callOf(e *syntax.CallExpr) expression {
	line, arguments := e.Lparen.Line, c.argumentsOf(e.Args)
	finish := func(t *thread, callee value, b *builtin, self value) (result value) {
		top := t.top
		args, named := arguments(t)
		t.line = line
		if b != nil {
			result = b.call(t, call{self, args, named})
		} else {
			result = t.call(callee, args, named)
		}
		t.top = top
		return result
	}
	if dot, isDot := e.Fn.(*syntax.DotExpr); isDot && methods[dot.Name.Name] != nil {
		receiver, method := c.expression(dot.X), methods[dot.Name.Name]
		return func(t *thread) value {
			self := receiver(t)
			if b := method.of(self); b != nil {
				return finish(t, value{}, b, self)
			}
			t.line = dot.Dot.Line
			return finish(t, t.attribute(self, dot.Name.Name), nil, value{})
		}
	}
	if b, isBound := predeclared[nameOf(e.Fn)].of.(*bound); isBound && isBuiltin(e.Fn) {
		return func(t *thread) value { return finish(t, value{}, b.builtin, value{}) }
	}
	callee := c.expression(e.Fn)
	return func(t *thread) value { return finish(t, callee(t), nil, value{}) }
}

// argumentsOf compiles the arguments of a call, which are left on the stack.
func (c *compiler) argumentsOf(list []syntax.Expr) func(*thread) (args []value, named *dict) {
	var positional []expression
	// The rest add to the arguments so far.
	var rest []func(t *thread, args []value, named *dict) []value
	for _, e := range list {
		pair, _ := e.(*syntax.BinaryExpr)
		spread, _ := e.(*syntax.UnaryExpr)
		switch {
		case pair != nil && pair.Op == syntax.EQ:
			name, given := c.text(nameOf(pair.X)), c.expression(pair.Y)
			rest = append(rest, func(t *thread, args []value, named *dict) []value {
				named.put(t, name, given(t))
				return args
			})
		case spread != nil && spread.Op == syntax.STAR:
			given := c.expression(spread.X)
			rest = append(rest, func(t *thread, args []value, _ *dict) []value {
				more := t.elements(given(t))
				t.reserve(len(more))
				return append(args, more...)
			})
		case spread != nil && spread.Op == syntax.STARSTAR:
			given := c.expression(spread.X)
			rest = append(rest, func(t *thread, args []value, named *dict) []value {
				t.spreadNamed(given(t), named)
				return args
			})
		default:
			positional = append(positional, c.expression(e))
		}
	}
	return func(t *thread) (args []value, named *dict) {
		args = t.push(len(positional))
		for i, arg := range positional {
			args[i] = arg(t)
		}
		if rest == nil {
			return args, nil
		}
		named = t.newDict(false, len(rest))
		for _, add := range rest {
			args = add(t, args, named)
		}
		if len(named.entries) == 0 {
			return args, nil
		}
		return args, named
	}
}

func (t *thread) spreadNamed(from value, named *dict) {
	d, isDict := from.of.(*dict)
	if !isDict || d.isSet {
		t.failf("argument after ** must be a mapping, not %s", from.typeName())
	}
	for _, e := range d.entries {
		if _, isText := e.key.of.(*text); !isText {
			t.failf("keywords must be strings, not %s", e.key.typeName())
		}
		if named.place(t, e.key) >= 0 {
			t.failf("got multiple values for keyword argument %s", t.repr(e.key))
		}
		named.put(t, e.key, e.value)
	}
}
