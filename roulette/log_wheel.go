package roulette

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette/internal/spinlog"
)

// settleWheel takes the wheel that is given, or else works it out, and says why it is that one.
func (l *Log) settleWheel(file *spinlog.Log, given *Wheel) (why string, err error) {
	doubleZero, err := findDoubleZero(file, given)
	if err != nil {
		return "", err
	}
	switch {
	case given != nil:
		l.wheel, why = *given, "as given"
	case file.First[Pocket000] > 0:
		l.wheel, why = TripleZero, "since the log has 000"
	case doubleZero != "":
		l.wheel, why = American, "since the log has "+doubleZero
	case total(file.Counts[spinlog.Red:]) > 0:
		why = "though colours cannot show it"
	default:
		why = "since the log has no 00 or 000"
	}
	if doubleZero != "" && doubleZero != "00" && !strings.HasSuffix(why, doubleZero) {
		why += ", with " + doubleZero
	}
	if given != nil {
		if lacksZeros(file) {
			why += ", though the log has no zero: check that none was left out"
		}
		return why, nil
	}
	if err := checkFullSize(file.Counts[:Pocket00]); err != nil {
		return "", err
	}
	if lacksZeros(file) {
		reason := fmt.Sprintf("the log has no zero in %s, so put back any that were left out, unless none came up",
			numbers.Counted(len(file.Spins), "spin"))
		return "", setting.Choose("wheel", reason, European.String())
	}
	return why, nil
}

// otherDoubleZeros are the ways to write 00 where only numbers will do.
var otherDoubleZeros = map[uint8]string{spinlog.ThirtySeven: "37", spinlog.MinusOne: "-1"}

// findDoubleZero says how the file writes that pocket: "00", "37 for 00", "-1 for 00", or "" if it has none.
func findDoubleZero(file *spinlog.Log, given *Wheel) (written string, err error) {
	wheelLacksIt := given != nil && !given.Has(Pocket00)
	if file.Padded && file.Counts[0] == 0 && file.First[Pocket000] == 0 {
		switch {
		case wheelLacksIt:
			file.UnpadZero()
		case given == nil && file.Counts[Pocket00] >= 5:
			const reason = "the log has numbers like 07 and no 0, so its 00 could be 0"
			return "", setting.Choose("wheel", reason, European.String(), American.String())
		}
	}
	if file.First[Pocket00] > 0 {
		written = "00"
	}
	for _, code := range []uint8{spinlog.ThirtySeven, spinlog.MinusOne} {
		if file.First[code] == 0 {
			continue
		}
		fault := file.Errorf(file.First[code], "%q is no pocket", otherDoubleZeros[code])
		switch {
		case written != "" || wheelLacksIt:
			return "", fmt.Errorf("%w: correct it, or remove it", fault)
		case given == nil && !standsForDoubleZero(file.Counts, code):
			reason := fault.Error() + ", so correct it, unless it stands for 00"
			return "", setting.Choose("wheel", reason, American.String())
		}
		written = otherDoubleZeros[code] + " for 00"
	}
	return written, nil
}

// lacksZeros reports whether a log goes without a zero for longer than one fair
// log in a thousand does.
func lacksZeros(file *spinlog.Log) bool {
	zeros := []int{0, int(Pocket00), int(Pocket000), spinlog.ThirtySeven, spinlog.MinusOne, spinlog.Green}
	return len(file.Spins) > 252 && !slices.ContainsFunc(zeros, func(symbol int) bool { return file.Counts[symbol] > 0 })
}

// standsForDoubleZero reports whether a code comes up about as often as a
// pocket would. One 37 could be a slip, and without a 0 it could be that.
func standsForDoubleZero(counts [spinlog.Symbols]int64, code uint8) bool {
	n, hits := total(counts[:]), counts[code]
	// The root of a count has a standard deviation of about a half.
	usual := n >= 20 && math.Abs(math.Sqrt(float64(hits))-math.Sqrt(float64(n)/38)) < 1.6
	return usual && (code == spinlog.MinusOne || hits > 1 && counts[0] > 0)
}

// checkFullSize refuses spins that fill the low numbers and miss the high ones,
// as a full wheel's would less than once in a million logs.
func checkFullSize(counts []int64) error {
	highest, seen := 0, 0
	for p, n := range counts {
		if n > 0 {
			highest, seen = p, seen+1
		}
	}
	n := total(counts)
	if n < 20 || highest > 32 || seen < 3 || 2*seen <= highest || math.Pow(float64(highest+1)/37, float64(n)) > 1e-6 {
		return nil
	}
	small, _ := plainWheel(highest)
	if small.Pockets() == Mini.Pockets() {
		small = Mini
	}
	reason := fmt.Sprintf("the log never passes %d in %s, so it is of a different wheel, not a biased one",
		highest, numbers.Counted(n, "spin"))
	return setting.Choose("wheel", reason, small.String(), European.String())
}
