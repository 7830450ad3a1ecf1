package game

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// A Result is what a batch of some [Rules] came to.
type Result struct {
	Figures[stats.Estimate]
	// Batch has each round's net gain.
	Batch *batch.Result[stats.Money]
}

// Simulate plays a million rounds, unless opts say otherwise, as [batch.Simulate] does. It
// is for a game that is too large to solve. Its intervals allow for no prize above the highest
// that came up, except for the Cap, without which it refuses a precision.
func (r Rules) Simulate(ctx context.Context, opts batch.Options) (*Result, error) {
	return (&Exact{rules: r}).Simulate(ctx, opts)
}

// Simulate plays the same rounds as [Rules.Simulate]. Its intervals allow for every prize, and
// it is an error if a round comes to what the exact figures hold impossible.
func (e *Exact) Simulate(ctx context.Context, opts batch.Options) (*Result, error) {
	r := e.rules
	identity, err := r.identity()
	if err != nil {
		return nil, err
	}
	tellers := sync.Pool{New: func() any { return e.newTeller() }}
	game := batch.Game[stats.Money]{
		Name: r.Name, Settings: identity, Exact: e.Net, BlockSize: 1 << 17,
		Fill: func(block batch.Block, gains *stats.Tally[stats.Money], measures map[string]stats.Moments[int64]) error {
			t := tellers.Get().(*teller)
			err := t.play(block, gains, measures)
			if err == nil {
				tellers.Put(t)
			}
			return err
		},
	}
	if e.Net.Len() == 0 && r.Cap > 0 {
		game.Min, game.Max = -r.Stake, r.Cap-r.Stake
	}
	played, err := batch.Simulate(ctx, game, opts)
	if played == nil {
		return nil, err
	}
	if e.Net.Len() > 0 && e.LeftOut == 0 {
		if _, err := played.Tally.Fit(e.Net); err != nil {
			return nil, fmt.Errorf("a gain of %w: the game has changed, or depends on more than its draws", err)
		}
	}
	return &Result{e.estimates(played), played}, err
}

// identity tells the game's checkpoints and shards from another's. Stored files depend on it.
func (r Rules) identity() (any, error) {
	const trialRounds = 2000
	round, err := r.NewRound()
	if err != nil {
		return nil, err
	}
	src, digest := rng.New(0), sha256.New()
	var record []byte
	for range trialRounds {
		paid, wagered, err := round.Play(src)
		if err != nil {
			return nil, err
		}
		record = binary.AppendVarint(binary.AppendVarint(record[:0], int64(paid)), int64(wagered))
		for _, a := range round.accounts(nil, round.last) {
			record = binary.AppendVarint(append(record, a.name...), a.amount)
		}
		digest.Write(record)
	}
	return map[string]any{"stake": r.Stake, "cap": r.Cap, "play": hex.EncodeToString(digest.Sum(nil)[:8])}, nil
}

func (e *Exact) estimates(played *batch.Result[stats.Money]) (f Figures[stats.Estimate]) {
	level, stake := played.Confidence, e.rules.Stake
	// measure allows for a round that has not come up, in which it is as large as most.
	measure := func(key string, most int64, scale float64) (mean, chance stats.Estimate) {
		m := played.Measures[key]
		chance = level.Proportion(m.Count(), played.Trials)
		m.AddN(0, played.Trials-m.Count())
		return m.Estimate(level, 0, most).Scale(scale, 0), chance
	}
	top, perStake := max(e.Prizes.Max(), e.rules.Cap), 1/float64(stake)
	f.HouseEdge, f.Return = played.Scale(-1/stake.Dollars(), 0), played.Scale(1/stake.Dollars(), 1)
	f.Volatility = played.Tally.EstimateStdDev(level, e.Net.Min(), max(e.Net.Max(), e.rules.Cap-stake))
	f.Volatility = f.Volatility.Scale(1/stake.Dollars(), 0)
	f.WinRate = played.Share(stats.Cent, stats.MaxMoney)
	_, f.HitRate = measure(paidKey, 0, 1)
	f.OverCap, f.CapChance = measure(overCapKey, int64(top), perStake)
	f.Wagered, _ = measure(wageredKey, int64(max(0, -e.Net.Min()-stake)), perStake)
	f.Wagered = f.Wagered.Scale(1, 1)
	f.EdgeOnWagered = level.Estimate(func(level stats.Confidence) stats.Estimate {
		edge, wagered := f.HouseEdge, f.Wagered
		if level == 0 {
			edge, wagered = edge.At95(), wagered.At95()
		}
		return stats.Estimate{
			Mean: edge.Mean / wagered.Mean, StdErr: edge.StdErr / wagered.Mean,
			Low:  min(edge.Low/wagered.Low, edge.Low/wagered.High),
			High: max(edge.High/wagered.Low, edge.High/wagered.High),
		}
	})
	keys := slices.Collect(maps.Keys(played.Measures))
	for l := range e.most {
		keys = append(keys, l.key())
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		l, isPart := parseLabel(key)
		if !isPart {
			continue
		}
		most := e.most[l]
		if l.feature != "" { // a feature can add to it many times
			most = 2 * max(most, played.Measures[key].Max())
		}
		mean, chance := measure(key, most, l.scale(stake))
		f.add(l, mean, chance)
	}
	return f
}
