package gamereport

import (
	"context"
	"fmt"
	"math"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/unit"
)

// MaxSweep is the most studies in a sweep.
const MaxSweep = 100

// A SweepRequest asks for studies of the same systems that differ in one setting.
type SweepRequest struct {
	// Setting names what differs, such as "unit", and Unit is how its values are shown.
	Setting string
	Unit    unit.Unit
	Steps   []SweepStep
	// Checkpoint names one file for the whole sweep, in place of the studies' own.
	Checkpoint string
	// Progress is as in [batch.Options], for the whole sweep.
	Progress func(done, planned int64)
}

// A SweepStep is the request for one value of the setting.
type SweepStep struct {
	Value float64
	Study StrategyRequest
}

// A sweep holds a study for each value, or for the first few if it is partial.
type sweep struct {
	SweepRequest
	studies []*study
	partial bool
}

// Sweep makes each study in turn, once it has checked them all. It needs 1 to
// 100 steps, and cannot be split into shards.
func Sweep(ctx context.Context, r SweepRequest) (*report.Report, error) {
	plans, err := r.plans()
	if err != nil {
		return nil, err
	}
	s, played := &sweep{SweepRequest: r}, int64(0)
	for i, p := range plans {
		if r.Progress != nil {
			p.Options.Progress = func(done, planned int64) { r.Progress(played+done, played+planned*int64(len(plans)-i)) }
		}
		study, err := p.run(ctx)
		if study != nil {
			played += optional.OrZero(study.result).Trials
			s.studies = append(s.studies, study)
		}
		if s.partial = err != nil; s.partial && (ctx.Err() == nil || len(s.studies) == 0) {
			return nil, r.at(i, err)
		} else if s.partial {
			return s.report(), err
		}
	}
	if err := plans[0].refuseIdleScripts(s.studies...); err != nil {
		return nil, err
	}
	return s.report(), nil
}

func (r SweepRequest) plans() (plans []*plan, err error) {
	if len(r.Steps) == 0 || len(r.Steps) > MaxSweep {
		return nil, setting.Errorf("sweep", "{sweep}: cannot try %d values: give 1 to %d", len(r.Steps), MaxSweep)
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
			return nil, r.at(i, err)
		case math.IsNaN(step.Value) || math.IsInf(step.Value, 0):
			return nil, setting.Errorf("sweep", "{sweep}: %v is not a value: use a finite number", step.Value)
		case p.Options.IsShard() || p.Options.Merge != nil:
			return nil, setting.Errorf("shard",
				"a sweep cannot be split into shards: leave out {shard}, or shard each value's own run")
		case len(plans) > 0 && len(p.Systems) != len(plans[0].Systems):
			return nil, setting.Errorf("sweep", "{sweep}: the studies have different systems: give each the same ones")
		}
		plans = append(plans, p)
	}
	return plans, nil
}

// at names the step that an error came at.
func (r SweepRequest) at(step int, err error) error {
	return fmt.Errorf("with %s %v: %w", r.Setting, r.value(step), err)
}

func (r SweepRequest) value(step int) unit.Figure { return r.Unit.Exact(r.Steps[step].Value) }
