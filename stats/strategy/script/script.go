// Package script reads betting systems that are written in Starlark, a small
// dialect of Python. docs/scripts.md describes what a script may say.
//
// A script knows a game only through its [strategy.Wager], so it plays any:
// the wager's [strategy.Board] names the spots and tells of each outcome.
package script

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/stats/strategy"
)

// The limits on a script. Together they keep one call to a few hundred megabytes
// and a few seconds.
const (
	// maxSteps and maxMade hold for the top level, and for each call of bets or after. A
	// step is about one operation. A value that is made takes 24 bytes.
	maxSteps = 50_000_000
	maxMade  = 2_000_000
	// maxState is the most values that state may hold, counting a string as one
	// more for every eight bytes.
	maxState = 5000

	maxDepth   = 200     // of calls, and of values within values
	maxString  = 1 << 16 // bytes
	maxIntBits = 1024    // as large as a float
	maxName    = 60
)

// Read returns the system that a script describes. The file's name appears in
// errors, and names the system unless the script does. Faults that depend on the
// game are reported by the [strategy.Lab], with any rounds that led there.
func Read(r io.Reader, file string) (strategy.System, error) {
	source, err := textfile.Read(r, limits.ScriptBytes)
	if err != nil {
		return strategy.System{}, fmt.Errorf("%s: %w", file, err)
	}
	p, err := parse(file, source)
	if err != nil {
		return strategy.System{}, err
	}
	name, err := p.name()
	if err != nil {
		return strategy.System{}, err
	}
	name = cmp.Or(name, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	script := strategy.Script{
		Name: name, Source: p.source, Reads: p.reads, Start: p.Start, Constants: p.Constants, With: p.With,
	}
	return script.System(), nil
}

func (p *program) Start(c strategy.Config) (strategy.Interpreter, error) {
	in, err := p.start(&c)
	return in, cmp.Or(err, p.checkComparisons(&c))
}

// name runs the top level, as far as that can be done without a game, and
// returns the name that the script gives itself, if any.
func (p *program) name() (string, error) {
	in, err := p.start(nil)
	if err != nil && !errors.Is(err, errNoGame) {
		return "", err
	}
	statement, isNamed := p.assignments["name"]
	if !isNamed {
		return "", nil
	}
	name, ok := literalOf(statement.RHS).(string) // in preference, as a later loop may have reused the variable
	if !ok {
		given := in.global("name")
		if !given.isSet() {
			return "", nil
		}
		if word, isText := given.of.(*text); isText {
			name, ok = word.string, true
		}
	}
	if !ok || len([]rune(name)) > maxName || strings.ContainsFunc(name, unicode.IsControl) {
		return "", p.errorAt(statement.OpPos.Line,
			fmt.Errorf("name must be a string of up to %d letters on one line", maxName))
	}
	return strings.TrimSpace(name), nil
}
