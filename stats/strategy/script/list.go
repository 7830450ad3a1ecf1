package script

import (
	"errors"
	"math"
	"slices"

	"go.starlark.net/starlark"
)

// A list is a script's list or tuple.
type list struct {
	guard
	isTuple bool
	items   []value
}

func (l *list) typeName() string {
	if l.isTuple {
		return "tuple"
	}
	return "list"
}

// perContainer is the values that an empty list or dict is charged as.
const perContainer = 4

// newList returns an empty one that has room for so many items.
func (t *thread) newList(isTuple bool, room int) *list {
	t.reserve(perContainer + min(room, maxMade))
	if room > 2 {
		return &list{isTuple: isTuple, items: make([]value, 0, room)}
	}
	pair := &struct {
		list
		room [2]value
	}{} // in one allocation
	pair.isTuple, pair.items = isTuple, pair.room[:0]
	return &pair.list
}

// listOf copies the items.
func (t *thread) listOf(isTuple bool, items ...value) value {
	l := t.newList(isTuple, len(items))
	l.items = append(l.items, items...)
	return value{of: l}
}

func (t *thread) repeat(l *list, count value) value {
	times := max(0, t.integer(count, "repeat count"))
	t.reserve(perContainer + int(min(int64(times)*int64(len(l.items)), maxMade)))
	return value{of: &list{isTuple: l.isTuple, items: slices.Repeat(l.items, times)}}
}

func (l *list) add(t *thread, items ...value) {
	t.change(&l.guard, "list")
	t.reserve(2 * len(items)) // since it grows by more than it needs
	l.items = append(l.items, items...)
}

func (l *list) extend(t *thread, from value) { l.add(t, t.elements(from)...) }

// splice puts items in place of those from start to end.
func (l *list) splice(t *thread, start, end int, items ...value) {
	t.change(&l.guard, "list")
	t.reserve(2 * len(items))
	t.spend((len(l.items) - end) / 8)
	l.items = slices.Replace(l.items, start, end, items...)
}

func (c call) list() *list { return c.self.of.(*list) }

func (t *thread) count(c call) value {
	t.spend(len(c.list().items))
	found := 0
	for _, item := range c.list().items {
		if t.equal(item, c.args[0], 0) {
			found++
		}
	}
	return whole(found)
}

// find returns the place of a call's first argument among some items, which must have it.
func (t *thread) find(items []value, c call) int {
	i := t.search(items, c.args[0])
	if i < 0 {
		t.failf("%s is not in the list", t.repr(c.args[0]))
	}
	return i
}

func tupleMethods() []*builtin { return []*builtin{{"count", 1, 1, nil, (*thread).count}} }

func listMethods() []*builtin {
	return append(tupleMethods(), []*builtin{
		{"append", 1, 1, nil, func(t *thread, c call) value {
			c.list().add(t, c.args[0])
			return nothing
		}},
		{"clear", 0, 0, nil, func(t *thread, c call) value {
			c.list().splice(t, 0, len(c.list().items))
			return nothing
		}},
		{"copy", 0, 0, nil, func(t *thread, c call) value { return t.listOf(false, c.list().items...) }},
		{"extend", 1, 1, nil, func(t *thread, c call) value {
			c.list().extend(t, c.args[0])
			return nothing
		}},
		{"index", 1, 3, nil, func(t *thread, c call) value {
			start, end := t.bounds(c.arg(1), c.arg(2), 1, len(c.list().items))
			return whole(start + t.find(c.list().items[start:end], c))
		}},
		{"insert", 2, 2, nil, func(t *thread, c call) value {
			at, _ := t.bounds(whole(t.integer(c.args[0], "insert")), nothing, 1, len(c.list().items))
			c.list().splice(t, at, at, c.args[1])
			return nothing
		}},
		{"pop", 0, 1, nil, func(t *thread, c call) value {
			at := t.position(c.self, c.argOr(0, whole(-1)), len(c.list().items))
			popped := c.list().items[at]
			c.list().splice(t, at, at+1)
			return popped
		}},
		{"remove", 1, 1, nil, func(t *thread, c call) value {
			at := t.find(c.list().items, c)
			c.list().splice(t, at, at+1)
			return nothing
		}},
	}...)
}

// A span is the value of range(...).
type span struct {
	start, stop, step int64
	length            int
}

func spanOf(start, stop, step int64) span {
	distance, stride := stop-start, step
	if step < 0 {
		distance, stride = -distance, -stride
	}
	if stride > 1 {
		distance = (distance + stride - 1) / stride
	}
	return span{start, stop, step, int(max(0, distance))}
}

var errHugeRange = errors.New("a range must stay within 2 billion of zero: use a while loop")

func (t *thread) newSpan(start, stop, step int64) value {
	if max(start, -start, step, -step) > math.MaxUint32 {
		t.check(errHugeRange)
	}
	t.reserve(2)
	return value{of: new(spanOf(start, stop, step))}
}

func (s *span) at(i int) int64 { return s.start + int64(i)*s.step }

func (s *span) has(x float64) bool {
	steps := (x - float64(s.start)) / float64(s.step)
	return steps >= 0 && steps < float64(s.length) && float64(s.at(int(steps))) == x
}

func (v value) isIterable() bool {
	switch of := v.of.(type) {
	case *list, *dict, *span:
		return true
	case foreign:
		_, is := of.Value.(starlark.Iterable)
		return is
	}
	return false
}

// elements returns all that a loop would meet, which the caller must not change.
func (t *thread) elements(v value) []value {
	if l, isList := v.of.(*list); isList {
		t.spend(len(l.items))
		return l.items
	}
	t.reserve(min(max(0, v.length()), maxMade+1))
	all := make([]value, 0, max(0, v.length()))
	t.each(v, func(item value) bool {
		all = append(all, item)
		return true
	})
	return all
}

// each shows visit the elements of v, until it returns false. Meanwhile v cannot change.
func (t *thread) each(v value, visit func(value) bool) {
	switch of := v.of.(type) {
	case *list:
		of.loops++
		for _, item := range of.items {
			if !visit(item) {
				break
			}
		}
		of.loops--
	case *dict:
		of.loops++
		for i := range of.entries {
			if !visit(of.entries[i].key) {
				break
			}
		}
		of.loops--
	case *span:
		for i := range of.length {
			if !visit(whole(of.at(i))) {
				break
			}
		}
	default:
		if !v.isIterable() {
			t.failf("%s value is not iterable", v.typeName())
		}
		items := t.export(v, 0).(starlark.Iterable).Iterate()
		defer items.Done()
		for item := starlark.Value(nil); items.Next(&item); {
			if !visit(t.adopt(item, nil)) {
				break
			}
		}
	}
}
