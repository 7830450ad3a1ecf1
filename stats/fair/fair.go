// Package fair recomputes the random numbers of a provably fair round.
//
// Before play, a casino publishes the [Hash] of a secret server seed and the
// player picks a client seed. Each bet then has its own nonce, and the three
// make a [Round]. Once the server seed is revealed, [CheckHash] shows that it
// is the one that was promised, and [Round.Numbers] gives the numbers that the
// bet must have used. Each game's Verify turns them into its result.
package fair

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
)

// A Round is all that decides one bet. The seeds are taken as text, exactly as
// they are written, even if they look like hexadecimal.
type Round struct {
	ServerSeed string `json:"server_seed"`
	ClientSeed string `json:"client_seed"`
	Nonce      uint64 `json:"nonce"`
}

// Numbers returns the round's first n numbers, each at least 0 and below 1.
// It returns none if n is negative, and panics if they cannot fit in memory.
//
// The bytes are the HMAC-SHA256, keyed by the server seed, of "client:nonce:0",
// then of "client:nonce:1", and so on. A number is four of them, big-endian,
// over 2³².
func (r Round) Numbers(n int) []float64 {
	numbers := make([]float64, max(n, 0))
	mac := hmac.New(sha256.New, []byte(r.ServerSeed))
	var unused []byte
	for i := range numbers {
		if len(unused) == 0 {
			mac.Reset()
			fmt.Fprintf(mac, "%s:%d:%d", r.ClientSeed, r.Nonce, 4*i/sha256.Size)
			unused = mac.Sum(nil)
		}
		numbers[i], unused = float64(binary.BigEndian.Uint32(unused))/(1<<32), unused[4:]
	}
	return numbers
}

// Hash returns the SHA-256 of a server seed's text, in hexadecimal.
func Hash(serverSeed string) string {
	sum := sha256.Sum256([]byte(serverSeed))
	return hex.EncodeToString(sum[:])
}

// ErrMismatch means that a server seed is not the one that a hash promised.
var ErrMismatch = errors.New("the server seed does not match its hash")

// CheckHash returns nil if hash, in either case, is the [Hash] of the server
// seed. The error wraps [ErrMismatch] unless hash is no SHA-256 at all.
func CheckHash(serverSeed, hash string) error {
	hash = strings.ToLower(strings.TrimSpace(hash))
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return fmt.Errorf("%.70q is not a SHA-256 hash: give all 64 hexadecimal digits", hash)
	}
	// An honest slip should not be taken for a cheating casino.
	switch trimmed := strings.TrimSpace(serverSeed); {
	case Hash(serverSeed) == hash:
		return nil
	case Hash(trimmed) == hash:
		return fmt.Errorf("%w: remove the space around the seed, and it will", ErrMismatch)
	case strings.EqualFold(trimmed, hash):
		return fmt.Errorf("%w: both are the hash, and the seed is revealed only once you change seeds", ErrMismatch)
	case strings.EqualFold(trimmed, Hash(hash)):
		return fmt.Errorf("%w: the two are the wrong way round", ErrMismatch)
	}
	return fmt.Errorf("%w: the seed's SHA-256 is %s, not %s", ErrMismatch, Hash(serverSeed), hash)
}
