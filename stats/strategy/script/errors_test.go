package script_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/strategy"
)

func TestBadScriptsNameTheLineAndTheFix(t *testing.T) {
	for _, c := range []struct{ source, line, want string }{
		{"", "1", "def bets(state, table)"},
		{"x = 1\ndef bets(state table): pass", "2", "syntax error"},
		{"\nload('a.star', 'b')", "2", "cannot load"},
		{"import math", "1", "math is there already"},
		{"\nstate = [1]\ndef bets(s, t): return 1", "2", "must be a dict"},
		{"def bets(s, t): return 1\nstate = {'f': bets}", "2", `state["f"] holds a function`},
		{"def bets(s, t): return 1\nname = 5", "2", "name must be a string"},
		{"\ndef bets(state): return 1", "2", "def bets(state, table)"},
		{"\nX = neighbours(99)\ndef bets(s, t): return 1", "2", "no pocket 99"},
		{"state = {}\ndef stake(): return state['n']\ndef bets(state, table): return stake()", "2", "as an argument"},
		{"L = []\ndef bets(state, table): L.append(1)", "2", "globals are constants"},
		{inBets("return 2 ** 3"), "3", "pow(a, b)"},
		{inBets("return {f'dozen{1}': 1}"), "3", "f-strings"},
		{inBets("return sum(x for x in [1])"), "3", "square brackets"},
		{inBets("return 1 < 2 < 3"), "3", "chained"},
		{inBets("x = 1", "while True:", "    pass"), "4", "a loop that never ends"},
		{inBets("return stake"), "3", "undefined: stake"},
		{inBets("x = 1", "{'red': x}"), "4", "returned nothing"},
		{inBets("return ['red']"), "3", "returned a list"},
		{inBets("if table.round == 2:", "    return {'purple': 1}", "return {}"), "4", `no spot "purple"`},
		{inBets("return {'red': 1 - table.round}"), "3", "is -1: an amount must be 0 or more (after 2 spins: 1, 2)"},
		{inBets("return {'red': float('nan')}"), "3", "0 or more"},
		{inBets("return {'red': '1'}"), "3", "is a string"},
		{inBets("return math.exp(x = 1)"), "3", "exp: its arguments have no names"},
		{inBets("return math.log()"), "3", "log: got 0 arguments, want 1"},
		{inBets("return sum(start=1)"), "3", "sum: its first argument is missing"},
		{inBets("return {1.5: 1}"), "3", "cannot be a float"},
		{inBets("return table.balance"), "3", "use bankroll, start"},
		{inBets("state['f'] = lambda: 1", "return 1"), "3", `state["f"] holds a function`},
		{inAfter("state['seen'].append(spin)", "state['n'] = 1"), "5", "holds a spin"},
		{inAfter("state['seen'].append(state)"), "5", "holds itself"},
		{inAfter("state['seen'] += state['seen'] + [0] * 2000", "pass"), "5", `state["seen"] has grown`},
		{inAfter("state = {'n': 1}"), "5", "state.update"},
		{inAfter("return {'n': 1}"), "5", "in place"},
		{inAfter("state['n'] = spin.pocket == 2"), "5", `spin.pocket is never 2: write "2"; use spin.number`},
		{inAfter("state['n'] = '2' != spin.number"), "5", `spin.number is never "2"`},
		{inAfter("state['n'] = spin.pocket not in [3, 9]"), "5", `spin.pocket is never 3`},
		{inAfter("state['n'] = spin.number in neighbours(19)"), "5", `spin.number is never spin.pocket`},
		{inAfter("state['n'] = spin.pocket == ['1', 2][spin.number - 1]"), "5", `"2" does not equal 2: use spin.number`},
		{"def bets(s, t): return 1\ndef After(state, spin): pass", "2", "name it after"},
		{inBets("x = '%.2f' % 1.5"), "3", "round(x, 2)"},
		{inAfter("spin.hit('17-25')"), "5", "do not touch"},
		{inAfter("state['n'] = 1 // (spin.number - 2)"), "5", "by zero (after 2 spins: 1, 2)"},
	} {
		system, err := parse(c.source)
		if err == nil {
			_, err = newLab(strategy.Config{}).Backtest(system, slices.Values([]int{1, 2, 3, 4}), nil)
		}
		if err == nil || !strings.Contains(err.Error(), "test.star:"+c.line+": ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v\nwant line %s and %q, from\n%s", err, c.line, c.want, c.source)
		}
	}
}

func TestPocketsMayBeComparedWithTheirOwnKind(t *testing.T) {
	system := must(parse(inAfter(
		"if spin.pocket in neighbours(19) and spin.number != 3 and spin.pocket not in ['0', '00'] and 4 == spin.number:",
		"    fail('found')")))
	_, err := newLab(strategy.Config{}).Backtest(system, slices.Values([]int{0, 19, 3, 4}), nil)
	if err == nil || !strings.HasSuffix(err.Error(), "found (after 4 spins: 0, 19, 3, 4)") {
		t.Errorf("got %v", err)
	}
}

func TestEveryMethodTellsTheSpinsThatLedToAFault(t *testing.T) {
	system := must(parse(inAfter("state['n'] = state['n'] + 1 if spin.number == 7 else 0", "if state['n'] == 2: fail('twice')")))
	lab := newLab(strategy.Config{MaxRounds: 500})
	if _, err := lab.Odds(t.Context(), system); err == nil || !strings.HasSuffix(err.Error(), "test.star:6: fail: twice (after 2 spins: 7, 7)") {
		t.Errorf("solving: got %v", err)
	}
	if _, err := lab.Simulate(t.Context(), []strategy.System{system}, batch.Options{Trials: 1000}); err == nil || !strings.HasSuffix(err.Error(), " 7, 7)") {
		t.Errorf("simulating: got %v", err)
	}
}

func TestRunawayScriptsAreStoppedInLittleMemory(t *testing.T) {
	for _, lines := range [][]string{
		{"while True: pass"},
		{"return bets(state, table)"},
		{"x = 'x' * 1000000000"},
		{"x = 1000000000 * [0]"},
		{"x = list(range(1 << 40))"},
		{"x = []", "x += range(1 << 40)"},
		{"x = (lambda *a: a)(*range(1 << 40))"},
		{"x = 3", "while True: x *= x"},
		{"x = pow(10, pow(10, 10))"},
		{"x = 'ab'", "while True: x += x"},
		{"x = [0]", "while True: x.extend(list(x))"},
		{"x = 'a' * 60000", "x.replace('a', x)"},
		{"x = 'a' * 60000", "getattr(x, 'join')([''] * 60000)"},
		{"x = ('{0}' * 20000).format('a' * 60000)"},
		{"x = ('%(a)s' * 10000) % {'a': 'a' * 60000}"},
		{"x = [0]", "for _ in range(90): x = [x, x]", "str(x)"},
		{"x = [0]", "for _ in range(90): x = [x, x]", "state['n'] = x"},
		{"x = (0,)", "for _ in range(90): x = (x, x)", "{x: 1}"},
		{"x = [0] * 100000", "y = [x[:] for _ in x]"},
		{"x = []", "while True: x.append([{}, {}, {}, {}, {}, {}, {}, {}])"},
		{"x = []", "while 5 not in x: x.append(1)"},
		{"state['n'] = range(1 << 40)"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := newLab(strategy.Config{}).Backtest(must(parse(inBets(append(lines, "return 1")...))), slices.Values([]int{1}), nil)
		runtime.ReadMemStats(&after)
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), "test.star:") || megabytes > 200 {
			t.Errorf("%q: got %v, after %d MB", lines, err, megabytes)
		}
	}
}

func TestLimitsAtTheirEdges(t *testing.T) {
	const bets = "def bets(state, table): return 1\n#"
	for source, isAllowed := range map[string]bool{
		"state = {'a': [0] * 4998}\n" + bets:                     true,
		"state = {'a': [0] * 4999}\n" + bets:                     false,
		"s = set(range(190000))\n" + bets:                        true,
		"s = set(range(410000))\n" + bets:                        false,
		"x = [0] * 1999000\n" + bets:                             true,
		"x = [0] * 2001000\n" + bets:                             false,
		"r = range(-2147483647, 2147483647)\n" + bets:            true,
		"r = range(2147483648)\n" + bets:                         false,
		"for i in range(12000000): pass\n" + bets:                true,
		"for i in range(13000000): pass\n" + bets:                false,
		bets + strings.Repeat("x", limits.ScriptBytes-len(bets)): true,
		bets + strings.Repeat("x", limits.ScriptBytes):           false,
		"x = " + strings.Repeat("(", 50000) + "\n" + bets:        false,
		"x = 1" + strings.Repeat("+1", 50000) + "\n" + bets:      true,
	} {
		if _, err := parse(source); (err == nil) != isAllowed {
			t.Errorf("%.40q: got %v", source, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(inBets("state['n'] += 1", "return {n: 1 for n in range(state['n'])}"))
	f.Add(inAfter("state['seen'] = (state['seen'] + [spin.pocket, (1.5, None)])[-3:]", "print('%s' % set([spin.hit(5)]))"))
	lab := newLab(strategy.Config{})
	f.Fuzz(func(t *testing.T, source string) {
		system, err := parse(source)
		if err != nil {
			return
		}
		if s, err := lab.Backtest(system, slices.Values([]int{0, 17, 36}), nil); err == nil && (s.Final < 0 || s.Rounds > 3) {
			t.Errorf("got %+v", s)
		}
	})
}
