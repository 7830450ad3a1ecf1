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

// systems returns those that --system names, and their labels.
func (f *StrategyFlags) systems(e *Env) (systems []strategy.System, labels []string, err error) {
	names := rejoinFiles(e, f.System)
	if len(names) == 0 {
		names = []string{"flat", "martingale"}
	}
	for _, name := range names {
		named, err := f.systemsCalled(e, name)
		if err != nil {
			return nil, nil, err
		}
		for _, system := range named {
			label := system.String()
			if label == "custom" && !isScript(name) { // a table of steps that has no name goes by its file's
				label = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
			}
			systems, labels = append(systems, system), append(labels, label)
		}
	}
	f.warnOfUnused(e, systems)
	return systems, labels, nil
}

// systemsCalled returns a built-in system, all of them, or the one in a file.
func (f *StrategyFlags) systemsCalled(e *Env, name string) (systems []strategy.System, err error) {
	system, err := strategy.ParseSystem(name)
	switch {
	case name == "all":
		for _, system := range strategy.Systems() {
			if system.String() != "bold" || f.Target.Money > 0 {
				systems = append(systems, f.withSettings(system))
			}
		}
		return systems, nil
	case err == nil:
		system = f.withSettings(system)
	case !e.NamesFile(name):
		err = setting.Blame("system", err)
	case isScript(name):
		system, err = readScript(e, name)
		err = setting.Blame("system", err)
	default:
		system, err = ReadFile(e, name, strategy.ReadSystem)
	}
	return []strategy.System{system}, err
}

// readScript parses the text apart from reading it, since a script's errors name its file themselves.
func readScript(e *Env, name string) (strategy.System, error) {
	source, err := ReadFile(e, name, func(r io.Reader) (string, error) { return textfile.Read(r, limits.ScriptBytes) })
	if err != nil {
		return strategy.System{}, err
	}
	return script.Read(strings.NewReader(source), name)
}

// warnOfUnused warns of each flag that is for a system which is not among these.
func (f *StrategyFlags) warnOfUnused(e *Env, systems []strategy.System) {
	warn := func(given bool, flag, kind string) {
		isOfKind := func(s strategy.System) bool { return strings.TrimPrefix(s.Kind(), "reverse-") == kind }
		if given && !slices.ContainsFunc(systems, isOfKind) {
			e.Warn(flag + " changed nothing, as it is for --system " + kind + ".")
		}
	}
	warn(len(f.Line) > 0, "--line", "labouchere")
	warn(f.Share > 0, "--share", "percent")
	warn(f.Factor > 0, "--factor", "martingale")
	warn(f.Up > 0, "--up", "dalembert")
	warn(f.Down > 0, "--down", "dalembert")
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
