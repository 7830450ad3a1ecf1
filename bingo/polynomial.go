package bingo

import "math/big"

// A polynomial counts sets by their size.
type polynomial []*big.Int

func zeros(terms int) polynomial {
	p := make(polynomial, terms)
	for i := range p {
		p[i] = new(big.Int)
	}
	return p
}

// times counts the unions of a set from p and one from q.
func (p polynomial) times(q polynomial) polynomial {
	product, term := zeros(len(p)+len(q)-1), new(big.Int)
	for i, a := range p {
		for j, b := range q {
			product[i+j].Add(product[i+j], term.Mul(a, b))
		}
	}
	return product
}

// add counts q's sets as well, none of which is larger than p's largest.
func (p polynomial) add(q polynomial) {
	for i, n := range q {
		p[i].Add(p[i], n)
	}
}

// binomials counts the subsets of n things.
func binomials(n int) polynomial {
	p := zeros(n + 1)
	p[0].SetInt64(1)
	for k := 1; k <= n; k++ {
		p[k].Quo(p[k].Mul(p[k-1], big.NewInt(int64(n-k+1))), big.NewInt(int64(k)))
	}
	return p
}

func (p polynomial) floats() []float64 {
	floats := make([]float64, len(p))
	for i, n := range p {
		floats[i], _ = n.Float64()
	}
	return floats
}
