package bingo

import "math"

// The cards of a hall hear the same calls, so they do not win independently:
// a game that starts with ten Bs is slow for all of them. But the numbers in a
// card's columns are random, so all that matters to it is how many balls of
// each letter are out. Given those five counts, the cards are independent. A
// hallWalk visits each of the 16^5 counts and each letter that can come next.
//
// It uses only +, −, × and ÷, unfused, and so gives the same bits everywhere.

// negligible is the chance below which a way for a game to go is left out.
const negligible = 1e-17

// A hallWalk adds the games of a 75-ball hall to its solution.
type hallWalk struct {
	*solution
	cards, nth int
	// marked[column][out][m] is the chance that m given cells of a column are
	// marked and its others are not, when so many of its balls are out.
	marked [side][columnSize + 1][markCounts]float64
	// twin is the nearest earlier column that the pattern treats alike, or −1.
	// Counts that differ only by swapping twins are visited once.
	twin [side]int
	// ofLetter and ofAll count the sets of so many balls.
	ofLetter, ofAll []float64
	// rise[w] is C(cards, w + 1) / C(cards, w).
	rise []float64

	out [side]int // the balls that are out, of each letter so far
	// tables[column] is a markTable with the earlier columns summed out.
	tables [side + 1][]prospects
	terms  []float64 // by winners
}

// prospects are one card's chances: that it has won, and that it wins on the
// next call if that is of each letter.
type prospects struct {
	won  float64
	next [side]float64
}

func (s *solution) addHall(wins *markTable) {
	cards := s.config.Cards
	w := &hallWalk{
		solution: s, cards: cards, nth: s.config.fewestWinners(),
		ofLetter: binomials(columnSize).floats(), ofAll: binomials(Ball75.Balls()).floats(),
		rise: make([]float64, cards), terms: make([]float64, cards+1),
	}
	for i := range w.rise {
		w.rise[i] = float64(cards-i) / float64(i+1)
	}
	w.tables[0] = make([]prospects, len(wins))
	for i, sets := range wins {
		w.tables[0][i].won = sets
	}
	for column, size := range numbersIn {
		w.tables[column+1] = make([]prospects, len(w.tables[column])/markCounts)
		for out := range w.marked[column] {
			for m := range size + 1 {
				w.marked[column][out][m] = float64(ways(out, m)*ways(columnSize-out, size-m)) / float64(ways(columnSize, size))
			}
		}
		twin := column - 1
		for twin >= 0 && !wins.interchangeable(twin, column) {
			twin--
		}
		w.twin[column] = twin
	}
	w.visit(0, 0, 1)
}

// visit tries each count for a column. The earlier ones have so many balls
// out between them, which can be chosen in so many ways.
func (w *hallWalk) visit(column, calls int, sets float64) {
	fewest := 0
	if twin := w.twin[column]; twin >= 0 {
		fewest = w.out[twin]
	}
	for out := fewest; out <= columnSize; out++ {
		w.out[column] = out
		w.sumOut(column)
		// The first entry is for no marks in the later columns. If even that
		// must have ended the game, so must any more balls.
		card := &w.tables[column+1][0]
		running := w.running(card.won)
		if running < negligible {
			return
		}
		sets := sets * w.ofLetter[out] * w.swaps(column)
		if column+1 < side {
			w.visit(column+1, calls+out, sets)
		} else {
			w.callNext(calls+out, sets/w.ofAll[calls+out], running, card)
		}
	}
}

// swaps returns the factor by which a column adds to the number of ways to
// rearrange the counts of twins.
func (w *hallWalk) swaps(column int) float64 {
	twins, equal := 1.0, 1.0
	for twin := w.twin[column]; twin >= 0; twin = w.twin[twin] {
		twins++
		if w.out[twin] == w.out[column] {
			equal++
		}
	}
	return twins / equal
}

// sumOut makes the next table, by summing over the marks in a column.
func (w *hallWalk) sumOut(column int) {
	out := w.out[column]
	now, then := &w.marked[column][out], &w.marked[column][min(out+1, columnSize)]
	from, to := w.tables[column], w.tables[column+1]
	for i := range to {
		var won, gain, b, ii, n, g float64
		for m := range markCounts {
			p, chance := &from[i*markCounts+m], now[m]
			won += float64(chance * p.won)
			gain += float64((then[m] - chance) * p.won)
			b += float64(chance * p.next[0])
			ii += float64(chance * p.next[1])
			n += float64(chance * p.next[2])
			g += float64(chance * p.next[3])
		}
		to[i] = prospects{won, [side]float64{b, ii, n, g}}
		to[i].next[column] = gain
	}
}

// running returns the chance that too few cards have won, if each has this chance.
func (w *hallWalk) running(won float64) float64 {
	switch {
	case w.nth == 1:
		return power(1-won, w.cards)
	case won <= 0:
		return 1
	}
	fewest, most, total := w.binomial(1, won, 1-won)
	var few float64
	for i := fewest; i <= min(most, w.nth-1); i++ {
		few += w.terms[i]
	}
	return few / total
}

// callNext adds the games that end on the next call, given the chances that
// just these balls are out and that a game is then still running.
func (w *hallWalk) callNext(calls int, out, running float64, card *prospects) {
	if out*running < negligible {
		return
	}
	left := float64(Ball75.Balls() - calls)
	for column, wins := range card.next {
		switch balls := float64(columnSize - w.out[column]); {
		case wins <= 0:
		case w.nth == 1:
			w.addWinners(calls+1, out*running/left*balls, wins, 1-card.won-wins)
		default:
			w.addNthWinners(calls+1, out/left*balls, card.won, wins)
		}
	}
}

// binomial puts in terms the chances of each number of winners, if the odds of
// each card are wins to loses. They are relative to the likeliest, so that none
// underflows, and go out to where their share of a chance is negligible.
func (w *hallWalk) binomial(chance, wins, loses float64) (fewest, most int, total float64) {
	odds := wins / max(loses, wins*negligible)
	likeliest := min(w.cards, int(float64(w.cards+1)*odds/(1+odds)))
	fewest, most, total = likeliest, likeliest, 1.0
	w.terms[likeliest] = 1
	for term := 1.0; most < w.cards && (term*chance > negligible || most == 0); most++ {
		term = float64(term * float64(w.rise[most]*odds))
		w.terms[most+1], total = term, total+term
	}
	for term := 1.0; fewest > 0 && term*chance > negligible; fewest-- {
		term /= w.rise[fewest-1] * odds
		w.terms[fewest-1], total = term, total+term
	}
	return fewest, most, total
}

// addWinners spreads the chance of a call over its number of winners.
func (w *hallWalk) addWinners(call int, chance, wins, loses float64) {
	fewest, most, total := w.binomial(chance, wins, loses)
	fewest = max(fewest, 1)
	scale, ended, byWinners := chance/total, 0.0, w.byWinners(call)[fewest:most+1]
	winners := 0.0
	for i, term := range w.terms[fewest : most+1] {
		share := float64(scale * term)
		byWinners[i] += share
		ended += share
		winners += float64(share * float64(fewest+i))
	}
	w.byCall[call] += ended
	w.winnersOn[call] += winners
}

// addNthWinners is addWinners for a game that waits for several cards, of
// which each has won before the call or wins on it with these chances.
//
// The winners in all are binomial, and each won before with a chance q. The game
// ends on this call if fewer than nth did. Taking them in turn, the nth early
// winner is winner number n with the chance C(n − 1, nth − 1) q^nth (1 − q)^(n − nth).
func (w *hallWalk) addNthWinners(call int, chance, won, wins float64) {
	fewest, most, total := w.binomial(chance, won+wins, 1-won-wins)
	if most < w.nth {
		return
	}
	byWinners, tooFewEarly := w.byWinners(call), 1.0
	term, exponent := scaledPower(max(won, 0)/(won+wins), w.nth)
	for n := w.nth; n <= most; n++ {
		if tooFewEarly -= math.Ldexp(term, exponent); tooFewEarly <= 0 {
			return
		}
		if n >= fewest {
			share := float64(chance / total * w.terms[n] * tooFewEarly)
			byWinners[n] += share
			w.byCall[call] += share
			w.winnersOn[call] += float64(share * float64(n))
		}
		fraction, more := math.Frexp(term * float64(n) * wins / (float64(n+1-w.nth) * (won + wins)))
		term, exponent = fraction, exponent+more
	}
}

// scaledPower returns x to the n as a fraction and a power of two, which cannot underflow.
func scaledPower(x float64, n int) (fraction float64, exponent int) {
	if n == 0 {
		return 1, 0
	}
	half, exponent := scaledPower(x, n/2)
	if n%2 == 0 {
		x = 1
	}
	fraction, more := math.Frexp(half * half * x)
	return fraction, 2*exponent + more
}

// power returns x to the n, by squaring.
func power(x float64, n int) float64 {
	result := 1.0
	for ; n > 0; n, x = n/2, x*x {
		if n%2 == 1 {
			result *= x
		}
		if x < negligible && n > 1 {
			return 0 // and spare the processor its slow, subnormal numbers
		}
	}
	return result
}
