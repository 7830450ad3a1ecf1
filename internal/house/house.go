// Package house answers a [report.HouseRequest] for any game, and sets the answer out.
package house

import (
	"context"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
)

// IsAsked reports whether a request asks for any figure.
func IsAsked(r report.HouseRequest) bool {
	return r.PAR || r.Rounds != 0 || r.Stakes != nil || r.Risk != 0
}

// Answer is for a game with these odds, which come from so many equally likely
// combinations, or 0 if that is not known.
func Answer(ctx context.Context, r report.HouseRequest, odds stats.Odds, combinations uint64) (report.House, error) {
	return AnswerRounded(ctx, r, odds, combinations, odds.AtStake)
}

// AnswerRounded is [Answer] for a game whose odds may have been rounded to the
// cent already, so that it must work out those at another stake itself.
func AnswerRounded(
	ctx context.Context, r report.HouseRequest, odds stats.Odds, combinations uint64, at atStake,
) (report.House, error) {
	return answer(ctx, r, odds, at, func() (*report.PAR, error) { return newPAR(odds, combinations) })
}

// AnswerListed is [Answer] for a game that lists the prizes of its own PAR sheet.
func AnswerListed(ctx context.Context, r report.HouseRequest, odds stats.Odds, list listPrizes) (report.House, error) {
	return answer(ctx, r, odds, odds.AtStake, list)
}

type (
	atStake    = func(stake stats.Money) (stats.Odds, error)
	listPrizes = func() (*report.PAR, error)
)

func answer(
	ctx context.Context, r report.HouseRequest, odds stats.Odds, at atStake, list listPrizes,
) (h report.House, err error) {
	if err := r.Confidence.Check(); err != nil {
		return h, err
	}
	if h.Total, err = newTotal(ctx, odds, at, r); err != nil {
		return report.House{}, err
	}
	if !r.PAR && (r.Detail != report.Full || odds.Stake == 0) {
		return h, nil
	}
	par, err := list()
	if err == nil {
		err = findRanges(ctx, par, odds, r.Confidence)
	}
	switch {
	case err != nil:
		return report.House{}, err
	case r.PAR:
		h.PAR = par
	default:
		h.ChartData = par
	}
	return h, nil
}

// AddTo adds tables, charts and sheets to a document. The game starts the names
// of the files, and the subtitle says what is played.
func AddTo(doc *report.Document, h report.House, game, subtitle string) {
	for _, par := range []*report.PAR{h.PAR, h.ChartData} {
		if par != nil {
			addPAR(doc, par, game, subtitle)
		}
	}
	if h.Total != nil {
		addTotal(doc, h.Total, game, subtitle)
	}
}
