package gamereport

import (
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/strategy"
)

// StrategyFindings compare betting systems. What was not asked for, or not found, is nil.
type StrategyFindings[G any] struct {
	Game G `json:"game"`
	Staking
	report.Run
	Record *LogSummary `json:"record,omitempty"`
	// Best is the most that any stakes on the game's own bet could do. BestUnsolved is why it was not found.
	Best         *BestPlay `json:"best"`
	BestUnsolved string    `json:"best_unsolved,omitempty"`

	Systems []System `json:"systems"`
	// EffortHelps says that a solver which gave up might finish with more effort.
	EffortHelps bool `json:"effort_helps,omitempty"`
	// Differences hold each system less each one before it, on the same rounds. That
	// of two solved systems has an exact mean.
	Differences []Difference `json:"differences"`
	// PrecisionOf is the figure that the run's precision, if it has one, applies to.
	PrecisionOf string `json:"precision_of,omitempty"`

	ChartData *studyCharts `json:"chart_data,omitempty"`
}

// BestPlay is the highest chance of the target, and the first stake that gives it.
type BestPlay struct {
	// On names the bet that it is the best on. Another bet may do better.
	On      string      `json:"on"`
	PTarget float64     `json:"p_target"`
	Stake   stats.Money `json:"stake"`
}

// A System is one system's part in a study.
type System struct {
	Name      string     `json:"name"`
	Simulated *Simulated `json:"simulated"`
	Exact     *Solved    `json:"exact"`
	// Unsolved is why the solver gave up, and Note is anything else to be said.
	Unsolved string    `json:"unsolved,omitempty"`
	Note     string    `json:"note,omitempty"`
	Need     *Need     `json:"smallest_bankroll,omitempty"`
	Recorded *Recorded `json:"recorded,omitempty"`
}

// Simulated holds the figures of a system's simulated sessions.
type Simulated struct {
	strategy.Figures[float64]
	MeanLargestStake float64 `json:"mean_largest_stake"`
	MeanDrawdown     float64 `json:"mean_drawdown"`
	// The peaks and losing runs are nil if a checkpoint or shard did not keep them.
	MeanPeak      *float64 `json:"mean_peak"`
	MeanLosingRun *float64 `json:"mean_longest_losing_run"`
	// CI95 and StdErr are those of the figures above, by their JSON keys. See [System.Estimates].
	CI95   map[string][2]float64 `json:"ci95"`
	StdErr map[string]float64    `json:"stderr"`
	// CI holds the intervals at a Confidence, if one was asked for.
	Confidence stats.Confidence      `json:"confidence,omitzero"`
	CI         map[string][2]float64 `json:"ci,omitempty"`

	LargestStake    stats.Money  `json:"largest_stake"`
	DeepestDrawdown stats.Money  `json:"deepest_drawdown"`
	Peak            *stats.Money `json:"peak"`
	LosingRun       *int64       `json:"longest_losing_run"`
	// These are the first sessions to end with the most and the least, for [Replay].
	BestSession  int64       `json:"best_session"`
	WorstSession int64       `json:"worst_session"`
	BestFinal    stats.Money `json:"best_final"`
	WorstFinal   stats.Money `json:"worst_final"`

	FinalQuantiles  []report.Quantile[stats.Money] `json:"final_quantiles"`
	RoundsQuantiles []report.Quantile[int64]       `json:"rounds_quantiles"`
	FinalHistogram  []stats.Bin[stats.Money]       `json:"final_histogram"`
}

// Solved holds the exact figures of a system's sessions.
type Solved struct {
	strategy.Figures[float64]
	Dropped        float64                        `json:"dropped"` // as in [strategy.Odds]
	FinalQuantiles []report.Quantile[stats.Money] `json:"final_quantiles"`
}

// A Need is the smallest bankroll whose risk of ruin is at most MaxRuin. If no
// money is enough, it has only a Reason.
type Need struct {
	MaxRuin  float64          `json:"max_ruin"`
	Bankroll *stats.Money     `json:"bankroll"`
	Risk     *report.Estimate `json:"risk"`
	Reason   string           `json:"reason,omitempty"`
}

// Recorded is a system's session on a [Record], with the shares of fair sessions
// that end lower and higher.
type Recorded struct {
	strategy.Session
	PLower  *report.Estimate `json:"p_lower"`
	PHigher *report.Estimate `json:"p_higher"`
}

// A Difference is the figures of one system less those of another.
type Difference struct {
	System    string          `json:"system"`
	Less      string          `json:"less"`
	PTarget   report.Estimate `json:"p_target"`
	PRuin     report.Estimate `json:"p_ruin"`
	MeanFinal report.Estimate `json:"mean_final"`
}

// studyCharts hold what only a study's charts and sheets need. Lists are by system.
type studyCharts struct {
	Result *strategy.Result `json:"result"`
	// Finals are the final bankrolls: exact if they were solved, else simulated.
	Finals  []stats.Distribution[stats.Money] `json:"finals"`
	Plan    []strategy.Advice                 `json:"plan"`
	Fans    []chart.Lines                     `json:"fans"`
	HeatMap *chart.HeatMap                    `json:"heat_map"`
	States  [][]strategy.State                `json:"states"`
}
