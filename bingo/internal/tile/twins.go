package tile

import "math/bits"

// words returns how many words of a set hold cards. The twins skip the rest,
// in which the vector kernels find only zeros.
func (t *Tile) words() int { return min((t.cards+63)/64, len(set{})) }

// markGo writes the version of each call that does not have one yet.
func markGo(t *Tile, calls []uint8) {
	words := t.words()
	for i := t.marked; i < len(calls); i++ {
		after, before, holders := &t.versions[maxColumns+i], &t.versions[t.replaced[i]], &t.holders[calls[i]]
		for w := range words {
			after[0][w] = before[0][w] | holders[0][w]
			after[1][w] = before[1][w] | holders[1][w]
			after[2][w] = before[2][w] | holders[2][w]
			if t.rows == maxRows {
				after[3][w] = before[3][w] | holders[3][w]
				after[4][w] = before[4][w] | holders[4][w]
			}
		}
	}
}

// countShapesGo counts the cards that cover any shape, four words at a time.
func countShapesGo(t *Tile) (winners int) {
	for w := 0; w < t.words(); w += 4 {
		var won [4]uint64
		a, b, c, d := all, all, all, all
		for _, cell := range t.shapes {
			marks := (*[4]uint64)(t.versions[t.current[cell.column]][cell.row][w:])
			a, b, c, d = a&marks[0], b&marks[1], c&marks[2], d&marks[3]
			if cell.last {
				won[0], won[1], won[2], won[3] = won[0]|a, won[1]|b, won[2]|c, won[3]|d
				a, b, c, d = all, all, all, all
			}
		}
		for _, word := range won[:min(len(won), t.words()-w)] {
			winners += bits.OnesCount64(word)
		}
	}
	return winners
}

const all = ^uint64(0)

// countLinesGo is countShapesGo for the twelve lines.
func countLinesGo(t *Tile) (winners int) {
	v, at := &t.versions, &t.current
	b, i, n, g, o := &v[at[0]], &v[at[1]], &v[at[2]], &v[at[3]], &v[at[4]]
	for w := range t.words() {
		won := b[0][w]&i[0][w]&n[0][w]&g[0][w]&o[0][w] |
			b[1][w]&i[1][w]&n[1][w]&g[1][w]&o[1][w] |
			b[2][w]&i[2][w]&g[2][w]&o[2][w] |
			b[3][w]&i[3][w]&n[3][w]&g[3][w]&o[3][w] |
			b[4][w]&i[4][w]&n[4][w]&g[4][w]&o[4][w] |
			b[0][w]&i[1][w]&g[3][w]&o[4][w] |
			b[4][w]&i[3][w]&g[1][w]&o[0][w] |
			n[0][w]&n[1][w]&n[3][w]&n[4][w] |
			b.full(w) | i.full(w) | g.full(w) | o.full(w)
		winners += bits.OnesCount64(won)
	}
	return winners
}

func (c *column) full(w int) uint64 { return c[0][w] & c[1][w] & c[2][w] & c[3][w] & c[4][w] }
