package table

import (
	"regexp"
	"slices"
	"strings"
)

// SampleRows is how many rows decide the form of a table.
const SampleRows = 1000

// A Dialect is how a file parts its cells.
type Dialect struct {
	Separator rune // ' ' stands for a run of spaces
	barred    bool // the rows open with a bar, as in Markdown
}

// FindDialect returns the separator under which some row is a header or, failing
// that, the one that leaves a value in a cell of its own in the most rows. It returns
// false if no separator splits a row. isHeader may be nil.
func FindDialect(text string, isValue func(string) bool, isHeader func(Row) bool) (best Dialect, found bool) {
	hasValue := func(r Row) bool { return slices.ContainsFunc(r.Cells, isValue) }
	isSplit := func(r Row) bool { return len(r.Cells) > 1 }
	opensWithText := func(r Row) bool { return isSplit(r) && r.Cells[0] != "" }
	best, most := Dialect{Separator: '\t'}, -1
	for _, separator := range "\t;|, =" {
		d := Dialect{Separator: separator}
		rows := d.Sample(text)
		d.barred = separator == '|' && !slices.ContainsFunc(rows, opensWithText)
		if isHeader != nil && slices.ContainsFunc(rows, func(r Row) bool { return isSplit(r) && isHeader(r) }) {
			return d, true
		}
		rows = slices.DeleteFunc(rows, d.IsRemark)
		if !slices.ContainsFunc(rows, hasValue) || !slices.ContainsFunc(rows, isSplit) {
			continue
		}
		// Titles and a last short row must not decide between two separators, so
		// only the later rows count, and a later separator must win by two.
		split := 0
		for _, r := range rows[len(rows)/2:] {
			if isSplit(r) && hasValue(r) {
				split++
			}
		}
		if split > most+min(most, 1) {
			best, most = d, split
		}
	}
	return best, most >= 0
}

// Sample returns the first rows. It stops quietly at a fault, which reading
// them all will meet again.
func (d Dialect) Sample(text string) (rows []Row) {
	for r, err := range d.Rows(strings.NewReader(text)) {
		if err != nil || len(rows) == SampleRows {
			break
		}
		rows = append(rows, r.Clone())
	}
	return rows
}

// Line returns a row much as it was written.
func (d Dialect) Line(r Row) string { return strings.Join(r.Cells, string(d.Separator)) }

// IsRemark is the function [IsRemark] for a row.
func (d Dialect) IsRemark(r Row) bool { return IsRemark(d.Line(r)) }

var remark = regexp.MustCompile("^(#([ #\n]|$|\\pL\\p{Ll})|//|```|sep=|([=+:|,; \t]*[-_]){3}[-_=+:|,; \t\n]*$|===)")

// IsRemark reports whether a line is a comment, a rule across the page, a
// Markdown fence or Excel's note of the separator. A spreadsheet's #N/A is none,
// and nor is a dash or two for a missing value.
func IsRemark(line string) bool { return remark.MatchString(line) }
