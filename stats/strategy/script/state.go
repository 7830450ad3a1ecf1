package script

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"

	"go.starlark.net/starlark"
)

// A state can be saved as a string, and a move depends on nothing but that. So remembering
// the move cannot change a result. The string keeps all that a script could tell apart: 1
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
	tagHole           // the nth number that a recording leaves open
)

// isPlain reports whether a state can be kept as it is. If not, it holds a constant, or has a fault.
func isPlain(state *dict) bool { return roomAfter(value{of: state}, maxState+1, 0) >= 0 }

// roomAfter returns how many more values there is room for, which is negative if v is not plain.
func roomAfter(v value, room, depth int) int {
	switch of := v.of.(type) {
	case intKind, floatKind, boolKind, noneKind, *span:
	case *text:
		room -= len(of.string) / 8
	case *list:
		if of.isFrozen && !of.isTuple || depth > maxDepth {
			return -1
		}
		for i := 0; i < len(of.items) && room >= 0; i++ {
			if item := of.items[i]; item.isInt() {
				room--
			} else {
				room = roomAfter(item, room, depth+1)
			}
		}
	case *dict:
		if of.isFrozen || depth > maxDepth {
			return -1
		}
		for i := 0; i < len(of.entries) && room >= 0; i++ {
			room = roomAfter(of.entries[i].value, roomAfter(of.entries[i].key, room, depth+1), depth+1)
		}
	default:
		return -1
	}
	return room - 1
}

// A codec writes and reads the states of one interpreter. A constant that is in a state
// comes back as a copy. If it is there twice, nobody can say whether one copy was meant
// or two, so it stays a constant.
type codec struct {
	*thread
	// keepsSetOrder is false if the script cannot tell a set's order. Sets are then
	// sorted, so that the order in which one was filled makes no new state.
	keepsSetOrder bool
	// met holds the lists, sets and dicts so far, in their order.
	met []value

	// For writing.
	bytes  []byte
	values int
	sizes  []int // of those met, in values, or 0 until that is known
	holes  []*traced
	under  value // the key of state that is being written

	// For reading.
	unread string
	fill   func(hole int) value
}

func (c *codec) encode(state *dict) string {
	c.bytes, c.values, c.holes = c.bytes[:0], 0, c.holes[:0]
	c.met, c.sizes = append(c.met[:0], value{of: state}), append(c.sizes[:0], 0)
	c.head(tagDict, int64(len(state.entries)))
	var largest entry
	mostValues := 0
	for _, e := range state.entries {
		before := c.values
		c.under = e.key
		c.write(e.key, 0, e.line)
		c.write(e.value, 0, e.line)
		if c.values-before > mostValues {
			largest, mostValues = e, c.values-before
		}
		if c.values > maxState {
			c.under = largest.key
			c.refuse(lineOf(largest.value, largest.line), "has grown until the state holds over %d values: "+
				"keep only what is needed, such as the last spins, with seen[-20:]", maxState)
		}
	}
	return string(c.bytes)
}

// lineOf returns the line that last changed a value, or else the one that put it where it is.
func lineOf(v value, line int32) int32 {
	switch of := v.of.(type) {
	case *list:
		return cmp.Or(of.line, line)
	case *dict:
		return cmp.Or(of.line, line)
	}
	return line
}

func (c *codec) refuse(line int32, format string, args ...any) {
	c.line = cmp.Or(line, c.line)
	c.failf("state[%.40s] %s", c.repr(c.under), fmt.Sprintf(format, args...))
}

func (c *codec) head(tag byte, n int64) { c.bytes = binary.AppendVarint(append(c.bytes, tag), n) }

func (c *codec) writeText(tag byte, text string) {
	c.head(tag, int64(len(text)))
	c.bytes = append(c.bytes, text...)
	c.values += len(text) / 8
}

// write takes the line that put v where it is. It writes nothing once the state is too large.
func (c *codec) write(v value, depth int, line int32) {
	if c.values > maxState {
		return
	}
	c.values++
	switch of := v.of.(type) {
	case noneKind:
		c.head(tagNone, 0)
	case boolKind:
		c.head(tagBool, v.n)
	case intKind:
		c.head(tagInt, v.n)
	case floatKind:
		c.head(tagFloat, v.n)
	case *text:
		c.writeText(tagString, of.string)
	case *span:
		c.head(tagRange, of.start)
		c.head(tagRange, of.stop)
		c.head(tagRange, of.step)
	case *list, *dict:
		c.writeContainer(v, depth, line)
	case *traced:
		if of.isFixed || len(c.holes) == registers/2 {
			c.values--
			c.write(c.fixed(v), depth, line)
			return
		}
		c.head(tagHole, int64(len(c.holes)))
		c.holes = append(c.holes, of)
	default:
		if v.typeName() != "int" {
			c.refuse(line, "holds a %s: keep only numbers, strings, None, lists, tuples, sets and dicts", v.typeName())
		}
		c.writeText(tagBigInt, v.of.(foreign).String())
	}
}

// writeContainer writes only a reference to a list, set or dict that has been met already.
func (c *codec) writeContainer(v value, depth int, line int32) {
	l, isList := v.of.(*list)
	d, _ := v.of.(*dict)
	place := slices.Index(c.met, v)
	switch {
	case depth > maxDepth || place >= 0 && c.sizes[place] == 0:
		c.refuse(line, "holds itself, or is nested over %d deep", maxDepth)
	case isList && l.isTuple:
		c.writeItems(tagTuple, l.items, depth, line)
	case place >= 0:
		tag := byte(tagShared)
		if isList && l.isFrozen || !isList && d.isFrozen {
			tag = tagSharedConstant
		}
		c.head(tag, int64(place))
		c.values += c.sizes[place] - 1 // again, since it is printed and compared again
	default:
		place, before := len(c.met), c.values
		c.met, c.sizes = append(c.met, v), append(c.sizes, 0)
		if isList {
			c.writeItems(tagList, l.items, depth, lineOf(v, line))
		} else {
			c.writeEntries(d, depth, line)
		}
		c.sizes[place] = 1 + c.values - before
	}
}

func (c *codec) writeItems(tag byte, items []value, depth int, line int32) {
	c.head(tag, int64(len(items)))
	for _, item := range items {
		c.write(item, depth+1, line)
	}
}

func (c *codec) writeEntries(d *dict, depth int, line int32) {
	if !d.isSet {
		c.head(tagDict, int64(len(d.entries)))
		for _, e := range d.entries {
			c.write(e.key, depth+1, cmp.Or(e.line, line))
			c.write(e.value, depth+1, cmp.Or(e.line, line))
		}
		return
	}
	c.head(tagSet, int64(len(d.entries)))
	start, members := len(c.bytes), make([]string, len(d.entries))
	for i, e := range d.entries {
		c.write(e.key, depth+1, cmp.Or(e.line, line))
		members[i], c.bytes = string(c.bytes[start:]), c.bytes[:start]
	}
	if !c.keepsSetOrder {
		slices.Sort(members)
	}
	for _, member := range members {
		c.bytes = append(c.bytes, member...)
	}
}

// decode returns a fresh copy of a state that encode wrote. Fill may be nil if that has no holes.
func (c *codec) decode(saved string, fill func(hole int) value) *dict {
	c.unread, c.met, c.fill = saved, c.met[:0], fill
	return c.read().of.(*dict)
}

func (c *codec) readHead() (tag byte, n int64) {
	tag = c.unread[0]
	n, width := binary.Varint([]byte(c.unread[1:])) // the compiler makes no copy
	c.unread = c.unread[1+width:]
	return tag, n
}

func (c *codec) take(n int64) (taken string) {
	taken, c.unread = c.unread[:n], c.unread[n:]
	return taken
}

func (c *codec) read() value {
	switch tag, n := c.readHead(); tag {
	case tagNone:
		return nothing
	case tagBool:
		return boolean(n == 1)
	case tagInt:
		return whole(n)
	case tagBigInt:
		large, _ := new(big.Int).SetString(c.take(n), 10)
		return value{of: foreign{starlark.MakeBigInt(large)}}
	case tagFloat:
		return number{n, true}.value()
	case tagString:
		return c.text(c.take(n))
	case tagRange:
		_, stop := c.readHead()
		_, step := c.readHead()
		return value{of: new(spanOf(n, stop, step))}
	case tagHole:
		return c.fill(int(n))
	case tagShared:
		return c.met[n]
	case tagSharedConstant:
		c.freeze(c.met[n], map[any]bool{}, -1)
		return c.met[n]
	case tagSet, tagDict:
		return c.readEntries(&dict{isSet: tag == tagSet, entries: make([]entry, n)})
	default:
		l := &list{isTuple: tag == tagTuple, items: make([]value, n)}
		if !l.isTuple {
			c.met = append(c.met, value{of: l})
		}
		for i := range l.items {
			l.items[i] = c.read()
		}
		return value{of: l}
	}
}

func (c *codec) readEntries(d *dict) value {
	c.met = append(c.met, value{of: d})
	for i := range d.entries {
		e := &d.entries[i]
		e.key, e.value = c.read(), nothing
		e.hash = c.hash(e.key, 0)
		if !d.isSet {
			e.value = c.read()
		}
	}
	return value{of: d}
}
