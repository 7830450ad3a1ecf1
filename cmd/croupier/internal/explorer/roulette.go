package explorer

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats/report"
)

var (
	wheelField = field{
		Name: "wheel", Label: "Wheel", Kind: menu, Example: "european",
		Choices: choices("european", "European, one zero", "american", "American, two zeros", "triple-zero", "Triple zero", "mini", "Mini, 0 to 12"),
	}
	ruleField = field{
		Name: "rule", Label: "When zero comes up", Kind: menu, Example: "standard",
		Choices: choices("standard", "Even-money bets lose", "partage", "La partage: half comes back", "prison", "En prison: they spin again"),
	}
	paysField = field{Name: "pays", Label: "Other payouts", Kind: text, Hint: "Such as straight=29"}
)

func rouletteScreen() *screen {
	return &screen{
		Name: "roulette", Tab: "Roulette", Question: "What do these bets cost?",
		Stage: []field{{
			Name: "bet", Label: "The bets", Kind: text, Example: "red:10 17:1 26-27-29-30:5",
			Hint: "Press a number, or the line between numbers. Or type, as in voisins:2 13-18:5",
		}},
		Settings: []field{wheelField, ruleField, {Name: "rounds", Label: "Spins in a visit", Example: "100", Hint: "one"}},
		Rare:     []field{paysField},
		Extra:    func() any { return layouts() },
		parts: []part{
			{name: "odds", title: "The odds", analyze: rouletteOdds, tables: 3, charts: []string{"roulette-total"}},
			{name: "streaks", title: "Streaks", analyze: rouletteStreaks, tables: 1, charts: []string{"*"}},
		},
	}
}

// table reads the wheel and its rules.
func (f *form) table() roulette.Variant {
	table, err := roulette.ParseVariant(cmp.Or(f.text("wheel"), "european"))
	f.check("wheel", err)
	if f.peek("rule") != "standard" {
		f.read("rule", &table.Rule)
	}
	if pays := f.text("pays"); pays != "" {
		f.check("pays", table.SetPays(pays))
	}
	return table
}

// bets reads the bets on a table.
func (f *form) bets(table roulette.Variant) roulettereport.Game {
	game := roulettereport.Game{Variant: table}
	for text := range strings.FieldsSeq(f.peek("bet")) {
		bet, err := roulette.ParseBet(text)
		f.check("bet", err)
		f.flag("bet", text)
		game.Bets = append(game.Bets, bet)
	}
	if game.Bets == nil {
		f.check("bet", errors.New("there is no bet: place a chip, or type one such as red"))
	} else if f.err() == nil {
		_, err := table.Place(game.Bets...)
		f.check("bet", err)
	}
	return game
}

func rouletteOdds(ctx context.Context, f *form) (report.Findings, error) {
	f.verb("roulette", "odds")
	r := roulettereport.OddsRequest{Game: f.bets(f.table())}
	r.Rounds, r.Detail = int64(f.count("rounds")), report.Quick
	if err := f.err(); err != nil {
		return nil, err
	}
	return roulettereport.Odds(ctx, r)
}

func rouletteStreaks(ctx context.Context, f *form) (report.Findings, error) {
	f.verb("roulette", "streaks")
	r := roulettereport.StreaksRequest{Game: f.bets(f.table()), Rounds: f.count("rounds")}
	if err := f.err(); err != nil || r.Rounds == 0 {
		return nil, err
	}
	return roulettereport.Streaks(ctx, r)
}
