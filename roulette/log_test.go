package roulette_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// pocketsOf returns nil for a log that has no spins in order.
func pocketsOf(log *roulette.Log) []roulette.Pocket {
	spins, err := log.Spins()
	if err != nil {
		return nil
	}
	return slices.Collect(spins)
}

func spinsOf(log *roulette.Log) string {
	return strings.Trim(fmt.Sprint(pocketsOf(log)), "[]")
}

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestReadLogForms(t *testing.T) {
	for name, c := range map[string]struct {
		text, column string
		want         origin
	}{
		"one a line":          {text: "17\n0\n32\n5\n"},
		"no last line end":    {text: "17\n0\n32\n5"},
		"commas":              {text: "17,0,32,5"},
		"wrapped":             {text: "17, 0, 32,\n5\n"},
		"wrapped evenly":      {text: "17 0\n32 5\n"},
		"mixed separators":    {text: "17;0\t32 ,5"},
		"blank lines":         {text: "\n\n17\n\n0\n \n32\n,,\n5\n\n"},
		"CRLF and a mark":     {text: "\ufeff17\r\n0\r\n32\r\n5\r\n"},
		"CR":                  {text: "17\r0\r32\r5\r"},
		"UTF-16":              {text: utf16("17\r\n0\r\n32\r\n5\r\n", unicode.LittleEndian)},
		"UTF-16 big-endian":   {text: utf16("17,0,32,5", unicode.BigEndian)},
		"no-break spaces":     {text: "17\u00a00\u00a032\u00a05"},
		"Windows-1252":        {text: "17\xa00 gr\xfcn\xa032\xa05"},
		"quotes":              {text: `"17","0",'32',="5"`},
		"an array":            {text: "[\n  17,\n  0,\n  32,\n  5\n]\n"},
		"decimals":            {text: "17.0\n0.0\n32.00\n05\n"},
		"NumPy":               {text: "1.700000000000000000e+01\n0.000e+00\n3.2E+01\n5e+00\n"},
		"a Markdown fence":    {text: "```text\n17 0 32 5\n```\n", want: origin{Skipped: 2}},
		"decimal commas":      {text: "17,0\n0,0\n32,0\n5,0\n"},
		"decimals in a row":   {text: "17,00;0,00;32,00;5,00\n"},
		"colours":             {text: "17 black\n0 green\n32 red\n5 RED\n"},
		"colours first":       {text: "Black 17, 0, Red 32, Red 5\n"},
		"colours joined":      {text: "17B G0 32-red 5(r)"},
		"a header":            {text: "spin\n17\n0\n32\n5\n", want: origin{Heading: "spin"}},
		"a header, named":     {text: "\"Spin\"\n17\n0\n32\n5\n", column: "spin", want: origin{Heading: "Spin"}},
		"a title and header":  {text: "Table 5, 3 March\n\nresult\n17\n0\n32\n5\n", want: origin{Heading: "result", Skipped: 1}},
		"a title over a list": {text: "Casino night, table 4\n2024-03-05\n17,0,32,5\n", want: origin{Skipped: 2}},
		"a padded title":      {text: "Spins,\n17,0\n32,5\n", want: origin{Skipped: 1}},
		"comments":            {text: "# 1 2 3\n17\n0\n# new dealer at 9\n32\n5\n", want: origin{Skipped: 2}},
		"all columns":         {text: "a,b\n17,0\n32,5\n", column: "all", want: origin{Skipped: 1}},

		"an index":              {text: "spin,number\n1,17\n2,0\n3,32\n4,5\n", want: origin{2, "number", 0}},
		"an index, counting in": {text: "n\tvalue\n4\t17\n3\t0\n2\t32\n1\t5\n", want: origin{2, "value", 0}},
		"empty columns":         {text: "\ufeffid;drawn;colour;place\n1;17;;\n2;0;;\n;;;\n3;32;;\n4;5;;\n", want: origin{2, "drawn", 0}},
		"a title over a table": {
			text: "Wheel log,,\nTable,5,\n,,\ntime,pocket,colour\n20:01,17,black\n20:02,0,green\n20:03,32,red\n20:04,5,red\n",
			want: origin{2, "pocket", 2},
		},
		"a title like data":   {text: "Table,5\n\ndealer,spin\nA,17\nA,0\nB,32\nB,5\n", want: origin{2, "spin", 1}},
		"a slip in the index": {text: "inf,a,17\n2,a,0\n3,b,32\n4,b,5\n", column: "3", want: origin{Column: 3}},
		"quoted cells": {
			text: "\"note\",\"spin\"\n\"a, b\",\"17\"\n\"two\n9,9\nlines\",\"0\"\n\"say \"\"8\"\"\",\"32 red\"\n\"\",\"5.0\"\n",
			want: origin{2, "spin", 0},
		},
		"a German sheet":    {text: "Nr;Gewinnzahl \xe4\n1;17,0\n2;0,0\n3;32,0\n4;5,0\n", want: origin{2, "Gewinnzahl", 0}},
		"aligned":           {text: "  #  spin  colour\n---  ----  ------\n  1    17  black\n  2     0\n  3    32  red\n  4     5  red\n", want: origin{2, "spin", 1}},
		"spaces in a title": {text: "Spin no  Winning number\n1  17\n2  0\n3  32\n4  5\n", want: origin{2, "", 1}},
		"Markdown":          {text: "| # | spin |\n|---|---|\n| 1 | 17 |\n| 2 | 0 |\n| 3 | 32 |\n| 4 | 5 |\n", want: origin{2, "spin", 1}},
		"pandas":            {text: ",0\n0,17\n1,0\n2,32\n3,5\n", want: origin{2, "0", 0}},
		"sparse notes":      {text: "spin,note\n17\n0\n32,new dealer\n5\n", want: origin{1, "spin", 0}},
		"two files joined":  {text: "t,spin\na,17\nb,0\n\ufefft,spin\nc,32\nd,5\n", want: origin{2, "spin", 1}},
		"no header, index":  {text: "1,17\n2,0\n3,32\n4,5\n", want: origin{Column: 2}},
		"no header, times":  {text: "2024-03-05 20:01 17 black\n2024-03-05 20:02 0 green\n2024-03-05 20:03 32 red\n2024-03-05 20:04 5 red\n", want: origin{Column: 3}},
		"summaries":         {text: "id,spin\n1,17\n2,0\n3,32\n4,5\nTotal,54\nMax:,32\n", want: origin{2, "spin", 2}},
		"numbered lines":    {text: "1. 17\n2. 0\n3. 32\n4. 5\n", want: origin{Column: 2}},
		"column by heading": {text: "bet,Result\n8,17\n9,0\n3,32\n30,5\n", column: "result", want: origin{2, "Result", 0}},
		"column by number":  {text: "17,8\n0,9\n32,3\n5,30\n", column: "1", want: origin{Column: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			log, err := roulette.ReadLog(iotest.OneByteReader(strings.NewReader(c.text)), roulette.LogOptions{Column: c.column})
			if err != nil {
				t.Fatal(err)
			}
			if got := spinsOf(log); got != "17 0 32 5" || originOf(log) != c.want || log.Wheel() != roulette.European {
				t.Errorf("read %s from %+v on the %v wheel, want 17 0 32 5 from %+v", got, originOf(log), log.Wheel(), c.want)
			}
		})
	}
}

func TestReadLogRefuses(t *testing.T) {
	for _, c := range []struct{ text, column, want string }{
		{"", "", "no spins"},
		{"spin\n", "", "no spins"},
		{"just some words", "", "no spins"},
		{"17\n37\n", "", `line 2: "37" is no pocket`},
		{"37\n17\n", "", `line 1: "37" is no pocket`},
		{"1O\n17\n", "", `line 1: "1O" is no pocket`},
		{"17,x,5\n3,4,9\n", "", `line 1: "x" is no pocket`},
		{"x,17,5\n3,4,9\n8,1,1\n", "", `line 1: "x" is no pocket`},
		{"17\r\n\r\n-1\r\n", "", `line 3: "-1" is no pocket`},
		{"17\n17.5\n", "", `line 2: "17.5" is no pocket`},
		{"17\n1.75e+01\n", "", `line 2: "1.75e+01" is no pocket`},
		{"17\n--\n", "", `line 2: "--" is no pocket`},
		{"17\n２８\n", "", `line 2: "２８" is no pocket`},
		{"17\n0000\n", "", `line 2: "0000" is no pocket`},
		{"17\n#N/A\n", "", `line 2: "#N/A" is no pocket`},
		{"spin\nNA\n17\n", "", `line 2: "NA" is no pocket`},
		{"spin\noops\n17\n", "", `line 2: "oops" is no pocket`},
		{"1,0\n7,0\n9,0\n4,0\n17,5\n", "", `line 5: "17,5" is no pocket`},
		{"17 black\nred\n5 red\n", "", "line 2: a colour has no number"},
		{"red\n17 black\n", "", "line 1: a colour has no number"},
		{"17 black red black 4", "", "line 1: a colour has no number"},
		{"id,spin\n1,17\n2,\n3,5\n", "", "line 3: column 2 has no spin"},
		{"id,spin\n1,\n2,17\n3,5\n", "", "line 2: column 2 has no spin"},
		{"id,spin\n1,oops\n2,17\n3,5\n", "", `line 2: "oops" is no pocket`},
		{"day,spin\nMon,oops\nTue,17\nWed,5\n", "", `line 2: "oops" is no pocket`},
		{"20:01,oops\n20:02,17\n20:03,5\n", "", `line 1: "oops" is no pocket`},
		{"Mon,41\nTue,17\nWed,5\n", "", `line 1: "41" is no pocket`},
		{"id,spin\n1,17\n2,5 6\n3,9\n", "", `line 3: "5 6" is no pocket`},
		{"id,spin\n1,17\n2,5,6\n3,9\n4,1\n", "", "line 3 has 3 columns where the table has 2"},
		{"id,spin,note\n1,17,a\n2,9,b\n3,5,\"c\n4,8,d\n", "", "line 4: a quote is never closed"},
		{"id,spin,note\n1,17,a\n2,9,b\n3,5,\"c\n4,8,\"d\"\n", "", "line 4: a quote is never closed"},
		{"id,spin\n1,17\n2,5\n3," + strings.Repeat(" ", 1<<20) + "9\n", "", "line 4 is longer than the limit"},
		{strings.Repeat("7", 1<<20), "", `line 1: "777777777777777777777777777777" is no pocket`},
		{"bet,result\n8,17\n9,0\n3,32\n", "", `column 1 "bet" or 2 "result"`},
		{"bet,result\n8,17\n9,99\n3,32\n", "", `column 1 "bet" or 2 "result"`},
		{"id,dealer\n1,Ann\n2,Bo\n3,Ann\n", "", "no column looks like spins"},
		{"count\n14\n9\n17\n12\n", "", "looks like totals"},
		{"a,b\n8,17\n", "c", `there is no column "c": use 1 "a" or 2 "b"`},
		{"a,b\n8,17\n", "3", `there is no column "3"`},
		{"a,a\n8,17\n", "a", "same heading"},
		{"8\n17\n", "spin", "plain list"},
		{"PK\x03\x04", "", "workbook"},
		{"17\n\x00\x01\x02", "", "binary"},
	} {
		_, err := roulette.ReadLog(strings.NewReader(c.text), roulette.LogOptions{Column: c.column})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestReadLogAsksWhichColumn(t *testing.T) {
	_, err := roulette.ReadLog(strings.NewReader("a,b\n8,17\n9,0\n"), roulette.LogOptions{})
	if asked, ok := errors.AsType[*stats.SettingError](err); !ok || asked.Setting != "column" {
		t.Errorf("got %v", err)
	}
}

func TestReadLogPassesOnReadErrors(t *testing.T) {
	broken := errors.New("the disk is gone")
	for _, text := range []string{"17\n", strings.Repeat("17\n", 1e5), "t,spin\n" + strings.Repeat("a,17\n", 1e5)} {
		_, err := roulette.ReadLog(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), roulette.LogOptions{})
		if !errors.Is(err, broken) {
			t.Errorf("after %d bytes: got %v", len(text), err)
		}
	}
}

func TestReadLogChoosesTheWheel(t *testing.T) {
	for _, c := range []struct {
		text  string
		wheel *roulette.Wheel
		want  string
	}{
		{"0 1", nil, "european: 0 1"},
		{"0 00 1", nil, "american: 0 00 1"},
		{"id,spin\n1,\"00\"\n2,000\n3,0\n", nil, "triple-zero: 00 000 0"},
		{"0 1", new(roulette.American), "american: 0 1"},
		{"0\n00\n00\n", new(roulette.European), "line 2: the european wheel has no pocket 00"},
		{"00\n\n000\n", new(roulette.American), "line 3: the american wheel has no pocket 000"},
		{"00 07 00 00 00 17 00", nil, "the log has numbers like 07 and no 0"},
		{"00 07 00 17 00", new(roulette.European), "european: 0 7 0 17 0"},
		{`[{"n":"00"},{"n":"07"}]`, new(roulette.European), "european: 0 7"},
		{"00 07 00 17 00", new(roulette.American), "american: 00 7 00 17 00"},
		{"00 07 00 00 00 0 00", nil, "american: 00 7 00 00 00 0 00"},
		{"0", new(roulette.Wheel(3)), "there is no Wheel(3)"},
	} {
		log, err := roulette.ReadLog(strings.NewReader(c.text), roulette.LogOptions{Wheel: c.wheel})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%v: %s", log.Wheel(), spinsOf(log))
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestNewLog(t *testing.T) {
	log, err := roulette.NewLog(roulette.American, []roulette.Pocket{17, roulette.Pocket00})
	if err != nil || log.Len() != 2 || spinsOf(log) != "17 00" {
		t.Errorf("got %v, %v", log, err)
	}
	for _, p := range []roulette.Pocket{-1, roulette.Pocket00, 256} {
		if _, err := roulette.NewLog(roulette.European, []roulette.Pocket{p}); err == nil {
			t.Errorf("pocket %v was accepted", p)
		}
	}
}

// logForms write spin i of a log, after a header.
var logForms = []struct {
	name, header string
	write        func(w io.Writer, i int, p roulette.Pocket)
}{
	{"lines", "", func(w io.Writer, _ int, p roulette.Pocket) { fmt.Fprintln(w, p) }},
	{"one line", "My spins\n", func(w io.Writer, _ int, p roulette.Pocket) { fmt.Fprint(w, p, ", ") }},
	{"wrapped", "", func(w io.Writer, i int, p roulette.Pocket) { fmt.Fprintf(w, "%v%c", p, "         \n"[i%10]) }},
	{"colours", "", func(w io.Writer, _ int, p roulette.Pocket) { fmt.Fprintf(w, "%v black\r\n", p) }},
	{"indexed", "", func(w io.Writer, i int, p roulette.Pocket) { fmt.Fprintf(w, "%d\t%v\n", i+1, p) }},
	{"table", "Log\nid,time,table,number,colour\n", func(w io.Writer, i int, p roulette.Pocket) {
		fmt.Fprintf(w, "%d,2024-03-05 20:%02d:00,4,\"%v\",red\r\n", i+1, i%60, p)
	}},
}

func writeLog(form int, spins []roulette.Pocket) *bytes.Buffer {
	text := bytes.NewBufferString(logForms[form].header)
	for i, p := range spins {
		logForms[form].write(text, i, p)
	}
	return text
}

func fairSpins(wheel roulette.Wheel, seed uint64, n int) []roulette.Pocket {
	src, spins := rng.New(seed), make([]roulette.Pocket, n)
	for i := range spins {
		spins[i] = wheel.Spin(src)
	}
	return spins
}

func checkReadsBack(t rapid.TB, form int, spins []roulette.Pocket) {
	log, err := roulette.ReadLog(writeLog(form, spins), roulette.LogOptions{})
	if err != nil {
		t.Fatalf("%s: %v", logForms[form].name, err)
	}
	if !slices.Equal(pocketsOf(log), spins) {
		t.Fatalf("%s: %d spins came back as %d others", logForms[form].name, len(spins), log.Len())
	}
}

func TestLogsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spins := fairSpins(roulette.TripleZero, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(60, 300).Draw(t, "spins"))
		checkReadsBack(t, rapid.IntRange(0, len(logForms)-1).Draw(t, "form"), spins)
	})
}

func TestLogsLongerThanTheBufferReadBack(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads long logs")
	}
	for form := range logForms {
		checkReadsBack(t, form, fairSpins(roulette.TripleZero, 1, 250_000))
	}
}

func FuzzReadLog(f *testing.F) {
	for form := range logForms {
		f.Add(writeLog(form, fairSpins(roulette.TripleZero, 1, 12)).Bytes(), "")
	}
	f.Add([]byte("a;b\n\"1\n\";17,0\n# note\n2;00\n"), "b")
	f.Add([]byte(`{"a":[{"n":17,"t":"20:01"},{"n":"5 red"}],"17":3}`), "")
	f.Add([]byte("number,count\n17,1\n5,2\nTotal,3\n"), "tally")
	f.Add([]byte("at,Red,Black\n1/2/26 9:00 pm,x,\n1/2/26 8:00 pm,,x\n"), "")
	f.Add([]byte("\xff\xfe1\x007\x00"), "all")
	f.Fuzz(func(t *testing.T, data []byte, column string) {
		log, err := roulette.ReadLog(bytes.NewReader(data), roulette.LogOptions{Column: column})
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("the error has several lines: %q", err)
			}
			return
		}
		if log.Len() == 0 || log.Len() > len(data) && !log.Reading().Unordered || log.Reading().SkippedLines < 0 {
			t.Errorf("%d spins in %d bytes, from %+v", log.Len(), len(data), originOf(log))
		}
		if _, err := roulette.NewLog(log.Wheel(), pocketsOf(log)); err != nil {
			t.Error(err)
		}
	})
}

func BenchmarkReadLog(b *testing.B) {
	const spins = 1_000_000
	for form := range logForms {
		b.Run(logForms[form].name, func(b *testing.B) {
			text := writeLog(form, fairSpins(roulette.European, 1, spins)).Bytes()
			for b.Loop() {
				if _, err := roulette.ReadLog(bytes.NewReader(text), roulette.LogOptions{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/spins, "ns/spin")
		})
	}
}

// An origin is where in its file a log's spins were found.
type origin struct {
	Column  int
	Heading string
	Skipped int
}

func originOf(log *roulette.Log) origin {
	r := log.Reading()
	return origin{optional.OrZero(r.Column), r.Heading, r.SkippedLines}
}

func TestLogsGoThroughJSON(t *testing.T) {
	for _, text := range []string{"t,n\n20:03,17\n20:02,00\n", "R B G B", "colour,count\nred,40\nblack,41\ngreen,0\n", "id,n\n3,9\n2,30\n1,4\n"} {
		log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{})
		data, _ := json.Marshal(log)
		back := new(roulette.Log)
		if err = errors.Join(err, json.Unmarshal(data, back)); err != nil || !reflect.DeepEqual(back, log) {
			t.Errorf("%q came back from %s as %+v, %v", text, data, back, err)
		}
	}
	for _, data := range []string{`{"spins":["00"]}`, `{"counts":[1,2]}`, `{"spins":["9"],"reading":{"colours_only":true}}`} {
		if json.Unmarshal([]byte(data), new(roulette.Log)) == nil {
			t.Errorf("%s was accepted", data)
		}
	}
}
