// Package slot is a slot machine of five reels and ten lines, with free spins.
package slot

import (
	"math/rand/v2"

	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// The symbols are A to F, W for wild and S for scatter. A reel shows its stop and the next two.
var reels = [5]string{
	"FCECFBCEWDCSEFEDFFBDFECBDAASDBFE",
	"DACDEDFDWEFCCFEBEBEFESFFDCBFDACB",
	"FDEBWDBEFFBCDAEEDCDDSEAFFEBFCCCF",
	"EFDSBDBFDCWBCBFDFCAFFCEADFEDECEE",
	"FCEWEFCDFAFBBCFEEEDBSDFDBADFDCEC",
}

// Each line gives its row on each reel.
var lines = [][5]uint8{
	{1, 1, 1, 1, 1}, {0, 0, 0, 0, 0}, {2, 2, 2, 2, 2}, {0, 1, 2, 1, 0}, {2, 1, 0, 1, 2},
	{0, 0, 1, 2, 2}, {2, 2, 1, 0, 0}, {1, 0, 0, 0, 1}, {1, 2, 2, 2, 1}, {0, 1, 1, 1, 0},
}

// coins are what so many of a symbol pay.
var coins = [256][6]stats.Money{
	'W': {3: 100, 500, 5000}, 'A': {3: 50, 200, 1000}, 'B': {3: 20, 75, 250}, 'C': {3: 12, 40, 120},
	'D': {3: 7, 20, 70}, 'E': {3: 5, 18, 50}, 'F': {3: 4, 10, 40}, 'S': {3: 20, 100, 500},
}

const reelLength, coin = 32, 10 * stats.Cent

// Rules are the game.
var Rules = game.Rules{
	Name: "the video slot", Stake: 10 * coin, Play: spin,
	Features: map[string]game.Feature{"free spins": {Multiplier: 3}},
}

func spin(src rand.Source, r *game.Round) {
	stop := func() int { return rng.IntN(src, reelLength) }
	won, scatters := Score(&[5]int{stop(), stop(), stop(), stop(), stop()})
	r.Pay("lines", won*coin)
	if scatters >= 3 {
		r.Pay("scatters", coins['S'][scatters]*coin)
		r.Award("free spins", 10)
	}
}

// Score returns the coins that the lines win, and the scatters in view.
func Score(stops *[5]int) (won stats.Money, scatters int) {
	var window [5][4]byte
	for i, stop := range stops {
		for row := range 3 {
			window[i][row] = reels[i][(stop+row)%reelLength]
			if window[i][row] == 'S' {
				scatters++
			}
		}
	}
	for i := range lines {
		symbol := func(reel int) byte { return window[reel][lines[i][reel]%4] }
		wilds := 0
		for wilds < 5 && symbol(wilds) == 'W' {
			wilds++
		}
		best := coins['W'][wilds]
		if wilds < 5 && symbol(wilds) != 'S' {
			first, run := symbol(wilds), wilds+1
			for run < 5 && (symbol(run) == first || symbol(run) == 'W') {
				run++
			}
			best = max(best, coins[first][run])
		}
		won += best
	}
	return won, scatters
}
