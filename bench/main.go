// Bench times Croupier beside careful scalar C, plain Go and JavaScript, checks that
// their answers agree, and prints the tables in docs/performance.md, which gives the method.
//
//	go run ./bench
//	go run ./bench -only spins,oscar
//	go run ./bench -only growth,long
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/kernel/simd"
)

// A bench is one run of the program.
type bench struct {
	out       io.Writer
	folder    string  // for what is built
	scale     float64 // of every workload's size
	rounds    int
	workloads []workload // those in the table
}

var sections = map[string]func(*bench) error{
	"speed": (*bench).speed, "command": (*bench).command, "growth": (*bench).growth, "long": (*bench).longRuns,
	"published": (*bench).published, "margin": (*bench).margin, "games": (*bench).games,
}

const sectionNames = "speed, published, margin, games, command, growth, long"

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) == 2 && args[0] == childArgument {
		return serve(args[1], out)
	}
	b := &bench{out: out}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	only := flags.String("only", "speed,published,margin,games,command",
		"run these workloads, or these sections: "+sectionNames)
	flags.Float64Var(&b.scale, "scale", 1, "multiply the size of every run")
	flags.IntVar(&b.rounds, "rounds", 5, "time everything this often, and take the median")
	switch err := flags.Parse(args); {
	case err != nil:
		return err
	case flags.NArg() > 0 || !(b.scale >= 1e-3 && b.scale <= 1e3) || b.rounds < 1:
		return errors.New("it takes only flags, with a -scale from 0.001 to 1000 and at least one round")
	}
	chosen, err := b.choose(*only)
	if err != nil {
		return err
	}
	if b.folder, err = os.MkdirTemp("", "croupier-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder) //nolint:errcheck // it is only a temporary folder
	fmt.Fprintf(out, "%s, %d cores, %s, %s. Medians of %d rounds.\n",
		cpuName(), runtime.NumCPU(), cmp.Or(simd.Name(), "no assembly"), runtime.Version(), b.rounds)
	for _, name := range chosen {
		if err := sections[name](b); err != nil {
			return err
		}
	}
	return nil
}

// choose sets the workloads, and returns the sections to run.
func (b *bench) choose(list string) (chosen []string, err error) {
	var known []string
	for _, w := range workloads {
		known = append(known, w.name)
	}
	for name := range strings.SplitSeq(list, ",") {
		if i := slices.Index(known, name); i >= 0 {
			b.workloads, name = append(b.workloads, workloads[i]), "speed"
		} else if sections[name] == nil {
			return nil, fmt.Errorf("there is no %q to run: use %s, %s",
				name, sectionNames, strings.Join(known, ", "))
		}
		if !slices.Contains(chosen, name) {
			chosen = append(chosen, name)
		}
	}
	if b.workloads == nil {
		b.workloads = workloads
	}
	return chosen, nil
}

func cpuName() string {
	if name := systemField("/proc/cpuinfo", "model name"); name != "" {
		return name
	}
	if name, err := exec.Command("sysctl", "-n", "machdep.cpu.brand_string").Output(); err == nil {
		return strings.TrimSpace(string(name))
	}
	return cmp.Or(os.Getenv("PROCESSOR_IDENTIFIER"), runtime.GOARCH)
}

// systemField returns a value from one of Linux's files of "name: value" lines.
func systemField(path, name string) string {
	data, _ := os.ReadFile(path) // other systems have no such file
	for line := range strings.Lines(string(data)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
