package report

import "github.com/croupier/croupier/stats"

// A HouseRequest asks for what the house needs to know of any game with a stake.
// It is part of the request for that game's odds. The zero value asks for no figure.
type HouseRequest struct {
	// Rounds and Stakes ask for the total of a day's play: so many rounds at the
	// game's own stake, and any at other stakes. There may be [stats.MaxKinds]
	// stakes in all, each with up to [stats.MaxRounds].
	Rounds int64         `json:"rounds,omitzero"`
	Stakes []StakeRounds `json:"stakes,omitempty"`
	// Risk is the chance that the reserve runs out during the day, from 1e-9 to
	// 0.5; zero means 0.001.
	Risk float64 `json:"house_risk,omitzero"`

	// PAR asks for a PAR sheet among the figures. Without it, one is made just
	// for the document, at [Full] detail.
	PAR    bool   `json:"par,omitzero"`
	Detail Detail `json:"-"`
	// Confidence is the level of the PAR sheet's ranges; zero means 95%.
	Confidence stats.Confidence `json:"confidence,omitzero"`
}

// StakeRounds are so many rounds at one stake.
type StakeRounds struct {
	Stake  stats.Money `json:"stake"`
	Rounds int64       `json:"rounds"`
}

// House holds the answers to a [HouseRequest]. What was not asked for is nil.
type House struct {
	Total *Total `json:"total,omitempty"`
	PAR   *PAR   `json:"par,omitempty"`
	// ChartData is the PAR sheet, if only the document has it.
	ChartData *PAR `json:"par_for_document,omitempty"`
}

// A Total is the sum of the players' net gains over many rounds.
type Total struct {
	Rounds int64 `json:"rounds"`
	// PAhead is the chance that the players are ahead, and so that the house loses.
	PAhead float64 `json:"p_ahead"`
	Exact[stats.Money]
	// BinWidth is zero unless the outcomes are pooled, as [stats.Total.Distribution]
	// tells. They are empty if even that is too much. No other figure depends on them.
	BinWidth  stats.Money             `json:"bin_width,omitzero"`
	Quantiles []Quantile[stats.Money] `json:"quantiles"`

	Stakes  []StakeRounds `json:"stakes"`
	Wagered float64       `json:"wagered"`
	// ReturnToPlayer is the share of Wagered that comes back. Prizes round down to
	// the cent, and Rounding is how far that puts it below the return at the game's own stake.
	ReturnToPlayer float64 `json:"return_to_player"`
	Rounding       float64 `json:"rounding"`

	// Reserve covers the house's loss at every moment, but for a chance of Risk. If
	// it is a bound, as [stats.Total.Reserve] tells, less might do.
	Risk           float64     `json:"house_risk"`
	Reserve        stats.Money `json:"reserve"`
	ReserveIsBound bool        `json:"reserve_is_bound"`
	// ClosingLoss is the loss at the end that is passed with a chance of Risk, or 0.
	ClosingLoss stats.Money `json:"closing_loss"`
}

// A PAR sheet is the account of a game's prizes that a test lab asks for.
type PAR struct {
	Payout
	// Combinations is the number of equally likely results, or 0 if it is not known.
	Combinations uint64 `json:"combinations,omitzero"`
	// Volatility is the standard deviation of a round, in stakes.
	Volatility float64 `json:"volatility"`
	// Prizes run from the highest down.
	Prizes []Prize `json:"prizes"`
	// Ranges hold the observed return with a chance of at least Confidence.
	Confidence stats.Confidence `json:"confidence"`
	Ranges     []ReturnRange    `json:"ranges"`
}

// A Prize is a line of a PAR sheet.
type Prize struct {
	Name string `json:"name,omitempty"`
	// Prize is all that comes back, and Pays is that as a multiple of the stake.
	Prize        stats.Money `json:"prize"`
	Pays         float64     `json:"pays"`
	Combinations uint64      `json:"combinations,omitzero"`
	Probability  float64     `json:"probability"`
	// Return is its part of the return to player.
	Return float64 `json:"return"`
}

// A ReturnRange is where the share of the stakes that has come back should lie
// after so many plays. Its ends are quantiles of the exact total.
type ReturnRange struct {
	Plays int64 `json:"plays"`
	// Return is nil if the total is too large to solve.
	Return *[2]float64 `json:"return"`
}
