// Package bingocmd turns the flags of croupier bingo into requests, and runs its
// console game.
package bingocmd

import (
	"cmp"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/setting"
)

// Commands are the verbs of the game.
type Commands struct {
	Play     playCommand     `cmd:"" help:"Play arithmetic bingo."`
	Odds     oddsCommand     `cmd:"" help:"Work out a game's exact length, ties and value."`
	Sim      simCommand      `cmd:"" help:"Simulate games, until the first card wins."`
	Night    nightCommand    `cmd:"" help:"Price a night's programme: length, profit and break-even."`
	Patterns patternsCommand `cmd:"" help:"Draw the patterns, with the calls that each takes."`
	Cards    cardsCommand    `cmd:"" help:"Make numbered cards or strips, as text, JSON or PDF."`
	Check    checkCommand    `cmd:"" help:"Check a card's claim, or find every winner."`
}

// parseBallGame reads --game, which follows --strips if it is not given.
func parseBallGame(name string, strips bool) (bingo.Variant, error) {
	switch {
	case name == "" && strips:
		return bingo.Ball90, nil
	case strings.EqualFold(name, "arithmetic"):
		return 0, setting.Errorf("game", "arithmetic bingo has no numbered cards: use {game} 75 or 90")
	}
	var game bingo.Variant
	err := game.UnmarshalText([]byte(cmp.Or(name, "75")))
	if err == nil && strips && game != bingo.Ball90 {
		err = setting.Errorf("game", "only 90-ball tickets come in strips: use {game} 90, or {cards} in place of {strips}")
	}
	return game, err
}
