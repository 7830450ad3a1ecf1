package gamereport_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/stats"
)

func TestAWorkbookKeepsItsSignsAndAllItsDigits(t *testing.T) {
	book := excelize.NewFile()
	percent, percentErr := book.NewStyle(&excelize.Style{NumFmt: 9})
	dollars, dollarsErr := book.NewStyle(&excelize.Style{CustomNumFmt: new(`"$"#,##0`)})
	err := errors.Join(percentErr, dollarsErr,
		book.SetSheetRow("Sheet1", "A1", &[]any{"Chance", "Pays"}),
		book.SetSheetRow("Sheet1", "A2", &[]any{0.0004, 1500}),
		book.SetSheetRow("Sheet1", "A3", &[]any{0.3, 2.5}),
		book.SetCellStyle("Sheet1", "A2", "A3", percent),
		book.SetCellStyle("Sheet1", "B2", "B3", dollars))
	saved, saveErr := book.WriteToBuffer()
	if err = errors.Join(err, saveErr); err != nil {
		t.Fatal(err)
	}
	if _, err := gamereport.ReadTable(bytes.NewReader(saved.Bytes()), "", game.ReadOptions{}); !strings.Contains(fmt.Sprint(err), "with Stake") {
		t.Errorf("prizes in dollars gave %v", err)
	}
	table, err := gamereport.ReadTable(saved, "", game.ReadOptions{Stake: 2 * stats.Dollar})
	if err != nil || math.Abs(table.Odds().ReturnToPlayer()-(0.6+0.75)/2) > 1e-15 {
		t.Errorf("got %v, %v", table, err)
	}
}
