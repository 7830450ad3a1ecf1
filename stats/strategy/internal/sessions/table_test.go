package sessions

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/kernel/xoshiro"
	_ "github.com/croupier/croupier/internal/seeded"
)

// A game is a table as plain numbers.
type game struct {
	Rules
	returns [][2]int64 // by column, as a fraction of the stake
	stakes  []int32    // by state; a negative one leaves
	next    [][]int32
	// A lazy game's moves are set only when a session is stuck.
	lazy bool
}

func anyGame(t *rapid.T) game {
	scale := rapid.SampledFrom([]int32{1, 1, 7, 60, 1000, 30_000}).Draw(t, "scale")
	g := game{Rules: Rules{
		Bankroll: scale * rapid.Int32Range(3, 60).Draw(t, "bankroll"),
		Low:      rapid.Int32Range(1, 3).Draw(t, "low"),
		High:     rapid.SampledFrom([]int32{60 * scale, 100 * scale, MaxBankroll}).Draw(t, "high"),
		Rounds:   rapid.SampledFrom([]int32{1, 15, 16, 17, 500, 40_000}).Draw(t, "rounds"),
		Fall:     math.MaxInt32, AllIn: true, Coin: 3, KeepState: rapid.Bool().Draw(t, "keep state"),
	}}
	bets := []struct {
		columns []int
		returns [][2]int64
	}{
		{[]int{18 * 1771, 19 * 1771}, [][2]int64{{2, 1}, {0, 1}}},
		{[]int{1771, 36 * 1771}, [][2]int64{{36, 1}, {0, 1}}},
		{[]int{Draws / 2, Draws / 2}, [][2]int64{{2, 1}, {0, 1}}},
		{[]int{20_000, 20_001}, [][2]int64{{2, 1}, {0, 1}}},
		{[]int{31_000, 1000, 31_000}, [][2]int64{{2, 1}, {1, 2}, {0, 1}}},
		{[]int{2, 20_000, 9_000, 15_000, 21_534}, [][2]int64{{1000, 1}, {11, 10}, {101, 100}, {1, 1}, {3, 10}}},
		{slices.Repeat([]int{9362}, 7), [][2]int64{{3, 1}, {0, 1}, {2, 1}, {0, 1}, {1, 1}, {0, 1}, {1, 2}}},
		{[]int{Draws}, [][2]int64{{9, 10}}},
	}
	states, lowestStake := rapid.SampledFrom([]int{1, 3, 7, 16}).Draw(t, "states"), int32(1)
	if rapid.Bool().Draw(t, "a ladder") {
		bets = bets[:4]
	} else {
		g.AllIn, g.lazy = rapid.Bool().Draw(t, "all in"), rapid.Bool().Draw(t, "lazy")
		g.AllInToLose = !g.AllIn && rapid.Bool().Draw(t, "all in to lose")
		g.Fall = rapid.SampledFrom([]int32{g.Fall, 20 * scale}).Draw(t, "fall")
		states, lowestStake = states+1, rapid.Int32Range(-1, 1).Draw(t, "lowest stake")
		switch rapid.IntRange(0, 3).Draw(t, "worked out") {
		case 0:
			g.Line, g.Reversed = rapid.SliceOfN(rapid.Int32Range(1, 9*scale), 1, 5).Draw(t, "line"), rapid.Bool().Draw(t, "reversed")
			g.LeastStake, g.AllIn, states = g.Low, true, 1
		case 1:
			g.Share = rapid.SampledFrom([]Share{{1, 1}, {1, 3}, {7, 100}, {100, 701}, {123_456_789, 1e9}}).Draw(t, "share")
			g.LeastStake, g.AllIn, states = g.Low, true, 1
		}
	}
	bet := rapid.SampledFrom(bets).Draw(t, "bet")
	g.Columns, g.returns = bet.columns, bet.returns
	for range states {
		g.stakes = append(g.stakes, scale*rapid.Int32Range(lowestStake, 30).Draw(t, "stake"))
		g.next = append(g.next, rapid.SliceOfN(rapid.Int32Range(0, int32(states-1)), len(g.Columns), len(g.Columns)).Draw(t, "next"))
	}
	return g
}

// playPlainly follows the rules word for word.
func (g *game) playPlainly(stream xoshiro.State) (session, int32) {
	s, state, word, unread := session{bankroll: g.Bankroll, peak: g.Bankroll}, int32(0), uint64(0), 0
	line, struck := slices.Clone(g.Line), 0
	for s.bankroll >= g.Low && s.bankroll <= g.High && s.rounds < g.Rounds && s.drawdown <= g.Fall {
		stake, named := g.stakes[state], int32(0)
		if g.Line != nil {
			if named = line[0]; len(line) > 1 {
				named += line[len(line)-1]
			}
			if stake = min(stake, max(named, g.LeastStake)); struck+len(line) >= lineRoom {
				break
			}
		}
		if g.Share != (Share{}) {
			stake = min(stake, max(int32(int64(s.bankroll)*int64(g.Share.Numerator)/int64(g.Share.Denominator)), g.LeastStake))
		}
		short := stake > s.bankroll && !g.AllIn
		if stake < 0 || short && !g.AllInToLose {
			break
		}
		if unread == 0 {
			word, stream = stream.Next()
			unread = 4
		}
		draw := int(uint16(word) ^ 0x8000)
		word, unread, stake = word>>16, unread-1, min(stake, s.bankroll)
		for column, draws := range g.Columns {
			if draw -= draws; draw >= 0 {
				continue
			}
			if short && g.returns[column][0] != 0 {
				return s, state
			}
			net := int32(int64(stake)*g.returns[column][0]/g.returns[column][1]) - stake
			if g.Line != nil {
				line, struck = g.settleLine(line, struck, net, stake >= named)
			}
			if net > 0 {
				s.losses = 0
			} else if net < 0 {
				s.losses++
			}
			state, s.bankroll, s.rounds, s.wagered = g.next[state][column], s.bankroll+net, s.rounds+1, s.wagered+int64(stake)
			s.peak, s.largest, s.longestLosses = max(s.peak, s.bankroll), max(s.largest, stake), max(s.longestLosses, s.losses)
			s.drawdown = max(s.drawdown, s.peak-s.bankroll)
			break
		}
	}
	return s, state
}

func (g *game) settleLine(line []int32, struck int, net int32, whole bool) ([]int32, int) {
	if g.Reversed {
		net = -net
	}
	if net < 0 {
		line = append(line, -net)
	} else if net > 0 && whole {
		line, struck, net = line[1:max(1, len(line)-1)], struck+1, 0
	}
	for net > 0 && len(line) > 0 {
		taken := min(net, line[len(line)-1])
		if net, line[len(line)-1] = net-taken, line[len(line)-1]-taken; line[len(line)-1] == 0 {
			line = line[:len(line)-1]
		}
	}
	if len(line) == 0 {
		return slices.Clone(g.Line), 0
	}
	return line, struck
}

// check has play play some sessions of a game, and returns its table.
func check(t *rapid.T, g game, play func(*Table, *Batch) error) *Table {
	table := New(g.Rules)
	setMove := func(state int32, column int, _ int32) (int32, bool) {
		if g.stakes[state] < 0 || table.HasMove(state, column) {
			return 0, false
		}
		table.SetMove(state, column, g.stakes[state], g.returns[column][0], g.returns[column][1], g.next[state][column])
		return state, true
	}
	for range g.stakes {
		state := table.AddState()
		for column := 0; column < len(g.Columns) && !g.lazy; column++ {
			setMove(state, column, 0)
		}
	}
	if !g.lazy {
		table.Close()
	}
	for range 2 { // a table plays one batch after another
		count := rapid.SampledFrom([]int32{1, 31, 32, 33, 300}).Draw(t, "sessions")
		if g.Rounds > 500 {
			count = min(count, 40)
		}
		seen, e := map[int32]bool{}, new(Ended)
		b := &Batch{
			Key: xoshiro.NewKey(rapid.Uint64().Draw(t, "seed")), First: rapid.Uint64().Draw(t, "first"), Count: count,
			Unstick: setMove, Ended: e, Poll: func() error { return nil },
		}
		b.Take = func() error {
			for i, index := range e.Index[:e.Count] {
				s, state := g.playPlainly(b.Key.Stream(b.First + uint64(index)))
				if e.State[i] < 0 && table.stopped(&s) && !g.KeepState {
					state = -1
				}
				got := fmt.Sprintf("%d", []any{e.Final[i], e.Wagered[i], e.Largest[i], e.Peak[i], e.Drawdown[i], e.Rounds[i], e.LongestLosses[i], e.State[i]})
				want := fmt.Sprint([]any{3 * int64(s.bankroll), 3 * s.wagered, 3 * s.largest, 3 * int64(s.peak), 3 * int64(s.drawdown), s.rounds, s.longestLosses, state})
				if got != want || seen[index] {
					t.Fatalf("session %d came to %s, want %s once", index, got, want)
				}
				seen[index] = true
			}
			e.Count = 0
			return nil
		}
		if err := cmp.Or(play(table, b), b.Take()); err != nil || len(seen) != int(count) {
			t.Fatalf("%d sessions of %d were played: %v", len(seen), count, err)
		}
	}
	return table
}

func TestTheTwinFollowsTheRules(t *testing.T) {
	ladders := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 2 {
			if check(t, anyGame(t), (*Table).playGo).ladder != nil {
				ladders++
			}
		}
	})
	if ladders == 0 {
		t.Error("no game was played in strides")
	}
}

// BenchmarkKernel plays the d'Alembert on red, up to a stake of 50.
func BenchmarkKernel(b *testing.B) {
	const states = 50
	table := New(Rules{Coin: 1, Columns: []int{18 * 1771, 19 * 1771}, Bankroll: 100, Low: 1, High: 199, Fall: math.MaxInt32, Rounds: 1000, AllIn: true})
	for range states {
		state := table.AddState()
		table.SetMove(state, 0, state+1, 2, 1, max(state-1, 0))
		table.SetMove(state, 1, state+1, 0, 1, min(state+1, states-1))
	}
	batch := &Batch{Count: 1024, Ended: new(Ended), Poll: func() error { return nil }}
	batch.Take = func() error { batch.Ended.Count = 0; return nil }
	for b.Loop() {
		if err := table.Play(batch); err != nil {
			b.Fatal(err)
		}
	}
}
