package plinko

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

const (
	labWelcome     = "Welcome to the Plinko simulator!  Enter 3 to see options.\n"
	labAskChoice   = "\nEnter your selection now: "
	labAskSlot     = "Which slot do you want to drop the chip in (0-8)? "
	labAskChips    = "How many chips do you want to drop (>0)? "
	labBadChoice   = "Invalid selection.  Enter 3 to see options.\n"
	labBadSlot     = "Invalid slot.\n"
	labBadChips    = "Invalid number of chips.\n"
	labSingleTitle = "*** Drop a single chip ***\n\n"
	labBowlTitle   = "*** Drop multiple chips ***\n\n"
	labGoodbye     = "Goodbye!\n"
	labMenu        = `Menu: Please select one of the following options:

1 - Drop a single chip into one slot
2 - Drop multiple chips into one slot
3 - Show the options menu
4 - Quit the program
`
)

// A Lab is the Plinko exercise of a first course in C, on the [PriceIsRight]
// board: lines of input go in, and out comes what a correct solution prints.
// Call [Lab.Start], then [Lab.Enter] until the lab is over or the input ends,
// and then [Lab.Leave]; or let [Lab.Transcript] do all three.
//
// The zero value is ready to play. A lab is for one goroutine at a time.
type Lab struct {
	// Source is the one stream of the whole run. Nil stands for the
	// exercise's own: glibc's rand() after srand(42).
	Source rand.Source
	// Progress, if set, is called every few milliseconds while a bowl of
	// chips is dropped, with the chips done and the chips asked for.
	Progress func(done, planned int64)

	board    *Board
	src      rand.Source
	awaiting labQuestion
	bowl     int64 // the chips that wait for their slot
	chips    int64
	won      stats.Money
}

type labQuestion int

const (
	askingChoice labQuestion = iota
	askingSingleSlot
	askingChips
	askingBowlSlot
	askingNothing
)

// Start begins a run, forgetting any before it, and returns the welcome and the
// first prompt. A Source of your own goes on from where it is.
func (l *Lab) Start() string {
	*l = Lab{Source: l.Source, Progress: l.Progress}
	return labWelcome + labAskChoice
}

// Over reports whether the player has quit.
func (l *Lab) Over() bool { return l.awaiting == askingNothing }

// Totals returns the chips dropped in the whole run, and what they won.
func (l *Lab) Totals() (chips int64, won stats.Money) { return l.chips, l.won }

// Enter takes a line of input and returns what is printed before the next
// read. As with scanf, a line may hold several answers or none. A word that is
// no C int is an invalid answer, and the rest of its line is dropped.
//
// The only error is that of ctx, if it ends during a bowl. That bowl counts
// for nothing, and the lab says goodbye.
func (l *Lab) Enter(ctx context.Context, line string) (string, error) {
	var out strings.Builder
	for word := range strings.FieldsSeq(line) {
		if l.Over() {
			break
		}
		number, wordErr := strconv.ParseInt(word, 10, 32)
		if wordErr != nil {
			number = -1 // which no question accepts
		}
		reply, err := l.answer(ctx, int(number))
		if err != nil {
			return out.String() + l.Leave(), err
		}
		out.WriteString("\n" + reply)
		if l.awaiting == askingChoice {
			out.WriteString(labAskChoice)
		}
		if wordErr != nil {
			break
		}
	}
	return out.String(), nil
}

// Leave ends the lab when the input has run out. It returns the goodbye, or
// nothing if the lab was over already.
func (l *Lab) Leave() string {
	if l.Over() {
		return ""
	}
	l.awaiting = askingNothing
	return "\n" + labGoodbye
}

// Transcript plays the lab from start to finish and returns all that it
// prints: the expected output for that input. The only error is that of ctx.
func (l *Lab) Transcript(ctx context.Context, input string) (string, error) {
	var out strings.Builder
	out.WriteString(l.Start())
	lineEnd := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(input, "\ufeff"), lineEnd) {
		reply, err := l.Enter(ctx, line)
		if err != nil {
			return "", err
		}
		out.WriteString(reply)
	}
	return out.String() + l.Leave(), nil
}

func (l *Lab) answer(ctx context.Context, number int) (string, error) {
	if l.board == nil {
		l.board, l.src = PriceIsRight(), l.Source
	}
	if l.src == nil {
		l.src = rng.NewGlibc(42)
	}
	question := l.awaiting
	l.awaiting = askingChoice
	switch {
	case question == askingChoice:
		return l.choose(number), nil
	case question == askingChips && number < 1:
		return labBadChips, nil
	case question == askingChips:
		l.awaiting, l.bowl = askingBowlSlot, int64(number)
		return labAskSlot, nil
	case l.board.checkSlot(number) != nil:
		return labBadSlot, nil
	case question == askingSingleSlot:
		return l.dropSingle(number), nil
	}
	return l.dropBowl(ctx, number)
}

func (l *Lab) choose(option int) string {
	switch option {
	case 1:
		l.awaiting = askingSingleSlot
		return labSingleTitle + labAskSlot
	case 2:
		l.awaiting = askingChips
		return labBowlTitle + labAskChips
	case 3:
		return labMenu
	case 4:
		l.awaiting = askingNothing
		return labGoodbye
	}
	return labBadChoice
}

func (l *Lab) dropSingle(slot int) string {
	bin, path := l.board.DropPath(l.src, slot, nil)
	l.chips, l.won = l.chips+1, l.won+l.board.Prize(bin)
	steps := make([]string, len(path))
	for i, position := range path {
		steps[i] = fmt.Sprintf("%.1f", position)
	}
	return fmt.Sprintf("*** Dropping chip into slot %d ***\nPath: [%s]\nWinnings: $%.2f\n",
		slot, strings.Join(steps, ", "), l.board.Prize(bin).Dollars())
}

func (l *Lab) dropBowl(ctx context.Context, slot int) (string, error) {
	const handful = 1 << 18 // a few milliseconds of chips
	bins := make([]int64, l.board.Bins())
	for done := int64(0); done < l.bowl; {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		chips := min(handful, l.bowl-done)
		l.board.countChips(l.src, slot, chips, bins)
		done += chips
		if l.Progress != nil {
			l.Progress(done, l.bowl)
		}
	}
	var won stats.Money
	for bin, chips := range bins {
		won += stats.Money(chips) * l.board.Prize(bin)
	}
	l.chips, l.won = l.chips+l.bowl, l.won+won
	// Prizes are whole dollars, so this division and its rounding are C's own.
	dollars := float64(won / stats.Dollar)
	return fmt.Sprintf("Total winnings on %d chips: $%.2f\nAverage winnings per chip: $%.2f\n",
		l.bowl, dollars, dollars/float64(l.bowl)), nil
}
