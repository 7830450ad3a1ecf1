package script

import (
	"slices"

	"go.starlark.net/syntax"
)

// loops returns the builtins that go over a list or the like.
func loops() []*builtin {
	return []*builtin{
		seeking("any", true), seeking("all", false), extreme("min", syntax.LT), extreme("max", syntax.GT),
		{"sorted", 1, 3, []string{"iterable", "key", "reverse"}, (*thread).sorted},
		{"sum", 1, 2, []string{"iterable", "start"}, (*thread).sum},
		{"zip", 0, anyCount, nil, (*thread).zip},
		{"reversed", 1, 1, nil, func(t *thread, c call) value {
			reversed := t.listOf(false, t.elements(c.args[0])...)
			slices.Reverse(reversed.of.(*list).items)
			return reversed
		}},
		{"enumerate", 1, 2, nil, func(t *thread, c call) value {
			items, start := t.elements(c.args[0]), t.integer(c.argOr(1, whole(0)), "enumerate")
			pairs := t.newList(false, len(items))
			for i, item := range items {
				pairs.items = append(pairs.items, t.listOf(true, whole(start+i), item))
			}
			return value{of: pairs}
		}},
	}
}

// seeking returns any or all, which stops at the first element that has a truth.
func seeking(name string, truth bool) *builtin {
	return &builtin{name, 1, 1, nil, func(t *thread, c call) value {
		found := false
		t.each(c.args[0], func(item value) bool {
			t.spend(1)
			found = t.truth(item) == truth
			return !found
		})
		return boolean(found == truth)
	}}
}

// rank returns what an item is ranked by: what key makes of it, if that is given.
func (t *thread) rank(item, key value) value {
	if !key.isSet() {
		t.spend(2)
		return item
	}
	args := t.push(1)
	args[0] = item
	rank := t.call(key, args, nil)
	t.top--
	return rank
}

// extreme returns min or max, which keeps the first of those that tie.
func extreme(name string, beats syntax.Token) *builtin {
	return &builtin{name, 1, anyCount, anyNames, func(t *thread, c call) value {
		var key [1]value
		if c.named != nil {
			t.bindNamed(name, []string{"key"}, key[:], c.named, nil)
		}
		var best, bestRank value
		consider := func(item value) bool {
			if rank := t.rank(item, key[0]); !best.isSet() || t.compare(beats, rank, bestRank, 0) {
				best, bestRank = item, rank
			}
			return true
		}
		if len(c.args) == 1 {
			t.each(c.args[0], consider)
		} else {
			for _, arg := range c.args {
				consider(arg)
			}
		}
		if !best.isSet() {
			t.failf("%s: argument is an empty sequence", name)
		}
		return best
	}}
}

func (t *thread) sorted(c call) value {
	type ranked struct{ item, rank value }
	items := t.elements(c.args[0])
	t.reserve(len(items))
	all := make([]ranked, len(items))
	for i, item := range items {
		all[i].item = item
	}
	for i := range all {
		all[i].rank = t.rank(all[i].item, c.arg(1))
	}
	before := syntax.LT
	if t.truth(c.argOr(2, nothing)) {
		before = syntax.GT
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		t.spend(2)
		if t.compare(before, a.rank, b.rank, 0) {
			return -1
		}
		return 0 // the sort asks only whether one comes first
	})
	l := t.newList(false, len(all))
	for _, r := range all {
		l.items = append(l.items, r.item)
	}
	return value{of: l}
}

func (t *thread) sum(c call) value {
	total := c.argOr(1, whole(0))
	for _, term := range t.elements(c.args[0]) {
		if _, isBool := term.of.(boolKind); isBool { // Python counts them
			term = whole(term.n)
		}
		if n, ok := calculateInts(syntax.PLUS, total.n, term.n); ok && total.isInt() && term.isInt() {
			total.n = n
		} else {
			total = t.binary(syntax.PLUS, total, term)
		}
	}
	return total
}

func (t *thread) zip(c call) value {
	rows, columns := 0, make([][]value, len(c.args))
	for i, arg := range c.args {
		if long, isSpan := arg.of.(*span); isSpan && i > 0 {
			arg = value{of: &span{long.start, long.stop, long.step, min(long.length, rows)}}
		}
		columns[i] = t.elements(arg)
		if i == 0 || len(columns[i]) < rows {
			rows = len(columns[i])
		}
	}
	zipped := t.newList(false, rows)
	for i := range rows {
		row := t.newList(true, len(columns))
		for _, column := range columns {
			row.items = append(row.items, column[i])
		}
		zipped.items = append(zipped.items, value{of: row})
	}
	return value{of: zipped}
}
