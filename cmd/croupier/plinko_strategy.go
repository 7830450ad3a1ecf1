package main

import "errors"

type plinkoStrategyCommand struct {
	boardFlags
	strategyFlags
}

func (*plinkoStrategyCommand) Help() string {
	return `A trial is a session, and it plays 100,000 unless told otherwise. A round is a win if it returns more than its stake, and a loss if it returns less.

Examples:
  croupier plinko strategy --rows 16 --risk high --bankroll 100 --target 200
  croupier plinko strategy --board board.toml --system paroli --max-rounds 200`
}

func (c *plinkoStrategyCommand) analyze(e *env) (*findings, error) {
	d, err := c.drop(e)
	if err != nil {
		return nil, err
	}
	if d.config.Stake == 0 {
		return nil, errors.New("chips on this board are free, so there is nothing to stake: use --rows and --risk, or a --board with a stake")
	}
	wager, err := d.board.Wager(d.slot)
	if err != nil {
		return nil, err
	}
	return c.analyzeGame(e, game{wager: wager, stake: wager.Stake, words: d.boardName(), json: d.json()})
}
