package gamereport

import (
	"fmt"
	"maps"
	"slices"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/strategy"
)

// Terms are the money and the limits that findings are for. A limit that is off is nil.
type Terms struct {
	GameName     string       `json:"game_name"`
	Bankroll     stats.Money  `json:"bankroll"`
	Target       *stats.Money `json:"target"`
	Floor        *stats.Money `json:"floor"`
	TrailingStop *stats.Money `json:"trailing_stop,omitempty"`
	MaxRounds    *int64       `json:"max_rounds"`
	MinBet       stats.Money  `json:"min_bet"`
	MaxBet       *stats.Money `json:"max_bet"`
	Chip         stats.Money  `json:"chip"`
	HouseEdge    float64      `json:"house_edge"`
}

func newTerms(game string, lab *strategy.Lab) Terms {
	c := lab.Config()
	return Terms{
		GameName: game, Bankroll: c.Bankroll, Target: analysis.UnlessZero(c.Target), Floor: analysis.UnlessZero(c.Floor),
		TrailingStop: analysis.UnlessZero(c.TrailingStop),
		MaxRounds:    analysis.UnlessZero(c.MaxRounds), MinBet: c.MinBet, MaxBet: analysis.UnlessZero(c.MaxBet), Chip: c.Chip, HouseEdge: lab.HouseEdge(),
	}
}

// limits returns words such as "$1,000 to $1,500, with stakes of $1 to $500".
func (s Terms) limits() string {
	text := s.Bankroll.String()
	if s.Target != nil {
		text += " to " + s.Target.String()
	}
	if s.MaxBet != nil {
		text += fmt.Sprintf(", with stakes of %v to %v", s.MinBet, s.MaxBet)
	} else {
		text += fmt.Sprintf(", with stakes from %v up", s.MinBet)
	}
	return text + s.stops()
}

// stops returns any floor, trailing stop and round limit, each after a comma.
func (s Terms) stops() (text string) {
	if s.Floor != nil {
		text += ", stopping at " + s.Floor.String()
	}
	if s.TrailingStop != nil {
		text += ", leaving " + s.TrailingStop.String() + " below the peak"
	}
	if s.MaxRounds != nil {
		text += ", in at most " + numbers.Counted(*s.MaxRounds, "round")
	}
	return text
}

func (s Terms) marks() []chart.Mark {
	marks := []chart.Mark{{Name: "Start", Value: s.Bankroll.Dollars()}}
	if s.Target != nil {
		marks = append(marks, chart.Mark{Name: "Target", Value: s.Target.Dollars()})
	}
	if s.Floor != nil {
		marks = append(marks, chart.Mark{Name: "Floor", Value: s.Floor.Dollars()})
	}
	return marks
}

// Staking is the terms on which systems choose the stakes.
type Staking struct {
	Terms
	Unit stats.Money `json:"unit"`
	// Units are those of the scripts that count in another, by name.
	Units map[string]stats.Money `json:"units,omitempty"`
	// NoMinimum names the systems that may stake less than MinBet, as it was not asked for.
	NoMinimum []string `json:"no_minimum,omitempty"`
	// Short is what happens if the bankroll cannot cover a stake: "all-in" or "stop".
	Short string `json:"short"`
	// Inside and Outside are the limits on each bet.
	Inside  strategy.Limits `json:"inside,omitzero"`
	Outside strategy.Limits `json:"outside,omitzero"`
	// UsualBets is set if scripts choose their own. The other systems play these,
	// and the house edge and the best play are theirs.
	UsualBets string `json:"usual_bets,omitempty"`
}

func (p *plan[G]) staking() Staking {
	s := Staking{Terms: newTerms(p.name, p.lab), Unit: p.lab.Config().Unit, Short: "all-in", Inside: p.Inside, Outside: p.Outside, UsualBets: p.bets}
	s.Units = map[string]stats.Money{}
	if p.StopIfShort {
		s.Short = "stop"
	}
	for i, name := range p.Labels {
		if p.units != nil && p.units[i] != s.Unit {
			s.Units[name] = p.units[i]
		}
		if p.lab.MinBet(p.Systems[i]) < s.MinBet {
			s.NoMinimum = append(s.NoMinimum, name)
		}
	}
	return s
}

func (s Staking) subtitle() string {
	return fmt.Sprintf("%s, on %s; the unit is %v", s.limits(), s.GameName, s.Unit)
}

// notes tell of the bets.
func (s Staking) notes() (notes []string) {
	if s.UsualBets != "" {
		notes = append(notes, "A script names its own spots. Any other stake, and the best possible play, is on "+s.UsualBets+".")
	}
	for _, name := range slices.Sorted(maps.Keys(s.Units)) {
		notes = append(notes, fmt.Sprintf("The script %s counts in units of %v. --unit gives every system the same.",
			name, s.Units[name]))
	}
	if s.NoMinimum != nil {
		notes = append(notes, fmt.Sprintf("No stake of %s is raised to %v, as --min-bet was not given.",
			words.List(s.NoMinimum), s.MinBet))
	} else if s.Unit < s.MinBet {
		notes = append(notes, fmt.Sprintf("The unit is under the table's minimum of %v, so small stakes are raised to that.",
			s.MinBet))
	}
	for i, l := range []strategy.Limits{s.Inside, s.Outside} {
		switch kind := []string{"inside", "outside"}[i]; {
		case l.Max > 0:
			notes = append(notes, fmt.Sprintf("Each %s bet is from %v to %v.", kind, max(l.Min, stats.Cent), l.Max))
		case l.Min > 0:
			notes = append(notes, fmt.Sprintf("Each %s bet is at least %v.", kind, l.Min))
		}
	}
	return notes
}

var endingWords = map[strategy.Ending]string{
	strategy.Target: "reached the target", strategy.Ruin: "was ruined", strategy.Floor: "fell to the floor",
	strategy.RoundLimit: "ran out of rounds", strategy.Left: "left the table",
}

func describeVisit(name string, s strategy.Session) string {
	return fmt.Sprintf("%s %s after %s, with %v", name, endingWords[s.Ending], numbers.Counted(s.Rounds, "round"), s.Final)
}
