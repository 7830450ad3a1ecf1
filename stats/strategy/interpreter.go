package strategy

import (
	"cmp"
	"io"
	"strings"
)

// An Interpreter is a [Bettor] that runs a script, such as one of package script. It is
// slow, so a lab remembers its moves if it has few states.
type Interpreter interface {
	Bettor
	// Begin starts a session that is played straight through.
	Begin()
	// Save returns all that the script remembers, and Restore brings that back.
	Save() string
	Restore(saved string)
	// Describe lists what a saved state holds.
	Describe(saved string) []Variable
	// Advise says how the script could have fewer states than these, or returns nil.
	Advise(saved []string) []string
	// Work returns the work done so far, in the steps that [Lab.Odds] counts.
	Work() int64
}

// A Variable is one thing that a script remembers, or one of its constants.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Script is a program that a package such as script has read and checked.
type Script struct {
	Name string
	// Source is all that checkpoints know it by.
	Source string
	// Reads is what it uses of the table.
	Reads Reads
	// Start returns an interpreter for one goroutine, in the state in which sessions
	// begin. The Memory of the configuration is what that one may spend.
	Start func(Config) (Interpreter, error)
	// Constants and With serve [System.Constants] and [System.With].
	Constants func() []Variable
	With      func(name, value string) (System, error)
}

// System returns the script's system. A lab refuses it if the script lacks a function.
func (script Script) System() System {
	if script.Start == nil || script.Constants == nil || script.With == nil {
		return System{}
	}
	s := System{name: script.Name, kind: scriptKind, settings: script.Source, isBettor: true, script: &script}
	s.newAgent = func(l *Lab) (*agent, error) {
		const usualMemory = 16 << 20
		c := l.config
		c.Memory = cmp.Or(c.Memory, usualMemory)
		in, err := script.Start(c)
		if err != nil {
			return nil, err
		}
		m := memory{save: func() any { return in.Save() }, restore: func(saved any) { in.Restore(saved.(string)) }}
		b := &bettorMachine{bettor: in, interpreter: in, reads: script.Reads, memory: m, begin: in.Begin}
		return l.bettorAgent(b), nil
	}
	return s
}

// Constants lists those of a script that [System.With] can change, each as it is written.
func (s System) Constants() []Variable {
	if s.script == nil {
		return nil
	}
	return s.script.Constants()
}

// Reread returns the system ready to play. One that came from JSON needs that if it
// is a script, since this package cannot read scripts: pass script.Read. It panics
// if read is needed and nil.
func (s System) Reread(read func(source io.Reader, file string) (System, error)) (System, error) {
	if s.kind != scriptKind || s.newAgent != nil {
		return s, nil
	}
	script, err := read(strings.NewReader(s.settings.(string)), cmp.Or(s.name, "script")+".star")
	return script.WithUnit(s.unit), err
}
