package spinlog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
)

// Limits on JSON.
const (
	maxToken  = 16 << 20
	maxDepth  = 100
	maxValues = 2 * MaxSpins // each may be kept, at a byte
)

// keysName ends the path of a field of keys.
const keysName = "(key)"

var (
	jsonComments = pattern("^(\\s*(```|#|//).*\n)*") // or the fence of pasted JSON
	opensRows    = pattern(`^\s*\[\s*\[`)
)

// isJSON reports whether text is JSON with fields. An array of spins is a list
// like any other, and so are arrays of them.
func isJSON(head, column string) bool {
	if table.IsRecords(head) {
		return true
	}
	if !opensRows().MatchString(head) || strings.EqualFold(column, "all") {
		return false
	}
	var d document
	_, faulty := errors.AsType[*json.SyntaxError](d.read(strings.NewReader(head))) // the head may well break off
	d.survey()
	return faulty || column != "" || !couldBeList(d.fields)
}

// A document gathers the values at each path. A place in an array is no part of
// a path, unless the array is itself a row of another.
type document struct {
	in               io.LimitedReader
	decoder          *json.Decoder
	fields           []*field
	paths            []*path // that have had a value
	values, branches int
	arrays, array    int // how many have opened, and which is being read; rows do not count
	conditions       []table.Condition
	record           *record // the innermost that is open, if there are conditions
}

func readJSON(in io.Reader, opts Options) (*Log, error) {
	d := document{conditions: opts.Where}
	if err := d.read(in); err != nil {
		return nil, err
	}
	for _, c := range d.conditions {
		if !slices.ContainsFunc(d.paths, func(p *path) bool { return slices.Contains(p.conditions, c) }) {
			return nil, setting.Errorf("where", "there is no field %.40q for {where}: use a key or a path", c.Column)
		}
	}
	if d.survey(); len(d.fields) == 0 {
		return new(Log), nil
	}
	spins, counts, err := pick(d.fields, opts.Column)
	if err != nil {
		return nil, cmp.Or(checkOneWheel(wheelFields(d.fields, nil), maxValues), err)
	}
	if counts != nil {
		return readTally(spins[0], counts)
	}
	chosen := d.paths[slices.IndexFunc(d.paths, func(p *path) bool { return &p.field == spins[0] })]
	log := newLog(spins...)
	log.Padded, log.Arrays = chosen.padded, chosen.arrays
	if chosen.fault != nil {
		return nil, log.noPocket(*chosen.fault, len(chosen.symbols)+1)
	}
	// Only a field that every record has can tell the records apart.
	keys := findKeys(keep(d.fields, func(f *field) bool { return len(f.hashes) == len(chosen.symbols) }), spins)
	for i, symbol := range chosen.symbols {
		if err := log.add(symbol, i+1); err != nil {
			return nil, err
		}
		for _, k := range keys {
			k.note(func(f *field) uint64 { return f.hashes[i] }, i, symbol)
		}
	}
	log.join()
	return log, log.settle(d.fields, spins, keys, opts)
}

// read takes values to the end of the text, so JSON Lines too.
func (d *document) read(in io.Reader) error {
	d.in = io.LimitedReader{R: in, N: maxToken}
	d.decoder = json.NewDecoder(&d.in)
	d.decoder.UseNumber()
	var err error
	for root := new(path); err == nil && d.decoder.More(); {
		if d.atFence() {
			return nil
		}
		err = d.recordAt(root, 0, false)
	}
	if err == nil {
		if _, err = d.decoder.Token(); errors.Is(err, io.EOF) && d.in.N > 0 {
			return nil
		}
	}
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch at := d.decoder.InputOffset(); {
	case d.in.N == 0:
		return fmt.Errorf("the JSON value at byte %d passes the limit of %d MiB: remove it", at, maxToken>>20)
	case isSyntax:
		return fmt.Errorf("the JSON is faulty near byte %d (%w): mend it, and put any 00 in quotes", at, err)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON breaks off: check that the file is whole")
	}
	return err
}

// atFence reports whether all that is left is the end of a Markdown block.
func (d *document) atFence() bool {
	var next [1]byte
	if _, _ = d.decoder.Buffered().Read(next[:]); next[0] != '`' {
		return false
	}
	rest, err := io.ReadAll(io.MultiReader(d.decoder.Buffered(), &d.in))
	return err == nil && strings.TrimSpace(string(rest)) == "```"
}

func (d *document) token() (json.Token, error) {
	d.in.N = maxToken
	return d.decoder.Token()
}

func (d *document) value(p *path, depth int, inArray bool) error {
	token, err := d.token()
	if err != nil {
		return err
	}
	switch token := token.(type) {
	case string:
		return d.add(p, token)
	case json.Number:
		return d.add(p, string(token))
	case nil:
		return d.add(p, "null")
	case bool:
		return d.add(p, strconv.FormatBool(token))
	}
	if depth == maxDepth {
		return fmt.Errorf("the JSON is nested past the limit of %d levels: keep only the spins", maxDepth)
	}
	isArray := token == json.Delim('[')
	if outer := d.array; isArray && !inArray {
		d.arrays++
		d.array = d.arrays
		defer func() { d.array = outer }()
	}
	for i := 1; err == nil && d.decoder.More(); i++ {
		child := p
		if !isArray {
			child, err = d.member(p)
		} else if inArray {
			child, err = d.child(p, strconv.Itoa(i))
		}
		switch {
		case err != nil:
		case child == p:
			err = d.recordAt(child, depth+1, isArray)
		default:
			err = d.value(child, depth+1, isArray)
		}
	}
	if err == nil {
		_, err = d.token()
	}
	return err
}

// member reads a key, and returns the path of its value. A key that is itself a
// value, as in {"17": 3}, joins a field of keys.
func (d *document) member(p *path) (*path, error) {
	token, err := d.token()
	if err != nil {
		return nil, err
	}
	key, _ := token.(string)
	if child := p.children[key]; child != nil {
		return child, nil
	}
	if key == "" || !isDigit(key[0]) && key != "-1" && (len(key) == 1 || !isColour(key)) {
		return d.child(p, key)
	}
	keys, err := d.child(p, keysName)
	if err != nil {
		return nil, err
	}
	return p, d.add(keys, key)
}

func (d *document) child(p *path, key string) (*path, error) {
	if key = key[:min(len(key), 100)]; p.children[key] == nil {
		if d.branches++; d.branches > maxFields {
			return nil, fmt.Errorf("the JSON passes the limit of %d different fields: put the spins in an array", maxFields)
		}
		if p.children == nil {
			p.children = map[string]*path{}
		}
		key = strings.Clone(key)
		p.children[key] = &path{field: field{name: strings.TrimPrefix(p.name+"."+key, "."), key: key}}
	}
	return p.children[key], nil
}
