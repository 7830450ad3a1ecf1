package spinlog

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
)

// A key is some fields that may tell one record from another, as an id or a time does.
// It does if a value of it that comes again always has the same spin.
type key struct {
	fields        []*field
	recent, older map[uint64]uint8 // the spin at each value
	repeats       []int            // the spins whose value and spin had both come before
	conflicts     int              // how many had only their value come before
}

// keyMemory is the fewest records back that a repeat is looked for.
const keyMemory = 1 << 14

// findKeys returns the ids, the times, and both together.
func findKeys(fields, spins []*field) (keys []*key) {
	fields = keep(fields, func(f *field) bool { return !slices.Contains(spins, f) && f.filled == len(f.cells) })
	ids := keep(fields, func(f *field) bool { return f.namesID() && !f.looksSpun() || f.countsRows() })
	times := keep(fields, func(f *field) bool {
		rises, falls, _ := timeSteps(f.cells[:min(len(f.cells), 20)])
		return !slices.Contains(ids, f) && !f.looksSpun() && (rises+falls > 0 || f.namesTime() || f.isEpoch())
	})
	for _, f := range ids {
		keys = append(keys, &key{fields: []*field{f}})
	}
	if len(times) > 0 {
		keys = append(keys, &key{fields: times})
	}
	if len(ids) > 0 && len(times) > 0 {
		keys = append(keys, &key{fields: slices.Concat(ids, times)})
	}
	return keys
}

// hash is FNV-1a.
func hash(text string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	return h
}

// note takes a record, whose spin has this index in the log.
func (k *key) note(hashOf func(*field) uint64, index int, symbol uint8) {
	if k.conflicts > keyMemory {
		return // it tells nothing apart
	}
	var value uint64
	for _, f := range k.fields {
		value = bits.RotateLeft64(value, 21) + hashOf(f)
	}
	earlier, seen := k.recent[value]
	if !seen {
		earlier, seen = k.older[value]
	}
	switch {
	case seen && earlier == symbol:
		k.repeats = append(k.repeats, index)
	case seen:
		k.conflicts++
	default:
		if k.recent == nil || len(k.recent) == keyMemory {
			k.older, k.recent = k.recent, make(map[uint64]uint8, len(k.recent))
		}
		k.recent[value] = symbol
	}
}

// dropRepeats leaves out each record that a key shows to have come before. It
// asks if a key that is too coarse to be sure has far more repeats than chance gives.
func (l *Log) dropRepeats(keys []*key) error {
	var repeats []int
	for _, k := range keys {
		// A lone value, such as the day, can match only by chance.
		if k.conflicts == 0 && len(k.recent)+len(k.older) > 1 && len(k.repeats) > len(repeats) {
			repeats = k.repeats
		}
	}
	for _, k := range keys {
		// Two fair spins match one time in 13 at most, and two colours half the time.
		byChance := float64(k.conflicts) / 6
		if l.Counts[Red]+l.Counts[Black] > 0 {
			byChance = float64(k.conflicts) * 1.2
		}
		tooMany := float64(len(k.repeats)) > max(10, byChance+float64(5*math.Sqrt(byChance)))
		if repeats == nil && tooMany && len(k.recent) > 10 {
			return errOverlap(fmt.Sprintf("%s have the same spin and %s as an earlier one",
				numbers.Counted(len(k.repeats), "record"), describe(k.fields...)))
		}
	}
	l.Repeats = len(repeats)
	if len(repeats) == 0 {
		return nil
	}
	kept := l.Spins[:0]
	for i, symbol := range l.Spins {
		if len(repeats) > 0 && repeats[0] == i {
			repeats = repeats[1:]
			l.Counts[symbol]--
		} else {
			kept = append(kept, symbol)
		}
	}
	l.Spins = kept
	return nil
}

func errOverlap(sign string) error {
	return setting.Errorf("keep-repeats", "%s, as where exports overlap: "+
		"remove what is there twice, or add {keep-repeats} if the wheel really did that", sign)
}

// checkRuns finds runs of spins that come twice, and are too long to do so by chance.
// Nothing proves that they are the same spins, so it refuses enough of them to sway
// an audit, and notes fewer. It compares the first spins with each other, and with
// a sample of the rest.
func (l *Log) checkRuns() error {
	const (
		length       = 10 // at six bits each
		leastVariety = 8  // of its spins; a small or a stuck wheel does repeat itself
		compared     = 20_000
		laterStride  = 1009
		mostShare    = 0.03
	)
	starts := map[uint64]int{}
	repeated := 0
	for start, stride := 0, 1; start+length <= len(l.Spins); start += stride {
		if start == compared {
			stride = laterStride
		}
		var run, seen uint64
		for _, symbol := range l.Spins[start : start+length] {
			run = run<<6 | uint64(symbol)
			seen |= 1 << symbol
		}
		earlier, again := starts[run]
		switch {
		case bits.OnesCount64(seen) < leastVariety || seen < 1<<20:
		case again:
			repeated += stride
			l.Echo = cmp.Or(l.Echo, fmt.Sprintf("the %d spins from number %d come again from number %d",
				length, earlier+1, start+1))
		case start < compared:
			starts[run] = start
		}
	}
	if float64(repeated) > mostShare*float64(len(l.Spins)) {
		return errOverlap(l.Echo)
	}
	return nil
}
