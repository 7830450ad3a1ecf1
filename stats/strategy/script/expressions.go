package script

import (
	"math/big"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

type (
	expression func(*thread) value
	// A condition is an expression of which only the truth is wanted.
	condition func(*thread) bool
)

// An operand is an expression that needs no call if it is a local variable or a literal, as most are.
type operand struct {
	local    int // or −1
	constant value
	evaluate expression
}

func (c *compiler) operand(e syntax.Expr) *operand {
	o := &operand{local: -1, evaluate: c.expression(e)}
	switch e := e.(type) {
	case *syntax.Literal:
		o.constant = o.evaluate(c.thread)
	case *syntax.Ident:
		if binding := e.Binding.(*resolve.Binding); binding.Scope == resolve.Local {
			o.local = binding.Index
		}
	}
	return o
}

// known returns the zero value if the operand must be evaluated.
func (o *operand) known(t *thread) value {
	if o.local >= 0 {
		return t.locals[o.local]
	}
	return o.constant
}

// both evaluates two operands.
func (t *thread) both(left, right *operand) (x, y value) {
	if x = left.known(t); !x.isSet() {
		x = left.evaluate(t)
	}
	if y = right.known(t); !y.isSet() {
		y = right.evaluate(t)
	}
	return x, y
}

func constantly(v value) expression { return func(*thread) value { return v } }

func (c *compiler) expression(e syntax.Expr) expression {
	defer c.enter()()
	switch e := e.(type) {
	case *syntax.Literal:
		return constantly(c.literal(e))
	case *syntax.Ident:
		return variable(e)
	case *syntax.ParenExpr:
		return c.expression(e.X)
	case *syntax.UnaryExpr:
		return c.unaryOf(e)
	case *syntax.BinaryExpr:
		return c.binaryOf(e)
	case *syntax.CondExpr:
		condition, yes, no := c.condition(e.Cond), c.expression(e.True), c.expression(e.False)
		return func(t *thread) value {
			if condition(t) {
				return yes(t)
			}
			return no(t)
		}
	case *syntax.ListExpr:
		return c.sequence(false, e.List, e.Lbrack.Line)
	case *syntax.TupleExpr:
		return c.sequence(true, e.List, syntax.Start(e).Line)
	case *syntax.DictExpr:
		return c.dictOf(e)
	case *syntax.Comprehension:
		return c.comprehension(e)
	case *syntax.IndexExpr:
		holder, key, line := c.operand(e.X), c.operand(e.Y), e.Lbrack.Line
		return func(t *thread) value {
			x, k := t.both(holder, key)
			if l, isList := x.of.(*list); isList && k.isInt() && uint64(k.n) < uint64(len(l.items)) {
				return l.items[k.n]
			}
			t.line = line
			return t.index(x, k)
		}
	case *syntax.SliceExpr:
		holder, low, high, step := c.expression(e.X), c.expression(e.Lo), c.expression(e.Hi), c.expression(e.Step)
		return func(t *thread) value {
			x, start, end, stride := holder(t), low(t), high(t), step(t)
			t.line = e.Lbrack.Line
			return t.slice(x, start, end, stride)
		}
	case *syntax.DotExpr:
		holder := c.expression(e.X)
		return func(t *thread) value {
			x := holder(t)
			t.line = e.Dot.Line
			return t.attribute(x, e.Name.Name)
		}
	case *syntax.LambdaExpr:
		return c.define(e.Function.(*resolve.Function))
	case *syntax.CallExpr:
		return c.callOf(e)
	}
	return constantly(value{}) // of a part that is left out
}

func (c *compiler) literal(e *syntax.Literal) value {
	c.line = e.TokenPos.Line
	switch v := e.Value.(type) {
	case int64:
		return whole(v)
	case float64:
		return fraction(v).value()
	case *big.Int:
		return c.adopt(starlark.MakeBigInt(v), nil)
	}
	if e.Token == syntax.BYTES {
		return value{of: foreign{starlark.Bytes(e.Value.(string))}}
	}
	return c.text(e.Value.(string))
}

func variable(e *syntax.Ident) expression {
	checked := func(t *thread, v value) value {
		if !v.isSet() {
			t.failUnset(e)
		}
		return v
	}
	binding := e.Binding.(*resolve.Binding)
	switch i := binding.Index; binding.Scope {
	case resolve.Local:
		return func(t *thread) value { return checked(t, t.locals[i]) }
	case resolve.Cell:
		return func(t *thread) value { return checked(t, t.locals[i].of.(*cell).value) }
	case resolve.Free:
		return func(t *thread) value { return checked(t, t.free[i].value) }
	case resolve.Global:
		return func(t *thread) value { return checked(t, t.globals[i]) }
	}
	return constantly(predeclared[e.Name])
}

//go:noinline
func (t *thread) failUnset(e *syntax.Ident) {
	t.line = e.NamePos.Line
	t.failf("variable %s referenced before assignment", e.Name)
}

func (c *compiler) asValue(e syntax.Expr) expression {
	test := c.condition(e)
	return func(t *thread) value { return boolean(test(t)) }
}

func (c *compiler) unaryOf(e *syntax.UnaryExpr) expression {
	if e.Op == syntax.NOT {
		return c.asValue(e)
	}
	inner := c.expression(e.X)
	return func(t *thread) value {
		x := inner(t)
		t.line = e.OpPos.Line
		return t.unary(e.Op, x)
	}
}

func isTest(op syntax.Token) bool { return isComparison(op) || op == syntax.IN || op == syntax.NOT_IN }

func (c *compiler) binaryOf(e *syntax.BinaryExpr) expression {
	op, line := e.Op, e.OpPos.Line
	if isTest(op) {
		return c.asValue(e)
	}
	left, right := c.operand(e.X), c.operand(e.Y)
	if op == syntax.AND || op == syntax.OR {
		return func(t *thread) value {
			if x := left.evaluate(t); t.truth(x) == (op == syntax.OR) {
				return x
			}
			return right.evaluate(t)
		}
	}
	return func(t *thread) value {
		x, y := t.both(left, right)
		if x.isInt() && y.isInt() {
			if n, ok := calculateInts(op, x.n, y.n); ok {
				return whole(n)
			}
		}
		t.line = line
		return t.binary(op, x, y)
	}
}

func (c *compiler) condition(e syntax.Expr) condition {
	defer c.enter()()
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return c.condition(e.X)
	case *syntax.UnaryExpr:
		if e.Op == syntax.NOT {
			opposite := c.condition(e.X)
			return func(t *thread) bool { return !opposite(t) }
		}
	case *syntax.BinaryExpr:
		if isTest(e.Op) {
			return c.test(e)
		}
		if e.Op == syntax.AND || e.Op == syntax.OR {
			left, right := c.condition(e.X), c.condition(e.Y)
			if e.Op == syntax.AND {
				return func(t *thread) bool { return left(t) && right(t) }
			}
			return func(t *thread) bool { return left(t) || right(t) }
		}
	}
	inner := c.expression(e)
	return func(t *thread) bool { return t.truth(inner(t)) }
}

// test compiles a comparison, or a search with in.
func (c *compiler) test(e *syntax.BinaryExpr) condition {
	left, right := c.operand(e.X), c.operand(e.Y)
	op, line, seeksPocket := e.Op, e.OpPos.Line, comparesPocket(e)
	return func(t *thread) (result bool) {
		x, y := t.both(left, right)
		t.line = line
		if isComparison(op) {
			result = t.compare(op, x, y, 0)
		} else {
			result = t.contains(y, x) == (op == syntax.IN)
		}
		if seeksPocket && result == (op == syntax.NEQ || op == syntax.NOT_IN) {
			t.checkPocket(op, x, y)
		}
		return result
	}
}
