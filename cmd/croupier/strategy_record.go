package main

import (
	"fmt"
	"iter"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/strategy"
)

// A record is real rounds, to try the systems on.
type record struct {
	outcomes iter.Seq[int]
	rounds   int64
	note     string
	json     spinsJSON
}

// recordedJSON is a system's result on the record, and the shares of fair
// sessions that end lower and higher.
type recordedJSON struct {
	strategy.Session
	PLower  *estimateJSON `json:"p_lower"`
	PHigher *estimateJSON `json:"p_higher"`
}

func newRecordedJSON(en *entry) *recordedJSON {
	if en.recorded == nil {
		return nil
	}
	return &recordedJSON{*en.recorded, en.fairShare(-1), en.fairShare(1)}
}

// fairShare returns the share of fair sessions that end below (−1) or above (1)
// the recorded one, or nil if they were neither simulated nor solved.
func (en *entry) fairShare(side stats.Money) *estimateJSON {
	final := en.recorded.Final
	var exact *float64
	if en.exact != nil {
		exact = new(en.exact.Final.AtLeast(final + stats.Cent))
		if side < 0 {
			exact = new(en.exact.Final.AtMost(final - stats.Cent))
		}
	}
	switch {
	case en.simulated != nil:
		return new(newEstimateJSON(shareOf(en.simulated.Final, func(v stats.Money) bool { return (v-final)*side > 0 }), exact))
	case exact != nil:
		return &estimateJSON{*exact, 0, [2]float64{*exact, *exact}, exact}
	}
	return nil
}

func describeShare(share *estimateJSON) string {
	switch {
	case share == nil:
		return "-"
	case share.ExactMean != nil:
		return rounded(chart.Percent, *share.ExactMean)
	}
	return withMargin(chart.Percent, stats.Estimate{Mean: share.Mean, Low: share.CI95[0], High: share.CI95[1]})
}

func (s *study) recordHeadline() string {
	top := s.entries[0]
	for _, en := range s.entries {
		if en.recorded.Final > top.recorded.Final {
			top = en
		}
	}
	text := fmt.Sprintf("On the recorded spins, from %v on %s, %s.", s.config.Bankroll, s.game.words, describeVisit(top.name, *top.recorded))
	if slices.ContainsFunc(s.entries, func(en *entry) bool { return en.recorded.Final < top.recorded.Final }) {
		text += " No other system ended with more."
	}
	if lower := top.fairShare(-1); lower != nil {
		text += fmt.Sprintf(" On a fair wheel, %s of its sessions end lower and %s higher.", describeShare(lower), describeShare(top.fairShare(1)))
	}
	return text
}

func (s *study) recordTable() table {
	t := table{
		title:   "On the recorded spins; the tables after this one are for a fair wheel",
		columns: []string{"System", "Ending", "Rounds", "Final bankroll", "Fair sessions lower", "Fair sessions higher"},
	}
	for _, en := range s.entries {
		r := en.recorded
		t.add(en.name, r.Ending.String(), whole(r.Rounds), r.Final.String(), describeShare(en.fairShare(-1)), describeShare(en.fairShare(1)))
	}
	return t
}

// recordedPath returns a system's bankroll on the record after each of the rounds.
func (s *study) recordedPath(en *entry, rounds []int64) ([]float64, error) {
	path, played := []float64{s.config.Bankroll.Dollars()}, int64(0)
	session, err := s.lab.Backtest(en.system, s.game.record.outcomes, func(m strategy.Move) {
		played++
		if len(path) < len(rounds) && played == rounds[len(path)] {
			path = append(path, m.Bankroll.Dollars())
		}
	})
	for len(path) < len(rounds) {
		path = append(path, session.Final.Dollars())
	}
	return path, err
}
