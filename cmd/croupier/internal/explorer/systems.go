package explorer

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/scripts"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

var builtInSystems = choices(
	"flat", "Flat", "martingale", "Martingale", "grand-martingale", "Grand Martingale", "paroli", "Paroli", "dalembert",
	"D'Alembert",
	"fibonacci", "Fibonacci", "1326", "1-3-2-6", "oscar", "Oscar's grind", "labouchere", "Labouchere", "percent",
	"Percent",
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
			{
				Name: "short", Label: "If the bankroll cannot cover a stake", Kind: menu, Example: "all-in",
				Choices: choices("all-in", "Stake what is left", "stop", "Stop"),
			},
			{Name: "trials", Label: "Sessions", Example: "10000", Hint: "100,000"},
			{Name: "seed", Label: "Seed", Hint: "42"},
			{Name: "effort", Label: "Effort", Hint: "1"},
		},
		Extra: func() any { return exampleScripts() },
		parts: []part{
			{
				name: "systems", title: "The comparison", analyze: compareSystems, tables: 1,
				charts: []string{"strategy-chances", "strategy-finals", "strategy-fan-*", "*states*"},
			},
			{
				name: "replay", title: "One session, round by round", analyze: replaySession, tables: strategy.MaxSystems,
				charts: []string{"*"},
			},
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

// study returns the flags of the systems that are ticked, and of their bets.
func (f *form) study() (flags, error) {
	own, err := f.bets()
	if err != nil {
		return nil, err
	}
	if f.get("system") == "" {
		return nil, setting.Errorf("system", "there is nothing to compare: tick a system or two")
	}
	for name := range strings.SplitSeq(f.get("system"), ",") {
		if name == "script" {
			name = f.file("script", scriptFile, f.values.Get("script"))
		}
		own["system"] = append(own["system"], name)
	}
	return own, nil
}

func compareSystems(f *form) (*report.Report, error) {
	own, err := f.study()
	if err != nil {
		return nil, err
	}
	own["replay"] = nil
	return f.run("roulette strategy", own)
}

func replaySession(f *form) (*report.Report, error) {
	own, err := f.study()
	if err != nil || f.get("replay") == "" {
		return nil, err
	}
	return f.run("roulette strategy", own)
}
