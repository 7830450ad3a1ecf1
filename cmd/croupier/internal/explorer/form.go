package explorer

import (
	"io"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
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
	replays   []choice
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
	field, value := f.screen.field(name), strings.TrimSpace(f.values.Get(name))
	other, values, hasCondition := strings.Cut(field.When, "=")
	showsField := func(chosen string) bool { return slices.Contains(strings.Split(values, "|"), chosen) }
	if hasCondition && !slices.ContainsFunc(strings.Split(f.get(other), ","), showsField) {
		return ""
	}
	if field.Kind == percentage && value != "" {
		return strings.TrimSpace(strings.TrimSuffix(value, "%")) + "%"
	}
	return value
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
			if f.screen.field(name).Kind == checks { // it has one box, for a flag that takes no value
				values[0] = ""
			}
		}
		for _, value := range values {
			f.args = append(f.args, "--"+name)
			if value != "" {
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
