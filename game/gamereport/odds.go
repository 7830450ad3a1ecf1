package gamereport

import (
	"cmp"
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

// An OddsRequest asks for the exact figures of a game.
type OddsRequest struct {
	Game Game
	// Combinations is the number of equally likely ways to play a round of a [Custom]
	// game, for the PAR sheet. It may be left at 0.
	Combinations uint64
	HouseRequest
}

// Odds reports the mean and stddev of a round's value, the [Description.Measures], and what the
// house asks for. It refuses Combinations that do not fit the game's chances.
func Odds(ctx context.Context, request OddsRequest) (*report.Report, error) {
	d, err := describe(request.Game)
	if err != nil {
		return nil, err
	}
	if d.written != nil {
		return d.writtenOdds(ctx, request.HouseRequest)
	}
	if d.lines == nil {
		d.Combinations = cmp.Or(request.Combinations, d.Combinations)
	}
	r := d.newReport("The odds of")
	values, word := d.values()
	mean, stdDev := report.AddOutcomes(r, "Mean "+word, values)
	title := fmt.Sprint("At a stake of ", d.Odds.Stake())
	if d.Odds.Stake() == 0 {
		title = ""
	}
	r.AddMeasures(title, append(d.Measures(), mean, stdDev)...)
	r.Headline = d.oddsHeadline(r.Measures)
	r.Sheets = append(r.Sheets, report.OddsSheet(d.Stem+"-odds", values))
	if d.AddOdds != nil {
		d.AddOdds(r)
	} else if !request.wantsSheet() {
		d.listOutcomes(r)
	}
	if err := request.AddTo(ctx, r, d); err != nil {
		return nil, err
	}
	return r, nil
}

func (d Description) oddsHeadline(ms report.Measures) string {
	back, edge, onWagered := ms.Get("return_to_player"), ms.Get("house_edge"), ms.Get("edge_on_wagered")
	switch {
	case !back.IsKnown():
		return fmt.Sprintf("A %s of %s is free, and wins %v on average.", d.Round, d.Play, ms.Get("mean"))
	case onWagered.IsKnown():
		return fmt.Sprintf("The house edge of %s is %v of the first stake, and %v of all that is wagered.",
			d.Play, edge, onWagered)
	}
	return fmt.Sprintf("The return of %s is %v of the stake: a house edge of %v.", d.Play, back, edge)
}

func (d Description) listOutcomes(r *report.Report) {
	values, word := d.values()
	if values.Len() > mostShown {
		r.Notef("There are %s different outcomes, which the JSON and the CSV list.", numbers.Whole(values.Len()))
		return
	}
	r.AddTables(report.OddsTable(words.Capitalised(word), values))
}
