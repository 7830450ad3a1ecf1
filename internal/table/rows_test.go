package table

import (
	"fmt"
	"strings"
	"testing"
)

func TestRows(t *testing.T) {
	for _, c := range []struct {
		text      string
		separator rune
		want      string
	}{
		{"a, b ,,\n\n,,\n\"c,\n\"\"d\"\"\n\",5\" disc", ',', `1["a" "b"] 4["c,\n\"d\"" "5\" disc"] `},
		{"a\t\tb\n", '\t', `1["a" "" "b"] `},
		{"  a   b \n", ' ', `1["a" "b"] `},
		{"a\n\"b\nc", ',', `1["a"] line 2: a quote is never closed`},
		{"a\n\"b\nc,\"d\"\n", ',', `1["a"] line 2: a quote is never closed`},
		{"a\n" + strings.Repeat("b", 2*MaxRow), ',', `1["a"] line 2 is longer than the limit`},
	} {
		got := ""
		for row, err := range (Dialect{Separator: c.separator}).Rows(strings.NewReader(c.text)) {
			if err != nil {
				got += err.Error()
			} else {
				got += fmt.Sprintf("%d%q ", row.Line, row.Cells)
			}
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%.40q: got %.100s, want %s", c.text, got, c.want)
		}
	}
}
