package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/strategy"
)

// A constant is a name that the top level gives a value.
type constant struct {
	name  *syntax.Ident
	value syntax.Expr
}

// constants lists each name's first assignment, in order. A loop's variables are not among them.
func (p *program) constants() (all []constant) {
	var add func(target, value syntax.Expr)
	add = func(target, value syntax.Expr) {
		name, isName := target.(*syntax.Ident)
		_, isFunction := value.(*syntax.LambdaExpr)
		if isName && name.Binding.(*resolve.Binding).First == name && !isFunction &&
			!slices.Contains([]string{"state", "name", "bets", "after"}, name.Name) {
			all = append(all, constant{name, value})
		}
		if targets, values := itemsOf(target), itemsOf(value); len(targets) == len(values) {
			for i := range targets {
				add(targets[i], values[i])
			}
		}
	}
	for _, statement := range p.tree.Stmts {
		if assign, ok := statement.(*syntax.AssignStmt); ok && assign.Op == syntax.EQ {
			add(assign.LHS, assign.RHS)
		}
	}
	return all
}

// itemsOf returns nil unless e is a tuple or a list that is written out.
func itemsOf(e syntax.Expr) []syntax.Expr {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return itemsOf(e.X)
	case *syntax.TupleExpr:
		return e.List
	case *syntax.ListExpr:
		return e.List
	}
	return nil
}

// mentions counts the times that the top level gives a constant a value, and those
// that anything but a print reads it.
func (p *program) mentions(c constant) (assigned, read int) {
	count := func(in syntax.Node) (n int) {
		walk(in, func(node syntax.Node) bool {
			if id, ok := node.(*syntax.Ident); ok && id.Binding == c.name.Binding {
				n++
			}
			return !onlyPrints(node)
		})
		return n
	}
	var countTargets func(syntax.Expr)
	countTargets = func(target syntax.Expr) {
		if nameOf(target) != "" {
			assigned += count(target)
		}
		for _, item := range itemsOf(target) {
			countTargets(item)
		}
	}
	walk(p.tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.AssignStmt:
			countTargets(node.LHS)
		case *syntax.ForStmt:
			countTargets(node.Vars)
		}
		return true
	})
	return assigned, count(p.tree) - assigned
}

// extent returns where an expression starts and ends in the source, in bytes.
func (p *program) extent(e syntax.Expr) (start, end int) {
	lines := strings.SplitAfter(p.source, "\n")
	offset := func(at syntax.Position) int {
		line := []rune(lines[at.Line-1])
		return len(strings.Join(lines[:at.Line-1], "")) + len(string(line[:min(int(at.Col)-1, len(line))]))
	}
	first, last := e.Span()
	start, end = offset(first), offset(last)
	// The parser's span of an index or a slice stops before its bracket.
	if _, err := dialect.ParseExpr("", "("+p.source[start:end]+")", 0); err != nil {
		end = min(end+1, len(p.source))
	}
	return start, end
}

// Constants lists those that With can change, as they are written.
func (p *program) Constants() (all []strategy.Variable) {
	const mostListed = 200
	for _, c := range p.constants() {
		if len(all) == mostListed {
			break
		}
		if assigned, read := p.mentions(c); assigned == 1 && read > 0 {
			start, end := p.extent(c.value)
			all = append(all, strategy.Variable{Name: c.name.Name, Value: p.source[start:end]})
		}
	}
	return all
}

// With rewrites the source, so that checkpoints and shards know the change. Every line keeps its number.
func (p *program) With(name, value string) (strategy.System, error) {
	constants := p.constants()
	i := slices.IndexFunc(constants, func(c constant) bool { return c.name.Name == name })
	if i < 0 {
		return strategy.System{}, p.noConstant(name)
	}
	c := constants[i]
	start, end := p.extent(c.value)
	written, err := spellLike(c.value, strings.TrimSpace(value))
	switch assigned, read := p.mentions(c); {
	case assigned > 1:
		err = fmt.Errorf("%s is given a value more than once, so it is no constant: give it just one", name)
	case read == 0:
		err = fmt.Errorf("%s changes nothing, as no bet depends on it: use it, or set another", name)
	case err != nil:
		err = fmt.Errorf("%s cannot be %.40q: %w, in place of %.40s", name, value, err, p.source[start:end])
	}
	if err != nil {
		return strategy.System{}, p.errorAt(c.name.NamePos.Line, err)
	}
	if lines := strings.Count(p.source[start:end], "\n"); lines > 0 {
		written = "(" + written + strings.Repeat("\n", lines) + ")"
	}
	return Read(strings.NewReader(p.source[:start]+written+p.source[end:]), p.file)
}

func (p *program) noConstant(name string) error {
	var names []string
	for _, c := range p.Constants() {
		names = append(names, c.Name)
	}
	if names == nil {
		return fmt.Errorf("%s has no constant %.40q: add one at its top, as in FACTOR = 2", p.file, name)
	}
	return fmt.Errorf("%s has no constant %.40q, only %.400s", p.file, name, words.List(names))
}

// spellLike returns a value, as people type it on a command line, in Starlark. It must be
// of the same kind as the old one, as far as that is plain.
func spellLike(old syntax.Expr, typed string) (string, error) {
	want := kindWritten(old)
	if lower := strings.ToLower(typed); want != "a string" && slices.Contains([]string{"true", "false", "none"}, lower) {
		typed = words.Capitalised(lower)
	}
	if want == "a list" && !strings.HasPrefix(typed, "[") && !strings.HasPrefix(typed, "(") {
		typed = "[" + typed + "]"
	}
	var got string
	parsed, err := dialect.ParseExpr("", typed, 0)
	if err == nil && !strings.ContainsAny(typed, "\n\r#") {
		got = kindWritten(parsed)
	}
	switch {
	case want == "a string" && got != want && got != "None":
		return syntax.Quote(typed, false), nil
	case got == "" && want == "":
		return "", fmt.Errorf("write a number, a string in quotes, True, False or a list")
	case got != want && want != "" && want != "None" && got != "None":
		return "", fmt.Errorf("write %s", want)
	case got == "":
		return syntax.Quote(typed, false), nil
	}
	if _, isBare := parsed.(*syntax.TupleExpr); isBare {
		typed = "(" + typed + ")"
	}
	return typed, nil
}

// kindWritten names the kind of a value that is written out, or returns "" for one that is worked out from names.
func kindWritten(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.Literal:
		if e.Token == syntax.STRING {
			return "a string"
		}
		return "a number"
	case *syntax.Ident:
		return map[string]string{"True": "True or False", "False": "True or False", "None": "None"}[e.Name]
	case *syntax.ParenExpr:
		return kindWritten(e.X)
	case *syntax.ListExpr, *syntax.TupleExpr:
		return "a list"
	case *syntax.DictExpr:
		return "a dict"
	case *syntax.UnaryExpr:
		if e.Op == syntax.MINUS || e.Op == syntax.PLUS {
			return kindWritten(e.X)
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.SLASH && kindWritten(e.X) == "a number" && kindWritten(e.Y) == "a number" {
			return "a number"
		}
	}
	return ""
}
