package script

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// This file works out, without running a script, which values each of its
// expressions may have. It ignores the order of statements and follows every
// branch, until a pass over the script finds nothing new. So it may list a value
// that never occurs, but it leaves out none that does.

// values are what an expression may be. Each is a string, float64 or bool that is
// written in the script, a *resolve.Function, or one of the types below.
type values []any

type (
	// A kind stands for any value of a type.
	kind string
	// A field stands for what a script reads from the spin, such as "spin.colour".
	field string
	// A container stands for every list, tuple, set or dict that one expression makes.
	container struct {
		site     syntax.Node
		typeName string
	}
	// A method is a built-in function if it has no receiver.
	method struct {
		name     string
		receiver any
	}
	// A slot is where a container keeps the values under a key.
	slot struct {
		of  container
		key any
	}
)

const (
	anyString kind = "a string"
	anyNumber kind = "a number"
	anyBool   kind = "True or False"
	none      kind = "None"
	theTable  kind = "table"
)

// Beside its slots for the keys that the script spells out, a container has these.
const (
	otherKeys kind = "the values under computed keys"
	allValues kind = "all the values"
	allKeys   kind = "the keys"
)

// findings are what the rest of the package uses of a script's values.
type findings struct {
	comparisons []comparison
	// readsSetOrder says that the script can tell the order of a set's members.
	readsSetOrder bool
}

// A flow is what is known so far of a script's values.
type flow struct {
	findings
	// held is by slot, by a variable's first *syntax.Ident, and by the function that returns them.
	held map[any]values
	grew bool
	work int
}

// mostFlowWork takes a fraction of a second.
const mostFlowWork = 20_000_000

// traceFlow takes a resolved script. Of one that is too tangled, it assumes the worst.
func traceFlow(tree *syntax.File) findings {
	f := &flow{held: map[any]values{}, grew: true}
	globals := map[string]*syntax.Ident{}
	for _, binding := range tree.Module.(*resolve.Module).Globals {
		globals[binding.First.Name] = binding.First
	}
	for f.grew && f.work < mostFlowWork {
		f.grew, f.comparisons = false, nil
		f.block(tree.Stmts, nil)
		state := f.union(f.held[globals["state"]], values{container{tree, "dict"}})
		f.call(tree, f.held[globals["bets"]], arguments{positional: []values{state, {theTable}}})
		f.call(tree, f.held[globals["after"]], arguments{positional: []values{state, {field("spin")}, {theTable}}})
	}
	if f.work >= mostFlowWork {
		return findings{readsSetOrder: true}
	}
	return f.findings
}

func (f *flow) union(sets ...values) (all values) {
	for _, set := range sets {
		if f.work += 10 + len(set)*(1+len(all)); f.work >= mostFlowWork {
			return nil
		}
		all = slices.Grow(all, len(set))
		before := all
		for _, v := range set {
			if !slices.Contains(before, v) {
				all = append(all, v)
			}
		}
	}
	return all
}

func (f *flow) keep(place any, more values) {
	all := f.union(f.held[place], more)
	f.grew = f.grew || len(all) > len(f.held[place])
	f.held[place] = all
}

func containersIn(set values) (found []container) {
	for _, v := range set {
		if c, ok := v.(container); ok {
			found = append(found, c)
		}
	}
	return found
}

func isLiteral(v any) bool {
	switch v.(type) {
	case string, float64, bool:
		return true
	}
	return false
}

func (f *flow) store(c container, keys, stored values) {
	f.keep(slot{c, allKeys}, keys)
	f.keep(slot{c, allValues}, stored)
	for _, key := range keys {
		if !isLiteral(key) {
			key = otherKeys
		}
		f.keep(slot{c, key}, stored)
	}
}

// collect returns the list or set that a site makes, with more members.
func (f *flow) collect(site syntax.Node, typeName string, members values) values {
	c := container{site, typeName}
	f.store(c, values{anyNumber}, members)
	return values{c}
}

func (f *flow) tuple(site syntax.Node, parts ...values) values {
	c := container{site, "tuple"}
	for i, part := range parts {
		f.store(c, values{float64(i)}, part)
	}
	return values{c}
}

// load returns from[key]. A list's members move, so its keys tell nothing.
func (f *flow) load(from, keys values) (found values) {
	for _, c := range containersIn(from) {
		for _, key := range keys {
			index, _ := key.(float64)
			if isLiteral(key) && (c.typeName == "dict" || c.typeName == "tuple" && index >= 0) {
				found = f.union(found, f.held[slot{c, key}], f.held[slot{c, otherKeys}])
			} else {
				found = f.union(found, f.held[slot{c, allValues}])
			}
		}
	}
	if mayBe(anyString, from) {
		return f.union(found, values{anyString})
	}
	return found
}

// members returns what a loop would meet, for a use in which their order is lost.
func (f *flow) members(of values) (found values) {
	for _, c := range containersIn(of) {
		if c.typeName == "dict" {
			found = f.union(found, f.held[slot{c, allKeys}])
		} else {
			found = f.union(found, f.held[slot{c, allValues}])
		}
	}
	return found
}

// inOrder is members for any other use.
func (f *flow) inOrder(of values) values {
	for _, c := range containersIn(of) {
		f.readsSetOrder = f.readsSetOrder || c.typeName == "set"
	}
	return f.members(of)
}

// unpack returns what the variable at a position gets in a, b = from.
func (f *flow) unpack(from values, position int) (found values) {
	for _, c := range containersIn(from) {
		if c.typeName == "tuple" {
			found = f.union(found, f.load(values{c}, values{float64(position)}))
		} else {
			found = f.union(found, f.inOrder(values{c}))
		}
	}
	return found
}

// extend adds to a container as its extend or update method does.
func (f *flow) extend(c container, from values) {
	for _, source := range containersIn(from) {
		switch one := (values{source}); {
		case c.typeName == "set":
			f.store(c, values{anyNumber}, f.members(one))
		case c.typeName != "dict":
			f.store(c, values{anyNumber}, f.inOrder(one))
		case source.typeName != "dict":
			pairs := f.inOrder(one)
			f.store(c, f.unpack(pairs, 0), f.unpack(pairs, 1))
		default:
			for _, key := range f.members(one) {
				f.store(c, values{key}, f.load(one, values{key}))
			}
		}
	}
}
