package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/croupier/croupier/stats/report"
)

// OutputFlags say what becomes of findings.
type OutputFlags struct {
	JSON bool   `name:"json" group:"Output" help:"Print JSON instead of tables."`
	Out  string `group:"Output" placeholder:"DIR" help:"Also write a page, charts and CSV files to this folder."`
	SVG  bool   `name:"svg" group:"Output" help:"Make those charts SVG instead of PNG."`
}

func (f *OutputFlags) output() *OutputFlags { return f }

// Present runs an analysis, and gives its findings in the forms asked for.
func (e *Env) Present(command Analysis) error {
	flags := command.output()
	if flags.SVG && flags.Out == "" {
		return errors.New("--svg is for the charts of --out: add --out DIR")
	}
	if err := CheckFolder(flags.Out); err != nil {
		return err
	}
	if flags.Out == "" {
		e.Detail = report.Brief
	}
	found, err := command.Analyze(e)
	e.meter.finish(err)
	if found == nil || reflect.ValueOf(found).IsNil() || e.sharding {
		return err
	}
	output := *flags
	if err != nil {
		output.Out = "" // a partial result is only printed
	}
	return errors.Join(e.Write(found, output), err)
}

// Write prints findings, and saves them if there is a folder for them.
func (e *Env) Write(found report.Findings, flags OutputFlags) error {
	if !flags.JSON {
		if err := report.WriteText(e.Stdout, found); err != nil {
			return err
		}
		return e.Save(found, flags)
	}
	saving := e.Save(found, flags)
	if err := WriteJSON(e.Stdout, found); err != nil {
		return Failure{err}
	}
	return saving
}

// Save writes the page, the charts and the sheets, if there is a folder for them.
func (e *Env) Save(found report.Findings, flags OutputFlags) error {
	if flags.Out == "" {
		return nil
	}
	saved, err := report.Page{Articles: []report.Article{{Findings: found}}, SVG: flags.SVG}.Save(e.Ctx, flags.Out)
	if err != nil {
		return err
	}
	e.Warn(fmt.Sprintf("Wrote to %s: %s", flags.Out, strings.Join(slices.Concat(saved.Charts, saved.Sheets, []string{"index.html"}), ", ")))
	for _, warning := range saved.Warnings {
		e.Warn(warning)
	}
	return nil
}

// WriteJSON writes findings as the command does. It first clears what only their
// charts need, so that the JSON is short, and the same with or without --out.
func WriteJSON(w io.Writer, found report.Findings) error {
	dropChartData(reflect.ValueOf(found))
	return report.WriteJSON(w, found)
}

func dropChartData(findings reflect.Value) {
	switch v := reflect.Indirect(findings); v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Name == "ChartData" {
				value.SetZero()
			} else if field.IsExported() {
				dropChartData(value)
			}
		}
	case reflect.Slice:
		if v.Type().Elem().Kind() != reflect.Struct {
			return
		}
		if _, has := v.Type().Elem().FieldByName("ChartData"); has {
			for _, item := range v.Seq2() {
				dropChartData(item)
			}
		}
	}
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
		return fmt.Errorf("--out: %s is a file: name a folder", path)
	}
	trial, err := os.MkdirTemp(path, ".croupier-")
	if err != nil {
		return Failure{fmt.Errorf("--out: cannot write in %s: %w; name another folder", path, cmp.Or(errors.Unwrap(err), err))}
	}
	return os.Remove(trial)
}
