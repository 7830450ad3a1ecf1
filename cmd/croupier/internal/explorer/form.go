package explorer

import (
	"errors"
	"io"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// A form turns a screen's fields into the command line of one analysis, and has the
// command run it. So a field has no rules of its own, and the command that the page
// shows is the one that ran.
type form struct {
	job
	env    *cli.Env
	screen *screen
	values url.Values
	send   func(event)

	workspace *cli.Workspace
	sources   map[string]string // the field that each input file came from
	args      []string
}

func newForm(e *cli.Env, s *screen, j job, send func(event)) *form {
	last := time.Now()
	progress := func(done, planned int64) {
		if time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			send(event{Progress: float64(done) / float64(max(planned, 1))})
		}
	}
	return &form{
		job: j, env: e, screen: s, values: s.withExamples(j.Values), send: send, sources: map[string]string{},
		workspace: &cli.Workspace{Inputs: map[string][]byte{}, Detail: report.Quick, Progress: progress},
	}
}

// get returns a field's value, which is blank while the field is hidden.
func (f *form) get(name string) string {
	for _, field := range f.screen.fields() {
		other, values, hasCondition := strings.Cut(field.When, "=")
		if field.Name == name && hasCondition && !slices.Contains(strings.Split(values, "|"), f.get(other)) {
			return ""
		}
	}
	return strings.TrimSpace(f.values.Get(name))
}

// file gives a field's text to the command as a file, and returns its name.
func (f *form) file(field, name, content string) string {
	f.workspace.Inputs[name], f.sources[name] = []byte(content), field
	return name
}

// flags are values by the name of their flag. They take the place of any field of
// that name, so nil leaves it out.
type flags map[string][]string

// run runs a command such as "roulette odds". It gives it each field that is named for one
// of its flags, and then the flags of its own. The value "" stands for a flag that takes none.
func (f *form) run(command string, own flags, arguments ...string) (*report.Report, error) {
	f.args = append(strings.Fields(command), arguments...)
	for _, name := range f.env.FlagsOf(command) {
		values, isOwn := own[name]
		if value := f.get(name); !isOwn && value != "" {
			values = []string{value}
		}
		for _, value := range values {
			if f.args = append(f.args, "--"+name); value != "" {
				f.args = append(f.args, value)
			}
		}
	}
	return f.env.Analyze(f.workspace, f.args)
}

var plainWord = regexp.MustCompile(`^[\w%+,./:=-]+$`)

func (f *form) command() string {
	line := "croupier"
	for _, arg := range f.args {
		if !plainWord.MatchString(arg) {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		line += " " + arg
	}
	return line
}

// files are those to download besides the report: what the command read, and what it wrote.
func (f *form) files() map[string]func(io.Writer) error {
	files := maps.Clone(f.workspace.Outputs)
	for name, content := range f.workspace.Inputs {
		if f.sources[name] != uploadField {
			files[name] = func(w io.Writer) error {
				_, err := w.Write(content)
				return err
			}
		}
	}
	return files
}

// spell names a setting by its label, or as a flag if the screen lacks it.
func (f *form) spell(name string) string {
	for _, field := range f.screen.fields() {
		if field.Name == name {
			return "“" + strings.TrimSuffix(field.Label, ", $") + "”"
		}
	}
	return setting.AsFlag(name)
}

// explain puts an analysis's error beside the field at fault, or else under "".
func (f *form) explain(err error) map[string]string {
	field, message := setting.Of(err), setting.Message(err, f.spell)
	message = strings.TrimPrefix(message, f.spell(field)+": ")
	if inFile, ok := errors.AsType[*cli.FileError](err); ok {
		message = strings.TrimPrefix(message, inFile.Name+": ")
		if !f.values.Has(field) || field == "pattern" { // which only says that it is drawn
			field = strings.Replace(f.sources[inFile.Name], uploadField, "log", 1)
		}
	}
	if strings.Contains(message, scriptFile) {
		return map[string]string{"script": message}
	}
	if !f.values.Has(field) {
		field = ""
	}
	return map[string]string{field: words.Capitalised(strings.TrimSuffix(message, ".")) + "."}
}
