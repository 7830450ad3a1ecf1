package fpgareport

import (
	"fmt"

	"github.com/croupier/croupier/fpga"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// sessionCharts draw what becomes of a balance, with a batch over it if there is one.
type sessionCharts struct {
	Session
	odds   *fpga.Odds // or the shares seen, in a batch that has none
	result *fpga.Result
}

func (c sessionCharts) addTo(r *report.Report) {
	r.Sheets = append(r.Sheets, c.ruinSheet())
	r.AddChart("fpga-ruin", c.ruin)
	if c.isExact() || c.hasEndings() {
		r.AddChart("fpga-endings", c.endings)
	}
}

func (c sessionCharts) isExact() bool { return c.result == nil || c.result.Odds != nil }

// hasEndings reports whether a batch can say how its sessions ended: a rounded
// histogram could put one on the wrong side of its start.
func (c sessionCharts) hasEndings() bool { return c.result != nil && !c.result.Final.Rounded() }

func (c sessionCharts) oddsName() string {
	if c.isExact() {
		return "Exact"
	}
	return "Share of the sessions played"
}

func (c sessionCharts) subtitle() string {
	return fmt.Sprintf("DE2 switches %v: %s.", c.Switches, describeSwitches(c.Switches))
}

func (c sessionCharts) simulatedName() string {
	return fmt.Sprintf("Simulated: %s, with %v intervals",
		numbers.Counted(c.result.Trials, "session"), c.result.Confidence)
}

func (c sessionCharts) ruin() (*chart.Chart, error) {
	limit := c.MaxSpins
	exact := chart.Series{Name: c.oddsName(), Style: chart.Steps}
	// Late steps are finer than a pixel of the logarithmic axis.
	for spins := 1; spins <= limit; spins = max(spins+1, min(limit, spins+spins/200)) {
		exact.X, exact.Y = append(exact.X, float64(spins)), append(exact.Y, c.odds.RuinBy(spins))
	}
	lines := chart.Lines{
		Title: fmt.Sprintf("%v goes broke within %s in %s of sessions",
			c.Balance, numbers.Counted(limit, "spin"), unit.Percent.Format(c.odds.PRuin)),
		Subtitle: c.subtitle(),
		X:        chart.Axis{Label: "Spins", Log: limit > 20},
		Y:        chart.Axis{Label: "Chance of having too little for the bets", Unit: unit.Percent},
		Series:   []chart.Series{exact},
	}
	if median := c.odds.Spins.Quantile(0.5); c.odds.PRuin >= 0.5 && median > 0 {
		lines.Marks = []chart.Mark{{
			Name: "Half are broke by spin " + numbers.Whole(median), Value: float64(median), Vertical: true,
		}}
	}
	if c.result != nil {
		points := chart.Series{Name: c.simulatedName(), Style: chart.Points}
		for _, spins := range c.milestones(c.odds) {
			points.Add(float64(spins), c.result.RuinBy(spins))
		}
		lines.Series = append(lines.Series, points)
	}
	return lines.Chart()
}

func (c sessionCharts) endings() (*chart.Chart, error) {
	stake := c.Switches.Stake()
	exact := chart.BarSeries{Name: c.oddsName(), ShowValues: true}
	simulated := chart.BarSeries{Style: chart.Points}
	bars := chart.Bars{
		Title: fmt.Sprintf("%s of sessions end with more than their %v",
			unit.Percent.Format(c.odds.Final.AtLeast(c.Balance+stats.Cent)), c.Balance),
		Subtitle: c.subtitle(),
		Value: chart.Axis{
			Label: "Share of sessions of at most " + numbers.Counted(c.MaxSpins, "spin"), Unit: unit.Percent,
		},
		Horizontal: true,
	}
	low := stats.Money(0)
	for _, ending := range []struct {
		name string
		high stats.Money
	}{
		{"Broke", min(0, stake-stats.Dollar)},
		{"Broke", stake - stats.Dollar},
		{"Still playing", c.Balance},
		{"Ahead", fpga.MaxBalance},
	} {
		if ending.high < low {
			continue
		}
		span := fmt.Sprintf("%v to %v", low, ending.high)
		switch ending.high {
		case low:
			span = low.String()
		case fpga.MaxBalance:
			span = low.String() + " or more"
		}
		chance := 0.0
		for _, o := range c.odds.Final.Outcomes() {
			if low <= o.Value && o.Value <= ending.high {
				chance += o.Probability
			}
		}
		bars.Categories, exact.Values = append(bars.Categories, ending.name+", with "+span), append(exact.Values, chance)
		if c.result != nil {
			simulated.Add(c.result.Final.Share(c.result.Confidence, low, ending.high))
		}
		low = ending.high + stats.Dollar
	}
	bars.Series = []chart.BarSeries{exact}
	if c.hasEndings() {
		simulated.Name = c.simulatedName()
		bars.Series = append(bars.Series, simulated)
	}
	return bars.Chart()
}

func (c sessionCharts) spin() (*chart.Chart, error) {
	odds := c.Switches.Odds()
	bars := chart.Bars{
		Title: fmt.Sprintf("A spin of %v loses %s on average",
			odds.Stake(), unit.Dollars.Format(odds.HouseEdge()*odds.Stake().Dollars())),
		Subtitle:      c.subtitle(),
		CategoryLabel: "Net gain",
		Value:         chart.Axis{Label: "Exact chance", Unit: unit.Percent},
	}
	chances := chart.BarSeries{ShowValues: true}
	for _, o := range odds.Net().Outcomes() {
		bars.Categories = append(bars.Categories, unit.Dollars.Format(o.Value.Dollars()))
		chances.Values = append(chances.Values, o.Probability)
	}
	bars.Series = []chart.BarSeries{chances}
	return bars.Chart()
}

func (c sessionCharts) ruinSheet() report.Table {
	s := report.Table{Title: "fpga-ruin", Columns: []string{"spins", "exact_p_ruin"}}
	if c.result != nil {
		s.Columns = append(s.Columns, "p_ruin", "ci95_low", "ci95_high")
	}
	for spins := range c.odds.Spins.Max() + 1 {
		row := []any{spins, c.odds.RuinBy(spins)}
		if !c.isExact() {
			row[1] = nil
		}
		if c.result != nil {
			e := c.result.RuinBy(spins).At95()
			row = append(row, e.Mean, e.Low, e.High)
		}
		s.Add(row...)
	}
	return s
}
