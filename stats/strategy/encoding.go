package strategy

import (
	"encoding/json"
	"fmt"

	"github.com/croupier/croupier/stats"
)

// The kinds of system that are not built in. A built-in one's kind is its name.
const stepsKind, scriptKind, customKind = "steps", "script", "custom"

// storedSystem is the form of a System in JSON.
type storedSystem struct {
	Kind     string          `json:"kind"`
	Name     string          `json:"name"`
	Settings json.RawMessage `json:"settings,omitempty"`
	Unit     stats.Money     `json:"unit,omitzero"`
}

// MarshalJSON writes the system's kind, name and settings, or null for the zero
// value. A system written in Go has only its name, and cannot be read back.
func (s System) MarshalJSON() ([]byte, error) {
	if s.err != nil {
		return nil, s.fault(s.err)
	}
	if s.kind == "" {
		return []byte("null"), nil
	}
	stored := storedSystem{Kind: s.kind, Name: s.name, Unit: s.unit}
	if s.settings != nil {
		var err error
		if stored.Settings, err = json.Marshal(s.settings); err != nil {
			return nil, s.fault(err)
		}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what [System.MarshalJSON] wrote, or a string that
// [ParseSystem] can. A script then needs [System.Reread].
func (s *System) UnmarshalJSON(data []byte) error {
	var stored *storedSystem
	if name := ""; json.Unmarshal(data, &name) == nil && name != "" {
		stored = &storedSystem{Kind: name}
	} else if err := json.Unmarshal(data, &stored); err != nil || stored == nil {
		return err
	}
	read, err := stored.system()
	if err == nil {
		read = read.WithUnit(stored.Unit)
		err = read.fault(read.err)
	}
	if err == nil {
		*s = read
	}
	return err
}

func (s *storedSystem) system() (System, error) {
	switch s.Kind {
	case scriptKind:
		var source string
		if err := json.Unmarshal(s.Settings, &source); err != nil {
			return System{}, fmt.Errorf("the settings of the script %.60q must be its source, as a string", s.Name)
		}
		return System{name: s.Name, kind: scriptKind, settings: source, isBettor: true}, nil
	case customKind:
		return System{}, fmt.Errorf("the system %.60q is written in Go, and JSON holds only its name: "+
			"make it again in the program that has it", s.Name)
	case stepsKind:
		var rows []stepRow
		if err := json.Unmarshal(s.Settings, &rows); err != nil {
			return System{}, fmt.Errorf("the steps of %.60q cannot be read: %w", s.Name, err)
		}
		return NewStepSystem(s.Name, stepsOf(rows))
	}
	system, err := ParseSystem(s.Kind)
	if err != nil || s.Settings == nil {
		return system, err
	}
	switch system.kind {
	case "percent":
		return withSettings(s, Percent)
	case "martingale":
		return withSettings(s, martingaleBy)
	case "dalembert":
		return withSettings(s, func(steps [2]float64) System { return dalembertBy(steps[0], steps[1]) })
	case "labouchere":
		return withSettings(s, func(line []int) System { return Labouchere(line...) })
	case "reverse-labouchere":
		return withSettings(s, func(line []int) System { return ReverseLabouchere(line...) })
	}
	return System{}, fmt.Errorf("%s has no settings: leave them out", system.name)
}

func withSettings[T any](s *storedSystem, system func(T) System) (System, error) {
	var settings T
	if err := json.Unmarshal(s.Settings, &settings); err != nil {
		return System{}, fmt.Errorf("the settings of %s cannot be read: %w", s.Kind, err)
	}
	return system(settings), nil
}
