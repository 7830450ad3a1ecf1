package bingoreport

import (
	"fmt"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// An answer is all that is known of a hall: exactly, by simulation, or both.
type answer struct {
	Hall
	Exact *bingo.Odds   `json:"exact"`
	Run   *bingo.Result `json:"run"`
}

// calls and winners return the exact distributions, or else the simulated.

func (a answer) calls() stats.Distribution[int] {
	if a.Exact != nil {
		return a.Exact.Distribution
	}
	return a.Run.Tally.Distribution()
}

func (a answer) winners() stats.Distribution[int] {
	if a.Exact != nil {
		return a.Exact.Winners
	}
	return a.Run.Winners.Distribution()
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
func hallMeasures(c Hall) []hallMeasure {
	card := cardWord(c.variant())
	// A card's value is a gain, so each dollar of its price comes back as well.
	returned := func(value stats.Estimate) stats.Estimate { return value.Scale(1/c.Price.Dollars(), 1) }
	return []hallMeasure{
		{"mean", "Mean calls", chart.Number, true,
			(*bingo.Odds).Mean, func(r *bingo.Result) stats.Estimate { return r.Estimate }},
		{"mean_winners", "Mean winners", chart.Number, true,
			func(o *bingo.Odds) float64 { return o.Winners.Mean() },
			func(r *bingo.Result) stats.Estimate { return r.MeanWinners }},
		{"p_shared", "Shared wins", chart.Percent, true,
			func(o *bingo.Odds) float64 { return c.pShared(o.Winners) },
			func(r *bingo.Result) stats.Estimate { return r.PShared }},
		{"p_jackpot", "Won within " + numbers.Counted(c.JackpotCalls, "call"), chart.Percent, c.JackpotCalls > 0,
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
func (m hallMeasure) exactly(a answer) *float64 {
	if !m.applies || a.Exact == nil {
		return nil
	}
	return new(m.exact(a.Exact))
}

// Measures are the figures of a hall besides its calls. One that does not apply is nil.
type Measures[T any] struct {
	MeanWinners    *T `json:"mean_winners"`
	PShared        *T `json:"p_shared"`
	PJackpot       *T `json:"p_jackpot"`
	CardValue      *T `json:"card_value"`
	ReturnToPlayer *T `json:"return_to_player"`
}

func newMeasures[T any](c Hall, value func(hallMeasure) T) Measures[T] {
	byKey := map[string]*T{}
	for _, m := range hallMeasures(c) {
		if m.applies {
			byKey[m.key] = new(value(m))
		}
	}
	return Measures[T]{
		MeanWinners: byKey["mean_winners"], PShared: byKey["p_shared"], PJackpot: byKey["p_jackpot"],
		CardValue: byKey["card_value"], ReturnToPlayer: byKey["return_to_player"],
	}
}

// byKey returns the measures by their keys in JSON.
func (m Measures[T]) byKey() map[string]*T {
	return map[string]*T{"mean_winners": m.MeanWinners, "p_shared": m.PShared, "p_jackpot": m.PJackpot, "card_value": m.CardValue, "return_to_player": m.ReturnToPlayer}
}

// hallSheets returns the measures, the calls and the winners of some halls.
func hallSheets(answers []answer) []report.Table {
	estimate := []string{"exact", "simulated", "low", "high"}
	measures := report.Table{Title: "bingo-halls", Columns: append([]string{"cards", "measure"}, estimate...)}
	calls := report.Table{Title: "bingo-by-call", Columns: append([]string{"cards", "won_within_calls"}, estimate...)}
	winners := report.Table{Title: "bingo-winners", Columns: []string{"cards", "winners", "exact", "simulated"}}
	for _, a := range answers {
		add := func(s *report.Table, name any, exact func(*bingo.Odds) float64, simulated func(*bingo.Result) stats.Estimate) {
			row := []any{a.Cards, name, nil, nil, nil, nil}
			if a.Exact != nil {
				row[2] = exact(a.Exact)
			}
			if a.Run != nil {
				e := simulated(a.Run)
				row[3], row[4], row[5] = e.Mean, e.Low, e.High
			}
			s.Add(row[:len(s.Columns)]...)
		}
		for _, m := range hallMeasures(a.Hall) {
			if m.applies {
				add(&measures, m.key, m.exact, m.simulated)
			}
		}
		for call := 1; call <= a.variant().Balls(); call++ {
			add(&calls, call, func(o *bingo.Odds) float64 { return o.AtMost(call) }, func(r *bingo.Result) stats.Estimate { return r.AtMost(call) })
		}
		listed := a.winners()
		if a.Run != nil {
			listed = a.Run.Winners.Distribution()
		}
		for _, w := range listed.Outcomes() {
			add(&winners, w.Value,
				func(o *bingo.Odds) float64 { return o.Winners.Probability(w.Value) },
				func(*bingo.Result) stats.Estimate { return stats.Estimate{Mean: w.Probability} })
		}
	}
	return []report.Table{measures, calls, winners}
}
