package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

// A tally is what checkpoints and shards store; docs/formats.md describes it.
type tally struct {
	Systems []systemTally `json:"systems"`
	// Pairs holds each system less each one before it: (1,0), (2,0), (2,1) …
	Pairs []pairTally `json:"pairs"`
}

type systemTally struct {
	// Only a system written in Go has a fingerprint, and files from before there were any do not.
	Fingerprint string                     `json:"fingerprint,omitempty"`
	Endings     [endings]int64             `json:"endings"`
	Ahead       int64                      `json:"ahead"`
	Final       stats.Tally[stats.Money]   `json:"final"`
	Rounds      stats.Tally[int64]         `json:"rounds"`
	Wagered     stats.Moments[stats.Money] `json:"wagered"`
	Largest     stats.Moments[stats.Money] `json:"largest_stake"`
	Drawdown    stats.Moments[stats.Money] `json:"drawdown"`
	// These lack any sessions that were read from a file of the first release.
	Peak      stats.Moments[stats.Money] `json:"peak"`
	LosingRun stats.Moments[int64]       `json:"losing_run"`
	// Adjusted lacks any that were read from a file of the first two. It is by figure, in quanta.
	Adjusted [figures]stats.Moments[int64] `json:"adjusted"`
	// The first sessions with the highest and the lowest final bankroll.
	Best  int64 `json:"best"`
	Worst int64 `json:"worst"`
}

type pairTally struct {
	Final stats.Moments[stats.Money] `json:"final"`
	// The sessions in which only the earlier system, and only the later, so ended.
	Target [2]int64 `json:"target"`
	Ruin   [2]int64 `json:"ruin"`
	// These lack any sessions that were read from a file of the first two releases.
	Ahead    [2]int64                      `json:"ahead"`
	Adjusted [figures]stats.Moments[int64] `json:"adjusted"`
}

func pairIndex(later, earlier int) int { return later*(later-1)/2 + earlier }

func (t *tally) makeRoom(systems int) {
	if len(t.Systems) == 0 {
		t.Systems, t.Pairs = make([]systemTally, systems), make([]pairTally, pairIndex(systems, 0))
	}
}

// addPairs compares the sessions of a block.
func (t *tally) addPairs(l *Lab, w *workspace) {
	for i, later := range w.seats {
		for j, earlier := range w.seats[:i] {
			t.Pairs[pairIndex(i, j)].add(l, later.ordered, earlier.ordered, &w.scratch)
		}
	}
}

// A scratch is room for the differences of a block's sessions.
type scratch struct {
	money  []stats.Money
	quanta []int64
}

func (t *pairTally) add(l *Lab, later, earlier *ordered, scratch *scratch) {
	var both [8][8]int64
	var ahead [2][2]int64
	n := len(later.finals)
	scratch.money, scratch.quanta = resized(scratch.money, n), resized(scratch.quanta, n)
	for i, a := range later.finals {
		b := earlier.finals[i]
		scratch.money[i] = a - b
		both[later.endings[i]&7][earlier.endings[i]&7]++
		ahead[uint64(l.config.Bankroll-a)>>63][uint64(l.config.Bankroll-b)>>63]++
	}
	t.Final.AddAll(scratch.money)
	t.Ahead[0] += ahead[0][1]
	t.Ahead[1] += ahead[1][0]
	for figure := range t.Adjusted {
		if !l.adjusts(figure) {
			continue
		}
		a, b, gaps := later.adjusted[figure][:n], earlier.adjusted[figure][:n], scratch.quanta[:n]
		for i := range gaps {
			gaps[i] = a[i] - b[i]
		}
		t.Adjusted[figure].AddAll(gaps)
	}
	for other := range Ending(endings) {
		if other != Target {
			t.Target[0] += both[other][Target]
			t.Target[1] += both[Target][other]
		}
		if other != Ruin {
			t.Ruin[0] += both[other][Ruin]
			t.Ruin[1] += both[Ruin][other]
		}
	}
}

func (t *tally) merge(next *tally) {
	t.makeRoom(len(next.Systems))
	for i := range next.Systems {
		t.Systems[i].merge(&next.Systems[i])
	}
	for i, p := range next.Pairs {
		t.Pairs[i].Final.Merge(p.Final)
		addCounts(t.Pairs[i].Target[:], p.Target[:])
		addCounts(t.Pairs[i].Ruin[:], p.Ruin[:])
		addCounts(t.Pairs[i].Ahead[:], p.Ahead[:])
		mergeFigures(&t.Pairs[i].Adjusted, &p.Adjusted)
	}
}

func (t *systemTally) merge(next *systemTally) {
	if t.Final.Count() == 0 || next.Final.Max() > t.Final.Max() {
		t.Best = next.Best
	}
	if t.Final.Count() == 0 || next.Final.Min() < t.Final.Min() {
		t.Worst = next.Worst
	}
	t.Fingerprint = cmp.Or(t.Fingerprint, next.Fingerprint)
	addCounts(t.Endings[:], next.Endings[:])
	t.Ahead += next.Ahead
	t.Final.Merge(next.Final)
	t.Rounds.Merge(next.Rounds)
	t.Wagered.Merge(next.Wagered)
	t.Largest.Merge(next.Largest)
	t.Drawdown.Merge(next.Drawdown)
	t.Peak.Merge(next.Peak)
	t.LosingRun.Merge(next.LosingRun)
	mergeFigures(&t.Adjusted, &next.Adjusted)
}

func mergeFigures(to, from *[figures]stats.Moments[int64]) {
	for figure, m := range from {
		to[figure].Merge(m)
	}
}

func addCounts(to, from []int64) {
	for i, n := range from {
		to[i] += n
	}
}

// check refuses a stored tally that is not of the run.
func (r *run) check(t *tally, sessions int64) error {
	systems := r.systems
	if sessions == 0 {
		systems = nil
	}
	miscounted := func(s systemTally) bool { return s.Final.Count() != sessions || s.Rounds.Count() != sessions }
	if len(t.Systems) != len(systems) || len(t.Pairs) != pairIndex(len(systems), 0) ||
		slices.ContainsFunc(t.Systems, miscounted) {
		return errors.New("its tally does not match its sessions")
	}
	for i, s := range t.Systems {
		if s.Fingerprint != "" && s.Fingerprint != r.fingerprints[i] {
			return fmt.Errorf("%w (its %s plays differently)", batch.ErrOtherJob, systems[i].name)
		}
	}
	return nil
}
