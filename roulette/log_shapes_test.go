package roulette_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

// A shape is a log's text, with its rows between « and ». In a row, $n is the
// pocket, $c and $C its colour, $i the row from 1, $o another pocket, $h a slow
// hour, $s a stake, and $t(LAYOUT) the time. A row of a tally also has its count, $k.
type shape struct {
	text   string
	column string
	back   bool   // the rows are written newest first
	want   string // in the summary, or in the error
}

func (s shape) write(spins []roulette.Pocket, counts map[roulette.Pocket]int) string {
	head, rest, _ := strings.Cut(s.text, "«")
	row, tail, _ := strings.Cut(rest, "»")
	others := fairSpins(roulette.European, 99, len(spins))
	var rows []string
	for i, p := range spins {
		colour, at := roulette.Table{}.Colour(p), time.Date(2026, 1, 31, 22, 0, 0, 0, time.UTC).Add(time.Duration(i)*3*time.Minute)
		text := row
		if before, after, found := strings.Cut(row, "$t("); found {
			layout, after, _ := strings.Cut(after, ")")
			text = before + strings.Replace(at.Format(layout), "unix", fmt.Sprint(at.Unix()), 1) + after
		}
		in := func(c string) string { return map[bool]string{true: p.String()}[c == colour] }
		rows = append(rows, strings.NewReplacer(
			"$n", p.String(), "$c", colour, "$C", strings.ToUpper(colour[:1]), "$i", fmt.Sprint(i+1), "$z", fmt.Sprint(i), "$o", others[i].String(),
			"$h", fmt.Sprint(at.Hour()), "$s", fmt.Sprint(1<<(others[i]%6)), "$k", fmt.Sprint(counts[p]), "$r", in("red"), "$b", in("black"), "$g", in("green"),
		).Replace(text))
	}
	if s.back {
		slices.Reverse(rows)
	}
	return strings.NewReplacer(",]", "]", ",}", "}").Replace(head + strings.Join(rows, "") + tail)
}

func (s shape) read(t *testing.T, text string) *roulette.Log {
	t.Helper()
	log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{Column: s.column})
	if err != nil {
		t.Errorf("%q: %v", s.text, err)
		return nil
	}
	if !strings.Contains(log.Reading().Summary, s.want) {
		t.Errorf("%q: the summary lacks %q: %s", s.text, s.want, log.Reading().Summary)
	}
	return log
}

func TestLogsOfEveryShapeGiveTheirSpinsInOrder(t *testing.T) {
	for _, s := range []shape{
		{text: `[«{"number":$n,"players":$o},»]`, want: `from field "number"`},
		{text: "«{\"id\":$i,\"data\":{\"result\":{\"number\":$n,\"color\":\"$c\"},\"lucky\":[{\"number\":$o}]}}\n»", want: `"data.result.number"`},
		{text: `{"table":4,"count":30,"hot":[1,5,9],"results":[«"$n",»]}`},
		{text: `{"time":[],"history":[«{"winningNumber":$n,"totalWinners":$o},»]}`},
		{text: `{"days":[{"spins":[]},{"spins":[«$n,»]}]}`},
		{text: `[«{"results":[$n]},»]`},
		{text: `{"spin":{«"$z":$n,»}}`},
		{text: `{«"$t(2006-01-02T15:04)":$n,»}`, back: true},
		{text: `[«[$t(unix),$n],»]`, back: true},
		{text: `[«[$i,$n],»]`},
		{text: "```json\n// Friday\n«{\"number\":$n}\n»```\n"},
		{text: `[«{"at":"$t(2006-01-02T15:04:05.000Z)","n":"$n $c"},»]`, back: true, want: `newest first by field "at"`},
		{text: `[«{"a":{"n":$o},"b":{"c":{"n":$n}}},»]`, column: "b.c.n"},
		{text: `[«{"bet":$o,"data":{"Result":$n}},»]`, column: "result"},
		{text: "\ufeff«{\"t\": $t(unix)000, \"v\": $n.0}\r\n\r\n»", back: true},

		{text: "«$h $n\n»", want: "from column 2"},
		{text: "«$n,$h\n»", want: "from column 1"},
		{text: "«$t(2 15) $n\n»"},
		{text: "«$t(15;4);$n\n»", column: "3"},
		{text: "Hour,Spin\n«$h,$n\n»", back: true},
		{text: "day\tvalue\n«$o\t$n\n»"},
		{text: "Players,Table number,Stake (€),Number\n«$o,7,$s,$n\n»"},
		{text: "Spin,Black,Zero,Red\n«$i,$b,$g,$r\n»", want: `columns 2 "Black", 3 "Zero" and 4 "Red"`},
		{text: "Red;0;Black\n«$r;$g;$b\n»"},
		{text: "Zeit;Rot;Schwarz;Grün\n«$t(15:04);$r;$b;$g\n»", back: true},
		{text: "«$r,$g,$b\n»"},
		{text: "Permanenz\nN\tZ\tR\n«$b\t$g\t$r\n»"},
		{text: "Spin,Noir,Zéro,Rouge\n«$i,$b,$g,$r\n»"},
		{text: "Results (newest first)\n«$n\n»", back: true, want: "newest first by its title"},
		{text: "stamp;number\n«$t(2006-01-02_15-04-05);$n\n»", back: true},
		{text: `{"counts":{"red":9,"black":8,"green":1},"history":[«$n,»]}`, column: "history"},
		{text: "nr,czarny,zielony,czerwony\n«$i,$b,$g,$r\n»", column: "2, 3, czerwony"},

		{text: "time,number\n«$t(2006-01-02 15:04:05),$n\n»", back: true, want: `newest first by column 1 "time"`},
		{text: "«$t(02/01/2006 15:04),$n\n»", back: true},
		{text: "«$t(02.01.06 15:04);$n\n»"},
		{text: "«$t(1/2/2006 3:04:05 PM)\t$n\n»", back: true},
		{text: "when,result\n«\"$t(Mon, Jan 2, 2006 3:04 pm)\",$n\n»", back: true},
		{text: "«$t(2 January 2006 15:04) $n $c\n»", back: true, column: "5"},
		{text: "date,time,number\n«$t(01/02/2006,15:04),$n\n»", back: true},
		{text: "date,time,number\n«$t(02/01/2006,15:04),$n\n»"},
		{text: "«$t(15:04) $n\n»", back: true},
		{text: "«$t(3:04) $n\n»"},
		{text: "«[$t(15:04:05)] $n $c\n»", back: true},
		{text: "id,timestamp,number\n«$i,$t(unix),$n\n»", back: true},
		{text: "Uhrzeit;Zahl\n«$t(15.04);$n\n»", back: true},
		{text: "stamp,number\n«$t(20060102150405),$n\n»", back: true},
	} {
		for _, n := range []int{45, 1500} {
			spins := fairSpins(roulette.European, 5, n)
			if log := s.read(t, s.write(spins, nil)); log != nil && !slices.Equal(pocketsOf(log), spins) {
				t.Errorf("%q, %d spins: %s", s.text, n, log.Reading().Summary)
			}
		}
	}
}

func outcomesOf(log *roulette.Log, spot roulette.Spot) ([]int, error) {
	layout, err := roulette.Table{Wheel: log.Wheel()}.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar})
	if err != nil {
		return nil, err
	}
	outcomes, err := log.Outcomes(layout)
	if err != nil {
		return nil, err
	}
	return slices.Collect(outcomes), nil
}

func TestLogsOfColoursAlone(t *testing.T) {
	spins := fairSpins(roulette.European, 5, 90)
	var want []int
	for _, p := range spins {
		want = append(want, map[string]int{"red": 1, "black": 2}[roulette.Table{}.Colour(p)])
	}
	for _, s := range []shape{
		{text: "«$C »"}, {text: "«$C»"}, {text: "Friday\ncolour\n«$c\n»"}, {text: `[«"$c",»]`}, {text: "«$i $c\n»"}, {text: "«$h $C\n»"},
		{text: "spin,result\n«$i,$c\n»"}, {text: "dealer,colour\n«Ann,$c\n»"}, {text: "Einsatz;Farbe\n«$s;$c\n»"},
		{text: "time,players,colour\n«$t(15:04),$o,$C\n»", back: true}, {text: `[«{"id":$i,"color":"$c"},»]`},
	} {
		s.want = "the colours of 90 spins"
		log := s.read(t, s.write(spins, nil))
		if log == nil {
			continue
		}
		if got, err := outcomesOf(log, "red"); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", s.text, got, err)
		}
		if _, err := outcomesOf(log, "odd"); err == nil || len(pocketsOf(log)) > 0 {
			t.Errorf("%q: colours passed for numbers", s.text)
		}
	}
}

func TestTalliesOfEveryShapeGiveTheirCounts(t *testing.T) {
	for _, s := range []shape{
		{text: "number,times\n«$n,$k\n»"}, {text: "count;pocket\n«$k;$n\n»"}, {text: "«$n $k\n»"}, {text: "«$n: $k\n»"}, {text: "«$n=$k\n»"}, {text: "«   $k $n\n»"},
		{text: "Number,Hits,%,Last seen\n«$n,$k,2.7%,$o\n»"}, {text: "Number,Drawn,Expected\n«$n,$k,13.5\n»"},
		{text: "Zahl;Treffer\n«$n;$k\n»"}, {text: "rank,number,colour,hits,share\n«$i,$n,$c,$k,2.7%\n»"}, {text: ",number,count\n«$z,$n,$k\n»"},
		{text: "pocket,count,expected,fair_low,fair_high\n«$n,$k,13.5,4,26\n»"}, {text: "number,count\n«$n,$k\n»", column: "number"},
		{text: "number,May,June\n«$n,$o,$k\n»", column: "june"}, {text: "Number,Spins\n«$n,$k\n»", column: "tally"},
		{text: `{«"$n":$k,»}`}, {text: `{"spins":500,"counts":{«"$n":$k,»}}`}, {text: `[«{"number":"$n","count":$k},»]`}, {text: `[«["$n",$k],»]`},
	} {
		for _, n := range []int{400, 5000} {
			for _, order := range [][]roulette.Pocket{roulette.European.Order(), slices.Sorted(slices.Values(roulette.American.Order()))[:37], roulette.American.Order()} {
				counts, want := map[roulette.Pocket]int{}, make([]int64, len(order))
				for _, p := range fairSpins(roulette.Wheel(len(order)-37), 5, n) {
					counts[p]++
					want[p]++
				}
				s.want = "a tally of"
				log := s.read(t, s.write(order, counts))
				if log == nil || n == 5000 && log.Len() == n {
					continue
				}
				if _, err := outcomesOf(log, "red"); err == nil || log.Len() != n || log.Wheel().Pockets() != len(order) {
					t.Errorf("%q: %s, and a backtest gave %v", s.text, log.Reading().Summary, err)
				}
			}
		}
	}
}

func TestATallyMayLeaveOutPocketsThatNeverCame(t *testing.T) {
	counts := map[roulette.Pocket]int{}
	for _, p := range fairSpins(roulette.European, 5, 80) {
		counts[p]++
	}
	s := shape{text: "«   $k $n\n»", want: "a tally of 80 spins"}
	s.read(t, s.write(slices.Sorted(maps.Keys(counts)), counts))
}

func TestThreeColoursAreATallyUnlessGreenIsZero(t *testing.T) {
	for text, want := range map[string]string{
		"red 18\nblack 20\ngreen 2\n": "a tally of the colours of 40 spins",
		"2,green\n18,red\n20,black\n": "a tally of the colours of 40 spins",
		"red 18\nblack 20\ngreen 0\n": "Read 3 spins",
	} {
		shape{text: text, want: want}.read(t, text)
	}
}

func TestLogsWithTwoReadingsAreRefused(t *testing.T) {
	for _, s := range []shape{
		{text: `[«{"number":$n,"guess":$o},»]`, want: `could be in field "number" or "guess"`},
		{text: `[«{"a":{"n":$n},"b":{"n":$o}},»]`, column: "n", want: "whole path"},
		{text: `[«{"number":$n},»`, want: "breaks off"},
		{text: `[«{"number":$n},»{"number":null}]`, want: `record 201: "null" is no pocket`},
		{text: `[«{"number":$n},»{number}]`, want: "faulty near byte"},
		{text: `{"tables":[{"spins":[17,5]},{"spins":[«$n,»]}]}`, want: `field "tables.spins" is in 2 arrays`},
		{text: `[{"spins":[«{"n":$n},»]},{"spins":[{"n":4}]}]`, want: `use Column "spins.n"`},
		{text: `{"2026-01-30":[[9,17]],"2026-01-31":[«[$i,$n],»]}`, want: "is in 2 arrays"},
		{text: strings.Repeat("5 17 36 22 9 14 ", 50), want: "no zero in 300 spins"},
		{text: strings.Repeat("RBBRB", 60), want: "no zero in 300 spins"},
		{text: strings.Repeat(`{"a":`, 101), want: "limit of 100 levels"},
		{text: `{«"a$i":{"b":1,"c":1,"d":1,"e":1,"f":$n},»}`, want: "limit of 1000 different fields"},
		{text: "«$n $o $h\n»", want: "column 1 or 2"},
		{text: "«$n $o\n»", want: "column 1 or 2"},
		{text: "[«($h, $n), »]", want: "every other value looks like an hour"},
		{text: "colour,seats\n«$c,$o\n»", want: `column 2 "seats" or 1 "colour"`},
		{text: `[«{"red":$n,"black":null},»]`, want: `"null" is no pocket`},
		{text: strings.Repeat("21 25 19 30 27 22 ", 6) + "24", want: "looks like totals"},
		{text: shape{text: "«$n x3\n»"}.write(roulette.European.Order(), nil), want: "looks like totals"},
		{text: shape{text: "«$n (3) »"}.write(roulette.European.Order(), nil), want: "looks like totals"},
		{text: shape{text: "«$i,2$n\n»"}.write(slices.Repeat([]roulette.Pocket{1, 4, 7, 3}, 9), nil), want: "no count for 1 pocket"},
		{text: "Red,Black\n«$n,$o\n»", want: `column 1 "Red" or 2 "Black"`},
		{text: "bet,result\n«$C,$c\n»", want: `column 1 "bet" or 2 "result"`},
		{text: "number,count\n«$n,$o\n»", want: `column 1 "number" or 2 "count"`},
		{text: "id,spin\n«$i,$n\n»201,(1)\n202,00\n", want: `"-1" is no pocket`},
		{text: "«$n\n»37\n", want: "unless it stands for 00: use Wheel american"},
		{text: "«$n\n-1\n»", want: "unless it stands for 00"},
		{text: "«$n\n»00\n-1\n", want: `line 202: "-1" is no pocket: correct it`},
		{text: "«$c\n»17\n", want: "a colour has no number"},
		{text: "R B X R R B\n«$C »", want: `line 1: "X" is no pocket`},
		{text: "number,hits\n17,30\n5,28\n32,27\n", want: "no count for 34 pockets"},
		{text: "number,hits\n17,30\n5,2.5\n32,27\n", want: `line 3: "2.5" is no count`},
		{text: "number,hits\n17,30\n5,99999999\n", want: "limit of 100 million"},
		{text: "number,hits\n17,1\n5,1\nTotal,3\n", want: `line 4: "Total" is no pocket`},
		{text: "«$i,$n\n»", column: "tally", want: "no tally"},
		{text: "«$t(15:04) table 4 result=$n\n»", want: "column 3 varies too little"},
		{text: "20 17\n20 5\n21 0\n", want: "column 1 or 2"},
		{text: "1,2,3,4,5,6\n17,5,32,0,11,8\n", want: "line 1 seems to number the columns"},
		{text: `{"counts":{"red":9,"black":8,"green":1},"history":[«$n,»]}`, want: `could be in field "history", or be a tally's counts`},
		{text: shape{text: "Number,Percent\n«$n,3\n»"}.write(roulette.European.Order(), nil), want: "may not be a tally's counts"},
	} {
		text := s.write(fairSpins(roulette.European, 5, 200), nil)
		if _, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{Column: s.column}); err == nil || !strings.Contains(err.Error(), s.want) {
			t.Errorf("%.80q: got %v, want %q", s.text, err, s.want)
		}
	}
}

func TestTheColumnJoinsArraysAndTheWheelAllowsNoZeros(t *testing.T) {
	s := shape{text: `[{"spins":[17,5]},{"spins":[0,32]}]`, column: "spins"}
	if log := s.read(t, s.text); log != nil && spinsOf(log) != "17 5 0 32" {
		t.Errorf("got %s", spinsOf(log))
	}
	log, err := roulette.ReadLog(strings.NewReader(strings.Repeat("5 17 36 ", 100)), roulette.LogOptions{Wheel: new(roulette.European)})
	if err != nil || !strings.Contains(log.Reading().Summary, "check that none was left out") {
		t.Errorf("got %v, %v", log, err)
	}
}

func TestAFewTimesGiveTheOrderOrADoubt(t *testing.T) {
	for times, want := range map[string]string{
		"00:45 00:38 00:31": "doubt", "58:10 40:20 21:05": "doubt", "14:10 01:20 00:05": "doubt", "00:01 23:59 23:57": "doubt",
		"58:10 50:00 40:20 21:05 09:00 02:30": "newest", "01:00 00:20 59:40 59:01 58:30 58:02": "newest",
		"2026-01-03 2026-01-02 2026-01-01": "newest",
		"21:05 40:20 58:10":                "oldest", "59:01 59:40 00:20": "oldest", "23:57 23:59 00:01": "oldest", "12:57 12:59 1:01": "oldest", "100 200 300": "oldest",
		"300 200 100": "doubt", "20.10 20.05 20.01": "doubt", "20:10 20:05 20:07": "doubt",
	} {
		text := "time,number\n"
		for i, at := range strings.Fields(times) {
			text += fmt.Sprintf("%s,%d\n", at, (17+23*i)%37)
		}
		log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if r := log.Reading(); r.Reversed != (want == "newest") || (r.Doubt != "") != (want == "doubt") {
			t.Errorf("%s: want %s, got: %s", times, want, r.Summary)
		}
	}
}

func TestAnOrderInDoubtStopsABacktest(t *testing.T) {
	spins := fairSpins(roulette.European, 5, 60)
	shuffled := strings.SplitAfter(shape{text: "«$n,$t(2006-01-02 15:04)\n»"}.write(spins, nil), "\n")
	slices.Sort(shuffled)
	for _, text := range []string{
		shape{text: "id,number\n«$i,$n\n»", back: true}.write(spins, nil),
		shape{text: "age,number\n«$i0,$n\n»"}.write(spins, nil),
		shape{text: `[«{"played":"/Date$t(/unix/)","number":$n},»]`, back: true}.write(spins, nil),
		shape{text: "when,number\n«$i minutes ago,$n\n»"}.write(spins, nil),
		shape{text: "«$n\n»"}.write(slices.Sorted(slices.Values(spins)), nil),
		"number,time\n" + strings.Join(shuffled, ""),
	} {
		for order, want := range map[string]string{"": "use Order oldest-first or newest-first", "newest-first": "<nil>"} {
			log, err := roulette.ReadLog(strings.NewReader(text), roulette.LogOptions{Order: order})
			if err != nil {
				t.Fatal(err)
			}
			if _, err := outcomesOf(log, "red"); !strings.Contains(fmt.Sprint(err), want) || log.Reading().Reversed != (order != "") {
				t.Errorf("%.40q: got %v, want %s", text, err, want)
			}
		}
	}
}
