package strategy

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// A sampler turns random numbers into a wager's outcomes. Seeded results depend on
// how it does so, which can therefore never change.
type sampler struct {
	payouts []payout // by outcome
	draw    func(src rand.Source) int
	// upTo is the weight of each outcome and those before it, out of the number
	// of cases or, if there are none, of 2^62.
	upTo []int64

	// A wager may be a small number of equally likely cases, such as pockets.
	// These are their outcomes, from the largest gain down, so that a kernel can
	// tell a payout by comparing. Each case has drawsPerCase of the 16-bit draws,
	// and the draws left over are skipped.
	cases        []int32
	drawsPerCase int
	perDraw      uint64 // a draw times this, over 2^32, is its case
}

func newSampler(w Wager) *sampler {
	d := &sampler{draw: w.Draw}
	cases := countCases(w)
	total := int64(0)
	for i, o := range w.Outcomes {
		d.payouts = append(d.payouts, newPayout(w.Stake, o.Net))
		weight := int64(math.Round(o.Probability * cmp.Or(cases, 1<<62)))
		total += weight
		d.upTo = append(d.upTo, total)
		if cases > 0 {
			d.cases = append(d.cases, slices.Repeat([]int32{int32(i)}, int(weight))...)
		}
	}
	if cases > 0 {
		slices.SortStableFunc(d.cases, func(a, b int32) int { return cmp.Compare(w.Outcomes[b].Net, w.Outcomes[a].Net) })
		d.drawsPerCase = sessions.Draws / len(d.cases)
		d.perDraw = 1<<32/uint64(d.drawsPerCase) + 1
	}
	return d
}

// countCases returns the least common denominator of the probabilities, or 0 if
// it is more than a 16-bit draw can choose among.
func countCases(w Wager) float64 {
	rarest := 1.0
	for _, chance := range w.possible {
		rarest = min(rarest, chance)
	}
	for rarestCases := 1.0; ; rarestCases++ {
		cases := math.Round(rarestCases / rarest)
		if cases > sessions.Draws {
			return 0
		}
		fractional := slices.ContainsFunc(w.Outcomes, func(o Outcome) bool {
			share := float64(o.Probability * cases)
			return math.Abs(share-math.Round(share)) > 1e-13*share
		})
		if !fractional {
			return cases
		}
	}
}

// columns returns the runs of cases that have one outcome or, unless byOutcome,
// one payout: the draws of each, and an outcome.
func (d *sampler) columns(byOutcome bool) (draws, outcomes []int) {
	for i, outcome := range d.cases {
		if i == 0 || d.payouts[outcome] != d.payouts[d.cases[i-1]] || byOutcome && outcome != d.cases[i-1] {
			draws, outcomes = append(draws, 0), append(outcomes, int(outcome))
		}
		draws[len(draws)-1] += d.drawsPerCase
	}
	return draws, outcomes
}

// fromDraws fills room with the outcomes of a burst of draws, as the kernels see them.
//
//go:noinline
func (d *sampler) fromDraws(room *[sessions.BurstRounds]int32, burst *[2 * sessions.BurstRounds]byte) []int32 {
	cases, perDraw, n := d.cases, d.perDraw, uint(0)
	for at := 0; at < len(burst)-1; at += 2 {
		if i := uint64(binary.LittleEndian.Uint16(burst[at:at+2])) * perDraw >> 32; i < uint64(len(cases)) {
			room[n%sessions.BurstRounds] = cases[i]
			n++
		}
	}
	return room[:n]
}

func (d *sampler) fromSource(src rand.Source) (outcome int) {
	if d.draw != nil {
		return d.draw(src)
	}
	total := d.upTo[len(d.upTo)-1]
	point := total
	if d.cases != nil {
		point = int64(rng.IntN(src, len(d.cases)))
	}
	for point >= total { // rounding may leave the weights just short of 2^62
		point = int64(src.Uint64() >> 2)
	}
	outcome, _ = slices.BinarySearch(d.upTo, point+1)
	return outcome
}
