package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/unit"
)

// A Measure is one figure of an analysis: exact, simulated or both. With neither it
// does not apply, and is null in JSON.
type Measure struct {
	// Key is its name in JSON and CSV. Label is for people: tables leave out a measure that has none.
	Key, Label string
	Unit       unit.Unit
	Exact      *float64
	Simulated  *stats.Estimate
	// Adjusted is the simulated value with the luck taken out, if that was done.
	Adjusted *stats.Estimate
}

// NewMeasure returns a measure that has no value yet.
func NewMeasure(key, label string, u unit.Unit) Measure {
	return Measure{Key: key, Label: label, Unit: u}
}

// WithExact returns the measure with its exact value, unless that is NaN.
func (m Measure) WithExact(value float64) Measure {
	if !math.IsNaN(value) {
		m.Exact = &value
	}
	return m
}

// WithEstimate returns the measure with its simulated value, unless that is NaN.
func (m Measure) WithEstimate(e stats.Estimate) Measure {
	if !math.IsNaN(e.Mean) {
		m.Simulated = &e
	}
	return m
}

// Scaled returns m with the values of factor × another measure + offset.
func (m Measure) Scaled(from Measure, factor, offset float64) Measure {
	if from.Exact != nil {
		m = m.WithExact(float64(factor**from.Exact) + offset)
	}
	if from.Simulated != nil {
		m = m.WithEstimate(from.Simulated.Scale(factor, offset))
	}
	return m
}

// If returns the measure if it applies, and otherwise one with no value.
func (m Measure) If(applies bool) Measure {
	if !applies {
		return NewMeasure(m.Key, m.Label, m.Unit)
	}
	return m
}

// Simulation returns the measure without its exact value, to say what a batch came to.
func (m Measure) Simulation() Measure {
	m.Exact = nil
	return m
}

// IsKnown reports whether the measure has any value.
func (m Measure) IsKnown() bool { return m.Exact != nil || m.Simulated != nil }

// Best returns the most that is known: the exact value with no interval round it, or
// else the adjusted estimate, or else the plain one. Its mean is NaN if there is neither.
func (m Measure) Best() stats.Estimate {
	switch {
	case m.Exact != nil:
		return stats.Estimate{Mean: *m.Exact, Low: *m.Exact, High: *m.Exact}
	case m.Simulated != nil:
		return *cmp.Or(m.Adjusted, m.Simulated)
	}
	return stats.Estimate{Mean: math.NaN()}
}

// Value returns the exact value, or else the mean of the best estimate, or else NaN.
func (m Measure) Value() float64 { return m.Best().Mean }

// String writes the value for a sentence: "2.703%" if it is exact, and "about 2.7%",
// to the digits that its interval supports, if it is simulated.
func (m Measure) String() string {
	switch best := m.Best(); {
	case !m.IsKnown():
		return "unknown"
	case best.Margin() > 0:
		return "about " + m.Unit.Roughly(best).String()
	default:
		return m.Unit.Brief(best.Mean).String()
	}
}

// Cell returns the value for one cell of a table: "2.70%", or "2.7% ±0.1%" if it is simulated.
func (m Measure) Cell() any {
	switch best := m.Best(); {
	case !m.IsKnown():
		return "-"
	case best.Margin() > 0:
		mean := m.Unit.Estimated(best)
		return fmt.Sprint(mean, " ±", m.Unit.Round(best.Margin(), mean.Decimals))
	default:
		return m.Unit.Aligned(best.Mean)
	}
}

// MarshalJSON writes an exact measure as a number. It writes a simulated one as an
// object of mean, stderr, ci95 and exact_mean, with confidence and ci if a level was
// asked for, and any adjusted one within it. What has no bound is null.
func (m Measure) MarshalJSON() ([]byte, error) {
	if m.Simulated == nil {
		return json.Marshal(finite(m.Value()))
	}
	return marshal(m.members())
}

func (m Measure) members() object {
	e := *m.Simulated
	interval := func(e stats.Estimate) any { return [2]*float64{finite(e.Low), finite(e.High)} }
	members := object{{"mean", finite(e.Mean)}, {"stderr", finite(e.StdErr)}, {"ci95", interval(e.At95())}}
	if e.Confidence != 0 {
		members = append(members, member{"confidence", e.Confidence}, member{"ci", interval(e)})
	}
	if m.Adjusted != nil {
		members = append(members, member{"adjusted", Measure{Exact: m.Exact, Simulated: m.Adjusted}})
	}
	return append(members, member{"exact_mean", Measure{Exact: m.Exact}})
}

func finite(x float64) *float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	return &x
}

// Measures are some figures, in the order that they are shown in.
type Measures []Measure

// Get returns the measure that has a key, or one with no value.
func (ms Measures) Get(key string) Measure {
	if i := slices.IndexFunc(ms, func(m Measure) bool { return m.Key == key }); i >= 0 {
		return ms[i]
	}
	return Measure{Key: key}
}

// Shown returns those that have a label and a value.
func (ms Measures) Shown() Measures {
	return slices.DeleteFunc(slices.Clone(ms), func(m Measure) bool { return m.Label == "" || !m.IsKnown() })
}

// Table gives each measure a row. If any is simulated, it has its interval, and the exact value beside it.
func (ms Measures) Table(title string) Table {
	t := Table{Title: title}
	shown := ms.Shown()
	simulated := slices.IndexFunc(shown, func(m Measure) bool { return m.Simulated != nil })
	if simulated >= 0 {
		t.confidence = shown[simulated].Simulated.Confidence
		t.Columns = []string{"", "Simulated", t.confidence.String() + " interval", "Exact"}
	}
	for _, m := range shown {
		switch {
		case simulated < 0:
			t.Add(m.Label, m.Unit.Exact(*m.Exact))
		case m.Simulated == nil:
			t.Add(m.Label, "-", "-", m.Unit.Exact(*m.Exact))
		case m.isCertain():
			t.Add(m.Label, m.Unit.Exact(*m.Exact), "-", m.Unit.Exact(*m.Exact))
		default:
			t.compare(m)
		}
	}
	if simulated >= 0 && slices.ContainsFunc(shown, func(m Measure) bool { return m.Adjusted != nil }) {
		t.Columns = slices.Insert(t.Columns, 3, "Luck taken out")
		for i, m := range shown {
			t.Rows[i] = slices.Insert(t.Rows[i], 3, Measure{Unit: m.Unit, Simulated: m.Adjusted}.Cell())
		}
	}
	return t
}

// isCertain reports whether a simulated chance could only have been 0 or 100%, and was.
func (m Measure) isCertain() bool {
	return m.Unit == unit.Percent && m.Exact != nil && (*m.Exact == 0 || *m.Exact == 1) && m.Simulated.Mean == *m.Exact
}

func (t *Table) compare(m Measure) {
	figure := m.Unit.Estimated(*m.Simulated)
	mean, exact := any(figure), any("-")
	if math.IsInf(figure.Value, 0) {
		mean = "no bound"
	}
	if m.Exact != nil {
		exact = m.Unit.Round(*m.Exact, figure.Decimals)
		// Figures that are one another rescaled, as a return and an edge are, miss by as
		// many standard errors. They are one check, and not several.
		miss := numbers.SixDigits(math.Abs(m.Simulated.Mean-*m.Exact) / m.Simulated.StdErr)
		if m.Simulated.StdErr > 0 && !slices.Contains(t.misses, miss) {
			t.misses = append(t.misses, miss)
			if m.Simulated.Contains(*m.Exact) {
				t.inside++
			}
		}
	}
	t.Add(m.Label, mean, m.Unit.Interval(*m.Simulated), exact)
}

// Rows returns a row of a sheet for each measure that has a value: some first cells,
// then its key, its exact value, its estimate and the ends of its interval.
func (ms Measures) Rows(first ...any) (rows [][]any) {
	for _, m := range ms {
		cells := []any{m.Key, nil, nil, nil, nil}
		if m.Exact != nil {
			cells[1] = *m.Exact
		}
		if e := m.Simulated; e != nil {
			cells[2], cells[3], cells[4] = e.Mean, e.Low, e.High
		}
		if m.IsKnown() {
			rows = append(rows, slices.Concat(first, cells))
		}
	}
	return rows
}
