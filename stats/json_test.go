package stats_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/croupier/croupier/stats"
)

func TestOddsComeThroughJSON(t *testing.T) {
	odds := must(stats.NewOdds(stats.EquallyLikely[stats.Money](0, 0, 0, 250), stats.Dollar))
	const want = `{"outcomes":[{"value":0,"probability":0.75},{"value":2.5,"probability":0.25}],"stake":1,"prizes":true}`
	if got, err := json.Marshal(odds); string(got) != want {
		t.Errorf("wrote %s, %v", got, err)
	}
	var read stats.Odds
	if err := json.Unmarshal([]byte(want), &read); err != nil || !reflect.DeepEqual(read, odds) {
		t.Errorf("read %v, %v", read, err)
	}
	prizes := read.Prizes()
	if err := json.Unmarshal([]byte(`[{"value":1,"probability":0.5}]`), &prizes); err == nil || prizes.Len() != 2 {
		t.Errorf("half a distribution gave %v, %v", prizes, err)
	}
	if got, _ := json.Marshal(stats.Distribution[int]{}); string(got) != "[]" {
		t.Errorf("an empty distribution is %s", got)
	}
}

func ExampleEstimate_String() {
	fmt.Println(stats.Confidence(0).Proportion(6000, 10_000))
	fmt.Println(stats.Estimate{Mean: 2557.9, Low: 2412.2, High: 2703.6})
	fmt.Println(stats.Estimate{Mean: 0.125, Low: 0.125, High: 0.125})
	fmt.Println(stats.Estimate{Mean: 20, Low: 4.5, High: math.Inf(1)})
	// Output:
	// 0.6000 (95%: 0.5903 to 0.6096)
	// 2558 (95%: 2412 to 2704)
	// 0.125 (95%: 0.125 to 0.125)
	// 20 (95%: 4.5 to +Inf)
}
