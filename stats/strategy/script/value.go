package script

import (
	"hash/maphash"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// A value is anything that a script handles. Numbers need no allocation. The zero value
// is that of a variable or an argument which has not been given one.
type value struct {
	n int64 // an int, a bool, or the bits of a float
	// of is one of the kinds below, or else a *text, *list, *dict, *span, *function,
	// *bound, *traced or foreign.
	of any
}

type (
	intKind   struct{}
	floatKind struct{}
	boolKind  struct{}
	noneKind  struct{}
	leaveKind struct{}
	tableKind struct{}
	spinKind  struct{}
)

var nothing = value{of: noneKind{}}

func whole[N int | int64](n N) value { return value{int64(n), intKind{}} }

func boolean(holds bool) value {
	if holds {
		return value{1, boolKind{}}
	}
	return value{0, boolKind{}}
}

func (v value) isSet() bool { return v.of != nil }

func (v value) isInt() bool {
	_, is := v.of.(intKind)
	return is
}

func (v value) isNone() bool {
	_, is := v.of.(noneKind)
	return is
}

func (v value) typeName() string {
	switch of := v.of.(type) {
	case intKind:
		return "int"
	case floatKind:
		return "float"
	case boolKind:
		return "bool"
	case leaveKind:
		return "LEAVE"
	case tableKind:
		return "table"
	case spinKind:
		return "spin"
	case *text:
		return "string"
	case *list:
		return of.typeName()
	case *dict:
		return of.typeName()
	case *span:
		return "range"
	case *function:
		return "function"
	case *bound:
		return "builtin_function_or_method"
	case *traced:
		return of.now.value().typeName()
	case foreign:
		return of.Type()
	}
	return "NoneType"
}

func (t *thread) truth(v value) bool {
	switch of := v.of.(type) {
	case boolKind, intKind, noneKind:
		return v.n != 0
	case floatKind, *traced:
		return !t.equal(v, whole(0), 0)
	case *text, *list, *dict, *span:
		return v.length() > 0
	case foreign:
		return bool(of.Truth())
	}
	return true
}

// length returns -1 for a value that has none.
func (v value) length() int {
	switch of := v.of.(type) {
	case *list:
		return len(of.items)
	case *dict:
		return len(of.entries)
	case *text:
		return len(of.string)
	case *span:
		return of.length
	case foreign:
		return starlark.Len(of.Value)
	}
	return -1
}

// integer returns an index, a count or the like.
func (t *thread) integer(v value, what string) int {
	if !v.isInt() {
		v = t.fixed(v)
	}
	switch {
	case v.isInt() && v.n == int64(int32(v.n)):
		return int(v.n)
	case v.typeName() == "int":
		t.failf("%s: %s out of range", what, t.repr(v))
	}
	t.failf("%s: got %s, want int", what, v.typeName())
	return 0
}

// A text is a string with its hash.
type text struct {
	string
	hash uint32
}

// text returns a string as a value. A script makes the same few short ones, so each is allocated once.
func (t *thread) text(s string) value {
	const most, longest = 10_000, 32
	if known := t.texts[s]; known != nil {
		return value{of: known}
	}
	if len(s) > maxString {
		t.failf("a string has grown past %d bytes", maxString)
	}
	made := &text{strings.Clone(s), uint32(maphash.String(t.seed, s))}
	if len(s) <= longest && len(t.texts) < most {
		t.texts[made.string] = made
	}
	return value{of: made}
}

// bufferedText returns the string that has been written to the buffer.
func (t *thread) bufferedText() value {
	t.reserve(2 + len(t.buffer)/8)
	if known := t.texts[string(t.buffer)]; known != nil {
		return value{of: known}
	}
	return t.text(string(t.buffer))
}

// A guard says whether a list, set or dict may change.
type guard struct {
	isFrozen bool
	loops    int32 // that are going over it
	line     int32 // of its latest change, for an error in state to point to
}

func (t *thread) change(g *guard, typeName string) {
	switch {
	case g.isFrozen:
		t.failf("cannot change a frozen %s", typeName)
	case g.loops > 0:
		t.failf("cannot change a %s during iteration", typeName)
	}
	g.line = t.line
}

// freeze makes constants of all that a value holds, so that nothing but state lasts between calls.
func (t *thread) freeze(v value, seen map[any]bool, depth int) {
	var parts []value
	switch of := v.of.(type) {
	case *list:
		of.isFrozen, parts = true, of.items
	case *dict:
		of.isFrozen = true
		for i := 0; i < len(of.entries) && !seen[of]; i++ {
			parts = append(parts, of.entries[i].key, of.entries[i].value)
		}
	case *bound:
		parts = []value{of.self}
	case *function:
		parts = slices.Clone(of.defaults)
		for _, c := range of.free {
			parts = append(parts, c.value)
		}
	default:
		return
	}
	if seen[v.of] {
		return
	}
	seen[v.of] = true
	for _, part := range parts {
		t.freeze(part, seen, t.descend(depth))
	}
}
