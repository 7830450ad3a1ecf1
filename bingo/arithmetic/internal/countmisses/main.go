// Countmisses writes the table behind the exact odds of a card of size 3. For
// each k up to 8, it goes through every set of k of the 59 numbers, and counts
// the sets by how many of the 59² draws mark none of their members.
//
// Usage:
//
//	countmisses FILE
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/croupier/croupier/bingo/arithmetic"
	"github.com/croupier/croupier/internal/atomicfile"
)

const (
	highest = 59
	cells   = 8
	draws   = highest * highest
)

// overlaps[i][j], for i ≤ j, counts the draws that mark both i and j, among
// those that miss the present set.
type overlaps [highest + 1][highest + 1]int16

// A counter walks through the sets, adding one member at a time in rising order.
type counter struct {
	marks    [draws][]int       // by draw: the numbers that it marks, rising
	markedBy [highest + 1][]int // by number: the draws that mark it and a higher one
	members  [draws]int         // by draw: how many of the set's members it marks
	both     [cells]overlaps    // by size of the present set
	sets     [cells + 1][draws + 1]int64
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: countmisses FILE")
	}
	var c counter
	for draw := range draws {
		d := arithmetic.Draw{A: draw/highest + 1, B: draw%highest + 1}
		made := []int{d.A, d.B, d.Sum(), d.Difference(), d.Product(), d.Quotient()}
		for number := 1; number <= highest; number++ {
			if slices.Contains(made, number) {
				c.marks[draw] = append(c.marks[draw], number)
			}
		}
		for _, number := range c.marks[draw][:len(c.marks[draw])-1] {
			c.markedBy[number] = append(c.markedBy[number], draw)
		}
		c.both[0].add(c.marks[draw], 0, 1)
	}
	c.extend(0, 0, draws)
	if err := atomicfile.Write(os.Args[1], c.table()); err != nil {
		log.Fatal(err)
	}
}

// add counts a draw in or out, for the numbers above last that it marks.
func (o *overlaps) add(marks []int, last int, change int16) {
	for i := len(marks) - 1; i >= 0 && marks[i] > last; i-- {
		for _, j := range marks[i:] {
			o[marks[i]][j] += change
		}
	}
}

// extend counts the present set, which has k members, and every set that adds
// numbers above last to it.
func (c *counter) extend(k, last int, misses int16) {
	both, next := &c.both[k], &c.both[k+1]
	c.sets[k][misses]++
	for i := last + 1; i <= highest; i++ {
		missesWithI := misses - both[i][i]
		if k == cells-2 { // the overlaps settle the last two members at once
			c.sets[k+1][missesWithI]++
			for j := i + 1; j <= highest; j++ {
				c.sets[k+2][missesWithI-both[j][j]+both[i][j]]++
			}
			continue
		}
		copy(next[i+1:], both[i+1:])
		for _, draw := range c.markedBy[i] {
			c.members[draw]++
			if c.members[draw] == 1 {
				next.add(c.marks[draw], i, -1)
			}
		}
		c.extend(k+1, i, missesWithI)
		for _, draw := range c.markedBy[i] {
			c.members[draw]--
		}
	}
}

// table returns the counts as JSON, with a line for each size of set.
func (c *counter) table() []byte {
	var lines [][]byte
	for k := range c.sets {
		fewest := slices.IndexFunc(c.sets[k][:], func(n int64) bool { return n > 0 })
		sets := c.sets[k][fewest:]
		for sets[len(sets)-1] == 0 {
			sets = sets[:len(sets)-1]
		}
		list := strings.ReplaceAll(fmt.Sprint(sets), " ", ",")
		lines = append(lines, fmt.Appendf(nil, `{"fewest":%d,"sets":%s}`, fewest, list))
	}
	return fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n")))
}
