package gamereport

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"reflect"
	"strconv"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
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

// A sweep holds a study for each cell, or for the first few if it is partial.
type sweep struct {
	SweepRequest
	studies []*study
	partial bool
	contest
}

// Sweep makes each study in turn, once it has checked them all, and then holds each system
// in each cell against the best. It refuses a setting that changes nothing. A shard has no report.
func Sweep(ctx context.Context, r SweepRequest) (*report.Report, error) {
	var shard bytes.Buffer // so that it is written whole or not at all
	plans, err := r.plans(&shard)
	if err != nil {
		return nil, err
	}
	s := &sweep{SweepRequest: r}
	err = s.run(ctx, plans)
	switch {
	case err != nil && (ctx.Err() == nil || len(s.studies) == 0 || r.Options.IsShard()):
		return nil, err
	case err != nil:
		s.partial, s.contest = true, contest{}
	case r.Options.IsShard():
		_, err = shard.WriteTo(r.Options.Shard.Output)
		return nil, err
	}
	return s.report(), err
}

func (s *sweep) run(ctx context.Context, plans []*plan) error {
	played := int64(0)
	for cell, p := range plans {
		if progress := s.Options.Progress; progress != nil {
			p.Options.Progress = func(done, planned int64) { progress(played+done, played+planned*int64(len(plans)-cell)) }
		}
		study, err := p.run(ctx)
		if study != nil {
			played += optional.OrZero(study.result).Trials
			s.studies = append(s.studies, study)
		}
		if err != nil {
			return s.at(cell, err)
		}
	}
	if s.Options.IsShard() {
		return nil
	}
	if err := cmp.Or(plans[0].refuseIdleScripts(s.studies...), s.refuseIdleSettings(s.findingsOf)); err != nil {
		return err
	}
	return s.judge(ctx)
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

// study returns the request of a cell.
func (r SweepRequest) study(cell int, shard io.Writer) (StrategyRequest, error) {
	study := r.Studies[cell%len(r.Studies)]
	study.Detail, study.Set = report.Brief, maps.Collect(maps.All(study.Set))
	for i, place := range r.places(cell) {
		s := r.Settings[i]
		if _, isSet := study.Set[s.Name]; isSet && s.IsConstant {
			return study, setting.Errorf("sweep", "%.40s is in both {set} and {sweep}: leave it out of one", s.Name)
		} else if s.IsConstant {
			study.Set[s.Name] = s.typed(place)
		}
	}
	o := &study.Options
	o.Checkpoint, o.Shard, o.Merge, o.Part = r.Options.Checkpoint, r.Options.Shard, r.Options.Merge, &cell
	if o.IsShard() {
		o.Shard.Output = shard
	}
	return study, nil
}

func (r SweepRequest) plans(shard io.Writer) (plans []*plan, err error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	shared := new(optima)
	for cell := range r.cells() {
		study, err := r.study(cell, shard)
		if err != nil {
			return nil, err
		}
		p, err := resumedPlan(study)
		if cell > 0 && plans[cell-1].isEarlier && (err != nil || !p.lab.Resumes(p.Systems, p.Options)) {
			if earlier := earlierPlan(study); earlier != nil {
				p, err = earlier, nil // the values still to come go on as the sweep began
			}
		}
		if err != nil {
			return nil, r.at(cell, err)
		}
		p.optima, p.swept, plans = shared, r.names(), append(plans, p)
		if len(p.Systems) != len(plans[0].Systems) {
			return nil, setting.Errorf("sweep", "{sweep}: the studies have different systems: give each the same ones")
		}
		shared.skipsTable = shared.skipsTable || p.bestKey() != plans[0].bestKey()
	}
	return plans, r.refuseIdleSettings(func(cell int) any { return &plans[cell].StrategyRequest })
}

// refuseIdleSettings returns an error for a setting whose values all have the same JSON of something.
func (r SweepRequest) refuseIdleSettings(of func(cell int) any) error {
	digests := make([][sha256.Size]byte, r.cells())
	for cell := range digests {
		data, err := json.Marshal(of(cell))
		if err != nil {
			return nil //nolint:nilerr // what has no JSON cannot be shown to be the same
		}
		digests[cell] = sha256.Sum256(data)
	}
	stride := len(digests)
	for i, s := range r.Settings {
		stride /= len(s.Values)
		isIdle := len(s.Values) > 1
		for cell := range digests {
			isIdle = isIdle && digests[cell] == digests[cell-stride*r.places(cell)[i]]
		}
		if isIdle {
			return setting.Errorf("sweep", "{sweep}: %.40s changes nothing in this run, as every value plays alike: "+
				"sweep another setting, or other values", s.Name)
		}
	}
	return nil
}

// findingsOf returns all that a cell's study found.
func (s *sweep) findingsOf(cell int) any {
	study := s.studies[cell]
	found := []any{optional.OrZero(study.onBet.Optimum).PTarget}
	for i := range study.Systems {
		found = append(found, study.json(&study.Systems[i]))
	}
	return found
}

// at names the cell that an error came at.
func (r SweepRequest) at(cell int, err error) error {
	return fmt.Errorf("with %s: %w", r.describe(cell), err)
}

// describe returns words such as "unit $5 and FACTOR 3".
func (r SweepRequest) describe(cell int) string {
	var parts []string
	for i, place := range r.places(cell) {
		parts = append(parts, r.Settings[i].Name+" "+r.Settings[i].shown(place))
	}
	return words.List(parts)
}
