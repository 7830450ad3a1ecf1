package main

import "errors"

// arithmeticFlags are the flags of bingo sim that only arithmetic bingo has.
type arithmeticFlags struct{}

func (*arithmeticFlags) simulateArithmetic(*env, *batchFlags) (*findings, error) {
	return nil, errors.ErrUnsupported
}
