package roulette_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/batch"
)

func TestWherePicksOneWheel(t *testing.T) {
	eu, us := fairSpins(roulette.European, 1, 1500), fairSpins(roulette.American, 2, 1500)
	rows := func(format, name string, spins []roulette.Pocket) (lines []string) {
		for _, p := range spins {
			lines = append(lines, strings.NewReplacer("$w", name, "$n", p.String()).Replace(format))
		}
		return lines
	}
	for _, c := range []struct{ head, row, tail, where string }{
		{"table,number\n", "$w,$n\n", "", "table=eu"},
		{"Number;Wheel ID\n", "$n;$w\n", "", "Wheel ID=EU"},
		{"", "$w $n\n", "", "1=EU"},
		{"[", `{"number":"$n","table":{"name":"$w"}},`, "{}]", "table.name=EU"},
		{"", `{"tableId":"$w","result":"$n"}` + "\n", "", "tableId=EU"},
	} {
		a, b := rows(c.row, "EU", eu), rows(c.row, "US", us)
		var mixed []string
		for i := range a {
			mixed = append(mixed, a[i], b[i])
		}
		for _, lines := range [][]string{mixed, slices.Concat(a, b), slices.Concat(b, a)} {
			text := c.head + strings.Join(lines, "") + c.tail
			if _, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{}); !strings.Contains(fmt.Sprint(err), "with Where") {
				t.Errorf("%.60q was not asked about: %v", text, err)
			}
			log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{Where: []string{c.where}})
			if err != nil || !slices.Equal(pocketsOf(log), eu) {
				t.Errorf("%.60q where %s: %v", text, c.where, err)
			}
		}
	}
}

func TestWhereOnShortLogs(t *testing.T) {
	const nested = `{"tables":[{"spins":[17,0],"table":"A"},{"spins":[9,"00",4],"table":"B"},{"table":"A","spins":[32,5]}]}`
	for _, c := range []struct{ text, where, want string }{
		{nested, "table=A", "17 0 32 5"},
		{nested, "table=C", "no spin is picked"},
		{nested, "wheel=A", `there is no field "wheel"`},
		{"table,spin\nA,17\nB,0\nA,32\nB,5\n", "table=*", "17 0 32 5"},
		{"table,spin\nA,17\nB,0\nA,32\nB,5\n", "dealer=Ann", `there is no column "dealer"`},
		{"17\n0\n", "table=A", "plain list"},
		{"", "table=A", "holds no spins"},
		{"table,number\n", "table=A", "holds no spins"},
		{"17\n0\n", "A", "write COLUMN=VALUE"},
	} {
		log, err := roulette.ReadLog(strings.NewReader(c.text), roulette.LogOptions{Where: []string{c.where}})
		got := fmt.Sprint(err)
		if err == nil {
			got = spinsOf(log)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q where %s: got %s, want %s", c.text, c.where, got, c.want)
		}
	}
}

func TestWhereHoldsForATally(t *testing.T) {
	down, pockets, counts := "table,pocket,count\n", "", ""
	for p := range 37 {
		down += fmt.Sprintf("EU,%d,20\n", p)
		pockets, counts = fmt.Sprint(pockets, p, ","), counts+"20,"
	}
	across := pockets + "\n" + counts
	for _, c := range []struct{ text, where, want string }{
		{down, "table=EU", "a tally of 740 spins"},
		{down, "table=US", "no spin is picked"},
		{down, "pocket=17", "no count for 36 pockets"},
		{across, "table=US", "no rows to pick from"},
	} {
		log, err := roulette.ReadLog(strings.NewReader(c.text), roulette.LogOptions{Where: []string{c.where}})
		got := fmt.Sprint(err)
		if err == nil {
			got = log.Reading().Summary
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%.30q where %s: got %s, want %s", c.text, c.where, got, c.want)
		}
	}
}

func TestARecordIsCountedOnce(t *testing.T) {
	spins := fairSpins(roulette.European, 3, 300)
	for _, c := range []struct {
		shape
		asks bool
	}{
		{shape: shape{text: "id,number\n«$i,$n\n»"}},
		{shape: shape{text: "time,number,colour\n«$t(2006-01-02 15:04),$n,$c\n»"}},
		{shape: shape{text: "«{\"gameId\":\"a$i\",\"number\":$n}\n»"}},
		{shape: shape{text: "«{\"ts\":$t(unix),\"color\":\"$c\",\"number\":$n}\n»"}},
		{shape: shape{text: "«$n\n»"}, asks: true},
	} {
		lines := strings.SplitAfter(c.write(spins, nil), "\n")
		head, lines := lines[:len(lines)-1-len(spins)], lines[len(lines)-1-len(spins):]
		text := strings.Join(slices.Concat(head, lines[:120], lines[100:250], lines[200:]), "")
		log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{})
		if c.asks && !strings.Contains(fmt.Sprint(err), "KeepRepeats") {
			t.Errorf("%q was not asked about: %v", c.text, err)
		}
		if !c.asks && (err != nil || !slices.Equal(pocketsOf(log), spins) || !strings.Contains(log.Reading().Summary, "70 repeated")) {
			t.Errorf("%q: %v", c.text, err)
		}
		if log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{KeepRepeats: true}); err != nil || log.Len() != 370 {
			t.Errorf("%q, with its repeats: %v", c.text, err)
		}
	}
}

func TestAnIndexThatStartsAgainRepeatsNothing(t *testing.T) {
	for seed := range uint64(20) {
		text, spins := "round,time,number\n", fairSpins(roulette.European, seed, 400)
		for i, p := range spins {
			text += fmt.Sprintf("%d,20:%02d,%v\n", i%50+1, i%50/2, p)
		}
		if log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{}); err != nil || log.Len() != len(spins) {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestCountsMayHaveThousands(t *testing.T) {
	for _, row := range []string{"$n,\"1,063\"\n", "$n;1.063\n", "$n\t1 063\n"} {
		text := shape{text: "«" + row + "»"}.write(roulette.European.Order(), nil)
		if log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{}); err != nil || log.Len() != 37*1063 {
			t.Errorf("%q: %v", row, err)
		}
	}
}

func TestAnAuditAsksWhereOnlyTheZerosAreAmiss(t *testing.T) {
	american := fmt.Sprint(fairSpins(roulette.American, 4, 3000))
	european := fairSpins(roulette.European, 4, 3000)
	fewZeros := slices.DeleteFunc(slices.Clone(european), roulette.Pocket.IsZero)
	for _, c := range []struct {
		text  string
		wheel *roulette.Wheel
		want  string
	}{
		{strings.ReplaceAll(american, "00", "0"), nil, "may have turned 00 into 0"},
		{strings.ReplaceAll(american, "00", "0"), new(roulette.American), "put each 00 back"},
		{strings.ReplaceAll(american, "00", "0"), new(roulette.European), "biased over 3,000 spins: 0 came up"},
		{regexp.MustCompile(`\b0\b`).ReplaceAllString(fmt.Sprint(european), "00"), nil, "has 00 but never 0"},
		{fmt.Sprint(append(fewZeros, 0)), nil, "may have been left out"},
		{strings.NewReplacer("00", "0", " 17 ", " 5 ").Replace(american), nil, "looks biased"},
	} {
		log, err := roulette.ReadLog(strings.NewReader(c.text), roulette.LogOptions{Wheel: c.wheel})
		if err != nil {
			t.Fatal(err)
		}
		audit, err := log.Audit(context.Background(), batch.Options{Trials: 999})
		got := fmt.Sprint(err)
		if err == nil {
			got = audit.Verdict
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestWhereFindsATallyAnywhereInALongFile(t *testing.T) {
	const tables, pockets = 40, 37
	byTable, byPocket := "table,number,count\n", "table,number,count\n"
	line := func(table, pocket int) string { return fmt.Sprintf("T%d,%d,%d\n", table, pocket, 50+table+pocket%2) }
	for i := range tables * pockets {
		byTable += line(i/pockets, i%pockets)
		byPocket += line(i%tables, i/tables)
	}
	for _, text := range []string{byTable, byPocket} {
		for table := range tables {
			log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{Where: []string{fmt.Sprint("table=T", table)}})
			if err != nil {
				t.Fatalf("table %d: %v", table, err)
			}
			if want := pockets*(50+table) + 18; log.Len() != want {
				t.Errorf("table %d has %d spins, want %d", table, log.Len(), want)
			}
		}
	}
}
