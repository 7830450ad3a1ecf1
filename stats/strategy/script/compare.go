package script

import (
	"cmp"
	"hash/maphash"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

func (t *thread) equal(x, y value, depth int) bool {
	switch a := x.of.(type) {
	case intKind:
		if y.isInt() {
			return x.n == y.n
		}
	case floatKind, *traced, foreign:
	case *text:
		b, isText := y.of.(*text)
		return a == b || isText && a.hash == b.hash && a.string == b.string
	case *list:
		b, isList := y.of.(*list)
		return isList && a.isTuple == b.isTuple && len(a.items) == len(b.items) && t.mismatch(a, b, depth) < 0
	case *dict:
		b, isDict := y.of.(*dict)
		return isDict && a.isSet == b.isSet && len(a.entries) == len(b.entries) && t.within(a, b, depth)
	case *span:
		b, isSpan := y.of.(*span)
		return isSpan && a.length == b.length && (a.length == 0 || a.start == b.start && (a.length == 1 || a.step == b.step))
	default:
		return x == y
	}
	switch y.of.(type) {
	case intKind, floatKind, *traced, foreign:
		return t.compareOthers(syntax.EQL, x, y)
	}
	return false
}

// mismatch returns the first place at which two lists differ, or -1 if one starts the other.
func (t *thread) mismatch(a, b *list, depth int) int {
	for i := range min(len(a.items), len(b.items)) {
		if !t.equal(a.items[i], b.items[i], t.descend(depth)) {
			return i
		}
	}
	return -1
}

// within reports whether b has every entry of a.
func (t *thread) within(a, b *dict, depth int) bool {
	for _, e := range a.entries {
		i := b.find(t, e.key, e.hash)
		if i < 0 || !t.equal(e.value, b.entries[i].value, t.descend(depth)) {
			return false
		}
	}
	return true
}

func (t *thread) compare(op syntax.Token, x, y value, depth int) bool {
	switch {
	case x.isInt() && y.isInt():
		return holds(op, cmp.Compare(x.n, y.n))
	case op == syntax.EQL || op == syntax.NEQ:
		return t.equal(x, y, depth) == (op == syntax.EQL)
	}
	switch a := x.of.(type) {
	case *list:
		if b, isList := y.of.(*list); isList && a.isTuple == b.isTuple {
			if i := t.mismatch(a, b, depth); i >= 0 {
				return t.compare(op, a.items[i], b.items[i], t.descend(depth))
			}
			return holds(op, cmp.Compare(len(a.items), len(b.items)))
		}
	case *dict:
		if b, isDict := y.of.(*dict); isDict && a.isSet && b.isSet {
			fits := holds(op, cmp.Compare(len(a.entries), len(b.entries)))
			if op == syntax.GT || op == syntax.GE {
				a, b = b, a
			}
			return fits && t.within(a, b, depth)
		}
	}
	return t.compareOthers(op, x, y)
}

func (t *thread) compareOthers(op syntax.Token, x, y value) bool {
	if result, ok := t.calculate(op, x, y); ok {
		return t.fixed(result).n != 0
	}
	result, err := starlark.Compare(op, t.export(x, 0), t.export(y, 0))
	t.check(err)
	return result
}

// hash is the same for values that are equal, such as 1 and 1.0.
func (t *thread) hash(v value, depth int) uint32 {
	ofNumber := func(x float64) uint32 {
		if math.IsNaN(x) {
			return 0
		}
		return uint32(maphash.Comparable(t.seed, x))
	}
	switch of := v.of.(type) {
	case *text:
		return of.hash
	case intKind, floatKind:
		x, _ := v.number()
		return ofNumber(x.float())
	case *traced:
		return t.hash(t.fixed(v), depth)
	case foreign:
		if x, isNumber := starlark.AsFloat(of.Value); isNumber {
			return ofNumber(x)
		}
		t.spend(starlark.Len(of.Value) / 8)
		hash, err := of.Hash()
		t.check(err)
		return hash
	case *list:
		if of.isTuple {
			hash := uint32(1)
			for _, item := range of.items {
				hash = 1_000_003*hash ^ t.hash(item, t.descend(depth))
			}
			return hash
		}
	case *dict, *span:
	default:
		return uint32(v.n)
	}
	t.failf("unhashable type: %s", v.typeName())
	return 0
}

// contains reports whether x in y.
func (t *thread) contains(y, x value) bool {
	switch of := y.of.(type) {
	case *list:
		return t.search(of.items, x) >= 0
	case *dict:
		return of.place(t, x) >= 0
	case *span:
		if n, isNumber := t.fixed(x).number(); isNumber {
			return of.has(n.float())
		}
	}
	return t.truth(t.foreignBinary(syntax.IN, x, y))
}

// search returns the first place of x among items, or -1.
func (t *thread) search(items []value, x value) int {
	t.spend(len(items) / 2)
	x = t.fixed(x) // which is one fork in a recording, where a comparison with each item would be many
	for i, item := range items {
		if t.equal(item, x, 0) {
			return i
		}
	}
	return -1
}
