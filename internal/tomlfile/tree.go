package tomlfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A node is a table, a list or a single value, with its place in the file.
// The library's own decoder forgets places, and takes amounts through floats.
type node struct {
	key      string // an item has the key of its list
	line     int
	kind     unstable.Kind
	text     string
	children []*node
	byKey    map[string]*node
}

func (n *node) isTable() bool { return n.byKey != nil }

// A builder makes the tree of a document whose syntax has been checked.
type builder struct {
	text     string
	newlines []int // their offsets
	err      error
}

func parse(text string) (*node, error) {
	text, err := checkSyntax(text)
	if err != nil {
		return nil, err
	}
	b := builder{text: text}
	for offset, c := range []byte(text) {
		if c == '\n' {
			b.newlines = append(b.newlines, offset)
		}
	}
	root := &node{byKey: map[string]*node{}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for table := root; b.err == nil && parser.NextExpression(); {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.Table:
			table = b.descend(root, expression.Key())
			table.open()
		case unstable.ArrayTable:
			list := b.descend(root, expression.Key())
			list.kind = unstable.Array
			table = &node{key: list.key, line: b.line(expression.Child())}
			table.open()
			list.children = append(list.children, table)
		default:
			b.addPair(table, expression)
		}
	}
	return root, b.err
}

func (n *node) open() {
	if n.byKey == nil {
		n.byKey = map[string]*node{}
	}
}

func (b *builder) line(n *unstable.Node) int {
	before, _ := slices.BinarySearch(b.newlines, int(n.Raw.Offset))
	return before + 1
}

// descend follows a dotted key from a table, making what is missing.
func (b *builder) descend(n *node, keys unstable.Iterator) *node {
	for keys.Next() {
		if n.kind == unstable.Array && len(n.children) > 0 {
			n = n.children[len(n.children)-1]
		}
		n.open()
		written := string(keys.Node().Data)
		key := strings.ReplaceAll(strings.ToLower(written), "-", "_")
		child := n.byKey[key]
		switch {
		case child == nil:
			child = &node{key: key, line: b.line(keys.Node()), text: written}
			n.byKey[key], n.children = child, append(n.children, child)
		case child.text != written || child.kind != unstable.Invalid && child.kind != unstable.Array:
			// Spelled alike, the two would have failed the syntax check.
			again := node{line: b.line(keys.Node())}
			b.err = again.errorf("%.40q is given twice, here and on line %d: keep one", key, child.line)
		}
		n = child
	}
	return n
}

func (b *builder) addPair(table *node, pair *unstable.Node) {
	b.fill(b.descend(table, pair.Key()), pair.Value())
}

func (b *builder) fill(n *node, value *unstable.Node) {
	n.kind, n.text = value.Kind, string(value.Data)
	switch items := value.Children(); value.Kind {
	case unstable.InlineTable:
		for n.open(); items.Next(); {
			b.addPair(n, items.Node())
		}
	case unstable.Array:
		for items.Next() {
			item := &node{key: n.key, line: n.line}
			if items.Node().Kind != unstable.Array { // which has no place of its own
				item.line = b.line(items.Node())
			}
			b.fill(item, items.Node())
			n.children = append(n.children, item)
		}
		b.checkCommas(n, value)
	}
}

var joinedByComma = regexp.MustCompile(`^\d+,\d+$`)

func isNumber(n *unstable.Node) bool { return n.Kind == unstable.Integer || n.Kind == unstable.Float }

// checkCommas refuses [5,6, 2,1] and [500, 1,500]. They are valid TOML, but
// the uneven spaces show that some commas were meant as part of a number.
func (b *builder) checkCommas(list *node, value *unstable.Node) {
	var joined string
	var spaced bool
	var at node
	for item := value.Child(); item != nil && item.Next() != nil; item = item.Next() {
		next := item.Next()
		if !isNumber(item) || !isNumber(next) {
			continue
		}
		if pair := b.text[item.Raw.Offset : next.Raw.Offset+next.Raw.Length]; joined == "" && joinedByComma.MatchString(pair) {
			joined, at.line = pair, b.line(item)
		} else if strings.Contains(pair, ", ") {
			spaced = true
		}
	}
	if joined != "" && spaced {
		b.err = at.errorf("%s in %.40q could be one number or two: write numbers like 1500 or 2.5, with a space after each comma between them", joined, list.key)
	}
}
