package plinko

import (
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/enum"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// A Risk says how much of a table's return lies in its rare outer bins.
// The zero value is Medium.
type Risk int

// The risk levels, in order.
const (
	Low Risk = iota - 1
	Medium
	High
	Expert
)

var riskNames = enum.Names[Risk]{Type: "Risk", First: Low, Names: []string{"low", "medium", "high", "expert"}}

// String returns the name of the risk.
func (r Risk) String() string { return riskNames.Of(r) }

// MarshalText writes the risk's name.
func (r Risk) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads "low", "medium", "high" or "expert".
func (r *Risk) UnmarshalText(text []byte) error { return enum.Unmarshal(r, text, riskNames.Parse) }

func (r Risk) check() error {
	if r < Low || r > Expert {
		return fmt.Errorf("there is no risk level %d: use Low, Medium, High or Expert", int(r))
	}
	return nil
}

// Online returns one of the 36 boards that online casinos commonly offer. It has
// one slot and no walls. A chip costs $1, so a prize in dollars is a multiplier.
//
// From Low to High the multipliers are those that Stake publishes. Expert's are
// as three public verifiers list them; a fourth has other top prizes for 13 and
// 14 rows.
func Online(rows int, risk Risk) (*Board, error) {
	if rows < limits.FewestOnlineRows || rows > limits.MostOnlineRows {
		return nil, setting.Errorf("rows", "there is no online table of %d rows: use %d to %d",
			rows, limits.FewestOnlineRows, limits.MostOnlineRows)
	}
	if err := risk.check(); err != nil {
		return nil, err
	}
	var half []stats.Money
	for _, multiplier := range onlineTables[rows][risk-Low] {
		half = append(half, stats.Money(math.Round(100*multiplier)))
	}
	return mirrored(fmt.Sprintf("the %d-row %v-risk table", rows, risk), rows, half)
}

// mirrored returns the board whose multipliers, from each edge in, are half.
func mirrored(name string, rows int, half []stats.Money) (*Board, error) {
	prizes := make([]stats.Money, rows+1)
	for bin := range prizes {
		prizes[bin] = half[min(bin, rows-bin)]
	}
	return NewBoard(Config{Name: name, Rows: rows, Prizes: prizes, Stake: stats.Dollar})
}

// onlineTables holds multipliers from the edge to the middle, by rows and risk.
var onlineTables = [...][4][]float64{
	8: {
		{5.6, 2.1, 1.1, 1, 0.5},
		{13, 3, 1.3, 0.7, 0.4},
		{29, 4, 1.5, 0.3, 0.2},
		{50, 4.6, 1.1, 0.1, 0.1},
	},
	9: {
		{5.6, 2, 1.6, 1, 0.7},
		{18, 4, 1.7, 0.9, 0.5},
		{43, 7, 2, 0.6, 0.2},
		{100, 7.8, 1.5, 0.2, 0.1},
	},
	10: {
		{8.9, 3, 1.4, 1.1, 1, 0.5},
		{22, 5, 2, 1.4, 0.6, 0.4},
		{76, 10, 3, 0.9, 0.3, 0.2},
		{201, 11, 2, 0.6, 0.1, 0.1},
	},
	11: {
		{8.4, 3, 1.9, 1.3, 1, 0.7},
		{24, 6, 3, 1.8, 0.7, 0.5},
		{120, 14, 5.2, 1.4, 0.4, 0.2},
		{324, 16, 4, 1.1, 0.2, 0.1},
	},
	12: {
		{10, 3, 1.6, 1.4, 1.1, 1, 0.5},
		{33, 11, 4, 2, 1.1, 0.6, 0.3},
		{170, 24, 8.1, 2, 0.7, 0.2, 0.2},
		{619, 30, 6, 1.5, 0.4, 0.1, 0.1},
	},
	13: {
		{8.1, 4, 3, 1.9, 1.2, 0.9, 0.7},
		{43, 13, 6, 3, 1.3, 0.7, 0.4},
		{260, 37, 11, 4, 1, 0.2, 0.2},
		{1000, 52, 10, 3, 0.6, 0.1, 0.1},
	},
	14: {
		{7.1, 4, 1.9, 1.4, 1.3, 1.1, 1, 0.5},
		{58, 15, 7, 4, 1.9, 1, 0.5, 0.2},
		{420, 56, 18, 5, 1.9, 0.3, 0.2, 0.2},
		{2300, 80, 16, 3, 1.2, 0.2, 0.1, 0.1},
	},
	15: {
		{15, 8, 3, 2, 1.5, 1.1, 1, 0.7},
		{88, 18, 11, 5, 3, 1.3, 0.5, 0.3},
		{620, 83, 27, 8, 3, 0.5, 0.2, 0.2},
		{5000, 125, 23, 6, 1.8, 0.2, 0.1, 0.1},
	},
	16: {
		{16, 9, 2, 1.4, 1.4, 1.2, 1.1, 1, 0.5},
		{110, 41, 10, 5, 3, 1.5, 1, 0.5, 0.3},
		{1000, 130, 26, 9, 4, 2, 0.2, 0.2, 0.2},
		{10000, 216, 26, 7, 2.5, 1.1, 0.1, 0.1, 0.1},
	},
}
