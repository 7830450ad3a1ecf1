package gamereport

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/workbook"
)

// ReadTable reads a pay table in whichever format its bytes show: text or JSON as in
// [game.ReadTable], or a workbook, whose sheet may be named if several could hold
// the table. A workbook's numbers are read in full, however they are shown.
func ReadTable(r io.Reader, sheet string, opts game.ReadOptions) (*game.Table, error) {
	in := bufio.NewReader(r)
	if !workbook.Is(in) {
		if sheet != "" {
			return nil, workbook.ErrNoSheets
		}
		return game.ReadTable(in, opts)
	}
	book, err := workbook.Open(in)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	opts.Decimal = "point"
	found, err := book.Read(workbook.Options{Sheet: sheet, AllDigits: true, Holds: func(text []byte) bool {
		_, err := game.ReadTable(bytes.NewReader(text), opts)
		return len(text) > 0 && !errors.Is(err, table.ErrNoHeader)
	}})
	if err != nil {
		return nil, err
	}
	if found.Hidden > 0 {
		return nil, fmt.Errorf("sheet %.40q has %s, which may or may not be part of the game: show or delete them",
			found.Name, numbers.Counted(found.Hidden, "hidden row"))
	}
	read, err := game.ReadTable(bytes.NewReader(found.Text), opts)
	return read, workbook.Explain(err)
}
