// Package tomlfile reads a TOML file into a struct, strictly, and says on which
// line a mistake is.
package tomlfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/textfile"
)

// maxKeys bounds the decoder, which compares each key with all before it.
const maxKeys = 10_000

type pairs = map[string]any

// A File can say where each value stood, for errors of meaning.
type File struct {
	text   string
	places places          // by Path.String
	given  map[string]bool // likewise
}

// Decode reads at most limit bytes into the struct that target points to.
//
// Every field has a `toml:"key"` or `toml:"key,required"` tag, and is a string,
// a bool, an int, an int64, a float64, a struct, an [encoding.TextUnmarshaler],
// or a slice of, a map from strings to, or a pointer to one of these. An
// unmarshaler is given numbers as text too, so 5 is five dollars and not five
// cents. A field whose key is absent is left as it was.
//
// A key that has no field is an error. Keys match in any case and with "-" for
// "_", numbers may be quoted, and curly quotes do for straight ones.
func Decode(r io.Reader, limit int64, target any) (*File, error) {
	text, err := textfile.Read(r, limit)
	if err != nil {
		return nil, err
	}
	if len(assignment.FindAllStringIndex(text, maxKeys+1)) > maxKeys {
		return nil, fmt.Errorf("the file has more than the limit of %d keys: check that it is the right one", maxKeys)
	}
	text = straighten(text)
	var root pairs
	if err := toml.Unmarshal([]byte(text), &root); err != nil {
		return nil, syntaxError(text, err)
	}
	if err := checkCommas(text); err != nil {
		return nil, err
	}
	if len(root) == 0 {
		return nil, errors.New("the file is empty: check that it is the right one, and was saved")
	}
	f := &File{text: text, places: findPlaces(text), given: map[string]bool{}}
	return f, f.store(reflect.ValueOf(target).Elem(), root, nil, "")
}

// DecodeJSON is [Decode] for the same keys and values written as a JSON object.
// Only its errors of syntax have a line.
func DecodeJSON(text string, target any) (*File, error) {
	f := &File{given: map[string]bool{}}
	var root pairs
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		return nil, table.JSONError(text, err)
	}
	return f, f.store(reflect.ValueOf(target).Elem(), root, nil, "")
}

// pasted finds what word processors and web pages do to TOML: curly quotes round
// a value, and other characters in place of spaces and minus signs. It first
// matches strings and comments, so that those are left as they are. U+FFFD is what
// is left of such a character in a file that is not UTF-8.
var pasted = regexp.MustCompile(`(?m)"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|` +
	`[“”„\x{fffd}]{3}|[“”„‘\x{fffd}]((?:[^=\n].*?)??)[“”’"\x{fffd}]( *(?:[,\]}=]|#.*|$))|[^[:ascii:]]|^\x60{3}.*`)

// straighten returns text as it was typed.
func straighten(text string) string {
	return pasted.ReplaceAllStringFunc(text, func(match string) string {
		switch parts := pasted.FindStringSubmatchIndex(match); {
		case strings.ContainsAny(match[:1], `"'#`):
			return match
		case parts[2] >= 0:
			return `"` + match[parts[2]:parts[3]] + `"` + match[parts[4]:]
		case match[0] == '`':
			return ""
		case utf8.RuneCountInString(match) == 3:
			return `"""`
		case match == "−" || match == "–":
			return "-"
		case strings.TrimSpace(strings.Trim(match, "\u200b\ufeff\ufffd")) == "":
			return " "
		}
		return match
	})
}

// syntaxError says what the decoder could not read.
func syntaxError(text string, err error) error {
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	number, _ := syntax.Position()
	line := strings.TrimSpace(strings.Split(text, "\n")[number-1])
	cause := strings.Join(strings.Fields(strings.TrimPrefix(syntax.Error(), "toml: ")), " ")
	return fmt.Errorf("line %d: cannot read %#.60q (%.80s): give each key once, quote text and 00, "+
		`and leave commas out of numbers, as in name = "text", share = 0.5 or list = [1, 2]`, number, line, cause)
}

var (
	assignment    = regexp.MustCompile(`[^=\s][ \t]*=`)
	numberList    = regexp.MustCompile(`(?m)^[^#"'\n]*= *(\[[\d\s.,]*\d, +\d[\d\s.,]*\])`)
	joinedByComma = regexp.MustCompile(`[\[\s,](\d+,\d+)[\s,\]]`)
)

// checkCommas refuses [5,6, 2,1] and [500, 1,500]. They are valid TOML, but
// the uneven spaces show that some commas were meant as part of a number.
func checkCommas(text string) error {
	for _, list := range numberList.FindAllStringSubmatchIndex(text, -1) {
		if at := joinedByComma.FindStringSubmatchIndex(text[list[2]:list[3]]); at != nil {
			start, end := list[2]+at[2], list[2]+at[3]
			return fmt.Errorf("line %d: %.40s in this list could be one number or two: "+
				"write numbers like 1500 or 2.5, with a space after each comma between them",
				1+strings.Count(text[:start], "\n"), text[start:end])
		}
	}
	return nil
}
