package strategy

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/strategy/internal/sessions"
)

// playAll is playOne for each outcome of a burst until the session ends, made fast
// for a [Player]: the calls have one loop, and the figures another.
func (v *visit) playAll(player Player, outcomes []int32) {
	l := v.lab
	for len(outcomes) > 0 && v.Ending == playing {
		// While the bankroll stays from low to high, only a stake can end the session.
		run := stretch{turn: l.turn(v.Final), low: l.lowest, high: l.target - 1, minBet: l.config.MinBet, maxBet: l.maxBet}
		if l.config.TrailingStop > 0 {
			run.low, run.high = max(run.low, v.Peak-l.trailingStop+1), v.Peak
		}
		last := int(min(int64(len(outcomes)), l.maxRounds-v.Rounds))
		n, stake, isNamed := run.play(player, l.sampler.payouts, outcomes[:last], v.stake, &v.burst)
		if v.count(v.burst[:n]...); isNamed && v.Wagered >= 0 {
			v.stake, v.Ending = l.place(max(stake, Leave), v.situation())
		} else {
			v.ask()
		}
		outcomes = outcomes[n:]
	}
}

// A stretch is rounds in which the bankroll stays from low to high.
type stretch struct {
	turn                      Turn
	low, high, minBet, maxBet stats.Money
}

// play returns the rounds played. If it stopped at a stake that cannot be placed as it is, it returns that too.
func (s *stretch) play(
	player Player, payouts []payout, outcomes []int32, stake stats.Money, rounds *[sessions.BurstRounds]Round,
) (n int, named stats.Money, isNamed bool) {
	for {
		p := &payouts[outcomes[n]]
		round := Round{Stake: stake, Net: stake * stats.Money(p.numerator-1), Verdict: p.verdict}
		if !p.whole {
			round = p.settle(stake)
		}
		kept := &rounds[uint(n)%sessions.BurstRounds]
		kept.Stake, kept.Net = round.Stake, round.Net
		s.turn.Bankroll += round.Net
		player.Record(round)
		if n++; n == len(outcomes) || uint64(s.turn.Bankroll-s.low) > uint64(s.high-s.low) {
			return n, 0, false
		}
		if stake = min(player.Stake(s.turn), s.maxBet); stake < s.minBet || stake > s.turn.Bankroll {
			return n, stake, true
		}
	}
}

// playBets is playOne for each outcome of a burst until the session ends, made fast for a [Bettor].
func (v *visit) playBets(b *bettorMachine, outcomes []int32) error {
	l := v.lab
	for _, outcome := range outcomes {
		if b.pending != nil {
			return b.fault(b.pending)
		}
		b.trail.add(int(outcome))
		round := b.round(v.stake, int(outcome))
		if err := b.see(round, int(outcome)); err != nil {
			return b.fault(err)
		}
		if v.luck != nil {
			v.luck.add(b.spread(v.stake, &v.luck.scratch), round.Net, v.Final, v.Rounds)
		}
		v.count(round)
		at := v.situation()
		isClear := at.bankroll >= l.lowest && at.bankroll < l.target && at.rounds < l.maxRounds &&
			at.peak-at.bankroll < l.trailingStop && v.Wagered >= 0
		if !isClear {
			v.ask()
		} else if v.stake = b.name(at); v.stake > min(l.maxBet, at.bankroll) || v.stake != 0 && v.stake < l.config.MinBet {
			v.stake, v.Ending = l.place(v.stake, at)
		}
		if v.Ending != playing {
			break
		}
	}
	return nil
}

func (v *visit) playBurst(outcomes []int32, watch func(Move)) (err error) {
	if s, isStaker := v.agent.machine.(*staker); isStaker && watch == nil && v.luck == nil {
		v.playAll(s.player, outcomes)
		return nil
	}
	if b, isBettor := v.agent.machine.(*bettorMachine); isBettor && watch == nil {
		return v.playBets(b, outcomes)
	}
	for i := 0; i < len(outcomes) && err == nil && v.Ending == playing; i++ {
		err = v.playOne(int(outcomes[i]), watch)
	}
	return err
}
