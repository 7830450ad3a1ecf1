package apitest

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"iter"
	"slices"
	"strings"
	"testing"
)

// features returns a line for each thing in a package that a program can rely
// on. A change that could break a program takes a line away.
func features(p *types.Package) []string {
	d := describer{pkg: p, described: map[*types.TypeName]bool{}}
	for object := range exportedIn(p) {
		switch name := object.Name(); object := object.(type) {
		case *types.Const:
			d.add("const %s %s = %s", name, d.spell(object.Type()), object.Val().ExactString())
		case *types.Var:
			d.add("var %s %s", name, d.spell(object.Type()))
		case *types.Func:
			d.add("func %s%s", name, d.signature(object.Signature()))
		case *types.TypeName:
			d.describe(object)
		}
	}
	slices.Sort(d.lines)
	return slices.Compact(d.lines)
}

func exportedIn(p *types.Package) iter.Seq[types.Object] {
	return func(yield func(types.Object) bool) {
		for _, name := range p.Scope().Names() {
			if token.IsExported(name) && !yield(p.Scope().Lookup(name)) {
				return
			}
		}
	}
}

type describer struct {
	pkg       *types.Package
	lines     []string
	described map[*types.TypeName]bool
}

func (d *describer) add(format string, args ...any) {
	d.lines = append(d.lines, "pkg "+strings.TrimPrefix(d.pkg.Path(), module)+", "+fmt.Sprintf(format, args...))
}

// describe looks through an alias, so that a type may move and leave one behind.
func (d *describer) describe(object *types.TypeName) {
	if d.described[object] {
		return
	}
	d.described[object] = true
	name, t := object.Name(), object.Type()
	if alias, ok := t.(*types.Alias); ok && !strings.Contains(alias.Rhs().String(), "/internal/") {
		d.add("type %s = %s", name, alias.Rhs())
	}
	declared := name
	if generic, ok := t.(interface{ TypeParams() *types.TypeParamList }); ok {
		declared += d.typeParameters(generic.TypeParams())
	}
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		d.add("type %s struct", declared)
		d.fields(name, t, shape, map[types.Type]bool{})
	case *types.Interface:
		// One line has every method, since another would break the types that implement it.
		d.add("type %s %s", declared, d.spell(shape))
		return
	default:
		d.add("type %s %s", declared, d.spell(shape))
	}
	if types.Comparable(t) {
		d.add("type %s is comparable", name)
	}
	onValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m := method.Obj(); m.Exported() {
			receiver := name
			if onValue.Lookup(nil, m.Name()) == nil {
				receiver = "*" + name
			}
			d.add("method (%s) %s%s", receiver, m.Name(), d.signature(method.Type().(*types.Signature)))
		}
	}
}

// fields describes a struct's own fields, and those that it gains by embedding.
func (d *describer) fields(name string, outer types.Type, shape *types.Struct, seen map[types.Type]bool) {
	seen[shape] = true
	for field := range shape.Fields() {
		if found, path, _ := types.LookupFieldOrMethod(outer, true, nil, field.Name()); found == field {
			line := fmt.Sprintf("type %s struct, %s", name, field.Name())
			if field.Name() != "ChartData" { // whose contents report.Findings does not promise
				line += " " + d.spell(field.Type())
			}
			if len(path) > 1 {
				line += promoted
			}
			d.add("%s", line)
		}
		inner := field.Type()
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = pointer.Elem()
		}
		if embedded, ok := inner.Underlying().(*types.Struct); ok && field.Embedded() && !seen[embedded] {
			d.fields(name, outer, embedded, seen)
		}
	}
}

// promoted marks a field that can be selected, but not set in a literal.
const promoted = " (promoted)"

// missing returns the promised lines that those given do not make good.
func missing(promised, given []string) (lost []string) {
	kept := map[string]bool{}
	for _, line := range given {
		kept[line], kept[line+promoted], kept[strings.Replace(line, "method (", "method (*", 1)] = true, true, true
	}
	for _, line := range promised {
		if !kept[line] {
			lost = append(lost, line)
		}
	}
	return lost
}

// spell writes a type without the names of parameters, which are free to change.
func (d *describer) spell(t types.Type) string {
	switch t := t.(type) {
	case *types.Pointer:
		return "*" + d.spell(t.Elem())
	case *types.Slice:
		return "[]" + d.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), d.spell(t.Elem()))
	case *types.Map:
		return "map[" + d.spell(t.Key()) + "]" + d.spell(t.Elem())
	case *types.Signature:
		return "func" + d.signature(t)
	case *types.TypeParam:
		return fmt.Sprint("$", t.Index())
	case *types.Interface:
		var parts []string
		for embedded := range t.EmbeddedTypes() {
			if i, ok := embedded.Underlying().(*types.Interface); !ok || !i.IsMethodSet() {
				parts = append(parts, d.spell(embedded))
			}
		}
		for m := range t.Methods() {
			if m.Exported() {
				parts = append(parts, m.Name()+d.signature(m.Signature()))
			} else if !slices.Contains(parts, "unexported methods") {
				parts = append(parts, "unexported methods")
			}
		}
		return "interface{" + strings.Join(parts, "; ") + "}"
	case *types.Named:
		object, name := t.Obj(), t.Obj().Name()
		if here := d.pkg.Scope().Lookup(name); object.Pkg() != nil && (here == nil || types.Unalias(here.Type()) != t.Origin()) {
			name = strings.TrimPrefix(object.Pkg().Path(), module) + "." + name
		}
		// A program can use what it is handed, even if it cannot name the type.
		if object.Pkg() != nil && !object.Exported() || strings.Contains(name, "internal/") {
			d.describe(object)
		}
		return name + list("[", "]", t.TypeArgs().Types(), d.spell)
	}
	return types.TypeString(t, func(p *types.Package) string {
		if p == d.pkg {
			return ""
		}
		return strings.TrimPrefix(p.Path(), module)
	})
}

func (d *describer) signature(s *types.Signature) string {
	variable := func(v *types.Var) string {
		if s.Variadic() && v == s.Params().At(s.Params().Len()-1) {
			return "..." + d.spell(v.Type())[len("[]"):]
		}
		return d.spell(v.Type())
	}
	results := list(" (", ")", s.Results().Variables(), variable)
	if s.Results().Len() == 1 {
		results = " " + variable(s.Results().At(0))
	}
	return d.typeParameters(s.TypeParams()) + "(" + list("", "", s.Params().Variables(), variable) + ")" + results
}

func (d *describer) typeParameters(all *types.TypeParamList) string {
	return list("[", "]", all.TypeParams(), func(p *types.TypeParam) string { return d.spell(p) + " " + d.spell(p.Constraint()) })
}

// list joins items with commas between brackets, or gives "" if there are none.
func list[T any](opening, closing string, items iter.Seq[T], spell func(T) string) string {
	var words []string
	for item := range items {
		words = append(words, spell(item))
	}
	if words == nil {
		return ""
	}
	return opening + strings.Join(words, ", ") + closing
}

func TestEveryBreakTakesALineAway(t *testing.T) {
	featuresOf := func(source string) []string {
		positions := token.NewFileSet()
		file := must(parser.ParseFile(positions, "", "package p;"+source, 0))
		return features(must(new(types.Config).Check("p", positions, []*ast.File{file}, nil)))
	}
	for _, c := range []struct {
		before, after string
		breaks        bool
	}{
		{"func F() {}", "", true},
		{"func F([]int) {}", "func F(...int) {}", true},
		{"func F() {}", "func F(...int) {}", true},
		{"func F[T any](T) {}", "func F[T comparable](T) {}", true},
		{"const C = 1", "const C = 2", true},
		{"const C = 1", "const C int = 1", true},
		{"var V chan int", "var V <-chan int", true},
		{"type T int", "type T int64", true},
		{"type T = int", "type T int", true},
		{"type T struct{ A int }", "type T struct{ A uint }", true},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", true},
		{"type T struct{ A int }", "type T struct{ u }; type u struct{ A int }", true},
		{"type T struct{ *u }; type u struct{ A int }", "type T struct{ *u }; type u struct{}", true},
		{"type T struct{ u }; type u int; func (u) M() {}", "type T struct{ u }; type u int", true},
		{"type T int; func (T) M() {}", "type T int; func (*T) M() {}", true},
		{"type I interface{ M() }", "type I interface{ M(); N() }", true},
		{"type I interface{ M() }", "type I interface{ M(); n() }", true},
		{"type I interface{ ~int | ~uint }", "type I interface{ ~int }", true},
		{"var V u; type u struct{ A int }", "var V u; type u struct{}", true},

		{"func F[T any](a T, f func(b T)) {}", "func F[U any](c U, g func(d U)) {}", false},
		{"type T struct{ A int }", "type T struct{ A, B, c int }; func (T) M() {}", false},
		{"type T struct{ A int }", "type T = U; type U struct{ A int }", false},
		{"type T int; func (*T) M() {}", "type T int; func (T) M() {}", false},
		{"type T struct{ u }; type u struct{ A int }", "type T struct{ A int }", false},
	} {
		if lost := missing(featuresOf(c.before), featuresOf(c.after)); c.breaks != (lost != nil) {
			t.Errorf("from %q to %q, the lines lost are %q", c.before, c.after, lost)
		}
	}
}
