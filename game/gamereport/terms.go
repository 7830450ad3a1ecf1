package gamereport

import (
	"fmt"
	"reflect"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// terms are the game, the money and the limits that a session is played under.
type terms struct {
	strategy.Config // with its defaults filled in
	gameName        string
}

// facts returns the plan's terms, for the JSON.
func (p *plan) facts() report.Facts {
	t := p.terms
	facts := report.Facts{
		"game": p.Game, "game_name": t.gameName, "house_edge": p.lab.HouseEdge(),
		"bankroll": t.Bankroll, "min_bet": t.MinBet, "chip": t.Chip,
		"target": optional.UnlessZero(t.Target), "floor": optional.UnlessZero(t.Floor),
		"max_rounds": optional.UnlessZero(t.MaxRounds), "max_bet": optional.UnlessZero(t.MaxBet),
	}
	addUnlessZero(facts, report.Facts{"trailing_stop": t.TrailingStop, "inside": t.Inside, "outside": t.Outside})
	return facts
}

// addUnlessZero adds the facts that have anything to say.
func addUnlessZero(facts, more report.Facts) {
	for key, value := range more {
		if !reflect.ValueOf(value).IsZero() {
			facts[key] = value
		}
	}
}

// limits returns words such as "$1,000 to $1,500, with stakes of $1 to $500".
func (t terms) limits() string {
	text := t.Bankroll.String()
	if t.Target > 0 {
		text += " to " + t.Target.String()
	}
	if t.MaxBet > 0 {
		text += fmt.Sprintf(", with stakes of %v to %v", t.MinBet, t.MaxBet)
	} else {
		text += fmt.Sprintf(", with stakes from %v up", t.MinBet)
	}
	return text + t.stops()
}

// stops returns any floor, trailing stop and round limit, each after a comma.
func (t terms) stops() (text string) {
	if t.Floor > 0 {
		text += ", stopping at " + t.Floor.String()
	}
	if t.TrailingStop > 0 {
		text += ", leaving " + t.TrailingStop.String() + " below the peak"
	}
	if t.MaxRounds > 0 {
		text += ", in at most " + numbers.Counted(t.MaxRounds, "round")
	}
	return text
}

func (t terms) subtitle() string {
	return fmt.Sprintf("%s, on %s; the unit is %v", t.limits(), t.gameName, t.Unit)
}

func (t terms) marks() []chart.Mark {
	marks := []chart.Mark{{Name: "Start", Value: t.Bankroll.Dollars()}}
	if t.Target > 0 {
		marks = append(marks, chart.Mark{Name: "Target", Value: t.Target.Dollars()})
	}
	if t.Floor > 0 {
		marks = append(marks, chart.Mark{Name: "Floor", Value: t.Floor.Dollars()})
	}
	return marks
}

// mainMeasure is the key of the one that systems are judged by.
func (t terms) mainMeasure() string {
	if t.Target > 0 {
		return pTarget
	}
	return pAhead
}

// newReport starts one with the terms on which the systems choose their stakes.
func (p *plan) newReport(title string) *report.Report {
	r := &report.Report{Title: title + " " + p.terms.gameName, Reading: p.game.Reading, Facts: p.facts()}
	r.AddFacts(report.Facts{"unit": p.terms.Unit, "short": "all-in", "seed": p.Options.Seed, "rng": p.Options.Generator})
	if p.StopIfShort {
		r.Facts["short"] = "stop"
	}
	if p.Record != nil {
		r.Facts["record"], r.Reading = p.Record.Subject, p.Record.Reading
	}
	if p.mayBetAnywhere() {
		r.Facts["usual_bets"] = p.game.Name
		r.Notef("A script names its own spots. Any other stake is on %s.", p.game.Name)
	}
	if len(p.Set) > 0 {
		r.Facts["set"] = p.Set
	}
	p.game.noteStake(r)
	p.addExceptions(r)
	p.terms.noteBetLimits(r)
	return r
}

func (t terms) noteBetLimits(r *report.Report) {
	note := func(kind string, l strategy.Limits) {
		switch {
		case l.Max > 0:
			r.Notef("Each %s bet is from %v to %v.", kind, max(l.Min, stats.Cent), l.Max)
		case l.Min > 0:
			r.Notef("Each %s bet is at least %v.", kind, l.Min)
		}
	}
	note("inside", t.Inside)
	note("outside", t.Outside)
}

// addExceptions names the systems that have a unit of their own, or no minimum.
func (p *plan) addExceptions(r *report.Report) {
	t, units := p.terms, map[string]stats.Money{}
	var noMinimum []string
	for i, name := range p.Labels {
		if p.units != nil && p.units[i] != t.Unit {
			units[name] = p.units[i]
			r.Facts["units"] = units
			r.Notef("The script %s counts in units of %v. {unit} gives every system the same.", name, p.units[i])
		}
		if p.lab.MinBet(p.Systems[i]) < t.MinBet {
			noMinimum = append(noMinimum, name)
		}
	}
	if noMinimum != nil {
		r.Facts["no_minimum"] = noMinimum
		r.Notef("No stake of %s is raised to %v, as {min-bet} was not given.", words.List(noMinimum), t.MinBet)
	} else if t.Unit < t.MinBet {
		r.Notef("The unit is under the table's minimum of %v, so small stakes are raised to that.", t.MinBet)
	}
}
