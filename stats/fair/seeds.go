package fair

import (
	"errors"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
)

// Seeds name a run of rounds, for a game's report to verify.
type Seeds struct {
	ServerSeed string `json:"server_seed"`
	ClientSeed string `json:"client_seed"`
	// ServerHash, if set, is the hash that was published before play.
	ServerHash *string `json:"server_hash"`
	// Nonce is the number of the bet, or of the first if LastNonce is set.
	// A run may have up to 100,000.
	Nonce     uint64  `json:"nonce"`
	LastNonce *uint64 `json:"last_nonce"`
}

// A SeedCheck is how a server seed stands against its published hash.
type SeedCheck struct {
	ServerSeed  string `json:"server_seed"`
	ClientSeed  string `json:"client_seed"`
	ServerHash  string `json:"server_hash"`  // as it should be
	HashMatches *bool  `json:"hash_matches"` // nil if none was given
}

// maxNonces is the most rounds that are verified at a time.
const maxNonces = 100_000

// Rounds checks the seeds, and returns the rounds. It fails only on bad input: a mismatch is a finding.
func (s Seeds) Rounds() (check SeedCheck, rounds []Round, err error) {
	check = SeedCheck{ServerSeed: s.ServerSeed, ClientSeed: s.ClientSeed, ServerHash: Hash(s.ServerSeed)}
	last := s.Nonce
	if s.LastNonce != nil {
		last = *s.LastNonce
	}
	switch {
	case s.ServerSeed == "":
		return check, nil, setting.Errorf("server-seed", "{server-seed} is empty: give the seed that the casino revealed")
	case last < s.Nonce:
		return check, nil, setting.Errorf("nonce", "{nonce}: %d-%d runs backward: write %[2]d-%[1]d", s.Nonce, last)
	case last-s.Nonce >= maxNonces:
		return check, nil, setting.Errorf("nonce", "{nonce}: %d-%d is too long a range: take at most %s nonces at a time",
			s.Nonce, last, numbers.Whole(maxNonces))
	case s.ServerHash != nil:
		err := CheckHash(s.ServerSeed, *s.ServerHash)
		if err != nil && !errors.Is(err, ErrMismatch) {
			return check, nil, setting.Errorf("server-hash", "{server-hash}: %w", err)
		}
		check.HashMatches = new(err == nil)
	}
	for i := range last - s.Nonce + 1 {
		rounds = append(rounds, Round{ServerSeed: s.ServerSeed, ClientSeed: s.ClientSeed, Nonce: s.Nonce + i})
	}
	return check, rounds, nil
}
