package main

import "fmt"

type bingoSimCommand struct {
	Game string `default:"75" placeholder:"NAME" help:"arithmetic, 75 (the default) or 90."`
	arithmeticFlags
	batchFlags
	outputFlags
}

func (c *bingoSimCommand) analyze(e *env) (*findings, error) {
	if c.Game == "arithmetic" {
		return c.simulateArithmetic(e, &c.batchFlags)
	}
	return nil, fmt.Errorf("there is no game %.20q: use arithmetic, 75 or 90", c.Game)
}
