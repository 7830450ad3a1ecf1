package gamereport

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"io"
	"maps"

	"github.com/croupier/croupier/internal/optional"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/report"
)

// A sweep holds a study for each cell, or for the first few if it is partial.
type sweep struct {
	SweepRequest
	studies []*study
	partial bool
	contest
}

// Sweep makes each study in turn, once it has checked them all, and then holds each system
// in each cell against the best. It refuses a setting that changes nothing. A shard has no report.
func Sweep(ctx context.Context, r SweepRequest) (*report.Report, error) {
	var shard bytes.Buffer // so that it is written whole or not at all
	plans, err := r.plans(&shard)
	if err != nil {
		return nil, err
	}
	s := &sweep{SweepRequest: r}
	err = s.run(ctx, plans)
	switch {
	case err != nil && (ctx.Err() == nil || len(s.studies) == 0 || r.Options.IsShard()):
		return nil, err
	case err != nil:
		s.partial, s.contest = true, contest{entries: s.listEntries()}
	case r.Options.IsShard():
		_, err = shard.WriteTo(r.Options.Shard.Output)
		return nil, err
	}
	return s.report(), err
}

func (s *sweep) run(ctx context.Context, plans []*plan) error {
	played := int64(0)
	for cell, p := range plans {
		if progress := s.Options.Progress; progress != nil {
			p.Options.Progress = func(done, planned int64) { progress(played+done, played+planned*int64(len(plans)-cell)) }
		}
		study, err := p.run(ctx)
		if study != nil {
			played += optional.OrZero(study.result).Trials
			s.studies = append(s.studies, study)
		}
		if err != nil {
			return s.at(cell, err)
		}
	}
	if s.Options.IsShard() {
		return nil
	}
	if err := cmp.Or(plans[0].refuseIdleScripts(s.studies...), s.refuseIdleSettings(s.findingsOf)); err != nil {
		return err
	}
	return s.judge(ctx)
}

// study returns the request of a cell.
func (r SweepRequest) study(cell int, shard io.Writer) (StrategyRequest, error) {
	study := r.Studies[cell%len(r.Studies)]
	study.Detail, study.Set = report.Brief, maps.Collect(maps.All(study.Set))
	for i, place := range r.places(cell) {
		s := r.Settings[i]
		if _, isSet := study.Set[s.Name]; isSet && s.IsConstant {
			return study, setting.Errorf("sweep", "%.40s is in both {set} and {sweep}: leave it out of one", s.Name)
		} else if s.IsConstant {
			study.Set[s.Name] = s.typed(place)
		}
	}
	o := &study.Options
	o.Checkpoint, o.Shard, o.Merge, o.Part = r.Options.Checkpoint, r.Options.Shard, r.Options.Merge, &cell
	if o.IsShard() {
		o.Shard.Output = shard
	}
	return study, nil
}

func (r SweepRequest) plans(shard io.Writer) (plans []*plan, err error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	shared := new(optima)
	for cell := range r.cells() {
		study, err := r.study(cell, shard)
		if err != nil {
			return nil, err
		}
		p, err := resumedPlan(study)
		if cell > 0 && plans[cell-1].isEarlier && (err != nil || !p.lab.Resumes(p.Systems, p.Options)) {
			if earlier := earlierPlan(study); earlier != nil {
				p, err = earlier, nil // the values still to come go on as the sweep began
			}
		}
		if err != nil {
			return nil, r.at(cell, err)
		}
		p.optima, p.swept = shared, r.names()
		plans = append(plans, p)
		if len(p.Systems) != len(plans[0].Systems) {
			return nil, setting.Errorf("sweep", "{sweep}: the studies have different systems: give each the same ones")
		}
		shared.skipsTable = shared.skipsTable || p.bestKey() != plans[0].bestKey()
	}
	return plans, r.refuseIdleSettings(func(cell int) any { return &plans[cell].StrategyRequest })
}

// refuseIdleSettings returns an error for a setting that changes nothing: one whose cells all
// give the same JSON, of their requests or of their findings.
func (r SweepRequest) refuseIdleSettings(of func(cell int) any) error {
	digests := make([][sha256.Size]byte, r.cells())
	for cell := range digests {
		data, err := json.Marshal(of(cell))
		if err != nil {
			return nil //nolint:nilerr // what has no JSON cannot be shown to be the same
		}
		digests[cell] = sha256.Sum256(data)
	}
	stride := len(digests)
	for i, s := range r.Settings {
		stride /= len(s.Values)
		isIdle := len(s.Values) > 1
		for cell := range digests {
			isIdle = isIdle && digests[cell] == digests[cell-stride*r.places(cell)[i]]
		}
		if isIdle {
			return setting.Errorf("sweep", "{sweep}: %.40s changes nothing in this run, as every value plays alike: "+
				"sweep another setting, or other values", s.Name)
		}
	}
	return nil
}

// findingsOf returns all that a cell's study found.
func (s *sweep) findingsOf(cell int) any {
	study := s.studies[cell]
	found := []any{optional.OrZero(study.onBet.Optimum).PTarget}
	for i := range study.Systems {
		found = append(found, study.json(&study.Systems[i]))
	}
	return found
}
