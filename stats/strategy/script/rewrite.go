package script

import (
	"go.starlark.net/syntax"
)

// A rewriter routes all that can make a large value, or take long over one,
// through the built-ins of meter.go. Starlark itself counts only calls and turns
// of loops, so that "x" * 1000000000 would be free. The built-ins' names begin
// with $, which no script can write.
type rewriter struct {
	traced    bool
	quickKeys map[syntax.Expr]bool
}

func (r *rewriter) block(statements []syntax.Stmt) (rewritten []syntax.Stmt) {
	for _, s := range statements {
		if r.traced {
			rewritten = append(rewritten, &syntax.ExprStmt{X: call("$statement", syntax.Start(s))})
		}
		rewritten = append(rewritten, r.statement(s)...)
	}
	return rewritten
}

// repeatedBlock rewrites the body of a loop or a function.
func (r *rewriter) repeatedBlock(whole syntax.Stmt, body []syntax.Stmt) []syntax.Stmt {
	if charge := chargeForLength(whole); charge != nil {
		return append([]syntax.Stmt{&syntax.ExprStmt{X: charge}}, r.block(body)...)
	}
	return r.block(body)
}

// chargeForLength returns a call that pays for one run of a long loop or function,
// since Starlark charges the same for any. It returns nil for a short one.
func chargeForLength(n syntax.Node) syntax.Expr {
	const perStep, free = 32, 50
	length := 0
	walk(n, func(n syntax.Node) bool {
		length++
		switch n := n.(type) {
		case *syntax.BinaryExpr, *syntax.UnaryExpr: // which may make a large number
			length += perStep
		case *syntax.CallExpr: // whose arguments may be kept in a tuple or dict
			length += 4 * perStep * max(0, len(n.Args)-4)
		}
		return true
	})
	if length/perStep <= free {
		return nil
	}
	at := syntax.Start(n)
	return call("$spend", at, &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(length/perStep - free)})
}

func (r *rewriter) statement(s syntax.Stmt) []syntax.Stmt {
	switch s := s.(type) {
	case *syntax.AssignStmt:
		r.target(s.LHS)
		r.rewrite(&s.RHS)
		if s.Op != syntax.EQ {
			return augmented(s)
		}
	case *syntax.DefStmt:
		r.arguments(s.Params)
		s.Body = r.repeatedBlock(s, s.Body)
		return []syntax.Stmt{s, &syntax.ExprStmt{X: call("$made", s.Def, ident(s.Name.Name, s.Def))}}
	case *syntax.ExprStmt:
		skippable, at := onlyPrints(s), syntax.Start(s)
		if r.rewrite(&s.X); skippable {
			s.X = &syntax.BinaryExpr{X: call("$watched", at), OpPos: at, Op: syntax.AND, Y: s.X}
		}
	case *syntax.ForStmt:
		r.target(s.Vars)
		r.rewrite(&s.X)
		s.Body = r.repeatedBlock(s, s.Body)
	case *syntax.WhileStmt:
		// The call gives a line to the error of a loop that has nothing else in it.
		s.Cond = call("$made", s.While, &syntax.UnaryExpr{OpPos: s.While, Op: syntax.NOT, X: r.expression(s.Cond)})
		s.Cond = &syntax.UnaryExpr{OpPos: s.While, Op: syntax.NOT, X: s.Cond}
		s.Body = r.repeatedBlock(s, s.Body)
	case *syntax.IfStmt:
		r.rewrite(&s.Cond)
		s.True, s.False = r.block(s.True), r.block(s.False)
	case *syntax.ReturnStmt:
		r.rewrite(&s.Result)
	}
	return []syntax.Stmt{s}
}

// augmented turns x[i] += y into plain assignments that find x and i once.
func augmented(s *syntax.AssignStmt) (statements []syntax.Stmt) {
	at := s.OpPos
	assign := func(to, from syntax.Expr) {
		statements = append(statements, &syntax.AssignStmt{OpPos: at, Op: syntax.EQ, LHS: to, RHS: from})
	}
	var target func() syntax.Expr
	switch lhs := s.LHS.(type) {
	case *syntax.ParenExpr:
		s.LHS = lhs.X
		return augmented(s)
	case *syntax.Ident:
		target = func() syntax.Expr { return ident(lhs.Name, lhs.NamePos) }
	case *syntax.IndexExpr:
		assign(ident("$x", at), lhs.X)
		assign(ident("$i", at), lhs.Y)
		target = func() syntax.Expr {
			return &syntax.IndexExpr{X: ident("$x", at), Lbrack: at, Y: ident("$i", at), Rbrack: at}
		}
	default:
		return []syntax.Stmt{s} // nothing else can be assigned to, as Starlark will say
	}
	assign(target(), call("$"+s.Op.String(), at, target(), s.RHS))
	return statements
}

// target rewrites the expressions within what is assigned to.
func (r *rewriter) target(e syntax.Expr) {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.IndexExpr:
		r.expression(e)
	case *syntax.DotExpr:
		r.rewrite(&e.X)
	case *syntax.ParenExpr:
		r.target(e.X)
	case *syntax.ListExpr:
		parts = e.List
	case *syntax.TupleExpr:
		parts = e.List
	}
	for _, part := range parts {
		r.target(part)
	}
}

// arguments rewrites a call's arguments, or the defaults among parameters.
func (r *rewriter) arguments(list []syntax.Expr) {
	for i := range list {
		if named, ok := list[i].(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			r.rewrite(&named.Y)
		} else {
			r.rewrite(&list[i])
		}
	}
}

func (r *rewriter) rewrite(expressions ...*syntax.Expr) {
	for _, e := range expressions {
		*e = r.expression(*e)
	}
}

func (r *rewriter) expression(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.BinaryExpr:
		if r.rewrite(&e.X, &e.Y); comparesPocket(e) {
			return call("$pocket", e.OpPos, &syntax.Literal{Token: syntax.INT, TokenPos: e.OpPos, Value: int64(e.Op)}, e.X, e.Y)
		} else if !isCheap(e) {
			return call("$"+e.Op.String(), e.OpPos, e.X, e.Y)
		}
	case *syntax.CallExpr:
		r.rewrite(&e.Fn)
		r.arguments(e.Args)
		for _, argument := range e.Args {
			if spread, ok := argument.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
				spread.X = call("$made", spread.OpPos, spread.X)
			}
		}
	case *syntax.Comprehension:
		charge := chargeForLength(e)
		r.rewrite(&e.Body)
		var clauses []syntax.Node
		for _, clause := range e.Clauses {
			clauses = append(clauses, clause)
			switch clause := clause.(type) {
			case *syntax.ForClause:
				r.target(clause.Vars)
				if r.rewrite(&clause.X); charge != nil {
					clauses = append(clauses, &syntax.IfClause{If: clause.For, Cond: charge})
				}
			case *syntax.IfClause:
				r.rewrite(&clause.Cond)
			}
		}
		e.Clauses = clauses
		return call("$made", e.Lbrack, e)
	case *syntax.CondExpr:
		r.rewrite(&e.Cond, &e.True, &e.False)
	case *syntax.DictEntry:
		isQuick := r.quickKeys[e.Key] || literalOf(e.Key) != nil
		if r.rewrite(&e.Key, &e.Value); !isQuick {
			e.Key = call("$key", e.Colon, e.Key)
		}
	case *syntax.DictExpr:
		r.arguments(e.List)
		return call("$made", e.Lbrace, e)
	case *syntax.DotExpr:
		if r.rewrite(&e.X); methodNames[e.Name.Name] {
			return call("$attribute", e.Dot, e.X, &syntax.Literal{Token: syntax.STRING, TokenPos: e.Dot, Value: e.Name.Name})
		}
	case *syntax.IndexExpr:
		isQuick := r.quickKeys[e.Y]
		if r.rewrite(&e.X, &e.Y); !isQuick {
			e.X = call("$indexed", e.Lbrack, e.X)
		}
	case *syntax.LambdaExpr:
		charge := chargeForLength(e)
		r.arguments(e.Params)
		if r.rewrite(&e.Body); charge != nil {
			e.Body = &syntax.BinaryExpr{X: charge, OpPos: e.Lambda, Op: syntax.AND, Y: e.Body}
		}
		return call("$made", e.Lambda, e)
	case *syntax.ListExpr:
		r.arguments(e.List)
		return call("$made", e.Lbrack, e)
	case *syntax.ParenExpr:
		r.rewrite(&e.X)
	case *syntax.SliceExpr:
		r.rewrite(&e.X, &e.Lo, &e.Hi, &e.Step)
		return call("$made", e.Lbrack, e)
	case *syntax.TupleExpr:
		r.arguments(e.List)
		return call("$made", syntax.Start(e), e)
	case *syntax.UnaryExpr:
		r.rewrite(&e.X)
	}
	return e
}

// isCheap reports whether an operation is quick and makes little, whatever the
// values that it is given.
func isCheap(e *syntax.BinaryExpr) bool {
	switch e.Op {
	case syntax.AND, syntax.OR, syntax.SLASH, syntax.SLASHSLASH, syntax.GTGT:
		return true
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return literalOf(e.X) != nil || literalOf(e.Y) != nil
	case syntax.PLUS, syntax.MINUS:
		_, isNumber := literalOf(e.Y).(int64)
		return isNumber
	}
	return false
}

func ident(name string, at syntax.Position) *syntax.Ident {
	return &syntax.Ident{NamePos: at, Name: name}
}

func call(builtin string, at syntax.Position, arguments ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: ident(builtin, at), Lparen: at, Args: arguments, Rparen: at}
}
