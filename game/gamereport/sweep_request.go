package gamereport

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/unit"
)

// A SweepRequest asks for studies of the same systems that differ in one or two settings.
type SweepRequest struct {
	Settings []SweepSetting `json:"settings"`
	// Studies has one for each cell, with the last setting changing fastest. If every
	// setting is a constant, one study serves for all.
	Studies []StrategyRequest `json:"studies"`
	// Options give the Checkpoint, Shard, Merge and Progress of the whole sweep, in place
	// of the studies' own. Their other fields are not used.
	Options batch.Options `json:"-"`
}

// A SweepSetting is one thing that a sweep varies.
type SweepSetting struct {
	Name string `json:"name"`
	// Values are numbers, which are shown in Unit, or else bools or text.
	Values []any     `json:"values"`
	Unit   unit.Unit `json:"unit"`
	// IsConstant says that it is a script's, which the sweep sets. The studies must differ in any other.
	IsConstant bool `json:"constant,omitzero"`
}

// number returns the ith value, if it is one.
func (s SweepSetting) number(i int) (float64, bool) {
	value := reflect.ValueOf(s.Values[i])
	if !value.IsValid() || !value.CanConvert(reflect.TypeFor[float64]()) {
		return 0, false
	}
	if amount, isMoney := s.Values[i].(stats.Money); isMoney {
		return amount.Dollars(), true
	}
	return value.Convert(reflect.TypeFor[float64]()).Float(), true
}

// typed returns the ith value for a script.
func (s SweepSetting) typed(i int) string {
	if number, ok := s.number(i); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return fmt.Sprint(s.Values[i])
}

// shown returns the ith value for people.
func (s SweepSetting) shown(i int) string {
	if number, ok := s.number(i); ok {
		return s.Unit.Exact(number).String()
	}
	return fmt.Sprintf("%.40s", words.Printable(s.typed(i)))
}

func (s SweepSetting) allShown() (shown []string) {
	for i := range s.Values {
		shown = append(shown, s.shown(i))
	}
	return shown
}

func (s SweepSetting) isNumeric() bool {
	for i := range s.Values {
		if _, ok := s.number(i); !ok {
			return false
		}
	}
	return true
}

// label keeps a constant's name as it is spelled.
func (s SweepSetting) label() string {
	if s.IsConstant {
		return s.Name
	}
	return words.Capitalised(s.Name)
}

func (r SweepRequest) check() error {
	if len(r.Settings) == 0 || len(r.Settings) > 2 {
		return setting.Errorf("sweep", "{sweep} varies one or two settings, not %d: make a run for each value of the rest",
			len(r.Settings))
	}
	if len(r.Settings) == 2 && r.Settings[0].Name == r.Settings[1].Name {
		return setting.Errorf("sweep", "{sweep}: %.40s is given twice: list all its values once", r.Settings[0].Name)
	}
	cells := r.cells()
	if cells == 0 || cells > limits.SweepCells {
		return setting.Errorf("sweep", "{sweep}: cannot try %d values: give 1 to %d in all", cells, limits.SweepCells)
	}
	for _, s := range r.Settings {
		if len(r.Studies) != cells && (len(r.Studies) != 1 || !s.IsConstant) {
			return setting.Errorf("sweep", "{sweep}: there are %d studies for %d cells: give one for each",
				len(r.Studies), cells)
		}
		isGiven := map[string]bool{}
		for i := range s.Values {
			if number, _ := s.number(i); math.IsNaN(number) || math.IsInf(number, 0) {
				return setting.Errorf("sweep", "{sweep}: %v is not a value: use a finite number", number)
			}
			if isGiven[s.typed(i)] {
				return setting.Errorf("sweep", "{sweep}: %.40s has the value %s twice: give each once", s.Name, s.shown(i))
			}
			isGiven[s.typed(i)] = true
		}
	}
	if r.Options.IsShard() && r.Options.Shard.Output == nil {
		return errors.New("the shard has nowhere to go: set its Output")
	}
	return nil
}

func (r SweepRequest) names() (names []string) {
	for _, s := range r.Settings {
		names = append(names, s.Name)
	}
	return names
}

func (r SweepRequest) cells() int {
	cells := 1
	for _, s := range r.Settings {
		cells *= len(s.Values)
	}
	return cells
}

// places returns the index of each setting's value in a cell.
func (r SweepRequest) places(cell int) []int {
	last := len(r.Settings[len(r.Settings)-1].Values)
	return []int{cell / last, cell % last}[2-len(r.Settings):]
}

// values returns those of a cell, by setting.
func (r SweepRequest) values(cell int) (values []any) {
	for i, place := range r.places(cell) {
		value := r.Settings[i].Values[place]
		if number, ok := r.Settings[i].number(place); ok {
			value = number
		}
		values = append(values, value)
	}
	return values
}

// describe returns words such as "unit $5 and FACTOR 3".
func (r SweepRequest) describe(cell int) string {
	var parts []string
	for i, place := range r.places(cell) {
		parts = append(parts, r.Settings[i].Name+" "+r.Settings[i].shown(place))
	}
	return words.List(parts)
}

// at names the cell that an error came at.
func (r SweepRequest) at(cell int, err error) error {
	return fmt.Errorf("with %s: %w", r.describe(cell), err)
}
