package main

import (
	"fmt"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

// A hallAnswer is what is known of a hall: exactly, by simulation, or both.
type hallAnswer struct {
	bingo.Config
	exact *bingo.Odds
	run   *bingo.Result
}

// calls and winners return the exact distributions, or else the simulated.

func (a hallAnswer) calls() stats.Distribution[int] {
	if a.exact != nil {
		return a.exact.Distribution
	}
	return a.run.Tally.Distribution()
}

func (a hallAnswer) winners() stats.Distribution[int] {
	if a.exact != nil {
		return a.exact.Winners
	}
	return a.run.Winners.Distribution()
}

// A hallMeasure is a figure that both odds and sim give.
type hallMeasure struct {
	key, label string
	unit       chart.Unit
	applies    bool
	exact      func(*bingo.Odds) float64
	simulated  func(*bingo.Result) stats.Estimate
}

// hallMeasures lists the same keys for every hall, with the mean calls first.
func hallMeasures(c bingo.Config) []hallMeasure {
	card := cardWord(c.Pattern.Variant())
	// A card's value is a gain, so each dollar of its price comes back as well.
	returned := func(value stats.Estimate) stats.Estimate { return rescaled(value, 1, 1/c.Price.Dollars()) }
	return []hallMeasure{
		{"mean", "Mean calls", chart.Number, true,
			(*bingo.Odds).Mean, func(r *bingo.Result) stats.Estimate { return r.Estimate }},
		{"mean_winners", "Mean winners", chart.Number, true,
			func(o *bingo.Odds) float64 { return o.Winners.Mean() },
			func(r *bingo.Result) stats.Estimate { return r.MeanWinners }},
		{"p_shared", "Shared wins", chart.Percent, true,
			func(o *bingo.Odds) float64 { return o.Winners.AtLeast(2) },
			func(r *bingo.Result) stats.Estimate { return r.PShared }},
		{"p_jackpot", "Won within " + counted(c.JackpotCalls, "call"), chart.Percent, c.JackpotCalls > 0,
			func(o *bingo.Odds) float64 { return o.AtMost(c.JackpotCalls) },
			func(r *bingo.Result) stats.Estimate { return r.AtMost(c.JackpotCalls) }},
		{"card_value", fmt.Sprintf("Net value of a %s", card), chart.Dollars, hasMoney(c),
			func(o *bingo.Odds) float64 { return o.CardValue },
			func(r *bingo.Result) stats.Estimate { return r.CardValue }},
		{"return_to_player", "Return to player", chart.Percent, c.Price > 0,
			func(o *bingo.Odds) float64 { return returned(stats.Estimate{Mean: o.CardValue}).Mean },
			func(r *bingo.Result) stats.Estimate { return returned(r.CardValue) }},
	}
}

// exactly returns the measure's exact value, or nil if there is none.
func (m hallMeasure) exactly(a hallAnswer) *float64 {
	if !m.applies || a.exact == nil {
		return nil
	}
	return new(m.exact(a.exact))
}

// measuresJSON holds each measure but the mean calls, or null if it does not apply.
type measuresJSON[T any] struct {
	MeanWinners    *T `json:"mean_winners"`
	Shared         *T `json:"p_shared"`
	Jackpot        *T `json:"p_jackpot"`
	CardValue      *T `json:"card_value"`
	ReturnToPlayer *T `json:"return_to_player"`
}

func newMeasuresJSON[T any](c bingo.Config, value func(hallMeasure) T) measuresJSON[T] {
	byKey := map[string]*T{}
	for _, m := range hallMeasures(c) {
		if m.applies {
			byKey[m.key] = new(value(m))
		}
	}
	return measuresJSON[T]{byKey["mean_winners"], byKey["p_shared"], byKey["p_jackpot"], byKey["card_value"], byKey["return_to_player"]}
}

// hallSheets returns the measures, the calls and the winners of some halls.
func hallSheets(answers []hallAnswer) []sheet {
	estimate := []string{"exact", "simulated", "low", "high"}
	measures := sheet{name: "bingo-halls", columns: append([]string{"cards", "measure"}, estimate...)}
	calls := sheet{name: "bingo-by-call", columns: append([]string{"cards", "won_within_calls"}, estimate...)}
	winners := sheet{name: "bingo-winners", columns: []string{"cards", "winners", "exact", "simulated"}}
	for _, a := range answers {
		add := func(s *sheet, name any, exact func(*bingo.Odds) float64, simulated func(*bingo.Result) stats.Estimate) {
			row := []any{a.Cards, name, nil, nil, nil, nil}
			if a.exact != nil {
				row[2] = exact(a.exact)
			}
			if a.run != nil {
				e := simulated(a.run)
				row[3], row[4], row[5] = e.Mean, e.Low, e.High
			}
			s.add(row[:len(s.columns)]...)
		}
		for _, m := range hallMeasures(a.Config) {
			if m.applies {
				add(&measures, m.key, m.exact, m.simulated)
			}
		}
		for call := 1; call <= a.Pattern.Variant().Balls(); call++ {
			add(&calls, call, func(o *bingo.Odds) float64 { return o.AtMost(call) }, func(r *bingo.Result) stats.Estimate { return r.AtMost(call) })
		}
		listed := a.winners()
		if a.run != nil {
			listed = a.run.Winners.Distribution()
		}
		for _, w := range listed.Outcomes() {
			add(&winners, w.Value,
				func(o *bingo.Odds) float64 { return o.Winners.Probability(w.Value) },
				func(*bingo.Result) stats.Estimate { return stats.Estimate{Mean: w.Probability} })
		}
	}
	return []sheet{measures, calls, winners}
}
