package plinkoreport

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/fair"
	"github.com/croupier/croupier/stats/report"
)

// A VerifyRequest names some provably fair rounds on a board with one slot.
type VerifyRequest struct {
	Seeds fair.Seeds    `json:"seeds"`
	Board *plinko.Board `json:"board"`
	// RowsOnly says that the board's prizes are not known to be the casino's. A
	// guess at them could make an honest payout look wrong.
	RowsOnly bool `json:"rows_only,omitzero"`
}

// VerifyFindings are the bins that the rounds must have had.
type VerifyFindings struct {
	fair.SeedCheck
	Rows   int           `json:"rows"`
	Board  *plinko.Board `json:"board,omitempty"` // nil if only the rows are known
	Rounds []Landing     `json:"rounds"`
}

// MarshalJSON also writes a lone round's keys at the top level.
func (f VerifyFindings) MarshalJSON() ([]byte, error) {
	type fields VerifyFindings
	return json.Marshal(struct {
		fields
		*Landing
		Rounds []Landing `json:"rounds"` // again, to come last
	}{fields(f), analysis.Lone(f.Rounds), f.Rounds})
}

// A Landing is one provably fair round.
type Landing struct {
	Nonce uint64       `json:"nonce"`
	Bin   int          `json:"bin"`
	Path  string       `json:"path"` // L or R for each row
	Prize *stats.Money `json:"prize"`
}

// Verify recomputes rounds. A server seed that does not match its hash is a
// finding, and no error.
func Verify(ctx context.Context, r VerifyRequest) (*VerifyFindings, error) {
	if r.Board == nil {
		return nil, errors.New("the bin depends on the board: add --rows, from 8 to 16, or --board FILE")
	}
	check, rounds, err := analysis.CheckSeeds(r.Seeds)
	if err != nil {
		return nil, err
	}
	found := &VerifyFindings{SeedCheck: check, Rows: r.Board.Config().Rows}
	for _, round := range rounds {
		bin, path, err := r.Board.Verify(round)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		landing := Landing{Nonce: round.Nonce, Bin: bin, Path: turns(path)}
		if !r.RowsOnly {
			found.Board, landing.Prize = r.Board, new(r.Board.Prize(bin))
		}
		found.Rounds = append(found.Rounds, landing)
	}
	return found, nil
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

// Document sets the findings out.
func (f *VerifyFindings) Document() report.Document {
	doc := report.Document{Title: "Provably fair Plinko"}
	if len(f.Rounds) == 0 {
		return doc
	}
	first, place := f.Rounds[0], fmt.Sprintf("on %d rows", f.Rows)
	list := report.Table{Columns: []string{"Nonce", "Path", "Bin"}}
	sheet := report.Table{Title: "plinko-rounds", Columns: []string{"nonce", "path", "bin"}}
	for _, landing := range f.Rounds {
		list.Add(landing.Nonce, landing.Path, landing.Bin)
		sheet.Add(landing.Nonce, landing.Path, landing.Bin)
	}
	if d, err := (Game{Board: f.Board}).drop(); f.Board == nil || err != nil {
		doc.Notes = []string{"Add --risk to see what each bin pays."}
	} else {
		place, list.Columns, sheet.Columns = d.place(), append(list.Columns, d.prizeWord()), append(sheet.Columns, "prize")
		for i, landing := range f.Rounds {
			prize := analysis.OrZero(landing.Prize)
			list.Rows[i], sheet.Rows[i] = append(list.Rows[i], d.prize(prize)), append(sheet.Rows[i], prize)
		}
		if bin, path, err := d.board.Verify(fair.Round{ServerSeed: f.ServerSeed, ClientSeed: f.ClientSeed, Nonce: first.Nonce}); err == nil {
			doc.Charts = d.pathCharts(fmt.Sprintf("Nonce %d %s", first.Nonce, place), bin, path)
		}
	}
	doc.Tables, doc.Sheets = []report.Table{list}, []report.Table{sheet}
	doc.Headline = fmt.Sprintf("Nonce %d gives bin %d %s, counting from 0 on the left.", first.Nonce, first.Bin, place)
	if len(f.Rounds) > 1 {
		doc.Headline = fmt.Sprintf("Nonces %d to %d give these bins %s, counting from 0 on the left.", first.Nonce, f.Rounds[len(f.Rounds)-1].Nonce, place)
	}
	return show.WithSeedCheck(doc, f.SeedCheck)
}
