package script

import (
	"fmt"
	"hash/maphash"
)

// A script is parsed and resolved by starlark-go, and then compiled here to Go closures,
// which run many times faster than its own interpreter. Whatever is seldom used, such as
// the methods of strings, is still handed to starlark-go: see library.go.

// A thread is what one goroutine's closures work on.
type thread struct {
	globals, locals []value
	free            []*cell
	stack           []value // holds the locals and arguments of the calls under way
	top             int
	result          value // of the latest return statement

	line, returnLine int32
	depth            int
	steps, made      int // in the call of bets or after that is under way

	texts  map[string]*text
	buffer []byte
	seed   maphash.Seed

	host
	record *recording // nil unless the call is being recorded
}

func newThread() *thread { return &thread{texts: map[string]*text{}, seed: maphash.MakeSeed()} }

// A fault is the panic that ends a call, which saves a check after every operation.
// It never leaves [thread.try].
type fault struct{ error }

func (t *thread) failf(format string, args ...any) value {
	panic(fault{fmt.Errorf(format, args...)})
}

func (t *thread) check(err error) {
	if err != nil {
		panic(fault{err})
	}
}

// try runs a part of the script with fresh limits, and returns any fault.
func (t *thread) try(run func()) (err error) {
	defer func() {
		cause := recover()
		if f, isFault := cause.(fault); isFault {
			err = f.error
		} else if cause != nil {
			panic(cause)
		}
	}()
	t.top, t.depth = 0, 0
	t.steps, t.made = 0, 0
	run()
	return nil
}

// spend charges for time. A step takes a few nanoseconds.
func (t *thread) spend(steps int) {
	t.steps += steps
	if t.steps > maxSteps {
		panic(fault{errSteps})
	}
}

// reserve charges for values, before they are made.
func (t *thread) reserve(values int) {
	t.made += values
	if t.made > maxMade {
		panic(fault{errMade})
	}
}

// descend refuses a value that lies too deep within others.
func (t *thread) descend(depth int) int {
	if depth >= maxDepth {
		panic(fault{errNested})
	}
	t.spend(1)
	return depth + 1
}

// push returns room on the stack, which the caller gives back by lowering top.
func (t *thread) push(n int) []value {
	t.top += n
	if t.top > len(t.stack) {
		t.reserve(n)
		t.stack = make([]value, 2*t.top) // the calls under way keep their parts of the old one
	}
	return t.stack[t.top-n : t.top : t.top]
}
