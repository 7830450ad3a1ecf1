package script_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
)

const dollar = stats.Dollar

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(source string) (strategy.System, error) {
	return script.Read(strings.NewReader(source), "test.star")
}

func example(name string) strategy.System {
	return must(parse(string(must(os.ReadFile("../../../examples/scripts/" + name + ".star")))))
}

func onRed(table roulette.Table) *roulette.Layout {
	return must(table.Place(roulette.Bet{Spot: roulette.Red, Amount: dollar}))
}

// newLab fills in European roulette, $100 and a $1 unit.
func newLab(c strategy.Config) *strategy.Lab {
	if c.Wager.Outcomes == nil {
		c.Wager = onRed(roulette.Table{}).Wager()
	}
	if c.Bankroll == 0 {
		c.Bankroll = 100 * dollar
	}
	if c.Unit == 0 {
		c.Unit = dollar
	}
	return must(strategy.NewLab(c))
}

// backtest returns a script's moves on the outcomes.
func backtest(t *testing.T, c strategy.Config, source string, outcomes ...int) (moves []strategy.Move, s strategy.Session) {
	t.Helper()
	system, err := parse(source)
	if err == nil {
		s, err = newLab(c).Backtest(system, slices.Values(outcomes), func(m strategy.Move) { moves = append(moves, m) })
	}
	if err != nil {
		t.Fatalf("%v, in\n%s", err, source)
	}
	return moves, s
}

// inBets returns a script whose bets function has these lines, from line 3.
func inBets(lines ...string) string {
	return "state = {'n': 0, 'seen': []}\ndef bets(state, table):\n    " + strings.Join(lines, "\n    ") + "\n"
}

// inAfter returns a script that backs red, and whose after function has these lines, from line 5.
func inAfter(lines ...string) string {
	return inBets("return {'red': 1}") + "def after(state, spin):\n    " + strings.Join(lines, "\n    ") + "\n"
}

var published = []string{
	"cold-dozen", "drop-a-street", "five-streets", "hot-lines", "owed-dozens", "recover", "red-and-columns", "wait-for-a-win",
}

func publishedSession() strategy.Config {
	return strategy.Config{Bankroll: 2000 * dollar, MaxRounds: 100, Rules: strategy.Rules{
		Inside: strategy.Limits{Min: 2 * dollar, Max: 500 * dollar}, Outside: strategy.Limits{Min: 5 * dollar, Max: 500 * dollar},
	}}
}
