package explorer

import (
	"errors"
	"regexp"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
)

// A prompt is no error. It says what the screen is waiting for.
type prompt string

func (p prompt) Error() string { return string(p) }

// spell names a setting by its label, or else as the command does.
func (f *form) spell(name string) string {
	if label := f.screen.field(name).Label; label != "" {
		return "“" + strings.TrimRight(label, ",$% ") + "”"
	}
	return "the command’s " + setting.AsFlag(name)
}

// aboutText rewords a message about a file, for a field that was typed in.
var aboutText = strings.NewReplacer("the file", "the text", "The file", "The text", "a file", "a text")

var scriptPlace = regexp.MustCompile(regexp.QuoteMeta(scriptFile) + `(:\d+: )?`)

// explain returns the field that an error is about, or "", and the error in the screen's words.
func (f *form) explain(err error) (field, message string) {
	field, message = setting.Of(err), setting.Message(err, f.spell)
	message = strings.TrimPrefix(message, f.spell(field)+": ")
	if f.screen.field(field).Kind == list {
		if at := strings.LastIndex(message, ": use "); at >= 0 {
			message = strings.TrimSuffix(message[:at], ": say which column to read") + ": pick one from this list"
		}
	}
	if inFile, ok := errors.AsType[*cli.FileError](err); ok {
		message = strings.TrimPrefix(message, inFile.Name+": ")
		if f.sources[inFile.Name] != uploadField {
			message = aboutText.Replace(message)
		}
		// Blame the field that the file came from, in place of one that the screen lacks, of the
		// menu of patterns, which only says that the shape is drawn, or of one that is blank.
		if !f.values.Has(field) || field == "pattern" || f.screen.field(field).Kind == text && f.get(field) == "" {
			field = strings.Replace(f.sources[inFile.Name], uploadField, "log", 1)
		}
	}
	if field == "sweep" {
		field = "set" // the two share their controls
	}
	if field != "set" && (lineOf(err) > 0 || scriptPlace.MatchString(message)) {
		field = "script"
	}
	message = scriptPlace.ReplaceAllStringFunc(message, func(place string) string {
		if place == scriptFile {
			return "the script"
		}
		return "line " + strings.TrimPrefix(place, scriptFile+":")
	})
	if !f.values.Has(field) {
		field = ""
	}
	return field, words.Capitalised(strings.TrimSuffix(message, ".")) + "."
}

// lineOf returns the line of a script that an error is at, or 0.
func lineOf(err error) int {
	var located interface{ Line() int }
	if errors.As(err, &located) {
		return located.Line()
	}
	return 0
}

// offer has the page fill a list with the values that a command would take for it. The
// command names them when it is given one that no file has.
func (f *form) offer(name, command string, arguments ...string) {
	const unknown, quoted = "\x01", `"\x01"`
	_, err := f.run(command, flags{name: {unknown}}, arguments...)
	choices := []string{}
	refusal, ok := errors.AsType[*setting.Error](err)
	if ok && refusal.Setting == name && strings.Contains(err.Error(), quoted) {
		choices = append(choices, refusal.Choices...)
	}
	f.send(event{Lists: map[string][]string{name: choices}})
}
