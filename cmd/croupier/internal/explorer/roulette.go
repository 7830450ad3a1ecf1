package explorer

import (
	"strings"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

var (
	wheelField = field{
		Name: "wheel", Label: "Wheel", Kind: menu, Example: "european",
		Choices: choices("european", "European, one zero", "american", "American, two zeros",
			"triple-zero", "Triple zero", "mini", "Mini, 0 to 12"),
	}
	ruleField = field{
		Name: "rule", Label: "When zero comes up", Kind: menu, Example: "standard",
		Choices: choices("standard", "Even-money bets lose", "partage", "La partage: half comes back",
			"prison", "En prison: they spin again"),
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

// bets returns those that are typed, as flags.
func (f *form) bets() (flags, error) {
	bets := strings.Fields(f.get("bet"))
	if len(bets) == 0 {
		return nil, prompt("There is no bet yet. Place a chip, or type one such as red.")
	}
	return flags{"bet": bets}, nil
}

// A chipsPicture says where the chips lie.
type chipsPicture struct {
	// Totals are by spot, as they are to be shown.
	Totals map[roulette.Spot]string `json:"totals"`
	// Bets has the chips of each bet as it was typed, for taking some off.
	Bets map[string][]roulette.Bet `json:"bets"`
}

// chips leaves out any bet that cannot be placed.
func (f *form) chips() *chipsPicture {
	picture := &chipsPicture{map[roulette.Spot]string{}, map[string][]roulette.Bet{}}
	table, _ := roulette.ParseTable(f.get("wheel")) // the command reports any fault
	totals := map[roulette.Spot]stats.Money{}
	for text := range strings.FieldsSeq(f.get("bet")) {
		bet, err := roulette.ParseBet(text)
		layout, misplaced := table.Place(bet)
		if err != nil || misplaced != nil {
			continue
		}
		picture.Bets[text] = layout.Chips()
		for _, chip := range picture.Bets[text] {
			totals[chip.Spot] += chip.Amount
			picture.Totals[chip.Spot] = strings.TrimPrefix(totals[chip.Spot].String(), "$")
		}
	}
	return picture
}

func rouletteOdds(f *form) (*report.Report, error) {
	f.send(event{Chips: f.chips()})
	own, err := f.bets()
	if err != nil {
		return nil, err
	}
	return f.run("roulette odds", own)
}

func rouletteStreaks(f *form) (*report.Report, error) {
	own, err := f.bets()
	if err != nil || f.get("rounds") == "" {
		return nil, err
	}
	return f.run("roulette streaks", own)
}
