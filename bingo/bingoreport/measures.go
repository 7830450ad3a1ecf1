package bingoreport

import (
	"slices"
	"strconv"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// An answer is all that is known of a hall, or of one stage of a game: exactly, by
// simulation, or both.
type answer struct {
	setup
	Exact *bingo.Odds
	Run   *bingo.Result
}

// calls returns their exact distribution, or else the simulated.
func (a answer) calls() stats.Distribution[int] {
	if a.Exact != nil {
		return a.Exact.Distribution
	}
	return a.Run.Tally.Distribution()
}

// winners returns their exact distribution, or else the simulated.
func (a answer) winners() stats.Distribution[int] {
	if a.Exact != nil {
		return a.Exact.Winners
	}
	return a.Run.Winners.Distribution()
}

// measure returns a figure with whichever of its values are not nil.
func measure(key, label string, u unit.Unit, exact *float64, simulated *stats.Estimate) report.Measure {
	m := report.Measure{Key: key, Label: label, Unit: u, Exact: exact}
	if simulated == nil {
		return m
	}
	return m.WithEstimate(*simulated)
}

// measure returns a figure with whichever of its values are known.
func (a answer) measure(key, label string, u unit.Unit, exact float64, simulated stats.Estimate) report.Measure {
	return measure(key, label, u, optional.If(a.Exact != nil, exact), optional.If(a.Run != nil, simulated))
}

// within is the chance of a win within so many calls.
func (a answer) within(key string, calls int) report.Measure {
	exact, run := optional.OrZero(a.Exact), optional.OrZero(a.Run)
	return a.measure(key, "Won within "+numbers.Counted(calls, "call"), unit.Percent, exact.AtMost(calls),
		run.AtMost(calls))
}

// raceMeasures declares the figures of the race to a pattern. The mean calls have the given key.
func (a answer) raceMeasures(callsKey string) report.Measures {
	exact, run := optional.OrZero(a.Exact), optional.OrZero(a.Run)
	return report.Measures{
		a.measure(callsKey, "Mean calls", unit.Number, exact.Mean(), run.Estimate),
		a.measure("mean_winners", "Mean winners", unit.Number, exact.Winners.Mean(), run.MeanWinners),
		a.measure("p_shared", "Shared wins", unit.Percent, a.pShared(exact.Winners), run.PShared),
	}
}

// hallMeasures are those of the race, and of the money.
func (a answer) hallMeasures() report.Measures {
	exact, run := optional.OrZero(a.Exact), optional.OrZero(a.Run)
	value := a.measure("card_value", "Net value of a "+a.card(), unit.Dollars, exact.CardValue, run.CardValue)
	// A card's value is a gain, so each dollar of its price comes back as well.
	back := returnToPlayer.Scaled(value, 1/a.Price.Dollars(), 1)
	return append(a.raceMeasures("mean"),
		a.within("p_jackpot", a.JackpotCalls).If(a.JackpotCalls > 0), value.If(a.hasMoney()), back.If(a.Price > 0))
}

var returnToPlayer = report.NewMeasure("return_to_player", "Return to player", unit.Percent)

// stageMeasures are those of the race, and what its prize costs the hall.
func (a answer) stageMeasures() report.Measures {
	measures := a.raceMeasures("calls")
	cost, winners := report.NewMeasure("cost", "Mean cost", unit.Dollars), measures.Get("mean_winners")
	if a.PayEach {
		return append(measures, cost.Scaled(winners, a.Prize.Dollars(), 0))
	}
	return append(measures, cost.Scaled(winners, 0, a.Prize.Dollars()).WithExact(a.Prize.Dollars()))
}

// hallSheets returns the measures, the calls and the winners of some halls.
func hallSheets(answers []answer) []report.Table {
	measures := report.Table{
		Title: "bingo-halls", Columns: []string{"cards", "measure", "exact", "simulated", "low", "high"},
	}
	calls := report.Table{
		Title: "bingo-by-call", Columns: slices.Concat([]string{"cards", "won_within_calls"}, measures.Columns[2:]),
	}
	winners := report.Table{Title: "bingo-winners", Columns: []string{"cards", "winners", "exact", "simulated"}}
	for _, a := range answers {
		measures.Rows = append(measures.Rows, a.hallMeasures().Rows(a.Cards)...)
		for call := 1; call <= a.Pattern.Variant().Balls(); call++ {
			calls.Rows = append(calls.Rows, report.Measures{a.within(strconv.Itoa(call), call)}.Rows(a.Cards)...)
		}
		listed := a.winners()
		if a.Run != nil {
			listed = a.Run.Winners.Distribution()
		}
		for _, w := range listed.Outcomes() {
			exact := optional.OrZero(a.Exact).Winners.Probability(w.Value)
			share := a.measure(strconv.Itoa(w.Value), "", unit.Percent, exact, stats.Estimate{Mean: w.Probability})
			winners.Add(report.Measures{share}.Rows(a.Cards)[0][:len(winners.Columns)]...)
		}
	}
	return []report.Table{measures, calls, winners}
}
