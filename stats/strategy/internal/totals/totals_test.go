package totals

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// The sizes pass 2^51, where the kernel must hand a block to its twin.
func TestFiguresAreThoseOfPlainArithmetic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		most := int64(1) << r.IntN(54)
		multiple := func() float64 { return math.Ldexp(2*r.Float64()-1, r.IntN(12)-6) }
		terms := Terms{Start: stats.Money(r.Int64N(most)), Edge: r.Float64() - 0.5, PerCent: 4}
		for figure := range Figures {
			terms.PerLuck[figure] = multiple()
		}
		ended := sessions.Ended{Count: r.UintN(sessions.MostEnded + 1)}
		var endings [sessions.MostEnded]uint8
		for i := range ended.Count {
			ended.Final[i], ended.Wagered[i] = stats.Money(r.Int64N(most)), stats.Money(r.Int64N(most))
			endings[i] = uint8(r.IntN(5))
		}
		var got Block
		got.Adjust(&terms, &ended, &endings)
		for i := range ended.Count {
			gain := float64(ended.Final[i] - terms.Start)
			luck := gain + float64(terms.Edge*float64(ended.Wagered[i]))
			for figure := range Figures {
				taken := float64(terms.PerLuck[figure] * luck)
				want := -int64(taken)
				switch {
				case figure == Gain:
					want = int64(float64(4*gain) - taken)
				case figure == Ahead && gain > 0, figure != Ahead && figure == int(endings[i]):
					want += Certain
				}
				if got[figure][i] != want {
					t.Fatalf("figure %d of session %d under %+v is %d, want %d", figure, i, terms, got[figure][i], want)
				}
			}
		}
	}
}
