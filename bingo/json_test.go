package bingo_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
)

func throughJSON[T any](t *testing.T, value T) (read T) {
	t.Helper()
	if err := json.Unmarshal(must(json.Marshal(value))(t), &read); err != nil {
		t.Fatal(err)
	}
	return read
}

func wantSameThroughJSON[T any](t *testing.T, value T) {
	t.Helper()
	if read := throughJSON(t, value); !reflect.DeepEqual(read, value) {
		t.Errorf("%+v\nwas read as\n%+v", value, read)
	}
}

func TestAResultKeepsItsIntervalsThroughJSON(t *testing.T) {
	run := simulate(t, bingo.Config{Pattern: drawn(t, oneCell), Cards: 3}, batch.Options{Trials: 100_000})
	read, widened := throughJSON(t, run), false
	for calls := -1; calls <= 76; calls++ {
		want := run.AtMost(calls)
		if got := read.AtMost(calls); got != want {
			t.Errorf("within %d calls: %v, want %v", calls, got, want)
		}
		widened = widened || want.StdErr > 1.05*stats.Confidence(0).Proportion(int64(want.Mean*100_000), 100_000).StdErr
	}
	if !widened || summary(read) != summary(run) {
		t.Errorf("widened: %v\n got %s\nwant %s", widened, summary(read), summary(run))
	}
}

func TestHallsComeThroughJSON(t *testing.T) {
	for _, c := range []bingo.Config{
		{},
		withMoney(bingo.Config{Pattern: drawn(t, oneCell), Cards: 7, PayEach: true}),
		{Pattern: named(t, bingo.Ball90, "two-lines"), Cards: 6, Strips: true},
	} {
		hall := newHall(t, c)
		if read := throughJSON(t, hall); !reflect.DeepEqual(read.Config(), hall.Config()) {
			t.Errorf("%+v was read as %+v", hall.Config(), read.Config())
		}
		wantSameThroughJSON(t, odds(t, c))
	}
	for text, want := range map[string]string{
		`{"cards":-1}`:                    "cannot have -1 cards",
		`{"pattern":{"name":"square"}}`:   `no pattern "square"`,
		`{"pattern":{"shapes":[["XX"]]}}`: "a row needs 5 cells",
	} {
		wantError(t, json.Unmarshal([]byte(text), new(bingo.Hall)), want)
	}
}
