package report

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/rng"
)

// A Run says which batch some findings are of.
type Run struct {
	Trials  int64         `json:"trials"`
	Partial bool          `json:"partial"`
	Seed    uint64        `json:"seed"`
	RNG     rng.Generator `json:"rng"`
	// Precision is the one that was asked for, if any was.
	Precision float64 `json:"precision,omitempty"`
	// Resumable says that a partial run has a checkpoint.
	Resumable bool `json:"resumable,omitempty"`
}

// Exact holds the figures of any exact distribution.
type Exact[V stats.Value] struct {
	Mean     float64               `json:"mean"`
	StdDev   float64               `json:"stddev"`
	Outcomes stats.Distribution[V] `json:"outcomes"`
}

// A Sample holds the figures of any batch. Its estimate is the mean of a trial.
type Sample[V stats.Value] struct {
	Run
	Estimate
	StdDev float64 `json:"stddev"`
	// Fit tests the outcomes against their exact chances. It is nil if it cannot.
	Fit      *stats.Fit     `json:"fit"`
	Outcomes []stats.Bin[V] `json:"outcomes"`
}

// A Quantile is the value that a share P of results do not exceed.
type Quantile[V stats.Value] struct {
	P     float64 `json:"p"`
	Value V       `json:"value"`
	CI95  *[2]V   `json:"ci95,omitempty"` // nil if it is exact
	CI    *[2]V   `json:"ci,omitempty"`   // at any other confidence that was asked for
}

// Payout holds the exact figures of a round that has a stake.
type Payout struct {
	Stake          stats.Money `json:"stake"`
	HouseEdge      float64     `json:"house_edge"`
	ReturnToPlayer float64     `json:"return_to_player"`
	HitRate        float64     `json:"hit_rate"`
	WinRate        float64     `json:"win_rate"`
}

// A Payback sums up the prizes of a round, exactly or by estimates. What depends on
// a stake is nil if a round is free.
type Payback[F float64 | Estimate] struct {
	ReturnToPlayer *F `json:"return_to_player"`
	HouseEdge      *F `json:"house_edge"`
	// Volatility is the standard deviation in stakes.
	Volatility *F `json:"volatility"`
	// HitRate is the chance of any prize, and WinRate of one above the stake.
	HitRate   F           `json:"hit_rate"`
	WinRate   F           `json:"win_rate"`
	TopPrize  stats.Money `json:"top_prize"`
	PTopPrize F           `json:"p_top_prize"`
}
