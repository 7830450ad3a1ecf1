// Package seeded fixes the seed of every property test in a test binary that
// imports it, so that a run can fail only for a change in the code.
// RAPID_SEED=0 tries fresh seeds instead.
package seeded

import (
	"flag"
	"os"

	_ "pgregory.net/rapid" // for its flags
)

func init() {
	if os.Getenv("RAPID_SEED") == "" {
		if err := flag.Set("rapid.seed", "20240229"); err != nil {
			panic(err)
		}
	}
}
