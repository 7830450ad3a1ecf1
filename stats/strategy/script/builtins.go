package script

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// predeclared holds the names that a script finds defined, and methods those of lists,
// tuples, dicts and sets. Neither changes once it is made.
var (
	predeclared = map[string]value{}
	methods     = map[string]*overloads{}
)

// overloads are the methods of one name.
type overloads struct{ list, tuple, dict, set *builtin }

func (o *overloads) of(self value) *builtin {
	l, isList := self.of.(*list)
	d, isDict := self.of.(*dict)
	switch {
	case o == nil:
	case isList && l.isTuple:
		return o.tuple
	case isList:
		return o.list
	case isDict && d.isSet:
		return o.set
	case isDict:
		return o.dict
	}
	return nil
}

// They are filled in here since the builtins refer to them in turn.
func init() {
	for name, v := range starlark.Universe {
		predeclared[name] = newThread().adopt(v, nil)
	}
	predeclared["LEAVE"] = value{of: leaveKind{}}
	predeclared["math"] = value{of: foreign{mathModule()}}
	for _, b := range slices.Concat(conversions(), loops(), wheelBuiltins(), drawBuiltins()) {
		predeclared[b.name] = value{of: &bound{builtin: b}}
	}
	named := func(b *builtin) *overloads {
		methods[b.name] = cmp.Or(methods[b.name], new(overloads))
		return methods[b.name]
	}
	for _, b := range listMethods() {
		named(b).list = b
	}
	for _, b := range tupleMethods() {
		named(b).tuple = b
	}
	for _, b := range dictMethods() {
		named(b).dict = b
	}
	for _, b := range setMethods() {
		named(b).set = b
	}
}

// shortcut returns a builtin of starlark-go, with a quick way for its usual arguments.
func shortcut(full starlark.Value, quick func(t *thread, args []value) (_ value, ok bool)) *builtin {
	return &builtin{full.(*starlark.Builtin).Name(), 0, anyCount, anyNames, func(t *thread, c call) value {
		if len(c.args) > 0 && c.named == nil {
			if result, ok := quick(t, c.args); ok {
				return result
			}
		}
		return t.callForeign(full, c.args, c.named)
	}}
}

func conversions() []*builtin {
	return []*builtin{
		shortcut(starlark.Universe["str"], func(t *thread, args []value) (value, bool) {
			if n := t.fixed(args[0]); len(args) == 1 && n.isInt() {
				t.buffer = strconv.AppendInt(t.buffer[:0], n.n, 10)
				return t.bufferedText(), true
			}
			return value{}, false
		}),
		shortcut(starlark.Universe["int"], func(t *thread, args []value) (value, bool) {
			result, ok := t.calculate(truncate, args[0], whole(0))
			return result, ok && len(args) == 1
		}),
		shortcut(starlark.Universe["abs"], func(t *thread, args []value) (value, bool) {
			opposite, ok := t.calculate(syntax.MINUS, whole(0), args[0])
			if ok && t.compare(syntax.LE, args[0], whole(0), 0) {
				return opposite, len(args) == 1
			}
			return args[0], ok && len(args) == 1
		}),
		shortcut(starlark.NewBuiltin("pow", pow), (*thread).smallPower),
		shortcut(starlark.NewBuiltin("round", round), func(t *thread, args []value) (value, bool) {
			x, isNumber := t.fixed(args[0]).number()
			if x.isFloat {
				x, isNumber = calculate(truncate, fraction(math.RoundToEven(x.float())), number{})
			}
			return x.value(), isNumber && len(args) == 1
		}),
		{"bool", 0, 1, nil, func(t *thread, c call) value { return boolean(t.truth(c.argOr(0, nothing))) }},
		{"type", 1, 1, nil, func(t *thread, c call) value { return t.text(t.fixed(c.args[0]).typeName()) }},
		{"len", 1, 1, nil, func(t *thread, c call) value {
			if c.args[0].length() < 0 {
				t.failf("len: value of type %s has no len", c.args[0].typeName())
			}
			return whole(c.args[0].length())
		}},
		{"list", 0, 1, nil, func(t *thread, c call) value { return t.listOf(false, t.elements(c.argOr(0, noItems))...) }},
		{"tuple", 0, 1, nil, func(t *thread, c call) value { return t.listOf(true, t.elements(c.argOr(0, noItems))...) }},
		{"set", 0, 1, nil, func(t *thread, c call) value { return value{of: t.setOf(c.argOr(0, noItems))} }},
		{"dict", 0, 1, anyNames, func(t *thread, c call) value {
			d := t.newDict(false, 0)
			d.update(t, c)
			return value{of: d}
		}},
		{"range", 1, 3, nil, (*thread).makeRange},
		{"dir", 1, 1, nil, func(t *thread, c call) value { return t.textsOf(t.attributeNames(c.args[0])) }},
		{"hasattr", 2, 2, nil, func(t *thread, c call) value { return boolean(t.hasAttribute(c)) }},
		{"getattr", 2, 3, nil, func(t *thread, c call) value {
			if !t.hasAttribute(c) && len(c.args) == 3 {
				return c.args[2]
			}
			return t.attribute(c.args[0], c.args[1].of.(*text).string)
		}},
	}
}

var noItems = value{of: &span{step: 1}}

func (t *thread) smallPower(args []value) (_ value, ok bool) {
	base, exponent := t.fixed(args[0]), t.fixed(args[len(args)-1])
	result := int64(1)
	ok = len(args) == 2 && base.isInt() && exponent.isInt() && uint64(exponent.n) < 64
	for i := int64(0); ok && i < exponent.n; i++ {
		result, ok = calculateInts(syntax.STAR, result, base.n)
	}
	return whole(result), ok
}

func (t *thread) makeRange(c call) value {
	ends := [3]int64{0, 0, 1}
	for i, arg := range c.args {
		arg = t.fixed(arg)
		if (!arg.isInt() || arg.n != int64(int32(arg.n))) && arg.typeName() == "int" {
			t.check(errHugeRange)
		}
		ends[i] = int64(t.integer(arg, "range"))
	}
	if len(c.args) == 1 {
		ends[0], ends[1] = 0, ends[0]
	}
	if ends[2] == 0 {
		t.failf("range: step argument must not be zero")
	}
	return t.newSpan(ends[0], ends[1], ends[2])
}

func (t *thread) textsOf(words []string) value {
	l := t.newList(false, len(words))
	for _, word := range words {
		l.items = append(l.items, t.text(word))
	}
	t.spend(5 * len(words))
	return value{of: l}
}

func (t *thread) hasAttribute(c call) bool {
	name, isText := c.args[1].of.(*text)
	if !isText {
		t.failf("the name of an attribute must be a string, not %s", c.args[1].typeName())
	}
	return slices.Contains(t.attributeNames(c.args[0]), name.string)
}

func (t *thread) attributeNames(x value) (names []string) {
	t.spend(500)
	switch x.of.(type) {
	case tableKind:
		return tableFields
	case spinKind:
		return spinFields(t.config)
	case *text, foreign:
		if holder, ok := t.export(x, 0).(starlark.HasAttrs); ok {
			return holder.AttrNames()
		}
	}
	for name, method := range methods {
		if method.of(x) != nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// attribute returns x.name.
func (t *thread) attribute(x value, name string) (found value) {
	switch x.of.(type) {
	case tableKind:
		found = t.tableField(name)
	case spinKind:
		found = t.spinField(name)
	case *text, foreign:
		if holder, ok := t.export(x, 0).(starlark.HasAttrs); ok {
			if v, _ := holder.Attr(name); v != nil { // the error would only say that there is none
				found = t.adopt(v, nil)
			}
		}
	default:
		if b := methods[name].of(x); b != nil {
			t.reserve(2)
			found = value{of: &bound{b, x}}
		}
	}
	if found.isSet() {
		return found
	}
	names := strings.Join(t.attributeNames(x), ", ")
	if x.of == (tableKind{}) || x.of == (spinKind{}) {
		t.failf("%s has no .%.40s in this game: use %s", x.typeName(), name, names)
	}
	return t.failf("%s has no .%.40s field or method, only [%s]", x.typeName(), name, names)
}
