package game

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/croupier/croupier/stats"
)

// Rules are a game whose round is written in Go. They need a Stake and Play.
type Rules struct {
	// Name tells its checkpoints and shards from another's, as do its first rounds on a
	// fixed seed. Give it a new one after a change that is too rare to show in those.
	Name string
	// Stake is what a round costs at first.
	Stake stats.Money
	// Play plays a round, or its first part, and tells r what it comes to. It is called from
	// many goroutines. To be solved, it must depend on nothing but r.State and its draws, and
	// draw only as [stats.Enumerate] says.
	Play func(src rand.Source, r *Round)
	// Features are the plays that [Round.Award] can add to a round, by name.
	Features map[string]Feature
	// Cap is the most that a round pays in all, or 0 for no limit.
	Cap stats.Money
}

// A Feature is a part of a round that can come many times, such as a free spin or a roll for a point.
type Feature struct {
	// Play is as in [Rules]. If it is nil it is the game's own, which is then solved only once.
	Play func(src rand.Source, r *Round)
	// Multiplier multiplies its prizes. Zero means 1.
	Multiplier int
}

// The limits on rules.
const (
	mostFeatures, mostAccounts  = 1000, 10_000
	longestName, mostMultiplier = 100, 1_000_000
)

var errTooManyNames = errors.New("a game cannot pay and count under more than 10,000 names: leave amounts out of them")

func (r Rules) check() error {
	switch {
	case r.Play == nil:
		return errors.New("the rules have no Play: give a function that plays a round")
	case r.Stake < stats.Cent || r.Stake > stats.MaxMoney:
		return fmt.Errorf("a round cannot cost %v: give a Stake from $0.01 to %v", r.Stake, stats.MaxMoney)
	case r.Cap < 0 || r.Cap > stats.MaxMoney:
		return fmt.Errorf("a round cannot be capped at %v: use $0.01 to %v, or 0 for no cap", r.Cap, stats.MaxMoney)
	case len(r.Features) > mostFeatures:
		return fmt.Errorf("a game cannot have %d features: use up to 1,000, and a State to vary them", len(r.Features))
	}
	for _, name := range r.featureNames()[1:] {
		if err := checkName(name); err != nil {
			return err
		}
		if times := r.Features[name].Multiplier; times < 0 || times > mostMultiplier {
			return fmt.Errorf("the Multiplier of %q cannot be %d: use 1 to a million", name, times)
		}
	}
	return nil
}

// featureNames begins with "", for the game's own Play.
func (r Rules) featureNames() []string {
	return append([]string{""}, slices.Sorted(maps.Keys(r.Features))...)
}

func checkName(name string) error {
	if name == "" || len(name) > longestName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%.40q cannot be a name: use 1 to 100 letters on one line", name)
	}
	return nil
}
