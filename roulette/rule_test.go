package roulette_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

var allRules = []roulette.Rule{roulette.Standard, roulette.Partage, roulette.Prison}

func allTables() (tables []roulette.Table) {
	for _, wheel := range allWheels {
		for _, rule := range allRules {
			tables = append(tables, roulette.Table{Wheel: wheel, Rule: rule})
		}
	}
	return tables
}

func tryPlacing(table roulette.Table, texts ...string) (*roulette.Layout, error) {
	bets := make([]roulette.Bet, len(texts))
	for i, text := range texts {
		var err error
		if bets[i], err = roulette.ParseBet(text); err != nil {
			return nil, err
		}
	}
	return table.Place(bets...)
}

func placed(t rapid.TB, table roulette.Table, texts ...string) *roulette.Layout {
	t.Helper()
	layout, err := tryPlacing(table, texts...)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func TestHouseEdges(t *testing.T) {
	for _, c := range []struct {
		table roulette.Table
		bets  string
		want  float64
	}{
		{roulette.Table{}, "17 17-20 red dozen2 voisins tiers orphelins jeuzero", 1.0 / 37},
		{roulette.Table{Wheel: roulette.American}, "17 00 0-00 red column3", 2.0 / 38},
		{roulette.Table{Wheel: roulette.TripleZero}, "17 000 0-00-000 red", 3.0 / 39},
		{roulette.Table{Wheel: roulette.American}, "topline 0-00-1-2-3", 3.0 / 38},
		{roulette.Table{Rule: roulette.Partage}, "red odd high", 1.0 / 74},
		{roulette.Table{Rule: roulette.Prison}, "black even low", 19.0 / 1369},
		{roulette.Table{Rule: roulette.Prison}, "17 dozen1", 1.0 / 37},
		{roulette.Table{Wheel: roulette.American, Rule: roulette.Prison}, "red", 2.0 / 38 * 20 / 38},
		{roulette.Table{Wheel: roulette.TripleZero, Rule: roulette.Prison}, "red", 3.0 / 39 * 21 / 39},
	} {
		for bet := range strings.FieldsSeq(c.bets) {
			if got := placed(t, c.table, bet).Odds().HouseEdge(); math.Abs(got-c.want) > 1e-14 {
				t.Errorf("%v, %s: got %v, want %v", c.table, bet, got, c.want)
			}
		}
	}
}

func TestSettlements(t *testing.T) {
	for _, c := range []struct {
		rule   roulette.Rule
		bets   string
		pocket roulette.Pocket
		want   string
	}{
		{roulette.Standard, "even:10", 0, "-$10"},
		{roulette.Standard, "0", 0, "$35"},
		{roulette.Standard, "column3", 36, "$2"},
		{roulette.Standard, "7:500 red:500 odd:500", 7, "$18,500"},
		{roulette.Standard, "17:1e9", 17, "$35,000,000,000"},
		{roulette.Standard, "RED:$2.50", 1, "$2.50"},
		{roulette.Partage, "red:0.05", 0, "-$0.03"},
		{roulette.Partage, "red:10 0", 0, "$30"},
		{roulette.Standard, "red", roulette.Pocket00, "$0"},
		{roulette.Standard, "red", -1, "$0"},
	} {
		if got := placed(t, roulette.Table{Rule: c.rule}, strings.Fields(c.bets)...).Settle(c.pocket); got.String() != c.want {
			t.Errorf("%s on %v: got %v, want %s", c.bets, c.pocket, got, c.want)
		}
	}
}

func TestPrisonTakesASecondSpin(t *testing.T) {
	layout := placed(t, roulette.Table{Rule: roulette.Prison}, "red:10", "0")
	src, twin := rng.NewGlibc(42), rng.NewGlibc(42)
	endings := map[roulette.Round]bool{}
	for range 20_000 {
		want := roulette.Round{Pocket: roulette.Pocket(twin.Rand() % 37), Net: -11 * stats.Dollar}
		if isRedByRule(int(want.Pocket)) {
			want.Net = 9 * stats.Dollar
		}
		if want.Pocket == 0 {
			// The bet on 0 is paid once, even if 0 comes again.
			want = roulette.Round{Imprisoned: true, Second: roulette.Pocket(twin.Rand() % 37), Net: 25 * stats.Dollar}
			if isRedByRule(int(want.Second)) {
				want.Net = 35 * stats.Dollar
			}
			endings[want] = true
		}
		if got := layout.Play(src); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	if len(endings) != 37 {
		t.Errorf("only %d second spins came up", len(endings))
	}
}

func TestPlaceRefuses(t *testing.T) {
	american := roulette.Table{Wheel: roulette.American}
	for _, c := range []struct {
		table      roulette.Table
		bets, want string
	}{
		{want: "no bets"},
		{bets: strings.Repeat("red ", 1000+1), want: "too many"},
		{bets: "purple", want: `no spot "purple"`},
		{bets: ":5", want: `no spot ""`},
		{bets: "37", want: `no pocket "37"`},
		{bets: "17-", want: `no pocket ""`},
		{bets: "00", want: "use the american wheel"},
		{bets: "17-17", want: "twice"},
		{bets: "1-17", want: "do not touch"},
		{bets: "topline", want: "no top line"},
		{bets: "red:0", want: "above zero"},
		{bets: "red:-1", want: "above zero"},
		{bets: "red:0.001", want: "the bet on red"},
		{bets: "red:", want: "the bet on red"},
		{bets: "red:1e9 black:0.01", want: "at most $1,000,000,000"},
		{bets: "voisins:2e8", want: "at most $1,000,000,000"},
		{american, "000", "use the triple-zero wheel"},
		{american, "tiers", "european wheel"},
		{roulette.Table{Wheel: -1}, "red", "no table"},
		{roulette.Table{Rule: 3}, "red", "no table"},
	} {
		if _, err := tryPlacing(c.table, strings.Fields(c.bets)...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.bets, err, c.want)
		}
	}
}

func TestLayoutKeepsItsOwnBets(t *testing.T) {
	bets := []roulette.Bet{{Spot: "tiers", Amount: stats.Dollar}}
	layout, _ := roulette.Table{}.Place(bets...)
	bets[0].Amount, layout.Bets()[0].Amount = 5, 5
	if got := layout.Bets()[0].String(); got != "$1 a chip on tiers" {
		t.Errorf("got %s", got)
	}
}

func TestBetsAddUp(t *testing.T) {
	spots := []roulette.Spot{"0", "17", "0-1", "4-5-6", "1-2-4-5", "red", "black", "odd", "high", "dozen2", "column1"}
	rapid.Check(t, func(t *rapid.T) {
		table := rapid.SampledFrom(allTables()).Draw(t, "table")
		var bets []roulette.Bet
		var mean float64
		sums := make([]stats.Money, table.Wheel.Pockets())
		for _, spot := range rapid.SliceOfN(rapid.SampledFrom(spots), 1, 8).Draw(t, "spots") {
			bets = append(bets, roulette.Bet{Spot: spot, Amount: stats.Money(rapid.IntRange(1, 50_000).Draw(t, "cents"))})
			alone, _ := table.Place(bets[len(bets)-1])
			mean += alone.Odds().Net().Mean()
			for p := range sums {
				sums[p] += alone.Settle(roulette.Pocket(p))
			}
		}
		together, _ := table.Place(bets...)
		for p, want := range sums {
			if got := together.Settle(roulette.Pocket(p)); got != want {
				t.Fatalf("on %d: got %v, want %v", p, got, want)
			}
		}
		if got := together.Odds().Net().Mean(); math.Abs(got-mean) > 1e-9 {
			t.Fatalf("the mean is %v, want %v", got, mean)
		}
	})
}

func TestRoundsAllocateNothing(t *testing.T) {
	layout := placed(t, roulette.Table{Rule: roulette.Prison}, "red", "voisins")
	for _, generator := range []rng.Generator{{}, generatorNamed("glibc"), generatorNamed("pcg")} {
		src := generator.Stream(1, 0)
		allocations := testing.AllocsPerRun(10, func() {
			for range 200 {
				layout.Play(src)
				layout.Release(roulette.American.Spin(src))
				layout.Settle(roulette.European.Spin(src))
			}
		})
		if allocations != 0 {
			t.Errorf("%v: %v allocations", generator, allocations)
		}
	}
}

func FuzzPlace(f *testing.F) {
	for i, text := range []string{"17", "red:2.50", "0-00-1-2-3:1e3", "voisins:$1,000", "1-2-4-5", "3-4", ":"} {
		f.Add(text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, which uint8) {
		table := allTables()[which%9]
		layout, err := tryPlacing(table, text)
		if err != nil {
			return
		}
		odds, stake := layout.Odds(), layout.Stake()
		if edge := odds.HouseEdge(); !(0.013 < edge && edge < 0.08) || odds.Net().Min() != -stake || odds.Net().Max() > 35*stake {
			t.Errorf("%q: an edge of %v, and gains from %v to %v", text, edge, odds.Net().Min(), odds.Net().Max())
		}
		if round := layout.Play(rng.New(1)); !slices.Contains(table.Wheel.Order(), round.Pocket) || odds.Net().Probability(round.Net) == 0 {
			t.Errorf("%q: %+v is impossible", text, round)
		}
	})
}

func generatorNamed(name string) rng.Generator {
	g, err := rng.ParseGenerator(name)
	if err != nil {
		panic(err)
	}
	return g
}
