package script

import (
	"errors"
	"fmt"
	"regexp"
)

var (
	errSteps = errors.New("it takes over 50 million steps: look for a loop that never ends")
	errMade  = errors.New("it makes over 2 million values: look for a loop that never ends, or a huge value")
	errDepth = fmt.Errorf("calls are nested over %d deep: look for a function that calls itself without end",
		maxDepth)
	errNested     = fmt.Errorf("a value holds itself, or is nested over %d deep", maxDepth)
	errHugeNumber = fmt.Errorf("a number has grown past %d bits: cap it with min(...)", maxIntBits)
	errNoGame     = errors.New("there is no game yet")
)

// A lineError is a fault at a line of a script.
type lineError struct {
	file  string
	line  int32
	cause error
	hint  string
}

func (e *lineError) Error() string {
	return fmt.Sprintf("%s:%d: %.400s%s", e.file, e.line, e.cause, e.hint)
}

// Line lets an editor mark it.
func (e *lineError) Line() int { return int(e.line) }

func (e *lineError) Unwrap() error { return e.cause }

func (p *program) errorAt(line int32, cause error) error {
	return &lineError{file: p.file, line: line, cause: cause}
}

// A hint says what to write when a pattern is found in a faulty line, or in
// Starlark's complaint.
type hint struct{ pattern, advice string }

var (
	pythonHints = []hint{
		{`\*\*`, "there is no **, so use pow(a, b)"},
		{`\bf["']`, `there are no f-strings, so use "dozen%d" % n`},
		{`^\s*(import|from)\b`, "nothing can be imported, and math is there already"},
		{`^\s*(global|nonlocal)\b`, "keep whatever changes in state"},
		{`\bis\b`, "there is no is, so use == or !="},
		{`^\s*del\b`, "there is no del, so use pop"},
		{`[<>]=?[^<>]+[<>]`, "comparisons cannot be chained, so join them with and"},
		{`\([^[]*\bfor\b`, "put the loop in square brackets: sum([x for x in xs])"},
		{`\{[^:]*,[^:]*\}`, "write a set as set([1, 2])"},
	}
	complaintHints = []hint{
		{`frozen`, "globals are constants, so keep what changes in state, and copy with list(...) or dict(...)"},
		{`no \.(sort|reverse) `, "use sorted(...) or reversed(...)"},
		{`string value is not iterable`, "loop over text.elems()"},
		{`during iteration`, "loop over a copy, made with list(...)"},
		{`function (bets|after) (accepts|missing)`, "write def bets(state, table) and def after(state, spin, table)"},
		{`unknown conversion|format spec`, `there are no widths or decimals, so use "%s" % round(x, 2)`},
		{`undefined: random`, "draw with choice(list) or chance(p)"},
	}
)

func advice(hints []hint, text string) string {
	for _, h := range hints {
		if regexp.MustCompile(h.pattern).MatchString(text) {
			return ": " + h.advice
		}
	}
	return ""
}

// locate places an error, if there is one, at the line that was running.
func (in *interpreter) locate(err error) error {
	if err == nil {
		return nil
	}
	return &lineError{in.file, max(1, in.thread.line), err, advice(complaintHints, err.Error())}
}
