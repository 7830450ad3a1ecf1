package strategy

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/tomlfile"
	"github.com/croupier/croupier/stats"
)

// maxSteps is the most rows that a table of steps may have.
const maxSteps = 1000

const (
	maxSystemSize  = 1 << 20
	maxSystemName  = 60
	leaveStep      = "leave"
	hundredthsUnit = 100
)

// A Step is one row of a system that is a table.
type Step struct {
	Name string `toml:"name"` // optional
	// Stake is in units, to two decimals. Zero sits the round out.
	Stake float64 `toml:"stake"`
	// Win and Loss are the step that follows each: its name, or its number,
	// counting from 1, or "leave" to end the session. A push changes nothing.
	Win  string `toml:"win"`
	Loss string `toml:"loss"`
}

// NewStepSystem checks a table of steps and returns its system, which starts
// on the first. It runs as fast as the built-in systems, and can be solved exactly.
func NewStepSystem(name string, steps []Step) (System, error) {
	return newStepSystem(name, steps, func(step int, _ string, fault error) error {
		return fmt.Errorf("step %d: %w", step+1, fault)
	})
}

// ReadSystem reads a table of steps from TOML, of up to 1 MiB, and reports any
// mistake with its line. The system is named "custom" unless the file says.
//
//	name = "double once"
//
//	[[step]]
//	stake = 1
//	win = 1
//	loss = 2
//
//	[[step]]
//	stake = 2
//	win = 1
//	loss = 1
func ReadSystem(r io.Reader) (System, error) {
	var table struct {
		Name  string `toml:"name"`
		Steps []Step `toml:"step"`
	}
	file, err := tomlfile.Decode(r, maxSystemSize, &table)
	if err != nil {
		return System{}, err
	}
	if len([]rune(table.Name)) > maxSystemName {
		return System{}, file.Errorf(tomlfile.Path{"name"}, "the name is too long: use up to %d letters", maxSystemName)
	}
	for i := range table.Steps {
		for _, key := range []string{"stake", "win", "loss"} {
			if path := (tomlfile.Path{"step", i, key}); !file.Has(path) {
				return System{}, file.Errorf(path, "step %d has no %s: give every step a stake, a win and a loss", i+1, key)
			}
		}
	}
	return newStepSystem(cmp.Or(strings.TrimSpace(table.Name), "custom"), table.Steps,
		func(step int, key string, fault error) error {
			return file.Errorf(tomlfile.Path{"step", step, key}, "%v", fault)
		})
}

// newStepSystem has locate say where a fault in one key of one step is.
func newStepSystem(name string, steps []Step, locate func(step int, key string, fault error) error) (System, error) {
	if len(steps) == 0 || len(steps) > maxSteps {
		return System{}, fmt.Errorf("a system cannot have %d steps: give it 1 to %d, each under [[step]] in a file",
			len(steps), maxSteps)
	}
	places := map[string]int{leaveStep: len(steps)}
	for i := range steps {
		places[strconv.Itoa(i+1)] = i
	}
	for i, step := range steps {
		if at, taken := places[stepKey(step.Name)]; taken && at != i {
			return System{}, locate(i, "name",
				fmt.Errorf("%.30q already means another step, or to leave: choose another name", step.Name))
		}
		if stepKey(step.Name) != "" {
			places[stepKey(step.Name)] = i
		}
	}

	rows := make([]stepRow, len(steps))
	for i, step := range steps {
		hundredths, fits := scaled(step.Stake, hundredthsUnit)
		if !fits {
			return System{}, locate(i, "stake",
				fmt.Errorf("a stake cannot be %v units: use 0 to 1e9, with at most two decimals", step.Stake))
		}
		rows[i][0] = hundredths
		for j, next := range []struct{ key, step string }{{"win", step.Win}, {"loss", step.Loss}} {
			at, exists := places[stepKey(next.step)]
			if !exists {
				return System{}, locate(i, next.key, fmt.Errorf("there is no step %.30q to follow a %s: "+
					"use a step's name, a number from 1 to %d, or %q", next.step, next.key, len(steps), leaveStep))
			}
			rows[i][1+j] = int64(at)
		}
	}
	return System{name: name, kind: stepsKind, settings: rows, ladder: func(l *Lab) []rung {
		return stepRungs(rows, l.config.Unit)
	}}, nil
}

// A stepRow is the stake in hundredths of a unit, then the rows after a win and a
// loss, of which one past the last leaves. Steps are stored in this form.
type stepRow [3]int64

func stepsOf(rows []stepRow) (steps []Step) {
	next := func(row int64) string {
		if row == int64(len(rows)) {
			return leaveStep
		}
		return strconv.FormatInt(row+1, 10)
	}
	for _, row := range rows {
		steps = append(steps, Step{Stake: float64(row[0]) / hundredthsUnit, Win: next(row[1]), Loss: next(row[2])})
	}
	return steps
}

func stepKey(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func stepRungs(rows []stepRow, unit stats.Money) (rungs []rung) {
	for _, row := range rows {
		rungs = append(rungs, rung{stake: times(unit, row[0], hundredthsUnit), win: int(row[1]), loss: int(row[2])})
	}
	if slices.ContainsFunc(rungs, func(r rung) bool { return max(r.win, r.loss) == len(rows) }) {
		rungs = append(rungs, rung{stake: Leave})
	}
	return rungs
}
