package roulette_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

const (
	lightning = "[pays]\nstraight = 29\n[bonus]\nnumbers = 3\nmultipliers = [50, 100, 200, 500]\nweights = [60, 25, 10, 5]\n"
	sixAnd00  = "pockets = [0, 5, 2, 3, '00', 6, 1, 4]\nred = [1, 2, 3]\n"
)

// placedOn places bets on the wheel that a file's text describes.
func placedOn(t *testing.T, file, spots string) *roulette.Layout {
	t.Helper()
	v, err := roulette.ReadTable(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var bets []roulette.Bet
	for spot := range strings.FieldsSeq(spots) {
		bet, _ := roulette.ParseBet(spot)
		bets = append(bets, bet)
	}
	layout, err := v.Place(bets...)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// The mean multiplier of lightning is 100, and 3 in 37 winners have one.
var variantEdges = []struct {
	file, spots string
	edge        float64
}{
	{"wheel = 'mini'", "7 0-1 4-6 8-12 1-6 4-9 7-12 column2 red odd", 1.0 / 13},
	{"wheel = 'mini'\nrule = 'partage'", "7 4-6 column2 red", 1.0 / 26},
	{"wheel = 'mini'\nrule = 'partage'", "0", 1.0 / 13},
	{"wheel = '0-14'", "0 red black 1-7", 1.0 / 15},
	{"wheel = '0-14'", "1-3", 1 - 3*4.0/15},
	{"wheel = '0-48'", "37 48 36-39 37-42 red black 25-36 25-48 column1 finale7", 1.0 / 49},
	{"wheel = '0-100'\nrule = 'prison'", "red", 1.0 / 101 * 51 / 101},
	{"pays = {straight = 29}", "17", 7.0 / 37},
	{"pays = {straight = 29}", "17-20 red", 1.0 / 37},
	{"pays = {straight = '34:1', 0 = 36}", "0", 0},
	{"pays = {'Even money' = 0.95, red = '6 to 5'}", "red", 1 - 2.2*18/37},
	{"pays = {'Even money' = 0.95, red = '6 to 5'}", "black", 1 - 1.95*18/37},
	{sixAnd00, "00 0-00 red 4-6 high", 2.0 / 8},
	{sixAnd00 + "rule = 'prison'", "red", 2.0 / 8 * 5 / 8},
	{"pockets = [1, 2, 3, 4]\nrule = 'prison'", "red 2", 0},
	{lightning, "17 0 neighbours5", 1 - (30*34.0/37+100*3.0/37)/37},
	{lightning, "red 17-20", 1.0 / 37},
	{"rule = 'partage'\n[bonus]\nchance = 0.1\nmultipliers = [2, 40, 9]\nweights = [1, 1, 0]", "0", 1 - (36*0.9+21*0.1)/37},
}

func TestVariantsHaveTheirEdgesExactlyAndInPlay(t *testing.T) {
	for i, c := range variantEdges {
		layout := placedOn(t, c.file, c.spots)
		odds := layout.Odds()
		if math.Abs(odds.HouseEdge()-c.edge) > 1e-14 {
			t.Errorf("%q, %s: the edge is %v, want %v", c.file, c.spots, odds.HouseEdge(), c.edge)
		}
		walked, err := stats.Enumerate(t.Context(), func(src rand.Source) stats.Money { return layout.Play(src).Net })
		if err != nil || !slices.EqualFunc(walked.Outcomes(), odds.Net().Outcomes(), func(a, b stats.Outcome[stats.Money]) bool {
			return a.Value == b.Value && math.Abs(a.Probability-b.Probability) < 1e-12
		}) {
			t.Errorf("%q: every path of Play gives %v, and Odds %v: %v", c.file, walked, odds, err)
		}
		for _, opts := range []batch.Options{{Trials: 1_000_001}, {Trials: 50_000, Generator: generatorNamed("glibc")}} {
			opts.Seed = uint64(i + 1)
			result := simulated(t, layout, opts)
			var counts []int64
			for _, p := range layout.Variant().Order() {
				counts = append(counts, result.Counts[p])
			}
			gains, gainsErr := result.Tally.Fit(odds.Net())
			pockets, pocketsErr := stats.GoodnessOfFit(counts, slices.Repeat([]float64{1 / float64(len(counts))}, len(counts)))
			if err := errors.Join(gainsErr, pocketsErr); err != nil || min(gains.PValue, pockets.PValue) < 0.0005 {
				t.Errorf("%q on %v: gains %+v, pockets %+v, %v", c.file, opts.Generator, gains, pockets, err)
			}
		}
		wager, played, drawn := layout.Wager(), rng.New(7), rng.New(7)
		for range 3000 {
			if round, o := layout.Play(played), wager.Outcomes[wager.Draw(drawn)]; round.Net != o.Net || o.Probability == 0 || !strings.HasPrefix(o.Name, round.Pocket.String()) {
				t.Fatalf("%q: played %+v, but drew %+v", c.file, round, o)
			}
		}
		if n := testing.AllocsPerRun(100, func() { layout.Play(played) }); n != 0 {
			t.Errorf("%q: %v allocations", c.file, n)
		}
	}
}

// Any system loses the house edge on what it wagers, though a cent's bet would be rounded.
func TestSystemsPlayVariants(t *testing.T) {
	for _, c := range []struct {
		file, spot string
		edge       float64
	}{
		{lightning, "17", 1 - (30*34.0/37+100*3.0/37)/37},
		{"pays = {red = 0.95}", "red:0.01", 1 - 1.95*18/37},
		{"wheel = 'mini'\nrule = 'partage'", "column1:0.01", 1.0 / 26},
	} {
		lab, err := strategy.NewLab(strategy.Config{Wager: placedOn(t, c.file, c.spot).Wager(), Unit: stats.Dollar, Bankroll: 100 * stats.Dollar, MaxRounds: 6})
		if err != nil {
			t.Fatal(err)
		}
		odds, err := lab.Odds(t.Context(), strategy.Martingale())
		if err != nil || math.Abs(100-odds.MeanFinal-c.edge*odds.MeanWagered) > 1e-9 {
			t.Fatalf("%q: %+v, %v", c.file, odds, err)
		}
		run, err := lab.Simulate(t.Context(), []strategy.System{strategy.Martingale()}, batch.Options{Trials: 200_000})
		if err != nil || math.Abs(run.Systems[0].MeanFinal.Mean-odds.MeanFinal) > 3.5*run.Systems[0].MeanFinal.StdErr {
			t.Errorf("%q: %+v, %v", c.file, run.Systems[0].MeanFinal, err)
		}
	}
}

func TestMiniPayouts(t *testing.T) {
	for spot, toOne := range map[string]stats.Money{"5": 11, "5-8": 5, "4-6": 3, "5-9": 2, "column2": 2, "4-9": 1, "1-6": 1, "red": 1, "odd": 1} {
		if got := placed(t, roulette.Table{Wheel: roulette.Mini}, spot).Settle(5); got != toOne*stats.Dollar {
			t.Errorf("%s pays %v", spot, got)
		}
	}
}

func TestVariantsGoThroughJSON(t *testing.T) {
	for _, c := range variantEdges {
		v := placedOn(t, c.file, c.spots).Variant()
		data, _ := json.Marshal(v)
		var read roulette.Table
		if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, v) {
			t.Errorf("%s was read as %+v, %v", data, read, err)
		}
	}
}

func TestStoredWheelFile(t *testing.T) {
	file, err := os.ReadFile("testdata/lightning.toml")
	if err != nil {
		t.Fatal(err)
	}
	data, _ := json.Marshal(placedOn(t, string(file), "17").Variant())
	if want := `{"name":"Lightning","wheel":"european","rule":"standard","pays":{"straight":29},"bonus":{"numbers":3,"multipliers":[50,100,200,500],"weights":[60,25,10,5]}}`; string(data) != want {
		t.Errorf("got %s", data)
	}
}

func TestACheckpointKnowsItsVariant(t *testing.T) {
	opts := batch.Options{Trials: 1000, Checkpoint: filepath.Join(t.TempDir(), "run")}
	simulated(t, placedOn(t, lightning, "17"), opts)
	simulated(t, placedOn(t, "name = 'Renamed'\n"+lightning, "17"), opts)
	if _, err := placedOn(t, strings.Replace(lightning, "60", "61", 1), "17").Simulate(t.Context(), opts); err == nil {
		t.Error("other weights resumed the run")
	}
}

func TestSetPays(t *testing.T) {
	v := roulette.Table{Pays: map[string]float64{"Straight-up": 30, "dozen": 3}}
	want := map[string]float64{"straight": 29, "dozen": 3, "sixline": 4.5, "0": 40}
	if err := v.SetPays("STRAIGHT=29:1, six-line = 9:2,0=40"); err != nil || !reflect.DeepEqual(v.Pays, want) {
		t.Errorf("got %v, %v", v.Pays, err)
	}
	for text, cause := range map[string]string{
		"29": "as in straight=29", "straight=30x": "without the stake", "straight=1:0": "cannot read", "straight=0": "0.01 to 9,999", "straight=NaN": "0.01 to 9,999",
		"straight=10000": "0.01 to 9,999", "split=1:3": "two decimals", "strait=29": "no bet", "00=35": "no bet", "single=1,straight=2": "twice",
	} {
		if err := v.SetPays(text); err == nil || !strings.Contains(err.Error(), cause) || !reflect.DeepEqual(v.Pays, want) {
			t.Errorf("%s: got %v, %v", text, err, v.Pays)
		}
	}
	if got := placedOn(t, "pays = {straight = 9999}", "17:1e9").Settle(17); got != stats.MaxMoney-(1_000_000_000*stats.Dollar) {
		t.Errorf("the largest win is %v", got)
	}
}

var wrongWheelFiles = map[string]string{
	"wheel = 'french'":                         "line 1: there is no wheel",
	"wheel = '0-101'":                          "0-2 to 0-100",
	"wheel = 'mini'\npockets = [0, 1, 2]":      "line 2: there are both",
	"pockets = []":                             "no pockets",
	"pockets = [0, 1, 2, 0]":                   "pocket 0 is on the wheel twice",
	"pockets = [0, 1, 2, 4]":                   "lacks pocket 3",
	"pockets = ['00', 1, 2]":                   "lacks pocket 0",
	"pockets = [0, 1, 'star']":                 `no pocket "star"`,
	"\nred = [0]":                              "line 2: 0 cannot be red",
	"pockets = [1, 2]\nred = [1, 2]":           "leave some black",
	"[pays]\nsplit = 17\nstrait = 29":          "line 3: there is no bet",
	"[bonus]\nmultipliers = [50]":              "say once how often",
	"[bonus]\nnumbers = 3":                     "multipliers",
	"[bonus]\nchance = 8\nmultipliers = [50]":  "line 2: a chance",
	"[bonus]\nnumbers = 38\nmultipliers = [5]": "up to 37",
	"[bonus]\nnumbers = 1\nmultipliers = [0]":  "line 3: a multiplier",
	"rule = 'prison'\n" + lightning:            "line 1: a wheel with a bonus",

	"[bonus]\nnumbers = 1\nmultipliers = [5]\nweights = [1, 2]": "line 4: there are 2 weights",
	"[bonus]\nnumbers = 1\nmultipliers = [5]\nweights = [0]":    "add up to 0",
	"[bonus]\nnumbers = 1\nmultipliers = [5]\nweights = [-1]":   "0 or more",
}

func TestWrongWheelFiles(t *testing.T) {
	for file, want := range wrongWheelFiles {
		if _, err := roulette.ReadTable(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzReadVariant(f *testing.F) {
	for _, c := range variantEdges {
		f.Add(c.file, strings.Fields(c.spots)[0])
	}
	f.Fuzz(func(t *testing.T, file, spot string) {
		v, err := roulette.ReadTable(strings.NewReader(file))
		if err != nil {
			return
		}
		layout, err := v.Place(roulette.Bet{Spot: roulette.Spot(spot), Amount: 101})
		if err != nil {
			return
		}
		if round := layout.Play(rng.New(1)); layout.Odds().Net().Probability(round.Net) == 0 || round.Net < -layout.Stake() {
			t.Errorf("%+v is impossible", round)
		}
	})
}
