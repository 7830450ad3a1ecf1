package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/chart"
)

// mostDetailed is how many systems get a table each.
const mostDetailed = 3

func (s *study) headline() string {
	if s.game.record != nil {
		return s.recordHeadline()
	}
	leader, claim := s.leader()
	if leader == nil {
		return "No system could be solved exactly. Use --method sim, or raise --effort."
	}
	final, _ := leader.value(meanFinal)
	text := fmt.Sprintf("From %v on %s, %s, and ends with %s on average.", s.config.Bankroll, s.game.words, claim, rounded(chart.Dollars, final))
	if s.best != nil {
		text += fmt.Sprintf(" The best possible play gets there %s of the time.", chart.Percent.Format(s.best.PTarget))
	}
	return text
}

// leader returns the system that does best by the main measure, if any is known,
// with words such as "bold reaches $1,500 most often, 64.8% of the time".
func (s *study) leader() (leader *entry, claim string) {
	m, highest, rivals, tied := s.mainMeasure(), -1.0, -1, false
	for _, en := range s.entries {
		chance, known := en.value(m)
		if !known {
			continue
		}
		rivals++
		if math.Abs(chance-highest) <= 1e-9*chance {
			tied = true
		} else if chance > highest {
			leader, highest, tied = en, chance, false
		}
	}
	if leader == nil {
		return nil, ""
	}
	aim, share := "finishes ahead", chart.Percent.Format(highest)+" of the time"
	if m == pTarget {
		aim = "reaches " + s.config.Target.String()
	}
	switch {
	case tied:
		share += ", which no other beats"
	case rivals > 0:
		aim += " most often,"
	}
	return leader, leader.name + " " + aim + " " + share
}

func (s *study) tables() (tables []table) {
	if s.game.record != nil {
		tables = append(tables, s.recordTable())
	}
	if s.flags.MaxRuin > 0 {
		tables = append(tables, s.needTable())
	}
	tables = append(tables, s.overview())
	if spread := s.spreadTable(); spread.rows != nil {
		tables = append(tables, spread)
	}
	if s.result != nil && len(s.entries) > 1 {
		tables = append(tables, s.differenceTable())
	}
	if s.result != nil && len(s.entries) <= mostDetailed {
		for _, en := range s.entries {
			tables = append(tables, s.detailTable(en))
		}
	}
	return tables
}

func (s *study) overview() table {
	t := table{title: fmt.Sprintf("%s; the unit is %v", describeSession(s.config), s.config.Unit), columns: []string{"System"}}
	shown := slices.DeleteFunc([]int{s.mainMeasure(), pRuin, pFloor, meanFinal, meanRounds, meanWagered}, func(m int) bool { return !s.applies(m) })
	for _, m := range shown {
		t.columns = append(t.columns, measures[m].label)
	}
	for _, en := range s.entries {
		row := []string{en.name}
		for _, m := range shown {
			row = append(row, en.brief(m))
		}
		t.add(row...)
	}
	if s.best != nil {
		t.add("best possible", rounded(chart.Percent, s.best.PTarget))
	}
	return t
}

func (s *study) spreadTable() table {
	t := table{columns: []string{"Final bankroll", "5th percentile", "Median", "95th percentile"}}
	if s.result != nil {
		t.columns = append(t.columns, "Worst session", "Best session")
	}
	for _, en := range s.entries {
		d := en.finals()
		if d.Len() == 0 {
			continue
		}
		row := []string{en.name, d.Quantile(0.05).String(), d.Quantile(0.5).String(), d.Quantile(0.95).String()}
		if sim := en.simulated; sim != nil {
			row = append(row, fmt.Sprintf("%v (#%d)", sim.Final.Min(), sim.Worst), fmt.Sprintf("%v (#%d)", sim.Final.Max(), sim.Best))
		}
		t.add(row...)
	}
	return t
}

func (s *study) differenceTable() table {
	m := pRuin
	if s.applies(pTarget) {
		m = pTarget
	}
	t := table{
		title:   "Each system less " + s.entries[0].name + ", on the same rounds",
		columns: []string{"System", measures[m].label, "95% interval", measures[meanFinal].label, "95% interval"},
	}
	for i, en := range s.entries[1:] {
		d := s.result.Difference(i+1, 0)
		chance := d.PRuin
		if m == pTarget {
			chance = d.PTarget
		}
		t.add(en.name, estimated(chart.Percent, chance), interval(chart.Percent, chance),
			estimated(chart.Dollars, d.MeanFinal), interval(chart.Dollars, d.MeanFinal))
	}
	return t
}

func (s *study) detailTable(en *entry) table {
	t := newComparison(en.name + ", over " + counted(s.result.Trials, "session"))
	for m, measure := range measures {
		if s.applies(m) {
			t.compare(measure.label, measure.unit, *en.estimate(m), en.solved(m))
		}
	}
	return t
}

func (s *study) needTable() table {
	t := table{
		title:   "The smallest bankroll with a risk of ruin of at most " + percent(float64(s.flags.MaxRuin)),
		columns: []string{"System", "Bankroll", "Its risk"},
	}
	if s.config.Target > 0 {
		t.title += fmt.Sprintf(", playing to gain %v", s.config.Target-s.config.Bankroll)
	}
	t.title += describeStops(s.config)
	for _, en := range s.entries {
		switch {
		case en.need == nil:
			t.add(en.name, "-", en.needless.Error())
		case en.need.Exact:
			t.add(en.name, en.need.Bankroll.String(), percent(en.need.Risk.Mean))
		case en.need.Risk.Margin() == 0:
			t.add(en.name, en.need.Bankroll.String(), percent(en.need.Risk.Mean)+"; smaller ones were only simulated")
		default:
			t.add(en.name, en.need.Bankroll.String(), interval(chart.Percent, en.need.Risk)+", simulated")
		}
	}
	return t
}

func (s *study) notes() (notes []string) {
	if s.game.record != nil {
		notes = append(notes, s.game.record.note)
	}
	if s.config.Unit < s.config.MinBet {
		notes = append(notes, fmt.Sprintf("The unit is under the table's minimum of %v, so small stakes are raised to that. --min-bet changes it.", s.config.MinBet))
	}
	plays := func(system string) bool {
		return slices.ContainsFunc(s.entries, func(en *entry) bool { return en.system.String() == system })
	}
	if len(s.flags.Line) > 0 && !plays("labouchere") {
		notes = append(notes, "--line changed nothing, as it is for --system labouchere.")
	}
	if s.flags.Share > 0 && !plays("percent") {
		notes = append(notes, "--share changed nothing, as it is for --system percent.")
	}
	var unsolved []string
	dropped := 0.0
	for _, en := range s.entries {
		if en.system.String() == "kelly" && s.lab.HouseEdge() >= 0 {
			notes = append(notes, "Kelly stakes nothing on a bet that does not favour the player, so it leaves before the first round.")
		}
		if en.unsolved != nil {
			unsolved = append(unsolved, en.name)
		} else if en.exact != nil {
			dropped = max(dropped, en.exact.Dropped)
		}
	}
	if s.unsolved != nil {
		unsolved = append(unsolved, "the best possible play")
	}
	if unsolved != nil {
		notes = append(notes, "Too large to solve exactly: "+inWords(unsolved)+". --effort raises the budget.")
	}
	if dropped > 0 {
		bound := math.Ceil(math.Log10(dropped))
		notes = append(notes, fmt.Sprintf("The exact figures leave out sessions whose chance is under 1e%.0f in all.", bound))
	}
	if s.result == nil {
		return notes
	}
	return append(notes, s.simulationNotes()...)
}

func (s *study) simulationNotes() (notes []string) {
	note := "Each system played " + counted(s.result.Trials, "simulated session") + ", which --replay prints by number."
	if slices.ContainsFunc(s.entries, func(en *entry) bool { return en.exact == nil }) {
		note += " A figure with ± is simulated, and has its 95% margin."
	}
	notes = append(notes, note)
	if s.config.MaxBet == 0 && s.config.Target == 0 && slices.ContainsFunc(s.entries, s.stakesGrow) {
		notes = append(notes, "With neither --max-bet nor --target, wins too rare to come up in a simulation can carry a mean. Trust its interval less, and an exact figure more.")
	}
	judged, margin := meanFinal, 0.0
	if s.config.Target > 0 && !s.config.PreciseMean {
		judged = pTarget
	}
	for _, en := range s.entries {
		margin = max(margin, en.estimate(judged).Margin())
	}
	return append(notes, s.flags.endNotes(s.result.Status, margin)...)
}

// stakesGrow reports whether a system has staked more than the bankroll it began with.
func (s *study) stakesGrow(en *entry) bool { return en.simulated.LargestStake > s.config.Bankroll }

func (s *study) sheets() []sheet {
	figures := sheet{name: "strategy-figures", columns: []string{"system", "figure", "simulated", "low", "high", "exact"}}
	finals := sheet{name: "strategy-finals", columns: []string{"system", "final_bankroll", "probability", "method"}}
	for _, en := range s.entries {
		for m, measure := range measures {
			row := []any{en.name, measure.key, nil, nil, nil, nil}
			if e := en.estimate(m); e != nil {
				row[2], row[3], row[4] = e.Mean, e.Low, e.High
			}
			if exact := en.solved(m); exact != nil {
				row[5] = *exact
			}
			figures.add(row...)
		}
		method := "simulated"
		if en.exact != nil {
			method = "exact"
		}
		for _, o := range en.finals().Outcomes() {
			finals.add(en.name, o.Value, o.Probability, method)
		}
	}
	return []sheet{figures, finals}
}
