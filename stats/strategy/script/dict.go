package script

import (
	"math/bits"
	"slices"

	"go.starlark.net/syntax"
)

// A dict keeps its entries in the order that they were made. A set is one whose values are all None.
type dict struct {
	guard
	isSet   bool
	entries []entry
	// slots is a hash table of the places of the entries, from 1. A small dict does without.
	slots []int32
}

type entry struct {
	key, value value
	hash       uint32
	line       int32 // that last gave it a value
}

func (d *dict) typeName() string {
	if d.isSet {
		return "set"
	}
	return "dict"
}

// perEntry is the values that an entry is charged as.
const perEntry = 4

func (t *thread) newDict(isSet bool, room int) *dict {
	t.reserve(perContainer)
	return &dict{isSet: isSet, entries: make([]entry, 0, room)}
}

func (t *thread) copyOf(d *dict) *dict {
	t.reserve(perContainer + perEntry*len(d.entries))
	return &dict{isSet: d.isSet, entries: slices.Clone(d.entries)}
}

// place returns the index of a key's entry, or -1.
func (d *dict) place(t *thread, key value) int { return d.find(t, key, t.keyHash(key)) }

func (t *thread) keyHash(key value) uint32 {
	if word, isText := key.of.(*text); isText {
		return word.hash
	}
	return t.hash(key, 0)
}

// isSameText is a quick test for equal strings, which finds most.
func (v value) isSameText(other value) bool {
	a, _ := v.of.(*text)
	b, isText := other.of.(*text)
	return isText && a == b
}

func (d *dict) find(t *thread, key value, hash uint32) int {
	const mostScanned = 16
	if len(d.entries) <= mostScanned {
		for i := range d.entries {
			if e := &d.entries[i]; e.hash == hash && (e.key.isSameText(key) || t.equal(e.key, key, 0)) {
				return i
			}
		}
		return -1
	}
	if 2*len(d.entries) > len(d.slots) {
		d.slots = make([]int32, 2<<bits.Len(uint(len(d.entries))))
		for i := range d.entries {
			d.index(i)
		}
	}
	mask := uint32(len(d.slots) - 1)
	for at := hash & mask; d.slots[at] != 0; at = (at + 1) & mask {
		e := &d.entries[d.slots[at]-1]
		if e.hash != hash {
			continue
		}
		if t.equal(e.key, key, 0) {
			return int(d.slots[at] - 1)
		}
		t.spend(10) // for keys that all hash alike, as functions do
	}
	return -1
}

func (d *dict) index(i int) {
	mask := uint32(len(d.slots) - 1)
	at := d.entries[i].hash & mask
	for d.slots[at] != 0 {
		at = (at + 1) & mask
	}
	d.slots[at] = int32(i + 1)
}

func (d *dict) put(t *thread, key, v value) {
	t.change(&d.guard, d.typeName())
	hash := t.keyHash(key)
	if i := d.find(t, key, hash); i >= 0 {
		d.entries[i].value, d.entries[i].line = v, t.line
		return
	}
	t.reserve(perEntry)
	d.entries = append(d.entries, entry{key, v, hash, t.line})
	if d.slots != nil {
		d.index(len(d.entries) - 1)
	}
}

// keep takes out the entries that are not wanted.
func (d *dict) keep(t *thread, wanted func(entry) bool) {
	t.change(&d.guard, d.typeName())
	t.spend(len(d.entries))
	d.entries, d.slots = slices.DeleteFunc(d.entries, func(e entry) bool { return !wanted(e) }), nil
}

// take removes the entry at a place, and returns it.
func (d *dict) take(t *thread, i int) entry {
	t.change(&d.guard, d.typeName())
	if len(d.entries) == 0 {
		t.failf("the %s is empty", d.typeName())
	}
	t.spend(len(d.entries) / 2)
	taken := d.entries[i]
	d.entries, d.slots = slices.Delete(d.entries, i, i+1), nil
	return taken
}

// combines reports whether d op other has a meaning.
func (d *dict) combines(op syntax.Token, other *dict) bool {
	isForSets := op == syntax.AMP || op == syntax.MINUS || op == syntax.CIRCUMFLEX
	return d.isSet == other.isSet && (op == syntax.PIPE || d.isSet && isForSets)
}

// combine does d op= other.
func (d *dict) combine(t *thread, op syntax.Token, other *dict) {
	if other == d {
		other = t.copyOf(d)
	}
	t.change(&d.guard, d.typeName())
	added := other
	switch op {
	case syntax.AMP, syntax.MINUS:
		d.keep(t, func(e entry) bool { return (other.find(t, e.key, e.hash) >= 0) == (op == syntax.AMP) })
		return
	case syntax.CIRCUMFLEX:
		added = t.copyOf(other)
		added.combine(t, syntax.MINUS, d)
		d.combine(t, syntax.MINUS, other)
	}
	t.spend(4 * len(added.entries))
	for _, e := range added.entries {
		d.put(t, e.key, e.value)
	}
}

// update adds a call's dict or pairs, and then its named arguments.
func (d *dict) update(t *thread, c call) {
	if other, isDict := c.arg(0).of.(*dict); isDict && !other.isSet {
		d.combine(t, syntax.PIPE, other)
	} else if c.arg(0).isSet() {
		for _, item := range t.elements(c.args[0]) {
			pair := t.unpack(item, 2)
			d.put(t, pair[0], pair[1])
		}
	}
	if c.named != nil {
		d.combine(t, syntax.PIPE, c.named)
	}
}

func (t *thread) setOf(members value) *dict {
	set := t.newDict(true, 0)
	for _, member := range t.elements(members) {
		t.spend(4)
		set.put(t, member, nothing)
	}
	return set
}

func (c call) dict() *dict { return c.self.of.(*dict) }

// listing returns a method that makes a list of a part of each entry.
func listing(name string, part func(*thread, entry) value) *builtin {
	return &builtin{name, 0, 0, nil, func(t *thread, c call) value {
		l := t.newList(false, len(c.dict().entries))
		for _, e := range c.dict().entries {
			l.items = append(l.items, part(t, e))
		}
		return value{of: l}
	}}
}

func (t *thread) pairOf(e entry) value { return t.listOf(true, e.key, e.value) }

// commonMethods are those of both dicts and sets.
func commonMethods() []*builtin {
	return []*builtin{
		{"clear", 0, 0, nil, func(t *thread, c call) value {
			c.dict().keep(t, func(entry) bool { return false })
			return nothing
		}},
		{"copy", 0, 0, nil, func(t *thread, c call) value { return value{of: t.copyOf(c.dict())} }},
	}
}

func dictMethods() []*builtin {
	return append(commonMethods(), []*builtin{
		listing("keys", func(_ *thread, e entry) value { return e.key }),
		listing("values", func(_ *thread, e entry) value { return e.value }),
		listing("items", (*thread).pairOf),
		{"get", 1, 2, nil, func(t *thread, c call) value {
			if i := c.dict().place(t, c.args[0]); i >= 0 {
				return c.dict().entries[i].value
			}
			return c.argOr(1, nothing)
		}},
		{"pop", 1, 2, nil, func(t *thread, c call) value {
			t.change(&c.dict().guard, "dict")
			if i := c.dict().place(t, c.args[0]); i >= 0 {
				return c.dict().take(t, i).value
			}
			if len(c.args) < 2 {
				t.failf("pop: missing key %s", t.repr(c.args[0]))
			}
			return c.args[1]
		}},
		{"popitem", 0, 0, nil, func(t *thread, c call) value { return t.pairOf(c.dict().take(t, 0)) }},
		{"setdefault", 1, 2, nil, func(t *thread, c call) value {
			if c.dict().place(t, c.args[0]) < 0 {
				c.dict().put(t, c.args[0], c.argOr(1, nothing))
			}
			return t.index(c.self, c.args[0])
		}},
		{"update", 0, 1, anyNames, func(t *thread, c call) value {
			c.dict().update(t, c)
			return nothing
		}},
	}...)
}

func setMethods() []*builtin {
	combining := func(name string, least, most int, op syntax.Token) *builtin {
		return &builtin{name, least, most, nil, func(t *thread, c call) value {
			combined := t.copyOf(c.dict())
			for _, other := range c.args {
				combined.combine(t, op, t.setOf(other))
			}
			return value{of: combined}
		}}
	}
	comparing := func(name string, op syntax.Token) *builtin {
		return &builtin{name, 1, 1, nil, func(t *thread, c call) value {
			return boolean(t.compare(op, c.self, value{of: t.setOf(c.args[0])}, 0))
		}}
	}
	removing := func(name string, mustHave bool) *builtin {
		return &builtin{name, 1, 1, nil, func(t *thread, c call) value {
			t.change(&c.dict().guard, "set")
			if i := c.dict().place(t, c.args[0]); i >= 0 {
				c.dict().take(t, i)
			} else if mustHave {
				t.failf("remove: missing key %s", t.repr(c.args[0]))
			}
			return nothing
		}}
	}
	return append(commonMethods(), []*builtin{
		combining("union", 0, anyCount, syntax.PIPE), combining("intersection", 1, 1, syntax.AMP),
		combining("difference", 1, 1, syntax.MINUS), combining("symmetric_difference", 1, 1, syntax.CIRCUMFLEX),
		comparing("issubset", syntax.LE), comparing("issuperset", syntax.GE),
		removing("discard", false), removing("remove", true),
		{"add", 1, 1, nil, func(t *thread, c call) value {
			c.dict().put(t, c.args[0], nothing)
			return nothing
		}},
		{"pop", 0, 0, nil, func(t *thread, c call) value { return c.dict().take(t, 0).key }},
		{"update", 0, anyCount, nil, func(t *thread, c call) value {
			for _, other := range c.args {
				c.dict().combine(t, syntax.PIPE, t.setOf(other))
			}
			return nothing
		}},
	}...)
}
