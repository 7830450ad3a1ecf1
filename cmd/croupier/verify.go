package main

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/croupier/croupier/stats/fair"
)

// verifyFlags name some provably fair rounds.
type verifyFlags struct {
	ServerSeed string     `required:"" placeholder:"TEXT" help:"The server seed, as the casino revealed it."`
	ClientSeed string     `required:"" placeholder:"TEXT" help:"Your client seed."`
	Nonce      nonceRange `required:"" placeholder:"N[-M]" help:"The number of the bet, or a range such as 1-100."`
	ServerHash *string    `placeholder:"SHA256" help:"The hash of the server seed that was published before play."`
}

// A nonceRange is one nonce, or all from the first to the last.
type nonceRange struct {
	first, last uint64
	isRange     bool
}

func (r *nonceRange) UnmarshalText(text []byte) error {
	const mostNonces = 100_000
	first, last, isRange := strings.Cut(strings.NewReplacer("..", "-", "–", "-").Replace(string(text)), "-")
	if !isRange {
		last = first
	}
	var firstOK, lastOK bool
	r.first, firstOK = parseWhole(strings.TrimSpace(first))
	r.last, lastOK = parseWhole(strings.TrimSpace(last))
	r.isRange = isRange
	switch {
	case !firstOK || !lastOK:
		return fmt.Errorf("%.50q is not a nonce: write a whole number such as 7, or a range such as 1-100", text)
	case r.last < r.first:
		return fmt.Errorf("%s runs backward: write %d-%d", text, r.last, r.first)
	case r.last-r.first >= mostNonces:
		return fmt.Errorf("%s is too long a range: take at most %s nonces at a time", text, whole(mostNonces))
	}
	return nil
}

func (f *verifyFlags) rounds() iter.Seq[fair.Round] {
	return func(yield func(fair.Round) bool) {
		for i := range f.Nonce.last - f.Nonce.first + 1 {
			if !yield(fair.Round{ServerSeed: f.ServerSeed, ClientSeed: f.ClientSeed, Nonce: f.Nonce.first + i}) {
				return
			}
		}
	}
}

// A seedCheck is how a server seed stands against its hash, and the JSON of that.
type seedCheck struct {
	ServerSeed  string `json:"server_seed"`
	ClientSeed  string `json:"client_seed"`
	ServerHash  string `json:"server_hash"`
	HashMatches *bool  `json:"hash_matches"`

	mismatch error
}

// checkSeed fails only on bad input. A mismatch is a finding.
func (f *verifyFlags) checkSeed() (seedCheck, error) {
	check := seedCheck{ServerSeed: f.ServerSeed, ClientSeed: f.ClientSeed, ServerHash: fair.Hash(f.ServerSeed)}
	if f.ServerSeed == "" {
		return check, errors.New("--server-seed is empty: give the seed that the casino revealed")
	}
	if f.ServerHash == nil {
		return check, nil
	}
	switch err := fair.CheckHash(f.ServerSeed, *f.ServerHash); {
	case errors.Is(err, fair.ErrMismatch):
		check.mismatch = failure{err}
	case err != nil:
		return check, fmt.Errorf("--server-hash: %w", err)
	}
	check.HashMatches = new(check.mismatch == nil)
	return check, nil
}

// conclude adds the verdict to the findings, and fails the command on a mismatch.
func (c seedCheck) conclude(found *findings) (*findings, error) {
	switch {
	case c.HashMatches == nil:
		found.notes = append(found.notes, "The server seed was not checked: give --server-hash the hash that was published before play. It should be "+c.ServerHash+".")
	case *c.HashMatches:
		found.headline += " The server seed matches its hash."
	default:
		found.headline = "The server seed DOES NOT MATCH its hash, so what follows proves nothing. " + found.headline
	}
	if strings.TrimSpace(c.ServerSeed) != c.ServerSeed || strings.TrimSpace(c.ClientSeed) != c.ClientSeed {
		found.notes = append(found.notes, "A seed starts or ends with a space, which changes every result. Remove it if it came from copying.")
	}
	return found, c.mismatch
}
