//go:build !amd64 || purego

package xoshiro

func mixAll(to, from *words, flip, add uint64) { mixAllGo(to, from, flip, add) }
