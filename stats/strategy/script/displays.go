package script

import (
	"slices"

	"go.starlark.net/syntax"
)

// This file compiles the expressions that build lists, tuples and dicts.

func (c *compiler) sequence(isTuple bool, parts []syntax.Expr, line int32) expression {
	var items []expression
	for _, part := range parts {
		items = append(items, c.expression(part))
	}
	return func(t *thread) value {
		t.line = line
		l := t.newList(isTuple, len(items))
		for _, item := range items {
			l.items = append(l.items, item(t))
		}
		return value{of: l}
	}
}

// entryOf compiles key: value, which is put in a dict.
func (c *compiler) entryOf(e syntax.Expr) func(*thread, *dict) (key value) {
	pair := e.(*syntax.DictEntry)
	key, given, line := c.expression(pair.Key), c.expression(pair.Value), pair.Colon.Line
	return func(t *thread, d *dict) value {
		k, v := key(t), given(t)
		t.line = line
		d.put(t, k, v)
		return k
	}
}

func (c *compiler) dictOf(e *syntax.DictExpr) expression {
	var entries []func(*thread, *dict) value
	for _, pair := range e.List {
		entries = append(entries, c.entryOf(pair))
	}
	return func(t *thread) value {
		t.line = e.Lbrace.Line
		d := t.newDict(false, max(len(entries), 4))
		for i, put := range entries {
			if key := put(t, d); len(d.entries) == i {
				t.failf("duplicate key: %s", t.repr(key))
			}
		}
		return value{of: d}
	}
}

func (c *compiler) comprehension(e *syntax.Comprehension) expression {
	// run takes the list or dict that is being made.
	var run func(t *thread, into value)
	cost := c.costOf(func() {
		if e.Curly {
			put := c.entryOf(e.Body)
			run = func(t *thread, into value) { put(t, into.of.(*dict)) }
			return
		}
		item := c.expression(e.Body)
		run = func(t *thread, into value) { into.of.(*list).add(t, item(t)) }
	})
	for _, clause := range slices.Backward(e.Clauses) {
		defer c.enter()()
		run, cost = c.clause(clause, run, cost)
	}
	c.cost += cost
	const mostRoom = 64
	room := 0 // what it came to last time
	return func(t *thread) (made value) {
		t.line = e.Lbrack.Line
		if e.Curly {
			made = value{of: t.newDict(false, room)}
		} else {
			t.reserve(perContainer)
			made = value{of: &list{items: make([]value, 0, room)}}
		}
		run(t, made)
		room = min(made.length(), mostRoom)
		return made
	}
}

// clause wraps a for or an if round inner, the rest of a comprehension, which costs so many
// steps. It also returns the steps that are yet to be charged.
func (c *compiler) clause(clause syntax.Node, inner func(*thread, value), steps int) (func(*thread, value), int) {
	if filter, isFilter := clause.(*syntax.IfClause); isFilter {
		var passes condition
		steps += c.costOf(func() { passes = c.condition(filter.Cond) })
		return func(t *thread, into value) {
			if passes(t) {
				inner(t, into)
			}
		}, steps
	}
	loop := clause.(*syntax.ForClause)
	var assign target
	var items expression
	steps += c.costOf(func() { assign = c.target(loop.Vars) })
	own := c.costOf(func() { items = c.expression(loop.X) })
	return func(t *thread, into value) {
		all := items(t)
		t.line = loop.For.Line
		t.each(all, func(item value) bool {
			t.spend(steps)
			assign(t, item)
			inner(t, into)
			return true
		})
	}, own
}
