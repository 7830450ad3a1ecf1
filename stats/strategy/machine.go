package strategy

import (
	"slices"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/ladder"
)

// A machine plays a ladder on the kernels.
type machine struct {
	*ladder.Machine
	rungs rungs
	// coin is the amount that the kernels count in. The larger it is, the more
	// sessions fit narrow lanes.
	coin stats.Money
}

// newMachine returns nil for a system or amounts that the kernels cannot play.
func (l *Lab) newMachine(s System) *machine {
	if s.ladder == nil || l.deck.cases == nil {
		return nil
	}
	m := &machine{rungs: s.ladder(l), coin: l.config.Bankroll}
	game := ladder.Game{Payouts: l.ladderPayouts(), Rounds: l.maxRounds, HaltIfShort: l.config.StopIfShort}
	for _, rung := range m.rungs.table {
		m.coin = gcd(m.coin, max(0, l.withinLimits(rung.stake)))
	}
	if slices.ContainsFunc(game.Payouts, func(p ladder.Payout) bool { return p.Denominator > 1 }) {
		m.coin = stats.Cent
	}
	for _, rung := range m.rungs.table {
		stake := l.withinLimits(rung.stake)
		if stake > 0 {
			stake /= m.coin
		}
		game.Rungs = append(game.Rungs, ladder.Rung{Stake: int64(stake), Win: rung.win, Loss: rung.loss})
	}
	if m.rungs.beyond != nil {
		game.Rungs = append(game.Rungs, ladder.Rung{Stake: -1}) // the session is played again, in Go
	}
	game.Bankroll = int64(l.config.Bankroll / m.coin)
	game.Low = int64(max(l.config.MinBet-1, l.config.Floor)/m.coin + 1)
	game.High = int64((l.target - 1) / m.coin)
	if m.Machine = ladder.New(game); m.Machine == nil {
		return nil
	}
	return m
}

func (l *Lab) ladderPayouts() (payouts []ladder.Payout) {
	for i, outcome := range l.deck.cases {
		p := l.deck.payouts[outcome]
		if i == 0 || p != l.deck.payouts[l.deck.cases[i-1]] {
			payouts = append(payouts, ladder.Payout{Numerator: p.numerator, Denominator: p.denominator})
		}
		payouts[len(payouts)-1].Draws += int(l.deck.drawsPerCase)
	}
	return payouts
}

// session sets s from a halt. It is still playing if it outgrew the kernels.
func (m *machine) session(l *Lab, h *ladder.Halt, s *Session) {
	s.Rounds, s.Final = int64(h.Rounds), stats.Money(h.Bankroll)*m.coin
	s.Wagered, s.LargestStake, s.Drawdown = stats.Money(h.Wagered)*m.coin, stats.Money(h.Largest)*m.coin, stats.Money(h.Drawdown)*m.coin
	_, s.Ending = l.place(m.rungs.at(int(h.Rung)).stake, s.Final, s.Rounds)
	// So large a total may have wrapped, which only playing in Go reports.
	if float64(h.Wagered)*float64(m.coin) > 1<<62 {
		s.Ending = playing
	}
}
