package report

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/setting"
)

// A Page is a web page of one or more findings. It works offline.
type Page struct {
	// Title is the first report's, unless it is given.
	Title, Intro, Footer string
	Articles             []Article
	// SVG makes the files of its charts SVG instead of PNG.
	SVG bool
}

// An Article is one part of a page. It needs only Findings.
type Article struct {
	Findings Findings
	// Section groups it with its neighbours, and About comes before its finding.
	Section, Title, About string
	// Command is shown as the way to make it again.
	Command string
	// Leads puts its headline at the top of the page too.
	Leads bool
	// Excerpt, if given, names the only charts to show. The sheets are then left out, and
	// the notes are folded away, as are all the tables but that whose index is Table.
	Excerpt []string
	Table   int
}

// Saved tells what [Page.Save] wrote.
type Saved struct {
	Charts, Sheets []string // the names of their files
	// Warnings are sentences, such as one on letters that a PNG lacks.
	Warnings []string
	// Check says how many exact figures lie inside the simulated intervals.
	Check string
}

// Save writes a folder with an index.html, a PNG for each chart and a CSV file
// for each sheet.
func Save(folder string, found Findings) error {
	_, err := Page{Articles: []Article{{Findings: found}}}.Save(context.Background(), folder)
	return err
}

// Save writes the page to index.html in a folder, which it makes, with its charts
// and sheets beside it. Each file is written whole or not at all, none until every
// chart is drawn, and the page last.
func (p Page) Save(ctx context.Context, folder string) (Saved, error) {
	if folder == "" {
		return Saved{}, errors.New("the page has nowhere to go: name a folder")
	}
	view, err := p.draw(ctx)
	if err != nil {
		return Saved{}, err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return Saved{}, &atomicfile.Error{Path: folder, Err: errors.Unwrap(err)}
	}
	saved := Saved{Check: view.Check}
	var writes []func() error
	for _, a := range view.articles {
		for _, picture := range a.Charts {
			saved.Charts = append(saved.Charts, picture.File)
			if picture.missing != "" {
				saved.Warnings = append(saved.Warnings, fmt.Sprintf("%s shows %.20q as boxes, since its font lacks them. "+
					"SVG charts show any letters.", picture.File, picture.missing))
			}
			writes = append(writes, func() error { return atomicfile.Write(filepath.Join(folder, picture.File), picture.data) })
		}
		for _, sheet := range a.Sheets {
			saved.Sheets = append(saved.Sheets, sheet.File)
			writes = append(writes, func() error {
				return atomicfile.Stream(filepath.Join(folder, sheet.File), sheet.write)
			})
		}
	}
	if err := parallel.Run(0, writes); err != nil {
		return Saved{}, err
	}
	return saved, atomicfile.Stream(filepath.Join(folder, "index.html"), view.write)
}

// WriteHTML writes the page as one file, with its charts inside it as SVG.
func (p Page) WriteHTML(ctx context.Context, w io.Writer) error {
	p.SVG = true
	view, err := p.draw(ctx)
	if err != nil {
		return err
	}
	for _, a := range view.articles {
		a.Sheets = nil
		for _, picture := range a.Charts {
			picture.Embedded = template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(picture.data))
		}
	}
	return view.write(w)
}

// draw sets the page out, and draws its charts on every core.
func (p Page) draw(ctx context.Context) (*pageView, error) {
	view, taken := &pageView{Page: p}, map[string]bool{}
	extension := ".png"
	if p.SVG {
		extension = ".svg"
	}
	var tasks []func() error
	for i, article := range p.Articles {
		if article.Findings == nil || article.Findings.report() == nil {
			return nil, fmt.Errorf("article %d of the page has no Findings", i)
		}
		doc := *article.Findings.report()
		doc.Spell(setting.InGo)
		doc.Sheets = doc.AllSheets()
		charts, err := article.charts(doc)
		if err != nil {
			return nil, err
		}
		a := view.add(article, doc)
		for _, c := range charts {
			picture := &picture{File: freeName(taken, c.Name, extension)}
			a.Charts = append(a.Charts, picture)
			tasks = append(tasks, func() error {
				if err := ctx.Err(); err != nil {
					return err
				}
				return picture.draw(c, p.SVG)
			})
		}
		if article.Excerpt == nil {
			a.Sheets = doc.downloads(taken)
		}
	}
	return view, parallel.Run(0, tasks)
}

// downloads returns the sheets and the other files.
func (r *Report) downloads(taken map[string]bool) (files []sheetView) {
	for _, sheet := range r.Sheets {
		files = append(files, sheetView{freeName(taken, sheet.Title, ".csv"), sheet.WriteCSV})
	}
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		extension := filepath.Ext(name)
		write := func(w io.Writer) error {
			_, err := io.WriteString(w, r.Files[name])
			return err
		}
		files = append(files, sheetView{freeName(taken, strings.TrimSuffix(name, extension), extension), write})
	}
	return files
}

// charts returns those of a report that are to be shown.
func (a Article) charts(doc Report) (charts []Chart, err error) {
	if a.Excerpt == nil {
		return doc.Charts, nil
	}
	if a.Table < 0 || a.Table >= max(1, len(doc.Tables)) {
		return nil, fmt.Errorf("an excerpt wants table %d of findings that have %d: they count from 0",
			a.Table, len(doc.Tables))
	}
	for _, name := range a.Excerpt {
		i := slices.IndexFunc(doc.Charts, func(c Chart) bool { return c.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("an excerpt wants the chart %.60q, which its findings lack: see their Charts for the names",
				name)
		}
		charts = append(charts, doc.Charts[i])
	}
	return charts, nil
}

// freeName returns a file name that stays in the folder, and is not yet taken.
func freeName(taken map[string]bool, name, extension string) string {
	const longest = 100
	name = strings.Map(func(r rune) rune {
		if r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' {
			return r
		}
		return '-'
	}, strings.ToLower(cmp.Or(name, "untitled")))
	name = name[:min(len(name), longest)]
	file := name + extension
	for n := 2; taken[file]; n++ {
		file = fmt.Sprintf("%s_%d%s", name, n, extension)
	}
	taken[file] = true
	return file
}

func (p *picture) draw(c Chart, svg bool) error {
	if c.Draw == nil {
		return fmt.Errorf("cannot draw %s: it has no Draw", c.Name)
	}
	var data bytes.Buffer
	drawn, err := c.Draw()
	switch {
	case err != nil:
	case svg:
		err = drawn.WriteSVG(&data)
	default:
		err = drawn.WritePNG(&data)
		p.missing = drawn.MissingGlyphs()
	}
	if err != nil {
		return &atomicfile.Error{Path: p.File, Err: err}
	}
	p.Title, p.data = drawn.Plot.Title.Text, data.Bytes()
	return nil
}
