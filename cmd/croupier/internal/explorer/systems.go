package explorer

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/croupier/croupier/examples/scripts"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
	"github.com/croupier/croupier/stats/unit"
)

var builtInSystems = choices(
	"flat", "Flat", "martingale", "Martingale", "grand-martingale", "Grand Martingale", "paroli", "Paroli",
	"dalembert", "D'Alembert", "fibonacci", "Fibonacci", "1326", "1-3-2-6", "oscar", "Oscar's grind",
	"labouchere", "Labouchere", "percent", "Percent",
)

const (
	scriptFile = "script.star"
	onRoulette = "mode=roulette"
)

func systemsScreen() *screen {
	return &screen{
		Name: "systems", Tab: "Systems", Question: "Does a betting system work?",
		Stage: []field{
			{
				Name: "mode", Label: "The game", Kind: radios, Example: "roulette",
				Choices: choices("roulette", "Roulette", "online", "Plinko", "table", "Any pay table"),
			},
			tableField,
			{
				Name: "system", Label: "The systems to compare", Kind: checks, Example: "flat,martingale,paroli",
				Choices: slices.Concat(builtInSystems, choices("bold", "Bold", "script", "Your own script")),
			},
			{
				Name: "script", Label: "The script", Kind: area, When: "system=script", Example: exampleScript("follow.star"),
				Hint: "Tab indents. To leave the editor by keyboard, press Esc and then Tab.",
			},
			// Each of these has a line such as FACTOR=3 for a constant.
			{Name: "set", Label: "The constants", Kind: hidden, When: "system=script"},
			{Name: "sweep", Label: "Sweep", Kind: hidden, When: "system=script"},
		},
		Settings: []field{
			{Name: "bankroll", Label: "Bankroll, $", Example: "200", Hint: "1000"},
			{Name: "target", Label: "Target, $", Example: "300", Hint: "none"},
			{Name: "unit", Label: "Unit, $", Example: "10", Hint: "the bet"},
			{Name: "max-bet", Label: "Max bet, $", Example: "100", Hint: "none"},
			{Name: "max-rounds", Label: "Most rounds", Hint: "usual"},
			{Name: "replay", Label: "Replay no.", Example: "0", Hint: "none"},
			{Name: "bet", Label: "The bet of built-in systems", Kind: text, When: onRoulette, Example: "red"},
			wheelField.only(onRoulette), rowsField, riskField, stakeField,
		},
		Rare: append([]field{
			ruleField.only(onRoulette), paysField.only(onRoulette),
			{Name: "inside-min", Label: "Inside min, $", When: onRoulette, Hint: "none"},
			{Name: "inside-max", Label: "Inside max, $", When: onRoulette, Hint: "none"},
			{Name: "outside-min", Label: "Outside min, $", When: onRoulette, Hint: "none"},
			{Name: "outside-max", Label: "Outside max, $", When: onRoulette, Hint: "none"},
			{Name: "min-bet", Label: "Min bet, $", Hint: "usual"},
			{Name: "floor", Label: "Stop at, $", Hint: "none"},
			{
				Name: "short", Label: "If the bankroll cannot cover a stake", Kind: menu, Example: "all-in",
				Choices: choices("all-in", "Stake what is left", "stop", "Stop"),
			},
			{Name: "trials", Label: "Sessions", Example: "10000", Hint: "100,000"},
			{Name: "seed", Label: "Seed", Hint: "42"},
			{Name: "effort", Label: "Effort", Hint: "1"},
		}, tableReadingFields...),
		Extra: func() any { return exampleScripts() },
		parts: []part{
			{
				name: "systems", title: "The comparison", analyze: compareSystems, tables: 1,
				charts: []string{"strategy-chances", "strategy-finals", "strategy-fan-*", "best-bets", "*states*", "sweep-*"},
			},
			{
				name: "replay", title: "One session, round by round", analyze: replaySession, tables: limits.Systems,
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

// study returns the command for the game, and the flags of the game and the systems that are ticked.
func (f *form) study() (command string, own flags, err error) {
	command = "roulette strategy"
	if mode := f.get("mode"); mode == "" || mode == "roulette" {
		own, err = f.bets()
	} else {
		command, own, err = f.game()
		command = strings.Replace(command, "odds", "strategy", 1)
	}
	if err != nil {
		return "", nil, err
	}
	if f.get("system") == "" {
		return "", nil, prompt("There is nothing to compare yet. Tick a system or two.")
	}
	own["set"], own["sweep"] = nil, nil
	for name := range strings.SplitSeq(f.get("system"), ",") {
		if name == "script" {
			name = f.file("script", scriptFile, f.values.Get("script"))
			f.addConstants(own)
		}
		own["system"] = append(own["system"], name)
	}
	return command, own, nil
}

// addConstants has the page show the script's constants. It passes over a value for any that the script no longer has.
func (f *form) addConstants(own flags) {
	system, err := script.Read(strings.NewReader(f.values.Get("script")), scriptFile)
	if err != nil {
		return // the command reports it
	}
	constants := append([]strategy.Variable{}, system.Constants()...)
	f.send(event{Constants: constants})
	for _, flag := range []string{"set", "sweep"} {
		for line := range strings.SplitSeq(f.get(flag), "\n") {
			name, value, _ := strings.Cut(line, "=")
			if value != "" && slices.ContainsFunc(constants, func(c strategy.Variable) bool { return c.Name == name }) {
				own[flag] = append(own[flag], line)
			}
		}
	}
}

func compareSystems(f *form) (*report.Report, error) {
	command, own, err := f.study()
	if err != nil {
		return nil, err
	}
	own["replay"] = nil
	found, err := f.run(command, own)
	if err != nil {
		return nil, err
	}
	for _, system := range found.Parts("systems") {
		simulated := system.Part("simulated").Facts
		for _, which := range []string{"best", "worst"} {
			if session, ok := simulated[which+"_session"]; ok {
				label := fmt.Sprintf("%v: %s, %v", system.Subject, which, simulated[which+"_final"])
				f.replays = append(f.replays, choice{fmt.Sprint(session), label})
			}
		}
	}
	study := found
	if cells := found.Parts("sweep"); len(cells) > 0 {
		study = cells[0]
	}
	f.send(event{Units: describeUnits(study)})
	return found, nil
}

// describeUnits says what a study's script counts in.
func describeUnits(study *report.Report) string {
	each, _ := study.Facts["unit"].(stats.Money)
	bankroll, _ := study.Facts["bankroll"].(stats.Money)
	others, _ := study.Facts["units"].(map[string]stats.Money)
	for _, own := range others { // only the script can have one
		each = own
	}
	return fmt.Sprintf("Here a unit is %v, so the bankroll of %v is %v.", each, bankroll,
		unit.Number.Exact(float64(bankroll)/float64(max(each, 1))))
}

func replaySession(f *form) (*report.Report, error) {
	command, own, err := f.study()
	if err != nil || f.get("replay") == "" || own["sweep"] != nil {
		return nil, err
	}
	return f.run(command, own)
}
