package script

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/croupier/croupier/stats/strategy"
)

// A program is a checked script. Goroutines may share it.
type program struct {
	tree         *syntax.File
	file, source string
	reads        strategy.Reads
	// assignments holds the first at the top level to each name.
	assignments map[string]*syntax.AssignStmt
	findings
}

// Players write scripts as they would Python, so all that Starlark can allow is
// allowed. The limit on steps ends a loop or a recursion that would not.
var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// parse checks a script.
func parse(file, source string) (*program, error) {
	p := &program{file: file, source: source, assignments: map[string]*syntax.AssignStmt{}}
	tree, err := dialect.Parse(file, source, 0)
	if err != nil {
		return nil, p.syntaxError(err)
	}
	for _, statement := range slices.Backward(tree.Stmts) {
		if assign, ok := statement.(*syntax.AssignStmt); ok {
			p.assignments[nameOf(assign.LHS)] = assign
		}
	}
	if err := p.checkSlips(tree); err != nil {
		return nil, err
	}
	if err := resolve.File(tree, isPredeclared, isPredeclared); err != nil {
		return nil, p.syntaxError(err)
	}
	if err := p.checkGlobalState(tree); err != nil {
		return nil, err
	}
	p.tree, p.reads, p.findings = tree, fieldsRead(tree), traceFlow(tree)
	return p, nil
}

func isPredeclared(name string) bool { return predeclared[name].isSet() }

// fieldsRead returns the changing fields of table that the script names, and whether it
// draws. Each multiplies its states, so those that it only prints are left out.
func fieldsRead(tree *syntax.File) (reads strategy.Reads) {
	fields := map[string]strategy.Reads{
		"bankroll": strategy.ReadsBankroll, "peak": strategy.ReadsPeak, "round": strategy.ReadsRounds,
	}
	walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.DotExpr:
			if !isBuiltin(n.X) { // math.round is no field
				reads |= fields[n.Name.Name]
			}
		case *syntax.Ident:
			if n.Name == "getattr" {
				reads |= strategy.ReadsBankroll | strategy.ReadsPeak | strategy.ReadsRounds
			}
			if (n.Name == "choice" || n.Name == "chance") && isBuiltin(n) {
				reads |= strategy.ReadsDraws
			}
		}
		return !onlyPrints(n)
	})
	return reads
}

// onlyPrints reports whether n is a print statement that can change nothing.
func onlyPrints(n syntax.Node) bool {
	statement, ok := n.(*syntax.ExprStmt)
	if !ok {
		return false
	}
	if call, ok := statement.X.(*syntax.CallExpr); !ok || nameOf(call.Fn) != "print" {
		return false
	}
	harmless := strings.Fields("print str repr int float round len abs sum format join get")
	walk(statement, func(n syntax.Node) bool {
		if call, isCall := n.(*syntax.CallExpr); isCall {
			name := ""
			if method, isMethod := call.Fn.(*syntax.DotExpr); isMethod {
				name = method.Name.Name
			} else if isBuiltin(call.Fn) {
				name = nameOf(call.Fn)
			}
			ok = ok && slices.Contains(harmless, name)
		}
		return ok
	})
	return ok
}

// checkSlips refuses what would run, but not as its author meant.
func (p *program) checkSlips(tree *syntax.File) (err error) {
	walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.LoadStmt:
			err = p.errorAt(n.Load.Line, errors.New("a script cannot load another: put all of it in one file"))
		case *syntax.Literal:
			if number, isBig := n.Value.(*big.Int); isBig && number.BitLen() > maxIntBits {
				err = p.errorAt(n.TokenPos.Line, errHugeNumber)
			}
		case *syntax.DefStmt:
			if err == nil && (n.Name.Name == "bets" || n.Name.Name == "after") && len(n.Params) > 0 {
				err = p.checkRebinding(n)
			}
		}
		return err == nil
	})
	return err
}

func (p *program) checkRebinding(def *syntax.DefStmt) (err error) {
	state := nameOf(def.Params[0])
	walk(def, func(n syntax.Node) bool {
		if assign, ok := n.(*syntax.AssignStmt); ok && assign.Op == syntax.EQ && state != "" && nameOf(assign.LHS) == state {
			err = p.errorAt(assign.OpPos.Line,
				fmt.Errorf("a new dict given to %s would be lost: change its keys, or use %[1]s.update(...)", state))
		}
		_, isDef := n.(*syntax.DefStmt)
		return err == nil && (!isDef || n == def)
	})
	return err
}

// checkGlobalState refuses a function that uses the top level's state, which
// stays as it began, in mistake for the session's.
func (p *program) checkGlobalState(resolved *syntax.File) (err error) {
	walk(resolved, func(n syntax.Node) bool {
		def, ok := n.(*syntax.DefStmt)
		if !ok {
			return true
		}
		walk(def, func(n syntax.Node) bool {
			if id, ok := n.(*syntax.Ident); ok && id.Name == "state" && err == nil {
				if binding, ok := id.Binding.(*resolve.Binding); ok && binding.Scope == resolve.Global {
					err = p.errorAt(id.NamePos.Line,
						fmt.Errorf("%s uses the first state, not the session's: pass state to it as an argument", def.Name.Name))
				}
			}
			return true
		})
		return false
	})
	return err
}

// walk shows visit each node under n, but not those under one for which it
// returns false.
func walk(n syntax.Node, visit func(syntax.Node) bool) {
	syntax.Walk(n, func(n syntax.Node) bool { return n != nil && visit(n) })
}

// nameOf returns "" if e is not a name.
func nameOf(e syntax.Expr) string {
	if id, ok := e.(*syntax.Ident); ok {
		return id.Name
	}
	return ""
}

// isBuiltin reports whether e is a name that the script has not given a meaning of its own.
func isBuiltin(e syntax.Expr) bool {
	id, ok := e.(*syntax.Ident)
	if !ok {
		return false
	}
	binding, ok := id.Binding.(*resolve.Binding) // the name of a field or an argument has none
	return ok && (binding.Scope == resolve.Predeclared || binding.Scope == resolve.Universal)
}

// literalOf returns nil if e is not a literal.
func literalOf(e syntax.Expr) any {
	if literal, ok := e.(*syntax.Literal); ok {
		return literal.Value
	}
	return nil
}
