package plinko_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

// rising returns prizes that tell the bins apart.
func rising(bins int) []stats.Money {
	prizes := make([]stats.Money, bins)
	for bin := range prizes {
		prizes[bin] = stats.Money(bin) * stats.Dollar
	}
	return prizes
}

// anyBoard draws a board of up to mostRows rows, and one of its slots.
func anyBoard(t *rapid.T, mostRows int) (*plinko.Board, int) {
	c := plinko.Config{Rows: rapid.IntRange(1, mostRows).Draw(t, "rows"), Walls: rapid.Bool().Draw(t, "walls")}
	bins := rapid.IntRange(2, 10).Draw(t, "bins")
	if !c.Walls {
		c.Slots = bins - 1
		bins += c.Rows - 1
	}
	c.Prizes = rising(bins)
	if rapid.Bool().Draw(t, "biased") {
		c.RightChance = float64(rapid.IntRange(1, 999).Draw(t, "thousandths")) / 1000
	}
	board := must(plinko.NewBoard(c))
	return board, rapid.IntRange(0, board.Slots()-1).Draw(t, "slot")
}

// binUnder returns the bin at x slots from slot 0, as the bins are centred on the slots.
func binUnder(board *plinko.Board, x float64) int {
	return int(x - float64(board.Slots()-1)/2 + float64(board.Bins()-1)/2)
}

func TestClassicBoardHasThePublishedOdds(t *testing.T) {
	board := plinko.PriceIsRight()
	for slot, want := range []float64{780.37109375, 1009.08203125, 1605.859375, 2265.91796875, 2557.91015625} {
		if left, right := must(board.Odds(slot)).Prizes().Mean(), must(board.Odds(8-slot)).Prizes().Mean(); left != want || right != want {
			t.Errorf("slots %d and %d: means %v and %v, want %v", slot, 8-slot, left, right, want)
		}
	}
	if got := must(board.Odds(4)).Prizes().Probability(10_000 * stats.Dollar); got != 231.0/1024 {
		t.Errorf("the chance of $10,000 is %v, want 231/1024", got)
	}
}

func TestChancesMatchEveryPathCounted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, slot := anyBoard(t, 12)
		c, want := board.Config(), make([]float64, board.Bins())
		var fall func(row int, x, chance float64)
		fall = func(row int, x, chance float64) {
			switch {
			case row == c.Rows:
				want[binUnder(board, x)] += chance
			case c.Walls && x == 0:
				fall(row+1, 0.5, chance)
			case c.Walls && x == float64(board.Slots()-1):
				fall(row+1, x-0.5, chance)
			default:
				fall(row+1, x-0.5, chance*(1-c.RightChance))
				fall(row+1, x+0.5, chance*c.RightChance)
			}
		}
		fall(0, float64(slot), 1)
		for bin, got := range must(board.Chances(slot)) {
			if math.Abs(got-want[bin]) > 1e-12*want[bin] {
				t.Fatalf("bin %d has chance %v, want %v", bin, got, want[bin])
			}
		}
	})
}

func TestLargestBoardsHaveOdds(t *testing.T) {
	for _, right := range []float64{0.5, 0.000001, 0.75} {
		board := must(plinko.NewBoard(plinko.Config{Rows: 1000, Prizes: rising(2000), Slots: 1000, RightChance: right}))
		odds := must(board.Odds(7))
		mean, variance := 7+1000*right, 1000*right*(1-right) // of a binomial
		if math.Abs(odds.Prizes().Mean()-mean) > 1e-9 || math.Abs(odds.Prizes().Variance()-variance) > 1e-9 || math.IsInf(1/odds.Prizes().Probability(odds.Prizes().Max()), 1) {
			t.Errorf("at %v: mean %v and variance %v, want %v and %v", right, odds.Prizes().Mean(), odds.Prizes().Variance(), mean, variance)
		}
	}
}

func TestNewBoardRefusesWhatCannotBeBuilt(t *testing.T) {
	for want, c := range map[string]plinko.Config{
		"cannot have 0 rows":        {},
		"cannot have 1001 rows":     {Rows: 1001, Prizes: rising(3), Walls: true},
		"this one has 1":            {Rows: 2, Prizes: rising(1), Walls: true},
		"this one has 2001":         {Rows: 2, Prizes: rising(2001)},
		"at least 4 prizes, not 3":  {Rows: 3, Prizes: rising(3)},
		"going right cannot be 1":   {Rows: 2, Prizes: rising(3), RightChance: 1},
		"going right cannot be NaN": {Rows: 2, Prizes: rising(3), RightChance: math.NaN()},
		"cannot cost -$0.01":        {Rows: 2, Prizes: rising(3), Stake: -1},
		"bin 1 cannot pay -$1":      {Rows: 1, Prizes: []stats.Money{0, -100}},
		"bin 0 cannot pay $1,000,0": {Rows: 1, Prizes: []stats.Money{(1_000_000_000 * stats.Dollar) + 1, 0}},
	} {
		_, err := plinko.NewBoard(c)
		wantError(t, err, want)
	}
}

func TestMissingSlotsAreRefused(t *testing.T) {
	_, err := plinko.PriceIsRight().Odds(9)
	wantError(t, err, "no slot 9: use 0 to 8")
	_, err = must(plinko.Online(8, plinko.Low)).Chances(-1)
	wantError(t, err, "only slot 0")
	_, err = new(plinko.Board).Odds(0)
	wantError(t, err, "make one with NewBoard")
}

func TestBoardKeepsItsOwnPrizes(t *testing.T) {
	prizes := rising(3)
	board := must(plinko.NewBoard(plinko.Config{Rows: 2, Prizes: prizes}))
	prizes[1], board.Config().Prizes[2] = 0, 0
	if got := fmt.Sprint(board.Prize(-1), board.Prize(1), board.Prize(2), board.Prize(3)); got != "$0 $1 $2 $0" {
		t.Errorf("got prizes %s", got)
	}
}

func TestOnlineTablesHaveThePublishedReturns(t *testing.T) {
	published := map[string]float64{"8 low": 0.989844, "12 medium": 0.989893, "16 high": 0.989764, "13 expert": 0.987134, "14 expert": 0.981628}
	for rows := limits.FewestOnlineRows; rows <= limits.MostOnlineRows; rows++ {
		calmer := 0.0
		for _, name := range []string{"low", "medium", "high", "expert"} {
			var risk plinko.Risk
			if err := risk.UnmarshalText([]byte(strings.ToUpper(name))); err != nil {
				t.Fatal(err)
			}
			board := must(plinko.Online(rows, risk))
			odds := must(board.Odds(0))
			want, tolerance := 0.99, 0.0017
			if exact, known := published[fmt.Sprint(rows, " ", risk)]; known {
				want, tolerance = exact, 5e-7
				delete(published, fmt.Sprint(rows, " ", name))
			}
			if math.Abs(odds.ReturnToPlayer()-want) > tolerance || odds.Prizes().StdDev() <= calmer || board.Bins() != rows+1 {
				t.Errorf("%d %s: %d bins, return %v, volatility %v", rows, name, board.Bins(), odds.ReturnToPlayer(), odds.Prizes().StdDev())
			}
			calmer = odds.Prizes().StdDev()
		}
	}
	if len(published) > 0 {
		t.Errorf("never met %v", published)
	}
	if got := must(must(plinko.Online(16, plinko.High)).Odds(0)).Prizes().Probability(1000 * stats.Dollar); got != 1.0/32768 {
		t.Errorf("1000× has chance %v, want 1 in 32,768", got)
	}
}

func TestOnlineRefusesOtherTables(t *testing.T) {
	for _, rows := range []int{7, 17} {
		_, err := plinko.Online(rows, plinko.Low)
		wantError(t, err, "use 8 to 16")
	}
	_, err := plinko.Online(8, plinko.Expert+1)
	wantError(t, err, "no risk level 3")
	err = new(plinko.Risk).UnmarshalText([]byte("wild"))
	wantError(t, err, "use low, medium, high or expert")
}

func TestABoardSurvivesJSON(t *testing.T) {
	const classic = `{"name":"the classic board","rows":12,"prizes":[100,500,1000,0,10000,0,1000,500,100],"walls":true,"right_chance":0.5,"stake":0}`
	if got := must(json.Marshal(plinko.PriceIsRight())); string(got) != classic {
		t.Errorf("got %s", got)
	}
	wantError(t, json.Unmarshal([]byte(`{"rows":3,"prizes":[1,2]}`), new(plinko.Board)), "need at least 4 prizes")
	rapid.Check(t, func(t *rapid.T) {
		board, slot := anyBoard(t, 30)
		type all struct {
			Board  *plinko.Board
			Odds   stats.Odds
			Result *batch.Result[stats.Money]
		}
		sent, read := all{board, must(board.Odds(slot)), must(board.Simulate(t.Context(), slot, batch.Options{Trials: 300}))}, all{}
		must(0, json.Unmarshal(must(json.Marshal(sent)), &read))
		if !reflect.DeepEqual(read.Result.Tally.Bins(), sent.Result.Tally.Bins()) {
			t.Fatal("the tally changed")
		}
		read.Result.Tally = sent.Result.Tally // whose layout in memory is its own affair
		if !reflect.DeepEqual(read, sent) {
			t.Fatalf("%+v came back as %+v", sent, read)
		}
	})
}

func TestSlotsCatchAPrizeTooMany(t *testing.T) {
	_, err := plinko.NewBoard(plinko.Config{Rows: 8, Prizes: rising(10)})
	wantError(t, err, "8 rows has 9 bins, but there are 10 prizes")
	_, err = plinko.NewBoard(plinko.Config{Rows: 8, Slots: 3, Prizes: rising(10)})
	wantError(t, err, "slots must be 2")
	if wide := must(plinko.NewBoard(plinko.Config{Rows: 8, Slots: 2, Prizes: rising(10)})); wide.Slots() != 2 {
		t.Errorf("it has %d slots", wide.Slots())
	}
}
