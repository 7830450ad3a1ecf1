package script

import (
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// calculate applies an operator to two numbers, and reports false for anything else.
func (t *thread) calculate(op syntax.Token, x, y value) (_ value, ok bool) {
	if t.record != nil {
		return t.record.calculate(op, x, y)
	}
	a, isNumber := x.number()
	b, isOtherNumber := y.number()
	if !isNumber || !isOtherNumber {
		return value{}, false
	}
	result, ok := calculate(op, a, b)
	return result.value(), ok
}

// binary applies any operator but a comparison.
func (t *thread) binary(op syntax.Token, x, y value) value {
	if result, ok := t.calculate(op, x, y); ok {
		return result
	}
	a, isList := x.of.(*list)
	b, isOtherList := y.of.(*list)
	switch {
	case op == syntax.PLUS && isList && isOtherList && a.isTuple == b.isTuple:
		joined := t.newList(a.isTuple, len(a.items)+len(b.items))
		joined.items = append(append(joined.items, a.items...), b.items...)
		return value{of: joined}
	case op == syntax.STAR && isList && y.typeName() == "int":
		return t.repeat(a, y)
	case op == syntax.STAR && isOtherList && x.typeName() == "int":
		return t.repeat(b, x)
	}
	switch a := x.of.(type) {
	case *text:
		if t.write(op, a, y) {
			return t.bufferedText()
		}
	case *dict:
		if b, isDict := y.of.(*dict); isDict && a.combines(op, b) {
			combined := t.copyOf(a)
			combined.combine(t, op, b)
			return value{of: combined}
		}
	}
	return t.foreignBinary(op, x, y)
}

// augment returns what x op= y assigns, which is x itself if that changes in place.
func (t *thread) augment(op syntax.Token, x, y value) value {
	switch a := x.of.(type) {
	case *list:
		if op == syntax.PLUS && !a.isTuple && y.isIterable() {
			a.extend(t, y)
			return x
		}
	case *dict:
		if b, isDict := y.of.(*dict); isDict && a.combines(op, b) {
			a.combine(t, op, b)
			return x
		}
	}
	return t.binary(op, x, y)
}

// write puts x + y or x % y in the buffer, if they are as plain as the name of a spot.
func (t *thread) write(op syntax.Token, x *text, y value) bool {
	t.buffer = t.buffer[:0]
	if other, isText := y.of.(*text); isText && op == syntax.PLUS {
		t.buffer = append(append(t.buffer, x.string...), other.string...)
		return true
	}
	args := []value{y}
	if tuple, isList := y.of.(*list); isList && tuple.isTuple {
		args = tuple.items
	}
	format := x.string
	for _, arg := range args {
		at := strings.IndexByte(format, '%')
		if op != syntax.PERCENT || at < 0 || at+1 == len(format) || len(t.buffer) > maxString {
			return false
		}
		t.buffer = append(t.buffer, format[:at]...)
		arg, verb := t.fixed(arg), format[at+1]
		switch word, isText := arg.of.(*text); {
		case arg.isInt() && (verb == 'd' || verb == 's'):
			t.buffer = strconv.AppendInt(t.buffer, arg.n, 10)
		case isText && verb == 's':
			t.buffer = append(t.buffer, word.string...)
		default:
			return false
		}
		format = format[at+2:]
	}
	t.buffer = append(t.buffer, format...)
	return op == syntax.PERCENT && strings.IndexByte(format, '%') < 0
}

func (t *thread) unary(op syntax.Token, x value) value {
	if op == syntax.MINUS {
		if result, ok := t.calculate(syntax.STAR, x, whole(-1)); ok {
			return result
		}
	}
	return t.adopt(starlark.Unary(op, t.export(x, 0)))
}

// index returns x[key].
func (t *thread) index(x, key value) value {
	switch of := x.of.(type) {
	case *list:
		return of.items[t.position(x, key, len(of.items))]
	case *dict:
		if of.isSet {
			break
		}
		if i := of.place(t, key); i >= 0 {
			return of.entries[i].value
		}
		t.failf("key %s not in dict", t.repr(key))
	case *span:
		return whole(of.at(t.position(x, key, of.length)))
	case *text, foreign:
		if sequence, ok := t.export(x, 0).(starlark.Indexable); ok {
			return t.adopt(sequence.Index(t.position(x, key, sequence.Len())), nil)
		}
	}
	return t.failf("unhandled index operation %s[%s]", x.typeName(), key.typeName())
}

// position returns an index from the start, for one that may count from the end.
func (t *thread) position(of, key value, length int) int {
	if key.isInt() && uint64(key.n) < uint64(length) {
		return int(key.n)
	}
	i := t.integer(key, "index")
	if i < -length || i >= length {
		t.failf("%s index %d out of range: it has %d", of.typeName(), i, length)
	}
	return (i + length) % length
}

// store does x[key] = v.
func (t *thread) store(x, key, v value) {
	if d, isDict := x.of.(*dict); isDict && !d.isSet {
		d.put(t, key, v)
		return
	}
	l, isList := x.of.(*list)
	if !isList || l.isTuple {
		t.failf("%s value does not support item assignment", x.typeName())
	}
	t.change(&l.guard, "list")
	l.items[t.position(x, key, len(l.items))] = v
}

// bounds returns the ends of a slice. With a negative step they run downward.
func (t *thread) bounds(low, high value, step, length int) (start, end int) {
	first, last := 0, length
	start, end = first, last
	if step < 0 {
		first, last = -1, length-1
		start, end = last, first
	}
	given := func(v value, otherwise int) int {
		if !v.isSet() || v.isNone() {
			return otherwise
		}
		i := t.integer(v, "slice")
		if i < 0 {
			i += length
		}
		return min(max(i, first), last)
	}
	start, end = given(low, start), given(high, end)
	if step < 0 {
		return max(start, end), end
	}
	return start, max(start, end)
}

// slice returns x[low:high:stride].
func (t *thread) slice(x, low, high, stride value) value {
	step := 1
	if stride.isSet() && !stride.isNone() {
		step = t.integer(stride, "slice step")
	}
	if step == 0 {
		t.failf("zero is not a valid slice step")
	}
	start, end := t.bounds(low, high, step, max(0, x.length()))
	switch of := x.of.(type) {
	case *list:
		places := spanOf(int64(start), int64(end), int64(step))
		part := t.newList(of.isTuple, places.length)
		if step == 1 {
			part.items = append(part.items, of.items[start:end]...)
		}
		for i := len(part.items); i < places.length; i++ {
			part.items = append(part.items, of.items[start+i*step])
		}
		return value{of: part}
	case *span:
		return t.newSpan(of.at(start), of.at(end), of.step*int64(step))
	case *text, foreign:
		if sequence, ok := t.export(x, 0).(starlark.Sliceable); ok {
			return t.adopt(sequence.Slice(start, end, step), nil)
		}
	}
	return t.failf("invalid slice operand %s", x.typeName())
}
