package explorer

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// A job is a form to answer.
type job struct {
	Screen     string
	Values     url.Values
	Upload     []byte
	UploadName string
	// Part, if set, is the only one that is wanted, and Download the one file of it.
	Part, Download string
	// Width is the room for a chart, in pixels, or 0 if it is not known.
	Width int
}

// An event is one line of the answer to a form.
type event struct {
	Progress float64 `json:"progress,omitempty"`
	// Errors are by field; "" is the whole form's.
	Errors map[string]string `json:"errors,omitempty"`
	Line   int               `json:"line,omitempty"` // of the script, that is at fault
	Prompt prompt            `json:"prompt,omitempty"`

	// Part is followed by its HTML, or by one of its charts.
	Part     string `json:"part,omitempty"`
	Headline string `json:"headline,omitempty"`
	HTML     string `json:"html,omitempty"`
	Chart    string `json:"chart,omitempty"`
	Source   string `json:"src,omitempty"`
	Title    string `json:"alt,omitempty"`

	// The rest say what the form is to show, since only the server can read its fields.

	Lists     map[string][]string `json:"lists,omitempty"`
	Chips     *chipsPicture       `json:"chips,omitempty"`
	Board     *plinkoPicture      `json:"board,omitempty"`
	Cells     []string            `json:"cells,omitempty"`     // the rows of a bingo pattern
	NextFirst int64               `json:"nextFirst,omitempty"` // the card or strip after those to be printed
	Constants []strategy.Variable `json:"constants,omitzero"`
	Units     string              `json:"units,omitempty"` // what a script's amounts count in
}

// work is the whole life of a worker process.
func work(e *cli.Env, in io.Reader, out io.Writer) error {
	var j job
	if err := json.NewDecoder(in).Decode(&j); err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(io.Discard, in) // it ends only when the server does
		os.Exit(cli.ExitFailure)
	}()
	go watchMemory()
	return j.do(e, out)
}

func watchMemory() {
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), maxMemory*3/4))
	used := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(20 * time.Millisecond) {
		metrics.Read(used)
		if used[0].Value.Uint64()-used[1].Value.Uint64() > maxMemory {
			fmt.Fprintln(os.Stderr, "croupier:", errTooLarge)
			os.Exit(cli.ExitFailure)
		}
	}
}

func (j job) do(e *cli.Env, out io.Writer) error {
	i := slices.IndexFunc(screens(), func(s *screen) bool { return s.Name == j.Screen })
	if i < 0 {
		return errors.New("there is no such screen")
	}
	if j.Download != "" {
		return j.download(e, screens()[i], out)
	}
	return j.answer(e, screens()[i], out)
}

// answer sends the events of each part in turn, and then their charts.
func (j job) answer(e *cli.Env, s *screen, out io.Writer) error {
	var sending sync.Mutex
	send := func(line event) {
		sending.Lock()
		defer sending.Unlock()
		_ = json.NewEncoder(out).Encode(line) // if nobody is listening, the process is about to be stopped
	}
	var charts []func() error
	seen, hasFailed := map[string]bool{}, false
	for _, p := range s.parts {
		if hasFailed && !p.standsAlone || j.Part != "" && j.Part != p.name {
			continue
		}
		f := newForm(e, s, j, send)
		found, err := p.analyze(f)
		if waiting, isPrompt := errors.AsType[prompt](err); isPrompt {
			send(event{Prompt: waiting})
			return nil
		}
		view, template := partView{Name: p.name, Heading: p.title}, "part"
		var field, message string
		if err != nil {
			field, message = f.explain(err)
		}
		switch {
		case err != nil && field == "" && len(seen) > 0:
			// No field is at fault, and an earlier part took these settings: this one just does not apply to them.
			view.Headline, template = message, "empty part"
		case err != nil:
			send(event{Errors: map[string]string{field: message}, Line: lineOf(err)})
			hasFailed = true
			continue
		case found == nil:
			continue
		default:
			view = p.view(*found, f, seen)
		}
		var html bytes.Buffer
		if err := templates().ExecuteTemplate(&html, template, view); err != nil {
			return err
		}
		send(event{Part: p.name, Headline: view.Headline, HTML: html.String()})
		for _, c := range view.Charts {
			charts = append(charts, func() error { return j.sendChart(send, p.name, c) })
		}
	}
	return parallel.Run(0, charts)
}

func (j job) sendChart(send func(event), part string, c report.Chart) error {
	var svg bytes.Buffer
	drawn, err := c.Draw()
	if err == nil && j.Width > 0 {
		drawn, err = drawn.Narrowed(j.Width * 9 / 8) // so that the smallest type has 11 pixels
	}
	if err == nil {
		err = drawn.WriteSVG(&svg)
	}
	if err != nil {
		return fmt.Errorf("cannot draw %s: %w", c.Name, err)
	}
	send(event{
		Part: part, Chart: c.Name, Title: drawn.Plot.Title.Text,
		Source: "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes()),
	})
	return nil
}

// download writes one of the files that a part offers.
func (j job) download(e *cli.Env, s *screen, out io.Writer) error {
	i := slices.IndexFunc(s.parts, func(p part) bool { return p.name == j.Part })
	if i < 0 {
		return errors.New("there is no such part")
	}
	p, f := s.parts[i], newForm(e, s, j, func(event) {})
	found, err := p.analyze(f)
	if err != nil {
		_, message := f.explain(err)
		return errors.New(message)
	} else if found == nil {
		return errors.New("there is no result to download")
	}
	if write, ok := f.files()[j.Download]; ok {
		return write(out)
	}
	found.Spell(setting.AsFlag)
	switch j.Download {
	case p.name + ".json":
		return found.WriteJSON(out)
	case p.name + ".html":
		return report.Page{Articles: []report.Article{{Findings: found, Command: f.command()}}}.WriteHTML(e.Ctx, out)
	}
	for _, sheet := range found.AllSheets() {
		if j.Download == sheet.Title+".csv" {
			return sheet.WriteCSV(out)
		}
	}
	return errors.New("the result has no such file")
}
