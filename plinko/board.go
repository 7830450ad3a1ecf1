package plinko

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/tomlfile"
	"github.com/croupier/croupier/stats"
)

// Limits on a board.
const (
	maxRows  = 1000
	maxBins  = 2000
	maxPrize = 1e9 * stats.Dollar // and the most that a chip may cost
)

// A Config describes a board.
type Config struct {
	// Name is for display only.
	Name string `json:"-"`
	Rows int    `json:"rows"`
	// Prizes are by bin, from the left.
	Prizes []stats.Money `json:"prizes"`
	// Walls stand at the two outer slots, and turn a chip back. A walled board
	// has a slot for each bin, and one more if its rows are odd. An open board
	// has bins − rows slots, so that every chip lands in a bin.
	Walls bool `json:"walls"`
	// Slots is the number of slots that the rest must come to, so that a prize typed
	// twice cannot pass for a wider board. Zero means 1, or with walls any number.
	Slots int `json:"slots,omitzero"`
	// RightChance is the chance that a peg sends the chip right, taken to six
	// decimals. Zero stands for a fair peg.
	RightChance float64 `json:"right_chance"`
	// Stake is the price of a chip, and is zero if chips are free. On a board
	// of multipliers it is $1, and each prize is that many dollars.
	Stake stats.Money `json:"stake"`
}

// A Board is a checked [Config]. It never changes, so goroutines may share it.
// The zero value has no slots.
type Board struct {
	config Config
	slots  int
	right  int       // RightChance, out of chanceScale
	turns  [2]uint64 // running totals of the chances of right and left
	// landing is the bin of a chip, by its slot plus the right turns of a walk
	// that ignores the walls.
	landing []int
}

const (
	chanceScale = 1_000_000
	fairChance  = chanceScale / 2
)

// NewBoard checks a configuration and returns its board.
func NewBoard(c Config) (*Board, error) {
	if _, err := c.check(); err != nil {
		return nil, err
	}
	b := &Board{config: c, slots: c.slots(), right: fairChance}
	b.config.Prizes, b.config.Slots = slices.Clone(c.Prizes), 0
	if c.RightChance != 0 {
		b.right = int(math.Round(c.RightChance * chanceScale))
	}
	b.config.RightChance = float64(b.right) / chanceScale
	b.turns = [2]uint64{uint64(b.right), chanceScale}
	b.landing = make([]int, b.slots+c.Rows)
	for i := range b.landing {
		b.landing[i] = b.binAt(b.fold(2*i - c.Rows))
	}
	return b, nil
}

func (c Config) slots() int {
	if c.Walls {
		return len(c.Prizes) + c.Rows%2
	}
	return len(c.Prizes) - c.Rows
}

// check returns the first fault, and where a board file would have it.
func (c Config) check() (at tomlfile.Path, err error) {
	switch bins := len(c.Prizes); {
	case c.Rows < 1 || c.Rows > maxRows:
		return tomlfile.Path{"rows"}, fmt.Errorf("a board cannot have %d rows: use 1 to %d", c.Rows, maxRows)
	case bins < 2 || bins > maxBins:
		return tomlfile.Path{"prizes"},
			fmt.Errorf("a board needs a prize for each of 2 to %d bins, and this one has %d", maxBins, bins)
	case !c.Walls && bins <= c.Rows:
		return tomlfile.Path{"prizes"},
			fmt.Errorf("%d rows without walls need at least %d prizes, not %d: add prizes or walls", c.Rows, c.Rows+1, bins)
	case c.Slots == 0 && !c.Walls && c.slots() > 1:
		return tomlfile.Path{"prizes"}, fmt.Errorf("a board of %s has %d bins, but there are %d prizes: "+
			"mend the list, or give the board walls or %d slots", numbers.Counted(c.Rows, "row"), c.Rows+1, bins, c.slots())
	case c.Slots != 0 && c.Slots != c.slots():
		return tomlfile.Path{"slots"}, c.slotsError()
	case c.RightChance != 0 && !(c.RightChance >= 1.0/chanceScale && c.RightChance <= 1-1.0/chanceScale):
		return tomlfile.Path{"right_chance"}, rightChanceError(c.RightChance)
	case c.Stake < 0 || c.Stake > maxPrize:
		return tomlfile.Path{"stake"}, fmt.Errorf("a chip cannot cost %v: use $0 to %v", c.Stake, maxPrize)
	}
	for bin, prize := range c.Prizes {
		if prize < 0 || prize > maxPrize {
			return tomlfile.Path{"prizes", bin}, fmt.Errorf("bin %d cannot pay %v: use $0 to %v", bin, prize, maxPrize)
		}
	}
	return nil, nil
}

func (c Config) slotsError() error {
	return fmt.Errorf("slots must be %d for these walls, %d rows and %d prizes, not %d: check the list of prizes",
		c.slots(), c.Rows, len(c.Prizes), c.Slots)
}

func rightChanceError(chance float64) error {
	return fmt.Errorf("the chance of going right cannot be %v: use 0.000001 to 0.999999, where 0.5 is fair", chance)
}

// PriceIsRight returns the classic board: nine slots, twelve rows, walls, free
// chips, and prizes up to $10,000 in the middle.
func PriceIsRight() *Board {
	prizes := []stats.Money{100, 500, 1000, 0, 10000, 0, 1000, 500, 100}
	for bin := range prizes {
		prizes[bin] *= stats.Dollar
	}
	board, _ := NewBoard(Config{Name: "the classic board", Rows: 12, Prizes: prizes, Walls: true}) // it is valid
	return board
}

// Config returns a copy of the board's configuration.
func (b *Board) Config() Config {
	c := b.config
	c.Prizes = slices.Clone(c.Prizes)
	if !c.Walls && b.slots > 1 {
		c.Slots = b.slots
	}
	return c
}

// boardJSON adds the name, which is no part of what a checkpoint compares.
type boardJSON struct {
	Name string `json:"name"`
	Config
}

// MarshalJSON writes the board's name and its [Config] as one object.
func (b Board) MarshalJSON() ([]byte, error) { return json.Marshal(boardJSON{b.config.Name, b.config}) }

// UnmarshalJSON reads what [Board.MarshalJSON] writes, and checks it as
// [NewBoard] does. The board must not be shared yet.
func (b *Board) UnmarshalJSON(data []byte) error {
	var read *boardJSON
	if err := json.Unmarshal(data, &read); err != nil || read == nil {
		return err
	}
	read.Config.Name = read.Name
	read.Slots = cmp.Or(read.Slots, read.slots()) // the JSON leaves them to its prizes
	board, err := NewBoard(read.Config)
	if err == nil {
		*b = *board
	}
	return err
}

// Slots returns the number of places from which a chip can be dropped.
func (b *Board) Slots() int { return b.slots }

// Bins returns the number of places in which a chip can land.
func (b *Board) Bins() int { return len(b.config.Prizes) }

// Prize returns what a bin pays, which is nothing if there is no such bin.
func (b *Board) Prize(bin int) stats.Money {
	if bin < 0 || bin >= b.Bins() {
		return 0
	}
	return b.config.Prizes[bin]
}

func (b *Board) checkSlot(slot int) error {
	switch {
	case b.slots == 0:
		return errors.New("the board is empty: make one with NewBoard")
	case slot >= 0 && slot < b.slots:
		return nil
	case b.slots == 1:
		return fmt.Errorf("there is no slot %d: this board has only slot 0", slot)
	}
	return fmt.Errorf("there is no slot %d: use 0 to %d", slot, b.slots-1)
}

// Positions count half slots from slot 0, so that they are whole numbers.

func (b *Board) rightWall() int { return 2 * (b.slots - 1) }

// fold returns where a chip is that would be at position without the walls:
// a fair walk between walls is a free walk, folded back at each of them.
func (b *Board) fold(position int) int {
	if !b.config.Walls {
		return position
	}
	period := 2 * b.rightWall()
	position = (position%period + period) % period
	return min(position, period-position)
}

// binAt returns the bin under a position. The bins are centred on the slots.
func (b *Board) binAt(position int) int { return (position + b.Bins() - b.slots) / 2 }
