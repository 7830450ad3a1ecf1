package roulettereport

import (
	"fmt"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/fair"
	"github.com/croupier/croupier/stats/report"
)

// Verify recomputes provably fair rounds on the European wheel. A server seed that does
// not match its hash is a finding, and no error.
func Verify(seeds fair.Seeds) (*report.Report, error) {
	check, rounds, err := seeds.Rounds()
	if err != nil {
		return nil, err
	}
	type spin struct {
		Nonce  uint64          `json:"nonce"`
		Pocket roulette.Pocket `json:"pocket"`
		Colour string          `json:"colour"`
	}
	var spins []spin
	list := report.Table{Columns: []string{"Nonce", "Pocket", "Colour"}}
	for _, round := range rounds {
		pocket := roulette.Verify(round)
		s := spin{round.Nonce, pocket, roulette.Table{}.Colour(pocket)}
		spins = append(spins, s)
		list.Add(s.Nonce, s.Pocket, s.Colour)
	}
	r := &report.Report{
		Title:  "Provably fair roulette",
		Facts:  report.Facts{"rounds": spins},
		Sheets: []report.Table{{Title: "roulette-rounds", Columns: []string{"nonce", "pocket", "colour"}, Rows: list.Rows}},
	}
	if first := spins[0]; len(spins) == 1 {
		r.Subject = first
		r.Headline = fmt.Sprintf("Nonce %d gives pocket %v, %s.", first.Nonce, first.Pocket, first.Colour)
	} else {
		r.Headline = fmt.Sprintf("Nonces %d to %d give these pockets.", first.Nonce, spins[len(spins)-1].Nonce)
		r.AddTables(list)
	}
	r.AddSeedCheck(check)
	return r, nil
}
