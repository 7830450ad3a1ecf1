package chart

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Currency returns the unit that writes amounts as [Dollars] does, between other
// words: Currency("€", ""), Currency("", " chips"), or Currency("", "") for none.
// The same words give the same Unit within one run of a program, and its JSON has the words.
func Currency(before, after string) Unit {
	currencies.Lock()
	defer currencies.Unlock()
	words := [2]string{before, after}
	if !slices.Contains(currencies.words, words) {
		currencies.words = append(currencies.words, words)
	}
	return firstCurrency + Unit(slices.Index(currencies.words, words))
}

// A Unit is a number, so it stands for a currency by its place in this list.
var currencies struct {
	sync.Mutex
	words [][2]string
}

const firstCurrency Unit = 1 << 16

// MarshalJSON writes a constant as its number, and a [Currency] as its two words.
func (u Unit) MarshalJSON() ([]byte, error) {
	if u < firstCurrency {
		return json.Marshal(int(u))
	}
	before, after := u.symbols()
	return json.Marshal([2]string{before, after})
}

// UnmarshalJSON reads what [Unit.MarshalJSON] wrote.
func (u *Unit) UnmarshalJSON(data []byte) error {
	var words []string
	if json.Unmarshal(data, &words) != nil || len(words) != 2 {
		return json.Unmarshal(data, (*int)(u))
	}
	*u = Currency(words[0], words[1])
	return nil
}

func (u Unit) isMoney() bool { return u == Dollars || u >= firstCurrency }

// symbols returns what stands before and after the digits.
func (u Unit) symbols() (before, after string) {
	switch u {
	case Dollars:
		return "$", ""
	case Percent:
		return "", "%"
	case Multiple:
		return "", "×"
	}
	currencies.Lock()
	defer currencies.Unlock()
	if u < firstCurrency || int(u-firstCurrency) >= len(currencies.words) {
		return "", ""
	}
	return currencies.words[u-firstCurrency][0], currencies.words[u-firstCurrency][1]
}

// In returns the chart with a [Currency], or any other unit, in place of dollars:
// on its axes, and in the amounts that its text names. No value is converted.
func (b Bars) In(u Unit) Bars {
	b.Categories, b.Series = slices.Clone(b.Categories), slices.Clone(b.Series)
	for i, name := range b.Categories {
		b.Categories[i] = u.restate(name)
		if numbered([]string{name}) { // and must still pass for a figure
			b.Categories[i] = strings.ReplaceAll(b.Categories[i], " ", "\u00a0")
		}
	}
	for i := range b.Series {
		s := &b.Series[i]
		s.Name, s.Notes = u.restate(s.Name), u.restateAll(s.Notes)
	}
	b.Title, b.Subtitle, b.CategoryLabel = u.restate(b.Title), u.restate(b.Subtitle), u.restate(b.CategoryLabel)
	b.Value, b.Marks = b.Value.in(u), u.restateMarks(b.Marks)
	return b
}

// In is like [Bars.In].
func (l Lines) In(u Unit) Lines {
	l.Series, l.Bands = slices.Clone(l.Series), slices.Clone(l.Bands)
	for i, s := range l.Series {
		l.Series[i].Name = u.restate(s.Name)
	}
	for i, b := range l.Bands {
		l.Bands[i].Name = u.restate(b.Name)
	}
	l.Title, l.Subtitle, l.X, l.Y, l.Marks = u.restate(l.Title), u.restate(l.Subtitle), l.X.in(u), l.Y.in(u), u.restateMarks(l.Marks)
	return l
}

// In is like [Bars.In].
func (h Histograms) In(u Unit) Histograms {
	h.Rows = slices.Clone(h.Rows)
	for i, row := range h.Rows {
		h.Rows[i].Name = u.restate(row.Name)
	}
	h.Title, h.Subtitle, h.X, h.Marks = u.restate(h.Title), u.restate(h.Subtitle), h.X.in(u), u.restateMarks(h.Marks)
	return h
}

func (a Axis) in(u Unit) Axis {
	if a.Label = u.restate(a.Label); a.Unit == Dollars {
		a.Unit = u
	}
	return a
}

var dollarAmount = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\d+(?:[,.]\d+)*(?:e−?\d+|[KMBT]\b)?`)
})

func (u Unit) restate(text string) string {
	before, after := u.symbols()
	return dollarAmount().ReplaceAllStringFunc(text, func(amount string) string { return before + amount[1:] + after })
}

func (u Unit) restateAll(texts []string) (restated []string) {
	for _, text := range texts {
		restated = append(restated, u.restate(text))
	}
	return restated
}

func (u Unit) restateMarks(marks []Mark) []Mark {
	marks = slices.Clone(marks)
	for i, m := range marks {
		marks[i].Name = u.restate(m.Name)
	}
	return marks
}
