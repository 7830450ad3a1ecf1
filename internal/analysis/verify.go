package analysis

import (
	"errors"
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats/fair"
)

// maxNonces is the most rounds that are verified at a time.
const maxNonces = 100_000

// CheckSeeds returns the rounds. It fails only on bad input: a mismatch is a finding.
func CheckSeeds(s fair.Seeds) (check fair.SeedCheck, rounds []fair.Round, err error) {
	check = fair.SeedCheck{ServerSeed: s.ServerSeed, ClientSeed: s.ClientSeed, ServerHash: fair.Hash(s.ServerSeed)}
	last := s.Nonce
	if s.LastNonce != nil {
		last = *s.LastNonce
	}
	switch {
	case s.ServerSeed == "":
		return check, nil, errors.New("--server-seed is empty: give the seed that the casino revealed")
	case last < s.Nonce:
		return check, nil, fmt.Errorf("--nonce: %d-%d runs backward: write %[2]d-%[1]d", s.Nonce, last)
	case last-s.Nonce >= maxNonces:
		return check, nil, fmt.Errorf("--nonce: %d-%d is too long a range: take at most %s nonces at a time", s.Nonce, last, numbers.Whole(maxNonces))
	case s.ServerHash != nil:
		err := fair.CheckHash(s.ServerSeed, *s.ServerHash)
		if err != nil && !errors.Is(err, fair.ErrMismatch) {
			return check, nil, fmt.Errorf("--server-hash: %w", err)
		}
		check.HashMatches = new(err == nil)
	}
	for i := range last - s.Nonce + 1 {
		rounds = append(rounds, fair.Round{ServerSeed: s.ServerSeed, ClientSeed: s.ClientSeed, Nonce: s.Nonce + i})
	}
	return check, rounds, nil
}
