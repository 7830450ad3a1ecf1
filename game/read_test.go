package game_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
)

func read(t testing.TB, text string) *game.Table {
	t.Helper()
	table, err := game.ReadTable(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return table
}

var sameTable = []string{
	"weight,pays\n1,1500\n499,2.5\n1500,0\n",
	"\ufeffLucky Sevens, version 2\r\n\r\nPays,Weight\r\n1500x,1\r\n\r\n×2.5,499\r\n0,\"1,500\"\r\n,,\r\nTotal,2000\r\n",
	"sep=;\nWeight;Payout (x stake);Notes\n1;1.500;rare\n499;2,5\n1.500;0\n",
	"id\tprobability\tmultiplier\n1\t5e-4\t1 500\n2\t0.2495\t2.50\n3\t.75\t0\n",
	"Chance (%),Pays\n0.05,$1500\n24.95,2.5\n# the rest\n75%,0\n",
	"| chance | pays |\n| --- | --- |\n| 1 in 2,000 | 1500 |\n| 499/2000 | 2.5 |\n| 3/4 | 0 |\n",
	"combinations  probability  pays\n1 0.00 1500\n400 0.2 2.5\n1500 0.75 0\n99 0.05 2.5\n0 0 7\n",
	"id,weight,pays\n1,1,1500\n2,499,2.5\nAll wins,500,5.495\n3,1500,0\nGrand Total:,2000,1.37\n",
	"id,weight,Pays (per $1 bet)\nTOTAL,2000,1.37\n1,1,1500\n2,499,2.5\n3,1500,0\nTotal combinations,2000,\n",
	"weight,pays\n1,1500\n499,2.5\n1500,0\n2000,\n",
	"Chance (1 in N),pays\n2000,1500\n499/2000,2.5\n75%,0\n",
	"weight,pays\n0.5,1500\n249.5,2.5\nweight,pays\n750,-0",
}

func TestATableIsTheSameHoweverItIsSaved(t *testing.T) {
	want := []game.Row{{Weight: 1, Pays: 1500}, {Weight: 499, Pays: 2.5}, {Weight: 1500}}
	for _, text := range sameTable {
		if got := read(t, text).Config(); !slices.Equal(got.Rows, want) || got.Notes != nil {
			t.Errorf("%q is %v", text, got)
		}
	}
}

func TestFineFiguresKeepTheirReturn(t *testing.T) {
	for text, want := range map[string]struct {
		stake stats.Money
		back  float64
		notes int
	}{
		"name,weight,pays\nTotal 2,1,2\nTotal 3,2,2\nTotal 4,3,1\n,6,0": {stats.Dollar, 0.75, 0},
		"weight,pays\n1,0.125\n1,1":                                     {10 * stats.Dollar, 0.5625, 0},
		"weight,pays\n1,0.30000000000000004\n1,1":                       {stats.Dollar, 0.65, 0},
		"weight,pays\n1,0.3333333333\n":                                 {10_000 * stats.Dollar, 0.333333, 1},
		"probability,pays\n0.333333,1\n0.333333,2\n0.333333,0":          {stats.Dollar, 1, 1},
		"prob,pays\n0.02702702702702703,36\n0.972972972972973,0":        {stats.Dollar, 36.0 / 37, 0},
		"probability,pays\n1e-9,1e9\n0.999999999,0":                     {stats.Dollar, 1, 0},
		"weight,pays\n18446744073709551615,1\n18446744073709551615,0":   {stats.Dollar, 0.5, 0},
	} {
		table := read(t, text)
		if odds := table.Odds(); odds.Stake != want.stake || math.Abs(odds.ReturnToPlayer()-want.back) > 1e-14 || len(table.Config().Notes) != want.notes {
			t.Errorf("%q returns %v of %v, with the notes %q", text, odds.ReturnToPlayer(), odds.Stake, table.Config().Notes)
		}
	}
}

var badTables = map[string]string{
	"":                                            "no header",
	"1,2\n3,0\n":                                  "no header",
	"weight,pays\n":                               "no rows under the header on line 1",
	"weight,pays,Pays\n1,2,3":                     `two columns are headed "pays"`,
	"weight,pays\n1,35:1":                         `line 2: a row cannot pay "35:1"`,
	"weight,pays\n1,1\n1,-1":                      `line 3: a row cannot pay "-1"`,
	"weight,pays\n1,NaN":                          `cannot pay "NaN"`,
	"weight,pays\n1,2e9":                          `cannot pay "2e9"`,
	"weight,pays\n1":                              `cannot pay ""`,
	"weight,pays\n-1,2":                           `line 2: "-1" is not a weight`,
	"weight,pays\n1/0,2":                          `"1/0" is not a weight`,
	"weight,pays\n0e999999999,2":                  "is not a weight",
	"weight,pays\n#N/A,2\n1,0":                    `"#N/A" is not a weight`,
	"weight,pays\n0,2":                            "no row of the table can come up",
	"weight,pays\n1,1,500":                        "line 2 has 3 cells",
	"weight;pays\n1;1.500\n9;0":                   `line 2: "1.500" could have thousands or decimals`,
	"weight;pays\n1;2,5\n9;0.5":                   `line 3: a row cannot pay "0.5"`,
	"probability,pays\n0.1,5\n0.2,2":              "add up to 0.3, not 1",
	"name,weight,pays\nTotal,1,31\nB,6,5\nC,29,0": "line 2 is called a total, but its 1 is not the sum",
	"name,weight,pays\nA,1,3\nB,3,0\n,4,3":        "line 4 has no name",
	"name,weight,pays\nAll,1,2\nNone,1,0":         "line 2 is called a total",
	"weight,pays\nTotal,5":                        "no rows under the header",
	"name,weight,pays\nAll,1,35:1\nB,6,5\nC,29,0": "line 2 is called a total",
	"weight,pays (to 1)\n1,35\n36,0":              `"pays (to 1)" may be in another unit`,
	"weight,Payout %\n1,300\n3,0":                 "may be in another unit",
	"weight,payout (net)\n1,2\n3,0":               "may be in another unit",
	"weight,Pays ($5 bet)\n1,15\n3,0":             "may be in another unit",
	"weight (1 in),pays\n4,3\n2,0":                "add up to 0.75, not 1",
	"name,weight,pays\n\"open,1,2\n1,2":           "a quote is never closed",
}

func TestABadTableIsRefusedWithItsCause(t *testing.T) {
	for text, want := range badTables {
		if _, err := game.ReadTable(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestRowsAreReadUpToTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads two million rows")
	}
	text := "weight,pays\n" + strings.Repeat("1,2\n3,0\n", game.MaxRows/2)
	if table, err := game.ReadTable(strings.NewReader(text)); err != nil || table.Odds().ReturnToPlayer() != 0.5 {
		t.Errorf("at the limit, got %v", err)
	}
	if _, err := game.ReadTable(strings.NewReader(text + "1,1")); err == nil || !strings.Contains(err.Error(), "over 1048576 rows") {
		t.Errorf("past the limit, got %v", err)
	}
}

func FuzzReadTable(f *testing.F) {
	for _, text := range sameTable {
		f.Add(text)
	}
	for text := range badTables {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := game.ReadTable(strings.NewReader(text)); err == nil && table.Odds().Check() != nil {
			t.Errorf("its odds are no good: %v", table.Odds().Check())
		}
	})
}
