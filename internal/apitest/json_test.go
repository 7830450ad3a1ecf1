package apitest

import (
	"encoding/json"
	"reflect"
	"regexp"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

func TestGoldenJSONOfValues(t *testing.T) {
	for want, value := range map[string]any{
		`{"pocket":"00","imprisoned":true,"second":"17","net":-2.5}`: roulette.Round{Pocket: roulette.Pocket00, Imprisoned: true, Second: 17, Net: -250},
		`{"wheel":"triple-zero","rule":"partage"}`:                   roulette.Table{Wheel: roulette.TripleZero, Rule: roulette.Partage},
		`["low","medium","high"]`:                                    []plinko.Risk{plinko.Low, plinko.Medium, plinko.High},
		`{"variant":"90-ball","seed":7,"generator":"default"}`:       bingo.Series{Variant: bingo.Ball90, Seed: 7},
		`{"kind":"dozen","choice":2,"amount":3}`:                     fpga.Bet{Kind: fpga.Dozen, Choice: 2, Amount: 300},
		`"0x24853"`:                                                  fpga.Switches(0x24853),
		`["target","round limit"]`:                                   []strategy.Ending{strategy.Target, strategy.RoundLimit},
		`{"stake":1,"net":-1,"verdict":"loss"}`:                      strategy.Round{Stake: 100, Net: -100, Verdict: strategy.Loss},
		`{"mean":2,"stderr":0.5,"low":1,"high":3}`:                   stats.Estimate{Mean: 2, StdErr: 0.5, Low: 1, High: 3},

		`{"outcomes":[{"value":9,"probability":1}],"winners":[],"card_value":-1}`: bingo.Odds{Distribution: stats.EquallyLikely(9), CardValue: -1},
	} {
		if got := must(json.Marshal(value)); string(got) != want {
			t.Errorf("a %T is %s, want %s", value, got, want)
		}
		read := reflect.New(reflect.TypeOf(value))
		if err := json.Unmarshal([]byte(want), read.Interface()); err != nil || !reflect.DeepEqual(read.Elem().Interface(), value) {
			t.Errorf("%s was read as %v, %v", want, read.Elem(), err)
		}
	}
}

func TestAnUnknownNameChangesNothing(t *testing.T) {
	wheel := roulette.American
	err := wheel.UnmarshalText([]byte("french"))
	if want := `there is no wheel "french": use european, american, triple-zero, mini, or a range such as 0-14`; err == nil || err.Error() != want || wheel != roulette.American {
		t.Errorf("got %v, %v", wheel, err)
	}
}

func TestResultsEncodeWholeWithLowerCaseKeys(t *testing.T) {
	ctx, opts := t.Context(), batch.Options{Trials: 999}
	hall, system := new(bingo.Hall), strategy.Flat()
	lab := must(strategy.NewLab(strategy.Config{Wager: red.Wager(), Bankroll: 2 * stats.Dollar, Target: 3 * stats.Dollar}))
	flaw := regexp.MustCompile(`"[A-Z]\w*":|"\w+":\{\}`)
	for _, result := range []any{
		must(red.Simulate(ctx, opts)), must(must(roulette.NewLog(roulette.European, []roulette.Pocket{1, 2})).Audit(ctx, opts)),
		hall.Play(rng.New(1)), must(hall.Simulate(ctx, opts)), must(bingo.Ball75.Deal(rng.New(1)).Check(bingo.Pattern{}, nil)),
		must(new(fpga.Circuit).Simulate(ctx, 0x24853, 5, nil, opts)), new(fpga.Circuit).Panel(false),
		must(lab.Simulate(ctx, []strategy.System{system}, opts)), must(lab.Odds(ctx, system)), must(lab.Best(ctx)),
		strategy.Session{}, strategy.Move{}, strategy.Need{}, strategy.Difference{}, strategy.History{},
	} {
		if found := flaw.Find(must(json.Marshal(result))); found != nil {
			t.Errorf("a %T has %s", result, found)
		}
	}
}

func TestAValueEncodesAsItsPointerDoes(t *testing.T) {
	for _, pointer := range []any{
		must(game.NewTable(game.Config{Rows: []game.Row{{Weight: 1, Pays: 1}}})), plinko.PriceIsRight(),
		must(bingo.NewNight(bingo.Programme{Games: []bingo.Game{{Stages: []bingo.Stage{{}}}}})),
		must(bingo.NewHall(bingo.Config{Cards: 7})),
	} {
		if got, want := must(json.Marshal(reflect.ValueOf(pointer).Elem().Interface())), must(json.Marshal(pointer)); string(got) != string(want) {
			t.Errorf("a copy of a %T is %s, want %s", pointer, got, want)
		}
	}
}
