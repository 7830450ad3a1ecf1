package script

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"github.com/croupier/croupier/stats/strategy"
)

// ours returns what a program prints, and whether it ends in a fault.
func ours(source string) (printed string, err error) {
	p, err := parse("test.star", source+"\ndef bets(state, table): return 1\n")
	if err != nil {
		return "", err
	}
	in, err := p.start(&strategy.Config{Wager: strategy.Wager{Board: &strategy.Board{Ring: []string{"0", "1", "2"}}}})
	return strings.Join(in.opening, "\n"), err
}

// theirs is ours, by starlark-go's own interpreter.
func theirs(source string) (printed string, err error) {
	var lines []string
	thread := &starlark.Thread{Print: func(_ *starlark.Thread, text string) { lines = append(lines, fmt.Sprintf("%.1000s", text)) }}
	thread.SetMaxExecutionSteps(100_000)
	_, err = starlark.ExecFileOptions(&dialect, thread, "test.star", source, nil)
	return strings.Join(lines, "\n"), err
}

func agree(t *testing.T, source string) {
	t.Helper()
	want, wantErr := theirs(source)
	if got, err := ours(source); got != want || (err == nil) != (wantErr == nil) {
		t.Errorf("got %q, %v\nwant %q, %v, from\n%s", got, err, want, wantErr, source)
	}
}

var operands = []string{
	"None", "True", "0", "1", "-1", "2", "-7", "63", "(1 << 62)", "-(1 << 63)", "(1 << 70)", "0.0", "-0.0", "1.0", "-2.5", "1e300",
	`float("nan")`, `float("inf")`, `""`, `"ab"`, `"%d-%s"`, `"%s"`, `b"a"`, "[]", "[1, 2.0, 1]", `["b", "a"]`, "[(1, 2), (0, 3)]",
	"()", `(1, "a")`, "{}", "{1: 2, 'ab': []}", "set()", "set([2, 1])", "range(3)", "range(9, 0, -4)", "len",
}

// These are where Croupier follows the spec or Python, and starlark-go does not, or has a limit of its own.
var departures = regexp.MustCompile(`set\(.*\) & \(set|range\(.*1 << |1 << .* \* |\* .*1 << |^print\(\((-2\.5|1e300|float.*|\(1 << 70\))\) (not )?in \(range|` +
	`\(\)\)? \* |\* \(\(\)`)

func TestOperatorsAgreeWithStarlarkGo(t *testing.T) {
	for _, x := range operands {
		for _, op := range []string{"-", "+", "~", "not "} {
			agree(t, fmt.Sprintf("print(%s(%s))", op, x))
		}
		for _, y := range operands {
			for op := range strings.SplitSeq("+,-,*,/,//,%,&,|,^,<<,>>,<,<=,>,>=,==,!=,in,not in,and,or", ",") {
				source := fmt.Sprintf("print((%s) %s (%s))", x, op, y)
				isUnhashableKey := strings.HasSuffix(op, "in") && y[0] == '{' && strings.ContainsAny(x[:1], "[{sr")
				if !departures.MatchString(source) && !isUnhashableKey {
					agree(t, source)
				}
			}
			agree(t, fmt.Sprintf("print((%s)[%s])", x, y))
			agree(t, fmt.Sprintf("x = %s\nx[%s] = 5\nprint(x)", x, y))
		}
	}
}

func TestSlicesAgreeWithStarlarkGo(t *testing.T) {
	ends := []string{"", "0", "1", "-1", "3", "-4", "9", "-9"}
	for _, x := range []string{"[0, 1, 2, 3]", `"abcd"`, "range(2, 14, 3)", "()"} {
		for _, low := range ends {
			for _, high := range ends {
				for _, step := range ends {
					agree(t, fmt.Sprintf("x = %s[%s:%s:%s]\nprint(x or None)", x, low, high, step))
				}
			}
		}
	}
}

func TestBuiltinsAgreeWithStarlarkGo(t *testing.T) {
	small := slices.DeleteFunc(slices.Clone(operands), func(x string) bool { return strings.Contains(x, "<<") })
	r := rand.New(rand.NewPCG(5, 5))
	try := func(before, callee string) {
		lists := append([]string{""}, small...)
		for range 60 {
			lists = append(lists, small[r.IntN(len(small))]+", "+small[r.IntN(8)], small[r.IntN(8)]+", "+small[r.IntN(len(small))])
		}
		for _, args := range lists {
			// Croupier takes more kinds of argument than starlark-go does, so only its successes count.
			source := fmt.Sprintf("%s\nprint(%s(%s))\nprint(x)", before, callee, args)
			if _, err := theirs(source); err == nil {
				agree(t, source)
			}
		}
	}
	for name := range starlark.Universe {
		if name != "dir" {
			try("x = 0", name)
		}
	}
	for _, x := range []string{"[1, 2.0, 1]", "{1: 2, 0: []}", "set([2, 1])", `"a{}b 1"`} {
		receiver, _ := starlark.EvalOptions(&dialect, new(starlark.Thread), "", x, nil)
		for _, name := range receiver.(starlark.HasAttrs).AttrNames() {
			if name != "intersection" && name != "symmetric_difference" { // which TestOperatorsAreAsInTheSpec has
				try("x = "+x, "x."+name)
			}
		}
	}
}

func TestProgramsAgreeWithStarlarkGo(t *testing.T) {
	for _, source := range []string{
		"def f(a, b = 2, *c, d, e = 5, **g): return a, b, c, d, e, g\nprint(f(1, d = 4), f(1, 2, 3, d = 4, z = 0), f(*[1], **{'d': 2}))",
		"def f(a, *, b): return a, b\nprint(f(1, b = 2))\nf(1, 2)",
		"def f(a): pass\nf(1, a = 2)", "def f(a): pass\nf(b = 2)", "def f(**a): pass\nf(a = 1, **{'a': 2})",
		"def f():\n  fs = [lambda: i for i in range(3)]\n  return [g() for g in fs]\nprint(f())",
		"def f(n):\n  def g():\n    return lambda: n\n  n += 1\n  return g\nprint(f(1)()(), f(5)()())",
		"def f():\n  print(x)\n  x = 1\nf()", "def f(): return y\nf()\ny = 1",
		"def f():\n  for i in range(5):\n    for j in range(5):\n      if j > i: break\n      if j == 1: continue\n      if i == 3: return i, j\n      print(i, j)\nprint(f())",
		"i = 0\nwhile True:\n  i += 1\n  if i > 3: break\n  if i == 2: continue\n  print(i)",
		"x = [1, 2]\nx[1], x[0] = x\nprint(x)", "a, (b, [c]) = 1, (2, 'x'.elems())\nprint(a, b, c)", "a, b = [1]",
		"def f(n):\n  print(n)\n  return n\nx = [[0, 0]]\nx[f(0)][f(1)] += f(2)\nx[f(0)] = f(3)\nprint(x, {f(4): f(5)})",
		"x = [1]\nfor i in x: x.append(i)", "x = {1: 1}\nfor i in x: x[2] = 1", "x = [1]\nfor i in x: break\nx.append(2)\nprint(x)",
		"print({1: 1, 1.0: 2})", "print({i % 3: i for i in range(9) if i != 7})",
		"print([(a, b) for a in range(3) if a for b in range(a) if b != 1])",
		"d = {i: i for i in range(50)}\nfor i in range(0, 50, 3): d.pop(i)\nd[3.0] = 0\nprint(d, 49.0 in d, 48 in d, d == dict(reversed(d.items())))",
		"print(sorted([(1, 'b'), (0, 'z'), (1, 'a')], key = lambda p: p[0], reverse = True), max([1, 1.0]), min(2, -2, key = abs))",
		"def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(12), fib, [].append, len, type(len))",
		"x = 1\nfor _ in range(70): x += x\nprint(x, x // 3 % 1000, -x >> 65, {x: 1}[float(x)])",
		"print('%d-%d' % (1, 2), '%s%%' % 'a', '%r' % 'a', '%d' % 2.5, '%(a)s' % {'a': 1}, 'a' + 'b', '%s' % ((1, 2),))",
	} {
		agree(t, source)
	}
}

func TestNoBuiltinPanicsOrSwellsOnExtremeArguments(t *testing.T) {
	p, err := parse("test.star", `
def bets(state, table): return 1
def extremes():
    return [None, 0, -1, (1 << 31) - 1, -(1 << 31), (1 << 63) - 1, -(1 << 63), 1e308, float("nan"),
            "", "a b{0}%s", b"a", [1], (), {1: 2}, set([1]), range(3), range(-2147483648, 2147483647)]
def sliced(x, a, b): return x[a:b], x[a::b], x[:a:b]
`)
	if err != nil {
		t.Fatal(err)
	}
	in, err := p.start(&strategy.Config{Wager: strategy.Wager{Board: &strategy.Board{Ring: []string{"0", "1", "2"}}}})
	if err != nil {
		t.Fatal(err)
	}
	thread := in.thread
	extremes := func() (all []value) {
		_ = thread.try(func() { all = thread.elements(thread.call(in.global("extremes"), nil, nil)) })
		return all
	}
	callees := append(slices.Collect(maps.Values(predeclared)), in.global("sliced"))
	for _, receiver := range append(extremes(), predeclared["math"]) {
		for _, name := range thread.attributeNames(receiver) {
			callees = append(callees, thread.attribute(receiver, name))
		}
	}
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	for _, f := range callees {
		metrics.Read(allocated)
		before, args := allocated[0].Value.Uint64(), extremes()
		try := func(args ...value) { _ = thread.try(func() { thread.call(f, args, nil) }) } // a fault is as good as a result
		for i, a := range args {
			try(a)
			if i == len(args)-1 {
				break // going over the longest range takes all the steps that a call has
			}
			for _, b := range args[:len(args)-1] {
				try(a, b)
				for _, c := range args[:7] {
					try(a, b, c)
				}
			}
		}
		if metrics.Read(allocated); allocated[0].Value.Uint64()-before > 100<<20 {
			t.Errorf("%s takes over 100 MB", thread.repr(f))
		}
	}
}

func FuzzAgreesWithStarlarkGo(f *testing.F) {
	f.Add("x = [i * i for i in range(5) if i % 2]\nx += (7,)\nprint(x[::-1], {'a': x}.get('a'), '%d-%d' % (1, 2))")
	f.Fuzz(func(t *testing.T, source string) {
		got, err := ours(source) // first, since only it is safe with any program
		if err != nil || strings.Contains(source, "set") || strings.Contains(source, "range") && strings.Contains(source, ".") {
			return
		}
		if want, err := theirs(source); err == nil && got != want && strings.Count(want, "\n") < maxPrints && !strings.Contains(source, "attr") && !strings.Contains(source, "dir") {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
