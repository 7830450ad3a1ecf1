// Package sessions plays a betting system that is a table of states: each has a
// stake and, for each class of outcome, a payout and the state that follows.
//
// Vector kernels play 32 sessions at once, and their twin in Go gives the same bits.
// Each session has its own stream, so no result depends on which lane played it.
//
// The kernels are written once, in draw.h, classify.h, settle.h and flag.h. The file
// of each instruction set says how it adds, compares and loads, and then includes
// those. Only the narrow kernel, which plays the smallest tables twice as fast, stands alone.
package sessions

import (
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// The limits that keep every sum within a lane. No move may gain over MaxBankroll.
const (
	MaxBankroll = math.MaxInt32 / 2
	MaxStake    = math.MaxInt32 / BurstRounds
	MaxCoin     = 1 << 30
)

// Rules hold in every state.
type Rules struct {
	// Coin is what amounts count in. The stakes of all the Rounds must add up within Money.
	Coin stats.Money
	// Columns are the classes of outcome: how many of the [Draws] each has, from the
	// lowest up. Any draws beyond them are skipped.
	Columns []int

	Bankroll int32
	// A session stops once its bankroll is not from Low to High, it has fallen more
	// than Fall from its peak, or it has played Rounds.
	Low, High, Fall, Rounds int32
	// AllIn has a session that cannot cover a stake place what is left, on the same
	// moves. AllInToLose does so only on a move that loses it all. Otherwise it is stuck.
	AllIn, AllInToLose bool
	// KeepState has every session end with its state known, which takes longer.
	KeepState bool

	// Two kinds of system have too many states to list, and so have one state, whose
	// stake is cut to an amount that is worked out, but to no less than LeastStake.
	// That is a Share of the bankroll, rounded down; or the ends of a
	// Line that losses add to and wins strike, unless it is Reversed. Both need AllIn.
	Share      Share
	Line       []int32
	Reversed   bool
	LeastStake int32
}

// A Share is a fraction of up to 1. The zero value is none.
type Share struct{ Numerator, Denominator uint32 }

// in returns the share in parts of 2^-places, rounded up, and how many times 1/Denominator
// of a part too much that is. It is exact on a bankroll whose product with that is below 2^places.
func (s Share) in(places uint) (parts, excess uint64) {
	over := uint64(s.Denominator)
	high, low := bits.Mul64(uint64(s.Numerator), 1<<places)
	parts, rest := bits.Div64(high, low, over)
	return parts + min(rest, 1), (over - rest) % over
}

// A move is what one class of outcome does in one state. The kernel loads it whole.
type move struct {
	// The net gain is the stake times gain, plus the stake times part/2^32.
	stake, gain int32
	part        uint32
	next        int32 // the offset of a row, in bytes
}

const moveSize = 16

// stuck is a move that cannot be made.
var stuck = move{stake: math.MinInt32, gain: math.MaxInt32}

// A Table is states and their moves, which may be added while it is played. A
// session starts in state 0. Only one goroutine may use it.
type Table struct {
	Rules
	// moves has a row for each state: a move for each column, and one that is stuck,
	// for the draws that are skipped.
	moves     []move
	width     int32
	fractions bool // whether any move has a part

	// A draw times perDraw, over 2^32, is its slot: a run of draws in one column.
	perDraw uint64
	columns []int32 // by slot

	closed bool
	share  uint64 // in 2^-63ths, or 0
	lines  *lines
	ladder *ladder // set by Close, if the table is one
	lanes  *lanes  // once a kernel has played it
}

// New returns a table with no states.
func New(r Rules) *Table {
	t, slotSize := &Table{Rules: r, width: int32(len(r.Columns) + 1)}, 0
	for _, draws := range r.Columns {
		slotSize = numbers.GCD(slotSize, draws)
	}
	if r.Share.Numerator > 0 {
		t.share, _ = r.Share.in(63)
	}
	if r.Line != nil {
		t.lines = newLines(r.Line, r.Reversed)
	}
	t.perDraw = 1<<32/uint64(slotSize) + 1
	for column, draws := range r.Columns {
		t.columns = append(t.columns, slices.Repeat([]int32{int32(column)}, draws/slotSize)...)
	}
	return t
}

// AddState returns the number of a new state, in which a session is stuck until
// its moves are set.
func (t *Table) AddState() int32 {
	for range t.width {
		t.moves = append(t.moves, stuck)
	}
	return int32(len(t.moves))/t.width - 1
}

// Bytes returns the size of the moves, which must stay under 2 GB.
func (t *Table) Bytes() int64 { return moveSize * int64(len(t.moves)) }

// SetMove has a column return numerator/denominator of a state's stake, rounded
// down. The stake times the denominator must fit 32 bits, unless the return is whole.
func (t *Table) SetMove(state int32, column int, stake int32, numerator, denominator int64, next int32) {
	// Rounded up, the part is less than stake/2^32 too much, which cannot reach the next unit.
	rest, over := uint64(numerator%denominator), uint64(denominator)
	part := uint32((rest<<32 + over - 1) / over)
	t.moves[int(state*t.width)+column] = move{
		next: next * t.width * moveSize, stake: stake, gain: int32(numerator/denominator - 1), part: part,
	}
	t.fractions = t.fractions || part != 0
}

// Clear takes away a state's moves.
func (t *Table) Clear(state int32) {
	for column := range t.width {
		t.moves[state*t.width+column] = stuck
	}
}

// HasMove reports whether a move has been set.
func (t *Table) HasMove(state int32, column int) bool {
	return t.moves[int(state*t.width)+column] != stuck
}

// A session is how one stands.
type session struct {
	wagered                 int64
	bankroll, rounds        int32
	largest, peak, drawdown int32
	// losses is the present run of rounds that lost money, which only a gain
	// breaks, and longestLosses is the longest.
	losses, longestLosses int32
	row                   int32
}

func (t *Table) state(s *session) int32 { return s.row / (t.width * moveSize) }

// stopped reports whether the rules stop a session.
func (r *Rules) stopped(s *session) bool {
	return uint32(s.bankroll-r.Low) > uint32(r.High-r.Low) || s.rounds == r.Rounds || s.drawdown > r.Fall
}
