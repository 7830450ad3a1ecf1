package branching

import "slices"

// A series holds the chance of each total, as far as that has been worked out. It is that
// of one kind of play with all that it leads to, or of two other series added together.
//
// The chance of a total k depends only on chances of totals up to k. So all the series grow
// together, a total at a time, and no loop need ever be cut short.
type series struct {
	chances []float64
	terms   []term  // of a kind
	a, b    *series // of a sum

	// known is the part of the next chance that does not depend on the other next chances.
	known float64
	// Once they are complete, beyond is the chance of a larger total, and from[k] that of one from k up to there.
	beyond float64
	from   []float64
}

// A term is a branch: the play's own total, and then that of its awards.
type term struct {
	totals  []int64 // rising
	chances []float64
	awards  *series
}

// A system is all the series of a process's features.
type system struct {
	solver *Solver
	kinds  []*series // by kind; that of kind 0 is the total of nothing
	sums   []*series // each after its parts
	made   map[[2]*series]*series
	work   int64
}

// negligible is the least chance that is kept, as the product of two is still a normal float64.
const negligible = 1e-150

// newSystem takes a function that turns an outcome into a small whole total.
func newSystem(s *Solver, total func(Outcome) int64) *system {
	y := &system{solver: s, made: map[[2]*series]*series{}}
	for range s.Process {
		y.kinds = append(y.kinds, new(series))
	}
	for kind, branches := range s.Process {
		for _, b := range branches {
			t := term{awards: y.awarded(b.Awards)}
			for _, o := range b.Outcomes {
				t.totals, t.chances = append(t.totals, total(o)), append(t.chances, o.Chance)
			}
			if kind > 0 {
				y.kinds[kind].terms = append(y.kinds[kind].terms, t)
			}
		}
	}
	return y
}

// awarded returns the series of some plays together, by repeated doubling.
func (y *system) awarded(awards []Award) *series {
	all := y.kinds[0]
	for _, a := range awards {
		for n, power := a.Plays, y.kinds[a.Kind]; n > 0; n /= 2 {
			if n%2 == 1 {
				all = y.sum(all, power)
			}
			if n > 1 {
				power = y.sum(power, power)
			}
		}
	}
	return all
}

func (y *system) sum(a, b *series) *series {
	key := [2]*series{a, b}
	if a == y.kinds[0] {
		return b
	}
	if y.made[key] == nil {
		y.made[key] = &series{a: a, b: b}
		y.sums = append(y.sums, y.made[key])
	}
	return y.made[key]
}

func (y *system) length() int { return len(y.kinds[0].chances) }

// grow works out the chances of the next total.
func (y *system) grow() error {
	k := y.length()
	for _, s := range y.sums {
		s.known, s.chances = y.middle(s, k), append(s.chances, 0)
	}
	for _, s := range y.kinds {
		s.known, s.chances = 0, append(s.chances, 0)
		for _, t := range s.terms {
			for i := 0; i < len(t.totals) && t.totals[i] <= int64(k); i++ {
				if t.totals[i] > 0 {
					s.known += float64(t.chances[i] * t.awards.chances[k-int(t.totals[i])])
				}
				y.work++
			}
		}
	}
	if k == 0 {
		y.kinds[0].chances[0] = 1
	}
	return y.settle(func(s *series) *float64 { return &s.chances[k] }, func(s *series) float64 {
		chance := s.known
		switch {
		case s.a != nil && k == 0:
			chance = s.a.chances[0] * s.b.chances[0]
		case s.a != nil:
			chance += float64(s.a.chances[0]*s.b.chances[k]) + float64(s.a.chances[k]*s.b.chances[0])
		}
		for _, t := range s.terms {
			if t.totals[0] == 0 {
				chance += float64(t.chances[0] * t.awards.chances[k])
			}
		}
		if chance < negligible {
			return 0
		}
		return chance
	})
}

// settle raises one figure of every series until none changes.
func (y *system) settle(place func(*series) *float64, next func(*series) float64) error {
	const mostWork = 1_000_000_000
	work := int64(0)
	for rose := true; rose; work += y.solver.size + int64(len(y.sums)) {
		for _, s := range y.sums {
			*place(s) = next(s)
		}
		rose = false
		for _, s := range slices.Backward(y.kinds[1:]) {
			if value := next(s); value > *place(s) {
				*place(s), rose = value, true
			}
		}
		if work > mostWork {
			return errSlow
		}
	}
	y.work += 8 * work
	return y.solver.ctx.Err()
}

// middle returns the chance that both parts of a sum are over 0, and come to k.
func (y *system) middle(s *series, k int) float64 {
	if k < 2 {
		return 0
	}
	a, b := s.a.chances[1:k], s.b.chances[1:k]
	if s.a != s.b {
		y.work += int64(k)
		return crossed(a, b)
	}
	half := len(a) / 2
	y.work += int64(half)
	chance := float64(2 * crossed(a[:half], a[len(a)-half:]))
	if len(a)%2 == 1 {
		chance += float64(a[half] * a[half])
	}
	return chance
}

// crossed multiplies the first of a by the last of b, and so on, and adds the products.
func crossed(a, b []float64) float64 {
	var s0, s1, s2, s3 float64
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[:len(b)-4] {
		last := (*[4]float64)(b[len(b)-4:])
		s0 += float64(a[0] * last[3])
		s1 += float64(a[1] * last[2])
		s2 += float64(a[2] * last[1])
		s3 += float64(a[3] * last[0])
	}
	for i, x := range a {
		s0 += float64(x * b[len(b)-1-i])
	}
	return (s0 + s1) + (s2 + s3)
}

// finish finds the chance that each series lies beyond its length.
func (y *system) finish() error {
	length := y.length()
	for _, s := range slices.Concat(y.kinds, y.sums) {
		s.from = make([]float64, length+1)
		for k := length - 1; k >= 0; k-- {
			s.from[k] = s.from[k+1] + s.chances[k]
		}
	}
	for _, s := range slices.Concat(y.kinds, y.sums) {
		s.known = 0
		if s.a != nil {
			s.known = crossed(s.a.chances, s.b.from[1:])
		}
	}
	return y.settle(func(s *series) *float64 { return &s.beyond }, func(s *series) float64 {
		if s.a != nil {
			return s.known + s.a.beyond + float64(s.a.from[0]*s.b.beyond)
		}
		chance := 0.0
		for _, t := range s.terms {
			for i, total := range t.totals {
				chance += float64(t.chances[i] * (t.awards.from[max(0, int64(length)-total)] + t.awards.beyond))
			}
		}
		return min(chance, 1)
	})
}
