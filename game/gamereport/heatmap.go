package gamereport

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/unit"
)

// addHeatMap finds the chance of the same target from other bankrolls and units,
// for the first system that has figures and whose stakes depend on the unit.
func (p *plan) addHeatMap(ctx context.Context, s *study) error {
	config, i := s.Config, 0
	// Thirty cells of a script that cannot be solved would take as long as several batches.
	isSlow := func(i int) bool { return isScript(p.Systems[i]) && s.Systems[i].Exact == nil }
	for i < len(p.Systems) && (!p.Systems[i].UsesUnit() || isSlow(i) || !s.Systems[i].Measures.Get(pTarget).IsKnown()) {
		i++
	}
	if p.Detail != report.Full || i == len(p.Systems) || config.Target <= config.Bankroll {
		return nil
	}
	if p.units != nil {
		config.Unit = p.units[i]
	}
	heat := &chart.HeatMap{
		Title:  fmt.Sprintf("How do the bankroll and the unit change %s's chance of %v?", p.Labels[i], config.Target),
		XLabel: "Unit", YLabel: "Bankroll", Unit: unit.Percent,
	}
	units := heatUnits(config)
	for _, unit := range units {
		heat.Columns = append(heat.Columns, unit.String())
	}
	cells := heatCells{
		config: config, system: p.Systems[i].WithUnit(0), opts: p.Options.Unstored(), exact: s.Systems[i].Exact != nil,
	}
	cells.opts.Trials, cells.opts.Precision = heatSessions, 0
	for _, bankroll := range heatBankrolls(config) {
		var row []float64
		for _, unit := range units {
			chance, err := cells.chance(ctx, bankroll, unit)
			if err != nil && isScript(p.Systems[i]) {
				return ctx.Err() // it need not work with money that it was not written for
			} else if err != nil {
				return err
			}
			row = append(row, chance)
		}
		heat.Rows, heat.Values = append(heat.Rows, bankroll.String()), append(heat.Values, row)
	}
	heat.Subtitle = "On " + s.gameName + "; exact"
	if !cells.exact {
		heat.Subtitle = fmt.Sprintf("On %s; %s sessions a cell, so each is good to about one point",
			s.gameName, numbers.Whole(heatSessions))
	}
	s.heatMap = heat
	return nil
}

// heatBankrolls returns round amounts between the target and the floor, from the top down.
func heatBankrolls(c strategy.Config) (bankrolls []stats.Money) {
	for _, percent := range []stats.Money{95, 80, 65, 50, 35, 20} {
		amount := c.Floor + (c.Target-c.Floor)*percent/100
		bankroll := cmp.Or(amount/c.Unit*c.Unit, amount/c.Chip*c.Chip, c.Chip)
		if bankroll > c.Floor && bankroll < c.Target {
			bankrolls = append(bankrolls, bankroll)
		}
	}
	// The study's own takes the place of any that is near it.
	isNear := func(b stats.Money) bool { return max(b-c.Bankroll, c.Bankroll-b) < (c.Target-c.Floor)/15 }
	bankrolls = append(slices.DeleteFunc(bankrolls, isNear), c.Bankroll)
	slices.Sort(bankrolls)
	slices.Reverse(bankrolls)
	return slices.Compact(bankrolls)
}

// heatUnits returns units from a fifth of the study's to ten times it, as far
// as the table allows.
func heatUnits(c strategy.Config) (units []stats.Money) {
	for _, tenths := range []stats.Money{2, 5, 10, 20, 50, 100} {
		unit := c.Unit * tenths / 10 / c.Chip * c.Chip
		units = append(units, min(max(unit, c.MinBet), cmp.Or(c.MaxBet, c.Target)))
	}
	return slices.Compact(units)
}

const heatSessions = 10_000

// heatCells finds the chance in one cell after another.
type heatCells struct {
	config strategy.Config
	system strategy.System
	opts   batch.Options
	exact  bool // until a cell has proved too large to solve
}

func (h *heatCells) chance(ctx context.Context, bankroll, unit stats.Money) (float64, error) {
	c := h.config
	c.Bankroll, c.Unit = bankroll, unit
	lab, err := strategy.NewLab(c)
	if err != nil {
		return 0, err
	}
	if h.exact {
		odds, err := lab.Odds(ctx, h.system)
		if err == nil {
			return odds.PTarget, nil
		}
		if !errors.Is(err, stats.ErrTooLarge) {
			return 0, err
		}
		h.exact = false
	}
	result, err := lab.Simulate(ctx, []strategy.System{h.system}, h.opts)
	if err != nil {
		return 0, err
	}
	return result.Systems[0].Adjusted.PTarget.Mean, nil
}
