package markov

import (
	"cmp"
	"slices"
)

// sweep pushes the probability through the states in an order in which most moves
// go forward, so that one pass covers many moves. That suits a progression,
// which comes back to a state only after a setback.
func (f *flow) sweep() error {
	// The states are laid out afresh in that order, with the ended ones last.
	order := f.forwardOrder()
	open := len(order)
	for i := range f.states {
		if f.states[i].ended {
			order = append(order, int32(i))
		}
	}
	place := make([]int32, len(order))
	for at, i := range order {
		place[i] = int32(at)
	}
	moves, rows := make([]int32, 0, len(f.moves)), make([]row, open)
	for at, i := range order[:open] {
		rows[at].firstChance, rows[at].moves = f.states[i].firstChance, f.states[i].moves
		onward, _ := f.movesFrom(i)
		for _, to := range onward {
			moves = append(moves, place[to])
		}
	}

	masses := make([]float64, len(order))
	masses[place[0]] = 1
	drain, left := forecast{budget: f.budget, wanders: f.wanders}, func() (sum float64) {
		for _, mass := range masses[:open] {
			sum += mass
		}
		return sum
	}
	for live, steps := 1.0, f.cost(int64(open+len(moves))); live >= negligibleRest; {
		if err := cmp.Or(f.budget.spend(steps), drain.pass(steps, left)); err != nil {
			return err
		}
		live = pass(rows, moves, f.chances, masses)
	}
	for at, i := range order {
		if at < open {
			f.dropped += masses[at]
			f.visit(i, rows[at].visits)
		} else {
			f.mass[i] = masses[at]
		}
	}
	return nil
}

// A row is a state in a sweep.
type row struct {
	visits             float64
	firstChance, moves int32
}

// pass moves on the mass in each row in turn, and returns all that it moved.
func pass(rows []row, moves []int32, chances, masses []float64) (live float64) {
	move := 0
	for at := range rows {
		row := &rows[at]
		first, chance := move, int(row.firstChance)
		move += int(row.moves)
		mass := masses[at]
		if mass < negligibleState {
			continue
		}
		masses[at], row.visits, live = 0, row.visits+mass, live+mass
		for ; first < move; first, chance = first+1, chance+1 {
			masses[moves[first]] += float64(mass * chances[chance])
		}
	}
	return live
}

// forwardOrder returns the states that have not ended in reverse postorder, in
// which only a move that closes a loop goes back.
func (f *flow) forwardOrder() (order []int32) {
	tried := make([]int32, len(f.states)) // moves, plus one once the state is met
	tried[0] = 1
	for path := []int32{0}; len(path) > 0; {
		i := path[len(path)-1]
		if moves, _ := f.movesFrom(i); int(tried[i]) > len(moves) {
			order, path = append(order, i), path[:len(path)-1]
		} else if to := moves[tried[i]-1]; tried[to] == 0 && !f.states[to].ended {
			tried[to], path = 1, append(path, to)
		} else {
			tried[i]++
		}
	}
	slices.Reverse(order)
	return order
}
