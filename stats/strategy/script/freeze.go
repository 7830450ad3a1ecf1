package script

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
)

var errTangled = errors.New("a list or dict holds a function that holds itself, or values nested over 200 deep: " +
	"define a function that calls itself at the top level")

// freezeGlobals makes them constants, so that nothing but state lasts from one
// call to the next. Starlark's own Freeze never ends on a function that holds
// itself, so it is given only lists, dicts and sets, once they are known to be safe.
func (in *interpreter) freezeGlobals() error {
	in.thread.Steps = 0
	in.codec.constants = map[starlark.Value]bool{}
	for _, name := range in.globals.Keys() {
		if name == "state" || strings.HasPrefix(name, "$") { // no function can name these
			continue
		}
		if err := in.freeze(in.globals[name], in.codec.constants, false, 0); err != nil {
			return in.errorAt(in.lineOf(name), err)
		}
	}
	if err := in.freeze(in.globals["state"], map[starlark.Value]bool{}, false, 0); err != nil {
		return in.errorAt(in.lineOf("state"), err)
	}
	return nil
}

// freeze visits all that v holds. Within a list, dict or set it takes the same
// path as Freeze will, which goes through a function every time that it meets one.
func (in *interpreter) freeze(v starlark.Value, seen map[starlark.Value]bool, isContained bool, depth int) error {
	if depth > maxDepth {
		return errTangled
	}
	_, isFunction := v.(*starlark.Function)
	if isMutable(v) || isFunction && !isContained {
		if seen[v] {
			return nil
		}
		seen[v] = true
	}
	for _, part := range partsOf(v) {
		if err := spend(in.thread, 1); err != nil {
			return err
		}
		if err := in.freeze(part, seen, isContained || isMutable(v), depth+1); err != nil {
			return err
		}
	}
	if isMutable(v) && !isContained {
		v.Freeze()
	}
	return nil
}

func isMutable(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.List, *starlark.Dict, *starlark.Set:
		return true
	}
	return false
}

// partsOf returns the values that v holds. Some may be nil.
func partsOf(v starlark.Value) (parts []starlark.Value) {
	switch v := v.(type) {
	case starlark.Tuple:
		return v
	case *starlark.List, *starlark.Set:
		for member := range starlark.Elements(v.(starlark.Iterable)) {
			parts = append(parts, member)
		}
	case *starlark.Dict:
		for key, value := range v.Entries() {
			parts = append(parts, key, value)
		}
	case *starlark.Builtin:
		parts = append(parts, v.Receiver())
	case *starlark.Function:
		for i := range v.NumParams() {
			parts = append(parts, v.ParamDefault(i))
		}
		for i := range v.NumFreeVars() {
			_, value := v.FreeVar(i)
			parts = append(parts, value)
		}
	}
	return parts
}
