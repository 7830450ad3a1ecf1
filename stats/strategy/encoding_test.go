package strategy_test

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

func throughJSON[T any](t *testing.T, value T) (read T) {
	t.Helper()
	if err := json.Unmarshal(must(json.Marshal(value)), &read); err != nil {
		t.Fatal(err)
	}
	return read
}

var namedBold = must(strategy.NewStepSystem("bold", []strategy.Step{{Stake: 1.15, Win: "1", Loss: "2"}, {Stake: 3, Win: "1", Loss: "leave"}}))

func TestSystemsPlayAlikeAfterJSON(t *testing.T) {
	systems := append(strategy.Systems(), namedBold, strategy.Percent(0.07), strategy.Labouchere(2, 2, 5))
	lab, opts := newLab(headline), batch.Options{Trials: 50}
	want, got := must(lab.Simulate(t.Context(), systems, opts)), must(lab.Simulate(t.Context(), throughJSON(t, systems), opts))
	if summarise(got) != summarise(want) || got.Origin != want.Origin {
		t.Error("the systems that were read back play differently")
	}
}

func TestBadSystemsInJSON(t *testing.T) {
	for text, want := range map[string]string{
		string(must(json.Marshal(strategy.Custom("mine", doubler{})))): "written in Go",
		`"martingail"`:                          "there is no system",
		`{"kind":"flat","settings":3}`:          "has no settings",
		`{"kind":"percent","settings":7}`:       "cannot stake 7",
		`{"kind":"steps","settings":[[1,0,5]]}`: "there is no step",
		`{"kind":"steps"}`:                      "cannot be read",
	} {
		if err := json.Unmarshal([]byte(text), new(strategy.System)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func TestANameDoesNotMakeASystemBuiltIn(t *testing.T) {
	if bold := strategy.Bold(); bold.Kind() != "bold" || bold.UsesUnit() || namedBold.Kind() == "bold" || !namedBold.UsesUnit() {
		t.Error("a table of steps named bold is taken for bold play")
	}
	if !strategy.Percent(0).UsesUnit() || strategy.Percent(0.1).UsesUnit() {
		t.Error("only the default share depends on the unit")
	}
}

func TestFindingsSurviveJSON(t *testing.T) {
	lab, systems := newLab(strategy.Config{Wager: red, Bankroll: 20 * dollar, Target: 30 * dollar}), ladders()[:3]
	opts := batch.Options{Trials: 200, Confidence: 0.99}
	result := must(lab.Simulate(t.Context(), systems, opts))
	read := throughJSON(t, result)
	if summarise(read) != summarise(result) || !reflect.DeepEqual(read.Difference(0, 2), result.Difference(0, 2)) {
		t.Errorf("the result came back as\n%s", summarise(read))
	}
	histories, odds, best := must(lab.Histories(t.Context(), systems, opts, read)), must(lab.Odds(t.Context(), systems[1])), must(lab.Best(t.Context()))
	if !reflect.DeepEqual(throughJSON(t, histories), histories) || !reflect.DeepEqual(throughJSON(t, odds), odds) || !reflect.DeepEqual(throughJSON(t, best).Plan, best.Plan) {
		t.Error("histories, odds or the best play changed")
	}
}

func TestHistoriesRefuseAnotherBatch(t *testing.T) {
	lab, flat := newLab(headline), only(strategy.Flat())
	result := must(lab.Simulate(t.Context(), flat, batch.Options{Trials: 10, Seed: 1}))
	other := headline
	other.Unit = dollar
	for what, call := range map[string]struct {
		lab     *strategy.Lab
		systems []strategy.System
		opts    batch.Options
	}{
		"seed": {lab, flat, batch.Options{Seed: 2}}, "generator": {lab, flat, batch.Options{Seed: 1, Generator: must(rng.ParseGenerator("pcg"))}},
		"system": {lab, only(strategy.Paroli()), batch.Options{Seed: 1}}, "lab": {newLab(other), flat, batch.Options{Seed: 1}},
	} {
		if _, err := call.lab.Histories(t.Context(), call.systems, call.opts, result); err == nil {
			t.Errorf("another %s was accepted", what)
		}
	}
}

// A cappedDoubler stops doubling after so many losses.
type cappedDoubler struct {
	doubler
	most *int
	note int
}

func (d *cappedDoubler) Stake(t strategy.Turn) stats.Money { return t.Unit << min(d.losses, *d.most) }

func TestAChangedCustomSystemDoesNotResume(t *testing.T) {
	lab, opts := newLab(headline), batch.Options{Trials: 100, Checkpoint: filepath.Join(t.TempDir(), "run")}
	resume := func(p cappedDoubler) error {
		_, err := lab.Simulate(t.Context(), only(strategy.Custom("mine", p)), opts)
		return err
	}
	for range 2 {
		if err := resume(cappedDoubler{most: new(5)}); err != nil {
			t.Fatal(err)
		}
	}
	for what, p := range map[string]cappedDoubler{"play": {most: new(4)}, "start": {most: new(5), note: 1}} {
		if err := resume(p); err == nil || !strings.Contains(err.Error(), "it belongs to another job (its mine plays differently)") {
			t.Errorf("with another %s: got %v", what, err)
		}
	}
}
