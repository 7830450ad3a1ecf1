package roulettereport

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// A Game is some bets on a table. The zero value is $1 on red at the European wheel.
type Game struct {
	roulette.Table
	Bets []roulette.Bet `json:"bets"`
}

// place returns the layout, and the game with its bets as they were placed.
func (g Game) place() (*roulette.Layout, Game, error) {
	if len(g.Bets) == 0 {
		g.Bets = []roulette.Bet{{Spot: roulette.Red, Amount: stats.Dollar}}
		if _, err := g.Place(g.Bets...); err != nil { // as on 0-9, where red cannot pay 1 to 1
			g.Bets[0].Spot = "1"
		}
	}
	layout, err := g.Place(g.Bets...)
	if err != nil {
		return nil, g, setting.Blame("bet", err)
	}
	return layout, Game{Table: layout.Variant(), Bets: layout.Bets()}, nil
}

// Describe makes it a [gamereport.Game].
func (g Game) Describe() (gamereport.Description, error) {
	hasBets := len(g.Bets) > 0
	layout, g, err := g.place()
	if err != nil {
		return gamereport.Description{}, err
	}
	odds := layout.Odds()
	d := gamereport.Description{
		Odds: odds, Net: true, Subject: g, Combinations: combinations(g.Table, odds),
		Play: g.describeBets(layout.Stake()), Table: tableName(g.Table), Round: "spin", Stem: "roulette",
		AtStake: layout.OddsAt, Simulate: layout.Simulate, AddSim: g.addPockets, Unit: layout.Stake(),
		Wager: func() (strategy.Wager, error) { return layout.Wager(), nil },
	}
	d.TableWager = func() (strategy.Wager, error) {
		usual, _, err := Game{Table: g.Table}.place() // on red, so that its rounds allow for prison
		if err != nil {
			return strategy.Wager{}, err
		}
		return usual.Wager(), nil
	}
	d.Name = "bets of " + d.Play
	if len(g.Bets) == 1 { // a system sets its amount
		d.Name = string(g.Bets[0].Spot) + " at " + d.Table
	}
	d.AddOdds = func(r *report.Report) {
		r.Headline = d.Play + verdict(r.Measures)
		r.AddTables(report.OddsTable("Net gain", d.Odds.Net()))
		addEdges(r, g.Table, !hasBets)
	}
	return d, nil
}

// describeBets returns words such as "$1 on red at the European wheel".
func (g Game) describeBets(stake stats.Money) string {
	const mostNamed = 4
	var bets []string
	for _, bet := range g.Bets {
		bets = append(bets, bet.String())
	}
	if len(bets) > mostNamed {
		bets = []string{fmt.Sprintf("%v over %d bets", stake, len(bets))}
	}
	return words.List(bets) + " at " + tableName(g.Table)
}

// tableName returns words such as "the European wheel with la partage".
func tableName(t roulette.Table) string {
	name := t.String()
	if name == t.Wheel.String() {
		name = wheelName(t.Wheel)
	}
	if !strings.HasSuffix(strings.ToLower(name), "wheel") {
		name += " wheel"
	}
	var with []string
	if rule, ok := map[roulette.Rule]string{roulette.Partage: "la partage", roulette.Prison: "en prison"}[t.Rule]; ok {
		with = append(with, rule)
	}
	if len(t.Pays) > 2 {
		with = append(with, "its own payouts")
	} else {
		for _, bet := range slices.Sorted(maps.Keys(t.Pays)) {
			with = append(with, fmt.Sprintf("%s paying %v:1", bet, t.Pays[bet]))
		}
	}
	if t.Bonus != nil {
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
