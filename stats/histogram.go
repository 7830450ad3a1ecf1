package stats

import (
	"cmp"
	"math/bits"
	"slices"
)

// maxBins is the most values that a histogram keeps apart.
const maxBins = 4096

// A histogram counts values in an open-addressed table, which costs a third
// of what a map does on the path that every trial takes.
//
// Past maxBins it clears low bits, keeping as many of each value's leading
// bits as fit. Each rounding refines the next, so the one reached depends only
// on the set of values, never on their order or on how they were merged.
type histogram struct {
	slots   []Bin[int64] // a power of two of them, at most half full
	used    int
	cleared int // a value keeps its leading 64 − cleared bits
}

func (h *histogram) add(value, n int64) {
	if h.cleared > 0 {
		value = keepLeadingBits(value, 64-h.cleared)
	}
	if 2*h.used >= len(h.slots) {
		h.rebuild(max(16, 4*len(h.slots)), h.cleared)
	}
	mask := uint64(len(h.slots) - 1)
	for i := hash(value) >> (bits.LeadingZeros64(mask) & 63); ; i++ {
		slot := &h.slots[i&mask]
		if slot.Count == 0 {
			*slot = Bin[int64]{value, n}
			h.used++
			if h.used > maxBins {
				h.coarsen()
			}
			return
		}
		if slot.Value == value {
			slot.Count += n
			return
		}
	}
}

// hash is Fibonacci's, which spreads the evenly spaced values that games produce.
func hash(value int64) uint64 { return uint64(value) * 0x9e3779b97f4a7c15 }

// addEach is add for each value, with no call for one that is in its first slot.
func addEach[V Value](h *histogram, values []V) {
	for len(values) > 0 {
		h.add(int64(values[0]), 1)
		slots, shift, kept := h.slots, bits.LeadingZeros64(uint64(len(h.slots)-1))&63, 64-h.cleared
		for values = values[1:]; len(values) > 0; values = values[1:] {
			value := int64(values[0])
			if kept < 64 {
				value = keepLeadingBits(value, kept)
			}
			slot := &slots[hash(value)>>shift]
			if slot.Value != value || slot.Count == 0 {
				break
			}
			slot.Count++
		}
	}
}

// coarsen drops the lowest bit that any value still has.
func (h *histogram) coarsen() {
	bins, longest := h.unsorted(), 0
	for _, bin := range bins {
		if magnitude := magnitude(bin.Value); magnitude != 0 {
			longest = max(longest, bits.Len64(magnitude)-bits.TrailingZeros64(magnitude))
		}
	}
	clear(h.slots)
	h.used, h.cleared = 0, 64-(longest-1)
	for _, bin := range bins {
		h.add(bin.Value, bin.Count)
	}
}

// unsorted returns a copy of the slots that are in use.
func (h *histogram) unsorted() []Bin[int64] {
	bins, n := make([]Bin[int64], h.used+1), 0
	for _, slot := range h.slots {
		bins[n] = slot
		n += int(uint64(-slot.Count) >> 63) // which slots are empty is too hard to predict for a branch
	}
	return bins[:n]
}

func (h *histogram) rebuild(size, cleared int) {
	old := *h
	*h = histogram{slots: make([]Bin[int64], size), cleared: cleared}
	h.merge(&old)
}

func (h *histogram) merge(other *histogram) {
	if other.cleared > h.cleared {
		h.rebuild(len(h.slots), other.cleared)
	}
	// Slots lie in hash order. An odd stride scatters them, so that they do
	// not pile up at one end of a smaller table.
	for i := range other.slots {
		if slot := other.slots[i*40503&(len(other.slots)-1)]; slot.Count > 0 {
			h.add(slot.Value, slot.Count)
		}
	}
}

func (h *histogram) sorted() []Bin[int64] {
	bins := h.unsorted()
	slices.SortFunc(bins, func(a, b Bin[int64]) int { return cmp.Compare(a.Value, b.Value) })
	return bins
}

// widen returns the lowest and highest values that are counted under value.
func (h *histogram) widen(value int64) (low, high int64) {
	spread := int64(1)<<max(0, bits.Len64(magnitude(value))-(64-h.cleared)) - 1
	if value < 0 {
		return min(value, value-spread), value
	}
	return value, value + spread
}

// keepLeadingBits rounds value toward zero to so many significant bits.
func keepLeadingBits(value int64, significant int) int64 {
	shift := max(0, bits.Len64(magnitude(value))-significant)
	kept := int64(magnitude(value) >> shift << shift)
	if value < 0 {
		return -kept
	}
	return kept
}

func magnitude(value int64) uint64 {
	sign := uint64(value >> 63)
	return (uint64(value) ^ sign) - sign
}
