package game

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/strategy"
)

// Limits on a [Table].
const (
	maxRows = 1 << 20 // a little over a million
	maxPays = 1e9

	maxStake = stats.MaxMoney / maxPays // so that every prize is an amount
)

// A Row is one way for a round to end.
type Row struct {
	Name string `json:"name,omitempty"` // for display only
	// Weight is in proportion to its chance, as its number of combinations is.
	Weight uint64 `json:"weight"`
	// Pays is the multiple of the stake that comes back: 0 for a loss, 1 for a
	// push and 2 for even money. It is rounded to six decimals or, if the
	// table has a stake, down to a whole number of cents.
	Pays float64 `json:"pays"`
}

// A Config is what a [Table] is made from.
type Config struct {
	Rows []Row `json:"rows"`
	// Stake is what a round costs, up to $10,000. If it is 0, see [Table.Odds].
	Stake stats.Money `json:"stake,omitzero"`
	// Approximate says that the weights stand for chances, and count nothing.
	Approximate bool `json:"approximate,omitzero"`
	// Notes say how a file's figures were adjusted.
	Notes []string `json:"notes,omitempty"`
	// Reading says what a file was taken to hold.
	Reading string `json:"reading,omitempty"`
}

// rounded returns a multiple as the table pays it.
func (c *Config) rounded(pays float64) float64 {
	if c.Stake == 0 {
		return math.Abs(math.Round(pays*millionths) / millionths)
	}
	// A whole number of cents may have come out of a division a little short.
	cents := float64(pays * float64(c.Stake))
	if nearest := math.Round(cents); math.Abs(cents-nearest) <= 1e-15*cents {
		cents = nearest
	}
	return math.Abs(math.Floor(cents)) / float64(c.Stake)
}

// A Table is a game in which a round draws one row. It never changes, so
// goroutines may share it. The zero value has no rows, and cannot be played.
type Table struct {
	config Config
	draw   rng.Weighted
	prizes []stats.Money // by row
	odds   stats.Odds
}

// millionths is the precision of what a row pays.
const millionths = 1e6

// NewTable checks a table. Rows with the same name and pays are joined at the
// first of them, and those without weight are dropped.
func NewTable(config Config) (*Table, error) {
	if len(config.Rows) > maxRows {
		return nil, errTooManyRows
	}
	if config.Stake < 0 || config.Stake > maxStake {
		return nil, fmt.Errorf("a round cannot cost %v: use a stake of up to %v", config.Stake, maxStake)
	}
	t := &Table{config: config}
	t.config.Rows, t.config.Notes = nil, slices.Clone(config.Notes)
	places, total := map[Row]int{}, uint64(0)
	for i, row := range config.Rows {
		if !(row.Pays >= 0 && row.Pays <= maxPays) {
			return nil, fmt.Errorf("row %d pays %v: %s", i+1, row.Pays, whatPaysIs)
		}
		if total += row.Weight; total < row.Weight {
			return nil, errors.New("the weights add up to 2^64 or more: divide them by a common factor")
		}
		if row.Weight == 0 {
			continue
		}
		key := Row{Name: row.Name, Pays: config.rounded(row.Pays)}
		place, known := places[key]
		if !known {
			place = len(t.config.Rows)
			places[key], t.config.Rows = place, append(t.config.Rows, key)
		}
		t.config.Rows[place].Weight += row.Weight
	}
	if total == 0 {
		return nil, errors.New("no row of the table can come up: give at least one a weight above 0")
	}
	return t, t.price()
}

const whatPaysIs = "write the multiple of the stake that comes back, from 0 to 1e9, " +
	"such as 0 for a loss and 36 for 35 to 1"

var errTooManyRows = fmt.Errorf("the table has over %d rows: join those that pay alike", maxRows)

// stake returns the table's own stake, or else the least power of ten dollars that
// makes each prize a whole number of cents.
func (c *Config) stake() stats.Money {
	if c.Stake > 0 {
		return c.Stake
	}
	stake := stats.Dollar
	for _, row := range c.Rows {
		for stats.Money(math.Round(row.Pays*millionths))%(millionths/stake) != 0 {
			stake *= 10
		}
	}
	return stake
}

// price works out the prizes and their odds.
func (t *Table) price() error {
	rows, stake := t.config.Rows, t.config.stake()
	t.prizes = make([]stats.Money, len(rows))
	weights, byPrize := make([]uint64, len(rows)), map[stats.Money]uint64{}
	for i, row := range rows {
		t.prizes[i] = stats.Money(math.Round(row.Pays * float64(stake)))
		weights[i] = row.Weight
		byPrize[t.prizes[i]] += row.Weight
	}
	draw, drawErr := rng.NewWeighted(weights...)
	prizes, prizesErr := stats.FromWeights(byPrize)
	if err := errors.Join(drawErr, prizesErr); err != nil {
		return err
	}
	odds, err := stats.NewOdds(prizes, stake)
	t.draw, t.odds = *draw, odds
	return err
}

// Config returns a copy of the table's rows, as they stand once joined.
func (t *Table) Config() Config {
	config := t.config
	config.Rows, config.Notes = slices.Clone(config.Rows), slices.Clone(config.Notes)
	return config
}

// MarshalJSON writes the [Config].
func (t Table) MarshalJSON() ([]byte, error) { return json.Marshal(t.config) }

// UnmarshalJSON reads a [Config], and checks it as [NewTable] does.
func (t *Table) UnmarshalJSON(data []byte) error {
	var config Config
	if err := json.Unmarshal(data, &config); err != nil {
		return err
	}
	read, err := NewTable(config)
	if err == nil {
		*t = *read
	}
	return err
}

// Odds returns the exact distribution of a round's prize. A table with no stake of
// its own has $1, unless a prize would then have a fraction of a cent: a row that
// pays 0.125 makes it $10.
func (t *Table) Odds() stats.Odds { return t.odds }

// Draw plays a round, and returns its row in [Table.Config] and its prize at the
// stake of [Table.Odds]. It allocates nothing, and panics if src is nil.
func (t *Table) Draw(src rand.Source) (row int, prize stats.Money) {
	if len(t.prizes) == 0 {
		return 0, 0
	}
	row = t.draw.Draw(src)
	return row, t.prizes[row]
}

// Simulate plays a batch of rounds and tallies their prizes. The result's Counts
// are by row. Cancellation is as for [batch.Simulate].
func (t *Table) Simulate(ctx context.Context, opts batch.Options) (*batch.Result[stats.Money], error) {
	if len(t.prizes) == 0 {
		return nil, errNoRows
	}
	result, err := batch.Simulate(ctx, batch.Game[stats.Money]{
		Name: "pay table", Settings: map[string]fingerprint{"table": fingerprint(t.config)},
		Values: t.prizes, Count: t.draw.Count,
		// Each block costs a pass over the rows.
		BlockSize: max(1<<20, 16*int64(len(t.prizes))),
	}, opts)
	if result != nil {
		// Given beforehand, it would be searched for every row of every block.
		result.Exact = t.odds.Prizes()
	}
	return result, err
}

var errNoRows = errors.New("the table has no rows: make it with NewTable or ReadTable")

// A fingerprint stands for the rows in a checkpoint.
type fingerprint Config

func (f fingerprint) MarshalText() ([]byte, error) {
	hash := sha256.New()
	for _, row := range f.Rows {
		fmt.Fprintln(hash, row.Weight, int64(math.Round(row.Pays*millionths)))
	}
	if f.Stake > 0 {
		fmt.Fprintln(hash, f.Stake)
	}
	return fmt.Appendf(nil, "%x", hash.Sum(nil)[:16]), nil
}

// Wager returns the table as the game of a betting system. Outcome i is row i,
// unless there are too many rows for that: those that pay alike are then one.
func (t *Table) Wager() (strategy.Wager, error) {
	if len(t.prizes) == 0 {
		return strategy.Wager{}, errNoRows
	}
	if len(t.prizes) > strategy.MaxWagerOutcomes && t.odds.Prizes().Len() < len(t.prizes) {
		config := t.Config()
		for i := range config.Rows {
			config.Rows[i].Name = ""
		}
		nameless, err := NewTable(config)
		if err != nil {
			return strategy.Wager{}, err
		}
		return nameless.Wager()
	}
	if len(t.prizes) > strategy.MaxWagerOutcomes {
		return strategy.Wager{}, fmt.Errorf("the table pays %d different amounts, and a betting system can play %d: "+
			"round them to fewer digits", len(t.prizes), strategy.MaxWagerOutcomes)
	}
	w, total := strategy.Wager{Stake: t.odds.Stake(), Draw: t.draw.Draw}, uint64(0)
	for _, row := range t.config.Rows {
		total += row.Weight
	}
	for i, row := range t.config.Rows {
		if row.Name == "" {
			row.Name = strconv.FormatFloat(row.Pays, 'f', -1, 64) + "x"
		}
		w.Outcomes = append(w.Outcomes,
			strategy.Outcome{Name: row.Name, Probability: float64(row.Weight) / float64(total), Net: t.prizes[i] - w.Stake})
	}
	return w, nil
}
