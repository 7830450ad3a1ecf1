package batch_test

import (
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/rng"
)

func TestEveryTrialIsPlayedOnceAndMergedInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		job := spans
		job.Grain, job.BlockSize = rapid.Int64Range(1, 300).Draw(t, "grain"), rapid.Int64Range(1, 1e4).Draw(t, "block size")
		opts := batch.Options{Trials: rapid.Int64Range(1, 1e5).Draw(t, "trials"), Workers: rapid.IntRange(0, 9).Draw(t, "workers")}
		var played atomic.Int64
		job.Play = func(block batch.Block, s *span) error {
			played.Add(block.Trials)
			if block.First%job.Grain != 0 || block.Trials > max(job.Grain, job.BlockSize) {
				return errors.New("a block is out of shape")
			}
			return spans.Play(block, s)
		}
		got, status, err := batch.Run(context.Background(), job, opts)
		if err != nil || *got != (span{End: opts.Trials}) || status != (batch.Status{Trials: opts.Trials}) || played.Load() != opts.Trials {
			t.Errorf("%+v, %+v, %d played, error %v", got, status, played.Load(), err)
		}
	})
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	for _, game := range games {
		for _, generator := range []rng.Generator{{}, generatorNamed("pcg"), generatorNamed("chacha8"), generatorNamed("glibc")} {
			opts := batch.Options{Trials: 50_001, Seed: 9, Generator: generator, Workers: 1}
			want := simulate(t, game, opts)
			for _, opts.Workers = range []int{0, 3, 64} {
				wantSame(t, game.Name+" on "+generator.String(), simulate(t, game, opts), want)
			}
		}
	}
}

func TestACStreamIsPlayedInOrder(t *testing.T) {
	for _, generator := range []rng.Generator{generatorNamed("glibc"), generatorNamed("msvc")} {
		got := simulate(t, die, batch.Options{Trials: 100_003, Seed: 42, Generator: generator, Workers: 8})
		c := generator.Stream(42, 0).(*rng.CRand)
		var want stats.Moments[int]
		for _, mark := range got.Trace {
			for want.Count() < mark.Count() {
				want.Add(1 + c.Rand()%6)
			}
			if mark != want {
				t.Fatalf("%v differs from a plain loop after %d trials", generator, mark.Count())
			}
		}
		if want.Count() != 100_003 || want != got.Tally.Moments {
			t.Errorf("%v: the trace ends at %d trials", generator, want.Count())
		}
	}
}

type stuckSource uint64

func (s stuckSource) Uint64() uint64 { return uint64(s) }

func TestEachBlockHasItsOwnSourceFromACustomGenerator(t *testing.T) {
	job := batch.Job[[]stuckSource]{
		Play: func(block batch.Block, seen *[]stuckSource) error {
			*seen = append(*seen, block.Source.(stuckSource))
			return nil
		},
		Merge: func(seen, next *[]stuckSource) { *seen = append(*seen, *next...) },
	}
	stuck := rng.Custom("stuck", func(seed, _ uint64) rand.Source { return stuckSource(seed) })
	distinct := map[stuckSource]bool{}
	for seed := range uint64(3) {
		// 32 blocks of 16, then 16 each of 32 and 64.
		sources, _, err := batch.Run(t.Context(), job, batch.Options{Trials: 2048, Seed: seed, Generator: stuck})
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range *sources {
			distinct[source] = true
		}
	}
	if len(distinct) != 3*64 {
		t.Errorf("%d distinct sources, want %d", len(distinct), 3*64)
	}
}

func TestCancellationReturnsTheResultSoFar(t *testing.T) {
	for _, game := range games {
		opts := batch.Options{Trials: limits.Trials, Workers: 4}
		got := interrupt(t, game, opts, 20_000)
		if !got.Partial {
			t.Errorf("%s is not marked partial", game.Name)
		}
		opts.Trials, got.Partial = got.Trials, false
		wantSame(t, game.Name, got, simulate(t, game, opts))
	}
}

func TestCancellationDoesNotWaitForABlock(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var played, late atomic.Int64
	game := batch.Game[int]{Play: func(rand.Source) int {
		if ctx.Err() != nil {
			late.Add(1)
		} else if played.Add(1) == 200_001 {
			cancel()
		}
		return 0
	}}
	_, err := batch.Simulate(ctx, game, batch.Options{Trials: limits.Trials, Workers: 1})
	if !errors.Is(err, context.Canceled) || late.Load() > 0 {
		t.Errorf("error %v, and %d trials began after the cancellation", err, late.Load())
	}
}

func TestAnExpiredContextGivesNoResult(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), -time.Second)
	defer cancel()
	got, err := batch.Simulate(ctx, coin, batch.Options{})
	if !errors.Is(err, context.DeadlineExceeded) || got != nil {
		t.Errorf("%+v, error %v", got, err)
	}
}

func TestProgressRisesToTheEnd(t *testing.T) {
	last, calls := int64(0), 0 // unguarded, for the race detector to watch
	simulate(t, die, batch.Options{Workers: 4, Progress: func(done, planned int64) {
		if done <= last || planned != 1e6 {
			t.Errorf("%d of %d after %d", done, planned, last)
		}
		last, calls = done, calls+1
	}})
	if last != 1e6 || calls < 2 {
		t.Errorf("%d calls, up to %d", calls, last)
	}
}

func TestMemoryDoesNotGrowWithTrials(t *testing.T) {
	instant := batch.Game[int]{Values: []int{0, 1}, BlockSize: 1 << 30, Count: func(_ rand.Source, trials int64, counts []int64) { counts[1] = trials }}
	heldAtTheEnd := func(trials int64) (held uint64) {
		simulate(t, instant, batch.Options{Trials: trials, Workers: 4, Progress: func(done, planned int64) {
			if done == planned {
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				held = memory.HeapAlloc
			}
		}})
		return held
	}
	// The long run has a million blocks, so a leak of 2 bytes a block would show.
	if short, long := heldAtTheEnd(1e6), heldAtTheEnd(limits.Trials); long > short+1<<20 {
		t.Errorf("the heap reached %d bytes in the long run and %d in the short", long, short)
	}
}

func TestTheFirstErrorEndsTheRun(t *testing.T) {
	first := errors.New("the first error")
	job := spans
	job.Play = func(block batch.Block, _ *span) error {
		switch {
		case block.First > 1<<26:
			return errors.New("a later error")
		case block.First == 1<<26:
			return first
		}
		return nil
	}
	if got, _, err := batch.Run(t.Context(), job, batch.Options{Trials: limits.Trials, Workers: 8}); got != nil || !errors.Is(err, first) {
		t.Errorf("%v, error %v", got, err)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	for _, c := range []struct {
		at    int64
		fail  func()
		words string
	}{
		{0, func() { panic("a bent coin") }, "spans panicked in the block from trial 0: a bent coin"},
		{1 << 28, func() { panic(io.EOF) }, "trial 268435456: EOF"},
		{1 << 28, func() { rng.IntN(nil, 0) }, "draw.go"},
		{1 << 28, runtime.Goexit, "Goexit"},
	} {
		var playing atomic.Int64
		job := spans
		job.Play = func(block batch.Block, _ *span) error {
			playing.Add(1)
			defer playing.Add(-1)
			switch block.First {
			case c.at:
				c.fail()
			case 0:
				time.Sleep(time.Millisecond) // long enough for the workers to be called in
			}
			return nil
		}
		func() {
			defer func() {
				err, _ := recover().(error)
				if wantError(t, err, c.words); playing.Load() != 0 {
					t.Error("a worker is still playing")
				}
			}()
			_, _, err := batch.Run(t.Context(), job, batch.Options{Trials: limits.Trials, Workers: 4})
			t.Errorf("Run returned %v", err)
		}()
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	shard := batch.Shard{Count: 2, Output: io.Discard}
	for words, opts := range map[string]batch.Options{
		"-1 trials":               {Trials: -1},
		"use 1 to 1e15":           {Trials: limits.Trials + 1},
		"4097 workers":            {Workers: 4096 + 1},
		"precision of NaN":        {Precision: math.NaN()},
		"precision of -1":         {Precision: -1},
		"more than 1e15 trials":   {Precision: 1e-14},
		"too large for glibc":     {Generator: generatorNamed("glibc"), Seed: 1 << 32},
		"no shard 2 of 2":         {Shard: batch.Shard{Index: 2, Count: 2}},
		"into 0 shards":           {Shard: batch.Shard{Index: 1}},
		"set its Output":          {Shard: batch.Shard{Count: 2}},
		"note is not JSON":        {Shard: batch.Shard{Count: 2, Output: io.Discard, Note: []byte("{")}},
		"msvc stream cannot be":   {Shard: shard, Generator: generatorNamed("msvc")},
		"instead of a precision":  {Shard: shard, Precision: 1},
		"a merge plays nothing":   {Shard: shard, Merge: []*batch.ShardFile{}},
		"no shards to merge":      {Merge: []*batch.ShardFile{}},
		"get each from ReadShard": {Merge: []*batch.ShardFile{nil, {}}},
	} {
		wantRefusal(t, die, opts, words)
	}
}

func TestBadGamesAreRefused(t *testing.T) {
	for words, game := range map[string]batch.Game[int]{
		"either Play":     {},
		"else Values":     {Count: coin.Count},
		"above its Max":   {Play: die.Play, Min: 6, Max: 1},
		"BlockSize":       {Play: die.Play, BlockSize: -1},
		"each trial once": {Values: coin.Values, Count: func(rand.Source, int64, []int64) {}},
	} {
		wantRefusal(t, game, batch.Options{}, words)
	}
	_, _, err := batch.Run(t.Context(), batch.Job[span]{}, batch.Options{})
	wantError(t, err, "both Play and Merge")
}

func BenchmarkSimulate(b *testing.B) {
	simulate(b, die, batch.Options{Trials: int64(b.N), Workers: 1})
}
