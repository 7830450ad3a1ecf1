package cli

import (
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// sweep sets a flag to each value of --sweep in turn, and gathers the requests that result.
func sweep(e *Env, f *StrategyFlags, request func() (gamereport.StrategyRequest, error)) (*report.Report, error) {
	name, list, _ := strings.Cut(f.Sweep[0], "=")
	name = strings.ReplaceAll(strings.ToLower(strings.Trim(name, " -")), "_", "-")
	var numeric []string
	for _, flag := range e.flags {
		if _, _, ok := numberIn(flag.Target); ok {
			numeric = append(numeric, flag.Name)
		}
	}
	switch {
	case len(f.Sweep) > 1:
		return nil, setting.Errorf("sweep",
			"{sweep} varies one flag at a time: give it once, and make a run for each value of the other")
	case f.Replay != nil:
		return nil, setting.Errorf("replay", "{replay} is for one run: leave out {sweep}, and give the value itself")
	case !slices.Contains(numeric, name):
		return nil, setting.Errorf("sweep", "{sweep}: %.30q is no numeric flag: use one of %s, as in unit=1,2,5",
			name, strings.Join(numeric, ", "))
	case strings.TrimSpace(list) == "":
		return nil, setting.Errorf("sweep", "{sweep}: %s has no values: write them as %[1]s=1,2,5", name)
	case regexp.MustCompile(`\d,0\d|^\d,\d{3}$`).MatchString(list):
		return nil, setting.Errorf("sweep", "{sweep}: the commas in %.40q could group thousands or part values: "+
			"write 1500 without one, and end a list of two with a comma", list)
	}
	flag := e.flags[slices.IndexFunc(e.flags, func(flag *kong.Flag) bool { return flag.Name == name })]
	values := strings.Split(strings.TrimSuffix(list, ","), ",")
	r := gamereport.SweepRequest{Setting: name, Checkpoint: f.Checkpoint, Progress: e.Progress()}
	if len(values) > gamereport.MaxSweep {
		return nil, setting.Errorf("sweep", "{sweep}: cannot try %d values: give 1 to %d", len(values), gamereport.MaxSweep)
	}
	e.rereads = true
	for _, text := range values {
		flag.Target.SetZero() // or a pointer would be shared with the request before
		if err := flag.Parse(kong.ScanAsType(kong.FlagValueToken, strings.TrimSpace(text)), flag.Target); err != nil {
			return nil, setting.Errorf("sweep", "{sweep}: %w", err)
		}
		study, err := request()
		if err != nil {
			return nil, fmt.Errorf("with %s %s: %w", name, text, err)
		}
		step := gamereport.SweepStep{Study: study}
		step.Value, r.Unit, _ = numberIn(flag.Target)
		r.Steps = append(r.Steps, step)
	}
	if strings.Contains(list, "%") {
		r.Unit = unit.Percent
	}
	return gamereport.Sweep(e.Ctx, r)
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
