package main

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// studyHeadJSON says what a study is of.
type studyHeadJSON struct {
	Game any `json:"game"`
	sessionJSON
	Unit  stats.Money `json:"unit"`
	Short string      `json:"short"`
}

func (s *study) headJSON() studyHeadJSON {
	return studyHeadJSON{s.game.json, newSessionJSON(s.lab), s.config.Unit, s.flags.Short}
}

type studyJSON struct {
	studyHeadJSON
	runJSON
	Record      *spinsJSON       `json:"record,omitempty"`
	Best        *bestJSON        `json:"best"`
	Systems     []systemJSON     `json:"systems"`
	Differences []differenceJSON `json:"differences"`
}

type bestJSON struct {
	PTarget float64     `json:"p_target"`
	Stake   stats.Money `json:"stake"`
}

type systemJSON struct {
	Name      string         `json:"name"`
	Simulated *simulatedJSON `json:"simulated"`
	Exact     *exactJSON     `json:"exact"`
	Unsolved  string         `json:"unsolved,omitempty"`
	Need      *needJSON      `json:"smallest_bankroll,omitempty"`
	Recorded  *recordedJSON  `json:"recorded,omitempty"`
}

type simulatedJSON struct {
	strategy.Figures[float64]
	MeanLargestStake float64                     `json:"mean_largest_stake"`
	MeanDrawdown     float64                     `json:"mean_drawdown"`
	CI95             map[string][2]float64       `json:"ci95"`
	StdErr           map[string]float64          `json:"stderr"`
	LargestStake     stats.Money                 `json:"largest_stake"`
	DeepestDrawdown  stats.Money                 `json:"deepest_drawdown"`
	BestSession      int64                       `json:"best_session"`
	WorstSession     int64                       `json:"worst_session"`
	FinalQuantiles   []quantileJSON[stats.Money] `json:"final_quantiles"`
	RoundsQuantiles  []quantileJSON[int64]       `json:"rounds_quantiles"`
	FinalHistogram   []stats.Bin[stats.Money]    `json:"final_histogram"`
}

type exactJSON struct {
	strategy.Figures[float64]
	Dropped        float64                     `json:"dropped"`
	FinalQuantiles []quantileJSON[stats.Money] `json:"final_quantiles"`
}

type quantileJSON[V stats.Value] struct {
	P     float64 `json:"p"`
	Value V       `json:"value"`
	CI95  *[2]V   `json:"ci95,omitempty"`
}

func quantilesJSON[V stats.Value](tally stats.Tally[V]) (quantiles []quantileJSON[V]) {
	for _, p := range quantilePoints {
		low, high := tally.QuantileInterval(p)
		quantiles = append(quantiles, quantileJSON[V]{p, tally.Quantile(p), &[2]V{low, high}})
	}
	return quantiles
}

// needJSON has a null bankroll and risk, and a reason, if no money is enough.
type needJSON struct {
	MaxRuin  float64       `json:"max_ruin"`
	Bankroll *stats.Money  `json:"bankroll"`
	Risk     *estimateJSON `json:"risk"`
	Reason   string        `json:"reason,omitempty"`
}

// differenceJSON is the figures of one system less those of another.
type differenceJSON struct {
	System    string       `json:"system"`
	Less      string       `json:"less"`
	PTarget   estimateJSON `json:"p_target"`
	PRuin     estimateJSON `json:"p_ruin"`
	MeanFinal estimateJSON `json:"mean_final"`
}

func (s *study) json() studyJSON {
	out := studyJSON{studyHeadJSON: s.headJSON(), Differences: []differenceJSON{}}
	out.Seed, out.RNG = uint64(s.flags.Seed), s.flags.RNG.String()
	if s.result != nil {
		out.runJSON = s.flags.runJSON(s.result.Status)
	}
	if s.best != nil {
		out.Best = &bestJSON{s.best.PTarget, s.best.Stake}
	}
	if s.game.record != nil {
		out.Record = &s.game.record.json
	}
	for i, en := range s.entries {
		out.Systems = append(out.Systems, s.systemJSON(en))
		for j := 0; j < i && s.result != nil; j++ {
			out.Differences = append(out.Differences, newDifferenceJSON(en, s.entries[j], s.result.Difference(i, j)))
		}
	}
	return out
}

func (s *study) systemJSON(en *entry) systemJSON {
	out := systemJSON{Name: en.name, Simulated: newSimulatedJSON(en), Recorded: newRecordedJSON(en)}
	if en.exact != nil {
		out.Exact = &exactJSON{Figures: en.exact.Figures, Dropped: en.exact.Dropped}
		for _, p := range quantilePoints {
			out.Exact.FinalQuantiles = append(out.Exact.FinalQuantiles, quantileJSON[stats.Money]{P: p, Value: en.exact.Final.Quantile(p)})
		}
	}
	if en.unsolved != nil {
		out.Unsolved = en.unsolved.Error()
	}
	switch limit := float64(s.flags.MaxRuin); {
	case en.need != nil:
		risk := newEstimateJSON(en.need.Risk, nil)
		if en.need.Exact {
			risk.ExactMean = &en.need.Risk.Mean
		}
		out.Need = &needJSON{MaxRuin: limit, Bankroll: &en.need.Bankroll, Risk: &risk}
	case en.needless != nil:
		out.Need = &needJSON{MaxRuin: limit, Reason: en.needless.Error()}
	}
	return out
}

func newSimulatedJSON(en *entry) *simulatedJSON {
	sim := en.simulated
	if sim == nil {
		return nil
	}
	out := &simulatedJSON{
		Figures: strategy.Figures[float64]{
			PTarget: sim.PTarget.Mean, PRuin: sim.PRuin.Mean, PFloor: sim.PFloor.Mean, PAhead: sim.PAhead.Mean,
			MeanFinal: sim.MeanFinal.Mean, MeanRounds: sim.MeanRounds.Mean, MeanWagered: sim.MeanWagered.Mean,
		},
		MeanLargestStake: sim.MeanLargestStake.Mean, MeanDrawdown: sim.MeanDrawdown.Mean,
		CI95: map[string][2]float64{}, StdErr: map[string]float64{},
		LargestStake: sim.LargestStake, DeepestDrawdown: sim.Drawdown, BestSession: sim.Best, WorstSession: sim.Worst,
		FinalQuantiles: quantilesJSON(sim.Final), RoundsQuantiles: quantilesJSON(sim.Rounds), FinalHistogram: sim.Final.Bins(),
	}
	for m, measure := range measures {
		e := en.estimate(m)
		out.CI95[measure.key], out.StdErr[measure.key] = [2]float64{e.Low, e.High}, e.StdErr
	}
	return out
}

func newDifferenceJSON(a, b *entry, d strategy.Difference) differenceJSON {
	gap := func(m int, e stats.Estimate) estimateJSON {
		if a.exact == nil || b.exact == nil {
			return newEstimateJSON(e, nil)
		}
		return newEstimateJSON(e, new(*a.solved(m)-*b.solved(m)))
	}
	return differenceJSON{a.name, b.name, gap(pTarget, d.PTarget), gap(pRuin, d.PRuin), gap(meanFinal, d.MeanFinal)}
}
