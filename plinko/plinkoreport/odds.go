package plinkoreport

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/internal/house"
	"github.com/croupier/croupier/internal/show"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// A Bin is what one pays, and its exact chance.
type Bin struct {
	Prize       stats.Money `json:"prize"`
	Probability float64     `json:"probability"`
}

// An OddsRequest asks for the exact odds of a board.
type OddsRequest struct {
	Game Game `json:"game"`
	report.HouseRequest
}

// OddsFindings are the exact figures of a chip's prize.
type OddsFindings struct {
	Game
	report.Payback[float64]
	report.Exact[stats.Money]
	Bins []Bin `json:"bins"`
	// MeanBySlot is given for boards of 2 to 64 slots.
	MeanBySlot []float64 `json:"mean_by_slot,omitempty"`
	report.House
}

// Odds works out the odds from one slot, and compares it with the others. It
// refuses a slot that the board lacks.
func Odds(ctx context.Context, r OddsRequest) (*OddsFindings, error) {
	d, err := r.Game.drop()
	if err != nil {
		return nil, err
	}
	found := &OddsFindings{Game: r.Game.withDefaults(), Payback: analysis.NewPayback(d.odds), Exact: analysis.NewExact(d.odds.Distribution)}
	if found.House, err = house.Answer(ctx, r.HouseRequest, d.odds, d.paths()); err != nil {
		return nil, err
	}
	for bin, chance := range d.chances {
		found.Bins = append(found.Bins, Bin{Prize: d.board.Prize(bin), Probability: chance})
	}
	for _, from := range d.everySlot() {
		found.MeanBySlot = append(found.MeanBySlot, from.odds.Mean())
	}
	return found, nil
}

// Document sets the findings out.
func (f *OddsFindings) Document() report.Document { return f.document(f.setOut) }

func (f *OddsFindings) setOut(d *drop) report.Document {
	summary, worth := report.Table{}, fmt.Sprint("wins ", show.Dollars(f.Mean), " on average")
	if d.unit == chart.Dollars {
		summary.Add("Mean prize", show.Dollars(f.Mean))
		summary.Add("Standard deviation", show.Dollars(f.StdDev))
	}
	if f.ReturnToPlayer != nil {
		worth = fmt.Sprint("returns ", show.Percent(*f.ReturnToPlayer), " of its stake")
		summary.Add("Return to player", show.Percent(*f.ReturnToPlayer))
		summary.Add("House edge", show.Percent(analysis.OrZero(f.HouseEdge)))
		summary.Add("Volatility", report.ExactFigure(chart.Multiple, analysis.OrZero(f.Volatility)))
		summary.Add("Chance of a gain", show.Percent(f.WinRate))
	}
	summary.Add("Hit rate (any prize)", show.Percent(f.HitRate))
	summary.Add("Top prize, "+d.prize(f.TopPrize), show.OneIn(f.PTopPrize))

	bins := report.Table{Columns: []string{"Bin", d.prizeWord(), "Chance", "Odds"}}
	binSheet := report.Table{Title: "plinko-bins", Columns: []string{"bin", "prize", "probability"}}
	for bin, b := range f.Bins {
		bins.Add(bin, d.prize(b.Prize), show.Percent(b.Probability), show.OneIn(b.Probability))
		binSheet.Add(bin, b.Prize, b.Probability)
	}
	doc := report.Document{
		Title:    "The odds of " + d.boardName(),
		Headline: fmt.Sprintf("A chip %s %s, with a chance of %s of the top prize, %s.", d.place(), worth, show.OneIn(f.PTopPrize), d.prize(f.TopPrize)),
		Tables:   []report.Table{summary, bins},
		Charts:   []report.Chart{show.Chart("plinko-bins", d.binBars().Chart)},
		Sheets:   []report.Table{show.OddsSheet("plinko-odds", f.Outcomes), binSheet},
	}
	d.compareSlots(&doc)
	house.AddTo(&doc, f.House, "plinko", "Exact, for chips "+d.place())
	return doc
}

// paths counts the equally likely runs of left and right, of which a wall turns
// some back. It is 0 if the pegs are biased or the runs too many.
func (d *drop) paths() uint64 {
	if d.config.RightChance != 0.5 {
		return 0
	}
	return 1 << d.config.Rows
}

func (d *drop) compareSlots(doc *report.Document) {
	slots := d.everySlot()
	if slots == nil {
		if d.board.Slots() > 1 {
			doc.Notes = append(doc.Notes, fmt.Sprintf("Slots are compared on boards of up to %d. Choose one with --slot.", mostCompared))
		}
		return
	}
	means := report.Table{Columns: []string{"Slot", d.meanLabel(), "Standard deviation"}}
	for slot, from := range slots {
		means.Add(slot, report.ExactFigure(d.unit, from.odds.Mean()), report.ExactFigure(d.unit, from.odds.StdDev()))
	}
	doc.Tables = append(doc.Tables, means)
	doc.Sheets = append(doc.Sheets, report.Table{Title: "plinko-slots", Columns: []string{"slot", "mean", "stddev"}, Rows: means.Rows})
	doc.Charts = append(doc.Charts, show.Chart("plinko-slots", slotBars(slots).Chart), show.Chart("plinko-heatmap", slotHeatMap(slots).Chart))
}
