// Package analysis holds the steps that the analyses of several games share.
package analysis

import (
	"errors"

	"github.com/croupier/croupier/stats/batch"
)

// Side returns the options of a batch beside the main one, such as one for a chart.
func Side(opts batch.Options) batch.Options {
	opts.Checkpoint, opts.Shard, opts.Merge, opts.Progress = "", batch.Shard{}, nil, nil
	return opts
}

// IsShard reports whether a run's only product is a shard file, so that it needs
// no exact answer and no chart.
func IsShard(opts batch.Options) bool { return opts.Shard.Count != 0 }

// RefuseStorage is for a request that does not come to just one batch, which is
// all that a checkpoint or a shard can hold. The fix completes a sentence.
func RefuseStorage(opts batch.Options, fix string) error {
	if opts.Checkpoint != "" || IsShard(opts) {
		return errors.New("--checkpoint and --shard are for one simulated batch: " + fix)
	}
	return nil
}

// UnlessZero returns nil for a setting that is off, which JSON gives as null.
func UnlessZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

// OrZero is the inverse of UnlessZero.
func OrZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// Lone returns a list's only item, or nil if it has more or none.
func Lone[T any](list []T) *T {
	if len(list) != 1 {
		return nil
	}
	return &list[0]
}
