package game

import (
	"cmp"
	"math/rand/v2"

	"github.com/croupier/croupier/game/internal/branching"
	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/stats"
)

// A Round is told what a game pays, wagers and counts as it is played. It serves one
// goroutine, and soon allocates nothing. A wrong argument ends the round with an error.
type Round struct {
	// State is any number that a feature needs to know, such as the point in craps. It is 0 in a
	// round's first play. [Round.Award] hands it on, as it then stands, to the plays that it adds.
	State int

	history
	last    *event // of the round so far
	feature int32  // that is being played
	awards  []award
	fault   error

	stake, cap stats.Money
	features   []feature // the first is the game's own Play
	first      func(rand.Source, *Round)
	numbers    map[string]int32
}

// A feature is a [Feature] with its name, and its defaults filled in.
type feature struct {
	name       string
	play       func(rand.Source, *Round)
	multiplier stats.Money
}

// An award is plays that are still to come.
type award struct {
	feature      int32
	state, plays int
}

// A turn is all that the rest of a round depends on, when it has one award left.
type turn struct {
	last *event
	award
}

// NewRound returns a round for [Round.Play].
func (r Rules) NewRound() (*Round, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	round := &Round{stake: r.Stake, cap: cmp.Or(r.Cap, stats.MaxMoney), first: r.Play, numbers: map[string]int32{}}
	for i, name := range r.featureNames() {
		f := feature{name, r.Features[name].Play, stats.Money(max(1, r.Features[name].Multiplier))}
		if f.play == nil {
			f.play = r.Play
		}
		round.features, round.numbers[name] = append(round.features, f), int32(i)
	}
	round.forget()
	round.begin()
	return round, nil
}

// Pay hands the player a prize, under a name such as "lines". A prize is all that comes
// back, any stake included. One of 0 is no prize. It panics on the zero Round.
func (r *Round) Pay(name string, prize stats.Money) {
	if prize != 0 {
		r.note(paying, name, int64(prize))
	}
}

// Wager takes more from the player, beyond the first stake. It panics on the zero Round.
func (r *Round) Wager(amount stats.Money) { r.note(wagering, "", int64(amount)) }

// Count notes that something has happened once more. It panics on the zero Round.
func (r *Round) Count(event string) { r.note(counting, event, 1) }

// Award adds so many plays of one of the game's Features to the round. They come after this
// play, and are independent of each other. Each starts from the present State. It panics on the
// zero Round.
func (r *Round) Award(feature string, plays int) {
	if plays != 0 {
		r.note(awarding, feature, int64(plays))
		r.awards = append(r.awards, award{r.last.awarded, r.State, plays})
	}
}

func (r *Round) begin() {
	r.last, r.awards = r.start, r.awards[:0]
	r.State, r.feature, r.fault = 0, 0, nil
}

// Play plays a whole round, and returns all that it paid and all that was wagered, the
// first stake included. It panics on the zero Round, or if src is nil.
func (r *Round) Play(src rand.Source) (paid, wagered stats.Money, err error) {
	if r.isFull() {
		r.forget()
	}
	r.begin()
	r.play(src)
	return min(r.last.paid, r.cap), r.stake + r.last.wagered, r.fault
}

// play is the part of Play that a batch repeats. It resets only what a round with no fault leaves behind.
func (r *Round) play(src rand.Source) {
	r.last, r.State = r.start, 0
	r.first(src, r)
	if len(r.awards) > 0 {
		r.playFeatures(src)
	}
}

func (r *Round) playFeatures(src rand.Source) {
	for played := 0; len(r.awards) > 0 && r.fault == nil; played++ {
		if played == 1000*branching.MostPlays {
			r.fault = errEndless
		}
		next := &r.awards[len(r.awards)-1]
		if recorder, isRecorded := src.(*xoshiro.Recorder); isRecorded && len(r.awards) == 1 {
			recorder.Join(turn{r.last, *next})
		}
		r.feature, r.State = next.feature, next.state
		if next.plays--; next.plays == 0 {
			r.awards = r.awards[:len(r.awards)-1]
		}
		r.features[r.feature].play(src, r)
	}
	r.feature = 0
}
