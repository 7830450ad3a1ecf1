package roulette

import (
	"fmt"
	"strconv"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/roulette/internal/bias"
)

// describeTests names the tests, and says what each saw.
func (a *Audit) describeTests(m *bias.Measures) []AuditTest {
	chiSquare := func(x float64, freedom int) string {
		return fmt.Sprintf("chi-square is %s, against %s", rounded(x), rounded(float64(freedom)))
	}
	against := func(hits int64, expected float64) string {
		return fmt.Sprintf("%s, against %s", numbers.Counted(hits, "time"), rounded(expected))
	}
	sector := a.HotSector.Pockets
	return []AuditTest{
		bias.Counts:    {Name: "counts", Finding: chiSquare(m.ChiSquare, a.Fit.Freedom)},
		bias.HotPocket: {Name: "hot-pocket", Finding: fmt.Sprintf("%v came up %s", a.HotPocket.Pockets[0], against(m.HotPocket.Hits, m.HotPocket.Expected))},
		bias.HotSector: {Name: "hot-sector", Finding: fmt.Sprintf("the %d pockets from %v to %v came up %s",
			len(sector), sector[0], sector[len(sector)-1], against(m.HotSector.Hits, m.HotSector.Expected))},
		bias.Runs:  {Name: "runs", Finding: fmt.Sprintf("red and black made %s, against %s", numbers.Counted(m.Runs, "run"), rounded(m.ExpectedRuns))},
		bias.Steps: {Name: "steps", Finding: describeStep(m.Step, len(a.Counts)) + " " + against(m.Step.Hits, m.Step.Expected)},
		bias.Pairs: {Name: "pairs", Finding: chiSquare(m.PairsChiSquare, m.PairsFreedom)},
	}
}

func describeStep(step bias.Arc, pockets int) string {
	first, last := step.Start, step.Start+step.Width-1
	switch {
	case first == 0 && last <= 0:
		return "a number repeated"
	case first == last:
		return "the ball moved " + numbers.Counted(first, "pocket") + " clockwise"
	case last >= pockets:
		return fmt.Sprintf("the ball moved from %d pockets back to %d on", pockets-first, last-pockets)
	}
	return fmt.Sprintf("the ball moved %d to %d pockets clockwise", first, last)
}

// conclude gives the verdict. It prefers a failed test that points at something to one that does not.
func (a *Audit) conclude(m *bias.Measures, spins int) {
	log := numbers.Counted(spins, "spin")
	if !a.Biased {
		a.Verdict = fmt.Sprintf("No sign of bias in %s: nothing stands out more than it often does on a fair wheel.", log)
		return
	}
	worst := -1
	for _, test := range []int{bias.HotPocket, bias.HotSector, bias.Runs, bias.Steps} {
		if a.Tests[test].Failed && (worst < 0 || m.Scores[test] > m.Scores[worst]) {
			worst = test
		}
	}
	var reason string
	switch {
	case worst == bias.HotPocket:
		a.Favoured, reason = a.HotPocket.Pockets, a.Tests[worst].Finding+" on a fair wheel"
	case worst == bias.HotSector:
		a.Favoured, reason = a.HotSector.Pockets, a.Tests[worst].Finding+" on a fair wheel"
	case worst >= 0:
		reason = "each spin depends on the last, as " + a.Tests[worst].Finding + " by chance"
	case a.Tests[bias.Counts].Failed:
		reason = "the pockets' counts are too uneven, though no one pocket or sector stands out"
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
