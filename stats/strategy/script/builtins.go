package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

type function = func(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error)

func builtin(name string, f function) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple,
		kwargs []starlark.Tuple) (starlark.Value, error) {
		return f(thread, args, kwargs)
	})
}

// predeclared holds the names that a script finds defined.
var predeclared = func() starlark.StringDict {
	names := starlark.StringDict{"LEAVE": leave{}, "math": mathModule()}
	maps.Copy(names, operators())
	for name, v := range starlark.Universe {
		if b, ok := v.(*starlark.Builtin); ok && !slices.Contains([]string{"len", "type", "bool"}, name) {
			names[name] = metered(b)
		}
	}
	for name, f := range map[string]function{
		"sum": sum, "round": round, "pow": pow, "neighbours": neighbours, "neighbors": neighbours, "pockets": pockets,
	} {
		names[name] = metered(builtin(name, f))
	}
	for name, f := range map[string]function{
		"getattr": getattr, "$attribute": getattr, "$pocket": comparePocket,
		"range": makeRange, "$spend": spendSteps, "$key": spendOnKey, "$indexed": indexed,
		"$made": func(thread *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return made(thread, args[0])
		},
		//nolint:unparam // as every built-in is
		"$watched": func(thread *starlark.Thread, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return starlark.Bool(interpreterOf(thread).watched), nil
		},
		//nolint:unparam // as every built-in is
		"$statement": func(thread *starlark.Thread, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			refund(thread, callSteps) // so that it gets as far as the untraced program
			if report := interpreterOf(thread).onStatement; report != nil {
				report(thread.CallFrame(1).Pos.Line, thread.CallStackDepth()-1)
			}
			return starlark.None, nil
		},
	} {
		names[name] = builtin(name, f)
	}
	return names
}()

func getattr(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var x, otherwise starlark.Value
	var name string
	if err := starlark.UnpackPositionalArgs("getattr", args, kwargs, 2, &x, &name, &otherwise); err != nil {
		return nil, err
	}
	v, err := attribute(x, name)
	if err != nil && otherwise != nil {
		return otherwise, nil
	}
	return v, err
}

func makeRange(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	r, err := starlarkRange.CallInternal(thread, args, kwargs)
	for i := 0; i < len(args) && err == nil; i++ {
		if !fitsRange(args[i]) {
			err = errHugeRange
		}
	}
	return r, err
}

var (
	starlarkRange = starlark.Universe["range"].(*starlark.Builtin)
	errHugeRange  = errors.New("a range must stay within 2 billion of zero: use a while loop")
)

// fitsRange reports whether Starlark's arithmetic on ranges is right for a number.
// With larger ones it overflows.
func fitsRange(number starlark.Value) bool {
	_, err := starlark.AsInt32(number)
	return err == nil
}

func sum(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (total starlark.Value, err error) {
	var terms starlark.Iterable
	total = starlark.MakeInt(0)
	if err := starlark.UnpackArgs("sum", args, kwargs, "iterable", &terms, "start?", &total); err != nil {
		return nil, err
	}
	for term := range starlark.Elements(terms) {
		if truth, ok := term.(starlark.Bool); ok { // Python counts them
			term = starlark.MakeInt(oneIf(truth))
		}
		if total, err = starlark.Binary(syntax.PLUS, total, term); err == nil {
			total, err = made(thread, total)
		}
		if err != nil {
			return nil, err
		}
	}
	return total, nil
}

// round is Python's: a half goes to the even neighbour.
func round(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var number starlark.Value
	const whole = math.MinInt
	digits := whole
	if err := starlark.UnpackArgs("round", args, kwargs, "number", &number, "ndigits??", &digits); err != nil {
		return nil, err
	}
	x, ok := starlark.AsFloat(number)
	_, isInt := number.(starlark.Int)
	switch {
	case !ok:
		return nil, fmt.Errorf("round: got %s, want a number", number.Type())
	case isInt && (digits == whole || digits >= 0):
		return number, nil
	case digits == whole:
		return starlark.NumberToInt(starlark.Float(math.RoundToEven(x)))
	case digits >= 0:
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', min(digits, 400), 64), 64)
		return starlark.Float(x), nil
	}
	step := math.Pow10(min(-digits, 308))
	rounded := starlark.Float(math.RoundToEven(x/step) * step)
	if isInt {
		return starlark.NumberToInt(rounded)
	}
	return rounded, nil
}

// ring returns the game's pockets in their order on the wheel.
func ring(thread *starlark.Thread) ([]string, error) {
	switch c := interpreterOf(thread).config; {
	case c == nil:
		return nil, errNoGame
	case c.Wager.Board == nil || len(c.Wager.Board.Ring) == 0:
		return nil, errors.New("this game has no wheel")
	default:
		return c.Wager.Board.Ring, nil
	}
}

func pockets(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	names, err := ring(thread)
	return listOf(names), cmp.Or(starlark.UnpackArgs("pockets", args, kwargs), err)
}

func neighbours(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var pocket starlark.Value
	each := 2
	names, err := ring(thread)
	if err := cmp.Or(starlark.UnpackArgs("neighbours", args, kwargs, "pocket", &pocket, "n?", &each), err); err != nil {
		return nil, err
	}
	name, err := spotName(pocket)
	at := slices.Index(names, strings.TrimSpace(name))
	switch {
	case err != nil || at < 0:
		return nil, fmt.Errorf("neighbours: the wheel has no pocket %.20s", pocket.String())
	case each < 0 || each > (len(names)-1)/2:
		return nil, fmt.Errorf("neighbours: cannot take %d on each side: use 0 to %d", each, (len(names)-1)/2)
	}
	return listOf(slices.Repeat(names, 3)[len(names)+at-each:][:2*each+1]), nil
}

func listOf(texts []string) *starlark.List {
	values := make([]starlark.Value, len(texts))
	for i, text := range texts {
		values[i] = starlark.String(text)
	}
	return starlark.NewList(values)
}

// ownMethod returns count or copy, which Starlark lacks and players miss most, or
// a method of sets in which starlark-go departs from the spec.
func ownMethod(x starlark.Value, name string) *starlark.Builtin {
	switch kind := x.Type(); {
	case kind == "set" && (name == "intersection" || name == "symmetric_difference"):
		return builtin(name, func(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value,
			error) {
			var members starlark.Iterable
			if err := starlark.UnpackPositionalArgs(name, args, kwargs, 1, &members); err != nil {
				return nil, err
			}
			other, err := starlark.Call(thread, starlark.Universe["set"], args, nil)
			if err != nil {
				return nil, err
			}
			if name == "intersection" {
				return apply(syntax.AMP, x, other)
			}
			return apply(syntax.CIRCUMFLEX, x, other)
		})
	case name == "count" && (kind == "list" || kind == "tuple"):
		return builtin(name, func(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			var sought starlark.Value
			err := starlark.UnpackPositionalArgs(name, args, kwargs, 1, &sought)
			list, count := x.(starlark.Indexable), 0
			for i := 0; i < list.Len() && err == nil; i++ {
				var equal bool
				if equal, err = starlark.Equal(list.Index(i), sought); equal {
					count++
				}
			}
			return starlark.MakeInt(count), err
		})
	case name == "copy" && (kind == "list" || kind == "dict" || kind == "set"):
		return builtin(name, func(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value,
			error) {
			if err := starlark.UnpackPositionalArgs(name, args, kwargs, 0); err != nil {
				return nil, err
			}
			return starlark.Call(thread, starlark.Universe[kind], starlark.Tuple{x}, nil)
		})
	}
	return nil
}
