package batch_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func TestOptionsTravelWithoutWhatBelongsToTheProcess(t *testing.T) {
	opts := batch.Options{Trials: 5, Seed: 1<<64 - 1, Generator: generatorNamed("glibc"), Confidence: 0.99, Precision: 0.5,
		Workers: 3, Checkpoint: "run", Shard: batch.Shard{Count: 2}, Progress: func(int64, int64) {}}
	const want = `{"trials":5,"seed":18446744073709551615,"rng":"glibc","confidence":0.99,"precision":0.5}`
	var read batch.Options
	if err := json.Unmarshal([]byte(want), &read); err != nil {
		t.Fatal(err)
	}
	for _, o := range []batch.Options{opts, read} {
		if got, err := json.Marshal(o); string(got) != want {
			t.Errorf("wrote %s, %v", got, err)
		}
	}
}

func TestAResultComesThroughJSON(t *testing.T) {
	for _, values := range []int{6, 10_000} { // the second rounds its histogram
		var all []stats.Money
		for v := range values {
			all = append(all, stats.Money(v-3))
		}
		game := batch.Game[stats.Money]{Exact: stats.EquallyLikely(all...), Play: func(src rand.Source) stats.Money { return all[rng.IntN(src, values)] }}
		result, err := batch.Simulate(t.Context(), game, batch.Options{Trials: 20_000, Confidence: 0.99})
		if err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(result)
		var read batch.Result[stats.Money]
		if err != nil || json.Unmarshal(data, &read) != nil {
			t.Fatal("no round trip: ", err)
		}
		// A histogram's table may be laid out in another order.
		parts := func(r *batch.Result[stats.Money]) []any {
			return []any{r.Status, r.Estimate, r.Counts, r.Trace, r.Exact, r.Tally.Moments, r.Tally.Bins(), r.Tally.Rounded()}
		}
		if !reflect.DeepEqual(parts(&read), parts(result)) {
			t.Errorf("a result of %d values changed", values)
		}
	}
}
