package table

import (
	"math/big"
	"testing"
)

var numbers = []struct {
	cell     string
	notation Notation
	want     Number
}{
	{"1,234.5", DecimalPoint, Number{"1234.5", 1234.5, NoSign}},
	{"1.234,5 €", DecimalComma, Number{"1234.5", 1234.5, Currency}},
	{"1\u00a0234\u00a0567", DecimalComma, Number{"1234567", 1234567, NoSign}},
	{"1'000 credits", DecimalPoint, Number{"1000", 1000, Currency}},
	{"−US$5", DecimalPoint, Number{"-5", -5, Currency}},
	{"$-5", DecimalPoint, Number{"-5", -5, Currency}},
	{"×.5", DecimalPoint, Number{".5", 0.5, Times}},
	{"2,5E-03 %", DecimalComma, Number{"2.5E-03", 0.0025, Percent}},
}

func TestParse(t *testing.T) {
	for _, c := range numbers {
		if got, ok := c.notation.Parse(c.cell); !ok || got != c.want {
			t.Errorf("%q is %v, want %v", c.cell, got, c.want)
		}
	}
	for _, cell := range []string{"", ".", "1,23,4", "1.2.3", "NaN", "inf", "0x10", "1e999", "$5x", "1 2", "#N/A"} {
		if IsNumber(cell) {
			t.Errorf("%q is taken for a number", cell)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range numbers {
		f.Add(c.cell + "\t1\n" + c.cell)
		f.Add(c.cell)
	}
	f.Add(`{"a":[{"b":1}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if n, ok := DecimalComma.Parse(text); ok {
			if _, isExact := new(big.Rat).SetString(n.Digits); !isExact {
				t.Errorf("%q has the digits %q", text, n.Digits)
			}
		}
		if table, err := Parse(text, func(r Row) bool { return r.Cell(0) == "a" }); err == nil {
			for row, err := range table.Rows {
				if err == nil && row.First() == "" {
					t.Errorf("line %d is empty", row.Line)
				}
			}
		}
	})
}
