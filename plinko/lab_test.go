package plinko_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func labTranscript(t *testing.T, src rand.Source, input string) string {
	t.Helper()
	lab := plinko.Lab{Source: src}
	output, err := lab.Transcript(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func labSample(t *testing.T, extension string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/plinko-lab." + extension)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestGoldenLabSample(t *testing.T) {
	input, want := labSample(t, "in"), labSample(t, "out")
	for name, input := range map[string]string{
		"as given":     input,
		"Windows":      "\ufeff" + strings.ReplaceAll(input, "\n", "\r\n"),
		"blank lines":  strings.ReplaceAll(input, "\n", "\n \n\n"),
		"one line":     strings.ReplaceAll(input, "\n", " \t"),
		"signs, zeros": strings.ReplaceAll(input, "142", "+0142"),
		"no quit":      strings.TrimSuffix(input, "4\n"),
		"after quit":   input + "1 5\n",
		"bad words":    strings.ReplaceAll(input, "-1", "two 2 2"),
		"fractions":    strings.ReplaceAll(input, "-1", "1.5"),
		"past an int":  strings.ReplaceAll(input, "-1", "2147483648"),
		"huge":         strings.ReplaceAll(input, "-1", strings.Repeat("9", 40)),
	} {
		if got := labTranscript(t, nil, input); got != want {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestGoldenLabBowls(t *testing.T) {
	for _, c := range []struct {
		src         rand.Source
		input, want string
	}{
		{nil, "2 10000 0", "$7847900.00\nAverage winnings per chip: $784.79\n"},
		{nil, "2 10000 4", "$25579500.00\nAverage winnings per chip: $2557.95\n"},
		{nil, "2 10000 8", "$7710400.00\nAverage winnings per chip: $771.04\n"},
		{rng.NewMSVC(42), labSample(t, "in"), "$108800.00\nAverage winnings per chip: $766.20\n"},
		{rng.NewMacOS(42), labSample(t, "in"), "$155700.00\n"},
		{rng.NewMusl(42), labSample(t, "in"), "$152100.00\n"},
	} {
		if got := labTranscript(t, c.src, c.input); !strings.Contains(got, c.want) {
			t.Errorf("%q: no %q in\n%s", c.input, c.want, got)
		}
	}
}

func TestLabNamesBadInputAndReturnsToTheMainPrompt(t *testing.T) {
	for input, want := range map[string]string{
		"0": "Invalid selection.  Enter 3 to see options.", "1 9": "Invalid slot.", "1 x": "Invalid slot.",
		"2 0": "Invalid number of chips.", "2 1e3": "Invalid number of chips.", "2 5 9": "Invalid slot.", "2 5 -1": "Invalid slot.",
	} {
		lab := plinko.Lab{Source: rng.NewGlibc(42)}
		got, _ := lab.Enter(t.Context(), input)
		if !strings.HasSuffix(got, "\n"+want+"\n\nEnter your selection now: ") || *lab.Source.(*rng.CRand) != *rng.NewGlibc(42) {
			t.Errorf("%q drew a number, or gave %q", input, got)
		}
	}
}

// The rules, written out as a student would: the paths, the prizes, no draw
// at a wall, and one stream from chip to chip.
func TestLabFollowsTheRules(t *testing.T) {
	prizes := []int{100, 500, 1000, 0, 10000, 0, 1000, 500, 100}
	var lab plinko.Lab
	src, total := rng.NewGlibc(42), 0
	for chip := range 900 {
		position := float64(chip % 9)
		path := fmt.Sprintf("%.1f", position)
		for range 12 {
			if position == 0 || position != 8 && src.Rand()%2 == 1 {
				position += 0.5
			} else {
				position -= 0.5
			}
			path += fmt.Sprintf(", %.1f", position)
		}
		total += prizes[int(position)]
		want := fmt.Sprintf("Path: [%s]\nWinnings: $%d.00\n", path, prizes[int(position)])
		if got, _ := lab.Enter(t.Context(), fmt.Sprint(1, chip%9)); !strings.Contains(got, want) {
			t.Fatalf("chip %d: no %q in %q", chip, want, got)
		}
	}
	if chips, won := lab.Totals(); chips != 900 || won != stats.Money(total)*stats.Dollar {
		t.Errorf("%d chips won %v, want $%d", chips, won, total)
	}
}

// An average of 32 chips can end in exactly half a cent, which C rounds to even.
func TestLabRoundsHalfACentAsCDoes(t *testing.T) {
	var lab plinko.Lab
	rounded := map[stats.Money]string{125: ".12\n", 375: ".38\n", 625: ".62\n", 875: ".88\n"}
	for bowls := 0; len(rounded) > 0; bowls++ {
		_, before := lab.Totals()
		got, _ := lab.Enter(t.Context(), "2 32 0")
		_, after := lab.Totals()
		mills := (after - before) * 10 / 32 % 1000
		if want := rounded[mills]; !strings.Contains(got, want) || bowls > 1000 {
			t.Fatalf("bowl %d: no %q in %q", bowls, want, got)
		}
		delete(rounded, mills)
	}
}

func TestLabBowlCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	lab := plinko.Lab{Progress: func(_, _ int64) { cancel() }}
	_, err := lab.Enter(ctx, fmt.Sprint(2, math.MaxInt32, 4))
	if chips, _ := lab.Totals(); !errors.Is(err, context.Canceled) || chips != 0 || !lab.Over() {
		t.Errorf("error %v, %d chips, over %v", err, chips, lab.Over())
	}
}

func TestBatchOnACStreamMatchesSingleDrops(t *testing.T) {
	for _, shape := range []struct {
		rows, bins int
		walls      bool
	}{{12, 9, true}, {7, 2, true}, {70, 5, true}, {8, 9, false}, {5, 10, false}, {1000, 2000, false}} {
		c := plinko.Config{Rows: shape.rows, Prizes: make([]stats.Money, shape.bins), Walls: shape.walls}
		if !c.Walls {
			c.Slots = shape.bins - shape.rows
		}
		board, err := plinko.NewBoard(c)
		if err != nil {
			t.Fatal(err)
		}
		for _, generator := range []rng.Generator{must(rng.ParseGenerator("glibc")), must(rng.ParseGenerator("msvc"))} {
			for _, slot := range []int{0, board.Slots() / 2, board.Slots() - 1} {
				src, want := generator.Stream(7, 0), make([]int64, shape.bins)
				for range 1000 {
					want[board.Drop(src, slot)]++
				}
				run, err := board.Simulate(t.Context(), slot, batch.Options{Trials: 1000, Seed: 7, Generator: generator})
				if err != nil || !slices.Equal(run.Counts, want) {
					t.Errorf("%+v on %v from slot %d: the bins differ (error %v)", shape, generator, slot, err)
				}
			}
		}
	}
}

// BenchmarkLabBowl times a chip on the glibc stream.
func BenchmarkLabBowl(b *testing.B) {
	for _, slot := range []int{0, 4} {
		b.Run(fmt.Sprint("slot", slot), func(b *testing.B) {
			if _, err := new(plinko.Lab).Enter(b.Context(), fmt.Sprint(2, b.N, slot)); err != nil {
				b.Fatal(err)
			}
		})
	}
}

// A teacher's expected output, for students who use Visual Studio. To keep it,
// pass it to [os.WriteFile].
func ExampleLab_Transcript() {
	lab := plinko.Lab{Source: rng.NewMSVC(42)}
	expected, _ := lab.Transcript(context.Background(), "1\n5\n2\n142\n7\n4\n")
	for line := range strings.Lines(expected) {
		if strings.Contains(line, "$") {
			fmt.Print(line)
		}
	}
	// Output:
	// Winnings: $1000.00
	// Total winnings on 142 chips: $108800.00
	// Average winnings per chip: $766.20
}

func TestEachTranscriptIsANewRun(t *testing.T) {
	var lab plinko.Lab
	first, _ := lab.Transcript(t.Context(), "1 4 2 100 3")
	second, _ := lab.Transcript(t.Context(), "1 4 2 100 3")
	if chips, _ := lab.Totals(); second != first || chips != 101 {
		t.Errorf("after\n%s\nthe same input dropped %d chips and gave\n%s", first, chips, second)
	}
}
