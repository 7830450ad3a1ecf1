package console

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats"
)

// Insist asks until accept takes an answer, which it gets in lower case, and
// shows the reason for each refusal. It returns false if the player leaves
// instead, by typing quit or by ending the input.
func (c *Console) Insist(prompt string, accept func(answer string) error) bool {
	for {
		answer, ok := c.Ask(prompt)
		answer = strings.ToLower(answer)
		if !ok || slices.Contains([]string{"q", "quit", "exit", "leave"}, answer) {
			return false
		}
		if answer == "" {
			c.Explain(errors.New("the line was blank: type an answer, or quit to leave"))
		} else if err := accept(answer); err != nil {
			c.Explain(err)
		} else {
			return true
		}
	}
}

// Confirm asks a question of yes or no. Leaving counts as no.
func (c *Console) Confirm(question string) (yes bool) {
	return c.Insist(question+" (y or n)? ", func(answer string) error {
		yes = answer == "y" || answer == "yes"
		if !yes && answer != "n" && answer != "no" {
			return fmt.Errorf("%.20q is neither yes nor no: type y or n", answer)
		}
		return nil
	}) && yes
}

// Explain shows an error as a sentence.
func (c *Console) Explain(err error) {
	c.Printf("%s\n", c.Paint(Yellow, words.Printable(words.Sentence(err))))
}

// Gain writes a net gain with its sign, in green or red.
func (c *Console) Gain(net stats.Money) string {
	switch {
	case net > 0:
		return c.Paint(Green, "+"+net.String())
	case net < 0:
		return c.Paint(Red, net.String())
	}
	return net.String()
}

// Thank gives a game's closing totals. What was played is such as "3 spins".
func (c *Console) Thank(net, balance stats.Money, played string) {
	outcome := "broke even"
	switch {
	case net > 0:
		outcome = "won " + c.Paint(Green, net.String())
	case net < 0:
		outcome = "lost " + c.Paint(Red, (-net).String())
	}
	c.Printf("\nThanks for playing! In total you %s on %s, and you leave with %v.\n", outcome, played, balance)
}

// WholeAnswer reads a whole number. If it is none, the error ends with the fix.
func WholeAnswer(answer, fix string) (int, error) {
	if err := numbers.CheckPoint(answer); err != nil {
		return 0, err
	}
	value, err := strconv.ParseFloat(answer, 64)
	switch {
	case errors.Is(err, strconv.ErrRange), err == nil && math.Abs(value) > math.MaxInt32:
		return 0, fmt.Errorf("that number is too large: %s", fix)
	case err != nil, value != math.Trunc(value):
		return 0, fmt.Errorf("%.20q is not a whole number: %s", answer, fix)
	}
	return int(value), nil
}
