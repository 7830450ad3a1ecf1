package roulettecmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

const usualMenu = `
  Pays 35:1       Pays 1:1      Pays 2:1
  1  a number     2  red         8  1-12
                  3  black       9  13-24
  Or name any     4  odd        10  25-36
  spot, such as   5  even       11  column 1
  17-20           6  1-18       12  column 2
                  7  19-36      13  column 3

`

const anyNumber roulette.Spot = "number"

var (
	betMenuSpots = []roulette.Spot{
		anyNumber, roulette.Red, roulette.Black, "odd", "even", "low", "high",
		"dozen1", "dozen2", "dozen3", "column1", "column2", "column3",
	}
	// usualLabels are the usual menu's own words for spots.
	usualLabels = map[string]roulette.Spot{
		"1-18": "low", "19-36": "high", "1-12": "dozen1", "13-24": "dozen2", "25-36": "dozen3",
	}
	// offMenuSpots are known by name, so that a table which lacks one can say why.
	offMenuSpots = []roulette.Spot{"topline", "voisins", "tiers", "orphelins", "jeuzero"}
)

func hasUsualMenu(table roulette.Table) bool {
	return table.Wheel <= roulette.TripleZero && len(table.Red)+len(table.Pays) == 0 && table.Bonus == nil
}

// betMenu lists the choices that the table takes, under their usual numbers.
func betMenu(table roulette.Table) string {
	if hasUsualMenu(table) {
		return usualMenu
	}
	order, menu := table.Order(), "\n"
	for i, spot := range betMenuSpots {
		name, bonus := string(spot), ""
		if spot == anyNumber {
			name, spot = "a number", "1"
			if table.Bonus != nil {
				bonus = fmt.Sprintf(", or up to %d× on a lucky number", slices.Max(table.Bonus.Multipliers))
			}
		}
		if layout, err := table.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar}); err == nil {
			won := layout.Settle(order[slices.IndexFunc(order, layout.Covers)])
			menu += fmt.Sprintf("  %2d  %-9s pays %v:1%s\n", i+1, name, won.Dollars(), bonus)
		}
	}
	return menu + "  Or name any spot, such as 1-2.\n\n"
}

// menuSpot reads a choice from the menu, by its number or by a spot's name.
func menuSpot(table roulette.Table, answer string) (roulette.Spot, error) {
	choice, notNumber := strconv.Atoi(answer)
	name := strings.ReplaceAll(answer, " ", "")
	spot := roulette.Spot(name)
	_, notSpot := table.Place(roulette.Bet{Spot: spot, Amount: stats.Dollar})
	switch {
	case notNumber == nil && choice >= 1 && choice <= len(betMenuSpots):
		return betMenuSpots[choice-1], nil
	case name == "anumber":
		return anyNumber, nil
	case usualLabels[name] != "" && hasUsualMenu(table):
		return usualLabels[name], nil
	case notSpot == nil && strings.Trim(name, "0123456789") != "",
		strings.Index(name, "-") > 0, slices.Contains(betMenuSpots, spot), slices.Contains(offMenuSpots, spot):
		return spot, nil
	}
	return "", fmt.Errorf("%.20q is not on the menu: choose 1 to %d, where 1 bets on a single number",
		answer, len(betMenuSpots))
}

// pocketRange returns words such as "0 to 36 or 00".
func pocketRange(table roulette.Table) string {
	lowest, highest, zeros := 1, 0, ""
	for _, p := range slices.Sorted(slices.Values(table.Order())) {
		lowest, highest = min(lowest, p.Number()), max(highest, p.Number())
		if p.IsZero() && p != 0 {
			zeros += " or " + p.String()
		}
	}
	return fmt.Sprintf("%d to %d%s", lowest, highest, zeros)
}
