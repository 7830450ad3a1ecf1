package explorer

import (
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/tour"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
)

func auditScreen() *screen {
	return &screen{
		Name: "audit", Tab: "Audit", Question: "Is this wheel fair?",
		Stage: []field{{
			Name: "log", Label: "The log of spins", Kind: area, Example: tour.BiasedLog(rng.New(1), 400, 20, 25),
			Hint: "Paste a list, a table or JSON, of numbers, colours or counts. A workbook can be dropped here.",
		}},
		Settings: []field{
			{Name: "sheet", Label: "Sheet of a workbook", Kind: list, Choices: choices("", "Work it out")},
			{
				Name: "column", Label: "Column that holds the spins", Kind: list,
				Choices: choices("", "Work it out", "all", "Every number, as one list", "tally", "A tally of counts"),
			},
			{
				Name: "system", Label: "Backtest on these spins", Kind: checks, Example: "flat,martingale", Choices: builtInSystems,
			},
			{Name: "bet", Label: "Betting on", Kind: text, Example: "red"},
			{Name: "bankroll", Label: "Bankroll, $", Example: "200", Hint: "1000"},
			{Name: "unit", Label: "Unit, $", Example: "1", Hint: "the bet"},
		},
		Rare: []field{
			{Name: "wheel", Label: "Wheel", Kind: text, Hint: "european, american, triple-zero, mini, or a range such as 0-14"},
			{
				Name: "order", Label: "Order", Kind: menu,
				Choices: choices("", "As its times run, or oldest first",
					"oldest-first", "Oldest first", "newest-first", "Newest first"),
			},
			{Name: "where", Label: "Only rows where", Kind: text, Hint: "Such as table=EU"},
			{Name: "keep-repeats", Label: "Repeated records", Kind: checks, Choices: choices("keep", "Count them all")},
			{Name: "trials", Label: "Fair logs", Example: "1999", Hint: "9,999"},
			{Name: "seed", Label: "Seed", Hint: "42"},
		},
		parts: []part{
			{name: "audit", title: "The tests", analyze: auditLog, tables: 1, charts: []string{"*"}},
			{
				name: "backtest", title: "Systems on these spins", analyze: backtest, tables: 1, charts: []string{"strategy-fan-*"},
			},
		},
	}
}

const uploadField = "upload"

// log returns the name of the uploaded file, or else of the text.
func (f *form) log() string {
	if f.UploadName == "" {
		return f.file("log", "spins.txt", f.values.Get("log"))
	}
	return f.file(uploadField, strings.TrimLeft(f.UploadName, "-"), string(f.Upload))
}

func auditLog(f *form) (*report.Report, error) {
	if f.UploadName == "" && f.get("log") == "" {
		return nil, prompt("There is no log yet. Paste one, or choose a file.")
	}
	for _, name := range []string{"sheet", "column"} {
		f.offer(name, "roulette audit", f.log())
	}
	return f.run("roulette audit", nil, f.log())
}

func backtest(f *form) (*report.Report, error) {
	if f.get("system") == "" || f.get("bet") == "" {
		return nil, nil
	}
	command, own, err := f.study()
	if err != nil {
		return nil, err
	}
	own["spins"] = []string{f.log()}
	return f.run(command, own)
}
