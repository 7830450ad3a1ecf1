package main

import (
	"fmt"

	"github.com/croupier/croupier/roulette"
)

type rouletteVerifyCommand struct {
	verifyFlags
	outputFlags
}

func (*rouletteVerifyCommand) Help() string {
	return `It gives the pocket that each bet must have had on the European wheel, by HMAC-SHA256. The exit status is 1 if the server seed does not match --server-hash.

Examples:
  croupier roulette verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1
  croupier roulette verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1-100 --json`
}

type verifiedSpinJSON struct {
	Nonce  uint64 `json:"nonce"`
	Pocket string `json:"pocket"`
	Colour string `json:"colour"`
}

func (c *rouletteVerifyCommand) analyze(*env) (*findings, error) {
	check, err := c.checkSeed()
	if err != nil {
		return nil, err
	}
	var out struct {
		seedCheck
		*verifiedSpinJSON                    // of a single nonce
		Rounds            []verifiedSpinJSON `json:"rounds"`
	}
	list := table{columns: []string{"Nonce", "Pocket", "Colour"}}
	csv := sheet{name: "roulette-rounds", columns: []string{"nonce", "pocket", "colour"}}
	for round := range c.rounds() {
		pocket := roulette.Verify(round)
		spin := verifiedSpinJSON{round.Nonce, pocket.String(), "black"}
		if pocket.IsRed() {
			spin.Colour = "red"
		} else if pocket.IsZero() {
			spin.Colour = "green"
		}
		out.Rounds = append(out.Rounds, spin)
		list.add(fmt.Sprint(spin.Nonce), spin.Pocket, spin.Colour)
		csv.add(spin.Nonce, spin.Pocket, spin.Colour)
	}
	out.seedCheck = check
	found := &findings{json: &out, sheets: []sheet{csv}}
	if c.Nonce.isRange {
		found.headline, found.tables = fmt.Sprintf("Nonces %d to %d give these pockets.", c.Nonce.first, c.Nonce.last), []table{list}
	} else {
		out.verifiedSpinJSON = &out.Rounds[0]
		found.headline = fmt.Sprintf("Nonce %d gives pocket %s, %s.", out.Nonce, out.Pocket, out.Colour)
	}
	return check.conclude(found)
}
