// Package stencil is the inner loop of a random walk's exact odds: a weighted sum of
// five rows. Its AVX2 kernel gives the same bits as its Go twin.
package stencil

// Sum sets each to[i] to the sum, in order, of weights[k] × rows[k][i]. It panics
// if a row is shorter than to. A row may be to itself.
func Sum(to []float64, rows *[5][]float64, weights *[5]float64) {
	for k := range rows {
		rows[k] = rows[k][:len(to)]
	}
	sumGo(to, rows, weights, sumVectors(to, rows, weights))
}

func sumGo(to []float64, rows *[5][]float64, weights *[5]float64, first int) {
	a := rows[0][:len(to)]
	b := rows[1][:len(to)]
	c := rows[2][:len(to)]
	d := rows[3][:len(to)]
	e := rows[4][:len(to)]
	w := *weights
	for i := max(first, 0); i < len(to); i++ {
		to[i] = float64(w[0]*a[i]) + float64(w[1]*b[i]) + float64(w[2]*c[i]) + float64(w[3]*d[i]) + float64(w[4]*e[i])
	}
}
