package main

import "github.com/croupier/croupier/stats"

// oddsJSON holds the keys that every odds command has.
type oddsJSON[V stats.Value] struct {
	Mean     float64            `json:"mean"`
	StdDev   float64            `json:"stddev"`
	Outcomes []stats.Outcome[V] `json:"outcomes"`
}

func newOddsJSON[V stats.Value](d stats.Distribution[V]) oddsJSON[V] {
	return oddsJSON[V]{d.Mean(), d.StdDev(), d.Outcomes()}
}

// wagerJSON holds the keys of a round that has a stake.
type wagerJSON struct {
	Stake          stats.Money `json:"stake"`
	HouseEdge      float64     `json:"house_edge"`
	ReturnToPlayer float64     `json:"return_to_player"`
	HitRate        float64     `json:"hit_rate"`
	WinRate        float64     `json:"win_rate"`
}

func newWagerJSON(o stats.Odds) wagerJSON {
	return wagerJSON{o.Stake, o.HouseEdge(), o.ReturnToPlayer(), o.HitRate(), o.WinRate()}
}

// outcomeTable lists the amounts of a distribution, from the highest down.
func outcomeTable(label string, d stats.Distribution[stats.Money]) table {
	t := table{columns: []string{label, "Chance", "Odds"}}
	outcomes := d.Outcomes()
	for i := len(outcomes) - 1; i >= 0; i-- {
		t.add(outcomes[i].Value.String(), percent(outcomes[i].Probability), oneIn(outcomes[i].Probability))
	}
	return t
}

func oddsSheet[V stats.Value](name string, d stats.Distribution[V]) sheet {
	s := sheet{name: name, columns: []string{"value", "probability"}}
	for _, o := range d.Outcomes() {
		s.add(o.Value, o.Probability)
	}
	return s
}
