package script

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// This file charges steps for the values that a script makes, before it makes
// any that could be much larger than what it has paid for already.

// spend charges steps to the call under way.
func spend(thread *starlark.Thread, steps float64) error {
	if float64(thread.Steps)+steps > maxSteps {
		return errSteps
	}
	thread.Steps += uint64(steps)
	return nil
}

// callSteps is what Starlark charges for a call.
const callSteps = 10

// refund gives back steps for a call that the script did not write.
func refund(thread *starlark.Thread, steps uint64) { thread.Steps -= min(steps, thread.Steps) }

func spendSteps(thread *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	steps, _ := starlark.AsFloat(args[0])
	refund(thread, callSteps)
	return starlark.True, spend(thread, steps)
}

// spendOn charges for all that the values hold, so many times over.
func spendOn(thread *starlark.Thread, times float64, values ...starlark.Value) error {
	for _, v := range values {
		if err := spendWithin(thread, times, v, 0); err != nil {
			return err
		}
	}
	return nil
}

func spendWithin(thread *starlark.Thread, times float64, v starlark.Value, depth int) error {
	if depth > maxDepth {
		return errNested
	}
	if n, isInt := v.(starlark.Int); isInt && depth < 8 && isSmall(n) {
		return spend(thread, times) // most are
	}
	// Each of the values around it makes one slower to write out.
	err := spend(thread, float64(times*(breadth(v)+float64(depth/8))))
	switch v := v.(type) {
	case *starlark.List, starlark.Tuple:
		list := v.(starlark.Indexable)
		for i := 0; i < list.Len() && err == nil; i++ {
			err = spendWithin(thread, times, list.Index(i), depth+1)
		}
	case *starlark.Dict:
		times = max(times, passes(v))
		for _, entry := range v.Items() {
			if err == nil {
				err = spendWithin(thread, times, entry, depth)
			}
		}
	case *starlark.Set:
		times = max(times, passes(v))
		for member := range v.Elements() {
			if err == nil {
				err = spendWithin(thread, times, member, depth+1)
			}
		}
	}
	return err
}

// breadth is the size of a value, without the values within it.
func breadth(v starlark.Value) float64 {
	switch v := v.(type) {
	case starlark.Int:
		if isSmall(v) {
			return 1
		}
		return float64(1 + v.BigInt().BitLen()/26) // as a string of its digits
	case starlark.Float, starlark.Bool, starlark.NoneType:
		return 1
	case *starlark.List:
		return float64(1 + v.Len())
	case starlark.String:
		return float64(1 + len(v)/8)
	case starlark.Bytes:
		return float64(1 + len(v)/8)
	case *starlark.Function:
		return float64(1 + v.NumParams() + v.NumFreeVars() + len(v.Name())/32)
	case starlark.Sequence:
		return float64(1 + v.Len())
	case starlark.Iterable: // such as text.codepoints(), which does not know its length
		return float64(len(v.String()))
	}
	return 1
}

func isSmall(n starlark.Int) bool {
	_, fits := n.Int64()
	return fits
}

// made charges for a new value, and refuses one that is too large to work on.
func made(thread *starlark.Thread, v starlark.Value) (starlark.Value, error) {
	switch v := v.(type) {
	case starlark.Int:
		if isSmall(v) {
			thread.Steps++ // Starlark checks them after every call
			return v, nil
		} else if v.BigInt().BitLen() > maxIntBits {
			return nil, errHugeNumber
		}
	case starlark.String, starlark.Bytes:
		if starlark.Len(v) > maxString {
			return nil, fmt.Errorf("a string has grown past %d bytes", maxString)
		}
	case *starlark.Dict, *starlark.Set:
		return v, spend(thread, float64(passes(v)*breadth(v)))
	case *starlark.List, starlark.Tuple, starlark.Bool, starlark.Float:
	case starlark.Sliceable:
		// It is a range, whose step a slice multiplies. Its second member shows that, however short it is.
		if !fitsRange(v.Index(0)) || !fitsRange(v.Index(1)) {
			return nil, errHugeRange
		}
	}
	return v, spend(thread, breadth(v))
}

// operators returns a built-in for each binary operator, and for its augmented form.
func operators() starlark.StringDict {
	builtins := starlark.StringDict{}
	add := func(spelling string, op syntax.Token, inPlace bool) {
		f := func(
			thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
		) (starlark.Value, error) {
			return operate(thread, op, inPlace, args[0], args[1])
		}
		builtins["$"+spelling] = starlark.NewBuiltin(spelling, f)
	}
	for _, op := range []syntax.Token{
		syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT,
		syntax.AMP, syntax.PIPE, syntax.CIRCUMFLEX, syntax.LTLT, syntax.GTGT,
		syntax.IN, syntax.NOT_IN, syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE,
	} {
		add(op.String(), op, false)
		if op <= syntax.GTGT {
			add(op.String()+"=", op, true)
		}
	}
	return builtins
}

func operate(thread *starlark.Thread, op syntax.Token, inPlace bool, x, y starlark.Value) (starlark.Value, error) {
	refund(thread, callSteps-1)
	var err error
	switch op {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		if err := spendOn(thread, 1, x); err != nil {
			return nil, err
		}
		holds, err := starlark.Compare(op, x, y)
		return starlark.Bool(holds), err
	case syntax.IN, syntax.NOT_IN:
		err = spendOn(thread, passes(y), x)
	case syntax.PERCENT:
		err = spendOn(thread, passes(x), y)
	case syntax.STAR:
		err = spend(thread, repeated(x, y)+repeated(y, x))
	case syntax.PLUS, syntax.PIPE, syntax.MINUS, syntax.AMP, syntax.CIRCUMFLEX:
		if inPlace && inPlaceMethod(op, x, y) != "" {
			change, _ := attribute(x, inPlaceMethod(op, x, y))
			_, err := starlark.Call(thread, change, starlark.Tuple{y}, nil)
			return x, err
		}
		if op != syntax.PLUS {
			err = spendOn(thread, 1, x, y)
		}
	}
	if err != nil {
		return nil, err
	}
	result, err := apply(op, x, y)
	if err != nil {
		return nil, err
	}
	if set, isSet := x.(*starlark.Set); isSet && inPlace {
		result, err = set, refill(set, result.(*starlark.Set))
	}
	if err != nil {
		return nil, err
	}
	return made(thread, result)
}

// apply is starlark.Binary, but as the spec has it where the two differ.
func apply(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	switch number, isFloat := x.(starlark.Float); {
	case op == syntax.AMP && x.Type() == "set" && y.Type() == "set":
		x, y = y, x // so that the result is in the order of x
	case isFloat && (op == syntax.IN || op == syntax.NOT_IN) && y.Type() == "range":
		if float64(number) != math.Trunc(float64(number)) {
			return starlark.Bool(op == syntax.NOT_IN), nil
		}
	}
	return starlark.Binary(op, x, y)
}

func refill(set, from *starlark.Set) error {
	members := from.Iterate()
	defer members.Done()
	return cmp.Or(set.Clear(), set.InsertAll(members))
}

// inPlaceMethod returns the method that does x += y or x |= y, if they change x.
func inPlaceMethod(op syntax.Token, x, y starlark.Value) string {
	_, iterable := y.(starlark.Iterable)
	switch {
	case op == syntax.PLUS && x.Type() == "list" && iterable:
		return "extend"
	case op == syntax.PIPE && x.Type() == "dict" && y.Type() == "dict":
		return "update"
	}
	return ""
}

// repeated returns the size of sequence * times, or 0 if that is no repetition.
func repeated(sequence, times starlark.Value) float64 {
	n, ok := times.(starlark.Int)
	if !ok || starlark.Len(sequence) <= 0 || n.Sign() <= 0 {
		return 0
	}
	return float64(min(float64(n.Float()), 8*maxSteps) * float64(starlark.Len(sequence)) / 8)
}

// passes is how many times over an operation on v may use its arguments, as
// when it searches a list or fills in a format. Such work is quick, and counts
// for an eighth.
func passes(v starlark.Value) float64 {
	switch v.(type) {
	case *starlark.List, starlark.Tuple, starlark.String, starlark.Bytes:
		return float64(1 + starlark.Len(v)/8)
	case *starlark.Dict, *starlark.Set:
		return probes(starlark.Len(v))
	}
	return 1
}

// probes is passes for a dict or set of n keys. Starlark hashes whole families of
// numbers alike, such as all from 0 to 1, and then compares a key with each of them.
func probes(n int) float64 { return float64(1 + n/64) }

// metered returns a built-in that charges for its arguments and its result.
func metered(b *starlark.Builtin) *starlark.Builtin {
	f := func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple,
	) (starlark.Value, error) {
		times := passesOf(b, args)
		thread.Steps += uint64(times - 1) // for the receiver
		err := spendOn(thread, times, args...)
		for i := 0; i < len(kwargs) && err == nil; i++ {
			err = spendOn(thread, times, kwargs[i][1])
		}
		if err != nil {
			return nil, err
		}
		switch name := b.Name(); name {
		case "sorted", "min", "max":
			args, kwargs = meterRanking(name, args, kwargs)
		case "rsplit":
			args = capSplits(args, starlark.Len(b.Receiver()))
		}
		result, err := b.CallInternal(thread, args, kwargs)
		if err != nil {
			return nil, err
		}
		return made(thread, result)
	}
	return starlark.NewBuiltin(b.Name(), f).BindReceiver(b.Receiver()) // so that it is frozen with the method
}

// capSplits lowers the limit that rsplit is given, since it makes room for so many parts.
func capSplits(args starlark.Tuple, most int) starlark.Tuple {
	var limit int
	if len(args) == 2 && starlark.AsInt(args[1], &limit) == nil && limit > most {
		return starlark.Tuple{args[0], starlark.MakeInt(most)}
	}
	return args
}

// passesOf is passes for a call of a built-in.
func passesOf(b *starlark.Builtin, args starlark.Tuple) float64 {
	times := passes(b.Receiver())
	_, isOfSet := b.Receiver().(*starlark.Set)
	switch name := b.Name(); {
	case name == "append" || name == "extend" || name == "pop" && len(args) == 0:
		return 1
	case isOfSet || name == "set" || name == "dict" || name == "update":
		for _, arg := range args {
			times = max(times, probes(int(min(breadth(arg), maxSteps))))
		}
	}
	return times
}

// methodNames holds those of all the built-in types.
var methodNames = func() map[string]bool {
	names := map[string]bool{"copy": true}
	for _, v := range []starlark.HasAttrs{
		starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict), new(starlark.Set),
	} {
		for _, name := range v.AttrNames() {
			names[name] = true
		}
	}
	return names
}()

// attribute returns x.name, metered if it is a method.
func attribute(x starlark.Value, name string) (starlark.Value, error) {
	if method := ownMethod(x, name); method != nil {
		return metered(method.BindReceiver(x)), nil
	}
	var names []string
	if holder, ok := x.(starlark.HasAttrs); ok {
		v, err := holder.Attr(name)
		if method, ok := v.(*starlark.Builtin); ok {
			return metered(method), nil
		} else if v != nil || err != nil {
			return v, err
		}
		names = holder.AttrNames()
	}
	return nil, fmt.Errorf("%s has no .%s field or method, only [%s]", x.Type(), name, strings.Join(names, ", "))
}
