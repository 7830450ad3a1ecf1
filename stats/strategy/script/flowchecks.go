package script

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/croupier/croupier/stats/strategy"
)

// This file checks the comparisons that flow.go finds.
//
// A spin's colour is never "Red", and its pocket is never the number 17. A script
// that tests for either would run, and be solved, as another system than its
// author's. So such a comparison is a fault.

// A comparison is a test of whether x equals y, or is among them.
type comparison struct {
	line    int32
	x, y    values
	isAmong bool
}

func isField(v any) bool {
	_, ok := v.(field)
	return ok
}

// compare notes a comparison, and that of the members of any lists that it compares.
func (f *flow) compare(line int32, x, y values, isAmong bool) {
	for _, c := range []comparison{{line, x, y, isAmong}, {line, f.members(x), f.members(y), false}} {
		if len(c.x) > 0 && len(c.y) > 0 && slices.ContainsFunc(slices.Concat(c.x, c.y), isField) {
			f.comparisons = append(f.comparisons, c)
			f.work += 40*len(c.x)*len(c.y) + len(f.comparisons) // for checking it
		}
	}
}

// A substring stands for any part of a string that the script spells out.
type substring string

func substringsOf(set values) (parts values) {
	for _, v := range set {
		if text, ok := v.(string); ok {
			parts = append(parts, substring(text))
		} else if mayBe(anyString, values{v}) {
			parts = append(parts, anyString)
		}
	}
	return parts
}

// usualValues are what each field can be on some wheel or board. A script may
// test for "00" on a wheel without one, so as to play on any.
var usualValues = func() map[field]values {
	usual := map[field]values{
		"spin.pocket": {"00", "000"}, "spin.colour": {"red", "black", "green"}, "spin.color": {"red", "black", "green"},
		"spin.dozen": {0.0, 1.0, 2.0, 3.0}, "spin.column": {0.0, 1.0, 2.0, 3.0},
		"spin.net": {anyNumber}, "spin.hit(...)": {true, false},
		"spin.outcome": {0.0}, "spin.multiplier": {0.0, 1.0}, "spin.name": {""},
		"spin": {kind("the whole spin")}, "spin.hit": {kind("a function")},
	}
	for n := range 37 {
		usual["spin.pocket"] = append(usual["spin.pocket"], strconv.Itoa(n))
		usual["spin.number"] = append(usual["spin.number"], float64(n))
	}
	return usual
}()

func kindOf(v any) any {
	switch v := v.(type) {
	case string, substring:
		return anyString
	case float64:
		return anyNumber
	case bool:
		return anyBool
	case container:
		return kind("a list or the like")
	case kind:
		return v
	}
	return kind("a function")
}

func mayBe(k kind, set values) bool {
	return slices.ContainsFunc(set, func(v any) bool {
		if name, ok := v.(field); ok {
			return usualValues[name] == nil || kindOf(usualValues[name][0]) == k
		}
		return kindOf(v) == k
	})
}

// A domain holds what each field can be in one game, as far as that has been asked.
type domain struct {
	config *strategy.Config
	fields map[field]values
}

// of returns nil for a field that the game lacks, which is a fault only if it is read.
func (d domain) of(name field) values {
	if known, ok := d.fields[name]; ok {
		return known
	}
	attribute := strings.TrimSuffix(strings.TrimPrefix(string(name), "spin."), "(...)")
	if name != "spin" && !slices.Contains(spinFields(d.config), attribute) {
		return nil
	}
	var all values
	seen := map[any]bool{}
	add := func(v any) {
		if !seen[v] {
			all, seen[v] = append(all, v), true
		}
	}
	for outcome := range d.config.Wager.Outcomes {
		switch fact := factOf(d.config, attribute, outcome).(type) {
		case int:
			add(float64(fact))
		case string, bool, float64:
			add(fact)
		}
	}
	for _, v := range usualValues[name] {
		add(v)
	}
	d.fields[name] = all
	return all
}

// mayEqual reports whether v may equal any of a set.
func (d domain) mayEqual(v any, set ...any) bool {
	return slices.ContainsFunc(set, func(w any) bool {
		name, isField := w.(field)
		part, isPart := w.(substring)
		text, isText := v.(string)
		switch {
		case v == w:
			return true
		case isField:
			return d.of(name) == nil || d.mayEqual(v, d.of(name)...)
		case isPart && isText:
			return strings.Contains(string(part), text)
		}
		if _, ok := v.(field); ok {
			return d.mayEqual(w, v)
		}
		if _, ok := v.(substring); ok && isLiteral(w) {
			return d.mayEqual(w, v)
		}
		return kindOf(v) == kindOf(w) && (!isLiteral(v) || !isLiteral(w))
	})
}

// checkComparisons refuses one that can never hold in a game, or that misspells
// one of the values that it seeks.
func (p *program) checkComparisons(c *strategy.Config) error {
	d := domain{c, map[field]values{}}
	for _, test := range p.comparisons {
		if err := cmp.Or(p.check(d, test, test.x, test.y), p.check(d, test, test.y, test.x)); err != nil {
			return p.errorAt(test.line, err)
		}
	}
	return nil
}

// check compares the fields on one side of a comparison with the other side.
func (p *program) check(d domain, test comparison, side, other values) error {
	holds := slices.ContainsFunc(side, func(v any) bool { return d.mayEqual(v, other...) })
	for _, v := range side {
		name, isField := v.(field)
		if !isField {
			continue
		}
		for _, written := range other {
			meant := d.respell(written, name)
			if meant != nil && (!holds || p.isSlip(d, test, written, meant, side, other)) {
				return never(name, describe(written), "write "+describe(meant))
			}
		}
		if !holds {
			return never(name, describe(other...), "it is "+describe(d.of(name)...))
		}
	}
	return nil
}

// respell returns the field's value that v differs from only in its case or type, if there is one.
func (d domain) respell(v any, name field) any {
	if !isLiteral(v) || d.mayEqual(v, name) {
		return nil
	}
	spelling := strings.TrimSpace(fmt.Sprint(v))
	for _, value := range d.of(name) {
		if strings.EqualFold(fmt.Sprint(value), spelling) {
			return value
		}
	}
	return nil
}

// isSlip reports whether a value is misspelt in a comparison that others make
// hold, as in ["red", "Black"]. It is not if both spellings are there, or if a
// list such as [17, "00"] is searched for the number as well as the pocket.
func (p *program) isSlip(d domain, test comparison, written, meant any, fieldSide, writtenSide values) bool {
	isRespelt := slices.Contains(writtenSide, meant) || slices.Contains(writtenSide, kindOf(meant))
	if isRespelt || d.mayEqual(written, fieldSide...) {
		return false
	}
	if kindOf(written) == kindOf(meant) {
		return true
	}
	isFoundElsewhere := slices.ContainsFunc(p.comparisons, func(other comparison) bool {
		return slices.Equal(other.y, test.y) && d.mayEqual(written, other.x...)
	})
	return test.isAmong && slices.Equal(test.y, writtenSide) && !isFoundElsewhere
}

// describe lists the first few of a set.
func describe(set ...any) string {
	const most = 4
	var words []string
	for _, v := range set[:min(len(set), most)] {
		switch v := v.(type) {
		case string:
			words = append(words, fmt.Sprintf("%.40q", v))
		case substring:
			words = append(words, fmt.Sprintf("in %.40q", v))
		case bool:
			words = append(words, starlark.Bool(v).String())
		case float64, field:
			words = append(words, fmt.Sprint(v))
		default:
			words = append(words, fmt.Sprint(kindOf(v)))
		}
	}
	if len(set) > most {
		return strings.Join(words, ", ") + " and so on"
	}
	return strings.Join(words, " or ")
}

const pocketOrNumber = "use spin.number with numbers, and spin.pocket with strings, such as those of neighbours"

func never(name field, sought, advice string) error {
	if name == "spin.pocket" || name == "spin.number" {
		advice += "; " + pocketOrNumber
	}
	return fmt.Errorf("%s is never %s: %s", name, sought, advice)
}

// Where a pocket meets a number on only some rounds, play has to find it.

// comparesPocket reports whether e seeks a spin's pocket or number.
func comparesPocket(e *syntax.BinaryExpr) bool {
	isPocket := func(e syntax.Expr) bool {
		field, ok := e.(*syntax.DotExpr)
		return ok && (field.Name.Name == "pocket" || field.Name.Name == "number")
	}
	switch e.Op {
	case syntax.EQL, syntax.NEQ:
		return isPocket(e.X) || isPocket(e.Y)
	case syntax.IN, syntax.NOT_IN:
		return isPocket(e.X)
	}
	return false
}

// checkPocket refuses such a comparison that failed only because 17 is not "17".
func (t *thread) checkPocket(op syntax.Token, x, y value) {
	var twin value
	if word, isText := x.of.(*text); isText {
		if n, err := strconv.Atoi(word.string); err == nil && strconv.Itoa(n) == word.string {
			twin = whole(n)
		}
	} else if _, isSpan := y.of.(*span); !isSpan && y.length() >= 0 && t.fixed(x).isInt() {
		twin = t.text(strconv.FormatInt(t.fixed(x).n, 10))
	}
	if !twin.isSet() {
		return
	}
	if isComparison(op) && t.equal(twin, y, 0) || !isComparison(op) && y.isIterable() && t.contains(y, twin) {
		t.failf("%s does not equal %s: %s", t.repr(x), t.repr(twin), pocketOrNumber)
	}
}
