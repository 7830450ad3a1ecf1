package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// This file hands starlark-go all that scripts seldom need in a hurry: large integers, the
// methods of strings, formats, math, and the wording of an operation that makes no sense.
// It is given copies, so it can change nothing.

// A foreign is a value that only starlark-go works on. It never changes.
type foreign struct{ starlark.Value }

// An opaque stands in for a value that starlark-go can only print.
type opaque struct{ text, typeName string }

func (o opaque) String() string      { return o.text }
func (o opaque) Type() string        { return o.typeName }
func (opaque) Freeze()               {}
func (opaque) Truth() starlark.Bool  { return true }
func (opaque) Hash() (uint32, error) { return 0, nil }

// export copies a value for starlark-go, and charges for it as if it were written out.
func (t *thread) export(v value, depth int) starlark.Value {
	t.reserve(1 + depth/8) // each value round it makes it slower to write
	switch of := v.of.(type) {
	case intKind:
		return starlark.MakeInt64(v.n)
	case floatKind:
		return starlark.Float(number{v.n, true}.float())
	case boolKind:
		return starlark.Bool(v.n != 0)
	case noneKind:
		return starlark.None
	case *text:
		t.reserve(len(of.string) / 8)
		return starlark.String(of.string)
	case *traced:
		return t.export(t.fixed(v), depth)
	case foreign:
		t.reserve(sizeOf(of.Value))
		return of.Value
	case *list:
		t.reserve(perContainer)
		items := make(starlark.Tuple, len(of.items))
		for i, item := range of.items {
			items[i] = t.export(item, t.descend(depth))
		}
		if of.isTuple {
			return items
		}
		return starlark.NewList(items)
	case *dict:
		return t.exportDict(of, depth)
	case *span:
		ends := starlark.Tuple{starlark.MakeInt64(of.start), starlark.MakeInt64(of.stop), starlark.MakeInt64(of.step)}
		r, err := starlark.Call(new(starlark.Thread), starlark.Universe["range"], ends, nil)
		t.check(err)
		return opaque{r.String(), "range"}
	case *function:
		return opaque{fmt.Sprintf("<function %.100s>", of.Name), v.typeName()}
	case *bound:
		if of.self.isSet() {
			return opaque{fmt.Sprintf("<built-in method %s of %s value>", of.name, of.self.typeName()), v.typeName()}
		}
		return opaque{fmt.Sprintf("<built-in function %s>", of.name), v.typeName()}
	}
	return opaque{v.typeName(), v.typeName()}
}

func (t *thread) exportDict(d *dict, depth int) starlark.Value {
	const perDict = 24
	t.reserve(perDict + perEntry*len(d.entries))
	t.spend(len(d.entries) * (len(d.entries) / 8)) // starlark-go hashes whole families of numbers alike
	if d.isSet {
		set := new(starlark.Set)
		for _, e := range d.entries {
			t.check(set.Insert(t.export(e.key, t.descend(depth))))
		}
		return set
	}
	exported := new(starlark.Dict)
	for _, e := range d.entries {
		t.check(exported.SetKey(t.export(e.key, t.descend(depth)), t.export(e.value, t.descend(depth))))
	}
	return exported
}

// sizeOf returns the values that one is charged as, which is about an eighth of its length in writing.
func sizeOf(v starlark.Value) int {
	switch v := v.(type) {
	case starlark.Int:
		return v.BigInt().BitLen() / 26
	case starlark.Bytes:
		return len(v) / 2
	case starlark.Iterable: // such as text.codepoints()
		return len(v.String()) / 8
	}
	return 8
}

// adopt takes what starlark-go returned.
func (t *thread) adopt(v starlark.Value, err error) value {
	const perCall = 30
	t.check(err)
	t.spend(perCall)
	t.reserve(2)
	switch v := v.(type) {
	case starlark.NoneType:
		return nothing
	case starlark.Bool:
		return boolean(bool(v))
	case starlark.Float:
		return fraction(float64(v)).value()
	case starlark.Int:
		if n, fits := v.Int64(); fits {
			return whole(n)
		}
		if v.BigInt().BitLen() > maxIntBits {
			t.check(errHugeNumber)
		}
	case starlark.String:
		t.reserve(len(v) / 8)
		return t.text(string(v))
	case starlark.Bytes:
		t.text(string(v)) // which has the limit on length
	case *starlark.List, starlark.Tuple:
		l := t.newList(v.Type() == "tuple", starlark.Len(v))
		for item := range starlark.Elements(v.(starlark.Iterable)) {
			l.items = append(l.items, t.adopt(item, nil))
		}
		return value{of: l}
	}
	t.reserve(sizeOf(v))
	return value{of: foreign{v}}
}

func (t *thread) repr(v value) string { return fmt.Sprintf("%.200s", t.export(v, 0).String()) }

// reserveProduct charges for a string that may hold all that has been exported since before, many times over.
func (t *thread) reserveProduct(before int, template starlark.Value) {
	if text, isText := template.(starlark.String); isText {
		t.reserve(int(min(int64(t.made-before)*int64(len(text)/8), maxMade)))
	}
}

func (t *thread) foreignBinary(op syntax.Token, x, y value) value {
	first, before := t.export(x, 0), t.made
	second := t.export(y, 0)
	switch op {
	case syntax.PERCENT:
		t.reserveProduct(before, first)
	case syntax.IN:
		t.spend(max(0, starlark.Len(first)/8) * max(0, starlark.Len(second)/8))
	case syntax.STAR:
		times, _ := starlark.AsFloat(first)
		otherTimes, _ := starlark.AsFloat(second)
		length := max(starlark.Len(first), starlark.Len(second))
		if length > 0 && max(times, otherTimes) > maxString/float64(length) {
			t.failf("a string has grown past %d bytes", maxString)
		}
	}
	return t.adopt(starlark.Binary(op, first, second))
}

func (t *thread) callForeign(callee starlark.Value, args []value, named *dict) value {
	b, isBuiltin := callee.(*starlark.Builtin)
	if !isBuiltin {
		t.failf("invalid call of non-function (%s)", callee.Type())
	}
	receiver, _ := b.Receiver().(starlark.String)
	t.reserve(len(receiver) / 8)
	before := t.made
	var positional starlark.Tuple
	for _, arg := range args {
		if (b.Name() == "join" || b.Name() == "bytes") && arg.isIterable() {
			arg = t.listOf(false, t.elements(arg)...) // so that its length is paid for
		}
		positional = append(positional, t.export(arg, 0))
	}
	var pairs []starlark.Tuple
	for i := 0; named != nil && i < len(named.entries); i++ {
		pairs = append(pairs, starlark.Tuple{t.export(named.entries[i].key, 0), t.export(named.entries[i].value, 0)})
	}
	t.reserveProduct(before, receiver)
	switch b.Name() {
	case "rsplit": // it makes room for as many parts as it is allowed
		var limit int
		if len(args) == 2 && starlark.AsInt(positional[1], &limit) == nil {
			positional[1] = starlark.MakeInt(min(limit, len(receiver)))
		}
	case "pow", "exp", "log", "log2", "log10", "factorial", "gcd":
		t.spend(4000)
	case "comb":
		t.spend(20_000)
	}
	return t.adopt(b.CallInternal(&t.printer, positional, pairs))
}
