package bingoreport

import (
	"math"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A jackpot is a game's prize and calls as they stand tonight, and its figures in the long run.
type jackpot struct {
	Prize stats.Money `json:"prize"`
	Calls int         `json:"calls"`
	// FallsOn is the game in which it falls, counting from tonight's first. It is empty
	// if that could be over 10,000 games away.
	FallsOn  stats.Distribution[int] `json:"falls_on"`
	measures report.Measures
}

// jackpotOf returns nil for a game that has none.
func jackpotOf(g game) *jackpot {
	j, last := g.Jackpot, g.stage(len(g.Stages)-1)
	if j.Calls == 0 {
		return nil
	}
	run, odds := last.Run, last.Exact
	out := new(jackpot)
	out.Prize, out.Calls = j.After(j.Missed)

	within := func(calls int) float64 { return run.AtMost(calls).Mean }
	var exactGames *float64
	if odds != nil {
		within, exactGames = odds.AtMost, new(j.MeanLife(odds.AtMost))
	}
	tonight := j
	tonight.Calls = out.Calls
	out.FallsOn, _ = tonight.Life(within) // or else empty

	games := fromEnds(run.Confidence, func(end endOf) float64 {
		return j.MeanLife(func(calls int) float64 { return end(run.AtMost(calls)) })
	})
	prize := func(games float64) float64 { return j.Prize.Dollars() + float64(j.Rollover.Dollars()*(games-1)) }
	falls := !math.IsInf(max(games.High, games.At95().High), 1) // one that keeps its calls may never fall
	size := through(games, prize)

	nightly := func(games float64) float64 {
		if math.IsInf(games, 1) {
			return j.Rollover.Dollars() * float64(g.Repeat)
		}
		return prize(games) / games * float64(g.Repeat)
	}
	cost, exactCost := through(games, nightly), mapped(exactGames, nightly)
	if each := g.played.JackpotWinners; each != nil {
		once := cost
		cost = fromEnds(run.Confidence, func(end endOf) float64 {
			return end(once) * j.MeanWinners(within, func(calls int) float64 { return end(each[calls]) })
		})
	}
	if each := g.solved.JackpotWinners; each != nil {
		*exactCost *= j.MeanWinners(within, func(calls int) float64 { return each[calls] })
	}
	out.measures = report.Measures{
		measure("p_falls", "It falls tonight", unit.Percent, g.solved.PJackpot, &g.played.PJackpot),
		measure("mean_games", "Games from start to fall", unit.Number, exactGames, &games).If(falls),
		measure("mean_prize", "Its size when it falls", unit.Dollars, mapped(exactGames, prize), &size).If(falls),
		measure("nightly_cost", "Long-run cost a night", unit.Dollars, exactCost, &cost),
	}
	return out
}

// An endOf picks the mean of an estimate, or one end of its interval.
type endOf func(stats.Estimate) float64

// fromEnds estimates a figure that only rises, or only falls, as any of several
// others rises. The ends of their intervals, taken together, give a cautious one for it.
func fromEnds(c stats.Confidence, figure func(endOf) float64) stats.Estimate {
	return c.Estimate(func(level stats.Confidence) stats.Estimate {
		at := func(e stats.Estimate) stats.Estimate {
			if level == 0 {
				return e.At95()
			}
			return e
		}
		a := figure(func(e stats.Estimate) float64 { return at(e).Low })
		b := figure(func(e stats.Estimate) float64 { return at(e).High })
		mean := figure(func(e stats.Estimate) float64 { return e.Mean })
		return stats.Estimate{Mean: mean, StdErr: math.Abs(a-b) / (2 * level.Z()), Low: min(a, b), High: max(a, b)}
	})
}

// through returns the estimate of a function, which only rises or only falls, of a figure.
func through(e stats.Estimate, f func(float64) float64) stats.Estimate {
	return e.Map(func(e stats.Estimate) stats.Estimate {
		out := stats.Estimate{Mean: f(e.Mean), Low: min(f(e.Low), f(e.High)), High: max(f(e.Low), f(e.High))}
		if math.IsInf(e.High, 1) {
			out.StdErr = (out.High - out.Low) / (2 * e.Confidence.Z())
		} else if e.High > e.Low {
			out.StdErr = e.StdErr * (out.High - out.Low) / (e.High - e.Low)
		}
		return out
	})
}
