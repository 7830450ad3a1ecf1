package script

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// Between calls a state is kept only as a string, from which each call gets a
// fresh copy. So a move depends on nothing but that string, and remembering the
// move cannot change a result. It keeps all that a script could tell apart: 1
// from 1.0, the order of a dict, and one list under two keys from two equal lists.

// Each value is a tag and a number, and then any bytes or values that it holds.
const (
	tagNone = iota
	tagBool
	tagInt
	tagBigInt
	tagFloat
	tagString
	tagList
	tagTuple
	tagSet
	tagDict
	tagRange
	tagShared         // the nth list, set or dict again
	tagSharedConstant // the same, of one that was a global's
)

// A stateError is a value that state cannot keep.
type stateError struct {
	key   starlark.Value // of state, under which it is
	fault string
}

func (e *stateError) Error() string {
	if e.key == nil {
		return "state " + e.fault
	}
	return fmt.Sprintf("state[%.40s] %s", e.key.String(), e.fault)
}

// A codec writes and reads the states of one interpreter.
type codec struct {
	// keepsSetOrder is false if the script cannot tell a set's order. Sets are then
	// sorted, so that the order in which one was filled makes no new state.
	keepsSetOrder bool
	// constants are the lists, sets and dicts that the globals hold. One that is put
	// in state is copied. If it is put there twice, nobody can say whether one copy was
	// meant or two, so it stays a constant, and is listed in frozen.
	constants map[starlark.Value]bool
	frozen    []starlark.Value

	// met holds the lists, sets and dicts so far, in their order.
	met []starlark.Value

	// For writing.
	bytes  []byte
	values int
	sizes  []int // of those met, in values, or 0 until that is known

	// For reading.
	unread string
	boxed  map[string]starlark.Value
}

func (c *codec) encode(state *starlark.Dict) (string, error) {
	c.bytes, c.values = c.bytes[:0], 0
	c.met, c.sizes = append(c.met[:0], state), append(c.sizes[:0], 0)
	c.head(tagDict, int64(state.Len()))
	var largestKey starlark.Value
	largest := 0
	for key, v := range state.Entries() {
		before := c.values
		fault := c.value(key, 0)
		if fault == "" {
			fault = c.value(v, 0)
		}
		if c.values-before > largest {
			largestKey, largest = key, c.values-before
		}
		if fault == tooMany {
			return "", &stateError{largestKey, fault}
		} else if fault != "" {
			return "", &stateError{key, fault}
		}
	}
	return string(c.bytes), nil
}

var tooMany = fmt.Sprintf("has grown until the state holds over %d values: "+
	"keep only what is needed, such as the last spins, with seen[-20:]", maxState)

func (c *codec) head(tag byte, n int64) { c.bytes = binary.AppendVarint(append(c.bytes, tag), n) }

func (c *codec) text(tag byte, text string) {
	c.head(tag, int64(len(text)))
	c.bytes, c.values = append(c.bytes, text...), c.values+len(text)/8
}

var tooDeep = fmt.Sprintf("holds itself, or is nested over %d deep", maxDepth)

// mutable writes a list, set or dict, or a reference to it if it has been met already.
func (c *codec) mutable(v starlark.Value, depth int) (fault string) {
	place := slices.Index(c.met, v)
	switch {
	case place < 0:
		place, before := len(c.met), c.values
		c.met, c.sizes = append(c.met, v), append(c.sizes, 0)
		fault = c.contents(v, depth)
		c.sizes[place] = 1 + c.values - before
		return fault
	case c.sizes[place] == 0:
		return tooDeep
	case c.constants[v] || slices.Contains(c.frozen, v):
		c.head(tagSharedConstant, int64(place))
	default:
		c.head(tagShared, int64(place))
	}
	c.values += c.sizes[place] - 1 // again, since it is printed and compared again
	return ""
}

func (c *codec) contents(v starlark.Value, depth int) (fault string) {
	switch v := v.(type) {
	case *starlark.Dict:
		c.head(tagDict, int64(v.Len()))
		fault = c.elements(starlark.Tuple(partsOf(v)), depth)
	case *starlark.Set:
		c.head(tagSet, int64(v.Len()))
		fault = c.members(v, depth)
	case *starlark.List:
		c.head(tagList, int64(v.Len()))
		fault = c.elements(v, depth)
	}
	return fault
}

// value returns what is wrong with v, if anything.
func (c *codec) value(v starlark.Value, depth int) (fault string) {
	if depth > maxDepth {
		return tooDeep
	}
	switch v := v.(type) {
	case starlark.NoneType:
		c.head(tagNone, 0)
	case starlark.Bool:
		c.head(tagBool, int64(oneIf(v)))
	case starlark.Int:
		if n, small := v.Int64(); small {
			c.head(tagInt, n)
		} else {
			c.text(tagBigInt, v.String())
		}
	case starlark.Float:
		c.head(tagFloat, int64(math.Float64bits(float64(v))))
	case starlark.String:
		c.text(tagString, string(v))
	case starlark.Tuple:
		c.head(tagTuple, int64(len(v)))
		fault = c.elements(v, depth)
	case *starlark.List, *starlark.Set, *starlark.Dict:
		fault = c.mutable(v, depth)
	default:
		if v.Type() != "range" {
			return fmt.Sprintf("holds a %s: keep only numbers, strings, None, lists, tuples, sets and dicts", v.Type())
		}
		c.text(tagRange, v.String())
	}
	if c.values++; fault == "" && c.values > maxState {
		return tooMany
	}
	return fault
}

func (c *codec) elements(list starlark.Indexable, depth int) (fault string) {
	for i := 0; i < list.Len() && fault == ""; i++ {
		fault = c.value(list.Index(i), depth+1)
	}
	return fault
}

func (c *codec) members(set *starlark.Set, depth int) (fault string) {
	start, encoded := len(c.bytes), make([]string, 0, set.Len())
	for member := range set.Elements() {
		if fault = c.value(member, depth+1); fault != "" {
			return fault
		}
		encoded, c.bytes = append(encoded, string(c.bytes[start:])), c.bytes[:start]
	}
	if !c.keepsSetOrder {
		slices.Sort(encoded)
	}
	for _, member := range encoded {
		c.bytes = append(c.bytes, member...)
	}
	return ""
}

func oneIf(truth starlark.Bool) int {
	if truth {
		return 1
	}
	return 0
}

// decode returns a fresh copy of a state that encode wrote.
func (c *codec) decode(saved string) *starlark.Dict {
	c.unread, c.met, c.frozen = saved, c.met[:0], c.frozen[:0]
	return c.read().(*starlark.Dict)
}

func (c *codec) take(n int) (taken string) {
	taken, c.unread = c.unread[:n], c.unread[n:]
	return taken
}

// box returns a string as a value. A script keeps the same few, so each is allocated once.
func (c *codec) box(text string) starlark.Value {
	const most, longest = 1000, 64
	v, known := c.boxed[text]
	if !known {
		v = starlark.String(strings.Clone(text))
		if len(c.boxed) < most && len(text) <= longest {
			c.boxed[string(v.(starlark.String))] = v
		}
	}
	return v
}

func (c *codec) read() starlark.Value {
	tag, zigzag, width := c.unread[0], uint64(0), 1
	for more := true; more; width++ { // as binary.Varint does, which would need a copy
		zigzag |= uint64(c.unread[width]&0x7f) << (7 * (width - 1))
		more = c.unread[width] >= 0x80
	}
	n := int64(zigzag>>1) ^ -int64(zigzag&1)
	c.unread = c.unread[width:]
	switch tag {
	case tagNone:
		return starlark.None
	case tagBool:
		return starlark.Bool(n == 1)
	case tagInt:
		return starlark.MakeInt64(n)
	case tagBigInt:
		number, _ := new(big.Int).SetString(c.take(int(n)), 10)
		return starlark.MakeBigInt(number)
	case tagFloat:
		return starlark.Float(math.Float64frombits(uint64(n)))
	case tagString:
		return c.box(c.take(int(n)))
	case tagRange:
		r, _ := starlark.EvalOptions(&dialect, new(starlark.Thread), "", c.take(int(n)), nil) // such as range(1, 37)
		return r
	case tagShared:
		return c.met[n]
	case tagSharedConstant:
		c.met[n].Freeze()
		c.frozen = append(c.frozen, c.met[n])
		return c.met[n]
	case tagSet:
		set := starlark.NewSet(int(n))
		c.met = append(c.met, set)
		for range n {
			_ = set.Insert(c.read()) // it was in a set before
		}
		return set
	case tagDict:
		dict := starlark.NewDict(int(n))
		c.met = append(c.met, dict)
		for range n {
			_ = dict.SetKey(c.read(), c.read()) // it was a key before
		}
		return dict
	}
	elements := make([]starlark.Value, n)
	var sequence starlark.Value
	if tag == tagTuple {
		sequence = starlark.Tuple(elements)
	} else {
		sequence = starlark.NewList(elements)
		c.met = append(c.met, sequence)
	}
	for i := range elements {
		elements[i] = c.read()
	}
	return sequence
}
