package script_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/croupier/croupier/stats/strategy"
)

// play returns what a script prints on the outcomes, or its fault.
func play(c strategy.Config, source string, outcomes ...int) (printed []string, err error) {
	system, err := parse(source)
	if err != nil {
		return nil, err
	}
	_, err = newLab(c).Backtest(system, slices.Values(outcomes), func(m strategy.Move) {
		printed = append(printed, m.Notes...)
	})
	return printed, err
}

func wantFault(t *testing.T, source string, line int, want string) {
	t.Helper()
	_, err := play(strategy.Config{}, source, 1, 2, 3)
	if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("test.star:%d: ", line)) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant line %d and %q, from\n%.600s", err, line, want, source)
	}
}

// The answers are the spec's own, or follow from its words.
func TestOperatorsAreAsInTheSpec(t *testing.T) {
	for statements, want := range map[string]string{
		"x = set([1, 2]); y = x; y |= set([2, 3, 4])":                "set([1, 2, 3, 4])",
		"x = set([1, 2, 3, 4]); y = x; y &= set([3, 2, 1, 0])":       "set([1, 2, 3])",
		"x = set([1, 2, 3]); y = x; y -= set([0, 1])":                "set([2, 3])",
		"x = set([2, 3]); y = x; y ^= set([3, 4])":                   "set([2, 4])",
		"x = set([2, 3]); y = [x]; y[0] -= x":                        "set([])",
		"x = [1]; y = x; y += (2,)":                                  "[1, 2]",
		"x = [1]; y = x; y *= 2":                                     "[1]",
		"x = {1: 2}; y = x; y |= {3: 4}":                             "{1: 2, 3: 4}",
		"x = set([1, 2, 3]).intersection([3, 1])":                    "set([1, 3])",
		"x = set([1, 2]).symmetric_difference([3, 3, 2, 2])":         "set([1, 3])",
		"x = 1.5 in range(3), 1.0 in range(3), -0.5 not in range(3)": "(False, True, True)",
	} {
		if got, err := play(strategy.Config{}, inBets(statements, "print(x)", "return 1"), 1); err != nil || got[0] != want {
			t.Errorf("%s: got %v, %v, want %s", statements, got, err, want)
		}
	}
}

func TestASetChangesInPlaceWithinState(t *testing.T) {
	system := must(parse(`
state = {"left": set([1, 2, 3])}
def bets(state, table):
    return {"dozen%d" % d: 1 for d in state["left"]} if state["left"] else LEAVE
def after(state, spin):
    left = state["left"]
    left -= set([spin.dozen])
`))
	// Each stage loses its stake until one of its dozens comes, and then gains 3 less its stake.
	ahead := 0.0
	for zeros := range 3 {
		for second := range 3 {
			for third := range 3 {
				if 3*zeros+2*second+third < 3 {
					ahead += 36.0 / 37 * math.Pow(1.0/37, float64(zeros)) * 24 / 37 * math.Pow(13.0/37, float64(second)) *
						12 / 37 * math.Pow(25.0/37, float64(third))
				}
			}
		}
	}
	if got := must(newLab(strategy.Config{MaxRounds: 100}).Odds(t.Context(), system)); math.Abs(got.PAhead-ahead) > 1e-12 {
		t.Errorf("got %v, want %v", got.PAhead, ahead)
	}
}

// Bare Starlark, with one state that it never copies, says what each script should print.
func TestStateIsAsIfItWereNeverCopied(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		list := func() string {
			return pick(r, `state["a"]`, `state["b"]`, `state["in"][0]`, `state["d"]["x"]`)
		}
		statement := func() string {
			return pick(r,
				list()+" = "+list(), list()+" = "+list()+"[-2:]", list()+".append(spin.dozen)", list()+" += [7]",
				`state["t"] = (`+list()+`, range(1, spin.dozen + 5, 2))`, `state["t"][0].append(0)`,
				`state["e"] = state["d"]`, `state["e"]["x"] = `+list(), `state["in"] = [`+list()+`] * 2`,
				`state["s"].add(spin.number)`, `state["u"] = state["s"]`, `state["u"].discard(3)`,
				list()+` = list(state["u"])`, list()+` = sorted(state["s"])`, list()+` = [n for n in state["s"]]`,
				`state["u"] and `+list()+`.append(state["u"].pop())`, list()+` = [min(state["s"] | set([0]), key = bool)]`,
				list()+` = [str(state["s"])]`, list()+`.extend(state["s"])`,
			)
		}
		source := `state = {"a": [1], "b": [], "in": [[]] * 2, "d": {"x": []}, "e": {}, "t": ([],), "s": set([9, 3]), "u": set()}
def bets(state, table): return 1
def after(state, spin):
`
		for range 5 {
			source += "    if spin.number % 3 != " + pick(r, "0", "1", "2") + ": " + statement() + "\n"
		}
		source += `    print([v for v in state.values() if type(v) != "set"], sorted(state["s"]), sorted(state["u"]))` + "\n"
		spins := r.Perm(37)[:6]

		var want []string
		thread := &starlark.Thread{Print: func(_ *starlark.Thread, text string) { want = append(want, text) }}
		calls := ""
		for _, n := range spins {
			calls += fmt.Sprintf("after(state, (%d, %d))\n", n, (n+11)/12)
		}
		bare := strings.NewReplacer("spin.number", "spin[0]", "spin.dozen", "spin[1]").Replace(source)
		must(starlark.ExecFileOptions(&syntax.FileOptions{Set: true}, thread, "", bare+calls, nil))
		got, err := play(strategy.Config{}, source, spins...)
		for i := range want {
			want[i] = fmt.Sprintf("%.1000s", want[i])
		}
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %q, %v\nwant %q, from\n%s", got, err, want, source)
		}
	}
}

func TestTheOrderOfASetMakesNoStatesUnlessItIsRead(t *testing.T) {
	const source = `
state = {"seen": set()}
def bets(state, table): return {"dozen%%d" %% d: 1 for d in %s}
def after(state, spin):
    if spin.dozen: state["seen"].add(spin.dozen)
`
	for dozens, want := range map[string]int{
		`state["seen"]`: 1 + 3 + 6 + 6, `sorted(state["seen"])`: 8, `[1, 2, 3] if d not in state["seen"]`: 8,
	} {
		if got := len(newLab(strategy.Config{}).States(must(parse(fmt.Sprintf(source, dozens))))); got != want {
			t.Errorf("%s: got %d states, want %d", dozens, got, want)
		}
	}
}

func TestOnlyStateLastsBetweenCalls(t *testing.T) {
	const rest = "\ndef bets(state, table):\n    %s\n    return 1\n"
	for top, change := range map[string]string{
		"S = set([1]); state = {}":                  "s = S; s -= S",
		"S = set(); state = {}":                     "s = S; s |= set([1])",
		"push = [].append":                          "push(1)",
		"f = (lambda seen: lambda: seen)([])":       "f().append(1)",
		"f = lambda seen = {}: seen":                "f()[1] = 1",
		"LINE = [1]; state = {'a': LINE, 1: LINE}":  "state['a'].append(1)",
		"LINE = [1]; state = {'a': [LINE, LINE]}  ": "table.round == 2 and state['a'][0].pop()",
	} {
		wantFault(t, top+fmt.Sprintf(rest, change), 3, "globals are constants")
	}
	got, err := play(strategy.Config{}, "LINE = [1]; state = {'a': LINE}"+fmt.Sprintf(rest, "state['a'] += LINE; print(state, LINE)"), 1, 2)
	if err != nil || got[1] != `{"a": [1, 1, 1]} [1]` {
		t.Errorf("a constant's copy: got %q, %v", got, err)
	}
}

func TestAFunctionOfTheScriptsOwnRunsWithinPrint(t *testing.T) {
	system := must(parse(inBets("print(format(state))", "return state['n']") + "def format(state): state['n'] += 1\n"))
	if got := must(newLab(strategy.Config{MaxRounds: 3}).Odds(t.Context(), system)); math.Abs(got.MeanWagered-6) > 1e-12 {
		t.Errorf("got %+v", got.Figures)
	}
}

func TestFunctionsThatHoldThemselves(t *testing.T) {
	const fib = `def make():
    def fib(n): return 1 if n < 2 else fib(n - 1) + fib(n - 2)
    return fib
def bets(state, table):
    print(stake(6))
    return 1
`
	for _, last := range []string{
		"stake = make()",
		"stake = [make()][0]",
		"stake = lambda n, f = (make(),): f[0](n)",
		"stake = make()\nfor _ in range(90): stake = lambda n, a = stake, b = stake: a(n)",
	} {
		if got, err := play(strategy.Config{}, fib+last, 1); err != nil || got[0] != "13" {
			t.Errorf("%s: got %v, %v", last, got, err)
		}
	}
	wantFault(t, fib+"stake = make()\nstate = {'f': stake}", 8, "holds a function")
}

func TestComparisonsThatCanNeverHold(t *testing.T) {
	for statements, want := range map[string]string{
		`spin.colour == "Red"`:                                       `spin.colour is never "Red": write "red"`,
		`"zero" != spin.color`:                                       `spin.color is never "zero": it is "green" or "red" or "black"`,
		`spin.colour in ["red", "Black"]`:                            `write "black"`,
		`spin.colour in ("RED")`:                                     `never in "RED"`,
		`spin.colour == ["red"]`:                                     `never a list`,
		`{"Red": 1}.get(spin.colour, 0)`:                             `write "red"`,
		`{0: 1, "00": 2}.get(spin.pocket)`:                           `write "0"`,
		`spin.dozen == 4`:                                            `spin.dozen is never 4`,
		`spin.dozen == None`:                                         `never None`,
		`spin.column not in set(["1", "3"])`:                         `write 1`,
		`spin.column == "column%d" % 1`:                              `never a string`,
		`spin.number == "00"`:                                        `use spin.number with numbers`,
		`spin.number == 37`:                                          `never 37`,
		`spin.pocket == len(state)`:                                  `never a number`,
		`spin.net == "0"`:                                            `spin.net is never "0"`,
		`spin.hit("red") == 1`:                                       `spin.hit(...) is never 1`,
		`spin.hit == "red"`:                                          `it is a function`,
		`spin in [1, 2]`:                                             `spin is never 1 or 2`,
		`state["m"] = spin.pocket; state.get("m") == 0`:              `write "0"`,
		`state.update(m = spin.pocket); state["m"] in [0, "00"]`:     `write "0"`,
		`state["seen"].append(spin.colour); "Red" in state["seen"]`:  `write "red"`,
		`state["seen"] += [spin.colour]; state["seen"].count("RED")`: `write "red"`,
		`([spin.colour] + state["seen"])[-2:] == ["Red", "Red"]`:     `write "red"`,
		`a, b = spin.dozen, spin.colour; b == 1`:                     `spin.colour is never 1`,
		`(lambda x: x == "Black")(spin.colour)`:                      `write "black"`,
		`[k == 17 for k, n in {spin.pocket: 1}.items()]`:             `write "17"`,
		`max({spin.pocket: 1}, key = len) == 17`:                     `write "17"`,
		`s = set([1, 2]); s -= set([spin.pocket])`:                   `write "1"`,
		`set([1, 2]).discard(spin.pocket)`:                           `write "1"`,
	} {
		wantFault(t, inAfter(statements), 5, want)
	}

	coin := strategy.Config{MaxRounds: 9, Wager: strategy.Wager{Stake: 200, Outcomes: []strategy.Outcome{
		{Name: "heads", Probability: 0.25, Net: 300}, {Name: "tails", Probability: 0.75, Net: -200},
	}}}
	for test, holds := range map[string]bool{
		`spin.name == "Heads"`: false, `spin.outcome == 2`: false, `spin.multiplier == 3`: false,
		`spin.name == "heads"`: true, `spin.outcome == 1`: true, `spin.multiplier in [2.5]`: true, `spin.multiplier != 1`: true,
		`hasattr(spin, "colour") and spin.colour == "gold"`: true,
	} {
		if _, err := play(coin, inBets("return 1")+"def after(state, spin): "+test, 0); (err == nil) != holds {
			t.Errorf("%s: got %v", test, err)
		}
	}
}

func TestComparisonsThatCanHold(t *testing.T) {
	for _, statements := range []string{
		`spin.pocket == "0" or spin.pocket == "00"`,
		`spin.pocket in [0, "0", "00"]`,
		`spin.number in [35, 36, 37]`,
		`spin.dozen == 1.0`,
		`spin.colour in "red black"`,
		`spin.colour.title() == "Red" or spin.colour[0] == "r"`,
		`str(spin.number) == spin.pocket and int(spin.pocket) == spin.number`,
		`state["n"] == 0; state["n"] = spin.pocket`,
		`state.get("m") == None; state["m"] = spin.colour`,
		`stop = None; spin.number == stop`,
		`cover = [1, 2, "00"]; spin.number in cover or spin.pocket in cover`,
		`n = "9"; n = 3; spin.number == n`,
		`c = "Red"; c = c.lower(); spin.colour == c`,
		`a = ["x"]; b = a; b.insert(0, "red"); spin.colour == a[0]`,
		`a = {1: "x"}; put = a.update; put([(1, "red")]); spin.colour == a[1]`,
		`a = {"k": "x"}; a |= dict(**{"k": "red"}); spin.colour == a["k"]`,
		`a = ["x"]; getattr(a, "app" + "end")("red"); spin.colour in a`,
		`(lambda a = 0, *b, **c: spin.colour in [a, c["k"]] and spin.colour in ("x",) + b)(k = "red", *[1, "red"])`,
		`[spin.colour in ["x", b] for a, b in zip(*[[1], ["red"]])]`,
		`spin.colour == ("x", "red")[-1] or spin.colour == sum([["red"]], ["x"])[1]`,
		`spin.colour in ["x"] + "red,black".split(",")`,
		`spin.colour in ["x", max("red", "black")] or spin.number in ["x", math.floor(1.5)]`,
	} {
		if _, err := play(strategy.Config{}, inAfter(statements), 1, 2, 3); err != nil {
			t.Errorf("%s: %v", statements, err)
		}
	}
}

func TestASyntaxErrorQuotesTheLineThatHasIt(t *testing.T) {
	const source = `# It's (a test.
state = {
    "a": {"x": [1, 2]},
    "b": ":)",

    "c": 3,
}

def bets(state, table):  # the bets
    if max(state["c"], 1) > 2:

        return {"red": min(1, 2)}
    for n in [1, 2]:
        pass
    return {"red": 1}
`
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		code, _, _ := strings.Cut(line, "#")
		for at, r := range code {
			isOpening, isLastComma := r == '{' && i == 1, r == ',' && i == 5
			if !strings.ContainsRune(":()[]{},", r) || i == 3 && r != ',' || isOpening || isLastComma || line == "}" {
				continue
			}
			broken := slices.Clone(lines)
			broken[i] = line[:at] + " " + line[at+1:]
			wantFault(t, strings.Join(broken, "\n"), i+1, "`"+strings.TrimSpace(broken[i])+"`")
		}
	}
	wantFault(t, strings.Replace(source, "}\n\n", "\n\n", 1), 2, "a { is never closed, in `state = {`")
	wantFault(t, "def bets(state, table):\n\n# to do\n", 1, "`def bets(state, table):`")
	wantFault(t, "def bets(state, table):\n    x = 1\n      y = 2\n", 3, "`y = 2`")
	wantFault(t, "def bets(state, table):\n    x = ('red)\n    y = 2\n", 2, "newline in string")
}

func TestNoOperationEscapesTheMeter(t *testing.T) {
	const wide = "x = [0]; x = [x] * 99; x = [x] * 99; x = [x] * 99; x = [x] * 99; x = [x] * 99"
	for _, lines := range [][]string{
		{`("{0}" * 100).format([pow(2, 1023)] * 24000)`},
		{`str([pow(2, 1023)] * 900000)`},
		{"x = [0] * 900000", "for _ in range(128): x = [x]", "str(x)"},
		{"x, s = [], ('a' * 60000).codepoints()", "while True: x.extend(s)"},
		{"x = 1" + strings.Repeat("0", 50000), "[-x for _ in range(150000)]"},
		{"x, f = pow(2, 1000), lambda *a: a", "[f(" + strings.Repeat("-x, ", 250) + ") for _ in range(150000)]"},
		{"while True:" + strings.Repeat(" x = 1;", 15000)},
		{"x, f = 0, lambda *a: a", "for _ in range(90): x = f(x, x)", "{}[x] = 1"},
		{"x = (0,) * 500000; d = {x: 1}", "while True: d[x]"},
		{"set(range(600000))"},
		{"{i: 0 for i in range(600000)}"},
		{"d = {}", "for i in range(600000): d[i] = 0"},
		{wide, "sorted([1, 2], key = lambda _: x)"},
		{wide, "max(1, 2, key = lambda _: x)"},
		{"x = [0]; add = x.index; x.extend([1] * 500000 + [2])", "while True: add(2)"},
		{"s = 'a' * 60000", "while True: s.isalpha()"},
		{"range(0, 1, 1 << 30)[::1 << 30][::1 << 30]"},
		{"range(0, 1, 1 << 62)[::4]"},
		{"f = lambda n: f(n)" + strings.Repeat("+1", 50000), "f(1)"},
		{"d = {lambda: 1: 0 for _ in range(200000)}"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := play(strategy.Config{}, inBets(append(lines, "return 1")...), 1)
		runtime.ReadMemStats(&after)
		megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20
		if err == nil || !strings.Contains(err.Error(), "test.star:") || megabytes > 200 {
			t.Errorf("%.80q: got %v, after %d MB", lines, err, megabytes)
		}
	}
}
