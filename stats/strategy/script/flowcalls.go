package script

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// This file follows values through calls, for flow.go.

// arguments are those of one call.
type arguments struct {
	line       int32
	positional []values
	names      []string
	named      []values
	spread     values // from *list and **dict, so any parameter may get them
}

func (f *flow) arguments(call *syntax.CallExpr) arguments {
	args := arguments{line: call.Lparen.Line}
	for _, e := range call.Args {
		named, _ := e.(*syntax.BinaryExpr)
		spread, _ := e.(*syntax.UnaryExpr)
		switch {
		case named != nil && named.Op == syntax.EQ:
			args.names = append(args.names, nameOf(named.X))
			args.named = append(args.named, f.eval(named.Y))
		case spread != nil && spread.Op == syntax.STAR:
			args.spread = f.union(args.spread, f.inOrder(f.eval(spread.X)))
		case spread != nil && spread.Op == syntax.STARSTAR:
			args.spread = f.union(args.spread, f.load(f.eval(spread.X), values{anyString}))
		default:
			args.positional = append(args.positional, f.eval(e))
		}
	}
	return args
}

// at returns the argument for the parameter that has a position and a name.
func (a arguments) at(position int, name string) values {
	if i := slices.Index(a.names, name); i >= 0 {
		return a.named[i]
	} else if position < len(a.positional) {
		return a.positional[position]
	}
	return a.spread
}

func (f *flow) all(a arguments) values {
	return f.union(f.union(a.positional...), f.union(a.named...), a.spread)
}

func (f *flow) call(site syntax.Node, callees values, args arguments) (result values) {
	for _, callee := range callees {
		switch callee := callee.(type) {
		case *resolve.Function:
			f.pass(callee, args)
			result = f.union(result, f.held[callee])
		case field:
			result = f.union(result, values{field("spin.hit(...)")})
		case method:
			if c, ok := callee.receiver.(container); ok {
				result = f.union(result, f.callMethod(site, c, callee.name, args))
			} else {
				result = f.union(result, f.callBuiltin(site, callee.name, args))
			}
		}
	}
	return result
}

func (f *flow) pass(function *resolve.Function, args arguments) {
	for i, parameter := range function.Params {
		if withDefault, ok := parameter.(*syntax.BinaryExpr); ok {
			parameter = withDefault.X
		}
		rest, isRest := parameter.(*syntax.UnaryExpr)
		if !isRest {
			f.assign(parameter, args.at(i, nameOf(parameter)))
			continue
		}
		c, keys := container{rest, "list"}, values{anyNumber}
		if rest.Op == syntax.STARSTAR {
			c, keys = container{rest, "dict"}, values{anyString}
		}
		f.store(c, keys, f.all(args))
		f.assign(rest.X, values{c})
		args.positional = nil // the parameters that follow can only be named
	}
}

// callBuiltin follows a built-in function, or a method of a string.
func (f *flow) callBuiltin(site syntax.Node, name string, args arguments) values {
	first := args.at(0, "iterable")
	switch name {
	case "abs", "float", "int", "len", "pow", "round", "count", "find", "index":
		return values{anyNumber}
	case "all", "any", "bool", "chance", "hasattr", "startswith", "endswith":
		return values{anyBool}
	case "str", "repr", "format", "join", "lower", "upper", "strip", "type":
		all := f.all(args)
		f.inOrder(f.union(all, f.members(all), f.load(all, values{anyString}))) // they are written out
		return values{anyString}
	case "range":
		return f.collect(site, "list", values{anyNumber})
	case "pockets", "neighbours", "neighbors":
		f.inOrder(first)
		return f.collect(site, "list", values{field("spin.pocket")})
	case "choice":
		return f.inOrder(first)
	case "set":
		return f.collect(site, "set", f.members(first))
	case "list", "tuple", "reversed":
		return f.collect(site, "list", f.inOrder(first))
	case "dict":
		f.callMethod(site, container{site, "dict"}, "update", args)
		return values{container{site, "dict"}}
	case "enumerate":
		return f.collect(site, "list", f.tuple(site, values{anyNumber}, f.inOrder(first)))
	case "zip":
		f.collect(site, "tuple", f.inOrder(args.spread))
		columns := slices.Clone(args.positional)
		for i := range columns {
			columns[i] = f.inOrder(columns[i])
		}
		return f.collect(site, "list", f.tuple(site, columns...))
	case "sum":
		terms := f.union(f.members(first), args.at(1, "start"))
		return f.union(f.derive(site, terms, nil), values{anyNumber})
	case "sorted", "min", "max":
		return f.callRanking(site, name, args)
	case "getattr":
		found := args.at(2, "default")
		for _, attribute := range args.at(1, "name") {
			attribute, isKnown := attribute.(string)
			if !isKnown {
				f.work = mostFlowWork // it could be any method of anything
			}
			found = f.union(found, f.attribute(first, attribute))
		}
		return found
	}
	scalars := values{anyString, anyNumber, anyBool, none}
	return f.union(scalars, f.collect(site, "list", scalars))
}

// callRanking follows sorted, min or max.
func (f *flow) callRanking(site syntax.Node, name string, args arguments) values {
	ranked, key := args.at(0, "iterable"), args.at(1, "key")
	if name != "sorted" && (len(args.positional) != 1 || args.spread != nil) {
		several := f.collect(site, "list", f.union(f.union(args.positional...), args.spread))
		ranked, key = f.union(several, ranked), args.at(len(args.positional), "key")
	}
	members := f.members(ranked)
	if key != nil {
		// Members whose keys tie keep their order.
		f.call(site, key, arguments{line: args.line, positional: []values{f.inOrder(ranked)}})
	}
	if name == "sorted" {
		return f.collect(site, "list", members)
	}
	return members
}

func (f *flow) callMethod(site syntax.Node, c container, name string, args arguments) values {
	receiver, first, second := values{c}, args.at(0, ""), args.at(1, "")
	switch name {
	case "append", "add":
		f.store(c, values{anyNumber}, first)
	case "insert":
		f.store(c, values{anyNumber}, second)
	case "extend", "update":
		f.extend(c, f.union(f.union(args.positional...), args.spread))
		for i, key := range args.names {
			f.store(c, values{key}, args.named[i])
		}
		if args.spread != nil {
			f.store(c, values{anyString}, args.spread)
		}
	case "get", "pop", "setdefault":
		if c.typeName != "dict" {
			return f.inOrder(receiver)
		}
		if len(args.positional) < 2 {
			second = f.union(second, values{none})
		}
		if name == "setdefault" {
			f.store(c, first, second)
		}
		f.compare(args.line, first, f.members(receiver), true)
		return f.union(f.load(receiver, first), second)
	case "count", "index", "remove", "discard":
		f.compare(args.line, first, f.members(receiver), true)
		return values{anyNumber, none}
	case "keys":
		return f.collect(site, "list", f.members(receiver))
	case "values":
		return f.collect(site, "list", f.held[slot{c, allValues}])
	case "items":
		return f.collect(site, "list", f.tuple(site, f.members(receiver), f.held[slot{c, allValues}]))
	case "popitem":
		return f.tuple(site, f.members(receiver), f.held[slot{c, allValues}])
	case "difference", "intersection", "issubset", "issuperset":
		return f.union(f.binary(site, args.line, syntax.AMP, receiver, f.all(args)), values{anyBool})
	case "copy", "union", "symmetric_difference":
		return f.derive(site, receiver, f.all(args))
	}
	return values{none}
}
