package main

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/stats"
)

type plinkoVerifyCommand struct {
	verifyFlags
	payTableFlags
	outputFlags
}

func (*plinkoVerifyCommand) Help() string {
	return `It gives the bin, counting from 0 on the left, that each bet must have had, by HMAC-SHA256. It needs --rows or --board; --risk adds the multiplier. The exit status is 1 if the server seed does not match --server-hash.

Examples:
  croupier plinko verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1 --rows 8
  croupier plinko verify --server-seed 'server seed' --client-seed 'client seed' --nonce 1-100 --rows 16 --risk high`
}

type verifiedChipJSON struct {
	Nonce uint64       `json:"nonce"`
	Bin   int          `json:"bin"`
	Path  string       `json:"path"`
	Prize *stats.Money `json:"prize"`
}

func (c *plinkoVerifyCommand) analyze(e *env) (*findings, error) {
	if c.Rows == nil && c.Board == "" {
		return nil, errors.New("the bin depends on the board: add --rows, from 8 to 16, or --board FILE")
	}
	check, err := c.checkSeed()
	if err != nil {
		return nil, err
	}
	d, err := (&boardFlags{payTableFlags: c.payTableFlags}).drop(e)
	if err != nil {
		return nil, err
	}
	var out struct {
		seedCheck
		Rows              int                `json:"rows"`
		*verifiedChipJSON                    // of a single nonce
		Rounds            []verifiedChipJSON `json:"rounds"`
	}
	out.seedCheck, out.Rows = check, d.config.Rows
	found := &findings{json: &out}
	for round := range c.rounds() {
		bin, path, err := d.board.Verify(round)
		if err = errors.Join(err, e.ctx.Err()); err != nil {
			return nil, err
		}
		chip := verifiedChipJSON{Nonce: round.Nonce, Bin: bin, Path: turns(path)}
		if c.knowsPrizes() {
			chip.Prize = new(d.board.Prize(bin))
		}
		out.Rounds = append(out.Rounds, chip)
		if len(out.Rounds) == 1 && c.knowsPrizes() {
			found.figures = d.pathFigures(fmt.Sprintf("Nonce %d %s", round.Nonce, d.place()), bin, path)
		}
	}
	if !c.Nonce.isRange {
		out.verifiedChipJSON = &out.Rounds[0]
	}
	c.describe(found, d, out.Rounds)
	return check.conclude(found)
}

// knowsPrizes is false for --rows alone: a guess at the risk could make an
// honest payout look wrong.
func (c *plinkoVerifyCommand) knowsPrizes() bool { return c.Risk != "" || c.Board != "" }

func (c *plinkoVerifyCommand) describe(found *findings, d *drop, chips []verifiedChipJSON) {
	place, list := fmt.Sprintf("on %d rows", d.config.Rows), table{columns: []string{"Nonce", "Path", "Bin"}}
	csv := sheet{name: "plinko-rounds", columns: []string{"nonce", "path", "bin"}}
	if c.knowsPrizes() {
		place, list.columns, csv.columns = d.place(), append(list.columns, d.prizeWord()), append(csv.columns, "prize")
	} else {
		found.notes = append(found.notes, "Add --risk to see what each bin pays.")
	}
	for _, chip := range chips {
		cells, values := []string{fmt.Sprint(chip.Nonce), chip.Path, fmt.Sprint(chip.Bin)}, []any{chip.Nonce, chip.Path, chip.Bin}
		if chip.Prize != nil {
			cells, values = append(cells, d.prize(*chip.Prize)), append(values, *chip.Prize)
		}
		list.add(cells...)
		csv.add(values...)
	}
	found.tables, found.sheets = []table{list}, []sheet{csv}
	found.headline = fmt.Sprintf("Nonce %d gives bin %d %s, counting from 0 on the left.", chips[0].Nonce, chips[0].Bin, place)
	if c.Nonce.isRange {
		found.headline = fmt.Sprintf("Nonces %d to %d give these bins %s, counting from 0 on the left.", c.Nonce.first, c.Nonce.last, place)
	}
}

// turns spells a path as L and R, a letter for each row.
func turns(path []float64) string {
	letters := make([]byte, len(path)-1)
	for row := range letters {
		letters[row] = 'L'
		if path[row+1] > path[row] {
			letters[row] = 'R'
		}
	}
	return string(letters)
}
