package chart

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
)

func TestChartsNeedNotSayDollars(t *testing.T) {
	var prizes []stats.Money
	for cents := range stats.Money(400) {
		prizes = append(prizes, 50*cents-1000)
	}
	run := perfectRun(prizes, 10)
	run.Trace = []stats.Moments[stats.Money]{run.Tally.Moments}
	for name, u := range map[string]Unit{"€1,000": Currency("€", ""), "1,000 chips": Currency("", " chips"), "1,000": Number} {
		for kind, s := range map[string]spec{
			"bars": Payouts(run, "Prize for $1").In(u), "mean": Convergence(run, "Mean").In(u), "fan": fanSample().In(u), "final": finalSample().In(u),
		} {
			got := texts(t, keep(t, kind+" in "+name, s))
			if strings.Contains(strings.Join(got, ""), "$") || (kind == "fan" || kind == "final") && !slices.Contains(got, name) {
				t.Errorf("%s in %s: %q", kind, name, got)
			}
		}
	}
	bars := Payouts(run, "Prize")
	if bars.In(Currency("£", "")).Categories[0] != "−£10" || bars.Categories[0] != "−$10" {
		t.Errorf("the original now has %q", bars.Categories)
	}
}

func TestACurrencysJSONMeansTheSameToAnotherProgram(t *testing.T) {
	const text = `[1,["Kč ",""],["",""]]`
	var units []Unit
	if err := json.Unmarshal([]byte(text), &units); err != nil || units[0] != Dollars || units[1].Format(5) != "Kč 5" {
		t.Fatalf("got %v, %v", units, err)
	}
	if again, err := json.Marshal(units); err != nil || string(again) != text {
		t.Errorf("got %s, %v", again, err)
	}
}
