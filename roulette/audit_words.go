package roulette

import (
	"fmt"
	"strconv"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/roulette/internal/bias"
)

var colourNames = []string{bias.Green: "green", bias.Red: "red", bias.Black: "black"}

// describeTest names a test, and says what it saw.
func (a *examiner) describeTest(test int) (name, finding string) {
	chiSquare := func(x float64, freedom int) string {
		return fmt.Sprintf("chi-square is %s, against %s", rounded(x), numbers.Whole(freedom))
	}
	times := func(arc bias.Arc) string {
		return fmt.Sprintf("%s, against %s", numbers.Counted(arc.Hits, "time"), rounded(arc.Expected))
	}
	m := &a.seen
	switch test {
	case bias.Counts:
		return "counts", chiSquare(a.Fit.ChiSquare, a.Fit.Freedom)
	case bias.Colours:
		return "colours", chiSquare(a.Fit.ChiSquare, a.Fit.Freedom)
	case bias.Pairs:
		return "pairs", chiSquare(m.PairsChiSquare, m.PairsFreedom)
	case bias.HotPocket:
		return "hot-pocket", fmt.Sprintf("%v came up %s", a.HotPocket.Pockets[0], times(m.HotPocket))
	case bias.ColdPocket:
		coldest := a.ColdPocket.Pockets[0]
		return "cold-pocket", fmt.Sprintf("the coldest pocket, %v, came up %s", coldest, times(m.ColdPocket))
	case bias.HotSector:
		sector := a.HotSector.Pockets
		return "hot-sector", fmt.Sprintf("the %d pockets from %v to %v came up %s",
			len(sector), sector[0], sector[len(sector)-1], times(m.HotSector))
	case bias.Steps:
		return "steps", describeStep(m.Step, a.wheel.Pockets) + " " + times(m.Step)
	}
	runs := numbers.Counted(m.Runs, "run")
	return "runs", fmt.Sprintf("red and black made %s, against %s", runs, rounded(m.ExpectedRuns))
}

func describeStep(step bias.Arc, pockets int) string {
	first, last := step.Start, step.Start+step.Width-1
	switch {
	case first == 0 && last <= 0:
		return "a number repeated"
	case first == last:
		return "the ball moved " + numbers.Counted(first, "pocket") + " clockwise"
	case last == pockets:
		return "the ball stayed put or moved up to " + numbers.Counted(pockets-first, "pocket") + " back"
	case last > pockets:
		return fmt.Sprintf("the ball moved between %s back and %d on", numbers.Counted(pockets-first, "pocket"), last-pockets)
	}
	return fmt.Sprintf("the ball moved %d to %d pockets clockwise", first, last)
}

// conclude gives the verdict. It prefers a failed test that points at something to one that does not.
func (a *examiner) conclude(failed []int) {
	log := numbers.Counted(a.log.Len(), "spin")
	if len(failed) == 0 {
		a.Verdict = fmt.Sprintf("No sign of bias in %s: nothing stands out more than it often does on a fair wheel.", log)
		return
	}
	worst := failed[0]
	points := func(test int) bool { return test != bias.Counts && test != bias.Colours && test != bias.Pairs }
	for _, test := range failed {
		if points(test) && (!points(worst) || a.seen.Scores[test] > a.seen.Scores[worst]) {
			worst = test
		}
	}
	_, reason := a.describeTest(worst)
	switch worst {
	case bias.HotPocket:
		a.Favoured, reason = a.HotPocket.Pockets, reason+" on a fair wheel"
	case bias.HotSector:
		a.Favoured, reason = a.HotSector.Pockets, reason+" on a fair wheel"
	case bias.ColdPocket:
		reason += " on a fair wheel"
	case bias.Runs, bias.Steps:
		reason = "each spin depends on the last, as " + reason + " by chance"
	case bias.Counts:
		reason = "the pockets' counts are too uneven, though no one pocket or sector stands out"
	case bias.Colours:
		reason = "the colours' counts are too uneven for this wheel"
	default:
		reason = "some pockets follow others too often"
	}
	a.Verdict = fmt.Sprintf("The wheel looks biased over %s: %s.", log, reason)
}

// rounded keeps a decimal only where it matters.
func rounded(x float64) string {
	if x < 100 && x != float64(int64(x)) {
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return numbers.Whole(int64(x + 0.5))
}
