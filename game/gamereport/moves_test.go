package gamereport

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/croupier/croupier/internal/seeded"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

func TestPackedMovesAreThoseThatWereAdded(t *testing.T) {
	money := rapid.Map(rapid.Int64Range(-1e15, 1e15), func(cents int64) stats.Money { return stats.Money(cents) })
	slips := []slip{{}, {Bets: []strategy.Bet{}}, {Bets: []strategy.Bet{{Spot: "red", Amount: 1}}}, {Bets: []strategy.Bet{{Spot: "red", Amount: 1}}, Notes: []string{"a"}}}
	rapid.Check(t, func(t *rapid.T) {
		want, got := []move{}, []move{}
		var packed moves
		for range rapid.IntRange(0, 20).Draw(t, "moves") {
			slip := rapid.SampledFrom(slips).Draw(t, "slip")
			m := move{
				Stake: money.Draw(t, "stake"), Net: money.Draw(t, "net"), Bankroll: money.Draw(t, "bankroll"),
				Outcome: rapid.SampledFrom([]string{"", "00", `"moves": [`}).Draw(t, "outcome"), slip: slip,
			}
			packed.add(m)
			want = append(want, m)
		}
		for _, m := range packed.All() {
			got = append(got, m)
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
