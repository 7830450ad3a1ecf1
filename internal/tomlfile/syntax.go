package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// typography undoes what word processors, web pages and Markdown do to pasted text.
var typography = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "−", "-", "–", "-",
	"\u200b", "", "\ufeff", "", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"```toml", "", "```", "",
)

// checkSyntax returns the text as valid TOML. It mends typography only on lines
// that fail, so that a curly apostrophe inside a name is left alone.
func checkSyntax(text string) (string, error) {
	const mostMended = 100 // lines, since each costs a parse; then the rest at once
	lines := strings.Split(text, "\n")
	for mended := 0; ; mended++ {
		text = strings.Join(lines, "\n")
		err := toml.Unmarshal([]byte(text), new(map[string]any))
		var syntax *toml.DecodeError
		if !errors.As(err, &syntax) {
			return text, err
		}
		number, _ := syntax.Position()
		line := lines[number-1]
		if typography.Replace(line) == line {
			cause := strings.TrimPrefix(syntax.Error(), "toml: ")
			return "", fmt.Errorf("line %d: %s", number, explain(strings.TrimSpace(line), cause))
		}
		for i := number - 1; i < len(lines) && (i < number || mended == mostMended); i++ {
			lines[i] = typography.Replace(lines[i])
		}
	}
}

// advice is tried in order on the failing line, a newline, and the parser's words.
var advice = []struct{ pattern, fix string }{
	{`\n.*already`, "this is given twice: keep one"},
	{`^(\{|"\w+"\s*:).*\n`, "this looks like JSON: write TOML, with one key = value a line"},
	{`^(//|;|--).*\n`, "start a comment with #"},
	{`^[\w-]+\s*:.*\n`, "write = after the key, not a colon"},
	{`\n.*(unterminated|new lines|not terminated)`, "a quote is not closed"},
	{`\n.*escape`, `a backslash starts an escape: write \\, or use single quotes`},
	{`=\s*(#.*)?\n`, "the value is missing"},
	{`(?i)=\s*(true|false|yes|no|on|off)\s*(#.*)?\n`, "write true or false, in lower case"},
	{`\n.*incomplete`, "a bracket is not closed"},
	{`=\s*[-+]?[\d.]+\s*%.*\n`, "write a share without %, such as 0.55 for 55%"},
	{`(^|[\s=\[,])[-+]?(\.\d|\d+\.([^\d]|$)).*\n`, "write a digit on each side of a decimal point, such as 0.5"},
	{`=\s*[-+]?\d+,\d+\s*(#.*)?\n|\n.*leading zero`, "write numbers like 1500 or 2.5, with no comma or leading zero"},
	{`=\s*[-+]?[\d.]+[\s,;]+[\d.].*\n`, "write a list in brackets, such as [1, 2, 3]"},
	{`[$€£]\d.*\n|\d[x×].*\n`, "write numbers without a unit, such as 10 or 2.5"},
	{`\nexpected ',' or ']'`, "put a comma between the items of a list, and close it with ]"},
	{`=[\s\[]*\pL.*\n`, `put text in "quotes"`},
	{`\n(expected '=' after key|invalid character at start of key)`, "write key = value, with no space in the key, or start a comment with #"},
}

func explain(line, cause string) string {
	for _, a := range advice {
		if regexp.MustCompile(a.pattern).MatchString(line + "\n" + cause) {
			cause = a.fix
			break
		}
	}
	if line == "" {
		return cause
	}
	return fmt.Sprintf("cannot read %#.60q: %s", line, cause)
}
