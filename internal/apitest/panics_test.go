package apitest

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"path"
	"reflect"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
)

// allowedPanics has each function that may panic, and what it must then say.
// Each is a programmer's mistake, which its comment announces.
var allowedPanics = map[string]string{
	"fair.Round.Numbers":         "len out of range",
	"game.Round.Award":           "nil pointer",
	"game.Round.Count":           "nil pointer",
	"game.Round.Pay":             "nil pointer",
	"game.Round.Play":            "nil pointer",
	"game.Round.Wager":           "nil pointer",
	"rng.Chance":                 "positive n",
	"rng.Shoe.Draw":              "empty",
	"plinko.Board.Drop":          "plinko: ",
	"plinko.Board.DropPath":      "plinko: ",
	"rng.IntN":                   "rng: IntN needs a positive n",
	"stats.Steps.Play":           "nil pointer",
	"strategy.Result.Difference": "out of range",
}

// Every function and method is called on zero values and on awkward ones, though
// never on a nil source, pointer or function.
func TestNothingPanicsUnannounced(t *testing.T) {
	comments := map[string]string{}
	for _, p := range libraryPackages(t) {
		for name, f := range functionsOf(p) {
			comments[name] = f.Doc
		}
	}
	t.Chdir(t.TempDir()) // some of them write files
	uncalled, unused := maps.Clone(comments), maps.Clone(allowedPanics)
	try := func(name string, function func() reflect.Value) {
		delete(uncalled, name)
		defer watch(name)()
		for _, args := range argumentsFor(function().Type()) {
			cause := panicOf(function(), args)
			if cause == nil {
				continue
			}
			delete(unused, name)
			if want, ok := allowedPanics[name]; !ok || !strings.Contains(fmt.Sprint(cause), want) || !strings.Contains(comments[name], "panic") {
				t.Errorf("%s panics: %.200v", name, cause)
				return
			}
		}
	}

	for _, item := range slices.Concat(exported, working) {
		v := reflect.Indirect(reflect.ValueOf(item))
		if v.Kind() == reflect.Func {
			try(shortName(runtime.FuncForPC(v.Pointer()).Name()), func() reflect.Value { return v })
			continue
		}
		receivers := []reflect.Value{v}
		if v.Kind() != reflect.Struct {
			receivers = valuesOf(v.Type())
		}
		for _, receiver := range receivers {
			for method := range reflect.PointerTo(v.Type()).Methods() {
				try(shortName(v.Type().String())+"."+method.Name, func() reflect.Value { return pointerTo(receiver).Method(method.Index) })
			}
		}
	}
	for name := range uncalled {
		t.Errorf("%s was not called: run %s, or add it to working", name, updateCommand)
	}
	for name := range unused {
		t.Errorf("%s no longer panics: take it out of allowedPanics", name)
	}
}

// watch ends the tests if a function fills memory, before the system has to.
func watch(name string) (stop func()) {
	done := make(chan bool)
	go func() {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for tick := time.Tick(10 * time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-tick:
				if metrics.Read(heap); heap[0].Value.Uint64() > 1<<29 {
					panic(name + " takes over 512 MB")
				}
			}
		}
	}()
	return func() { close(done) }
}

// shortName drops the import path and any type arguments.
func shortName(name string) string {
	name, _, _ = strings.Cut(name, "[")
	return path.Base(name)
}

func panicOf(function reflect.Value, args []reflect.Value) (cause any) {
	defer func() { cause = recover() }()
	if function.Type().IsVariadic() {
		function.CallSlice(args)
	} else {
		function.Call(args)
	}
	return nil
}

// pointerTo returns a pointer to a copy.
func pointerTo(v reflect.Value) reflect.Value {
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

// argumentsFor returns every combination of the values of a function's parameters.
func argumentsFor(function reflect.Type) [][]reflect.Value {
	lists := [][]reflect.Value{nil}
	for parameter := range function.Ins() {
		var longer [][]reflect.Value
		for _, list := range lists {
			for _, v := range valuesOf(parameter) {
				longer = append(longer, append(slices.Clone(list), v))
			}
		}
		lists = longer
	}
	return lists
}

// standIns take the place of nil interfaces, and of a batch of a million trials.
var standIns = map[reflect.Type]func() any{
	reflect.TypeFor[context.Context](): func() any { return context.Background() },
	reflect.TypeFor[rand.Source]():     func() any { return rng.New(1) },
	reflect.TypeFor[io.Reader]():       func() any { return strings.NewReader("") },
	reflect.TypeFor[io.Writer]():       func() any { return io.Discard },
	reflect.TypeFor[report.Findings](): func() any { return new(report.Report) },
	reflect.TypeFor[batch.Options]():   func() any { return batch.Options{Trials: 10} },

	reflect.TypeFor[interface{ Chart() (*chart.Chart, error) }](): func() any { return chart.Lines{} },
}

// valuesOf returns a type's zero value, and some awkward ones.
func valuesOf(t reflect.Type) []reflect.Value {
	if standIn, ok := standIns[t]; ok {
		return []reflect.Value{reflect.ValueOf(standIn())}
	}
	values := []reflect.Value{reflect.Zero(t)}
	add := func(awkward ...any) {
		for _, v := range awkward {
			values = append(values, reflect.ValueOf(v).Convert(t))
		}
	}
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		add(-1, 1, 3, 99, math.MinInt, math.MaxInt)
	case reflect.Uint32, reflect.Uint64:
		add(uint64(math.MaxUint64))
	case reflect.Float64:
		add(-1.0, 0.5, math.NaN(), math.Inf(1))
	case reflect.String:
		add("-", ":", "\xff")
	case reflect.Pointer:
		values[0] = reflect.New(t.Elem())
	case reflect.Func:
		values[0] = reflect.MakeFunc(t, func([]reflect.Value) (results []reflect.Value) {
			for result := range t.Outs() {
				results = append(results, valuesOf(result)[0])
			}
			return results
		})
	case reflect.Slice:
		for _, v := range valuesOf(t.Elem()) {
			add(reflect.Append(reflect.Zero(t), v).Interface())
		}
	case reflect.Struct:
		for _, item := range working {
			if reflect.TypeOf(item) == t {
				add(item)
			}
		}
	}
	return values
}
