package gamereport

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/analysis"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
)

// MaxSweep is the most studies in a sweep.
const MaxSweep = 100

// A SweepRequest asks for studies of the same systems that differ in one setting.
type SweepRequest[G Game] struct {
	// Setting names what differs, such as "unit", and Unit is how its values are shown.
	Setting string         `json:"setting"`
	Unit    chart.Unit     `json:"unit"`
	Steps   []SweepStep[G] `json:"steps"`
	// Checkpoint names one file for the whole sweep, in place of the studies' own.
	Checkpoint string `json:"-"`
	// Progress is as in [batch.Options], for the whole sweep.
	Progress func(done, planned int64) `json:"-"`
}

// A SweepStep is the request for one value of the setting.
type SweepStep[G Game] struct {
	Value float64            `json:"value"`
	Study StrategyRequest[G] `json:"study"`
}

// SweepFindings hold a study for each value, or for the first few if they are partial.
type SweepFindings[G any] struct {
	Setting string     `json:"setting"`
	Partial bool       `json:"partial"`
	Sweep   []Swept[G] `json:"sweep"`

	ChartData chart.Unit `json:"chart_data,omitzero"`
}

// Swept is the study of one value.
type Swept[G any] struct {
	Value float64 `json:"value"`
	StrategyFindings[G]
}

// Sweep makes each study in turn, once it has checked them all. It needs 1 to
// [MaxSweep] steps, and cannot be split into shards.
func Sweep[G Game](ctx context.Context, r SweepRequest[G]) (*SweepFindings[G], error) {
	found := &SweepFindings[G]{Setting: r.Setting, ChartData: r.Unit, Sweep: []Swept[G]{}}
	plans, err := r.plans(found)
	if err != nil {
		return nil, err
	}
	played := int64(0)
	for i, p := range plans {
		if r.Progress != nil {
			p.Options.Progress = func(done, planned int64) { r.Progress(played+done, played+planned*int64(len(plans)-i)) }
		}
		study, err := p.study(ctx)
		if study != nil {
			study.ChartData, played = nil, played+study.Trials
			found.Sweep = append(found.Sweep, Swept[G]{Value: r.Steps[i].Value, StrategyFindings: *study})
		}
		if found.Partial = err != nil; found.Partial && (ctx.Err() == nil || len(found.Sweep) == 0) {
			return nil, found.at(r.Steps[i].Value, err)
		} else if found.Partial {
			return found, err
		}
	}
	var studies []*StrategyFindings[G]
	for i := range found.Sweep {
		studies = append(studies, &found.Sweep[i].StrategyFindings)
	}
	if err := plans[0].refuseIdleScripts(studies...); err != nil {
		return nil, err
	}
	return found, nil
}

func (r SweepRequest[G]) plans(found *SweepFindings[G]) (plans []*plan[G], err error) {
	if len(r.Steps) == 0 || len(r.Steps) > MaxSweep {
		return nil, fmt.Errorf("--sweep: cannot try %d values: give 1 to %d", len(r.Steps), MaxSweep)
	}
	for i, step := range r.Steps {
		study := step.Study
		study.Detail, study.Options.Checkpoint, study.Options.Part = report.Brief, r.Checkpoint, &i
		p, err := resumedPlan(study)
		if i > 0 && plans[i-1].isEarlier && (err != nil || !p.lab.Resumes(p.Systems, p.Options)) {
			if earlier := earlierPlan(study); earlier != nil {
				p, err = earlier, nil // the values still to come go on as the sweep began
			}
		}
		switch {
		case err != nil:
			return nil, found.at(step.Value, err)
		case math.IsNaN(step.Value) || math.IsInf(step.Value, 0):
			return nil, fmt.Errorf("--sweep: %v is not a value: use a finite number", step.Value)
		case analysis.IsShard(p.Options) || p.Options.Merge != nil:
			return nil, errors.New("a sweep cannot be split into shards: leave out --shard, or shard each value's own run")
		case len(plans) > 0 && len(p.Systems) != len(plans[0].Systems):
			return nil, errors.New("--sweep: the studies have different systems: give each the same ones")
		}
		plans = append(plans, p)
	}
	return plans, nil
}

// at names the value that an error came at.
func (f *SweepFindings[G]) at(value float64, err error) error {
	return fmt.Errorf("with %s %v: %w", f.Setting, report.ExactFigure(f.ChartData, value), err)
}
