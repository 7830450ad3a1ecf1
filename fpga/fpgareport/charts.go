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

func (f findings) addCharts(r *report.Report) {
	r.Sheets = append(r.Sheets, f.ruinSheet())
	r.AddChart("fpga-ruin", f.ruinChart)
	if f.exact != nil || f.hasEndings() {
		r.AddChart("fpga-endings", f.endingsChart)
	}
}

// hasEndings reports whether a batch can say how its sessions ended: a rounded
// histogram could put one on the wrong side of its start.
func (f findings) hasEndings() bool { return f.result != nil && !f.result.Final.Rounded() }

func (f findings) oddsName() string {
	if f.exact != nil {
		return "Exact"
	}
	return "Share of the sessions played"
}

func (f findings) subtitle() string {
	return fmt.Sprintf("DE2 switches %v: %s.", f.Switches, describeSwitches(f.Switches))
}

func (f findings) simulatedName() string {
	return fmt.Sprintf("Simulated: %s, with %v intervals",
		numbers.Counted(f.result.Trials, "session"), f.result.Confidence)
}

func (f findings) ruinChart() (*chart.Chart, error) {
	limit := f.MaxSpins
	exact := chart.Series{Name: f.oddsName(), Style: chart.Steps}
	// Late steps are finer than a pixel of the logarithmic axis.
	for spins := 1; spins <= limit; spins = max(spins+1, min(limit, spins+spins/200)) {
		exact.X, exact.Y = append(exact.X, float64(spins)), append(exact.Y, f.odds.RuinBy(spins))
	}
	lines := chart.Lines{
		Title: fmt.Sprintf("%v goes broke within %s in %s of sessions",
			f.Balance, numbers.Counted(limit, "spin"), unit.Percent.Format(f.odds.PRuin)),
		Subtitle: f.subtitle(),
		X:        chart.Axis{Label: "Spins", Log: limit > 20},
		Y:        chart.Axis{Label: "Chance of having too little for the bets", Unit: unit.Percent},
		Series:   []chart.Series{exact},
	}
	if median := f.odds.Spins.Quantile(0.5); f.odds.PRuin >= 0.5 && median > 0 {
		lines.Marks = []chart.Mark{{
			Name: "Half are broke by spin " + numbers.Whole(median), Value: float64(median), Vertical: true,
		}}
	}
	if f.result != nil {
		points := chart.Series{Name: f.simulatedName(), Style: chart.Points}
		for _, spins := range f.milestones() {
			points.Add(float64(spins), f.result.RuinBy(spins))
		}
		lines.Series = append(lines.Series, points)
	}
	return lines.Chart()
}

func (f findings) endingsChart() (*chart.Chart, error) {
	stake := f.Switches.Stake()
	exact := chart.BarSeries{Name: f.oddsName(), ShowValues: true}
	simulated := chart.BarSeries{Style: chart.Points}
	bars := chart.Bars{
		Title: fmt.Sprintf("%s of sessions end with more than their %v",
			unit.Percent.Format(f.odds.Final.AtLeast(f.Balance+stats.Cent)), f.Balance),
		Subtitle: f.subtitle(),
		Value: chart.Axis{
			Label: "Share of sessions of at most " + numbers.Counted(f.MaxSpins, "spin"), Unit: unit.Percent,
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
		{"Still playing", f.Balance},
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
		for _, o := range f.odds.Final.Outcomes() {
			if low <= o.Value && o.Value <= ending.high {
				chance += o.Probability
			}
		}
		bars.Categories = append(bars.Categories, ending.name+", with "+span)
		exact.Values = append(exact.Values, chance)
		if f.result != nil {
			simulated.Add(f.result.Final.Share(f.result.Confidence, low, ending.high))
		}
		low = ending.high + stats.Dollar
	}
	bars.Series = []chart.BarSeries{exact}
	if f.hasEndings() {
		simulated.Name = f.simulatedName()
		bars.Series = append(bars.Series, simulated)
	}
	return bars.Chart()
}

func (f findings) spinChart() (*chart.Chart, error) {
	odds := f.Switches.Odds()
	bars := chart.Bars{
		Title: fmt.Sprintf("A spin of %v loses %s on average",
			odds.Stake(), unit.Dollars.Format(odds.HouseEdge()*odds.Stake().Dollars())),
		Subtitle:      f.subtitle(),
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

func (f findings) ruinSheet() report.Table {
	s := report.Table{Title: "fpga-ruin", Columns: []string{"spins", "exact_p_ruin"}}
	if f.result != nil {
		s.Columns = append(s.Columns, "p_ruin", "ci95_low", "ci95_high")
	}
	for spins := range f.odds.Spins.Max() + 1 {
		row := []any{spins, f.odds.RuinBy(spins)}
		if f.exact == nil {
			row[1] = nil
		}
		if f.result != nil {
			e := f.result.RuinBy(spins).At95()
			row = append(row, e.Mean, e.Low, e.High)
		}
		s.Add(row...)
	}
	return s
}
