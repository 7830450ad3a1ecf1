package spinlog

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An Order is what the other fields of a log show of the order of its spins.
type Order struct {
	Trend Trend
	By    string // the field that shows it, in words
	// Strays says that a few dates go against the trend.
	Strays bool
}

// A Trend is the way that a log runs.
type Trend int

// The trends.
const (
	Unknown  Trend = iota
	Rising         // the times rise
	Falling        // they fall
	Doubtful       // something falls that may not be a time, or the times disagree
	Shuffled       // the times are in no order
)

var (
	leadingNumber = pattern(`^\d+(\.\d+)?`)
	notDigits     = pattern(`\D+`)
	ago           = pattern(`(?i)(^|[^a-z])ago$|^age$`)
	newestFirst   = pattern(`(?i)\b(newest|latest|most recent)( \pL+)?[ _-](first|to oldest|(at the|on) top)\b`)
)

// orderOf returns what the fields beside the spins show of their order.
func orderOf(fields, spins []*field) Order {
	found := map[Trend]Order{} // by the first field that shows each
	for _, f := range slices.Backward(fields) {
		if f.filled > 0 && !strings.EqualFold(f.key, "duration") && !slices.Contains(spins, f) {
			order := f.order(len(spins[0].cells))
			found[order.Trend] = order
		}
	}
	if found[Rising].By != "" && found[Falling].By != "" {
		return Order{Trend: Doubtful, By: found[Falling].By}
	}
	return cmp.Or(found[Rising], found[Falling], found[Shuffled], found[Doubtful])
}

// order looks at the first values of a field, and at its last. They stand beside so many spins.
func (f *field) order(spins int) Order {
	cells := keep(append(slices.Clip(f.cells), f.last), func(cell string) bool { return cell != "" })
	rises, falls, dated := timeSteps(cells)
	isTime, couldBeTime := rises+falls > 0, false
	var leading field // the numbers that lead the cells, as of dates in forms that are not known
	if !isTime {
		for _, cell := range cells {
			leading.note(timeDigits(cell), 0)
		}
		rises, falls = countSteps(leading.numbers, period(leading.numbers))
		dated = f.isEpoch() && f.namesTime()
		couldBeTime = f.isEpoch() || f.namesTime()
		isTime = dated || couldBeTime && leading.drifts()
	}
	order := Order{By: describe(f), Strays: dated && min(rises, falls) > 0}
	switch {
	case ago().MatchString(f.key) || ago().MatchString(cells[0]):
		order.Trend = Doubtful
	case isTime && rises > 3*falls:
		order.Trend = Rising
	// A few durations, such as 00:45, may fall by chance; and there may be one date for each of many spins.
	case isTime && falls > 8*rises && (falls >= 5 || !isBareClock(cells[0])) && 2*len(f.cells) > spins:
		order.Trend = Falling
	case falls > 3*rises && (isTime || couldBeTime || f.countsRows() || leading.drifts() && !f.namesOther()):
		order.Trend = Doubtful
	case rises+falls >= 10 && (dated || isTime && strings.EqualFold(f.key, "time")):
		order.Trend = Shuffled
	case isTime && falls >= rises && rises+falls < 10: // too few to tell from a clock that starts again
		order.Trend = Doubtful
	}
	return order
}

// isEpoch reports whether a field starts with seconds or milliseconds since 1970.
func (f *field) isEpoch() bool {
	return len(f.numbers) > 0 && (1e9 < f.numbers[0] && f.numbers[0] < 3e9 || 1e12 < f.numbers[0] && f.numbers[0] < 3e12)
}

// isBareClock reports whether a cell has no digits but those of a time such as 00:45.
func isBareClock(cell string) bool {
	return !strings.ContainsAny(clock().ReplaceAllString(cell, ""), "0123456789")
}

// timeDigits returns the number that leads a cell, or all the digits of a stamp
// such as 2026-01-31_22-00-05.
func timeDigits(cell string) string {
	number := leadingNumber().FindString(cell)
	if digits := notDigits().ReplaceAllString(cell, ""); len(digits) >= 10 && number != cell {
		return digits
	}
	return number
}

// countSteps counts the rises and falls of numbers that start again after a
// period, as a clock's do: a leap back over most of it is a step forward.
func countSteps(times []float64, period float64) (rises, falls int) {
	for i := 1; i < len(times); i++ {
		step := times[i] - times[i-1]
		if 4*math.Abs(step) > 3*period {
			step = -step
		}
		if step > 0 {
			rises++
		} else if step < 0 {
			falls++
		}
	}
	return rises, falls
}

// period is that of hours, minutes or days, if the numbers could be those.
func period(numbers []float64) float64 {
	switch highest := slices.Max(append([]float64{0}, numbers...)); {
	case highest > 60:
		return math.Inf(1)
	case highest > 31:
		return 60
	case highest >= 24:
		return 31
	case highest >= 13:
		return 24
	}
	return 12
}

var (
	clock = pattern(`(?i)T?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*(?:([ap])\.?m\.?)?\s*` +
		`(?:Z|[-+]\d\d:?\d\d|UTC|GMT|[A-Z]{1,2}[SDE]T)*`)
	dayPart = pattern(`(?i)\d+|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec`)

	dayLayouts = []string{
		"2006 1 2", "2 1 2006", "1 2 2006", "2 1 06", "1 2 06",
		"2 Jan 2006", "Jan 2 2006", "2 Jan 06", "2 Jan", "Jan 2",
	}
)

// timeSteps counts how often dates and times of day rise and fall. Of the ways
// to read the dates, such as day or month first, it takes the most orderly.
func timeSteps(cells []string) (rises, falls int, dated bool) {
	var days []string
	var clocks, hours []float64
	for _, cell := range cells {
		day := strings.Join(dayPart().FindAllString(clock().ReplaceAllString(cell, " "), -1), " ")
		seconds := 0.0
		if match := clock().FindStringSubmatch(cell); match != nil {
			for _, part := range match[1:4] {
				x, _ := strconv.ParseFloat(part, 64) // seconds that are left out are 0
				seconds = float64(60*seconds) + x
			}
			if match[4] != "" {
				seconds = math.Mod(seconds, 12*3600) + float64(12*3600*strings.Count(strings.ToLower(match[4]), "p"))
			}
		} else if _, err := strconv.ParseFloat(cell, 64); err == nil || isName(cell) && !strings.ContainsAny(cell, " -") {
			continue
		}
		days, clocks = append(days, day), append(clocks, seconds)
		hours = append(hours, seconds/3600) // or minutes, in 58:10
	}
	if 2*len(days) < len(cells) {
		return 0, 0, false
	}
	rises, falls = countSteps(hours, period(hours))
	for _, layout := range dayLayouts {
		var times []float64
		for i, day := range days {
			if t, err := time.Parse(layout, day); err == nil {
				times = append(times, float64(t.Unix())+clocks[i])
			}
		}
		up, down := countSteps(times, math.Inf(1))
		if 10*len(times) > 9*len(days) && (!dated || min(up, down) < min(rises, falls)) {
			rises, falls, dated = up, down, true
		}
	}
	return rises, falls, dated
}
