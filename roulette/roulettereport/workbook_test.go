package roulettereport_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
)

const night = "../testdata/logs/night.xlsx"

func ExampleReadLog() {
	data, err := os.ReadFile("../testdata/logs/night.xlsx")
	if err != nil {
		log.Fatal(err)
	}
	spins, err := roulettereport.ReadLog(bytes.NewReader(data), "", roulette.LogOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(spins.Len(), "spins in column", *spins.Reading().Column)
	// Output: 50 spins in column 2
}

type sheet struct {
	name, corner string
	rows         [][]any
}

func save(t *testing.T, sheets ...sheet) io.Reader {
	book := excelize.NewFile() // with an empty first sheet
	for _, s := range sheets {
		x, y, err := excelize.CellNameToCoordinates(s.corner)
		_, _ = book.NewSheet(s.name) // an error comes again below
		for i := 0; i < len(s.rows) && err == nil; i++ {
			cell, _ := excelize.CoordinatesToCellName(x, y+i)
			err = book.SetSheetRow(s.name, cell, &s.rows[i])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestReadLog(t *testing.T) {
	at := func(day, hour int) time.Time { return time.Date(2026, 3, day, hour, 5, 0, 0, time.UTC) }
	plain := sheet{"Friday", "A1", [][]any{{17}, {"00"}, {32}, {5}}}
	notes := sheet{"Notes", "A1", [][]any{{"Kept by hand"}, {"Table", 4}, {"Dealer", "Ann"}}}
	for name, c := range map[string]struct {
		sheets      []sheet
		sheet, want string
	}{
		"a column":      {[]sheet{plain}, "", "[17 00 32 5]"},
		"a grid":        {[]sheet{{"S", "B2", [][]any{{17, 0}, {32, 5}}}}, "", "[17 0 32 5]"},
		"a lone column": {[]sheet{{"S", "C3", [][]any{{"Number"}, {17}, {0}, {32}}}}, "", "[17 0 32]"},
		"dates that fall": {
			[]sheet{{"S", "B3", [][]any{{"Log"}, {}, {"When", "Winning\nnumber", "Note"}, {at(2, 1), 5, "a \"b\"\tc"}, {at(2, 0), 32}, {at(1, 23), 17}}}},
			"", "[17 32 5]",
		},
		"a slip":        {[]sheet{{"S", "A4", [][]any{{"spin"}, {17}, {}, {41}}}}, "", `line 7: "41" is no pocket`},
		"two sheets":    {[]sheet{plain, {"Saturday", "A1", [][]any{{3}, {9}}}}, "", `use Sheet "Sheet1", "Friday" or "Saturday"`},
		"a named sheet": {[]sheet{notes, plain}, "friday", "[17 00 32 5]"},
		"a title sheet": {[]sheet{{"Cover", "A1", [][]any{{"My log"}}}, plain}, "", "[17 00 32 5]"},
		"no such sheet": {[]sheet{plain}, "Monday", `there is no sheet "Monday"`},
		"empty":         {nil, "", "no spins"},
	} {
		spins, err := roulettereport.ReadLog(save(t, c.sheets...), c.sheet, roulette.LogOptions{})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pocketsOf(spins))
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// withPart returns the sample with another first sheet, whose size may be misstated.
func withPart(t testing.TB, content string, size uint64) *bytes.Buffer {
	const name = "xl/worksheets/sheet1.xml"
	sample, err := zip.OpenReader(night)
	if err != nil {
		t.Fatal(err)
	}
	defer sample.Close() //nolint:errcheck // nothing was written
	var saved bytes.Buffer
	archive := zip.NewWriter(&saved) // to a buffer, which cannot fail
	for _, part := range sample.File {
		if part.Name != name {
			_ = archive.Copy(part)
		}
	}
	if size > 0 {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
	} else {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, content)
	}
	_ = archive.Close()
	return &saved
}

const twoRows = `<worksheet><sheetData><row><c><v>17</v></c></row><row><c><v>5</v></c></row>`

func TestReadLogRefusesDamage(t *testing.T) {
	for want, file := range map[string]io.Reader{
		"unpacks to more than the limit of 256 MiB": withPart(t, "", 5<<30),
		"is faulty":                  withPart(t, twoRows, 0),
		"nested too deeply":          withPart(t, strings.Repeat("<a>", 200), 0),
		"too long":                   withPart(t, "<a"+strings.Repeat(` b=""`, 1<<20), 0),
		"locked, or of another kind": strings.NewReader("PK\x03\x04"),
	} {
		if _, err := roulettereport.ReadLog(file, "", roulette.LogOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReadLog(f *testing.F) {
	f.Add(twoRows + `<row r="9"><c r="B9" t="s" s="3"><v>-1</v></c></row></sheetData></worksheet>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		if spins, err := roulettereport.ReadLog(withPart(t, sheet, 0), "", roulette.LogOptions{}); err == nil && spins.Len() == 0 {
			t.Error("a log has no spins")
		}
	})
}

func TestAWorkbookIsReadAsItIsShown(t *testing.T) {
	for name, want := range map[string]string{
		"filtered":     `Read 400 spins from column 2 "number", in sheet "S" without its 100 hidden rows`,
		"formulas":     "line 302: a formula has no saved value",
		"hidden-sheet": "Read 400 spins",
		"utf16-part":   "Read 400 spins",
	} {
		data, err := os.ReadFile("testdata/" + name + ".xlsx")
		if err != nil {
			t.Fatal(err)
		}
		spins, err := roulettereport.ReadLog(bytes.NewReader(data), "", roulette.LogOptions{})
		got := fmt.Sprint(err)
		if err == nil {
			got = spins.Reading().Summary
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestAHiddenColumnIsNotRead(t *testing.T) {
	const sheet = `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><cols><col min="1" max="1" hidden="1"/></cols><sheetData>` +
		`<row><c><v>3</v></c><c><v>17</v></c></row><row><c><v>9</v></c><c><v>5</v></c></row></sheetData></worksheet>`
	spins, err := roulettereport.ReadLog(withPart(t, sheet, 0), "", roulette.LogOptions{})
	if err != nil || !slices.Equal(pocketsOf(spins), []roulette.Pocket{17, 5}) {
		t.Errorf("got %v, %v", spins, err)
	}
}

// pocketsOf returns nil for a log that has no spins in order.
func pocketsOf(log *roulette.Log) []roulette.Pocket {
	spins, err := log.Spins()
	if err != nil {
		return nil
	}
	return slices.Collect(spins)
}
