//go:build !purego

package bitslice

import "github.com/croupier/croupier/internal/kernel/xoshiro"

// toss takes at least one group.
//
//go:noescape
func toss(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int)

// countBoth takes one or more whole strides.
//
//go:noescape
func countBoth(both, a, b *plane, groups int) int64
