package bingo_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/croupier/croupier/bingo"
)

func TestCheck(t *testing.T) {
	card := must(bingo.NewCard(sampleRows()))(t)
	card.Mark(63) // a player's own marks count for nothing
	for _, c := range []struct {
		calls []int
		want  string
	}{
		{[]int{3, 18, 70, 48}, "0 [3 18 48 63] [63]"},
		{[]int{3, 18, 70, 48, 63}, "5 [3 18 48 63] []"},
		{[]int{3, 18, 48, 63, 1, 16, 31, 46, 61}, "4 [3 18 48 63] []"},
		{nil, "0 [3 18 48 63] [3 18 48 63]"},
	} {
		claim := must(card.Check(bingo.Pattern{}, c.calls))(t)
		if got := fmt.Sprint(claim.Call, claim.Numbers, claim.Missing); got != c.want {
			t.Errorf("after %v: got %s, want %s", c.calls, got, c.want)
		}
	}

	_, err := card.Check(bingo.Pattern{}, []int{3, 76})
	wantError(t, err, "call 2 is 76")
	_, err = card.Check(bingo.Pattern{}, []int{3, 4, 3})
	wantError(t, err, "calls 1 and 3 are both 3")
	_, err = card.Check(named(t, bingo.Ball90, "line"), nil)
	wantError(t, err, "75-ball card cannot win on a 90-ball")
	_, err = bingo.Card{}.Check(bingo.Pattern{}, nil)
	wantError(t, err, "empty")
}

func TestParseCalls(t *testing.T) {
	for _, text := range []string{"7,41,75", " 07 41\n75, ", "b7; N-41; O 75"} {
		if got := must(bingo.Ball75.ParseCalls(text))(t); !slices.Equal(got, []int{7, 41, 75}) {
			t.Errorf("%q gives %v", text, got)
		}
	}
	for text, want := range map[string]string{
		"7,B41": "call 2 is B41, but 41 is under N", "76": "no ball", "0": "no ball", "7 x": `"X"`, "7 B": `"B"`, "7 7": "both 7",
	} {
		_, err := bingo.Ball75.ParseCalls(text)
		wantError(t, err, want)
	}
	_, err := bingo.Ball90.ParseCalls("90 B7")
	wantError(t, err, "call 2")
}
