package fair_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats/fair"
)

// The words are from Python's hmac module.
func TestGoldenNumbers(t *testing.T) {
	round := fair.Round{ServerSeed: "server seed", ClientSeed: "client seed", Nonce: 1}
	numbers := round.Numbers(17)
	for i, want := range map[int]float64{0: 3207066134, 7: 2771780564, 8: 4043916136, 16: 4052210713} {
		if got := numbers[i] * (1 << 32); got != want {
			t.Errorf("number %d is %.0f over 2³², want %.0f", i, got, want)
		}
	}
	// A seed that looks like hexadecimal, and is longer than a block, is still text.
	long := fair.Round{ServerSeed: strings.Repeat("ab", 40), ClientSeed: "é", Nonce: math.MaxUint64}
	if got := long.Numbers(1)[0] * (1 << 32); got != 2417848936 {
		t.Errorf("got %.0f over 2³²", got)
	}
	if got := round.Numbers(-1); len(got) != 0 {
		t.Errorf("−1 numbers are %v", got)
	}
}

func TestCheckHashTellsSlipsFromMismatches(t *testing.T) {
	const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" // FIPS 180's example
	for _, c := range []struct {
		seed, hash, want string
		mismatch         bool
	}{
		{"abc", abc, "<nil>", false},
		{"abc", " " + strings.ToUpper(abc) + "\n", "<nil>", false},
		{"abc", abc[2:], "all 64 hexadecimal digits", false},
		{"abc", "g" + abc[1:], "all 64 hexadecimal digits", false},
		{"abd", abc, "not " + abc, true},
		{"abc ", abc, "remove the space", true},
		{abc, abc, "both are the hash", true},
		{fair.Hash(abc), abc, "wrong way round", true},
	} {
		err := fair.CheckHash(c.seed, c.hash)
		if !strings.Contains(fmt.Sprint(err), c.want) || errors.Is(err, fair.ErrMismatch) != c.mismatch {
			t.Errorf("%q against %q: got %v, want %q", c.seed, c.hash, err, c.want)
		}
	}
}

// A game of your own takes its result from the same numbers.
func Example() {
	const published = "a4e53dc2f480b8fce6fe688b1317658b446299df23ad533394406427c8c19557"
	round := fair.Round{ServerSeed: "server seed", ClientSeed: "client seed", Nonce: 1}
	if err := fair.CheckHash(round.ServerSeed, published); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("the die shows", 1+int(6*round.Numbers(1)[0]))
	// Output: the die shows 5
}
