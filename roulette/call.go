package roulette

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// sectorBets lists the chips of the call bets on the European wheel.
var sectorBets = map[Spot][][]Pocket{
	"voisins": {
		{0, 2, 3}, {0, 2, 3}, {4, 7}, {12, 15}, {18, 21}, {19, 22}, {25, 26, 28, 29}, {25, 26, 28, 29}, {32, 35},
	},
	"tiers":     {{5, 8}, {10, 11}, {13, 16}, {23, 24}, {27, 30}, {33, 36}},
	"orphelins": {{1}, {6, 9}, {14, 17}, {17, 20}, {31, 34}},
	"jeuzero":   {{0, 3}, {12, 15}, {26}, {32, 35}},
}

// isCall reports whether a bet's amount is that of each of several chips.
func (s Spot) isCall() bool {
	s = s.tidy()
	return sectorBets[s] != nil || strings.HasPrefix(string(s), "finale") || strings.HasPrefix(string(s), "neighbours")
}

func (s *setup) callChips(spot Spot) (chips []chip, err error) {
	if digits, ok := strings.CutPrefix(string(spot), "finale"); ok {
		return s.finale(digits)
	}
	if pocket, ok := strings.CutPrefix(string(spot), "neighbours"); ok {
		return s.neighbours(pocket)
	}
	if !slices.Equal(s.Order(), wheelOrders[European]) {
		return nil, fmt.Errorf("%s is a sector of the european wheel: use that wheel, or bet on the numbers", spot)
	}
	for _, covers := range sectorBets[spot] {
		chips = append(chips, insideChip(covers...))
	}
	return chips, nil
}

// finale covers the numbers that end in a digit or, à cheval, in either of two:
// with splits where they touch, and otherwise singly.
func (s *setup) finale(digits string) (chips []chip, err error) {
	low, high, isPair := strings.Cut(digits, "-")
	first, _ := strconv.Atoi(low)
	second, _ := strconv.Atoi(high)
	if gap := second - first; len(low) != 1 || low != strconv.Itoa(first) || isPair && gap != 1 && gap != 3 {
		return nil, fmt.Errorf("there is no finale %.20q: give a last digit (finale7), or two that are 1 or 3 apart "+
			"(finale4-7)", digits)
	}
	for n := first; n <= s.highest; n += 10 {
		covers := []Pocket{Numbered(n)}
		if isPair {
			covers = append(covers, Numbered(n+second-first))
		}
		if s.touch(covers) {
			chips = append(chips, insideChip(covers...))
			continue
		}
		for _, p := range covers {
			if s.has(p) {
				chips = append(chips, insideChip(p))
			}
		}
	}
	if len(chips) == 0 {
		return nil, fmt.Errorf("no number on the %s wheel ends in %s: use another finale", s, low)
	}
	return chips, nil
}

// neighbours covers a pocket and those each side of it: "17" or "17+3".
func (s *setup) neighbours(text string) (chips []chip, err error) {
	name, width, hasWidth := strings.Cut(text, "+")
	p, err := s.pocket(name)
	if err != nil {
		return nil, fmt.Errorf("write neighbours17, or neighbours17+3 for three each side: %w", err)
	}
	order, each := s.Order(), 2
	if hasWidth {
		each, _ = strconv.Atoi(width)
	}
	if most := (len(order) - 1) / 2; each < 1 || each > most {
		return nil, fmt.Errorf("neighbours%.20s is no bet on the %s wheel: take 1 to %d each side, as in neighbours%s+1",
			text, s, most, p)
	}
	for i := -each; i <= each; i++ {
		chips = append(chips, insideChip(order[(slices.Index(order, p)+i+len(order))%len(order)]))
	}
	return chips, nil
}
