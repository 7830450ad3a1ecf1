package script

import (
	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/croupier/croupier/internal/numbers"
)

// A compiler makes the closures of one function, or of the top level.
type compiler struct {
	*thread // which keeps the script's strings
	// cost is the steps of the statements or the loop being compiled.
	cost int
	// height is how deep the node being compiled lies, and deepest is the most so far.
	height, deepest int
}

// A statement says how it ended.
type statement func(*thread) ending

type ending int

const (
	wentOn ending = iota
	continued
	broke
	returned
)

// enter counts a node, and returns what to call on leaving it.
func (c *compiler) enter() (leave func()) {
	c.cost++
	c.height++
	c.deepest = max(c.deepest, c.height)
	return func() { c.height-- }
}

// costOf returns the steps of what compile adds, which are then not those of what holds it.
func (c *compiler) costOf(compile func()) (cost int) {
	outer := c.cost
	c.cost = 1
	compile()
	cost, c.cost = c.cost, outer
	return cost
}

func (c *compiler) block(list []syntax.Stmt) statement {
	var statements []statement
	cost := c.costOf(func() {
		for _, s := range list {
			statements = append(statements, c.statement(s))
		}
	})
	return func(t *thread) ending {
		t.steps += cost
		for _, s := range statements {
			if how := s(t); how != wentOn {
				return how
			}
		}
		return wentOn
	}
}

func (c *compiler) statement(s syntax.Stmt) statement {
	defer c.enter()()
	switch s := s.(type) {
	case *syntax.AssignStmt:
		if s.Op != syntax.EQ {
			return c.augmented(s.Op-syntax.PLUS_EQ+syntax.PLUS, s.LHS, c.expression(s.RHS), s.OpPos.Line)
		}
		return assignment(c.target(s.LHS), c.expression(s.RHS))
	case *syntax.DefStmt:
		return assignment(c.target(s.Name), c.define(s.Function.(*resolve.Function)))
	case *syntax.ExprStmt:
		e, isSkipped := c.expression(s.X), onlyPrints(s)
		return func(t *thread) ending {
			if !isSkipped || t.isWatched {
				e(t)
			}
			return wentOn
		}
	case *syntax.IfStmt:
		condition, yes, no := c.condition(s.Cond), c.block(s.True), c.block(s.False)
		return func(t *thread) ending {
			if condition(t) {
				return yes(t)
			}
			return no(t)
		}
	case *syntax.ForStmt:
		return c.forLoop(s)
	case *syntax.WhileStmt:
		return c.whileLoop(s)
	case *syntax.ReturnStmt:
		result, line := constantly(nothing), s.Return.Line
		if s.Result != nil {
			result = c.expression(s.Result)
		}
		return func(t *thread) ending {
			t.result = result(t)
			t.returnLine = line
			return returned
		}
	}
	how := map[syntax.Token]ending{syntax.BREAK: broke, syntax.CONTINUE: continued}[s.(*syntax.BranchStmt).Token]
	return func(*thread) ending { return how }
}

func assignment(assign target, e expression) statement {
	return func(t *thread) ending {
		assign(t, e(t))
		return wentOn
	}
}

func (c *compiler) forLoop(s *syntax.ForStmt) statement {
	items, line := c.expression(s.X), s.For.Line
	var assign target
	cost := c.costOf(func() { assign = c.target(s.Vars) })
	body := c.block(s.Body)
	return func(t *thread) (how ending) {
		all := items(t)
		t.line = line
		t.each(all, func(item value) bool {
			t.line = line
			t.spend(cost)
			assign(t, item)
			how = body(t)
			return how < broke
		})
		return afterLoop(how)
	}
}

func (c *compiler) whileLoop(s *syntax.WhileStmt) statement {
	var goesOn condition
	cost := c.costOf(func() { goesOn = c.condition(s.Cond) })
	body, line := c.block(s.Body), s.While.Line
	return func(t *thread) (how ending) {
		for how < broke && goesOn(t) {
			t.line = line
			t.spend(cost)
			how = body(t)
		}
		return afterLoop(how)
	}
}

func afterLoop(how ending) ending {
	if how == returned {
		return returned
	}
	return wentOn
}

// augmented compiles left op= right, which finds the parts of left only once.
func (c *compiler) augmented(op syntax.Token, left syntax.Expr, right expression, line int32) statement {
	apply := func(t *thread, old value) value {
		by := right(t)
		if old.isInt() && by.isInt() {
			if n, ok := calculateInts(op, old.n, by.n); ok {
				return whole(n)
			}
		}
		t.line = line
		return t.augment(op, old, by)
	}
	switch left := left.(type) {
	case *syntax.ParenExpr:
		return c.augmented(op, left.X, right, line)
	case *syntax.IndexExpr:
		holder, key := c.operand(left.X), c.operand(left.Y)
		return func(t *thread) ending {
			x, k := t.both(holder, key)
			t.line = line
			result := apply(t, t.index(x, k))
			t.line = line
			t.store(x, k, result)
			return wentOn
		}
	}
	old := c.expression(left)
	return assignment(c.target(left), func(t *thread) value { return apply(t, old(t)) })
}

// A target is what can be assigned to.
type target func(*thread, value)

func (c *compiler) target(e syntax.Expr) target {
	defer c.enter()()
	line := syntax.Start(e).Line
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.Ident:
		binding := e.Binding.(*resolve.Binding)
		switch i := binding.Index; binding.Scope {
		case resolve.Local:
			return func(t *thread, v value) { t.locals[i] = v }
		case resolve.Cell:
			return func(t *thread, v value) { t.locals[i].of.(*cell).value = v }
		default:
			return func(t *thread, v value) { t.globals[i] = v }
		}
	case *syntax.IndexExpr:
		holder, key := c.operand(e.X), c.operand(e.Y)
		return func(t *thread, v value) {
			x, k := t.both(holder, key)
			t.line = line
			t.store(x, k, v)
		}
	case *syntax.DotExpr:
		holder := c.expression(e.X)
		return func(t *thread, _ value) {
			x := holder(t)
			t.line = line
			t.failf("can't assign to .%s field of %s", e.Name.Name, x.typeName())
		}
	case *syntax.ParenExpr:
		return c.target(e.X)
	case *syntax.ListExpr:
		parts = e.List
	case *syntax.TupleExpr:
		parts = e.List
	}
	var targets []target
	for _, part := range parts {
		targets = append(targets, c.target(part))
	}
	return func(t *thread, v value) {
		t.line = line
		items := t.push(len(targets)) // since a target may be an item of v
		copy(items, t.unpack(v, len(targets)))
		for i, assign := range targets {
			assign(t, items[i])
		}
		t.top -= len(items)
	}
}

// unpack returns the elements of a value that must have so many.
func (t *thread) unpack(v value, count int) []value {
	items := t.elements(v)
	if len(items) != count {
		t.failf("cannot unpack %s into %d", numbers.Counted(len(items), "value"), count)
	}
	return items
}
