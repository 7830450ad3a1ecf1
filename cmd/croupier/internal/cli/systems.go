package cli

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats/strategy"
	"github.com/croupier/croupier/stats/strategy/script"
)

// A namedSystem is one that --system names.
type namedSystem struct {
	strategy.System
	file string // of a table of steps, whose errors do not name it
}

// label names a system that has no name of its own for its file.
func (s namedSystem) label() string {
	if s.file == "" || s.String() != "custom" {
		return s.String()
	}
	return strings.TrimSuffix(filepath.Base(s.file), filepath.Ext(s.file))
}

func (f *StrategyFlags) systems(e *Env) (systems []namedSystem, err error) {
	names := rejoinFiles(e, f.System)
	if len(names) == 0 {
		names = []string{"flat", "martingale"}
	}
	for _, name := range names {
		switch system, err := strategy.ParseSystem(name); {
		case name == "all":
			for _, system := range strategy.Systems() {
				if system.String() != "bold" || f.Target.Money > 0 {
					systems = append(systems, namedSystem{System: f.withSettings(system)})
				}
			}
		case err == nil:
			systems = append(systems, namedSystem{System: f.withSettings(system)})
		case !e.NamesFile(name):
			return nil, setting.Blame("system", err)
		case isScript(name):
			source, err := ReadFile(e, name, func(r io.Reader) (string, error) { return textfile.Read(r, limits.ScriptBytes) })
			if err == nil {
				system, err = script.Read(strings.NewReader(source), name)
			}
			if err != nil {
				return nil, setting.Blame("system", err)
			}
			systems = append(systems, namedSystem{System: system})
		default:
			if system, err = ReadFile(e, name, strategy.ReadSystem); err != nil {
				return nil, err
			}
			systems = append(systems, namedSystem{System: system, file: name})
		}
	}
	warnIfUnused := func(given bool, flag, name string) {
		if given && !slices.ContainsFunc(systems, func(s namedSystem) bool {
			return strings.TrimPrefix(s.Kind(), "reverse-") == name
		}) {
			e.Warn(flag + " changed nothing, as it is for --system " + name + ".")
		}
	}
	warnIfUnused(len(f.Line) > 0, "--line", "labouchere")
	warnIfUnused(f.Share > 0, "--share", "percent")
	warnIfUnused(f.Factor > 0, "--factor", "martingale")
	warnIfUnused(f.Up > 0, "--up", "dalembert")
	warnIfUnused(f.Down > 0, "--down", "dalembert")
	return systems, nil
}

// constants returns the values of --set, by name.
func (f *StrategyFlags) constants() (map[string]string, error) {
	if f.Set == nil {
		return nil, nil
	}
	values := map[string]string{}
	for _, text := range f.Set {
		name, value, _ := strings.Cut(text, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		switch {
		case name == "" || value == "":
			return nil, setting.Errorf("set", "{set}: %.40q lacks a name or a value: write it as FACTOR=3", text)
		case values[name] != "":
			return nil, setting.Errorf("set", "{set}: %.40s is given twice: give it once, or try both with {sweep}", name)
		}
		values[name] = value
	}
	return values, nil
}

// rejoinFiles puts together the names of files that were split at their commas.
func rejoinFiles(e *Env, parts []string) (names []string) {
	for len(parts) > 0 {
		n := len(parts)
		for n > 1 && !e.hasFile(strings.Join(parts[:n], ",")) {
			n--
		}
		names, parts = append(names, strings.Join(parts[:n], ",")), parts[n:]
	}
	return names
}

func isScript(file string) bool {
	return slices.Contains([]string{".star", ".starlark", ".py"}, strings.ToLower(filepath.Ext(file)))
}

// withSettings gives a built-in system the flags that are meant for it.
func (f *StrategyFlags) withSettings(system strategy.System) strategy.System {
	var line []int
	for _, units := range f.Line {
		line = append(line, units.Int())
	}
	switch system.String() {
	case "labouchere":
		return strategy.Labouchere(line...)
	case "reverse-labouchere":
		return strategy.ReverseLabouchere(line...)
	case "martingale":
		return system.With("factor", cmp.Or(float64(f.Factor), 2))
	case "dalembert":
		return system.With("up", cmp.Or(float64(f.Up), 1)).With("down", cmp.Or(float64(f.Down), 1))
	case "percent":
		return strategy.Percent(float64(f.Share))
	}
	return system
}
