package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
)

// OutputFlags say what becomes of findings.
type OutputFlags struct {
	JSON bool   `name:"json" group:"Output" help:"Print JSON instead of tables."`
	Out  string `group:"Output" placeholder:"DIR" help:"Also write a page, charts and CSV files to this folder."`
	SVG  bool   `name:"svg" group:"Output" help:"Make those charts SVG instead of PNG."`
}

func (f *OutputFlags) output() *OutputFlags { return f }

// present runs an analysis, and gives its findings in the forms asked for.
func (e *Env) present(command Analysis) error {
	flags := command.output()
	if flags.SVG && flags.Out == "" {
		return setting.Errorf("svg", "{svg} is for the charts of {out}: add {out} DIR")
	}
	if err := CheckFolder(flags.Out); err != nil {
		return err
	}
	if flags.Out == "" && e.workspace == nil {
		e.Detail = report.Brief
	}
	found, err := command.Analyze(e)
	e.meter.finish(err)
	if found == nil || e.sharding {
		return err
	}
	output := *flags
	if err != nil {
		output.Out = "" // a partial result is only printed
	}
	return errors.Join(e.Write(found, output), err)
}

// Write prints findings, and saves them if there is a folder for them.
func (e *Env) Write(found *report.Report, flags OutputFlags) error {
	if e.workspace != nil {
		return e.Save(found, flags)
	}
	found.Spell(setting.AsFlag)
	write := found.WriteText
	if flags.JSON {
		write = found.WriteJSON
	}
	// The files come first, since a reader that stops early, such as head, ends this process.
	messages, saving := e.save(found, flags)
	if err := write(e.Stdout); err != nil {
		return Failure{err}
	}
	for _, message := range messages {
		e.Warn(message)
	}
	return saving
}

// Save writes the page, the charts and the sheets, if there is a folder for them.
func (e *Env) Save(found *report.Report, flags OutputFlags) error {
	messages, err := e.save(found, flags)
	for _, message := range messages {
		e.Warn(message)
	}
	return err
}

// save is Save, but returns what the user should be told.
func (e *Env) save(found *report.Report, flags OutputFlags) (messages []string, err error) {
	if e.workspace != nil {
		e.workspace.found = found
		return nil, nil
	}
	if flags.Out == "" {
		return nil, nil
	}
	page := report.Page{Articles: []report.Article{{Findings: found}}, SVG: flags.SVG}
	saved, err := page.Save(e.Ctx, flags.Out)
	if err != nil {
		return nil, err
	}
	files := slices.Concat(saved.Charts, saved.Sheets, []string{"index.html"})
	messages = []string{fmt.Sprintf("Wrote to %s: %s", flags.Out, strings.Join(files, ", "))}
	for _, warning := range saved.Warnings {
		messages = append(messages, warning+" Add --svg for those.")
	}
	return messages, nil
}

// CheckFolder finds, before a long run, that the folder of --out cannot be written.
// It leaves nothing behind.
func CheckFolder(folder string) error {
	if folder == "" {
		return nil
	}
	path := filepath.Clean(folder)
	info, err := os.Stat(path)
	for ; err != nil && path != filepath.Dir(path); info, err = os.Stat(path) {
		path = filepath.Dir(path)
	}
	if err == nil && !info.IsDir() {
		return setting.Errorf("out", "{out}: %s is a file: name a folder", path)
	}
	trial, err := os.MkdirTemp(path, ".croupier-")
	if err != nil {
		return Failure{setting.Errorf("out", "{out}: cannot write in %s: %w; name another folder",
			path, cmp.Or(errors.Unwrap(err), err))}
	}
	return os.Remove(trial)
}
