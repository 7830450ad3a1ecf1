package bingo

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Claim is the verdict on a card, after some calls.
type Claim struct {
	// Call is the call on which the card won, or 0 if it has not. Where a late
	// claim is void, compare it with the number of calls.
	Call int `json:"call"`
	// Numbers are those of the shape that won first, or else of the one that
	// comes nearest, and Missing are those of them that have not been called.
	// Both are in rising order.
	Numbers []int `json:"numbers"`
	Missing []int `json:"missing"`
	// Card has every call marked.
	Card Card `json:"card"`
}

// Check holds the card against the balls that were called, in order, whatever
// marks it has. It refuses a ball that is repeated or not in the game, and a
// pattern of the other variant.
func (c Card) Check(p Pattern, calls []int) (Claim, error) {
	if c.numbers == (Card{}).numbers {
		return Claim{}, errors.New("the card is empty: deal one, or make one with NewCard")
	}
	if c.Variant() != p.Variant() {
		return Claim{}, fmt.Errorf("a %v card cannot win on a %v pattern", c.Variant(), p.Variant())
	}
	if err := c.Variant().checkCalls(calls); err != nil {
		return Claim{}, err
	}
	c.Clear()
	var claim Claim
	for i, ball := range calls {
		if c.Mark(ball) && claim.Call == 0 && c.Wins(p) {
			claim = c.nearest(p)
			claim.Call = i + 1
		}
	}
	if claim.Call == 0 {
		claim = c.nearest(p)
	}
	claim.Card = c
	return claim, nil
}

// nearest describes the first of the shapes that lack the fewest numbers.
func (c Card) nearest(p Pattern) Claim {
	if p.closedUp {
		c = c.closeUp()
	}
	shape := slices.MinFunc(p.cells(), func(a, b cells) int { return (a &^ c.marks).count() - (b &^ c.marks).count() })
	return Claim{Numbers: c.numbersIn(shape), Missing: c.numbersIn(shape &^ c.marks)}
}

func (c Card) numbersIn(shape cells) []int {
	numbers := []int{}
	for cell, n := range c.numbers {
		if n != 0 && shape.has(cell) {
			numbers = append(numbers, int(n))
		}
	}
	slices.Sort(numbers)
	return numbers
}

// ParseCalls reads balls that are set apart by commas, semicolons or white
// space. In 75-ball each may have its letter, as in "B7, N-41, O 75". It refuses
// a ball that is repeated, not in the game or under the wrong letter.
func (v Variant) ParseCalls(text string) ([]int, error) {
	words := strings.FieldsFunc(strings.ToUpper(text), func(r rune) bool {
		return r == ',' || r == ';' || unicode.IsSpace(r)
	})
	var calls []int
	for i := 0; i < len(words) && len(calls) <= maxBalls; i++ {
		word, digits := words[i], words[i]
		column := strings.IndexByte(letters, word[0])
		lettered := column >= 0 && v != Ball90
		if lettered {
			if len(word) == 1 && i+1 < len(words) {
				i++
				word += words[i]
			}
			digits = strings.TrimPrefix(word[1:], "-")
		}
		ball, err := strconv.Atoi(digits)
		if err != nil || ball < 1 || ball > v.Balls() {
			return nil, fmt.Errorf("call %d is %.20q, which is no ball: use 1 to %d", len(calls)+1, word, v.Balls())
		}
		if lettered && v.column(ball) != column {
			return nil, fmt.Errorf("call %d is %.20s, but %d is under %c",
				len(calls)+1, word, ball, letters[v.column(ball)])
		}
		calls = append(calls, ball)
	}
	if err := v.checkCalls(calls); err != nil {
		return nil, err
	}
	return calls, nil
}

func (v Variant) checkCalls(calls []int) error {
	var calledAt [maxBalls + 1]int
	for i, ball := range calls {
		if ball < 1 || ball > v.Balls() {
			return fmt.Errorf("call %d is %d, which is no ball: use 1 to %d", i+1, ball, v.Balls())
		}
		if calledAt[ball] != 0 {
			return fmt.Errorf("calls %d and %d are both %d: a ball is called only once", calledAt[ball], i+1, ball)
		}
		calledAt[ball] = i + 1
	}
	return nil
}
