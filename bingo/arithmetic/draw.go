package arithmetic

// A Draw is the two numbers of a turn. They are independent, so may be equal.
type Draw struct {
	A int `json:"a"`
	B int `json:"b"`
}

// Sum returns the two numbers added.
func (d Draw) Sum() int { return d.A + d.B }

// Difference returns the larger number less the smaller.
func (d Draw) Difference() int { return max(d.A, d.B) - min(d.A, d.B) }

// Product returns the two numbers multiplied.
func (d Draw) Product() int { return d.A * d.B }

// Quotient returns the larger number over the smaller, or 0 if that is not whole.
func (d Draw) Quotient() int {
	smaller, larger := min(d.A, d.B), max(d.A, d.B)
	if smaller < 1 || larger%smaller != 0 {
		return 0
	}
	return larger / smaller
}
