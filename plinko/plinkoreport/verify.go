package plinkoreport

import (
	"context"
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/fair"
	"github.com/croupier/croupier/stats/report"
)

// A VerifyRequest names some provably fair rounds on a board with one slot.
type VerifyRequest struct {
	Seeds fair.Seeds
	Board *plinko.Board
	// RowsOnly says that the board's prizes are not known to be the casino's. A
	// guess at them could make an honest payout look wrong.
	RowsOnly bool
}

// A landing is one provably fair round.
type landing struct {
	Nonce uint64       `json:"nonce"`
	Bin   int          `json:"bin"`
	Path  string       `json:"path"` // L or R for each row
	Prize *stats.Money `json:"prize"`
}

// Verify recomputes rounds. A server seed that does not match its hash is a
// finding, and no error.
func Verify(ctx context.Context, request VerifyRequest) (*report.Report, error) {
	if request.Board == nil {
		return nil, setting.Errorf("rows", "the bin depends on the board: add {rows}, from 8 to 16, or {board} FILE")
	}
	check, rounds, err := request.Seeds.Rounds()
	if err != nil {
		return nil, err
	}
	d, err := newDrop(request.Board, 0)
	if err != nil {
		return nil, err
	}
	r := &report.Report{Title: "Provably fair Plinko", Facts: report.Facts{"rows": d.config.Rows}}
	list := report.Table{Columns: []string{"Nonce", "Path", "Bin"}}
	sheet := report.Table{Title: "plinko-rounds", Columns: []string{"nonce", "path", "bin"}}
	place := fmt.Sprintf("on %d rows", d.config.Rows)
	if request.RowsOnly {
		r.Notef("Add {risk} to see what each bin pays.")
	} else {
		r.Facts["board"], place = d.board, d.place()
		list.Columns, sheet.Columns = append(list.Columns, d.prizeWord()), append(sheet.Columns, "prize")
	}
	var landings []landing
	for i, round := range rounds {
		bin, path, err := d.board.Verify(round)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		l, prize := landing{Nonce: round.Nonce, Bin: bin, Path: turns(path)}, d.board.Prize(bin)
		if !request.RowsOnly {
			l.Prize = &prize
		}
		if i == 0 && !request.RowsOnly {
			d.addPath(r, fmt.Sprintf("Nonce %d %s", l.Nonce, place), bin, path)
		}
		landings = append(landings, l)
		list.Add([]any{l.Nonce, l.Path, bin, d.prize(prize)}[:len(list.Columns)]...)
		sheet.Add([]any{l.Nonce, l.Path, bin, prize}[:len(list.Columns)]...)
	}
	r.Facts["rounds"], r.Tables, r.Sheets = landings, []report.Table{list}, []report.Table{sheet}
	if first := landings[0]; len(landings) == 1 {
		r.Subject = first
		r.Headline = fmt.Sprintf("Nonce %d gives bin %d %s, counting from 0 on the left.", first.Nonce, first.Bin, place)
	} else {
		r.Headline = fmt.Sprintf("Nonces %d to %d give these bins %s, counting from 0 on the left.",
			first.Nonce, landings[len(landings)-1].Nonce, place)
	}
	r.AddSeedCheck(check)
	return r, nil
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
