package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/internal/words"
)

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"fields": strings.Fields}).Parse(pageSource))
})

// A pageView is a page as its template sees it.
type pageView struct {
	Page
	Check    string
	Leads    []*articleView
	Sections []*sectionView

	articles         []*articleView
	compared, inside int
}

type sectionView struct {
	ID, Title string
	Articles  []*articleView
}

type articleView struct {
	Article
	ID, Headline   string
	Charts         []*picture
	Tables, Folded []Table
	Notes          []string
	Sheets         []sheetView
}

// HasOddCharts reports whether the first chart should have a row to itself.
func (a *articleView) HasOddCharts() bool { return len(a.Charts)%2 == 1 }

type picture struct {
	File, Title string
	Embedded    template.URL
	data        []byte
	missing     string // the letters that its font lacks
}

type sheetView struct {
	File  string
	write func(io.Writer) error
}

func (v *pageView) add(article Article, doc Report) *articleView {
	v.Title = cmp.Or(v.Title, doc.Title)
	if len(v.Articles) > 1 {
		article.Title = cmp.Or(article.Title, doc.Title)
	}
	a := &articleView{
		Article: article, Headline: strings.TrimSpace(doc.Reading + " " + doc.Headline), Tables: doc.Tables, Notes: doc.Notes,
	}
	a.ID = fmt.Sprintf("%s-%d", words.Slug(a.Title), len(v.articles)+1)
	if a.Excerpt != nil && len(doc.Tables) > 0 {
		a.Tables, a.Folded = doc.Tables[a.Table:a.Table+1], slices.Concat(doc.Tables[:a.Table], doc.Tables[a.Table+1:])
	}
	if last := len(v.Sections) - 1; last < 0 || v.Sections[last].Title != a.Section {
		v.Sections = append(v.Sections, &sectionView{ID: cmp.Or(words.Slug(a.Section), "part-"+a.ID), Title: a.Section})
	}
	section := v.Sections[len(v.Sections)-1]
	section.Articles, v.articles = append(section.Articles, a), append(v.articles, a)
	if a.Leads {
		v.Leads = append(v.Leads, a)
	}
	for _, t := range doc.Tables {
		if len(t.misses) > 0 {
			v.compared, v.inside = v.compared+len(t.misses), v.inside+t.inside
			v.Check = fmt.Sprintf("Of %d simulated figures that were held against exact ones, %d have the exact figure inside "+
				"their %v interval. By chance, about one in %s will not.",
				v.compared, v.inside, t.confidence, words.MissesOneIn(t.confidence.Level()))
		}
	}
	return a
}

func (v *pageView) write(w io.Writer) error { return pageTemplate().Execute(w, v) }

// HTML returns the table's first thousand rows as a table element, in which
// figures have the class "number".
func (t Table) HTML() template.HTML {
	const mostRows = 1000
	var rows [][]string
	cut := false
	for record := range t.records(shown) {
		if cut = len(rows) == mostRows; cut {
			break
		}
		rows = append(rows, slices.Clone(record))
	}
	columns := layOut(t.headings(), slices.Values(rows))
	var html strings.Builder
	cell := func(tag, attributes string, column int, text string) {
		if columns[column].toRight() {
			attributes += ` class="number"`
		}
		fmt.Fprintf(&html, "<%s%s>%s</%[1]s>", tag, attributes, template.HTMLEscapeString(text))
	}
	html.WriteString("<table>")
	if t.Title != "" {
		fmt.Fprintf(&html, "<caption>%s</caption>", template.HTMLEscapeString(words.Printable(t.Title)))
	}
	if t.Columns != nil {
		html.WriteString("<thead><tr>")
		for i, name := range t.headings() {
			cell("th", ` scope="col"`, i, name)
		}
		html.WriteString("</tr></thead>")
	}
	for _, row := range rows {
		html.WriteString("\n<tr>")
		for i, text := range row {
			cell("td", "", i, text)
		}
		html.WriteString("</tr>")
	}
	if cut {
		fmt.Fprintf(&html, `<tr><td colspan="%d">The rest is in the CSV and the JSON.</td></tr>`, len(columns))
	}
	return template.HTML(html.String() + "</table>")
}
