package game_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

func read(t testing.TB, text string) *game.Table {
	t.Helper()
	table, err := game.ReadTable(strings.NewReader(text), game.ReadOptions{})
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
	"Chance (%),Pays\n0.05,1500\n24.95,2.5\n# the rest\n75%,0\n",
	"| chance | pays |\n| --- | --- |\n| 1 in 2,000 | 1500 |\n| 499/2000 | 2.5 |\n| 3/4 | 0 |\n",
	"combinations  probability  pays\n1 0.00 1500\n400 0.2 2.5\n1500 0.75 0\n99 0.05 2.5\n0 0 7\n",
	"id,weight,pays\n1,1,1500\n2,499,2.5\nAll wins,500,5.495\n3,1500,0\nGrand Total:,2000,1.37\n",
	"id,weight,Pays (per $1 bet)\nTOTAL,2000,1.37\n1,1,1500\n2,499,2.5\n3,1500,0\nTotal combinations,2000,\n",
	"weight,pays\n1,1500\n499,2.5\n1500,0\n2000,\n",
	"Chance (1 in N),pays\n2000,1500\n499/2000,2.5\n75%,0\n",
	"weight;pays\n1;1\xa0500\xd7\n499;2,5\xd7\n1500;0",
	"Cycle: 2,000\n\nweight,pays\n1,1500\n499,2.5\n",
	"weight,pays\n1,1500 for 1\n499,5 for 2\n2000,Total\n",
	"hits,probability,pays\n2,0.0005,1500\n1,0.2495,2.5\n0,0.75,0",
	"probability,pays\n0.05,1500\n24.95,2.5\n75,0",
	"Winners\tOdds\tPays\n1\t1:2,000.0\t1500\n499\t1:4.01\t2.5",
	"combinations,probability,pays\n,0.0005,1500\n,0.2495,2.5\n,0.75,0",
	"weight,Odds,pays\n1,1499 to 1,1500\n499,3 to 2,2.5\n1500,,0",
	`{"game": "x", "rows": [{"weight": 1, "pays": 1500}, {"weight": 499, "pays": "2.5x"}, {"weight": 1500, "pays": 0}]}`,
	"{\"weight\": 1, \"pays\": 1500}\n{\"weight\": 499, \"pays\": 2.5}\n{\"weight\": 1500, \"pays\": 0}",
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
		if odds := table.Odds(); odds.Stake() != want.stake || math.Abs(odds.ReturnToPlayer()-want.back) > 1e-14 || len(table.Config().Notes) != want.notes {
			t.Errorf("%q returns %v of %v, with the notes %q", text, odds.ReturnToPlayer(), odds.Stake(), table.Config().Notes)
		}
	}
}

var badTables = map[string]string{
	"":                              "no header",
	"1,2\n3,0\n":                    "no header",
	"weight,pays\n":                 "no rows under the header",
	"weight,pays,Pays\n1,2,3":       `both "pays" and "pays" could be`,
	"weight,pays\n1,35:1":           "add --net",
	"weight,pays\n1,1\n1,-1":        "add --net",
	"hits,pays\n0,0\n1,0\n2,1\n3,2": "counts up by one",
	"hits,combinations,pays\n4,1,9\n2,5,1\n0,9,0":        `"combinations" and "hits" give different chances`,
	"probability,one in,pays\n0.25,5.0,3\n0.75,1.33,0":   "give different chances",
	"weight,probability,pays\n1,0.25,3\n2,0.50,0":        "add up to 0.75",
	"weight,pays\n1,3\n3,0\nweight,pays\n1,2\n1,0":       "line 4 starts a second table",
	"name,weight,pays\nA,1,3\nB,3,0\nTotal,5,":           "line 4: this is taken for a total",
	"name,weight,pays\nA,1,3\nB,3,0\nThanks for playing": "line 4: a row cannot pay",
	"weight,pays,return\n1,7.6,0.95\n3,0,0":              "own returns add up to 95%",
	"weight,pays\n1,NaN":                                 `cannot pay "NaN"`,
	"weight,pays\n1,2e9":                                 `cannot pay "2e9"`,
	"weight,pays\n1":                                     `cannot pay ""`,
	"weight,pays\n-1,2":                                  `line 2: "-1" is not a weight`,
	"weight,pays\n1/0,2":                                 `"1/0" is not a weight`,
	"weight,pays\n0e999999999,2":                         "is not a weight",
	"weight,pays\n#N/A,2\n1,0":                           `"#N/A" is not a weight`,
	"weight,pays\n0,2":                                   "no row of the table can come up",
	"weight,pays\n1,1,500":                               "line 2: there are 3 cells",
	"weight;pays\n1;1.500\n9;0":                          `line 2: "1.500" could have thousands or decimals`,
	"weight;pays\n1;2,5\n9;0.5":                          `line 3: a row cannot pay "0.5"`,
	"probability,pays\n0.1,5\n0.2,0":                     "add up to 0.3, not 1",
	"name,weight,pays\nTotal,1,31\nB,6,5\nC,29,0":        "line 2: this is taken for a total, but its 1 is not the sum",
	"name,weight,pays\nA,1,3\nB,3,0\n,4,3":               "line 4: this row has no name",
	"name,weight,pays\nAll,1,2\nNone,1,0":                "total",
	"weight,pays\nTotal,5":                               "no rows under the header",
	"name,weight,pays\nAll,1,35:1\nB,6,5\nC,29,0":        "total",
	"weight,pays (to 1)\n1,35\n36,0":                     "add --net",
	"weight,Payout %\n1,300\n3,0":                        "with --stake",
	"weight,payout (net)\n1,2\n3,0":                      "add --net",
	"weight,Pays ($5 bet)\n1,15\n3,0":                    "with --stake",
	"weight (1 in),pays\n4,3\n2,0":                       "add up to 0.75, not 1",
	"name,weight,pays\n\"open,1,2\n1,2":                  "a quote is never closed",
}

func TestABadTableIsRefusedWithItsCause(t *testing.T) {
	for text, want := range badTables {
		if _, err := game.ReadTable(strings.NewReader(text), game.ReadOptions{}); err == nil || !strings.Contains(asFlags(err), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

// Each return is worked out by hand.
func TestAnOptionSettlesWhatATableLeavesOpen(t *testing.T) {
	const dollar = stats.Dollar
	for _, c := range []struct {
		text, asks string
		opts       game.ReadOptions
		stake      stats.Money
		back       float64
	}{
		{"Prize,Count\n$500,1\n$50,20\n$10,100\n$5,150\n$0,729", "--stake", game.ReadOptions{Stake: 5 * dollar}, 5 * dollar, 0.65},
		{"weight,pays\n1,\xa33\n1,\xa30", "--stake", game.ReadOptions{Stake: 2 * dollar}, 2 * dollar, 0.75},
		{"weight,pays (coins)\n1,1\n1,4\n1,0", "--stake", game.ReadOptions{Stake: 3 * dollar}, 3 * dollar, 5.0 / 9},
		{"weight,pays\n1,720\n36,0", "--stake", game.ReadOptions{Stake: 20 * dollar}, 20 * dollar, 36.0 / 37},
		{"weight,pays\n1,36\n36,0", "<nil>", game.ReadOptions{Stake: 5 * dollar}, 5 * dollar, 36.0 / 37},
		{"weight,pays\n1,72\n36,0", "<nil>", game.ReadOptions{Stake: 2 * dollar}, 2 * dollar, 36.0 / 37},
		{"weight,pays\n1,0.09\n1,0", "--stake", game.ReadOptions{Stake: 5}, 5, 0.9},
		{"weight,pays\n1,10.5x\n1,0", "--stake", game.ReadOptions{Stake: 5}, 5, 5.2},
		{"weight,payout\n1,0.125\n1,1", "--stake", game.ReadOptions{Stake: dollar}, 10 * dollar, 0.5625},
		{
			"Prize\tOdds\tNumber of Prizes\n$5\t1 in 8.00\t125,000\n$1,000\t1 in 2,000.00\t500\nOverall odds\t1 in 7.97\t125,500",
			"--stake", game.ReadOptions{Stake: 5 * dollar}, 5 * dollar, 0.225,
		},
		{"weight,pays\n1,35\n36,-1", "--net", game.ReadOptions{Net: true}, dollar, 36.0 / 37},
		{"chance,pays\n1/37,35 to 1\n", "--net", game.ReadOptions{Net: true}, dollar, 36.0 / 37},
		{"weight,pays\n2,3:2\n1,0\n3,-1", "--net", game.ReadOptions{Net: true}, dollar, 1},
		{"weight,pays\n1,$15\n4,-$5", "--net", game.ReadOptions{Net: true, Stake: 5 * dollar}, 5 * dollar, 0.8},
		{"Base game\n0,6,0\n1,3,2\n2,1,3", "--columns", game.ReadOptions{Columns: []string{"name", "weight", "pays"}}, dollar, 0.9},
		{"weight,pays,pays\n1,2,3\n3,0,0", "--columns", game.ReadOptions{Columns: []string{"weight", "-", "pays"}}, dollar, 0.75},
		{"weight,pays\n1,3\n3,2\n4,Total", "--combinations", game.ReadOptions{Combinations: 10}, dollar, 0.9},
		{"game,weight,pays\nA,1,3\nA,3,0\nB,1,1\nB,1,0", "--where", game.ReadOptions{Where: []string{"game=b"}}, dollar, 0.5},
		{"weight\tpays\n1\t1.500\n1999\t0", "--decimal", game.ReadOptions{Decimal: "comma"}, dollar, 0.75},
		{"weight\tpays\n1\t1.500\n1\t0", "--decimal", game.ReadOptions{Decimal: "point"}, dollar, 0.75},
	} {
		if _, err := game.ReadTable(strings.NewReader(c.text), game.ReadOptions{}); !strings.Contains(asFlags(err), c.asks) {
			t.Errorf("%q gave %v, want it to ask for %s", c.text, err, c.asks)
		}
		table, err := game.ReadTable(strings.NewReader(c.text), c.opts)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if odds := table.Odds(); odds.Stake() != c.stake || math.Abs(odds.ReturnToPlayer()-c.back) > 1e-14 {
			t.Errorf("%q returns %v of %v, want %v of %v", c.text, odds.ReturnToPlayer(), odds.Stake(), c.back, c.stake)
		}
	}
}

func TestAmountsKeepEveryCentAtAnyStake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stake := stats.Money(rapid.Int64Range(1, 1e6).Draw(t, "stake"))
		prize := stats.Money(rapid.Int64Range(1, 1e9).Draw(t, "prize"))
		table, err := game.ReadTable(strings.NewReader(fmt.Sprintf("count,prize\n1,%q\n9,0", prize)), game.ReadOptions{Stake: stake})
		if err != nil {
			t.Fatal(err)
		}
		var stored game.Table
		data, _ := json.Marshal(table)
		if err := json.Unmarshal(data, &stored); err != nil || stored.Odds().Prizes().Max() != prize || stored.Odds().Stake() != stake {
			t.Fatalf("%v at %v came back as %v at %v, %v", prize, stake, stored.Odds().Prizes().Max(), stored.Odds().Stake(), err)
		}
	})
}

func TestRowsAreReadUpToTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads two million rows")
	}
	text := "weight,pays\n" + strings.Repeat("1,2\n3,0\n", (1<<20)/2)
	if table, err := game.ReadTable(strings.NewReader(text), game.ReadOptions{}); err != nil || table.Odds().ReturnToPlayer() != 0.5 {
		t.Errorf("at the limit, got %v", err)
	}
	if _, err := game.ReadTable(strings.NewReader(text+"1,1"), game.ReadOptions{}); err == nil || !strings.Contains(err.Error(), "over 1048576 rows") {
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
		if table, err := game.ReadTable(strings.NewReader(text), game.ReadOptions{}); err == nil && !(table.Odds().ReturnToPlayer() >= 0) {
			t.Errorf("its odds are no good: %v", table.Odds())
		}
	})
}

// asFlags returns an error's text as the command would print it.
func asFlags(err error) string {
	if err == nil {
		return "<nil>"
	}
	return setting.Message(err, setting.AsFlag)
}
