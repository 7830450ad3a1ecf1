package strategy

import "github.com/croupier/croupier/stats/rng"

// Choose returns a number from 0 to n − 1, each as likely as any other. It needs
// [ReadsDraws]. A bettor's draws have a stream of their own for each session, so they leave
// the rounds as they were. With n under 2 it returns 0, and draws nothing.
func (t *Table) Choose(n int) int {
	t.read |= ReadsDraws
	if n < 2 {
		return 0
	}
	if way, isWalked := t.draws.follow(n); isWalked {
		t.draws.chance /= float64(n)
		return way
	}
	return rng.IntN(t.draws.source(), n)
}

// Chance returns true with a probability of p. It draws as [Table.Choose] does, unless p
// leaves nothing to chance.
func (t *Table) Chance(p float64) bool {
	t.read |= ReadsDraws
	if !(p > 0 && p < 1) {
		return p >= 1
	}
	if way, isWalked := t.draws.follow(2); isWalked {
		t.draws.chance *= [2]float64{p, 1 - p}[way]
		return way == 0
	}
	return float64(t.draws.source().Uint64()>>11) < p*(1<<53)
}

// draws are a bettor's own. In play they come from a stream. The solver has them take
// every path in turn.
type draws struct {
	seed    uint64
	session int64
	stream  *rng.Xoshiro // nil until the session first draws

	isWalking bool
	path      []fork
	depth     int     // the draws so far in this call
	chance    float64 // of those
}

// A fork is one draw of a path: the way taken, of so many.
type fork struct{ way, ways int }

// The limits on the draws of one call, for the solver.
const mostDraws, mostPaths = 64, 100_000

// begin sets the session whose stream is to be drawn from.
func (d *draws) begin(seed uint64, session int64) { d.seed, d.session, d.stream = seed, session, nil }

func (d *draws) source() *rng.Xoshiro {
	if d.stream == nil {
		// The rounds have the streams below 2^63.
		d.stream = rng.NewStream(d.seed, 1<<63|uint64(d.session))
	}
	return d.stream
}

// follow returns the way that the present path takes at the next draw. Past mostDraws it
// leaves the draw to the stream, so that a loop which draws until it is content can end.
func (d *draws) follow(ways int) (way int, isWalked bool) {
	if !d.isWalking {
		return 0, false
	}
	if d.depth++; d.depth > mostDraws {
		return 0, false
	}
	if d.depth > len(d.path) {
		d.path = append(d.path, fork{ways: ways})
	}
	return min(d.path[d.depth-1].way, ways-1), true
}

// walk makes a call once for each path that its draws can take. After each, d.chance is the path's.
func (d *draws) walk(call func() error) error {
	d.isWalking, d.path = true, d.path[:0]
	defer func() { d.isWalking = false }()
	for range mostPaths {
		d.depth, d.chance = 0, 1
		if err := call(); err != nil {
			return err
		}
		if d.depth > mostDraws {
			return unsolvable("one call can draw over 64 times")
		}
		last := len(d.path) - 1
		for last >= 0 && d.path[last].way == d.path[last].ways-1 {
			last--
		}
		if last < 0 {
			return nil
		}
		d.path = d.path[:last+1]
		d.path[last].way++
	}
	return unsolvable("one call's draws can come out in over 100,000 ways")
}
