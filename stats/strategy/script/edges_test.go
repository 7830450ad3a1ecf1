package script

import (
	"maps"
	"runtime/metrics"
	"slices"
	"testing"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats/strategy"
)

func TestNoBuiltinPanicsOrSwellsOnExtremeArguments(t *testing.T) {
	const source = `
def bets(state, table): return 1
def extremes():
    return [None, 0, -1, (1 << 31) - 1, -(1 << 31), (1 << 63) - 1, -(1 << 63), 1e308, float("nan"),
            "", "a b{0}%s", b"a", [1], (), {1: 2}, set([1]), range(3)]
def sliced(x, a, b): return x[a:b], x[a::b], x[:a:b]
`
	p, err := compile("test.star", source, false)
	if err != nil {
		t.Fatal(err)
	}
	in, err := p.start(&strategy.Config{Wager: strategy.Wager{Board: &strategy.Board{Ring: []string{"0", "1", "2"}}}})
	if err != nil {
		t.Fatal(err)
	}
	extremes := func() []starlark.Value {
		list, _ := in.call(in.globals["extremes"])
		return partsOf(list)
	}
	callees := []starlark.Value{in.globals["sliced"]}
	for name, f := range predeclared {
		if name[0] != '$' {
			callees = append(callees, f)
		}
	}
	callees = slices.AppendSeq(callees, maps.Values(mathModule().Members))
	for _, receiver := range extremes() {
		for name := range methodNames {
			if method, err := attribute(receiver, name); err == nil {
				callees = append(callees, method)
			}
		}
	}

	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	try := func(f starlark.Value, args ...starlark.Value) {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("%v%v: %v", f, starlark.Tuple(args), cause)
			}
		}()
		in.thread.Steps = 0
		_, _ = starlark.Call(in.thread, f, args, nil) // a fault is as good as a result
	}
	for _, f := range callees {
		metrics.Read(allocated)
		before, args := allocated[0].Value.Uint64(), extremes()
		for _, a := range args {
			try(f, a)
			for _, b := range args {
				try(f, a, b)
				for _, c := range args[:7] {
					try(f, a, b, c)
				}
			}
		}
		if metrics.Read(allocated); allocated[0].Value.Uint64()-before > 100<<20 {
			t.Errorf("%v takes over 100 MB", f)
		}
	}
	for _, operator := range operators() {
		for _, a := range extremes() {
			for _, b := range extremes() {
				try(operator, a, b)
			}
		}
	}
}
