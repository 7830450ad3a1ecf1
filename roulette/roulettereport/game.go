package roulettereport

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

// A Game is some bets on a table. The zero value is $1 on red at the European wheel.
type Game struct {
	roulette.Variant
	Bets []roulette.Bet `json:"bets"`
}

// A Variant says which table some findings are of. It converts to a [roulette.Variant],
// whose methods the findings would otherwise gain.
type Variant roulette.Variant

// place returns the layout, and the game with its bets as they were placed.
func (g Game) place() (*roulette.Layout, Game, error) {
	if len(g.Bets) == 0 {
		g.Bets = []roulette.Bet{{Spot: roulette.Red, Amount: stats.Dollar}}
		if _, err := g.Place(g.Bets...); err != nil { // as on 0-9, where red cannot pay 1 to 1
			g.Bets[0].Spot = "1"
		}
	}
	layout, err := g.Place(g.Bets...)
	if err == nil {
		g = Game{Variant: layout.Variant(), Bets: layout.Bets()}
	}
	return layout, g, err
}

// String returns words such as "$1 on red at the European wheel".
func (g Game) String() string {
	layout, g, err := g.place()
	if err != nil {
		return fmt.Sprintf("%v at %s", g.Bets, tableName(g.Variant))
	}
	return Variant(g.Variant).describeBets(g.Bets, layout.Stake())
}

// Describe makes it a [gamereport.Game].
func (g Game) Describe() (gamereport.Description, error) {
	layout, g, err := g.place()
	if err != nil {
		return gamereport.Description{}, err
	}
	name := "bets of " + Variant(g.Variant).describeBets(g.Bets, layout.Stake())
	if len(g.Bets) == 1 { // a system sets its amount
		name = string(g.Bets[0].Spot) + " at " + tableName(g.Variant)
	}
	return gamereport.Description{Name: name, Table: tableName(g.Variant), Wager: layout.Wager(), Stake: layout.Stake(), Complete: g}, nil
}

// describeBets returns words such as "$1 on red at the European wheel".
func (v Variant) describeBets(placed []roulette.Bet, stake stats.Money) string {
	const mostNamed = 4
	var bets []string
	for _, bet := range placed {
		bets = append(bets, bet.String())
	}
	if len(bets) > mostNamed {
		bets = []string{fmt.Sprintf("%v over %d bets", stake, len(bets))}
	}
	return words.List(bets) + " at " + tableName(roulette.Variant(v))
}

// tableName returns words such as "the European wheel with la partage".
func tableName(v roulette.Variant) string {
	name := v.String()
	if name == v.Wheel.String() {
		name = wheelName(v.Wheel)
	}
	if !strings.HasSuffix(strings.ToLower(name), "wheel") {
		name += " wheel"
	}
	var with []string
	if rule, ok := map[roulette.Rule]string{roulette.Partage: "la partage", roulette.Prison: "en prison"}[v.Rule]; ok {
		with = append(with, rule)
	}
	if len(v.Pays) > 2 {
		with = append(with, "its own payouts")
	} else {
		for _, bet := range slices.Sorted(maps.Keys(v.Pays)) {
			with = append(with, fmt.Sprintf("%s paying %v:1", bet, v.Pays[bet]))
		}
	}
	if v.Bonus != nil {
		with = append(with, "a bonus")
	}
	if len(with) > 0 {
		name += " with " + words.List(with)
	}
	return "the " + name
}

func wheelName(w roulette.Wheel) string {
	if w == roulette.European || w == roulette.American {
		return words.Capitalised(w.String())
	}
	return w.String()
}
