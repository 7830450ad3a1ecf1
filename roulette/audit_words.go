package roulette

import (
	"fmt"
	"strconv"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/roulette/internal/bias"
)

var colourNames = [...]string{bias.Green: "green", bias.Red: "red", bias.Black: "black"}

// describeTest names a test, and says what it saw.
func (l *Log) describeTest(test int, m *bias.Measures) AuditTest {
	chiSquare := func(name string, x float64, freedom int) AuditTest {
		return AuditTest{
			Name: name, Finding: fmt.Sprintf("chi-square is %s, against %s", rounded(x), rounded(float64(freedom))),
		}
	}
	against := func(name, what string, arc bias.Arc) AuditTest {
		return AuditTest{
			Name: name, Finding: fmt.Sprintf("%s %s, against %s",
				what, numbers.Counted(arc.Hits, "time"), rounded(arc.Expected)),
		}
	}
	switch test {
	case bias.Counts:
		return chiSquare("counts", m.ChiSquare, l.wheel.Pockets()-1)
	case bias.Colours:
		return chiSquare("colours", m.Scores[test], 2)
	case bias.Pairs:
		return chiSquare("pairs", m.PairsChiSquare, m.PairsFreedom)
	case bias.HotPocket:
		return against("hot-pocket", l.wheel.Order()[m.HotPocket.Start].String()+" came up", m.HotPocket)
	case bias.ColdPocket:
		return against("cold-pocket", fmt.Sprintf("the coldest pocket, %v, came up", l.wheel.Order()[m.ColdPocket.Start]),
			m.ColdPocket)
	case bias.HotSector:
		sector := l.wheel.sector(m.HotSector).Pockets
		return against("hot-sector",
			fmt.Sprintf("the %d pockets from %v to %v came up", len(sector), sector[0], sector[len(sector)-1]), m.HotSector)
	case bias.Steps:
		return against("steps", describeStep(m.Step, l.wheel.Pockets()), m.Step)
	}
	return AuditTest{
		Name: "runs", Finding: fmt.Sprintf("red and black made %s, against %s",
			numbers.Counted(m.Runs, "run"), rounded(m.ExpectedRuns)),
	}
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
func (l *Log) conclude(a *Audit, m *bias.Measures, failed []int) {
	log := numbers.Counted(l.Len(), "spin")
	if len(failed) == 0 {
		a.Verdict = fmt.Sprintf("No sign of bias in %s: nothing stands out more than it often does on a fair wheel.", log)
		return
	}
	worst := failed[0]
	points := func(test int) bool { return test != bias.Counts && test != bias.Colours && test != bias.Pairs }
	for _, test := range failed {
		if points(test) && (!points(worst) || m.Scores[test] > m.Scores[worst]) {
			worst = test
		}
	}
	reason := l.describeTest(worst, m).Finding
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
