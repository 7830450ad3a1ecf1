package main

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// cores returns how many --workers allows: all, if it was not given.
func cores(workers count) int { return cmp.Or(workers.asInt(), runtime.GOMAXPROCS(0)) }

// inParallel runs every task. Its error is that of the first task in the list to
// have one, so that it does not depend on timing.
func inParallel(cores int, tasks []func() error) error {
	var group errgroup.Group
	group.SetLimit(cores)
	errs := make([]error, len(tasks))
	for i, task := range tasks {
		group.Go(func() error {
			errs[i] = task()
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	return cmp.Or(errs...)
}
