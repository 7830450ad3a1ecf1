package explorer

import (
	"embed"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/croupier/croupier/stats/report"
)

// screens are made when first needed, so that no other command pays for their examples.
var screens = sync.OnceValue(func() []*screen {
	return []*screen{rouletteScreen(), systemsScreen(), plinkoScreen(), bingoScreen(), auditScreen()}
})

// A screen is a form, and the analyses that answer it.
type screen struct {
	Name, Tab, Question string
	// Stage is the large input above the results, which has a template of the
	// screen's name. Settings stand beside them, and Rare ones are folded away.
	Stage, Settings, Rare []field
	// Extra is whatever else the stage's template needs.
	Extra func() any
	parts []part
}

// A field is one input. Its name is that of the flag that means the same.
type field struct {
	Name, Label, Hint string
	Kind              kind
	Choices           []choice
	// Example is what the screen opens with. Of checks, it is a list with commas.
	Example string
	// When shows the field only while another is shown, and has one of some values: "mode=a|b".
	When string
}

// only returns the field with a condition for When.
func (f field) only(when string) field {
	f.When = when
	return f
}

// A kind names the template of a field.
type kind string

const (
	number kind = "" // half as wide as text
	// A percentage is a number that counts in hundredths, with or without its sign.
	percentage kind = "percentage"
	// A list is a menu whose further choices come with the answer.
	list kind = "list"
	// A hidden field is set by controls that the screen draws itself.
	hidden kind = "hidden"
	text   kind = "text"
	area   kind = "area"
	menu   kind = "menu"
	checks kind = "checks"
	radios kind = "radios"
)

type choice struct{ Value, Label string }

// choices makes a list from pairs of a value and its label.
func choices(pairs ...string) (all []choice) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, choice{Value: pair[0], Label: pair[1]})
	}
	return all
}

func (s *screen) fields() []field { return slices.Concat(s.Stage, s.Settings, s.Rare) }

// field returns the zero field if the screen has none of that name.
func (s *screen) field(name string) field {
	for _, f := range s.fields() {
		if f.Name == name {
			return f
		}
	}
	return field{}
}

// withExamples returns the settings, taking the example for each that is not given.
func (s *screen) withExamples(given url.Values) url.Values {
	values := url.Values{}
	for _, f := range s.fields() {
		switch ticked, ok := given[f.Name]; {
		case !ok:
			values.Set(f.Name, f.Example)
		case f.Kind == checks:
			values.Set(f.Name, strings.Trim(strings.Join(ticked, ","), ","))
		default:
			values.Set(f.Name, strings.ReplaceAll(given.Get(f.Name), "\r\n", "\n"))
		}
	}
	return values
}

// A part is one analysis of a screen. The first one's headline leads the page.
type part struct {
	name, title string
	// analyze returns no report if the settings do not call for the part.
	analyze func(*form) (*report.Report, error)
	// charts are the patterns of the names of those to show, in order.
	charts []string
	// tables is how many are shown before the rest are folded away.
	tables int
	// standsAlone says that it is made even if an earlier part has failed.
	standsAlone bool
}

type partView struct {
	report.Report
	Name, Heading, Command string
	Folded                 []report.Table
	Files                  []string
	Replays                []choice // the sessions that can be replayed, by number
}

// view leaves out whatever an earlier part has shown.
func (p part) view(doc report.Report, f *form, seen map[string]bool) partView {
	isRepeat := func(text string) bool {
		was := seen[text]
		seen[text] = true
		return was
	}
	doc.Spell(f.spell)
	doc.Sheets = doc.AllSheets()
	doc.Tables = slices.DeleteFunc(doc.Tables, func(t report.Table) bool { return isRepeat(string(t.HTML())) })
	if isRepeat(doc.Headline) {
		doc.Headline = ""
	}
	if isRepeat(doc.Reading) {
		doc.Reading = ""
	}
	v := partView{
		Report: doc, Name: p.name, Heading: p.title, Command: f.command(),
		Files: slices.Sorted(maps.Keys(f.files())), Replays: f.replays,
	}
	shown := min(p.tables, len(doc.Tables))
	v.Tables, v.Folded, v.Charts = doc.Tables[:shown], doc.Tables[shown:], nil
	for _, pattern := range p.charts {
		for _, c := range doc.Charts {
			if matches, _ := path.Match(pattern, c.Name); matches { // the patterns are sound
				v.Charts = append(v.Charts, c)
			}
		}
	}
	return v
}

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"split": strings.Split}
	return template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "templates/*.html"))
})

type pageView struct {
	*screen
	Screens []*screen
	Values  url.Values
}

type fieldView struct {
	field
	Value string
}

// Field returns a field, by name, with its value.
func (v pageView) Field(name string) fieldView {
	return fieldView{v.field(name), v.Values.Get(name)}
}

// Examples returns the settings that the address can leave out.
func (v pageView) Examples() string { return v.withExamples(nil).Encode() }

// Parts returns the names of the analyses, in order.
func (v pageView) Parts() (names []string) {
	for _, p := range v.parts {
		names = append(names, p.name)
	}
	return names
}

// IsNumber reports whether the field is a short one, with its hint inside it.
func (v fieldView) IsNumber() bool { return v.Kind == number || v.Kind == percentage }

// Has reports whether a choice is made.
func (v fieldView) Has(value string) bool { return slices.Contains(strings.Split(v.Value, ","), value) }

// Unlisted reports whether a menu was given a value that it lacks, which must not
// silently become another.
func (v fieldView) Unlisted() bool {
	return !slices.ContainsFunc(v.Choices, func(c choice) bool { return c.Value == v.Value })
}

// servePage only fills in the form. It is the page that asks for the results.
func (s *screen) servePage(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	// Only a closed connection fails it.
	_ = templates().ExecuteTemplate(w, "page", pageView{s, screens(), s.withExamples(r.URL.Query())})
}
