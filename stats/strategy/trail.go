package strategy

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
)

// A trail is the last outcomes of a session, to tell how it came to a fault.
type trail struct {
	last   [32]int32
	rounds int64
	broken bool // by a jump to another state
}

func (t *trail) add(outcome int) {
	t.last[t.rounds%int64(len(t.last))] = int32(outcome)
	t.rounds++
}

// A bettorFault is an error from a bettor.
type bettorFault struct {
	cause error
	when  string // "" if that is not known
}

func (f *bettorFault) Error() string { return f.cause.Error() + f.when }

func (f *bettorFault) Unwrap() error { return f.cause }

func (b *bettorMachine) fault(cause error) error {
	if cause == nil {
		return nil
	}
	t, kept := &b.trail, int64(len(b.trail.last))
	var names []string
	for round := max(0, t.rounds-kept); round < t.rounds; round++ {
		names = append(names, b.lab.outcomeName(int(t.last[round%kept])))
	}
	fault := &bettorFault{cause: cause}
	switch spins := strings.Join(names, ", "); {
	case t.broken:
	case t.rounds == 0:
		fault.when = " (before the first spin)"
	case t.rounds <= kept:
		fault.when = fmt.Sprintf(" (after %s: %s)", numbers.Counted(t.rounds, "spin"), spins)
	default:
		fault.when = fmt.Sprintf(" (after %s, which ended: %s)", numbers.Counted(t.rounds, "spin"), spins)
	}
	return fault
}

func (l *Lab) outcomeName(outcome int) string {
	if name := l.config.Wager.Outcomes[outcome].Name; name != "" {
		return fmt.Sprintf("%.40s", name)
	}
	return fmt.Sprint("outcome ", outcome)
}

// retrace searches for the shortest session that shows a fault which the solver
// met, and returns its error, or else the solver's.
func (l *Lab) retrace(ctx context.Context, a *agent, err error) error {
	type step struct {
		at            position
		from, outcome int
	}
	if a.draws != nil {
		return err // the spins alone would not lead to it
	}
	space := a.stateSpace(l.endingsRead())
	steps, seen := []step{{at: space.start()}}, map[position]bool{}
	// shows plays the session that reaches a step, and then one more outcome.
	shows := func(i, last int) error {
		path := []int{last}
		for ; i > 0; i = steps[i].from {
			path = append(path, steps[i].outcome)
		}
		slices.Reverse(path)
		var v visit
		var err error
		for v.begin(a); err == nil && v.Ending == playing && len(path) > 0; path = path[1:] {
			err = v.playOne(path[0], nil)
		}
		return err
	}
	const mostSteps, mostBytes = 400_000, 256 << 20
	for i := 0; i < len(steps) && i < mostSteps && space.bytes < mostBytes && ctx.Err() == nil; i++ {
		stake, ending := space.ask(steps[i].at)
		if ending != playing {
			continue
		}
		for outcome := range l.config.Wager.possible {
			_, next, fault := space.move(steps[i].at, stake, outcome)
			if fault != nil {
				if shown := shows(i, outcome); shown != nil {
					return shown
				}
				return err
			}
			if !seen[next] && len(steps) < mostSteps {
				seen[next] = true
				steps = append(steps, step{next, i, outcome})
			}
		}
	}
	return err
}
