package plinkoreport

import (
	"fmt"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// A bin is its prize and its chance, as JSON gives them.
type bin struct {
	Prize       stats.Money `json:"prize"`
	Probability float64     `json:"probability"`
	Count       *int64      `json:"count,omitempty"` // of the chips that were simulated
}

func (d *drop) bins() (bins []bin) {
	for i, chance := range d.chances {
		bins = append(bins, bin{Prize: d.board.Prize(i), Probability: chance})
	}
	return bins
}

// addOdds adds the bins, and compares the slot with the others.
func (d *drop) addOdds(r *report.Report) {
	worth, prizes := fmt.Sprint("wins ", r.Measures.Get("mean"), " on average"), d.odds.Prizes()
	if back := r.Measures.Get("return_to_player"); back.IsKnown() {
		worth = fmt.Sprint("returns ", back, " of its stake")
	}
	r.Title = "The odds of " + d.boardName()
	r.Headline = fmt.Sprintf("A chip %s %s, with a chance of %s of the top prize, %s.",
		d.place(), worth, unit.OneIn(prizes.Probability(prizes.Max())), d.prize(prizes.Max()))
	table := report.Table{Columns: []string{"Bin", d.prizeWord(), "Chance", "Odds"}}
	sheet := report.Table{Title: "plinko-bins", Columns: []string{"bin", "prize", "probability"}}
	for i, b := range d.bins() {
		table.Add(i, d.prize(b.Prize), unit.Percent.Exact(b.Probability), unit.OneIn(b.Probability))
		sheet.Add(i, b.Prize, b.Probability)
	}
	r.AddFacts(report.Facts{"bins": d.bins()})
	r.AddTables(table)
	r.AddChart("plinko-bins", d.binBars().Chart)
	r.Sheets = append(r.Sheets, sheet)
	d.compareSlots(r)
}

// paths counts the equally likely runs of left and right, of which a wall turns
// some back. It is 0 if the pegs are biased or the runs too many.
func (d *drop) paths() uint64 {
	if d.config.RightChance != 0.5 {
		return 0
	}
	return 1 << d.config.Rows
}

func (d *drop) compareSlots(r *report.Report) {
	slots := d.everySlot()
	if slots == nil {
		if d.board.Slots() > 1 {
			r.Notef("Slots are compared on boards of up to %d. Choose one with {slot}.", mostCompared)
		}
		return
	}
	var means []float64
	table := report.Table{Columns: []string{"Slot", d.meanLabel(), "Standard deviation"}}
	for slot, from := range slots {
		prizes := from.odds.Prizes()
		means = append(means, prizes.Mean())
		table.Add(slot, d.unit.Exact(prizes.Mean()), d.unit.Exact(prizes.StdDev()))
	}
	r.AddFacts(report.Facts{"mean_by_slot": means})
	r.AddTables(table)
	r.Sheets = append(r.Sheets, report.Table{
		Title: "plinko-slots", Columns: []string{"slot", "mean", "stddev"}, Rows: table.Rows,
	})
	r.AddChart("plinko-slots", slotBars(slots).Chart)
	r.AddChart("plinko-heatmap", slotHeatMap(slots).Chart)
}
