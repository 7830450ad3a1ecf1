package plinko

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// A Goal is the pay table that [Design] is asked for. Only Rows is required.
// Multipliers are given as the prize of a $1 chip: 1000× is 1000 * stats.Dollar.
type Goal struct {
	// Rows is 4 to 32.
	Rows int
	// Return is the return to player, from 0.1 to 2, taken to six decimals.
	// Zero stands for 0.99.
	Return float64
	// Top is the multiplier of the two outer bins, up to a million. Zero leaves
	// it to follow from the volatility or the risk.
	Top stats.Money
	// Min is the least that any bin may pay.
	Min stats.Money
	// Volatility is the standard deviation of the multiplier. Zero leaves it to
	// follow from the risk.
	Volatility float64
	// Risk applies if there is no Volatility. A higher one pays less in the
	// middle, and more toward the edges.
	Risk Risk
}

const (
	minDesignRows = 4
	maxDesignRows = 32 // so that a table's total over all paths fits an int64
	maxTop        = 1_000_000 * stats.Dollar

	returnTolerance = 0.0001
)

// Design returns a board like those of [Online] that meets a goal. Its
// multipliers are symmetric, never fall toward the edges, and are as round as
// the goal allows, with two decimals at most. Its exact return is at most the
// goal's, and within 0.0001 of it (0.01 points). Its volatility is within 2% of
// the goal's, or 0.01 if that is more. The same goal always gives the same board.
//
// If the goal cannot be met, the error says what can.
func Design(goal Goal) (*Board, error) {
	goal.Return = math.Round(cmp.Or(goal.Return, 0.99)*1e6) / 1e6
	if err := goal.check(); err != nil {
		return nil, err
	}
	half := goal.solve()
	if half == nil {
		return nil, goal.nearMiss()
	}
	return mirrored(fmt.Sprintf("the custom %d-row table", goal.Rows), goal.Rows, half)
}

// check refuses what no table could meet, even with any number of decimals.
func (g Goal) check() error {
	switch {
	case g.Rows < minDesignRows || g.Rows > maxDesignRows:
		return setting.Errorf("rows", "a table cannot be designed for %d rows: use %d to %d",
			g.Rows, minDesignRows, maxDesignRows)
	case !(g.Return >= 0.1 && g.Return <= 2):
		return setting.Errorf("return", "a table cannot be designed for a return of %s: use 10%% to 200%%", percent(g.Return))
	case g.Min < 0 || g.Min.Dollars() > g.Return:
		return fmt.Errorf("a table cannot pay at least %s and return %s: use a minimum of 0× to %s",
			times(g.Min), percent(g.Return), times(g.wholeReturn(math.Floor)))
	case !(g.Volatility >= 0) || math.IsInf(g.Volatility, 1):
		return fmt.Errorf("a volatility cannot be %v: use a positive number, such as 2.5", g.Volatility)
	}
	lowest, highest := g.topRange()
	if g.Top != 0 && (g.Top < lowest || g.Top > highest) {
		return setting.Errorf("top", "%d rows that return %s cannot have a top prize of %s: use %s to %s%s",
			g.Rows, percent(g.Return), times(g.Top), times(lowest), times(highest), g.rowsForTop())
	}
	if g.Volatility > 0 {
		if least, most := g.volatilityRange(); g.Volatility < least || g.Volatility > most {
			return fmt.Errorf("%s cannot have a volatility of %v: use %v to %v", g.describe(), g.Volatility, least, most)
		}
	}
	return g.Risk.check()
}

// wholeReturn returns the return as a multiplier, rounded one way to whole cents.
func (g Goal) wholeReturn(round func(float64) float64) stats.Money {
	return stats.Money(round(math.Round(g.Return*1e6) / 1e4))
}

// topRange runs from a table that is flat to one that is all edge.
func (g Goal) topRange() (lowest, highest stats.Money) {
	_, most := g.totals()
	others := (int64(1)<<g.Rows - 2) * int64(g.Min)
	return g.wholeReturn(math.Ceil), min(stats.Money((most-others)/2), maxTop)
}

// rowsForTop names the fewest rows that could carry the top prize.
func (g Goal) rowsForTop() string {
	for g.Rows++; g.Rows <= maxDesignRows; g.Rows++ {
		if lowest, highest := g.topRange(); g.Top >= lowest && g.Top <= highest {
			return fmt.Sprintf(", or at least %d rows", g.Rows)
		}
	}
	return ""
}

// volatilityRange is rounded outward, by less than the tolerance.
func (g Goal) volatilityRange() (least, most float64) {
	calm, wild := g, g
	if g.Top == 0 {
		calm.Top, wild.Top = g.topRange()
	}
	least = calm.outline().volatility(calm.outline().flat())
	most = wild.outline().volatility(wild.outline().steepest())
	return max(math.Floor(100*least), 1) / 100, max(math.Ceil(100*most), 1) / 100
}

// nearMiss explains a goal that lies between the tables that two decimals
// allow, and finds a neighbour of it that can be met.
func (g Goal) nearMiss() error {
	refusal := "no multipliers of two decimals were found for " + g.describe()
	if g.Volatility > 0 {
		refusal += fmt.Sprintf(" at a volatility of %v", g.Volatility)
		loose := g
		loose.Volatility = 0
		if loose.solve() != nil {
			for step := range 40 {
				loose.Volatility = math.Round(100*(g.Volatility+float64(zigzag(step)*g.volatilityTolerance()))) / 100
				if loose.Volatility > 0 && loose.check() == nil && loose.solve() != nil {
					return fmt.Errorf("%s: a volatility of %v can be reached", refusal, loose.Volatility)
				}
			}
			return errors.New(refusal + ": it can be reached without the volatility")
		}
	}
	near := g
	for step := range 200 {
		near.Return = (math.Round(g.Return*1e4) + zigzag(step)) / 1e4
		if near.check() == nil && near.solve() != nil {
			return setting.Errorf("return", "%s: a return of %s can be reached", refusal, percent(near.Return))
		}
	}
	return errors.New(refusal + ": use more rows, or ask for less")
}

// zigzag counts −1, 1, −2, 2 and so on.
func zigzag(step int) float64 { return float64((step/2 + 1) * (step%2*2 - 1)) }

func (g Goal) volatilityTolerance() float64 { return max(0.02*g.Volatility, 0.01) }

func (g Goal) describe() string {
	text := fmt.Sprintf("%d rows that return %s", g.Rows, percent(g.Return))
	if g.Top != 0 {
		text += " with a top prize of " + times(g.Top)
	}
	return text
}

func times(multiplier stats.Money) string { return decimal(multiplier.Dollars()) + "×" }

func percent(share float64) string { return strconv.FormatFloat(100*share, 'g', 7, 64) + "%" }
