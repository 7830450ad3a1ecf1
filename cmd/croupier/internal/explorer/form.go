package explorer

import (
	"encoding"
	"errors"
	"io"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/plinko/plinkoreport"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A form reads a screen's settings for one analysis. It notes the flag that says
// the same as each, so the command that it shows cannot leave one out.
type form struct {
	job
	values url.Values
	send   func(event)
	shared *shared

	// preface is the start of the headline, if that comes before the finding.
	preface string
	args    []string
	files   map[string]func(io.Writer) error // to download besides the findings
	faults  map[string]string                // by field
}

// shared is what one part of a screen has worked out that a later one needs.
type shared struct {
	log    *roulette.Log
	design *plinkoreport.DesignFindings
}

func newForm(s *screen, j job, known *shared, send func(event)) *form {
	return &form{job: j, values: s.withExamples(j.Values), send: send, shared: known, files: map[string]func(io.Writer) error{}, faults: map[string]string{}}
}

// verb starts the command.
func (f *form) verb(args ...string) { f.args = append(args, f.args...) }

func (f *form) flag(name, value string) { f.args = append(f.args, "--"+name, value) }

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

// peek returns a setting without putting it in the command.
func (f *form) peek(name string) string { return strings.TrimSpace(f.values.Get(name)) }

// text returns a setting, which may be blank.
func (f *form) text(name string) string {
	value := f.peek(name)
	if value != "" {
		f.flag(name, value)
	}
	return value
}

// read parses a setting, and reports whether it was given.
func (f *form) read(name string, into encoding.TextUnmarshaler) (given bool) {
	value := f.text(name)
	if value != "" {
		f.check(name, into.UnmarshalText([]byte(value)))
	}
	return value != ""
}

func (f *form) money(name string) stats.Money {
	var amount cli.Amount
	f.read(name, &amount)
	return amount.Money
}

func (f *form) count(name string) int {
	var count cli.Count
	f.read(name, &count)
	return count.Int()
}

// natural returns nil if the setting is blank.
func (f *form) natural(name string) *int64 {
	var n cli.Natural
	if !f.read(name, &n) {
		return nil
	}
	if n > batch.MaxTrials {
		f.check(name, errors.New("that is too large: use a whole number up to 1e15"))
	}
	return new(int64(n))
}

// options returns the seed and the trials, with progress sent to the page.
func (f *form) options() batch.Options {
	seed, last := cli.Natural(cli.DefaultSeed), time.Now()
	f.read("seed", &seed)
	return batch.Options{Seed: uint64(seed), Trials: int64(f.count("trials")), Progress: func(done, planned int64) {
		if time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			f.send(event{Progress: float64(done) / float64(max(planned, 1))})
		}
	}}
}

// input offers a setting for download, as the file that the command names.
func (f *form) input(file, content string) io.Reader {
	f.files[file] = func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
	return strings.NewReader(content)
}

// check notes a field's first fault.
func (f *form) check(name string, err error) {
	if err != nil && f.faults[name] == "" {
		f.faults[name] = forPeople(err)
	}
}

var errInFields = errors.New("a setting is wrong")

// err returns an error if any field has a fault.
func (f *form) err() error {
	if len(f.faults) > 0 {
		return errInFields
	}
	return nil
}

// explain puts an analysis's error beside the field at fault, or else under "".
func (f *form) explain(err error) map[string]string {
	if errors.Is(err, errInFields) {
		return f.faults
	}
	return map[string]string{f.fieldOf(err): forPeople(err)}
}

var flagName = regexp.MustCompile(`--[a-z-]+`)

// fieldOf returns the field that an error blames. One from a report package may
// spell it as a flag instead, and one from a script names the script's file.
func (f *form) fieldOf(err error) string {
	names := []string{setting.Of(err)}
	if strings.Contains(err.Error(), scriptFile) {
		names = append(names, "script")
	}
	if errors.As(err, new(*gamereport.SystemError)) {
		names = append(names, "system")
	}
	for _, name := range append(names, flagName.FindAllString(err.Error(), -1)...) {
		if name = strings.TrimPrefix(name, "--"); f.values.Has(name) {
			return name
		}
	}
	return ""
}

var leadingFlag = regexp.MustCompile(`^--[a-z-]+: `)

func forPeople(err error) string {
	message := leadingFlag.ReplaceAllString(err.Error(), "")
	if first, _, _ := strings.Cut(message, " "); strings.Contains(first, ".") {
		return message // it starts with a file's name
	}
	return words.Capitalised(strings.TrimSuffix(message, ".")) + "."
}
