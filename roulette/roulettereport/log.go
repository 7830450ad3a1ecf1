package roulettereport

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/workbook"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/internal/spinlog"
)

var errNoLog = errors.New("there are no spins: get some from ReadLog or roulette.NewLog")

// ReadLog reads a log in any format, which its bytes tell: text or JSON as in
// [roulette.ReadLog], or a workbook of up to 64 MiB. A sheet is read as it is shown,
// without hidden rows or columns, and need be named only if several could hold the spins.
func ReadLog(r io.Reader, sheet string, opts roulette.LogOptions) (*roulette.Log, error) {
	if r == nil {
		return nil, errNoLog
	}
	in := bufio.NewReader(r)
	switch {
	case workbook.Is(in):
		return readWorkbook(in, sheet, opts)
	case sheet != "":
		return nil, workbook.ErrNoSheets
	}
	return roulette.ReadLog(in, opts)
}

func readWorkbook(r io.Reader, sheet string, opts roulette.LogOptions) (*roulette.Log, error) {
	book, err := workbook.Open(r)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	found, err := book.Read(workbook.Options{Sheet: sheet, Holds: func(text []byte) bool {
		_, err := roulette.ReadLog(bytes.NewReader(text), roulette.LogOptions{})
		return !errors.Is(err, spinlog.ErrNoSpins)
	}})
	if err != nil {
		return nil, err
	}
	if found.Hidden > 0 {
		opts.Source = fmt.Sprintf("sheet %.40q without its %s", found.Name, numbers.Counted(found.Hidden, "hidden row"))
	}
	log, err := roulette.ReadLog(bytes.NewReader(found.Text), opts)
	return log, workbook.Explain(err)
}

// A logSubject says in a report's JSON how a log was read.
type logSubject struct {
	Spins int `json:"spins"`
	roulette.LogReading
}
