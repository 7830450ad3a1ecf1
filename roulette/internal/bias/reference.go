package bias

import (
	"context"
	"slices"
	"sort"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// longestReference is the most spins in a simulated log. By then the scores'
// distributions have settled, and serve for any longer log.
const longestReference = 3000

// A Reference holds the scores of simulated fair logs of one length.
type Reference struct {
	sorted [tests][]float64
	// bestRanks holds each log's best rank in any test, in order. The correction
	// compares with these: it is Westfall and Young's least p-value method.
	bestRanks []int
}

// Simulate spins opts.Trials fair logs, to judge a log of so many spins by.
func (w *Wheel) Simulate(ctx context.Context, spins int, opts batch.Options) (*Reference, error) {
	logs, _, err := batch.Run(ctx, batch.Job[[]Scores]{
		Name: "roulette audit", Grain: 16, BlockSize: 128,
		Play: func(block batch.Block, logs *[]Scores) error {
			log := make([]uint8, min(spins, longestReference))
			for range block.Trials {
				for i := range log {
					log[i] = uint8(rng.IntN(block.Source, w.Pockets))
				}
				*logs = append(*logs, w.Measure(log).Scores)
			}
			return nil
		},
		Merge: func(logs, next *[]Scores) { *logs = append(*logs, *next...) },
	}, opts)
	if err != nil {
		return nil, err
	}

	r := new(Reference)
	for _, test := range w.Tests {
		for _, scores := range *logs {
			r.sorted[test] = append(r.sorted[test], scores[test])
		}
		slices.Sort(r.sorted[test])
	}
	for _, scores := range *logs {
		best := len(*logs)
		for _, test := range w.Tests {
			best = min(best, r.reaching(test, scores[test]))
		}
		r.bestRanks = append(r.bestRanks, best)
	}
	slices.Sort(r.bestRanks)
	return r, nil
}

// reaching returns how many of the fair logs scored at least so much.
func (r *Reference) reaching(test int, score float64) int {
	return len(r.sorted[test]) - sort.SearchFloat64s(r.sorted[test], score)
}

// share counts the audited log among the fair ones, so that no p-value is 0.
func (r *Reference) share(logs int) float64 { return float64(logs+1) / float64(len(r.bestRanks)+1) }

// PValue returns the chance that a fair log scores as much in this test.
func (r *Reference) PValue(test int, score float64) float64 { return r.share(r.reaching(test, score)) }

// Corrected returns the chance that a fair log does as badly in any test.
func (r *Reference) Corrected(test int, score float64) float64 {
	rank := r.reaching(test, score) + 1
	return r.share(sort.SearchInts(r.bestRanks, rank+1))
}
