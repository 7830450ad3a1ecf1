package game

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/croupier/croupier/game/internal/branching"
	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/stats"
)

// mostStates is the most pairs of a feature and a state that a game may have.
const mostStates = 10_000

// A process is every play that a round can come to, with the census of each.
type process struct {
	rules Rules
	names []string // of the features, by number
	// kinds are the pairs of a feature and a state, in the order in which they were met.
	kinds    intern.Set[play]
	censuses map[play]*census
}

// played returns the function and state that a kind runs, which features with no Play of their own share.
func (p *process) played(kind play) play {
	if p.rules.Features[p.names[kind.feature]].Play == nil {
		kind.feature = 0
	}
	return kind
}

func (p *process) census(kind int) *census { return p.censuses[p.played(p.kinds.Values[kind])] }

func (p *process) multiplier(kind int) int64 {
	return int64(max(1, p.rules.Features[p.names[p.kinds.Values[kind].feature]].Multiplier))
}

func (p *process) meet(awards []award) {
	for _, a := range awards {
		if len(p.kinds.Values) <= mostStates {
			p.kinds.Number(play{a.feature, a.state})
		}
	}
}

// newProcess surveys every play that it knows of before it walks any, so that a game
// which is too large is refused quickly.
func (r Rules) newProcess(ctx context.Context) (*process, error) {
	p := &process{rules: r, names: r.featureNames(), censuses: map[play]*census{}}
	p.kinds.Number(play{})
	var (
		walked   atomic.Int64
		expected float64
		surveyed int
	)
	isSurveyed := map[play]bool{}
	for next := 0; next < len(p.kinds.Values); next++ {
		for ; surveyed < len(p.kinds.Values); surveyed++ {
			if len(p.kinds.Values) > mostStates {
				return nil, fmt.Errorf("the game is %w, as its features have over 10,000 states: "+
					"put a limit on any State that grows, or simulate it", stats.ErrTooLarge)
			}
			played := p.played(p.kinds.Values[surveyed])
			if isSurveyed[played] {
				continue
			}
			_, count, err := r.survey(played, p.meet)
			if expected += count; expected > 2*mostPaths {
				err = cmp.Or(err, errTooManyPaths)
			}
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			isSurveyed[played] = true
		}
		if err := p.walk(ctx, p.played(p.kinds.Values[next]), &walked); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *process) walk(ctx context.Context, played play, walked *atomic.Int64) error {
	if p.censuses[played] != nil {
		return nil
	}
	parts, _, err := p.rules.survey(played, p.meet)
	if err != nil {
		return err
	}
	c, err := p.rules.census(ctx, played, parts, walked)
	if err != nil {
		return err
	}
	for _, b := range c.branches {
		p.meet(b.awards)
	}
	p.censuses[played] = c
	return nil
}

// branches returns the process in the solver's form.
func (p *process) branches() (branching.Process, error) {
	const mostOutcomes = 1 << 23
	all, outcomes := make(branching.Process, len(p.kinds.Values)), 0
	for kind := range all {
		for _, from := range p.census(kind).branches {
			var b branching.Branch
			for _, a := range from.awards {
				number, _ := p.kinds.Number(play{a.feature, a.state})
				b.Awards = append(b.Awards, branching.Award{Kind: int(number), Plays: int64(a.plays)})
			}
			for _, o := range slices.SortedFunc(maps.Keys(from.outcomes), func(x, y money) int {
				return cmp.Or(cmp.Compare(x.paid, y.paid), cmp.Compare(x.wagered, y.wagered))
			}) {
				paid, fits := o.paid.Scale(p.multiplier(kind), 1)
				if outcomes++; !fits || outcomes > mostOutcomes {
					return nil, fmt.Errorf("the game is %w, as its prizes are too large or too many: use rounder ones",
						stats.ErrTooLarge)
				}
				chance := from.outcomes[o].Value()
				b.Outcomes = append(b.Outcomes, branching.Outcome{Paid: int64(paid), Wagered: int64(o.wagered), Chance: chance})
				b.Chance += chance
			}
			all[kind] = append(all[kind], b)
		}
	}
	return all, nil
}

// A share is what one kind of play adds to an account.
type share struct {
	mean    float64
	most    int64
	chances []float64 // by branch
}

// shares returns each account's, by kind.
func (p *process) shares(all branching.Process) map[label]map[int]*share {
	shares := map[label]map[int]*share{}
	for kind, branches := range all {
		feature := p.names[p.kinds.Values[kind].feature]
		add := func(l label, branch int, mean, chance float64, most int64) {
			l.feature = feature
			if shares[l] == nil {
				shares[l] = map[int]*share{}
			}
			s := at(shares[l], kind)
			s.chances = append(s.chances, make([]float64, len(branches)-len(s.chances))...)
			s.mean, s.most = s.mean+mean, max(s.most, most)
			s.chances[branch] += chance
		}
		for i, b := range branches {
			for l, e := range p.census(kind).branches[i].named {
				times := p.multiplier(kind)
				if l.isCount {
					times = 1
				}
				add(l, i, float64(float64(times)*e.mean.Value()), e.chance.Value(), times*e.most)
			}
			if kind == 0 {
				continue
			}
			add(label{isCount: true}, i, b.Chance, b.Chance, 1)
			for _, o := range b.Outcomes {
				if o.Paid > 0 {
					add(label{}, i, float64(o.Chance*float64(o.Paid)), o.Chance, o.Paid)
				}
			}
		}
	}
	return shares
}
