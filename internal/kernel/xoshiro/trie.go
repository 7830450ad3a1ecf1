package xoshiro

import "math/bits"

// A Trie remembers where draws from a [Buffer] have led, so that the same draws can be
// followed again without the code that made them. The zero value has none.
type Trie struct {
	// edges has the first at 0, and then a run for each draw: one for each of its results.
	edges []edge
	joins map[any]edge
}

// An edge leads to a draw below n, whose edges start at to. With an n of 0 it leads to
// the end whose number is to, or is not yet known if that is 0.
type edge struct{ to, n uint32 }

// Follow makes draws until they come to an end, and returns its number. If they come to none
// that is known it returns 0, and if the buffer runs low −1. It then takes no word.
func (t *Trie) Follow(b *Buffer) (end int) {
	edges, next := t.edges, b.next
	if len(edges) == 0 {
		return 0
	}
	at := edges[0]
	for at.n != 0 {
		// Draws are mostly alike. In this loop the next need not wait for the edge that leads to it.
		for n := at.n; at.n == n; next++ {
			if next >= bufferWords {
				return -1
			}
			result, low := bits.Mul64(b.words[next], uint64(n))
			if low < uint64(n) {
				return 0
			}
			at = edges[uint64(at.to)+result]
		}
	}
	if at.to != 0 {
		b.next = next
	}
	return int(at.to)
}

// A Recorder is a source that notes the draws made of a buffer, for [Trie.Add].
type Recorder struct {
	Buffer *Buffer
	draws  []recorded
	join   any
	isRaw  bool // whether bits were taken in any other way
}

type recorded struct {
	result, n uint64
	join      any
}

// Uint64 returns 64 random bits, which spoils the recording.
func (r *Recorder) Uint64() uint64 {
	r.isRaw = true
	return r.Buffer.Uint64()
}

// Note records a draw below n that was made of the buffer.
func (r *Recorder) Note(result, n uint64) {
	r.draws, r.join = append(r.draws, recorded{result, n, r.join}), nil
}

// Join says that all that follows depends only on a key, and on the draws to come.
func (r *Recorder) Join(key any) { r.join = key }

// Add takes what was recorded, which came to the end with a number from 1. It returns false
// if the draws cannot be followed, or are too many to be worth it.
func (t *Trie) Add(r *Recorder, end int) bool {
	const mostEdges = 1 << 16
	if t.edges == nil {
		t.edges, t.joins = make([]edge, 1), map[any]edge{}
	}
	at := uint64(0)
	for _, d := range r.draws {
		if t.edges[at] == (edge{}) {
			t.edges[at] = t.joins[d.join]
		}
		if t.edges[at] == (edge{}) && d.n < mostEdges && len(t.edges) < mostEdges {
			t.edges[at] = edge{uint32(len(t.edges)), uint32(d.n)}
			t.edges = append(t.edges, make([]edge, d.n)...)
		}
		if uint64(t.edges[at].n) != d.n {
			return false
		}
		if d.join != nil {
			t.joins[d.join] = t.edges[at]
		}
		at = uint64(t.edges[at].to) + d.result
	}
	t.edges[at] = edge{to: uint32(end)}
	r.draws, r.join = r.draws[:0], nil
	return !r.isRaw
}
