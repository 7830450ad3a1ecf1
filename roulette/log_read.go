package roulette

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette/internal/spinlog"
)

// LogOptions settle what [ReadLog] otherwise works out from the file.
type LogOptions struct {
	// Column is the heading of the spins' column, its number from 1, or several
	// with commas; in JSON, a key or a path such as "data.number". It may also be
	// "all", to take every value as a spin, or "tally", for pockets and their counts.
	Column string `json:"column,omitempty"`
	// Wheel, if nil, is the first of the three full wheels that has every pocket in the log.
	Wheel *Wheel `json:"wheel,omitempty"`
	// Order is "oldest-first" or "newest-first". If it is empty, it is that of the
	// log's times, or else oldest first.
	Order string `json:"order,omitzero"`
	// Where picks rows or records, as a log of several wheels needs. Each condition
	// is written COLUMN=VALUE, and the value * is any.
	Where []string `json:"where,omitempty"`
	// KeepRepeats counts a record even if its id or its time shows that it came before.
	KeepRepeats bool `json:"keep_repeats,omitzero"`
	// Source names where the text came from, for [LogReading.Summary].
	Source string `json:"source,omitempty"`
}

// The values of [LogOptions.Order].
const (
	oldestFirst = "oldest-first"
	newestFirst = "newest-first"
)

// ReadLog streams a text file of spins, of up to 8 GiB: a list, a table, JSON,
// JSON Lines, or a tally of counts. A spin may be quoted, or written like 17.0,
// 17 black or just black; 00 is 0 only beside numbers like 07, on a given wheel
// that has no 00. A value that is no pocket is an error that names its line. Where
// two readings are plausible, the error is a [stats.SettingError] that names the option to settle it.
func ReadLog(r io.Reader, opts LogOptions) (*Log, error) {
	if opts.Wheel != nil && !opts.Wheel.exists() {
		return nil, opts.Wheel.check()
	}
	opts.Order = strings.ToLower(opts.Order)
	if opts.Order != "" && opts.Order != oldestFirst && opts.Order != newestFirst {
		return nil, setting.Errorf("order", "{order}: there is no order %.40q: use %s or %s",
			opts.Order, oldestFirst, newestFirst)
	}
	where, err := table.ParseConditions(opts.Where)
	if err != nil {
		return nil, err
	}
	file, err := spinlog.Read(r, spinlog.Options{Column: opts.Column, Where: where, KeepRepeats: opts.KeepRepeats})
	if err != nil {
		return nil, err
	}
	if opts.Column == "" && where == nil && 1 < file.Arrays && file.Arrays < len(file.Spins) {
		reason := fmt.Sprintf("%s is in %s, which could be of different wheels, so keep one, unless they follow each other",
			file.Source, numbers.Counted(file.Arrays, "array"))
		return nil, setting.Choose("column", reason, strconv.Quote(file.Heading))
	}
	l := &Log{spins: file.Spins, reading: LogReading{
		Column: optional.UnlessZero(file.Column), Heading: file.Heading, SkippedLines: file.Skipped,
		WheelGuessed: opts.Wheel == nil,
	}}
	why, err := l.settleWheel(file, opts.Wheel)
	if err != nil {
		return nil, err
	}
	if err := l.settlePockets(file); err != nil {
		return nil, err
	}
	order := l.settleOrder(file.Order, opts.Order)
	wheel := l.wheel.String()
	if l.wheel == European || l.wheel == American {
		wheel = words.Capitalised(wheel)
	}
	l.reading.Summary = fmt.Sprintf("Read %s%s. The wheel is taken to be %s, %s.",
		l.describe(file, opts), order, wheel, why)
	if file.Echo != "" {
		l.reading.Summary += " All are counted, though " + file.Echo + "."
	}
	return l, nil
}

// describe says what was read, and from where.
func (l *Log) describe(file *spinlog.Log, opts LogOptions) string {
	text := numbers.Counted(l.Len(), "spin")
	if l.reading.ColoursOnly {
		text = "the colours of " + text
	}
	if l.spins == nil {
		text = "a tally of " + text
	}
	switch {
	case file.Source != "":
		text += " from " + file.Source
	case file.Heading != "":
		text += fmt.Sprintf(", taking every value under %.40q", file.Heading)
	default:
		text += ", taking every value in the log"
	}
	if opts.Source != "" {
		text += ", in " + opts.Source
	}
	if len(opts.Where) > 0 {
		text += fmt.Sprintf(", where %.200s", strings.Join(opts.Where, " and "))
	}
	if file.Repeats > 0 {
		text += ", leaving out " + numbers.Counted(file.Repeats, "repeated record")
	}
	if file.Skipped > 0 {
		text += ", and passed over " + numbers.Counted(file.Skipped, "line") + " of titles or comments"
	}
	return text
}

// settlePockets turns the file's symbols into the wheel's pockets.
func (l *Log) settlePockets(file *spinlog.Log) error {
	colours := slices.DeleteFunc(slices.Clone(file.First[spinlog.Green:]), func(line int) bool { return line == 0 })
	l.reading.ColoursOnly = len(colours) > 0
	pocketOf := [spinlog.Symbols]uint8{
		spinlog.ThirtySeven: uint8(Pocket00), spinlog.MinusOne: uint8(Pocket00), spinlog.Red: 1, spinlog.Black: 2,
	}
	for symbol, n := range file.Counts {
		if p := Pocket(symbol); p <= Pocket000 {
			switch {
			case n > 0 && !l.wheel.Has(p) && p.IsZero():
				return file.Errorf(file.First[p], "the %s wheel has no pocket %s: use the %s wheel, or write zero as 0",
					l.wheel, p, p.firstWheel())
			case n > 0 && !l.wheel.Has(p):
				return file.Errorf(file.First[p], "the %s wheel has no pocket %s: use a larger wheel", l.wheel, p)
			case n > 0 && l.reading.ColoursOnly && !p.IsZero():
				return file.Errorf(slices.Min(colours),
					"a colour has no number, though other spins have: add its pocket, or remove it")
			}
			pocketOf[symbol] = uint8(p)
		}
		if l.reading.ColoursOnly && symbol < spinlog.Red {
			pocketOf[symbol] = 0
		}
		l.counts[pocketOf[symbol]] += n
	}
	for i, symbol := range l.spins {
		l.spins[i] = pocketOf[symbol]
	}
	if l.spins == nil && !l.reading.ColoursOnly {
		return l.checkWholeTally(file)
	}
	return nil
}

// checkWholeTally refuses a part of a tally, such as the ten hottest numbers. A
// whole one may leave out pockets that never came, if others came seldom too.
func (l *Log) checkWholeTally(file *spinlog.Log) error {
	var missing []Pocket
	least := int64(math.MaxInt64)
	for p, n := range l.counts[:l.wheel.Pockets()] {
		if n > 0 || file.First[p] > 0 {
			least = min(least, n)
		} else {
			missing = append(missing, Pocket(p))
		}
	}
	if len(missing) == 0 {
		return nil
	}
	if least > 3 && (len(missing) > 1 || missing[0].IsZero()) || least > 1 && 2*len(missing) > l.wheel.Pockets() {
		return fmt.Errorf("the tally has no count for %s of the %s wheel, such as %s: add them, with 0 if they never came up",
			numbers.Counted(len(missing), "pocket"), l.wheel, missing[0])
	}
	return nil
}

// settleOrder puts the oldest spin first, and returns what the summary should say of it.
func (l *Log) settleOrder(found spinlog.Order, given string) (note string) {
	switch r := &l.reading; {
	case l.spins == nil:
		r.Unordered = true
	case given != "":
		r.Reversed, note = given == newestFirst, ", "+strings.ReplaceAll(given, "-", " ")+" as given"
	case found.Trend == spinlog.Shuffled:
		r.Unordered, r.Doubt = true, found.By+" is not sorted by time"
	case slices.IsSorted(l.spins) && l.Len() >= 50 && l.spins[0] != l.spins[l.Len()-1] && !r.ColoursOnly:
		r.Unordered, r.Doubt = true, "they are sorted by number"
	case found.Trend == spinlog.Doubtful:
		r.Doubt = found.By + " could mean newest first"
	case found.Trend == spinlog.Falling:
		r.Reversed, note = true, ", newest first by "+found.By
	}
	if l.reading.Doubt != "" {
		note = "; their order is in doubt, as " + l.reading.Doubt
	} else if found.Strays && given == "" {
		note += "; a few times are out of order"
	}
	if l.reading.Reversed {
		slices.Reverse(l.spins)
	}
	return note
}
