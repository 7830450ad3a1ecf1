package roulettereport

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/fair"
	"github.com/croupier/croupier/stats/report"
)

// A VerifyRequest names some provably fair rounds on the European wheel.
type VerifyRequest struct {
	Seeds fair.Seeds `json:"seeds"`
}

// VerifyFindings are the pockets that some provably fair rounds must have had.
type VerifyFindings struct {
	fair.SeedCheck
	Rounds []Spin `json:"rounds"`
}

// MarshalJSON also writes a lone round's keys at the top level.
func (f VerifyFindings) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		fair.SeedCheck
		*Spin
		Rounds []Spin `json:"rounds"`
	}{f.SeedCheck, analysis.Lone(f.Rounds), f.Rounds})
}

// A Spin is one provably fair round.
type Spin struct {
	Nonce  uint64          `json:"nonce"`
	Pocket roulette.Pocket `json:"pocket"`
	Colour string          `json:"colour"`
}

// Verify recomputes rounds. A server seed that does not match its hash is a
// finding, and no error.
func Verify(_ context.Context, r VerifyRequest) (*VerifyFindings, error) {
	check, rounds, err := analysis.CheckSeeds(r.Seeds)
	if err != nil {
		return nil, err
	}
	found := &VerifyFindings{SeedCheck: check}
	for _, round := range rounds {
		pocket := roulette.Verify(round)
		found.Rounds = append(found.Rounds, Spin{Nonce: round.Nonce, Pocket: pocket, Colour: roulette.Variant{}.Colour(pocket)})
	}
	return found, nil
}

// Document sets the findings out.
func (f *VerifyFindings) Document() report.Document {
	list := report.Table{Columns: []string{"Nonce", "Pocket", "Colour"}}
	for _, spin := range f.Rounds {
		list.Add(spin.Nonce, spin.Pocket, spin.Colour)
	}
	doc := report.Document{
		Title:  "Provably fair roulette",
		Sheets: []report.Table{{Title: "roulette-rounds", Columns: []string{"nonce", "pocket", "colour"}, Rows: list.Rows}},
	}
	if spin := analysis.Lone(f.Rounds); spin != nil {
		doc.Headline = fmt.Sprintf("Nonce %d gives pocket %v, %s.", spin.Nonce, spin.Pocket, spin.Colour)
	} else if n := len(f.Rounds); n > 0 {
		doc.Headline, doc.Tables = fmt.Sprintf("Nonces %d to %d give these pockets.", f.Rounds[0].Nonce, f.Rounds[n-1].Nonce), []report.Table{list}
	}
	return show.WithSeedCheck(doc, f.SeedCheck)
}
