//go:build !amd64 || purego

package sums

func ofMost[V ~int | ~int64](values []V) (Sums, []V) { return none, values }
