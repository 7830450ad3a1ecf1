package explorer

import (
	"bytes"
	"cmp"
	"context"
	"io"

	"github.com/croupier/croupier/cmd/croupier/internal/tour"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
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
			{Name: "column", Label: "Column that holds the spins", Kind: text, Hint: "Leave it blank to have it worked out."},
			{Name: "system", Label: "Backtest on these spins", Kind: checks, Example: "flat,martingale", Choices: builtInSystems},
			{Name: "bet", Label: "Betting on", Kind: text, Example: "red"},
			{Name: "bankroll", Label: "Bankroll, $", Example: "200", Hint: "1000"},
			{Name: "unit", Label: "Unit, $", Example: "1", Hint: "the bet"},
		},
		Rare: []field{
			{Name: "wheel", Label: "Wheel", Kind: text, Hint: "european, american, triple-zero, mini, or a range such as 0-14"},
			{Name: "order", Label: "Order", Kind: menu, Choices: choices("", "As its times run, or oldest first", "oldest-first", "Oldest first", "newest-first", "Newest first")},
			{Name: "sheet", Label: "Sheet of a workbook", Kind: text},
			{Name: "trials", Label: "Fair logs", Example: "1999", Hint: "9,999"},
			{Name: "seed", Label: "Seed", Hint: "42"},
		},
		parts: []part{
			{name: "audit", title: "The tests", analyze: auditLog, tables: 1, charts: []string{"*"}},
			{name: "backtest", title: "Systems on these spins", analyze: backtest, tables: 1, charts: []string{"strategy-fan-*"}},
		},
	}
}

// log reads the uploaded file, or else the text, and returns the name to give it in the command.
func (f *form) log() (_ *roulette.Log, name string) {
	opts, sheet := roulette.LogOptions{Column: f.text("column")}, f.text("sheet")
	f.read("order", &opts.Order)
	if wheel := new(roulette.Wheel); f.read("wheel", wheel) {
		opts.Wheel = wheel
	}
	name, in := f.UploadName, io.Reader(bytes.NewReader(f.Upload))
	if name == "" {
		name, in = "spins.txt", f.input("spins.txt", f.values.Get("log"))
	}
	if f.err() != nil {
		return nil, name
	}
	var err error
	if f.shared.log == nil {
		f.shared.log, err = roulettereport.ReadLog(in, sheet, opts)
	}
	if err != nil {
		f.check(cmp.Or(f.fieldOf(err), "log"), err)
	}
	return f.shared.log, name
}

func auditLog(ctx context.Context, f *form) (report.Findings, error) {
	log, name := f.log()
	f.verb("roulette", "audit", name)
	r := roulettereport.AuditRequest{Log: log, Options: f.options()}
	if err := f.err(); err != nil {
		return nil, err
	}
	found, err := roulettereport.Audit(ctx, r)
	if err == nil {
		f.preface = found.Reading
	}
	return found, err
}

func backtest(ctx context.Context, f *form) (report.Findings, error) {
	if f.peek("system") == "" {
		return nil, nil
	}
	log, name := f.log()
	f.verb("roulette", "strategy", "--spins", name)
	if err := f.err(); err != nil {
		return nil, err
	}
	r := roulettereport.StrategyRequest{
		Systems: f.systems(), Game: f.bets(roulette.Variant{Wheel: log.Wheel()}),
		Bankroll: f.money("bankroll"), Unit: f.money("unit"), Options: f.options(), Detail: report.Quick,
	}
	if err := f.err(); err != nil {
		return nil, err
	}
	var err error
	if r.Record, err = roulettereport.NewRecord(log, r.Game); err != nil {
		f.check("system", err)
		return nil, f.err()
	}
	f.preface = r.Record.Reading
	return roulettereport.Strategy(ctx, r)
}
