package game

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/croupier/croupier/internal/paths"
	"github.com/croupier/croupier/stats"
)

// A census holds all the ways in which a play can come out, by the plays that they award.
type census struct {
	branches []*branch
	byAwards map[string]*branch
	paths    int64
	// combinations is the number of equally likely results, or 0 if there is none such.
	combinations float64
}

type branch struct {
	awards   []award
	outcomes map[money]*paths.Sum
	named    map[label]*entry
}

type money struct{ paid, wagered stats.Money }

// An entry is one account, over the paths of a branch.
type entry struct {
	chance, mean paths.Sum
	most         int64
}

func (c *census) branch(awards []award) *branch {
	var key []byte
	for _, a := range awards {
		key = binary.AppendVarint(key, int64(a.feature))
		key = binary.AppendVarint(key, int64(a.state))
		key = binary.AppendVarint(key, int64(a.plays))
	}
	b := c.byAwards[string(key)]
	if b == nil {
		b = &branch{awards: slices.Clone(awards), outcomes: map[money]*paths.Sum{}, named: map[label]*entry{}}
		if c.byAwards == nil {
			c.byAwards = map[string]*branch{}
		}
		c.branches, c.byAwards[string(key)] = append(c.branches, b), b
	}
	return b
}

// at returns the value for a key, which it adds if there is none.
func at[K comparable, V any](m map[K]*V, key K) *V {
	value := m[key]
	if value == nil {
		value = new(V)
		m[key] = value
	}
	return value
}

// count adds so many paths, whose chances are all out of a number of combinations.
func (c *census) count(paths int64, combinations float64) {
	if c.paths == 0 {
		c.combinations = combinations
	} else if c.combinations != combinations {
		c.combinations = 0
	}
	c.paths += paths
}

func (c *census) merge(next *census) {
	c.count(next.paths, next.combinations)
	for _, from := range next.branches {
		to := c.branch(from.awards)
		for outcome, chance := range from.outcomes {
			at(to.outcomes, outcome).Merge(*chance)
		}
		for name, e := range from.named {
			sum := at(to.named, name)
			sum.chance.Merge(e.chance)
			sum.mean.Merge(e.mean)
			sum.most = max(sum.most, e.most)
		}
	}
}

// check refuses a census that would not fit in memory.
func (c *census) check() error {
	const mostResults, perBranch = 1 << 20, 20
	results := 0
	for _, b := range c.branches {
		results += perBranch + len(b.outcomes) + len(b.named)
	}
	if results > mostResults {
		return fmt.Errorf("the game is %w, as a play has over a million different results: "+
			"use rounder prizes or fewer states, or simulate it", stats.ErrTooLarge)
	}
	return nil
}
