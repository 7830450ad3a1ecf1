package report

import (
	"strings"

	"github.com/croupier/croupier/stats/fair"
)

// AddSeedCheck adds the verdict on the seeds of provably fair rounds. It comes after the headline is set.
func (r *Report) AddSeedCheck(c fair.SeedCheck) {
	r.AddFacts(Facts{
		"server_seed": c.ServerSeed, "client_seed": c.ClientSeed,
		"server_hash": c.ServerHash, "hash_matches": c.HashMatches,
	})
	switch {
	case c.HashMatches == nil:
		r.Notef("The server seed was not checked: give {server-hash} the hash that was published before play. "+
			"It should be %s.", c.ServerHash)
	case *c.HashMatches:
		r.Headline += " The server seed matches its hash."
	default:
		r.Headline = "The server seed DOES NOT MATCH its hash, so what follows proves nothing. " + r.Headline
	}
	if strings.TrimSpace(c.ServerSeed) != c.ServerSeed || strings.TrimSpace(c.ClientSeed) != c.ClientSeed {
		r.Notef("A seed starts or ends with a space, which changes every result. Remove it if it came from copying.")
	}
}
