package strategy

import (
	"math/rand/v2"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// A dealer plays a batch's sessions in Go, and deals every system the same rounds.
type dealer struct {
	lab       *Lab
	generator rng.Generator
	seed      uint64
	key       xoshiro.Key
	poll      func() error

	turns uint // of the loop that polls
	visit visit
	room  [sessions.BurstRounds]int32

	// A sequential generator has one stream for all the sessions. Each session
	// starts it where the longest-lasting system left it in the one before.
	stream             *rng.CRand
	borrowed, furthest rng.CRand
	longest            int64
}

// newDealer takes the run's one stream as src, if the generator is sequential.
func (l *Lab) newDealer(opts batch.Options, src rand.Source, poll func() error) *dealer {
	d := &dealer{lab: l, generator: opts.Generator, seed: opts.Seed, key: xoshiro.NewKey(opts.Seed), poll: poll}
	if opts.Generator.Sequential() {
		d.stream, d.longest = src.(*rng.CRand), -1
	}
	return d
}

// play plays one system's part in a session, which lasts until the next call. Luck and watch may be nil.
func (d *dealer) play(a *agent, session int64, k *luck, watch func(Move)) (*Session, error) {
	l, v := d.lab, &d.visit
	var draws sessions.Stream
	var src rand.Source
	switch {
	case d.generator.IsDefault() && l.sampler.cases != nil:
		draws = sessions.NewStream(d.key.Stream(uint64(session)))
	case d.stream != nil:
		d.borrowed, src = *d.stream, &d.borrowed
	default:
		src = d.generator.Stream(d.seed, uint64(session))
	}
	var err error
	if a.draws != nil {
		a.draws.begin(d.seed, session)
	}
	v.begin(a)
	if k != nil {
		v.luck = k
		k.begin()
	}
	for lastStaked, wagered := int64(0), v.Wagered; err == nil && v.Ending == playing; {
		if src != nil {
			err = v.playOne(l.sampler.fromSource(src), watch)
		} else {
			err = v.playBurst(l.sampler.fromDraws(&d.room, draws.Burst()), watch)
		}
		if v.Wagered != wagered {
			lastStaked, wagered = v.Rounds, v.Wagered
		} else if a.choosesSpots && l.config.MaxRounds == 0 && v.Rounds-lastStaked >= mostSatOut {
			err = errSatOut
		}
		if d.turns++; err == nil && d.turns%16 == 0 {
			err = d.poll()
		}
	}
	if err != nil {
		return nil, err
	}
	if d.stream != nil && v.Rounds > d.longest {
		d.furthest, d.longest = d.borrowed, v.Rounds
	}
	return &v.Session, l.check(&v.Session)
}

// advance notes that every system has played the session.
func (d *dealer) advance() {
	if d.stream != nil {
		*d.stream, d.longest = d.furthest, -1
	}
}
