package bingo

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/croupier/croupier/internal/kernel/lines"
	"github.com/croupier/croupier/internal/kernel/tile"
)

// A room plays games on one deal of a hall's cards. It deals a tile of cards
// at a time and plays every game on that, so it stays in the cache and needs
// no more memory for 100,000 cards than for 1,000.
//
// A deal draws the order of the balls for each of its games, and then its
// cards. That fixes the seeded results; how the winners are found does not.
type room struct {
	marker marker // first, so that its sets lie on whole cache lines
	config Config // of the first stage
	// held is the number of cards, from the first, that are one player's.
	held     int
	contests []contest
	games    []round
	// orders are by game. If each game is played only once, they share one, which
	// keeps a deal within the second cache.
	orders []order
	dealt  [tile.Size]Card
	// wordWays is the number of ways to fill each word of picks.
	wordWays []uint64
	index    *lines.Index // made when first needed
}

// A round is the balls of one game. Most games end long before the last, so
// its picks are drawn at once but turned into balls only as they are needed.
type round [(maxBalls + picksPerWord - 1) / picksPerWord]uint64

// An order is as much of a game's shuffle as has been needed.
type order struct {
	game, settled int
	balls         [maxBalls]uint8
}

// A contest is for one stage's pattern, in every game of a deal.
type contest struct {
	pattern Pattern
	wins    []win // by game, among the cards so far
	// wonBy is kept if a game waits for several cards. It counts those that have
	// won each game by each call, as far as the call of its win.
	wonBy [][maxBalls + 1]int32
	// heldOn is kept with it: the call on which the player first won each game, or 0.
	heldOn []int
	// usual is a running mean of the calls that a game takes, and spread of
	// their distance from it. Both are in sixty-fourths of a call.
	usual, spread int
}

// A win is a call and the number of cards that had won by it.
type win struct {
	calls, winners int
	held           bool // whether the player has one of them
}

var rooms = sync.Pool{New: func() any { return new(room) }}

// openRoom returns a room for some stages, which differ only in pattern and prize.
func openRoom(held int, stages ...Config) *room {
	r := rooms.Get().(*room)
	r.config, r.held, r.wordWays = stages[0], held, r.wordWays[:0]
	for left := r.config.Pattern.variant.Balls(); left > 0; left -= picksPerWord {
		r.wordWays = append(r.wordWays, ways(left, min(left, picksPerWord)))
	}
	r.contests = resized(r.contests, len(stages))
	for i, stage := range stages {
		r.contests[i].pattern = stage.Pattern
	}
	r.marker.configure(r.config.Pattern)
	return r
}

func (r *room) close() { rooms.Put(r) }

// resized returns n items, which hold whatever they last did.
func resized[T any](items []T, n int) []T { return slices.Grow(items[:0], n)[:n] }

// gamesPerStopCheck keeps even the slowest pattern quick to cancel.
const gamesPerStopCheck = 64

// playDeal deals the hall's cards and plays so many games on them, unless stop
// gives an error. It leaves the wins in the contests.
func (r *room) playDeal(src rand.Source, games int, stop func() error) error {
	r.games = resized(r.games, games)
	r.drawBalls(src)
	for i := range r.contests {
		c := &r.contests[i]
		c.wins, c.wonBy = resized(c.wins, games), c.wonBy[:0]
		if r.config.Nth > 1 {
			c.wonBy, c.heldOn = resized(c.wonBy, games), resized(c.heldOn, games)
		}
		clear(c.wins)
		clear(c.wonBy)
		clear(c.heldOn)
	}
	for first := 0; first < r.config.Cards; {
		cards := r.deal(src, r.config.Cards-first)
		for i := range r.contests {
			if err := r.playCards(&r.contests[i], cards, first, stop); err != nil {
				return err
			}
		}
		first += len(cards)
	}
	return nil
}

// deal returns as many of so many cards as a tile can hold.
func (r *room) deal(src rand.Source, left int) []Card {
	if r.config.Strips {
		cards := r.dealt[:min(left, tile.Size-tile.Size%StripSize)]
		for i := 0; i < len(cards); i += StripSize {
			strip := DealStrip(src)
			copy(cards[i:], strip[:])
		}
		return cards
	}
	cards := r.dealt[:min(left, tile.Size)]
	for i := range cards {
		r.config.Pattern.variant.deal(src, &cards[i])
	}
	return cards
}

// playCards plays every game on some cards, of which the first has an index in the hall.
func (r *room) playCards(c *contest, cards []Card, first int, stop func() error) error {
	if len(r.contests) > 1 {
		r.marker.configure(c.pattern)
	}
	for len(cards) > 0 {
		taken, indexed := len(cards), r.fillIndex(cards)
		if !indexed {
			taken = r.marker.fill(cards)
		}
		for game := range r.games {
			if game%gamesPerStopCheck == 0 {
				if err := stop(); err != nil {
					return err
				}
			}
			switch {
			case indexed:
				r.lookUp(c, game, r.held-first)
			case len(c.wonBy) > 0:
				r.playToNth(c, game, r.held-first, first+taken == r.config.Cards)
			default:
				r.play(c, game, r.held-first)
			}
		}
		cards, first = cards[taken:], first+taken
	}
	return nil
}

func (r *room) drawBalls(src rand.Source) {
	r.orders = resized(r.orders, 1)
	if drawsSingly(src) || len(r.contests) > 1 || r.config.Cards > tile.Size {
		r.orders = resized(r.orders, len(r.games))
	}
	for i := range r.orders {
		r.orders[i].game = -1
	}
	for game := range r.games {
		if drawsSingly(src) {
			o := r.order(game)
			o.settled = r.config.Pattern.variant.Balls()
			shuffle(src, o.balls[:o.settled], o.settled)
		} else {
			fairWords(src, r.games[game][:], r.wordWays)
		}
	}
}

func (r *room) order(game int) *order {
	o := &r.orders[min(game, len(r.orders)-1)]
	if o.game != game {
		o.game, o.settled = game, 0
		o.balls = allBalls // assigned with the others, it would be copied twice
	}
	return o
}

// calls returns a game's first n balls.
func (r *room) calls(game, n int) []uint8 {
	o := r.order(game)
	for balls := r.config.Pattern.variant.Balls(); o.settled < n; {
		picks := min(picksPerWord, balls-o.settled)
		shuffleBy(r.games[game][o.settled/picksPerWord], o.balls[o.settled:balls], picks)
		o.settled += picks
	}
	return o.balls[:n]
}

// play finds the call on which the marker's first card wins a game, and counts
// the winners unless earlier cards won sooner. So many of the marker's cards are
// the player's. A card that has won stays so, which lets it stride out from a
// guess and then halve the gap.
func (r *room) play(c *contest, game, held int) {
	r.marker.newGame()
	w := &c.wins[game]
	lastBall := r.config.Pattern.variant.Balls()
	tooSoon, first := 0, lastBall+1
	usual, spread := min(max(c.usual/64, 1), lastBall), max(c.spread/64, 1)
	guess, stride := usual, spread
	if w.winners > 0 {
		guess, stride = w.calls, 1
	}
	for ; tooSoon+1 < first; stride = spread {
		switch {
		case r.marker.won(r.calls(game, guess)):
			first, guess = guess, max(guess-stride, (tooSoon+guess+1)/2)
		case guess == w.calls:
			return
		default:
			tooSoon, guess = guess, min(guess+stride, (guess+first)/2)
		}
	}
	c.record(w, first, r.marker.winners(), held > 0 && r.marker.firstWinner() < held)
}

// record adds cards that won a game on a call no later than any before them.
func (c *contest) record(w *win, call, winners int, held bool) {
	if w.winners == 0 {
		usual := c.usual / 64
		c.usual += call - usual
		c.spread += max(call-usual, usual-call) - c.spread/64
	}
	if call != w.calls {
		*w = win{calls: call}
	}
	w.winners += winners
	w.held = w.held || held
}

// fewestToIndex is the number of cards, and of games, that repays an index.
const fewestToIndex = 256

// fillIndex puts the cards in the index, if they fit and play for the first line.
func (r *room) fillIndex(cards []Card) bool {
	if !r.marker.anyLine() || r.config.Nth > 1 || min(len(cards), len(r.games)) < fewestToIndex {
		return false
	}
	if r.index == nil {
		r.index = new(lines.Index)
	}
	r.index.Empty()
	for i := range cards {
		if !r.index.Add((*[side * side]uint8)(cards[i].numbers[:])) {
			return false
		}
	}
	return true
}

// lookUp is play for cards in the index, which finds the first win within any
// number of calls. So it starts from a number that is nearly always enough.
func (r *room) lookUp(c *contest, game, held int) {
	w := &c.wins[game]
	within := cmp.Or(w.calls, (c.usual+2*c.spread)/64+1)
	for ; ; within += picksPerWord {
		if call, winners := r.index.First(r.calls(game, min(within, Ball75.Balls()))); call > 0 {
			c.record(w, call, len(winners), held > 0 && int(slices.Min(winners)) < held)
			return
		}
		if w.calls > 0 {
			return
		}
	}
}

// playToNth is play for a game that waits for several cards. It steps from a
// guess to the first call by which enough have won, and then, if there are more
// cards to come, counts the winners by each call before that.
func (r *room) playToNth(c *contest, game, held int, lastCards bool) {
	r.marker.newGame()
	w, wonBy := &c.wins[game], &c.wonBy[game]
	winnersBy := func(call int) int32 {
		if call == 0 || !r.marker.won(r.calls(game, call)) {
			return 0
		}
		return int32(r.marker.winners())
	}
	nth, lastBall := int32(r.config.Nth), r.config.Pattern.variant.Balls()
	call := w.calls
	if call == 0 {
		call = min(max(c.usual/64, 1), lastBall)
	}
	now, before := winnersBy(call), int32(-1)
	for ; wonBy[call]+now < nth && call < lastBall; call++ {
		before, now = now, winnersBy(call+1)
	}
	if before < 0 {
		for before = winnersBy(call - 1); wonBy[call-1]+before >= nth; call-- {
			now, before = before, winnersBy(call-2)
		}
	}
	if w.calls == 0 {
		c.usual += call - c.usual/64
	}
	wonBy[call] += now
	// Later cards may yet end the game sooner, so it matters when the player first won.
	heldOn := &c.heldOn[game]
	for by := min(call, cmp.Or(*heldOn, call+1)-1); held > 0 && winnersBy(by) > 0 && r.marker.firstWinner() < held; by-- {
		*heldOn = by
	}
	*w = win{calls: call, winners: int(wonBy[call]), held: *heldOn > 0 && *heldOn <= call}
	for call--; before > 0 && !lastCards; call-- {
		wonBy[call] += before
		before = winnersBy(call - 1)
	}
}
