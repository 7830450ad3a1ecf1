package script

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// This file works out, without running a script, which values each of its
// expressions may have. It ignores the order of statements and follows every
// branch, until a pass over the script finds nothing new. So it may list a value
// that never occurs, but it leaves out none that does.

// values are what an expression may be. Each is a string, float64 or bool that is
// written in the script, a *resolve.Function, or one of the types below.
type values []any

type (
	// A kind stands for any value of a type.
	kind string
	// A field stands for what a script reads from the spin, such as "spin.colour".
	field string
	// A container stands for every list, tuple, set or dict that one expression makes.
	container struct {
		site     syntax.Node
		typeName string
	}
	// A method is a built-in function if it has no receiver.
	method struct {
		name     string
		receiver any
	}
	// A slot is where a container keeps the values under a key.
	slot struct {
		of  container
		key any
	}
)

const (
	anyString kind = "a string"
	anyNumber kind = "a number"
	anyBool   kind = "True or False"
	none      kind = "None"
	theTable  kind = "table"
)

// Beside its slots for the keys that the script spells out, a container has these.
const (
	otherKeys kind = "the values under computed keys"
	allValues kind = "all the values"
	allKeys   kind = "the keys"
)

// findings are what the rest of the package uses of a script's values.
type findings struct {
	comparisons []comparison
	// readsSetOrder says that the script can tell the order of a set's members.
	readsSetOrder bool
}

// A flow is what is known so far of a script's values.
type flow struct {
	findings
	// held is by slot, by a variable's first *syntax.Ident, and by the function that returns them.
	held map[any]values
	grew bool
	work int
}

// mostFlowWork takes a fraction of a second.
const mostFlowWork = 20_000_000

// traceFlow takes a resolved script. Of one that is too tangled, it assumes the worst.
func traceFlow(tree *syntax.File) findings {
	f := &flow{held: map[any]values{}, grew: true}
	globals := map[string]*syntax.Ident{}
	for _, binding := range tree.Module.(*resolve.Module).Globals {
		globals[binding.First.Name] = binding.First
	}
	for f.grew && f.work < mostFlowWork {
		f.grew, f.comparisons = false, nil
		f.block(tree.Stmts, nil)
		state := f.union(f.held[globals["state"]], values{container{tree, "dict"}})
		f.call(tree, f.held[globals["bets"]], arguments{positional: []values{state, {theTable}}})
		f.call(tree, f.held[globals["after"]], arguments{positional: []values{state, {field("spin")}, {theTable}}})
	}
	if f.work >= mostFlowWork {
		return findings{readsSetOrder: true}
	}
	return f.findings
}

func (f *flow) union(sets ...values) (all values) {
	for _, set := range sets {
		if f.work += 10 + len(set)*(1+len(all)); f.work >= mostFlowWork {
			return nil
		}
		all = slices.Grow(all, len(set))
		before := all
		for _, v := range set {
			if !slices.Contains(before, v) {
				all = append(all, v)
			}
		}
	}
	return all
}

func (f *flow) keep(place any, more values) {
	all := f.union(f.held[place], more)
	f.grew = f.grew || len(all) > len(f.held[place])
	f.held[place] = all
}

func containersIn(set values) (found []container) {
	for _, v := range set {
		if c, ok := v.(container); ok {
			found = append(found, c)
		}
	}
	return found
}

func isLiteral(v any) bool {
	switch v.(type) {
	case string, float64, bool:
		return true
	}
	return false
}

func (f *flow) store(c container, keys, stored values) {
	f.keep(slot{c, allKeys}, keys)
	f.keep(slot{c, allValues}, stored)
	for _, key := range keys {
		if !isLiteral(key) {
			key = otherKeys
		}
		f.keep(slot{c, key}, stored)
	}
}

// collect returns the list or set that a site makes, with more members.
func (f *flow) collect(site syntax.Node, typeName string, members values) values {
	c := container{site, typeName}
	f.store(c, values{anyNumber}, members)
	return values{c}
}

func (f *flow) tuple(site syntax.Node, parts ...values) values {
	c := container{site, "tuple"}
	for i, part := range parts {
		f.store(c, values{float64(i)}, part)
	}
	return values{c}
}

// load returns from[key]. A list's members move, so its keys tell nothing.
func (f *flow) load(from, keys values) (found values) {
	for _, c := range containersIn(from) {
		for _, key := range keys {
			index, _ := key.(float64)
			if isLiteral(key) && (c.typeName == "dict" || c.typeName == "tuple" && index >= 0) {
				found = f.union(found, f.held[slot{c, key}], f.held[slot{c, otherKeys}])
			} else {
				found = f.union(found, f.held[slot{c, allValues}])
			}
		}
	}
	if mayBe(anyString, from) {
		return f.union(found, values{anyString})
	}
	return found
}

// members returns what a loop would meet, for a use in which their order is lost.
func (f *flow) members(of values) (found values) {
	for _, c := range containersIn(of) {
		if c.typeName == "dict" {
			found = f.union(found, f.held[slot{c, allKeys}])
		} else {
			found = f.union(found, f.held[slot{c, allValues}])
		}
	}
	return found
}

// inOrder is members for any other use.
func (f *flow) inOrder(of values) values {
	for _, c := range containersIn(of) {
		f.readsSetOrder = f.readsSetOrder || c.typeName == "set"
	}
	return f.members(of)
}

// unpack returns what the variable at a position gets in a, b = from.
func (f *flow) unpack(from values, position int) (found values) {
	for _, c := range containersIn(from) {
		if c.typeName == "tuple" {
			found = f.union(found, f.load(values{c}, values{float64(position)}))
		} else {
			found = f.union(found, f.inOrder(values{c}))
		}
	}
	return found
}

// extend adds to a container as its extend or update method does.
func (f *flow) extend(c container, from values) {
	for _, source := range containersIn(from) {
		switch one := (values{source}); {
		case c.typeName == "set":
			f.store(c, values{anyNumber}, f.members(one))
		case c.typeName != "dict":
			f.store(c, values{anyNumber}, f.inOrder(one))
		case source.typeName != "dict":
			pairs := f.inOrder(one)
			f.store(c, f.unpack(pairs, 0), f.unpack(pairs, 1))
		default:
			for _, key := range f.members(one) {
				f.store(c, values{key}, f.load(one, values{key}))
			}
		}
	}
}

func (f *flow) block(statements []syntax.Stmt, within *resolve.Function) {
	for _, s := range statements {
		switch s := s.(type) {
		case *syntax.AssignStmt:
			result := f.eval(s.RHS)
			if s.Op != syntax.EQ {
				target := f.eval(s.LHS)
				op := s.Op - syntax.PLUS_EQ + syntax.PLUS
				for _, c := range containersIn(target) {
					if op != syntax.MINUS && op != syntax.AMP {
						f.extend(c, result)
					}
				}
				result = f.binary(s, s.OpPos.Line, op, target, result)
			}
			f.assign(s.LHS, result)
		case *syntax.DefStmt:
			f.assign(s.Name, f.define(s.Function.(*resolve.Function)))
		case *syntax.ExprStmt:
			if !onlyPrints(s) {
				f.eval(s.X)
			}
		case *syntax.ForStmt:
			f.assign(s.Vars, f.inOrder(f.eval(s.X)))
			f.block(s.Body, within)
		case *syntax.WhileStmt:
			f.eval(s.Cond)
			f.block(s.Body, within)
		case *syntax.IfStmt:
			f.eval(s.Cond)
			f.block(s.True, within)
			f.block(s.False, within)
		case *syntax.ReturnStmt:
			f.keep(within, f.eval(s.Result))
		}
	}
}

func (f *flow) define(function *resolve.Function) values {
	for _, parameter := range function.Params {
		if withDefault, ok := parameter.(*syntax.BinaryExpr); ok {
			f.assign(withDefault.X, f.eval(withDefault.Y))
		}
	}
	f.block(function.Body, function)
	if _, returns := function.Body[len(function.Body)-1].(*syntax.ReturnStmt); !returns {
		f.keep(function, values{none})
	}
	return values{function}
}

func (f *flow) assign(target syntax.Expr, assigned values) {
	var parts []syntax.Expr
	switch target := target.(type) {
	case *syntax.Ident:
		f.keep(target.Binding.(*resolve.Binding).First, assigned)
	case *syntax.IndexExpr:
		from, keys := f.eval(target.X), f.eval(target.Y)
		for _, c := range containersIn(from) {
			f.store(c, keys, assigned)
		}
	case *syntax.ParenExpr:
		f.assign(target.X, assigned)
	case *syntax.ListExpr:
		parts = target.List
	case *syntax.TupleExpr:
		parts = target.List
	}
	for i, part := range parts {
		f.assign(part, f.unpack(assigned, i))
	}
}

func (f *flow) evalEach(list ...syntax.Expr) (each []values) {
	for _, e := range list {
		each = append(each, f.eval(e))
	}
	return each
}

func (f *flow) eval(e syntax.Expr) values {
	if f.work += 10; f.work >= mostFlowWork {
		return nil
	}
	switch e := e.(type) {
	case *syntax.Literal:
		switch v := e.Value.(type) {
		case string, float64:
			return values{v}
		case int64:
			return values{float64(v)}
		}
		return values{anyNumber}
	case *syntax.Ident:
		if !isBuiltin(e) {
			return f.held[e.Binding.(*resolve.Binding).First]
		} else if constant, ok := builtinConstants[e.Name]; ok {
			return values{constant}
		}
		return values{method{name: e.Name}}
	case *syntax.ParenExpr:
		return f.eval(e.X)
	case *syntax.UnaryExpr:
		f.eval(e.X)
		if n, isInt := literalOf(e.X).(int64); isInt && e.Op == syntax.MINUS {
			return values{float64(-n)}
		} else if e.Op == syntax.NOT {
			return values{anyBool}
		}
		return values{anyNumber}
	case *syntax.BinaryExpr:
		x, y := f.eval(e.X), f.eval(e.Y)
		if (e.Op == syntax.EQL || e.Op == syntax.NEQ) && (isUnset(e.X, x) || isUnset(e.Y, y)) {
			return values{anyBool}
		}
		return f.binary(e, e.OpPos.Line, e.Op, x, y)
	case *syntax.CondExpr:
		f.eval(e.Cond)
		return f.union(f.evalEach(e.True, e.False)...)
	case *syntax.ListExpr:
		return f.collect(e, "list", f.union(f.evalEach(e.List...)...))
	case *syntax.TupleExpr:
		return f.tuple(e, f.evalEach(e.List...)...)
	case *syntax.DictExpr:
		return f.dict(e, e.List...)
	case *syntax.Comprehension:
		for _, clause := range e.Clauses {
			if loop, ok := clause.(*syntax.ForClause); ok {
				f.assign(loop.Vars, f.inOrder(f.eval(loop.X)))
			} else {
				f.eval(clause.(*syntax.IfClause).Cond)
			}
		}
		if e.Curly {
			return f.dict(e, e.Body)
		}
		return f.collect(e, "list", f.eval(e.Body))
	case *syntax.IndexExpr:
		return f.load(f.eval(e.X), f.eval(e.Y))
	case *syntax.SliceExpr:
		return f.derive(e, f.evalEach(e.X, e.Lo, e.Hi, e.Step)[0], nil)
	case *syntax.DotExpr:
		return f.attribute(f.eval(e.X), e.Name.Name)
	case *syntax.LambdaExpr:
		return f.define(e.Function.(*resolve.Function))
	case *syntax.CallExpr:
		return f.call(e, f.eval(e.Fn), f.arguments(e))
	}
	return values{none} // what a bare return gives
}

var builtinConstants = map[string]any{"None": none, "True": true, "False": false}

// isUnset reports whether e is a setting that is turned off, as after STOP_ON = None.
func isUnset(e syntax.Expr, set values) bool {
	return len(set) == 1 && set[0] == none && nameOf(e) != "None"
}

func (f *flow) dict(site syntax.Node, entries ...syntax.Expr) values {
	c := container{site, "dict"}
	for _, e := range entries {
		entry := e.(*syntax.DictEntry)
		f.store(c, f.eval(entry.Key), f.eval(entry.Value))
	}
	return values{c}
}

func (f *flow) binary(site syntax.Node, line int32, op syntax.Token, x, y values) values {
	switch op {
	case syntax.AND, syntax.OR:
		return f.union(x, y)
	case syntax.EQL, syntax.NEQ:
		f.compare(line, x, y, false)
		return values{anyBool}
	case syntax.IN, syntax.NOT_IN:
		f.compare(line, x, f.union(f.members(y), substringsOf(y)), true)
		return values{anyBool}
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return values{anyBool}
	case syntax.MINUS, syntax.AMP:
		f.compare(line, f.members(y), f.members(x), true)
		return f.derive(site, x, nil)
	case syntax.STAR:
		return f.derive(site, f.union(x, y), nil)
	case syntax.PERCENT:
		f.inOrder(f.union(y, f.members(y))) // they are written out
	}
	return f.derive(site, x, y)
}

// derive returns new values of the same types as x, which hold the members of x and of more.
func (f *flow) derive(site syntax.Node, x, more values) (derived values) {
	for _, k := range []kind{anyString, anyNumber} {
		if mayBe(k, x) {
			derived = append(derived, k)
		}
	}
	for _, c := range containersIn(x) {
		made := container{site, c.typeName}
		f.extend(made, f.union(values{c}, more))
		derived = f.union(derived, values{made})
	}
	return derived
}

func (f *flow) attribute(of values, name string) (found values) {
	for _, v := range of {
		switch v {
		case field("spin"):
			found = f.union(found, values{field("spin." + name)})
		case theTable, method{name: "math"}:
			found = f.union(found, values{anyNumber, none, method{name: "float"}})
		default:
			if _, isContainer := v.(container); isContainer {
				found = f.union(found, values{method{name, v}})
			} else if mayBe(anyString, values{v}) {
				found = f.union(found, values{method{name, anyString}})
			}
		}
	}
	return found
}
