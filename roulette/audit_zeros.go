package roulette

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette/internal/bias"
)

// checkZeros refuses to call a wheel biased for its zeros alone. People leave zeros
// out of logs, and spreadsheets turn 00 into 0.
func (a *examiner) checkZeros() error {
	if !a.Biased || !a.onlyZerosFail() {
		return nil
	}
	l := a.log
	zeros := l.counts[0] + total(l.counts[Pocket00:])
	fair := float64(l.Len()*len(l.zeroPockets())) / float64(l.wheel.Pockets())
	seen := fmt.Sprintf("only the zeros are amiss, with %s in %s where a fair %s wheel has %s",
		numbers.Whole(zeros), numbers.Counted(l.Len(), "spin"), l.wheel, rounded(fair))
	hasDoubleZero := l.wheel.Has(Pocket00) && !l.reading.ColoursOnly
	switch {
	case hasDoubleZero && l.counts[Pocket00] == 0 && float64(zeros) > 0.75*fair:
		return errors.New("the log has no 00, and too many of 0, as when a spreadsheet turns one into the other: " +
			"put each 00 back, in a column of text")
	case !l.reading.WheelGuessed:
		return nil
	case hasDoubleZero && l.counts[0] == 0:
		seen = "the log has 00 but never 0, so it may write every number with two digits"
		return setting.Choose("wheel", seen, European.String(), l.wheel.String())
	case float64(zeros) > fair && l.reading.ColoursOnly:
		return setting.Choose("wheel", seen+", so the wheel may have two", American.String(), l.wheel.String())
	case float64(zeros) > fair:
		seen += ". A spreadsheet may have turned 00 into 0, so put those back, unless the log is right"
	default:
		seen += ". Some may have been left out, or be from another wheel, so mend the log, unless it is right"
	}
	return setting.Choose("wheel", seen, l.wheel.String())
}

func (l *Log) zeroPockets() []Pocket {
	return slices.DeleteFunc(l.wheel.Order(), func(p Pocket) bool { return !p.IsZero() })
}

// onlyZerosFail reports whether the counts would pass if the zeros had their fair
// share, the tests of order pass as it is, and some zero is far from that share.
func (a *examiner) onlyZerosFail() bool {
	l := a.log
	zeros := l.zeroPockets()
	mended := l.counts
	for _, p := range zeros {
		mended[p] = 0
	}
	fair := float64(total(mended[:])) / float64(l.wheel.Pockets()-len(zeros))
	if l.reading.ColoursOnly { // all green is counted as 0
		fair, zeros = fair*float64(len(zeros)), []Pocket{0}
	}
	isFar := false
	for _, p := range zeros {
		mended[p] = int64(math.Round(fair))
		// The root of a count has a standard deviation of about a half.
		isFar = isFar || math.Abs(math.Sqrt(float64(l.counts[p]))-math.Sqrt(fair)) > 1
	}
	scores := a.wheel.MeasureTally(mended[:]).Scores
	for i, test := range a.wheel.Tests {
		if a.Tests[i].Failed && (bias.NeedsOrder(test) || a.reference.Corrected(test, scores[test]) <= a.level) {
			return false
		}
	}
	return isFar && fair > 0
}
