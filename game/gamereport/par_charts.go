package gamereport

import (
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/unit"
)

// prizeBars has a bar for each prize or, if there are many, for each band.
func prizeBars(p *parSheet, subtitle string) chart.Bars {
	const mostBars = 20
	var labels []string
	var shares []float64
	add := func(label string, part float64) {
		if part == 0 {
			return
		}
		if len(labels) == 0 || labels[len(labels)-1] != label {
			labels, shares = append(labels, label), append(shares, 0)
		}
		shares[len(shares)-1] += p.shareOf(part)
	}
	if len(p.Prizes) > mostBars {
		for _, b := range p.Bands {
			add(b.label(), b.Return)
		}
	} else {
		for _, prize := range p.Prizes {
			if prize.Pays > 0.1 {
				prize.Pays = math.Round(prize.Pays*1000) / 1000
			}
			add(multiple(prize.Pays), prize.Return)
		}
	}
	notes := slices.Repeat([]string{"<0.01%"}, len(shares))
	for i, share := range shares {
		if share >= 1e-4 {
			notes[i] = unit.Percent.Format(share)
		}
	}
	most := slices.Index(shares, slices.Max(shares))
	return chart.Bars{
		Title:    fmt.Sprintf("Prizes of %s make up %s of the return", labels[most], unit.Percent.Format(shares[most])),
		Subtitle: subtitle, CategoryLabel: "Prize, as a multiple of the stake", Categories: labels, Horizontal: true,
		Value:  chart.Axis{Label: "Share of the return to player", Unit: unit.Percent},
		Series: []chart.BarSeries{{Values: shares, Notes: notes}},
	}
}

// atLeastLines goes as far as the prizes are known, and no rarer than one in a trillion.
func atLeastLines(p *parSheet, subtitle string) chart.Lines {
	const rarest = 1e-12
	curve, atLeast := chart.Series{}, 0.0
	for i, prize := range p.Prizes {
		atLeast += prize.Probability
		if prize.Prize == 0 || atLeast < rarest || p.leftOut > 0 && prize.Prize > p.beyond {
			continue
		}
		// The chance holds from just above the next prize down, up to this one.
		curve.X, curve.Y = append(curve.X, prize.Pays), append(curve.Y, atLeast)
		if i+1 < len(p.Prizes) && p.Prizes[i+1].Prize > 0 {
			curve.X, curve.Y = append(curve.X, p.Prizes[i+1].Pays), append(curve.Y, atLeast)
		}
	}
	slices.Reverse(curve.X)
	slices.Reverse(curve.Y)
	return chart.Lines{
		Title: "How often does a round pay at least so much?", Subtitle: subtitle, Series: []chart.Series{curve},
		X: chart.Axis{Label: "Prize, as a multiple of the stake", Unit: unit.Multiple, Log: true},
		Y: chart.Axis{Label: "Chance of at least that prize", Unit: unit.Percent, Log: true},
	}
}

func rangeLines(p *parSheet, subtitle string) chart.Lines {
	band, exact := chart.Band{Name: p.Confidence.String() + " of observed returns"}, chart.Series{Name: "Exact return"}
	returned := p.measures.Get("return_to_player").Value()
	for _, r := range p.Ranges {
		exact.X, exact.Y = append(exact.X, float64(r.Plays)), append(exact.Y, returned)
		if r.Return != nil {
			band.X = append(band.X, float64(r.Plays))
			band.Low = append(band.Low, r.Return[0])
			band.High = append(band.High, r.Return[1])
		}
	}
	return chart.Lines{
		Title:    "How far can the observed return stray from " + unit.Percent.Format(returned) + "?",
		Subtitle: subtitle,
		X:        chart.Axis{Label: "Plays", Log: true},
		Y:        chart.Axis{Label: "Share of the stakes returned", Unit: unit.Percent},
		Series:   []chart.Series{exact}, Bands: []chart.Band{band},
	}
}
