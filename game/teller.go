package game

import (
	"github.com/croupier/croupier/internal/kernel/xoshiro"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

// These are the measures of a round as a whole. Like the accounts, each has only the rounds in which it comes up.
const paidKey, wageredKey, overCapKey = "paid", "wagered", "over_cap"

// A teller plays the blocks of a batch, on one goroutine at a time.
type teller struct {
	round  *Round
	buffer xoshiro.Buffer
	// A small game's draws are followed through a trie, to the events at which they have ended
	// before. That changes no result of a game that depends only on its draws. It is nil
	// for a game that is not known to, or has proved too large.
	trie     *xoshiro.Trie
	recorder xoshiro.Recorder
	known    []*event // by number
	// ends are the events at which rounds have ended, since they were last tallied.
	ends     []*event
	accounts []account
	moments  map[label]*stats.Moments[int64]
}

func (e *Exact) newTeller() *teller {
	round, _ := e.rules.NewRound() // the rules have been checked
	t := &teller{round: round, moments: map[label]*stats.Moments[int64]{}}
	t.recorder.Buffer = &t.buffer
	if e.most != nil { // the game was solved
		t.trie = new(xoshiro.Trie)
	}
	return t
}

// follow plays a round through the trie, and returns its last event.
func (t *teller) follow() *event {
	r := t.round
	end := t.trie.Follow(&t.buffer)
	if end > 0 {
		return t.known[end-1]
	}
	if end < 0 {
		r.play(&t.buffer)
		return r.last
	}
	r.play(&t.recorder)
	for number := int32(len(t.known)); number <= r.last.number; number++ {
		t.known = append(t.known, r.at(number))
	}
	if !t.trie.Add(&t.recorder, int(r.last.number)+1) {
		t.trie = nil
	}
	return r.last
}

func (t *teller) play(
	block batch.Block, gains *stats.Tally[stats.Money], measures map[string]stats.Moments[int64],
) error {
	r, src := t.round, block.Source
	if _, isDefault := src.(*rng.Xoshiro); isDefault {
		t.buffer.Seed(src)
		src = &t.buffer
	} else {
		t.trie = nil
	}
	for trial := range block.Trials {
		var last *event
		if t.trie != nil {
			last = t.follow()
		} else {
			r.play(src)
			last = r.last
		}
		if r.fault != nil {
			return r.fault
		}
		if last.rounds++; last.rounds == 1 {
			t.ends = append(t.ends, last)
		}
		if trial%16 != 0 {
			continue
		}
		if err := block.Err(); err != nil {
			return err
		}
		if r.isFull() {
			t.tally(gains, measures)
			r.forget()
			t.trie = nil
		}
	}
	t.tally(gains, measures)
	if len(t.moments) > mostAccounts || len(measures) > mostAccounts {
		return errTooManyNames
	}
	return nil
}

func (t *teller) tally(gains *stats.Tally[stats.Money], measures map[string]stats.Moments[int64]) {
	r := t.round
	var paid, wagered, overCap stats.Moments[int64]
	for _, e := range t.ends {
		gains.AddN(min(e.paid, r.cap)-r.stake-e.wagered, e.rounds)
		if e.paid > 0 {
			paid.AddN(int64(min(e.paid, r.cap)), e.rounds)
		}
		if e.wagered > 0 {
			wagered.AddN(int64(e.wagered), e.rounds)
		}
		if e.paid >= r.cap {
			overCap.AddN(int64(e.paid-r.cap), e.rounds)
		}
		t.accounts = r.accounts(t.accounts[:0], e)
		for _, a := range t.accounts {
			at(t.moments, a.label).AddN(a.amount, e.rounds)
		}
		e.rounds = 0
	}
	t.ends = t.ends[:0]
	add := func(key string, m stats.Moments[int64]) {
		if m.Count() > 0 {
			m.Merge(measures[key])
			measures[key] = m
		}
	}
	add(paidKey, paid)
	add(wageredKey, wagered)
	add(overCapKey, overCap)
	for l, m := range t.moments {
		add(l.key(), *m)
		*m = stats.Moments[int64]{}
	}
}
