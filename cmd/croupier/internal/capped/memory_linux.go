package capped

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"syscall"
)

// limit is the cap as the command found it.
var limit = syscall.Rlimit{Cur: math.MaxUint64}

// withholdAddresses stops Starlark from reserving 4 GiB for its integers as it
// starts, unless the cap leaves more than that for the heap. It works without them.
func withholdAddresses() {
	const reserved, ample = 4 << 30, 10 << 30
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil && limit.Cur < ample {
		lower := syscall.Rlimit{Cur: min(limit.Cur, reserved), Max: limit.Max}
		_ = syscall.Setrlimit(syscall.RLIMIT_AS, &lower) // a cap can always be lowered
	}
}

// fitMemory restores a cap, and tells Go how much of it is left for the heap. Go reserves
// over a gigabyte of addresses for itself, and would otherwise crash where it could collect.
func fitMemory() {
	if limit.Cur > math.MaxInt64 || syscall.Setrlimit(syscall.RLIMIT_AS, &limit) != nil {
		return
	}
	_, isSet := os.LookupEnv("MALLOC_ARENA_MAX")
	// glibc reserves 64 MB more for each thread, unless it is told not to from the start.
	if program, err := os.Executable(); err == nil && !isSet {
		// It returns only if it fails.
		_ = syscall.Exec(program, os.Args, append([]string{"MALLOC_ARENA_MAX=1"}, os.Environ()...))
	}
	var pages int64
	usage, _ := os.ReadFile("/proc/self/statm") // without it, Sscan fails
	if _, err := fmt.Sscan(string(usage), &pages); err == nil {
		left := int64(limit.Cur) - pages*int64(os.Getpagesize())
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(left*3/4, 64<<20)))
	}
}
