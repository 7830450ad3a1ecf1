package game

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/table"
	"github.com/croupier/croupier/stats"
)

// A prize is what a cell says that a row pays.
type prize struct {
	table.Number
	net bool // it is written as 35 to 1
}

var ratio = regexp.MustCompile(`(?i)^(.*\d) *(to|:|for) *(\d+)$`)

// parsePrize reads a number, or a ratio such as "35 to 1", "3:2" or "36 for 1".
func (f *file) parsePrize(cell string) (p prize, ok bool) {
	if p.Number, ok = f.notation.Parse(cell); ok {
		return p, true
	}
	parts := ratio.FindStringSubmatch(cell)
	if parts == nil {
		return p, false
	}
	over, overOK := f.notation.Parse(parts[1])
	under, underOK := f.notation.Parse(parts[3])
	p.Value, p.Sign, p.net = over.Value/under.Value, table.Times, !strings.EqualFold(parts[2], "for")
	return p, overOK && underOK && under.Value > 0
}

// readPrizes makes a row of each line, with its prize as a multiple of the stake.
func (f *file) readPrizes() error {
	prizes := make([]prize, len(f.lines))
	signs := map[table.Sign]bool{}
	for i, l := range f.lines {
		p, ok := f.parsePrize(l.prize)
		switch {
		case !ok:
			return l.errorf("a row cannot pay %.30q: %s", l.prize, whatPaysIs)
		case !f.Net && (p.net || p.Value < 0):
			return askNet(fmt.Sprintf("line %d pays %.30q", l.number, l.prize))
		case f.Net && !p.net && p.Digits == "":
			return setting.Errorf("net", "line %d pays %.30q, which includes the stake: leave out {net}", l.number, l.prize)
		}
		prizes[i] = p
		signs[p.Sign] = signs[p.Sign] || p.Value != 0
	}
	if !f.Net && saysNet.MatchString(f.prize.heading) {
		return askNet(fmt.Sprint("the column is headed ", f.prize))
	}
	isPlainMultiple := f.prize.holdsMultiples() || signs[table.Times]
	if f.Stake == 0 && (signs[table.Currency] || signs[table.Percent] || !isPlainMultiple) {
		return setting.Errorf("stake", "the prizes under %v are amounts, and the file does not say what they are "+
			"won for: give what a round costs with {stake}, which is 1 if they are multiples of the stake", f.prize)
	}
	f.inAmounts = f.Stake > 0 && !f.inMultiples &&
		(!signs[table.Times] && !saysMultiple.MatchString(f.prize.heading) || signs[table.Currency])

	// At $1 amounts are multiples, and may have more decimals than cents do.
	if f.Stake != stats.Dollar {
		f.config.Stake = f.Stake
	}
	f.config.Rows = make([]Row, len(prizes))
	for i, p := range prizes {
		pays, err := f.multiple(p, f.lines[i])
		if err != nil {
			return err
		}
		f.config.Rows[i] = Row{Name: f.lines[i].name, Pays: pays}
	}
	isRounded := func(row Row) bool { return math.Abs(f.config.rounded(row.Pays)-row.Pays) > 1e-12*row.Pays }
	switch {
	case !slices.ContainsFunc(f.config.Rows, isRounded):
	case f.config.Stake == 0:
		f.config.Notes = append(f.config.Notes, "What the rows pay was rounded to six decimals.")
	default:
		f.config.Notes = append(f.config.Notes, "At this stake, some prizes round down to the cent.")
	}
	return nil
}

func askNet(reason string) error {
	return setting.Errorf("net", "%s, so the prizes may leave out the stake: add {net} if they do, with -1 for a loss",
		reason)
}

// multiple returns the multiple of the stake that comes back.
func (f *file) multiple(p prize, l line) (float64, error) {
	pays := p.Value
	if f.inAmounts && p.Sign != table.Times {
		cents := float64(p.Value * 100)
		if f.config.Stake > 0 && math.Abs(cents-math.Round(cents)) > 1e-12*math.Abs(cents) {
			return 0, l.errorf("%.30q has a fraction of a cent: multiply the prizes and {stake} by ten, "+
				"or write multiples of the stake as 2.5x", l.prize)
		}
		pays /= f.Stake.Dollars()
	}
	if f.Net {
		pays++
	}
	switch {
	case pays < 0:
		return 0, setting.Errorf("stake", "line %d loses %.30q, which is more than the stake: give the most that a round "+
			"can lose with {stake}", l.number, l.prize)
	case pays > maxPays:
		return 0, l.errorf("a row cannot pay %.30q: %s", l.prize, whatPaysIs)
	}
	return pays, nil
}

// checkReturn asks for the stake if the prizes do not seem to be multiples of it.
func (f *file) checkReturn(t *Table) error {
	found := t.Odds().ReturnToPlayer()
	stated, isStated := f.statedReturn()
	agrees := func(stated float64) bool { return math.Abs(found-stated) <= 0.01*found }
	switch {
	case f.Stake > 0, isStated && (agrees(stated) || agrees(stated+1) || agrees(stated/100)):
		return nil
	case !isPlausible(found):
		return setting.Errorf("stake", "as multiples of the stake, the prizes would return %.4g%%: give what a round "+
			"costs with {stake}, which is 1 if they are multiples", 100*found)
	case isStated && isPlausible(stated) && math.Abs(stated-1) > 1e-3: // or they are shares of the return
		return setting.Errorf("stake", "the prizes would return %.4g%%, but the table's own returns add up to %.4g%%: "+
			"give what a round costs with {stake}, or add {net} if the prizes leave it out", 100*found, 100*stated)
	}
	return nil
}

func isPlausible(returnToPlayer float64) bool { return 0.1 <= returnToPlayer && returnToPlayer <= 2 }

// statedReturn adds up the table's own column of returns, if it has one.
func (f *file) statedReturn() (sum float64, found bool) {
	at := slices.IndexFunc(f.figures, func(c column) bool { return c.role == returns })
	if at < 0 {
		return 0, false
	}
	for _, l := range f.lines {
		n, ok := f.notation.Parse(cmp.Or(l.figures[at], "0"))
		if !ok {
			return 0, false
		}
		if n.Sign == table.Percent {
			n.Value /= 100
		}
		sum += n.Value
	}
	return sum, true
}
