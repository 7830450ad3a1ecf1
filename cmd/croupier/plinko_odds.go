package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
)

type plinkoOddsCommand struct {
	boardFlags
	Tables bool `help:"Compare all 27 online tables instead."`
	outputFlags
}

func (*plinkoOddsCommand) Help() string {
	return `The value is the prize of a chip, or its multiplier. The board is the classic one unless you choose another; --rows alone means medium risk.

Examples:
  croupier plinko odds --slot 4
  croupier plinko odds --rows 16 --risk high
  croupier plinko odds --tables
  croupier plinko odds --board board.toml --out charts`
}

func (c *plinkoOddsCommand) analyze(e *env) (*findings, error) {
	if c.Tables {
		if c.boardFlags != (boardFlags{}) {
			return nil, errors.New("--tables compares every online table: leave out --rows, --risk, --board and --slot")
		}
		return compareOnlineTables()
	}
	d, err := c.drop(e)
	if err != nil {
		return nil, err
	}
	slots, err := d.everySlot()
	if err != nil {
		return nil, err
	}
	out := newDropOddsJSON(d)
	found := d.oddsFindings(&out)
	switch {
	case slots != nil:
		means := table{columns: []string{"Slot", d.meanLabel(), "Standard deviation"}}
		meanSheet := sheet{name: "plinko-slots", columns: []string{"slot", "mean", "stddev"}}
		for slot, from := range slots {
			means.add(strconv.Itoa(slot), exactly(d.unit, from.odds.Mean()), exactly(d.unit, from.odds.StdDev()))
			meanSheet.add(slot, from.odds.Mean(), from.odds.StdDev())
			out.MeanBySlot = append(out.MeanBySlot, from.odds.Mean())
		}
		found.tables, found.sheets = append(found.tables, means), append(found.sheets, meanSheet)
		found.figures = append(found.figures, figure{"plinko-slots", slotBars(slots).Chart}, figure{"plinko-heatmap", slotHeatMap(slots).Chart})
	case d.board.Slots() > 1:
		found.notes = append(found.notes, fmt.Sprintf("Slots are compared on boards of up to %d. Choose one with --slot.", mostCompared))
	}
	return found, nil
}

const mostCompared = 64

// everySlot returns the drop from each slot, or nil if there are too few or too
// many to compare.
func (d *drop) everySlot() (slots []*drop, err error) {
	if d.board.Slots() == 1 || d.board.Slots() > mostCompared {
		return nil, nil
	}
	slots = make([]*drop, d.board.Slots())
	for slot := range slots {
		if slots[slot], err = newDrop(d.board, slot); err != nil {
			return nil, err
		}
	}
	return slots, nil
}

// chipJSON sums up a chip's odds. What depends on a stake is null if chips are free.
type chipJSON struct {
	ReturnToPlayer *float64    `json:"return_to_player"`
	HouseEdge      *float64    `json:"house_edge"`
	Volatility     *float64    `json:"volatility"`
	HitRate        float64     `json:"hit_rate"`
	WinRate        float64     `json:"win_rate"`
	TopPrize       stats.Money `json:"top_prize"`
	PTopPrize      float64     `json:"p_top_prize"`
}

func newChipJSON(o stats.Odds) chipJSON {
	chip := chipJSON{HitRate: o.HitRate(), WinRate: o.WinRate(), TopPrize: o.Max(), PTopPrize: o.Probability(o.Max())}
	if o.Stake > 0 {
		chip.ReturnToPlayer, chip.HouseEdge = new(o.ReturnToPlayer()), new(o.HouseEdge())
		chip.Volatility = new(o.StdDev() / o.Stake.Dollars())
	}
	return chip
}

type dropOddsJSON struct {
	dropJSON
	chipJSON
	oddsJSON[stats.Money]
	Bins       []binJSON `json:"bins"`
	MeanBySlot []float64 `json:"mean_by_slot,omitempty"`
}

type binJSON struct {
	Prize       stats.Money `json:"prize"`
	Probability float64     `json:"probability"`
}

func newDropOddsJSON(d *drop) dropOddsJSON {
	out := dropOddsJSON{dropJSON: d.json(), chipJSON: newChipJSON(d.odds), oddsJSON: newOddsJSON(d.odds.Distribution)}
	for bin, chance := range d.chances {
		out.Bins = append(out.Bins, binJSON{d.board.Prize(bin), chance})
	}
	return out
}

// oddsFindings returns what there is to say of one slot.
func (d *drop) oddsFindings(out *dropOddsJSON) *findings {
	var summary table
	worth := "wins " + dollars(out.Mean) + " on average"
	if d.unit == chart.Dollars {
		summary.add("Mean prize", dollars(out.Mean))
		summary.add("Standard deviation", dollars(out.StdDev))
	}
	if d.odds.Stake > 0 {
		worth = "returns " + percent(*out.ReturnToPlayer) + " of its stake"
		summary.add("Return to player", percent(*out.ReturnToPlayer))
		summary.add("House edge", percent(*out.HouseEdge))
		summary.add("Volatility", exactly(chart.Multiple, *out.Volatility))
		summary.add("Chance of a gain", percent(out.WinRate))
	}
	summary.add("Hit rate (any prize)", percent(out.HitRate))
	summary.add("Top prize, "+d.prize(out.TopPrize), oneIn(out.PTopPrize))

	bins := table{columns: []string{"Bin", d.prizeWord(), "Chance", "Odds"}}
	binSheet := sheet{name: "plinko-bins", columns: []string{"bin", "prize", "probability"}}
	for bin, b := range out.Bins {
		bins.add(strconv.Itoa(bin), d.prize(b.Prize), percent(b.Probability), oneIn(b.Probability))
		binSheet.add(bin, b.Prize, b.Probability)
	}
	return &findings{
		headline: fmt.Sprintf("A chip %s %s, with a chance of %s of the top prize, %s.", d.place(), worth, oneIn(out.PTopPrize), d.prize(out.TopPrize)),
		tables:   []table{summary, bins},
		json:     out,
		figures:  []figure{{"plinko-bins", d.binBars().Chart}},
		sheets:   []sheet{oddsSheet("plinko-odds", d.odds.Distribution), binSheet},
	}
}
