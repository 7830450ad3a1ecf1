package plinkoreport

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// Design makes a board, as [plinko.Design] does, and reports its odds and its file.
func Design(ctx context.Context, goal plinko.Goal) (*plinko.Board, *report.Report, error) {
	board, err := plinko.Design(goal)
	if err != nil {
		return nil, nil, err
	}
	r, err := gamereport.Odds(ctx,
		gamereport.OddsRequest{Game: Game{Board: board}, HouseRequest: gamereport.HouseRequest{Detail: report.Brief}})
	if err != nil {
		return nil, nil, err
	}
	config, target := board.Config(), cmp.Or(goal.Return, 0.99)
	r.Headline = fmt.Sprintf("This table of %d rows returns %v against a target of %v, "+
		"with a top prize of %v and a volatility of %v.",
		config.Rows, unit.Percent.Exact(r.Measures.Get("return_to_player").Value()), unit.Percent.Exact(target),
		unit.Multiple.Exact(slices.Max(config.Prizes).Dollars()), r.Measures.Get("volatility"))
	var file strings.Builder
	_ = board.WriteTOML(&file) // a Builder takes all
	listing := report.Table{Title: "Board file"}
	for line := range strings.Lines(file.String()) {
		listing.Add(strings.TrimSpace(line))
	}
	r.AddTables(listing)
	return board, r, nil
}
