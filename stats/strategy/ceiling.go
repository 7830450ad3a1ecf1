package strategy

import "github.com/croupier/croupier/stats/internal/portable"

// Ceiling returns a chance of the target that no play can pass, with any stakes on the
// wager or on [Board.Spots]. It is 1 if there is no target, or a bet favours the player.
//
// It is the best chance in a casino that offers every gamble with the least house edge e,
// and has no limits. There it is best to stake s of the target on a prize that just reaches it.
// If y is the share of the target that is still missing, that fails with a chance of
// e + (1 − e)y/(y + s). Over n rounds the ratios y/(y + s) multiply to the first y, and the
// product of the chances is least when they are equal: (e + (1 − e)y^(1/n))^n. With no round
// limit that becomes y^(1 − e), which is Dubins and Savage's result.
func (l *Lab) Ceiling() float64 {
	c := &l.config
	edge := l.edge
	if c.Wager.Board != nil {
		for _, names := range c.Wager.Board.Spots {
			for _, on := range l.placesFor(names) {
				edge = min(edge, l.edgeOf(on))
			}
		}
	}
	const rounding = 1e-12
	if c.Bankroll >= c.Target || edge < -rounding {
		return 1
	}
	logMissing := portable.Log1p(-float64(c.Bankroll) / float64(c.Target))
	if c.MaxRounds == 0 {
		return -portable.Expm1(float64((1 - edge) * logMissing))
	}
	rounds := float64(c.MaxRounds)
	each := portable.Log1p(float64((1 - edge) * portable.Expm1(logMissing/rounds)))
	return -portable.Expm1(float64(rounds * each))
}
