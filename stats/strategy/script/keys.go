package script

import (
	"slices"

	"go.starlark.net/starlark"
)

// This file charges steps for keys, which Starlark hashes and compares for nothing
// however much they hold: those of a dict, and those by which values are ranked.

// spendOnSearch charges for finding a key among so many. A small one among few is free.
func spendOnSearch(thread *starlark.Thread, key starlark.Value, among int) error {
	if _, isTuple := key.(starlark.Tuple); !isTuple {
		return spend(thread, float64(probes(among)*breadth(key))-1)
	}
	return spendOn(thread, probes(among), key)
}

// spendOnKey is the built-in for a key in {...}. The dict is out of its reach, but
// has no more keys than the call has written.
func spendOnKey(thread *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	refund(thread, callSteps)
	in := interpreterOf(thread)
	in.keys++
	return args[0], spendOnSearch(thread, args[0], in.keys)
}

// indexed is the built-in for the x of x[key].
//
//nolint:unparam // as every built-in is
func indexed(thread *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	refund(thread, callSteps)
	if dict, ok := args[0].(*starlark.Dict); ok {
		return meteredDict{dict, thread}, nil
	}
	return args[0], nil
}

type meteredDict struct {
	*starlark.Dict
	thread *starlark.Thread
}

func (d meteredDict) Get(key starlark.Value) (starlark.Value, bool, error) {
	if err := spendOnSearch(d.thread, key, d.Len()); err != nil {
		return nil, false, err
	}
	return d.Dict.Get(key)
}

func (d meteredDict) SetKey(key, value starlark.Value) error {
	if err := spendOnSearch(d.thread, key, d.Len()); err != nil {
		return err
	}
	return d.Dict.SetKey(key, value)
}

// meterRanking returns the arguments of sorted, min or max, with a key function
// that charges for its results.
func meterRanking(name string, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Tuple, []starlark.Tuple) {
	if name == "sorted" && len(args) > 1 {
		args = slices.Clone(args)
		args[1] = meteredKey(args[1])
	}
	isKey := func(pair starlark.Tuple) bool { return pair[0] == starlark.String("key") }
	if i := slices.IndexFunc(kwargs, isKey); i >= 0 {
		kwargs = slices.Clone(kwargs)
		kwargs[i] = starlark.Tuple{kwargs[i][0], meteredKey(kwargs[i][1])}
	}
	return args, kwargs
}

func meteredKey(f starlark.Value) starlark.Value {
	if _, ok := f.(starlark.Callable); !ok {
		return f // which the built-in will refuse
	}
	return starlark.NewBuiltin("key", func(
		thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple,
	) (starlark.Value, error) {
		key, err := starlark.Call(thread, f, args, nil)
		if err != nil {
			return nil, err
		}
		if n, isInt := key.(starlark.Int); isInt && isSmall(n) {
			return key, nil
		}
		if err := spendOn(thread, 1, key); err != nil {
			return nil, err
		}
		return snapshot(key), nil
	})
}

// snapshot copies the lists in a key, so that none can grow once it has been paid for.
func snapshot(key starlark.Value) starlark.Value {
	switch key.(type) {
	case *starlark.List, starlark.Tuple:
		parts := slices.Clone(partsOf(key))
		for i := range parts {
			parts[i] = snapshot(parts[i])
		}
		if isMutable(key) {
			return starlark.NewList(parts)
		}
		return starlark.Tuple(parts)
	}
	return key
}
