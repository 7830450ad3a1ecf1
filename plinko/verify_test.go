package plinko_test

import (
	"slices"
	"testing"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/fair"
)

func TestGoldenVerifiedChips(t *testing.T) {
	// The bins are test vectors of github.com/lucasholder/fair.
	round := fair.Round{ServerSeed: "server seed", ClientSeed: "client seed"}
	for _, want := range []int{7, 2, 5} {
		round.Nonce++
		if bin, _, err := must(plinko.Online(8, plinko.Low)).Verify(round); bin != want || err != nil {
			t.Errorf("nonce %d: got bin %d, %v; want %d", round.Nonce, bin, err, want)
		}
	}
	// Sixteen rows need a second block of bytes. The path is from Python's hmac.
	round.Nonce = 1
	want := []float64{0, 0.5, 1, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 3, 2.5, 3, 3.5, 4, 3.5, 4}
	if bin, path, err := shapes["online"].Verify(round); bin != 12 || !slices.Equal(path, want) {
		t.Errorf("got bin %d by %v, %v", bin, path, err)
	}
}

func TestVerifyRefusesBoardsOutsideTheScheme(t *testing.T) {
	biased := must(plinko.NewBoard(plinko.Config{Rows: 2, Prizes: rising(3), RightChance: 0.6}))
	for _, board := range []*plinko.Board{plinko.PriceIsRight(), biased, {}} {
		_, _, err := board.Verify(fair.Round{})
		wantError(t, err, "one slot, no walls and no bias")
	}
}
