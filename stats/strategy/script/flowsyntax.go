package script

import (
	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// This file follows values through statements and expressions, for flow.go.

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
