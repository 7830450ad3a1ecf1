package cardpdf

import (
	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/setting"
)

// A layout is the places of the cards on a page, in rows.
type layout struct {
	across, down int
	// left and top are the corner of the first card, and the pitches lead to the others.
	left, top, pitchAcross, pitchDown float64
	wide, high                        float64 // of a cell
}

// newLayout makes the cards as large as fit a box, and centres each in its part of it.
func newLayout(variant bingo.Variant, perPage int, left, top, width, height float64) (layout, error) {
	if perPage != 1 && perPage != 2 && perPage != 4 && perPage != 6 {
		return layout{}, setting.Errorf("per-page", "{per-page}: a page cannot hold %d cards: use 1, 2, 4 or 6", perPage)
	}
	rows, columns := variant.Grid()
	across, tallest := 1, 1.5 // a ticket's cells may be taller than wide
	if variant != bingo.Ball90 {
		across, tallest, rows = min(2, (perPage+2)/3), 1, rows+1 // with a row for the letters
	}
	l := layout{across: across, down: perPage / across}
	l.pitchAcross, l.pitchDown = (width+cardGap)/float64(l.across), height/float64(l.down)
	l.wide = (l.pitchAcross - cardGap) / float64(columns)
	l.high = min(float64(tallest*l.wide), (l.pitchDown-labelHeight-1)/float64(rows))
	if variant != bingo.Ball90 {
		l.wide = min(l.wide, 1.25*l.high)
	}
	l.left = left + float64((l.pitchAcross-cardGap-float64(float64(columns)*l.wide))/2)
	l.top = top + float64((l.pitchDown-labelHeight-float64(float64(rows)*l.high))/2)
	return l, nil
}

// corner returns the top left of the card in a place.
func (l layout) corner(place int) (left, top float64) {
	return l.left + float64(float64(place%l.across)*l.pitchAcross), l.top + float64(float64(place/l.across)*l.pitchDown)
}
