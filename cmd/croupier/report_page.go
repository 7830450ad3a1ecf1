package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
)

//go:embed report.html
var pageTemplate string

// A page is the report, as its template sees it.
type page struct {
	Version  string
	Check    string
	Leads    []*article
	Sections []*section
}

type section struct {
	ID, Title string
	Articles  []*article
}

type article struct {
	ID, Section, Title, About, Headline string
	Command                             []string
	Charts                              []drawn
	Tables                              []pageTable
	Notes                               []string
}

type pageTable struct {
	Title   string
	Columns []pageCell
	Rows    [][]pageCell
}

type pageCell struct {
	Text     string
	IsNumber bool
}

func newPage(results []result) page {
	p := page{Version: releaseVersion()}
	checked, inside := 0, 0
	for _, r := range results {
		a := &article{
			ID: slug(r.title), Section: r.section, Title: r.title, About: r.about, Headline: r.found.headline,
			Command: slices.Concat([]string{"croupier"}, r.args, []string{"--out", "charts"}), Charts: r.charts, Notes: r.found.notes,
		}
		for _, t := range r.found.tables {
			a.Tables = append(a.Tables, newPageTable(t))
			for _, holds := range t.checks {
				checked++
				if holds {
					inside++
				}
			}
		}
		first := a.Tables[r.table]
		a.Tables = slices.Insert(slices.Delete(a.Tables, r.table, r.table+1), 0, first)
		if last := len(p.Sections) - 1; last < 0 || p.Sections[last].Title != r.section {
			p.Sections = append(p.Sections, &section{ID: slug(r.section), Title: r.section})
		}
		current := p.Sections[len(p.Sections)-1]
		current.Articles = append(current.Articles, a)
		if r.leads {
			p.Leads = append(p.Leads, a)
		}
	}
	p.Check = fmt.Sprintf("Of %d simulated figures that were held against exact ones, %d have the exact figure inside their 95%% interval. By chance, about one in twenty will not.", checked, inside)
	return p
}

func newPageTable(t table) pageTable {
	toRight := t.alignment()
	cells := func(texts []string) (row []pageCell) {
		for i, text := range texts {
			row = append(row, pageCell{text, toRight[i]})
		}
		return row
	}
	out := pageTable{Title: t.title, Columns: cells(t.columns)}
	for _, row := range t.rows {
		out.Rows = append(out.Rows, cells(row))
	}
	return out
}

func (p page) render() ([]byte, error) {
	t, err := template.New("report").Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, p)
	return html.Bytes(), err
}
