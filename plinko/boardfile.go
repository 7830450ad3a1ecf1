package plinko

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/croupier/croupier/internal/textfile"
	"github.com/croupier/croupier/internal/tomlfile"
	"github.com/croupier/croupier/stats"
)

const maxBoardFile = 256 << 10

type boardFile struct {
	Name        string        `toml:"name"`
	Rows        int           `toml:"rows"`
	Multipliers []multiplier  `toml:"multipliers"`
	Prizes      []stats.Money `toml:"prizes"`
	Stake       stats.Money   `toml:"stake"`
	Walls       bool          `toml:"walls"`
	Slots       int           `toml:"slots"`
	RightChance float64       `toml:"right_chance"`
}

// ReadBoard reads a board from up to 256 KiB of TOML, in which an error
// names its line:
//
//	name = "Fairground"    # optional
//	rows = 6
//	prizes = [20, 2, 0, 2, 20]
//	stake = 10             # the price of a chip; free unless given
//	walls = true           # none unless given
//	right_chance = 0.55    # 0.5 unless given
//
// A board whose bins multiply the stake has multipliers in place of prizes and
// stake. A board without walls that has more than rows + 1 bins must also give
// its number of slots, so that a slip in the list cannot pass for a wider board.
//
// The file may also be a JSON object of those keys, or a plain list of
// multipliers, one more than the rows: a JSON array, a row or a column of CSV,
// or the one headed "multiplier" in a table or in JSON records.
func ReadBoard(r io.Reader) (*Board, error) {
	text, err := textfile.Read(r, maxBoardFile)
	if err != nil {
		return nil, err
	}
	var f boardFile
	file := new(tomlfile.File) // a list has no keys
	switch bare := strings.TrimRight(notOfBoard.ReplaceAllString(text, ""), " \t\n"); {
	case recordsOfBins.MatchString(bare):
		f.Multipliers, err = readList(bare)
	case jsonList.MatchString(bare):
		file, err = tomlfile.DecodeJSON(`{"multipliers":`+bare+"}", &f)
	case strings.HasPrefix(strings.TrimSpace(bare), "{"):
		file, err = tomlfile.DecodeJSON(bare, &f)
	case bare == "" || strings.Contains(bare, "="):
		file, err = tomlfile.Decode(strings.NewReader(text), int64(len(text)), &f)
	default:
		f.Multipliers, err = readList(bare)
	}
	if err != nil {
		return nil, err
	}
	return f.board(file)
}

var (
	// notOfBoard finds comment lines, but not a spreadsheet's #N/A, Excel's
	// first line, and Markdown's fences.
	notOfBoard    = regexp.MustCompile(`(?m)^[ \t]*#([^A-Z\n].*|[A-Z][^A-Z/\n].*)?$|^[ \t]*//.*|\Asep=.$|^\x60{3}\w*$`)
	recordsOfBins = regexp.MustCompile(`^\s*(\{[^[]*)?\[\s*\{|^\s*\{.*}\n\s*\{`)
	jsonList      = regexp.MustCompile(`^\s*\[[^=]*$`)
)

func (f boardFile) board(file *tomlfile.File) (*Board, error) {
	has := func(key string) bool { return file.Has(tomlfile.Path{key}) }
	config := Config{
		Name: oneLine(f.Name), Rows: f.Rows, Prizes: f.Prizes, Walls: f.Walls, Slots: f.Slots, RightChance: f.RightChance,
		Stake: f.Stake,
	}
	list := "prizes"
	if f.Multipliers != nil {
		list, config.Prizes, config.Stake = "multipliers", nil, stats.Dollar
		for _, m := range f.Multipliers {
			config.Prizes = append(config.Prizes, stats.Money(m))
		}
	}
	// Multipliers alone say how many rows there are.
	plain := f.Multipliers != nil && !has("rows") && !f.Walls && !has("slots")
	if plain {
		config.Rows = len(f.Multipliers) - 1
	}
	switch {
	case plain && (config.Rows < 1 || config.Rows > maxRows):
		return nil, file.Errorf(tomlfile.Path{list},
			"a list needs 2 to %d multipliers, one for each bin, and this one has %d", maxRows+1, len(f.Multipliers))
	case plain && isCutShort(f.Multipliers):
		return nil, file.Errorf(tomlfile.Path{list}, "the %d multipliers look like part of a symmetric list: "+
			"give every bin from edge to edge, or for a lopsided board write TOML with rows = %d",
			len(f.Multipliers), config.Rows)
	case !plain && !has("rows"):
		return nil, errors.New("the board has no rows: add a line such as rows = 8")
	case f.Multipliers == nil && !has("prizes"):
		return nil, errors.New("the board has no prizes: add multipliers = [...] or prizes = [...], one for each bin")
	case has("multipliers") && has("prizes"):
		return nil, file.Errorf(tomlfile.Path{"prizes"}, "the board has both prizes and multipliers: keep one")
	case has("multipliers") && has("stake"):
		return nil, file.Errorf(tomlfile.Path{"stake"},
			"multipliers apply to any stake: remove the stake, or give prizes in dollars")
	case has("right_chance") && f.RightChance == 0:
		return nil, file.Errorf(tomlfile.Path{"right_chance"}, "%w", rightChanceError(0))
	}
	if at, err := config.check(); err != nil {
		if at[0] == "prizes" {
			at[0] = list
		}
		return nil, file.Errorf(at, "%w", err)
	}
	if has("slots") && f.Slots == 0 {
		return nil, file.Errorf(tomlfile.Path{"slots"}, "%w", config.slotsError())
	}
	return NewBoard(config)
}

// WriteTOML writes the board as a file that [ReadBoard] reads.
func (b *Board) WriteTOML(w io.Writer) error {
	if err := b.checkSlot(0); err != nil {
		return err
	}
	var text bytes.Buffer
	if name := oneLine(b.config.Name); name != "" {
		fmt.Fprintf(&text, "name = \"%s\"\n", strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(name))
	}
	fmt.Fprintf(&text, "rows = %d\n", b.config.Rows)
	if b.config.Walls {
		text.WriteString("walls = true\n")
	} else if b.slots > 1 {
		fmt.Fprintf(&text, "slots = %d\n", b.slots)
	}
	if b.right != fairChance {
		fmt.Fprintf(&text, "right_chance = %s\n", decimal(b.config.RightChance))
	}
	list := "prizes"
	if b.config.Stake == stats.Dollar {
		list = "multipliers"
	} else if b.config.Stake > 0 {
		fmt.Fprintf(&text, "stake = %s\n", decimal(b.config.Stake.Dollars()))
	}
	prizes := make([]string, b.Bins())
	for bin, prize := range b.config.Prizes {
		prizes[bin] = decimal(prize.Dollars())
	}
	fmt.Fprintf(&text, "%s = [%s]\n", list, strings.Join(prizes, ", "))
	_, err := text.WriteTo(w)
	return err
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// oneLine makes a name fit for a heading.
func oneLine(name string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, " "), isGap), " ")
}
