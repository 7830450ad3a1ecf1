package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy"
)

// strategyFlags are those of every game's strategy command.
type strategyFlags struct {
	System  []string  `placeholder:"NAME" group:"Systems" help:"A system, or a TOML file of steps; repeat it to compare several (default flat and martingale). The names are flat, martingale, grand-martingale, paroli, dalembert, fibonacci, 1326, oscar, labouchere, percent, kelly, bold and all."`
	Unit    amount    `placeholder:"DOLLARS" group:"Systems" help:"The stake that systems count in (default the bets as given)."`
	Short   string    `enum:"all-in,stop" default:"all-in" placeholder:"WHAT" group:"Systems" help:"When the bankroll cannot cover a stake: all-in (the default) or stop."`
	Line    []count   `placeholder:"1,2,3" group:"Systems" help:"Labouchere's line, in units (default 1,2,3)."`
	Share   positive  `placeholder:"SHARE" group:"Systems" help:"What percent stakes of the bankroll, such as 5% (default one unit's share)."`
	Method  string    `enum:"sim,exact,both" default:"both" placeholder:"HOW" group:"Systems" help:"sim, exact or both (the default)."`
	MaxRuin positive  `placeholder:"SHARE" group:"Systems" help:"Also find the smallest bankroll whose risk of ruin is at most this, such as 5%. A target moves with the bankroll."`
	Replay  *replayed `placeholder:"INDEX" group:"Systems" help:"Print just this session, counting from 0, round by round. With --spins, \"log\" prints the recorded one."`
	sessionFlags
	batchFlags
	PrecisionOf string `enum:"p_target,mean_final," default:"" placeholder:"KEY" group:"Simulation" help:"What --precision applies to: p_target, the default if there is a target and E is under 0.5, or mean_final."`
	outputFlags
}

// A game is what a strategy command plays.
type game struct {
	wager strategy.Wager
	stake stats.Money // as the flags give it
	words string      // such as "red at the European wheel"
	json  any
	// record is set for a backtest.
	record *record
}

// analyzeGame runs a strategy command.
func (f *strategyFlags) analyzeGame(e *env, g game) (*findings, error) {
	s := &study{flags: f, game: g}
	var err error
	if s.lab, err = f.lab(g); err != nil {
		return nil, err
	}
	s.config = s.lab.Config()
	if f.Method == "exact" || f.Replay != nil {
		if err := f.refuseStorage("leave them out with --method exact and --replay"); err != nil {
			return nil, err
		}
	}
	if s.entries, err = f.systems(e, s.lab); err != nil {
		return nil, err
	}
	if f.Replay != nil {
		return s.replay(e)
	}
	err = s.work(e)
	if e.sharding || s.result == nil && err != nil {
		return nil, err
	}
	return s.findings(e), err
}

func (f *strategyFlags) lab(g game) (*strategy.Lab, error) {
	c, err := f.config(g.wager)
	switch {
	case err != nil:
		return nil, err
	case f.PrecisionOf == "p_target" && c.Target == 0:
		return nil, errors.New("--precision-of p_target needs a target: add --target")
	case f.MaxRuin >= 1:
		return nil, fmt.Errorf("--max-ruin: %v is not a share under 1: write it as 0.05 or 5%%", f.MaxRuin)
	}
	if g.record != nil && (f.MaxRounds == nil || c.MaxRounds == 0 || c.MaxRounds > g.record.rounds) {
		c.MaxRounds = g.record.rounds
	}
	c.Unit, c.StopIfShort = cmp.Or(f.Unit.Money, max(g.stake, c.MinBet)), f.Short == "stop"
	c.PreciseMean = f.PrecisionOf == "mean_final" || f.PrecisionOf == "" && f.Precision >= 0.5
	return strategy.NewLab(c)
}

// systems returns an entry for each system that --system names, if the lab can
// play them all.
func (f *strategyFlags) systems(e *env, lab *strategy.Lab) (entries []*entry, err error) {
	names := f.System
	if len(names) == 0 {
		names = []string{"flat", "martingale"}
	}
	for _, name := range names {
		var systems []strategy.System
		if systems, err = f.named(e, name); err != nil {
			return nil, err
		}
		for _, system := range systems {
			// A backtest of no rounds finds a fault before any solver has been kept waiting.
			if _, err := lab.Backtest(system, nil, nil); err != nil {
				if _, isFile := e.inputs[name]; isFile {
					err = inFile(name, err)
				}
				return nil, err
			}
			label := system.String()
			if label == "custom" {
				label = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
			}
			if slices.ContainsFunc(entries, func(other *entry) bool { return other.name == label }) {
				return nil, fmt.Errorf("two systems are named %.60q: give each once, and each file its own name", label)
			}
			entries = append(entries, &entry{name: label, system: system})
		}
	}
	return entries, nil
}

func (f *strategyFlags) named(e *env, name string) ([]strategy.System, error) {
	if name == "all" {
		needsTarget := func(s strategy.System) bool { return s.String() == "bold" && f.Target.Money == 0 }
		return f.withSettings(slices.DeleteFunc(strategy.Systems(), needsTarget)...), nil
	}
	system, err := strategy.ParseSystem(name)
	if err == nil {
		return f.withSettings(system), nil
	}
	if e.namesFile(name) {
		system, err = readInput(e, name, strategy.ReadSystem)
	}
	return []strategy.System{system}, err
}

// withSettings gives built-in systems the flags that are meant for them.
func (f *strategyFlags) withSettings(systems ...strategy.System) []strategy.System {
	var line []int
	for _, units := range f.Line {
		line = append(line, units.asInt())
	}
	for i, system := range systems {
		switch system.String() {
		case "labouchere":
			systems[i] = strategy.Labouchere(line...)
		case "percent":
			systems[i] = strategy.Percent(float64(f.Share))
		}
	}
	return systems
}
