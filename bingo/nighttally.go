package bingo

import (
	"cmp"
	"errors"

	"github.com/croupier/croupier/stats"
)

type nightTally struct {
	Games      []gameTally         `json:"games"`
	Calls      figure[int]         `json:"calls"`
	Profit     figure[stats.Money] `json:"profit"`
	Losses     figure[int]         `json:"losses"`
	PlayerWins figure[int]         `json:"player_wins"`
}

type gameTally struct {
	Stages   []hallTally         `json:"stages"`
	Calls    figure[int]         `json:"calls"`
	Cost     figure[stats.Money] `json:"cost"`
	Jackpots figure[int]         `json:"jackpots"`
	// WinnersOn are the last stage's winners by its call, if each is paid the jackpot.
	WinnersOn *[maxBalls + 1]stats.Moments[int] `json:"winners_on,omitempty"`
}

func (t *gameTally) winnersWithin(level stats.Confidence, fewest, most int) (means []stats.Estimate) {
	if t.WinnersOn == nil {
		return nil
	}
	var within stats.Moments[int]
	for _, winners := range t.WinnersOn {
		within.Merge(winners)
		mean := within.Estimate(level, fewest, most)
		mean.Mean = max(mean.Mean, float64(fewest)) // if none was won so soon
		means = append(means, mean)
	}
	return means
}

// fit gives an empty tally a place for each game and stage.
func (t *nightTally) fit(p *Programme) {
	for _, g := range p.Games[len(t.Games):] {
		t.Games = append(t.Games, gameTally{Stages: make([]hallTally, len(g.Stages))})
	}
}

func (t *nightTally) merge(next *nightTally) {
	for i, n := range next.Games {
		if i == len(t.Games) {
			t.Games = append(t.Games, gameTally{Stages: make([]hallTally, len(n.Stages))})
		}
		g := &t.Games[i]
		for s := range n.Stages {
			g.Stages[s].merge(&n.Stages[s])
		}
		g.Calls.merge(n.Calls)
		g.Cost.merge(n.Cost)
		g.Jackpots.merge(n.Jackpots)
		if n.WinnersOn != nil {
			g.WinnersOn = cmp.Or(g.WinnersOn, new([maxBalls + 1]stats.Moments[int]))
			for call, winners := range n.WinnersOn {
				g.WinnersOn[call].Merge(winners)
			}
		}
	}
	t.Calls.merge(next.Calls)
	t.Profit.merge(next.Profit)
	t.Losses.merge(next.Losses)
	t.PlayerWins.merge(next.PlayerWins)
}

// checkTally vets a tally from a checkpoint or a shard.
func (p *Programme) checkTally(t *nightTally, trials int64) error {
	errMismatch := errors.New("its tally does not match its programme")
	if t.Profit.Each.Count() != trials || len(t.Games) != len(p.Games) && (trials > 0 || len(t.Games) > 0) {
		return errMismatch
	}
	for i, tally := range t.Games {
		g := &p.Games[i]
		if len(tally.Stages) != len(g.Stages) {
			return errMismatch
		}
		for s, hall := range g.halls(p.Players) {
			if err := hall.checkTally(&tally.Stages[s], trials*int64(g.Repeat)); err != nil {
				return err
			}
		}
	}
	return nil
}

// A figure tallies one quantity twice over: value by value, and by its total over each
// deal, which [widen] needs. Deals are by the number of values in one.
type figure[V stats.Value] struct {
	Each  stats.Tally[V]           `json:"each"`
	Deals map[int]stats.Moments[V] `json:"deals"`
}

func (f *figure[V]) addDeal(values []V) {
	f.Each.AddAll(values)
	var total V
	for _, v := range values {
		total += v
	}
	var deal stats.Moments[V]
	deal.Add(total)
	f.addDeals(len(values), deal)
}

func (f *figure[V]) addDeals(length int, deals stats.Moments[V]) {
	if f.Deals == nil {
		f.Deals = map[int]stats.Moments[V]{}
	}
	deals.Merge(f.Deals[length])
	f.Deals[length] = deals
}

func (f *figure[V]) merge(next figure[V]) {
	f.Each.Merge(next.Each)
	for length, deals := range next.Deals {
		f.addDeals(length, deals)
	}
}

// sample estimates the mean of a figure that lies from low to high.
func (f *figure[V]) sample(level stats.Confidence, low, high V) Sample[V] {
	return Sample[V]{widen(f.Each.Estimate(level, low, high), stats.Float(low), stats.Float(high), f.Deals), f.Each}
}
