package report_test

import (
	"context"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

func bars(title string) func() (*chart.Chart, error) {
	return chart.Bars{Title: title, Categories: []string{"a"}, Series: []chart.BarSeries{{Values: []float64{1}}}}.Chart
}

func filesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestCellsAreRoundedForPeopleAndWholeForSpreadsheets(t *testing.T) {
	table := report.Table{Columns: []string{"Bet", "Stake", "Edge", "Spins"}}
	table.Add("赤", 250*stats.Cent, unit.Percent.Exact(1.0/37), 1000)
	table.More = slices.Values([][]any{{"=cmd()", -stats.Dollar, nil, int64(7)}})
	var text, sheet strings.Builder
	if err := errors.Join(table.WriteText(&text), table.WriteCSV(&sheet)); err != nil {
		t.Fatal(err)
	}
	const wantText = "  Bet     Stake     Edge  Spins\n  赤      $2.50  2.7027%  1,000\n  =cmd()    -$1               7\n"
	if text.String() != wantText {
		t.Errorf("got\n%swant\n%s", &text, wantText)
	}
	rows, err := csv.NewReader(strings.NewReader(sheet.String())).ReadAll()
	want := [][]string{{"Bet", "Stake", "Edge", "Spins"}, {"赤", "2.5", "0.02702702702702703", "1000"}, {"'=cmd()", "-1", "", "7"}}
	if err != nil || !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "<script>\"'\x1b[31m../x"
	table := report.Table{Title: text, Columns: []string{text}, Rows: [][]any{{text}}}
	found := &report.Report{
		Title: text, Headline: text, Notes: []string{text}, Tables: []report.Table{table}, Sheets: []report.Table{table, table},
		Charts: []report.Chart{{Name: "../" + text, Draw: bars(text)}},
	}
	var page, terminal strings.Builder
	folder := filepath.Join(t.TempDir(), "out")
	err := report.Page{Articles: []report.Article{{Findings: found, Command: text}}}.WriteHTML(t.Context(), &page)
	if err = errors.Join(err, found.WriteText(&terminal), report.Save(folder, found)); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(page.String(), "<script") || !strings.Contains(page.String(), "&lt;script&gt;") || strings.Contains(terminal.String(), "\x1b") {
		t.Errorf("page:\n%s\nterminal:\n%q", &page, &terminal)
	}
	if inside, beside := filesIn(t, folder), filesIn(t, filepath.Dir(folder)); len(inside) != 4 || len(beside) != 1 {
		t.Errorf("wrote %q, beside %q", inside, beside)
	}
}

func TestNothingIsSavedUnlessEveryChartIsDrawn(t *testing.T) {
	broken := errors.New("broken")
	found := &report.Report{Sheets: []report.Table{{Title: "sheet"}}, Charts: []report.Chart{
		{Name: "good", Draw: bars("Good")}, {Name: "bad", Draw: func() (*chart.Chart, error) { return nil, broken }},
	}}
	folder := t.TempDir()
	if err := report.Save(folder, found); !errors.Is(err, broken) || filesIn(t, folder) != nil {
		t.Errorf("got %v, and the files %q", err, filesIn(t, folder))
	}
}

func TestAPNGWarnsOfLettersThatItLacks(t *testing.T) {
	page := report.Page{Articles: []report.Article{{Findings: &report.Report{Charts: []report.Chart{{Name: "c", Draw: bars("轮盘")}}}}}}
	for _, page.SVG = range []bool{false, true} {
		saved, err := page.Save(context.Background(), t.TempDir())
		if warns := strings.Contains(strings.Join(saved.Warnings, ""), "SVG"); err != nil || warns == page.SVG {
			t.Errorf("with SVG %v: %q, %v", page.SVG, saved.Warnings, err)
		}
	}
}

func TestAPageHoldsOnlyTheStartOfAnEndlessTable(t *testing.T) {
	html := string(report.Table{More: func(yield func([]any) bool) {
		for i := 0; yield([]any{i}); {
			i++
		}
	}}.HTML())
	if rows := strings.Count(html, "<tr>"); rows != 1001 || !strings.Contains(html, "The rest is in") {
		t.Errorf("it has %d rows", rows)
	}
}

func TestARoundedResultIsNotGivenTheChanceOfOneValue(t *testing.T) {
	for count, want := range map[int]any{4096: 1.0 / 4096, 8192: nil} {
		values := make([]int, count)
		for i := range values {
			values[i] = i
		}
		result := batch.Result[int]{Status: batch.Status{Trials: int64(count)}, Exact: stats.EquallyLikely(values...)}
		result.Tally.AddAll(values)
		rows := report.SampleSheet("results", &result).Rows
		if last := rows[len(rows)-1]; last[3] != want {
			t.Errorf("the last row of %d values is %v, want a chance of %v", count, last, want)
		}
	}
}

func TestAnAdjustedValueAloneLeavesATableExact(t *testing.T) {
	m := report.NewMeasure("edge", "Edge", unit.Percent).WithExact(0.5)
	m.Adjusted = &stats.Estimate{Mean: 0.4}
	want := []any{"Edge", unit.Percent.Exact(0.5)}
	if rows := (report.Measures{m}).Table("").Rows; len(rows) != 1 || !slices.Equal(rows[0], want) {
		t.Errorf("the rows are %v, want %v", rows, want)
	}
}
