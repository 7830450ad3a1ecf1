package cli

import (
	"context"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A sweepRequest knows the kind of game that its studies are of, so that it can be read from a shard.
type sweepRequest struct {
	gamereport.SweepRequest
	// prepare readies a study for its JSON to be read into.
	prepare func(*gamereport.StrategyRequest)
}

func (s *sweepRequest) UnmarshalJSON(data []byte) error {
	var stored struct {
		Settings []gamereport.SweepSetting `json:"settings"`
		Studies  []json.RawMessage         `json:"studies"`
	}
	err := json.Unmarshal(data, &stored)
	s.Settings, s.Studies = stored.Settings, make([]gamereport.StrategyRequest, len(stored.Studies))
	for i := 0; i < len(s.Studies) && err == nil; i++ {
		s.prepare(&s.Studies[i])
		err = json.Unmarshal(stored.Studies[i], &s.Studies[i])
	}
	return err
}

// registerSweep is [Register] for sweeps of a study.
func registerSweep(study Batch[gamereport.StrategyRequest]) Batch[sweepRequest] {
	return Register(Batch[sweepRequest]{
		Name: study.Name + " sweep",
		Analyze: func(ctx context.Context, r sweepRequest) (*report.Report, error) {
			for i := range r.Studies {
				r.Studies[i].Warn = nil // the notes say it once
			}
			return gamereport.Sweep(ctx, r.SweepRequest)
		},
		Prepare: func(e *Env, r *sweepRequest) *batch.Options {
			r.prepare = func(request *gamereport.StrategyRequest) { study.Prepare(e, request) }
			return &r.Options
		},
	})
}

// An axis is one --sweep.
type axis struct {
	gamereport.SweepSetting
	typed []string
	flag  *kong.Flag // nil for a constant
}

// runSweep sets the flags to each cell's values in turn, and gathers the requests that result.
func (s Systems) runSweep(e *Env, f *StrategyFlags, game GameMaker) (*report.Report, error) {
	if f.Replay != nil {
		return nil, setting.Errorf("replay", "{replay} is for one run: leave out {sweep}, and give the value itself")
	}
	e.rereads = true
	axes, err := f.axes(e)
	if err != nil {
		return nil, err
	}
	var r sweepRequest
	cells := 1
	for _, a := range axes {
		r.Settings = append(r.Settings, a.SweepSetting)
		cells *= len(a.typed)
	}
	if !slices.ContainsFunc(axes, func(a axis) bool { return a.flag != nil }) {
		cells = 1 // the sweep sets constants itself
	}
	for cell := range cells {
		given, rest := make([]string, len(axes)), cell
		for i, a := range slices.Backward(axes) {
			text := a.typed[rest%len(a.typed)]
			rest /= len(a.typed)
			_ = a.set(text) // parseAxis has tried it
			given[i] = a.Name + " " + text
		}
		study, err := s.request(e, f, game)
		if err != nil {
			return nil, fmt.Errorf("with %s: %w", words.List(given), err)
		}
		r.Studies = append(r.Studies, study)
	}
	return s.sweep.Run(e, &f.BatchFlags, r)
}

// axes reads each --sweep.
func (f *StrategyFlags) axes(e *Env) ([]axis, error) {
	systems, _, err := f.systems(e)
	if err != nil {
		return nil, err
	}
	var constants []string
	for _, system := range systems {
		for _, constant := range system.Constants() {
			constants = append(constants, constant.Name)
		}
	}
	axes, cells := make([]axis, len(f.Sweep)), 1
	for i, text := range f.Sweep {
		if axes[i], err = parseAxis(e, text, constants); err != nil {
			return nil, err
		}
		if cells *= len(axes[i].typed); cells > limits.SweepCells {
			return nil, setting.Errorf("sweep", "{sweep}: cannot try %d values: give 1 to %d in all",
				cells, limits.SweepCells)
		}
	}
	return axes, nil
}

// parseAxis takes a name for a constant if it is spelled just so, and otherwise for a flag.
func parseAxis(e *Env, text string, constants []string) (a axis, err error) {
	name, list, _ := strings.Cut(text, "=")
	a.Name = strings.TrimSpace(name)
	a.IsConstant = slices.Contains(constants, a.Name)
	if !a.IsConstant {
		if a.flag, err = numericFlag(e, a.Name, constants); err != nil {
			return a, err
		}
		a.Name = a.flag.Name
	}
	a.typed = splitValues(list)
	switch {
	case strings.TrimSpace(list) == "":
		return a, setting.Errorf("sweep", "{sweep}: %s has no values: write them as %[1]s=1,2,5", a.Name)
	case !strings.ContainsAny(list, `[("'`) && regexp.MustCompile(`\d,0\d|^\d,\d{3}$`).MatchString(list):
		return a, setting.Errorf("sweep", "{sweep}: the commas in %.40q could group thousands or part values: "+
			"write 1500 without one, and end a list of two with a comma", list)
	}
	for _, typed := range a.typed {
		if err := a.set(typed); err != nil {
			return a, setting.Errorf("sweep", "{sweep}: %w", err)
		}
		value := constantValue(typed)
		if a.flag != nil {
			value, a.Unit, _ = numberIn(a.flag.Target)
		}
		a.Values = append(a.Values, value)
	}
	if a.flag != nil && strings.Contains(list, "%") {
		a.Unit = unit.Percent
	}
	return a, nil
}

func numericFlag(e *Env, typed string, constants []string) (*kong.Flag, error) {
	name := strings.ReplaceAll(strings.ToLower(strings.Trim(typed, "-")), "_", "-")
	i := slices.IndexFunc(constants, func(constant string) bool { return strings.EqualFold(constant, typed) })
	if i >= 0 && typed != name {
		return nil, setting.Errorf("sweep", "{sweep}: the script spells its constant %s: write it so", constants[i])
	}
	var numeric []string
	for _, flag := range e.flags {
		if _, _, ok := numberIn(flag.Target); ok && flag.Name == name {
			return flag, nil
		} else if ok {
			numeric = append(numeric, flag.Name)
		}
	}
	kinds := "numeric flag"
	if constants != nil {
		kinds += ", nor a constant that a bet depends on"
	}
	return nil, setting.Errorf("sweep", "{sweep}: %.30q is no %s: use one of %.600s, as in unit=1,2,5",
		typed, kinds, strings.Join(append(constants, numeric...), ", "))
}

// set gives the axis's flag a value, if it has one.
func (a axis) set(text string) error {
	if a.flag == nil {
		return nil
	}
	a.flag.Target.SetZero() // or a pointer would be shared with the request before
	return a.flag.Parse(kong.ScanAsType(kong.FlagValueToken, text), a.flag.Target)
}

// splitValues parts a list at each comma that is outside brackets and quotes.
func splitValues(list string) (values []string) {
	depth, quote, start := 0, rune(0), 0
	list = strings.TrimSuffix(strings.TrimSpace(list), ",") + ","
	for i, r := range list {
		switch {
		case r == quote:
			quote = 0
		case quote != 0:
		case r == '"' || r == '\'':
			quote = r
		case strings.ContainsRune("[({", r):
			depth++
		case strings.ContainsRune("])}", r):
			depth--
		case r == ',' && depth == 0:
			values, start = append(values, strings.TrimSpace(list[start:i])), i+1
		}
	}
	if start < len(list) { // something was left open, which the script will refuse
		values = append(values, list[start:len(list)-1])
	}
	return values
}

// constantValue returns a number or a bool for the JSON, or else the text.
func constantValue(typed string) any {
	var value any
	if json.Unmarshal([]byte(strings.ToLower(typed)), &value) == nil {
		switch value.(type) {
		case float64, bool:
			return value
		}
	}
	return typed
}

// numberIn returns the value of a flag, if it is of a kind that holds one number.
func numberIn(flag reflect.Value) (value float64, _ unit.Unit, ok bool) {
	if flag.Kind() == reflect.Pointer {
		if flag.IsNil() {
			flag = reflect.New(flag.Type().Elem())
		}
		flag = flag.Elem()
	}
	if amount, ok := flag.Interface().(interface{ Dollars() float64 }); ok {
		return amount.Dollars(), unit.Dollars, true
	}
	if _, isName := flag.Interface().(encoding.TextMarshaler); isName || !flag.CanConvert(reflect.TypeFor[float64]()) {
		return 0, unit.Number, false
	}
	return flag.Convert(reflect.TypeFor[float64]()).Float(), unit.Number, true
}
