package chart

import (
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/unit"
)

func TestChartsNeedNotSayDollars(t *testing.T) {
	var prizes []stats.Money
	for cents := range stats.Money(400) {
		prizes = append(prizes, 50*cents-1000)
	}
	run := perfectRun(prizes, 10)
	run.Trace = []stats.Moments[stats.Money]{run.Tally.Moments}
	currencies := map[string]unit.Unit{"€1,000": unit.Currency("€", ""), "1,000 chips": unit.Currency("", " chips")}
	for name, u := range currencies {
		fan, final := fanSample(), finalSample()
		fan.Y.Unit, fan.Subtitle, final.X.Unit = u, "", u
		axis := Axis{Label: "Prize", Unit: u}
		for kind, s := range map[string]spec{
			"bars": Payouts(run, axis), "mean": Convergence(run, axis), "fan": fan, "final": final,
		} {
			got := texts(t, keep(t, kind+" in "+name, s))
			hasThousand := slices.Contains(got, name) || kind == "bars" || kind == "mean"
			if strings.Contains(strings.Join(got, ""), "$") || !hasThousand {
				t.Errorf("%s in %s: %q", kind, name, got)
			}
		}
	}
}
