package explorer

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/scripts"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
)

var builtInSystems = choices(
	"flat", "Flat", "martingale", "Martingale", "grand-martingale", "Grand Martingale", "paroli", "Paroli", "dalembert", "D'Alembert",
	"fibonacci", "Fibonacci", "1326", "1-3-2-6", "oscar", "Oscar's grind", "labouchere", "Labouchere", "percent", "Percent",
)

const scriptFile = "script.star"

func systemsScreen() *screen {
	return &screen{
		Name: "systems", Tab: "Systems", Question: "Does a betting system work?",
		Stage: []field{
			{
				Name: "system", Label: "The systems to compare", Kind: checks, Example: "flat,martingale,paroli",
				Choices: slices.Concat(builtInSystems, choices("bold", "Bold", "script", "Your own script")),
			},
			{
				Name: "script", Label: "The script", Kind: area, Example: exampleScript("follow.star"),
				Hint: "It is Starlark, which is like Python. bets returns amounts, in units, by spot. after sees each spin.",
			},
		},
		Settings: []field{
			{Name: "bankroll", Label: "Bankroll, $", Example: "200", Hint: "1000"},
			{Name: "target", Label: "Target, $", Example: "300", Hint: "none"},
			{Name: "unit", Label: "Unit, $", Example: "10", Hint: "the bet"},
			{Name: "max-bet", Label: "Max bet, $", Example: "100", Hint: "none"},
			{Name: "max-rounds", Label: "Most rounds", Hint: "usual"},
			{Name: "replay", Label: "Replay no.", Example: "0", Hint: "none"},
			{Name: "bet", Label: "The bet of built-in systems", Kind: text, Example: "red"},
			wheelField,
		},
		Rare: []field{
			ruleField, paysField,
			{Name: "min-bet", Label: "Min bet, $", Hint: "usual"},
			{Name: "floor", Label: "Stop at, $", Hint: "none"},
			{Name: "short", Label: "If the bankroll cannot cover a stake", Kind: menu, Example: "all-in", Choices: choices("all-in", "Stake what is left", "stop", "Stop")},
			{Name: "trials", Label: "Sessions", Example: "10000", Hint: "100,000"},
			{Name: "seed", Label: "Seed", Hint: "42"},
			{Name: "effort", Label: "Effort", Hint: "1"},
		},
		Extra: func() any { return exampleScripts() },
		parts: []part{
			{name: "systems", title: "The comparison", analyze: compareSystems, tables: 1, charts: []string{"strategy-chances", "strategy-finals", "strategy-fan-*", "*states*"}},
			{name: "replay", title: "One session, round by round", analyze: replaySession, tables: strategy.MaxSystems, charts: []string{"*"}},
		},
	}
}

func exampleScript(name string) string {
	text, _ := scripts.FS.ReadFile(name) // it is embedded
	return string(text)
}

func exampleScripts() (examples []choice) {
	names, _ := fs.Glob(scripts.FS, "*.star") // the pattern is sound
	for _, name := range names {
		examples = append(examples, choice{Value: exampleScript(name), Label: strings.TrimSuffix(name, ".star")})
	}
	return examples
}

// systems reads those that are ticked.
func (f *form) systems() (systems []strategy.System) {
	for name := range strings.FieldsFuncSeq(f.peek("system"), func(r rune) bool { return r == ',' }) {
		system, err := strategy.ParseSystem(name)
		if name == "script" {
			name = scriptFile
			system, err = script.Read(f.input(scriptFile, f.values.Get("script")), scriptFile)
			f.check("script", err)
		} else {
			f.check("system", err)
		}
		f.flag("system", name)
		systems = append(systems, system)
	}
	return systems
}

func (f *form) study() (roulettereport.StrategyRequest, error) {
	f.verb("roulette", "strategy")
	r := roulettereport.StrategyRequest{
		Systems: f.systems(), Game: f.bets(f.table()), Bankroll: f.money("bankroll"), Target: f.money("target"), Floor: f.money("floor"),
		Unit: f.money("unit"), MinBet: f.money("min-bet"), MaxBet: f.money("max-bet"), MaxRounds: f.natural("max-rounds"),
		Effort: f.count("effort"), Options: f.options(), Detail: report.Quick,
	}
	if r.StopIfShort = f.peek("short") == "stop"; r.StopIfShort {
		f.flag("short", "stop")
	}
	if r.Systems == nil {
		f.check("system", errors.New("there is nothing to compare: tick a system or two"))
	}
	return r, f.err()
}

func compareSystems(ctx context.Context, f *form) (report.Findings, error) {
	r, err := f.study()
	if err != nil {
		return nil, err
	}
	return roulettereport.Strategy(ctx, r)
}

func replaySession(ctx context.Context, f *form) (report.Findings, error) {
	r, _ := f.study()
	session := f.natural("replay")
	if err := f.err(); err != nil || session == nil {
		return nil, err
	}
	return gamereport.Replay(ctx, gamereport.ReplayRequest[roulettereport.Game]{Study: r, Session: session})
}
