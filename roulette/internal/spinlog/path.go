package spinlog

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/table"
)

// maxHashes is the most JSON records whose ids and times are kept, to find repeats.
const maxHashes = 4 << 20

// A path is a place in JSON. It keeps its values as spins until one is none, since
// which path holds the spins is known only at the end.
type path struct {
	field
	gathered
	children   map[string]*path
	conditions []table.Condition // that are on it
	isWheel    bool              // its values may tell wheels apart
	isKey      bool              // or records
}

// gathered is what a path has been given. Its slices only grow, so an earlier copy undoes all since.
type gathered struct {
	sample        []string
	latest        string
	symbols       []uint8
	fault         *string // the first value that is no spin
	padded        bool
	wheels        table.Groups
	keys          []uint64
	arrays, array int     // how many held its values, and which held the last
	savedBy       *record // the innermost that holds an earlier copy
}

// A record is an item of an array, or a line of JSON Lines. A field that fails a
// condition may come last in it, so it can undo what its paths were given.
type record struct {
	saved  []savedPath
	failed bool
}

type savedPath struct {
	path   *path
	before gathered
}

// recordAt reads a value that is a record.
func (d *document) recordAt(p *path, depth int, inArray bool) error {
	if d.conditions == nil {
		return d.value(p, depth, inArray)
	}
	outer, inner := d.record, new(record)
	d.record = inner
	err := d.value(p, depth, inArray)
	d.record = outer
	for _, s := range inner.saved {
		if inner.failed {
			s.path.gathered = s.before
			continue
		}
		s.path.savedBy = outer
		if outer != nil && s.before.savedBy != outer {
			outer.saved = append(outer.saved, s)
		}
	}
	return err
}

func (d *document) add(p *path, value string) error {
	if d.values++; d.values > maxValues {
		return fmt.Errorf("the JSON passes the limit of %d million values: split it", maxValues/1_000_000)
	}
	if !p.inJSON {
		d.open(p)
	}
	if d.record != nil && p.savedBy != d.record {
		d.record.saved = append(d.record.saved, savedPath{p, p.gathered})
		p.savedBy = d.record
	}
	if value = strings.TrimSpace(value); len(value) > 100 {
		value = value[:100] + "…"
	}
	for _, c := range p.conditions {
		d.record.failed = d.record.failed || !c.Holds(value)
	}
	p.latest = value
	if p.array != d.array {
		p.array = d.array
		p.arrays++
	}
	if len(p.sample) < table.SampleRows {
		p.sample = append(p.sample, value)
	}
	if p.isWheel {
		p.wheels.Note(value)
	}
	if p.isKey && len(p.keys) < maxHashes {
		p.keys = append(p.keys, hash(value))
	}
	if p.fault != nil {
		return nil
	}
	if symbol, ok := parseSpin(value); ok {
		p.symbols = append(p.symbols, symbol)
		p.padded = p.padded || isPadded(value)
	} else {
		p.fault = new(value)
	}
	return nil
}

// open prepares a path for its first value.
func (d *document) open(p *path) {
	d.paths = append(d.paths, p)
	p.name, p.inJSON = cmp.Or(p.name, "(value)"), true
	p.isWheel = p.namesWheel()
	isUnnamed := p.key != "" && table.Name(p.key) == "" // as a place in a row is
	p.isKey = p.namesID() || p.namesTime() || isUnnamed && !p.namesSpins()
	for _, c := range d.conditions {
		if p.isCalled(c.Column) {
			p.conditions, p.picked = append(p.conditions, c), true
		}
	}
}

// survey makes a field of each path that has kept a value.
func (d *document) survey() {
	for _, p := range d.paths {
		if len(p.sample) == 0 {
			continue
		}
		d.fields = append(d.fields, &p.field)
		p.number, p.last, p.groups, p.hashes = len(d.fields), p.latest, p.wheels, p.keys
		for i, cell := range p.sample {
			p.note(cell, i+1)
		}
	}
}
