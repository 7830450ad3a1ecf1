package fpga

import (
	"math/big"
	"testing"

	"github.com/croupier/croupier/stats/rng"
)

// The reel's spins are worked out again in big integers, and played on the model.
func TestReelPlaysAsTheModelDoes(t *testing.T) {
	words, refused := rng.New(5), 0
	var waiting []int
	nextSpin := func() (spin int) {
		for len(waiting) == 0 {
			all := new(big.Int).Exp(big.NewInt(37), big.NewInt(10), nil)
			two64 := new(big.Int).Lsh(big.NewInt(1), 64)
			product := new(big.Int).SetUint64(words.Uint64())
			high, low := new(big.Int).DivMod(product.Mul(product, all), two64, new(big.Int))
			if low.Cmp(two64.Mod(two64, all)) < 0 {
				refused++
				continue
			}
			for n := high.Int64(); len(waiting) < 10; n /= 37 {
				waiting = append(waiting, int(n%37))
			}
		}
		spin, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		return spin
	}

	const switches Switches = 0x24853
	r := reel{src: rng.New(5), pairs: newPairGains(switches)}
	for i := range 5000 {
		start, maxSpins := []int{0, 9, 32, 65500, 65535}[i%5], 1+i%700
		c, spins := Circuit{extra: start - startBalance}, 0
		for ; spins < maxSpins && c.balance() >= 9; spins++ {
			c.press(switches, nextSpin())
		}
		if gotSpins, got := r.play(start, 9, maxSpins); gotSpins != spins || got != c.balance() {
			t.Fatalf("session %d ends on $%d after %d spins, and the model's on $%d after %d", i, got, gotSpins, c.balance(), spins)
		}
	}
	if refused == 0 {
		t.Error("no word was refused, so that path is untested")
	}
}

func BenchmarkReelSpin(b *testing.B) {
	r := reel{src: rng.New(1), pairs: newPairGains(0x24853)}
	for spins := 0; spins < b.N; {
		played, _ := r.play(startBalance, 9, 1000)
		spins += played
	}
}
