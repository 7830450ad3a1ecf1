package cli

import (
	"fmt"
	"strings"

	"github.com/croupier/croupier/stats/fair"
)

// VerifyFlags name some provably fair rounds.
type VerifyFlags struct {
	ServerSeed string     `required:"" placeholder:"TEXT" help:"The server seed, as the casino revealed it."`
	ClientSeed string     `required:"" placeholder:"TEXT" help:"Your client seed."`
	Nonce      nonceRange `required:"" placeholder:"N[-M]" help:"The number of the bet, or a range such as 1-100."`
	ServerHash *string    `placeholder:"SHA256" help:"The hash of the server seed that was published before play."`
	OutputFlags
}

// A nonceRange is one nonce, or all from the first to the last.
type nonceRange struct {
	first uint64
	last  *uint64
}

func (r *nonceRange) UnmarshalText(text []byte) error {
	first, last, isRange := strings.Cut(strings.NewReplacer("..", "-", "–", "-").Replace(string(text)), "-")
	var ok bool
	if r.first, ok = ParseWhole(strings.TrimSpace(first)); ok && isRange {
		r.last = new(uint64)
		*r.last, ok = ParseWhole(strings.TrimSpace(last))
	}
	if !ok {
		return fmt.Errorf("%.50q is not a nonce: write a whole number such as 7, or a range such as 1-100", text)
	}
	return nil
}

// Seeds returns the rounds that the flags name.
func (f *VerifyFlags) Seeds() fair.Seeds {
	return fair.Seeds{
		ServerSeed: f.ServerSeed, ClientSeed: f.ClientSeed, ServerHash: f.ServerHash,
		Nonce: f.Nonce.first, LastNonce: f.Nonce.last,
	}
}

// Conclude returns an analysis's error or, if it had none, fails on a wrong hash.
func (f *VerifyFlags) Conclude(err error) error {
	if err == nil && f.ServerHash != nil {
		if mismatch := fair.CheckHash(f.ServerSeed, *f.ServerHash); mismatch != nil {
			return Failure{mismatch}
		}
	}
	return err
}
