package branching

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/intern"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// Totals are the ways in which a whole round can come out.
type Totals struct {
	Outcomes []Outcome // in no order, and perhaps repeated
	// LeftOut is the chance of the rounds whose totals were not worked out, which all pay
	// Beyond or more. They are among the outcomes, at a total that keeps the mean.
	LeftOut float64
	Beyond  int64
	// Most is the most that a round can pay, or +Inf.
	Most float64
}

// ErrNoTotals is that of a process whose totals cannot be listed.
var ErrNoTotals = errors.New("its totals cannot be listed")

var errTooMany = fmt.Errorf("%w, as they are too many: use rounder prizes", ErrNoTotals)

// A lattice numbers the pairs of amounts that the features of a round can pay and wager.
type lattice struct {
	payStep, wagerStep int64
	wagers             int64 // the different totals of wagers
}

func (l lattice) number(o Outcome) int64 {
	return min(o.Paid/l.payStep, math.MaxInt32)*l.wagers + o.Wagered/l.wagerStep
}

func (s *Solver) lattice() (l lattice, err error) {
	const mostWagers = 1000
	for _, branches := range s.Process[1:] {
		for _, b := range branches {
			for _, o := range b.Outcomes {
				l.payStep, l.wagerStep = numbers.GCD(l.payStep, o.Paid), numbers.GCD(l.wagerStep, o.Wagered)
			}
		}
	}
	if l.payStep, l.wagers = max(l.payStep, 1), 1; l.wagerStep == 0 {
		l.wagerStep = 1
		return l, nil
	}
	_, most, err := s.most(wagered)
	if most /= float64(l.wagerStep); err == nil && most >= mostWagers {
		return l, fmt.Errorf("%w, as its features can wager without limit, or in too many amounts", ErrNoTotals)
	}
	l.wagers = int64(most) + 1
	return l, err
}

// Totals works them out up to a cap on what a round pays, which is 0 if there is none. It
// stops short if that would take a minute or so, or without a cap about a second.
func (s *Solver) Totals(limit int64, meanPaid float64) (*Totals, error) {
	most, highest, err := s.most(paid) // the series must reach the second
	if err != nil {
		return nil, err
	}
	t := &Totals{Most: most, Outcomes: s.list(limit)}
	if t.Outcomes != nil {
		return t, nil
	}
	l, err := s.lattice()
	if err != nil {
		return nil, err
	}
	const mostHeld, fewLeft = 1 << 24, 1e-13
	budget := int64(1_500_000_000)
	if limit > 0 && float64(limit) < highest {
		budget, highest = 60_000_000_000, float64(limit)
		if l.wagers > 1 {
			return nil, fmt.Errorf("%w, as it has a cap and its features wager: wager in the game's own Play", ErrNoTotals)
		}
	}
	y := newSystem(s, l.number)
	listed := make([]float64, len(y.kinds))
	for float64(t.Beyond) <= highest && y.work < budget &&
		y.length()*(len(y.kinds)+len(y.sums)) < mostHeld {
		for range l.wagers {
			if err := y.grow(); err != nil {
				return nil, err
			}
			for kind, series := range y.kinds {
				listed[kind] += series.chances[y.length()-1]
			}
		}
		t.Beyond += l.payStep
		if math.IsInf(highest, 1) && 1-slices.Min(listed) < fewLeft || t.Beyond > int64(stats.MaxMoney) {
			break
		}
	}
	if err := y.finish(); err != nil {
		return nil, err
	}
	rest, err := t.addFirstPlays(y, l)
	if err != nil {
		return nil, err
	}
	if float64(t.Beyond) > highest {
		t.capAt(limit, rest)
		return t, nil
	}
	return t, t.leaveOut(rest, limit, meanPaid)
}

// addFirstPlays adds each outcome of a round's first play to the totals of what it awards.
// It returns the chances of the rounds that then lie beyond the series.
func (t *Totals) addFirstPlays(y *system, l lattice) (rest []Outcome, err error) {
	const mostOutcomes = 1 << 22
	type offset struct{ paid, wagered int64 }
	var offsets intern.Set[offset]
	var rows [][]float64
	length := int64(y.length())
	for _, b := range y.solver.Process[0] {
		if len(b.Awards) == 0 {
			t.Outcomes = append(t.Outcomes, b.Outcomes...)
			continue
		}
		awards := y.awarded(b.Awards)
		for _, o := range b.Outcomes {
			// Outcomes whose totals fall on the same points, and not far apart, share a row.
			steps := o.Paid % t.Beyond / l.payStep
			row, isNew := offsets.Number(offset{o.Paid - steps*l.payStep, o.Wagered})
			if isNew && int64(len(rows)+1)*length > 2*mostOutcomes {
				return nil, errTooMany
			} else if isNew {
				rows, rest = append(rows, make([]float64, 2*length)), append(rest, Outcome{Wagered: o.Wagered})
			}
			shifted := rows[row][steps*l.wagers:][:length]
			for k, chance := range awards.chances {
				shifted[k] += float64(o.Chance * chance)
			}
			rest[row].Chance += float64(o.Chance * awards.beyond)
		}
	}
	for row, from := range offsets.Values {
		for k, chance := range rows[row] {
			if steps, wagers := int64(k)/l.wagers, int64(k)%l.wagers; chance > 0 {
				t.Outcomes = append(t.Outcomes, Outcome{from.paid + steps*l.payStep, from.wagered + wagers*l.wagerStep, chance})
			}
		}
		if len(t.Outcomes) > mostOutcomes {
			return nil, errTooMany
		}
	}
	return rest, nil
}

// capAt gives the rest a total of limit, and holds every other to it.
func (t *Totals) capAt(limit int64, rest []Outcome) {
	for _, o := range rest {
		o.Paid = limit
		t.Outcomes = append(t.Outcomes, o)
	}
	for i := 0; i < len(t.Outcomes) && limit > 0; i++ {
		t.Outcomes[i].Paid = min(t.Outcomes[i].Paid, limit)
	}
}

// leaveOut gives the rest the total that keeps the mean.
func (t *Totals) leaveOut(rest []Outcome, limit int64, meanPaid float64) error {
	missing := meanPaid
	for _, o := range t.Outcomes {
		missing -= float64(o.Chance * float64(o.Paid))
	}
	for _, o := range rest {
		t.LeftOut += o.Chance
	}
	t.LeftOut = max(t.LeftOut, negligible)
	total := float64(t.Beyond)
	const rounding = 1e-11 // of the sums
	if missing > rounding*meanPaid {
		if limit > 0 && float64(limit) < t.Most {
			return fmt.Errorf("%w, as the cap is too many times its smallest coin: use rounder prizes, or no cap", ErrNoTotals)
		}
		total = min(max(total, math.Round(missing/t.LeftOut)), t.Most, float64(stats.MaxMoney))
	}
	for _, o := range rest {
		o.Paid = int64(total)
		t.Outcomes = append(t.Outcomes, o)
	}
	t.capAt(limit, nil)
	return nil
}
