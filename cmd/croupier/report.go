package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/rng"
)

type reportCommand struct {
	Out string `default:"croupier-report" placeholder:"DIR" help:"The folder to write to (default croupier-report)."`
	randomFlags
	Workers count `placeholder:"N" group:"Simulation" help:"How many cores to use (default all). It never changes the result."`
}

func (*reportCommand) Help() string {
	return `It simulates every game, holds each result against the exact answer, and writes PNG charts and an index.html that works offline.

Examples:
  croupier report
  croupier report --out charts --seed 7`
}

// A result is an exhibit that has been run.
type result struct {
	exhibit
	args   []string
	found  *findings
	charts []drawn
}

// A drawn chart is a file in the report's folder.
type drawn struct {
	File, Title   string
	Width, Height int
	data          []byte
}

func (c *reportCommand) run(e *env) error {
	start := time.Now()
	if err := checkFolder(c.Out); err != nil {
		return err
	}
	log, err := c.biasedLog()
	if err != nil {
		return err
	}
	results, err := c.runExhibits(e, log)
	if err != nil {
		return err
	}

	// Nothing is written until all is ready, and the page comes last.
	page := newPage(results)
	html, err := page.render()
	if err != nil {
		return failure{err}
	}
	if err := makeFolder(c.Out); err != nil {
		return err
	}
	files := []drawn{{File: logFile, data: log}}
	for _, r := range results {
		files = append(files, r.charts...)
	}
	for _, file := range append(files, drawn{File: "index.html", data: html}) {
		if err := atomicfile.Write(filepath.Join(c.Out, file.File), file.data); err != nil {
			return err
		}
	}
	fmt.Fprintf(e.stderr, "Took %.1f s.\n", time.Since(start).Seconds())
	_, err = fmt.Fprintf(e.stdout, "%s\n\nOpen %s, which has %d charts.\n", wrap(page.Check), filepath.Join(c.Out, "index.html"), len(files)-1)
	return err
}

func (c *reportCommand) runExhibits(e *env, log []byte) ([]result, error) {
	results := make([]result, len(exhibits))
	group, ctx := errgroup.WithContext(e.ctx)
	group.SetLimit(cores(c.Workers))
	for i, x := range exhibits {
		quiet := &env{ctx: ctx, stdout: io.Discard, stderr: io.Discard, getenv: e.getenv, inputs: map[string][]byte{logFile: log}}
		group.Go(func() (err error) {
			results[i], err = c.runExhibit(quiet, x)
			return err
		})
	}
	return results, group.Wait()
}

// runExhibit runs a real command line, so that the page can truly say that it
// remakes the charts.
func (c *reportCommand) runExhibit(e *env, x exhibit) (result, error) {
	r := result{exhibit: x, args: strings.Fields(x.command)}
	var local []string
	if x.random {
		if c.Seed != defaultSeed {
			r.args = append(r.args, "--seed", fmt.Sprint(c.Seed))
		}
		if !c.RNG.IsDefault() {
			r.args = append(r.args, "--rng", c.RNG.String())
		}
		if c.Workers > 0 {
			local = []string{"--workers", fmt.Sprint(c.Workers)}
		}
	}
	command, err := parse(e, slices.Concat(r.args, local))
	if err == nil {
		r.found, err = command.(analysis).analyze(e)
	}
	if err != nil {
		return r, err
	}
	for _, name := range x.charts {
		i := slices.IndexFunc(r.found.figures, func(f figure) bool { return f.name == name })
		if i < 0 {
			return r, failure{fmt.Errorf("croupier %s made no chart %s", x.command, name)}
		}
		picture, err := drawPNG(r.found.figures[i])
		if err = cmp.Or(e.ctx.Err(), err); err != nil {
			return r, err
		}
		r.charts = append(r.charts, picture)
	}
	return r, nil
}

func drawPNG(f figure) (drawn, error) {
	var data bytes.Buffer
	c, err := f.draw()
	if err == nil {
		err = c.WritePNG(&data)
	}
	var size image.Config
	if err == nil {
		size, err = png.DecodeConfig(bytes.NewReader(data.Bytes()))
	}
	if err != nil {
		return drawn{}, failure{fmt.Errorf("cannot draw %s: %w", f.name, err)}
	}
	return drawn{f.name + ".png", c.Plot.Title.Text, size.Width, size.Height, data.Bytes()}, nil
}

// logFile is the report's sample of recorded spins.
const logFile = "spins.txt"

// biasedLog returns the spins of a wheel that favours one pocket.
func (c *reportCommand) biasedLog() ([]byte, error) {
	src, err := c.RNG.New(uint64(c.Seed))
	if err != nil {
		return nil, err
	}
	log := []byte("# Simulated: this wheel drops one ball in fifty into 17.\n")
	for range 3000 {
		pocket := roulette.European.Spin(src)
		if rng.IntN(src, 50) == 0 {
			pocket = 17
		}
		log = fmt.Appendln(log, pocket)
	}
	return log, nil
}
