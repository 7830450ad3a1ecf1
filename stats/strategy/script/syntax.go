package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// The parser reports where it had got to when it could go no further, which may be
// lines after the mistake. This file finds the line to mend.

func (p *program) syntaxError(err error) error {
	lines := strings.Split(p.source, "\n")
	quoting := func(line int, complaint, hint string) error {
		cause := fmt.Errorf("%.200s, in `%.160s`", complaint, strings.TrimSpace(lines[line-1]))
		return &lineError{p.file, int32(line), cause, hint}
	}
	lineOf := func(at syntax.Position) int { return min(max(int(at.Line), 1), len(lines)) }
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		return quoting(lineOf(list[0].Pos), list[0].Msg, advice(complaintHints, list[0].Msg))
	}
	fault, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return fmt.Errorf("%s: %w", p.file, err)
	}
	code, line := codeOf(p.source), lineOf(fault.Pos)
	isInString := strings.HasSuffix(fault.Msg, "in string") // whose brackets then look like code
	if open, found := unclosed(code); found && open.line <= line && !isInString {
		return quoting(open.line, fmt.Sprintf("syntax error: a %c is never closed", open.bracket), "")
	}
	read := []rune(code[line-1])
	read = read[:min(len(read), max(0, int(fault.Pos.Col)-1))]
	if endedEarly.MatchString(string(read) + "\n" + fault.Msg) {
		for line = max(1, line-1); line > 1 && strings.TrimSpace(code[line-1]) == ""; {
			line--
		}
	}
	return quoting(line, "syntax error: "+fault.Msg, advice(pythonHints, code[line-1]))
}

// endedEarly matches what was read of a line, and then the complaint, if the line
// before it lacks something: a colon, a body or a comma.
var endedEarly = regexp.MustCompile(
	`^\s*\ngot (newline|outdent|end of file)|^\s*([\w.]+|"_*"|'_*'|\{)\ngot .*, want '[])},]'`)

var stringOrComment = regexp.MustCompile(
	`(?s)#[^\n]*|"""(\\.|[^\\])*?"""|'''(\\.|[^\\])*?'''|"(\\.|[^\\"\n])*"|'(\\.|[^\\'\n])*'`)

// codeOf returns the lines of a script without their comments, and with _ for each letter of a string.
func codeOf(source string) []string {
	return strings.Split(stringOrComment.ReplaceAllStringFunc(source, func(text string) string {
		if text[0] == '#' {
			return ""
		}
		return text[:1] + strings.Map(func(r rune) rune {
			if r == '\n' {
				return r
			}
			return '_'
		}, text[1:len(text)-1]) + text[:1]
	}), "\n")
}

// An opening is a bracket, with the number and indentation of its line.
type opening struct {
	bracket      rune
	line, indent int
}

// unclosed returns the first bracket that has no partner.
func unclosed(code []string) (first opening, found bool) {
	for _, pair := range [][2]rune{{'(', ')'}, {'[', ']'}, {'{', '}'}} {
		var open, suspects []opening
		for i, text := range code {
			indent := len(text) - len(strings.TrimLeft(text, " \t"))
			for column, r := range text {
				if r == pair[0] {
					open = append(open, opening{r, i + 1, indent})
				} else if last := len(open) - 1; r == pair[1] && last >= 0 {
					// One that begins a line, left of the line that it closes, was meant for an outer bracket.
					if column == indent && indent < open[last].indent && last > 0 {
						suspects = append(suspects, open[last])
					}
					open = open[:last]
				}
			}
		}
		if len(open) == 0 {
			continue
		}
		suspects = slices.DeleteFunc(suspects, func(o opening) bool { return o.line < open[0].line })
		if blamed := append(suspects, open[len(open)-1])[0]; !found || blamed.line < first.line {
			first, found = blamed, true
		}
	}
	return first, found
}
