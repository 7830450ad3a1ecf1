// Package workbook reads a log of roulette spins from an Excel workbook
// (.xlsx).
//
// [ReadLog] takes a sheet's cells as they are shown, and finds the spins among
// them as in any table. It stands apart so that package roulette links no
// workbook library.
package workbook

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/workbook"
	"github.com/croupier/croupier/roulette"
)

// ReadLog reads a sheet's cells, as they are shown, in the way that
// [roulette.ReadLog] reads a table. Hidden rows and columns are left out, and a line
// in an error is a row. If sheet is empty, it takes the one on show that holds spins, and
// gives a [*roulette.LogChoiceError] if several do. The file may have 64 MiB, and unpack to 256 MiB.
func ReadLog(r io.Reader, sheet string, opts roulette.LogOptions) (*roulette.Log, error) {
	book, err := workbook.Open(r)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	found, err := book.Read(workbook.Options{Sheet: sheet, Holds: func(text []byte) bool {
		_, err := roulette.ReadLog(bytes.NewReader(text), roulette.LogOptions{})
		return !errors.Is(err, roulette.ErrNoSpins)
	}})
	if choice, ok := errors.AsType[*workbook.ChoiceError](err); ok {
		return nil, &roulette.LogChoiceError{Reason: choice.Reason, Option: "sheet", Choices: choice.Sheets}
	} else if err != nil {
		return nil, err
	}
	if found.Hidden > 0 {
		opts.Source = fmt.Sprintf("sheet %.40q without its %s", found.Name, numbers.Counted(found.Hidden, "hidden row"))
	}
	log, err := roulette.ReadLog(bytes.NewReader(found.Text), opts)
	return log, workbook.Explain(err)
}
