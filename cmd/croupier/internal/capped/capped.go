// Package capped starts the command well under a cap on its address space, as
// ulimit -v and clusters set.
package capped

import (
	"io"
	"log"
)

var usual = log.Writer()

// This package starts before Starlark, since its path sorts first and Starlark
// waits for packages that sort after all that it imports. Under a cap, Starlark
// then logs that its integers will be slower.
func init() {
	log.SetOutput(io.Discard)
	withholdAddresses()
}

// Start is for main to call first.
func Start() {
	log.SetOutput(usual)
	fitMemory()
}
