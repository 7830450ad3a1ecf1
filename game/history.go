package game

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/croupier/croupier/game/internal/branching"
	"github.com/croupier/croupier/stats"
)

// Most rounds go just as an earlier one did. So a round keeps no accounts as it is played. It
// follows its events down a tree of those that have come before, and whoever plays it counts
// the rounds that end at each. An event is checked only when it is new.

// An event is one call of a round's methods, after all those before it in the round.
type event struct {
	call
	// These hold for the round up to here.
	paid, wagered stats.Money
	awarded       int32 // the feature, if it is an award
	number        int32 // in the history
	rounds        int64 // that have ended here, and are yet to be tallied
}

type call struct {
	before *event
	name   string
	amount int64
	action action // with the feature that was being played, above its low byte
}

type action int32

const (
	paying action = iota
	wagering
	counting
	awarding
)

// A history holds the events of a round's earlier plays.
type history struct {
	start  *event // number 0
	blocks [][]event
	events int32
	// slots is an open-addressed table, at most a quarter full.
	slots []*event
	shift int // takes a 64-bit hash down to the index of a slot
}

const blockEvents, usualEvents, mostEvents = 256, 1 << 14, 1 << 21

var errEndless = errors.New("a round may not end, as one had gone on for millions of steps: award fewer plays")

func (h *history) isFull() bool { return h.events >= usualEvents }

// forget empties the history, and keeps its memory.
func (h *history) forget() {
	h.clearSlots(min(max(len(h.slots), 1<<12), 4*usualEvents))
	h.start, h.events = h.at(0), 0
	*h.start = event{}
}

func (h *history) clearSlots(size int) {
	h.slots, h.shift = slices.Grow(h.slots[:0], size)[:size], 64-bits.TrailingZeros(uint(size))
	clear(h.slots)
}

// at returns the event that has a number, and makes room for it.
func (h *history) at(number int32) *event {
	if int(number/blockEvents) == len(h.blocks) {
		h.blocks = append(h.blocks, make([]event, blockEvents))
	}
	return &h.blocks[number/blockEvents][number%blockEvents]
}

// home returns the first slot to look in. It reads no more of a name than its length and last byte.
func (h *history) home(before *event, what action, name string, amount int64) uint64 {
	mixed := uint64(before.number)<<40 + uint64(what)<<28 + uint64(amount) + uint64(len(name))<<20
	if name != "" {
		mixed += uint64(name[len(name)-1]) << 13
	}
	return mixed * 0x9e3779b97f4a7c15 >> (h.shift & 63)
}

// note adds an event to the round.
func (r *Round) note(what action, name string, amount int64) {
	what |= action(r.feature) << 8
	// A name is nearly always the very same string, which needs no look at its letters.
	if e := r.slots[r.home(r.last, what, name, amount)]; e != nil && e.before == r.last && e.amount == amount &&
		e.action == what && len(e.name) == len(name) && unsafe.StringData(e.name) == unsafe.StringData(name) {
		r.last = e
		return
	}
	r.search(what, name, amount)
}

func (h *history) slot(c call) **event {
	for at := h.home(c.before, c.action, c.name, c.amount); ; at++ {
		if slot := &h.slots[at&uint64(len(h.slots)-1)]; *slot == nil || (*slot).call == c {
			return slot
		}
	}
}

func (r *Round) search(what action, name string, amount int64) {
	c := call{r.last, name, amount, what}
	slot := r.slot(c)
	if *slot == nil {
		e, err := r.newEvent(c)
		if err != nil {
			r.fault = cmp.Or(r.fault, err)
			return
		}
		r.events++
		e.number, *slot = r.events, r.at(r.events)
		**slot = e
	}
	r.last = *slot
	if 4*int(r.events) > len(r.slots) {
		r.clearSlots(2 * len(r.slots))
		for number := range r.events {
			e := r.at(number + 1)
			*r.slot(e.call) = e
		}
	}
}

func (r *Round) newEvent(c call) (e event, err error) {
	e = event{call: c, paid: c.before.paid, wagered: c.before.wagered}
	amount := stats.Money(c.amount)
	switch c.action & 0xff {
	case paying:
		prize, fits := amount.Scale(int64(r.features[r.feature].multiplier), 1)
		if e.paid += prize; !fits || e.paid > stats.MaxMoney {
			return e, fmt.Errorf("%.40q cannot pay %v: a prize is 0 or more, and a round pays up to %v",
				c.name, amount, stats.MaxMoney)
		}
		err = checkName(c.name)
	case wagering:
		if e.wagered += amount; uint64(amount) > uint64(stats.MaxMoney) || e.wagered > stats.MaxMoney {
			return e, fmt.Errorf("cannot wager %v: a wager is 0 or more, and a round takes up to %v", amount, stats.MaxMoney)
		}
	case counting:
		err = checkName(c.name)
	case awarding:
		if e.awarded = r.numbers[c.name]; e.awarded == 0 {
			return e, fmt.Errorf("there is no feature %.40q to award: add it to the Features of the rules", c.name)
		}
		if uint64(c.amount) > branching.MostPlays {
			return e, fmt.Errorf("cannot award %d plays of %q: use 0 to 100,000", c.amount, c.name)
		}
	}
	if r.events == mostEvents {
		return e, errEndless
	}
	return e, err
}

// An account is the amount of one name in a round.
type account struct {
	label
	amount int64
}

// accounts appends those of the round that ends at an event. A feature's own have no name.
func (r *Round) accounts(all []account, last *event) []account {
	add := func(l label, amount int64) {
		i := slices.IndexFunc(all, func(a account) bool { return a.label == l })
		if i < 0 {
			i, all = len(all), append(all, account{label: l})
		}
		all[i].amount += amount
	}
	for e := last; e.before != nil; e = e.before {
		feature := r.features[e.action>>8].name
		switch paid := int64(e.paid - e.before.paid); e.action & 0xff {
		case counting:
			add(label{true, feature, e.name}, 1)
		case awarding:
			add(label{true, e.name, ""}, e.amount)
		case paying:
			add(label{false, feature, e.name}, paid)
			if feature != "" {
				add(label{false, feature, ""}, paid)
			}
		}
	}
	return all
}
