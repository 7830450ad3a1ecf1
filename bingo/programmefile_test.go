package bingo_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

func programmeOf(tb testing.TB, text string) bingo.Programme {
	tb.Helper()
	return must(bingo.ReadProgramme(strings.NewReader(text)))(tb)
}

const everyKey = `title = "Fair"
players = 10
admission = 5
costs = "$1,000"
seconds_per_call = 7.5
strips = 2
price = 0.5
pay_each = true
pause = 4

[[game]]
name = "First"
repeat = 2
stages = [{pattern = "line", prize = 10}, {pattern = "top line", rotate = true, prize = 0}]

[[game]]
balls = 75
cards = 3
price = 2
pay_each = false
pause = 15
mirror = true
pattern = """
  X....
  .....
  .....
  .....
  ....."""
prize = 30
jackpot = 100
jackpot_calls = 4
rollover = 2.5
missed = 1
`

func TestReadProgramme(t *testing.T) {
	want := bingo.Programme{Title: "Fair", Players: 10, Admission: 5 * stats.Dollar, Costs: 1000 * stats.Dollar, SecondsPerCall: 7.5, Games: []bingo.Game{{
		Name: "First", Repeat: 2, Cards: 12, Strips: true, Price: 50, PayEach: true, Pause: 4, Stages: []bingo.Stage{
			{Pattern: named(t, bingo.Ball90, "line"), Prize: 10 * stats.Dollar},
			{Pattern: drawnTicket(t, "XXXXX\n.....\n.....\n\n.....\n.....\nXXXXX")},
		},
	}, {
		Repeat: 1, Cards: 3, Price: 2 * stats.Dollar, Pause: 15,
		Stages:  []bingo.Stage{{Pattern: must(drawn(t, oneCell).Mirrored())(t), Prize: 30 * stats.Dollar}},
		Jackpot: bingo.Jackpot{Prize: 100 * stats.Dollar, Calls: 4, Rollover: 250, Missed: 1},
	}}}
	got := programmeOf(t, everyKey)
	if !reflect.DeepEqual(got, want) {
		t.Errorf(" got %+v\nwant %+v", got, want)
	}
	if got.Takings() != 230*stats.Dollar || got.Minutes(80) != 18 {
		t.Errorf("takes %v in %v minutes", got.Takings(), got.Minutes(80))
	}
}

func TestMistakesInAProgrammeNameTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"players = 10", "players = 0", "line 2: a night cannot have 0 players"},
		{"players = 10", "players = 9000", "line 6: 9000 players cannot have 12 cards each"},
		{"players = 10", "", "players"},
		{"admission = 5", "admision = 5", "line 3"},
		{"7.5", "0", "line 5: a call cannot take no time"},
		{"admission = 5", "admission = 1.500", "line 3: admission: the point in 1.500"},
		{"7.5", "-1", "line 5: a call cannot take -1 seconds"},
		{"price = 0.5", "price = -1", "line 7: the price of a card cannot be -$1"},
		{"cards = 3", "", "line 6: only 90-ball tickets come in strips"},
		{"repeat = 2", "repeat = 0", "line 13: a game cannot be played 0 times"},
		{"repeat = 2", "repeat = 1000", "line 16: a night may have 1000 games"},
		{"repeat = 2", "prize = 2", "line 14: a game with stages has its patterns and prizes in them"},
		{`"top line"`, `"kite"`, `line 14: 90-ball bingo has no pattern "kite"`},
		{"prize = 10", "prize = 1e8", "line 14: a prize cannot be $100,000,000"},
		{"balls = 75", "strips = 1", "line 17: cards and strips both"},
		{"X....", "X...", "line 23: in the drawing that starts here, line 1: a row needs 5 cells"},
		{"prize = 30", "", "line 23: this pattern has no prize"},
		{"jackpot_calls = 4", "", "line 30: a jackpot needs the number of calls"},
		{"jackpot_calls = 4", "jackpot_calls = 76", "line 31: a jackpot cannot be set at 76 calls"},
		{"missed = 1", "missed = 72", "line 33: a jackpot at 4 calls cannot have been missed 72 times"},
		{"missed = 1", "[[game]]", "line 33: there is nothing to play for"},
		{"missed = 1", strings.Repeat("[[game]]\npattern = 'line'\nprize = 1\n", 200), "line 324: a programme may have 100 stages"},
	} {
		_, err := bingo.ReadProgramme(strings.NewReader(strings.Replace(everyKey, c[0], c[1], 1)))
		wantError(t, err, c[2])
	}
	_, err := bingo.ReadProgramme(strings.NewReader("players = 1e5\nprice = 1e7\n[[game]]\npattern = 'x'\nprize = 1\nrepeat = 11"))
	wantError(t, err, "line 1: the takings or the prizes could pass")
	_, err = bingo.NewNight(bingo.Programme{Games: []bingo.Game{{Stages: []bingo.Stage{{}}}, {}}})
	wantError(t, err, "game 2: a game needs something to play for")
}

func FuzzReadProgramme(f *testing.F) {
	for _, text := range []string{everyKey, plainNight, stagedNight} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := bingo.ReadProgramme(strings.NewReader(text)); err == nil {
			night := throughJSON(t, must(bingo.NewNight(p))(t))
			if p.Players < 100 {
				must(night.Simulate(t.Context(), batch.Options{Trials: 1}))(t)
			}
		}
	})
}
