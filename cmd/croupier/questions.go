package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/stats"
)

// insist asks until accept takes an answer, which it gets in lower case, and
// shows the reason for each refusal. It returns false if the player leaves
// instead, by typing quit or by ending the input.
func (c *console) insist(prompt string, accept func(answer string) error) bool {
	for {
		answer, ok := c.ask(prompt)
		answer = strings.ToLower(answer)
		if !ok || slices.Contains([]string{"q", "quit", "exit", "leave"}, answer) {
			return false
		}
		if answer == "" {
			c.explain(errors.New("the line was blank: type an answer, or quit to leave"))
		} else if err := accept(answer); err != nil {
			c.explain(err)
		} else {
			return true
		}
	}
}

// confirm asks a question of yes or no. Leaving counts as no.
func (c *console) confirm(question string) (yes bool) {
	return c.insist(question+" (y or n)? ", func(answer string) error {
		yes = answer == "y" || answer == "yes"
		if !yes && answer != "n" && answer != "no" {
			return fmt.Errorf("%.20q is neither yes nor no: type y or n", answer)
		}
		return nil
	}) && yes
}

// explain shows an error as a sentence.
func (c *console) explain(err error) {
	c.printf("%s\n", c.paint(yellow, printable(sentence(err))))
}

// gain writes a net gain with its sign, in green or red.
func (c *console) gain(net stats.Money) string {
	switch {
	case net > 0:
		return c.paint(green, "+"+net.String())
	case net < 0:
		return c.paint(red, net.String())
	}
	return net.String()
}

// thank gives a game's closing totals. What was played is such as "3 spins".
func (c *console) thank(net, balance stats.Money, played string) {
	outcome := "broke even"
	switch {
	case net > 0:
		outcome = "won " + c.paint(green, net.String())
	case net < 0:
		outcome = "lost " + c.paint(red, (-net).String())
	}
	c.printf("\nThanks for playing! In total you %s on %s, and you leave with %v.\n", outcome, played, balance)
}

// wholeAnswer reads a whole number. If it is none, the error ends with the fix.
func wholeAnswer(answer, fix string) (int, error) {
	value, err := strconv.ParseFloat(answer, 64)
	switch {
	case errors.Is(err, strconv.ErrRange), err == nil && math.Abs(value) > math.MaxInt32:
		return 0, fmt.Errorf("that number is too large: %s", fix)
	case err != nil, value != math.Trunc(value):
		return 0, fmt.Errorf("%.20q is not a whole number: %s", answer, fix)
	}
	return int(value), nil
}
