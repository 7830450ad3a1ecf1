package paths

// A Sum adds up the chances of paths. Those that are out of the same number of ways are
// counted before dividing, so most sums are rounded only once. The zero value is 0.
type Sum struct {
	ways, outOf float64
	sum, lost   float64 // Kahan's sum of the fractions before this one
}

// Value returns the sum.
func (s *Sum) Value() float64 {
	if s.outOf == 0 {
		return 0
	}
	return s.sum + (s.ways/s.outOf - s.lost)
}

// Add adds a fraction.
func (s *Sum) Add(ways, outOf float64) {
	if outOf != s.outOf || s.ways >= 1<<53 {
		s.carry(outOf)
	}
	s.ways += ways
}

func (s *Sum) carry(outOf float64) {
	if s.outOf != 0 {
		sum := s.Value()
		s.sum, s.lost = sum, (sum-s.sum)-(s.ways/s.outOf-s.lost)
	}
	s.ways, s.outOf = 0, outOf
}

// Merge adds another sum.
func (s *Sum) Merge(other Sum) {
	if other.sum == 0 && other.outOf != 0 {
		s.Add(other.ways, other.outOf)
	} else {
		s.Add(other.Value(), 1)
	}
}
