package fpga

import (
	"math/bits"

	"github.com/croupier/croupier/stats/rng"
)

// One random word makes ten spins, as the digits in base 37 of a number below
// 37^10. That number comes by Lemire's method, as in rng.IntN: the words to
// refuse, about one in 4000 at most, are those whose product has a low half
// under spareWords. Multiplying by 37² five times over forms the same product,
// and carries out its digits two at a time.
const (
	spinsPerWord = 10
	sequences    = 37 * 37 * 37 * 37 * 37 * 37 * 37 * 37 * 37 * 37
	spareWords   = 1 << 64 % sequences
)

// pairGains holds the net gains of two spins, at 37 × the first + the second.
type pairGains [pockets * pockets][2]int16

func newPairGains(switches Switches) *pairGains {
	var pairs pairGains
	gains := switches.gains()
	for i := range pairs {
		pairs[i] = [2]int16{int16(gains[i/pockets]), int16(gains[i%pockets])}
	}
	return &pairs
}

// A reel spins ahead, so that a session needs only to add up the gains. What
// one session leaves unused goes to the next.
type reel struct {
	src   *rng.Xoshiro
	pairs *pairGains
	gains [50 * spinsPerWord]int16
	left  int // of gains, at its end
}

func (r *reel) refill() {
	src, pairs := r.src, r.pairs
	for gains := r.gains[:]; len(gains) >= spinsPerWord; gains = gains[spinsPerWord:] {
		word := src.Uint64()
		for word*sequences < spareWords {
			word = src.Uint64()
		}
		next := func() [2]int16 {
			var pair uint64
			pair, word = bits.Mul64(word, pockets*pockets)
			return pairs[pair]
		}
		// Unrolled, as the compiler does not.
		*(*[2]int16)(gains[0:]) = next()
		*(*[2]int16)(gains[2:]) = next()
		*(*[2]int16)(gains[4:]) = next()
		*(*[2]int16)(gains[6:]) = next()
		*(*[2]int16)(gains[8:]) = next()
	}
	r.left = len(r.gains)
}

// play plays one session.
func (r *reel) play(balance, stake, maxSpins int) (spins, final int) {
	for spins < maxSpins && balance >= stake {
		if r.left == 0 {
			r.refill()
		}
		gains := r.gains[len(r.gains)-r.left:][:min(r.left, maxSpins-spins)]
		played := len(gains)
		for i, gain := range gains {
			balance += int(gain)
			// One comparison finds both ruin and a balance past its 16 bits.
			if uint(balance-stake) > uint(maxBalance-stake) {
				played, balance = i+1, min(balance, maxBalance)
				break
			}
		}
		spins += played
		r.left -= played
	}
	return spins, balance
}
