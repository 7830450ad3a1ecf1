// Package tour is croupier report: one page with an analysis of every kind.
package tour

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/internal/parallel"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
)

// Command is croupier report.
type Command struct {
	Out string `default:"croupier-report" placeholder:"DIR" help:"The folder to write to (default croupier-report)."`
	cli.RandomFlags
	Workers cli.Count `placeholder:"N" group:"Simulation" help:"How many cores to use (default all). It never changes the result."`
}

// Help follows the usage line.
func (*Command) Help() string {
	return `It simulates every game, holds each result against the exact answer, and writes PNG charts and an index.html that works offline.

Examples:
  croupier report
  croupier report --out charts --seed 7`
}

// Run makes every exhibit, and saves them as one page.
func (c *Command) Run(e *cli.Env) error {
	start := time.Now()
	if err := cli.CheckFolder(c.Out); err != nil {
		return err
	}
	src, err := c.RNG.New(uint64(c.Seed))
	if err != nil {
		return err
	}
	log := []byte(BiasedLog(src, 3000, 50, 1))
	page := report.Page{
		Title: "What happens to the money?",
		Intro: "Croupier plays games of chance millions of times, and works out the same figures exactly wherever it can. " +
			"This is what it found.",
		Footer: "Made by Croupier " + e.Version + ". The same commands give the same figures on any machine.",
	}
	if page.Articles, err = c.articles(e, log); err != nil {
		return err
	}
	saved, err := page.Save(e.Ctx, c.Out)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(filepath.Join(c.Out, logFile), log); err != nil {
		return err
	}
	fmt.Fprintf(e.Stderr, "Took %.1f s.\n", time.Since(start).Seconds())
	_, err = fmt.Fprintf(e.Stdout, "%s\n\nOpen %s, which has %d charts.\n",
		words.Wrap(saved.Check), filepath.Join(c.Out, "index.html"), len(saved.Charts))
	return err
}

func (c *Command) articles(e *cli.Env, log []byte) ([]report.Article, error) {
	articles := make([]report.Article, len(exhibits))
	var tasks []func() error
	for i, x := range exhibits {
		command := c.commandLine(x)
		articles[i] = report.Article{
			Section: x.section, Title: x.title, About: x.about, Leads: x.leads,
			Command: "croupier " + command + " --out charts", Excerpt: x.charts, Table: x.table,
		}
		if x.random && c.Workers > 0 {
			command += fmt.Sprint(" --workers ", c.Workers)
		}
		tasks = append(tasks, func() error {
			workspace := &cli.Workspace{Inputs: map[string][]byte{logFile: log}, Detail: x.detail}
			found, err := e.Analyze(workspace, strings.Fields(command))
			if err == nil {
				found.Spell(setting.AsFlag)
				articles[i].Findings = found
			}
			return err
		})
	}
	return articles, parallel.Run(c.Workers.Int(), tasks)
}

func (c *Command) commandLine(x exhibit) string {
	line := x.command
	if x.random && c.Seed != cli.DefaultSeed {
		line += fmt.Sprint(" --seed ", c.Seed)
	}
	if x.random && !c.RNG.IsDefault() {
		line += " --rng " + c.RNG.String()
	}
	return line
}

// logFile is the report's sample of recorded spins.
const logFile = "spins.txt"

// BiasedLog returns the spins of a wheel that drops one ball in so many into 17.
func BiasedLog(src rand.Source, spins, oneIn, perLine int) string {
	log := fmt.Appendf(nil, "# Simulated: this wheel drops one ball in %d into 17.\n", oneIn)
	for spin := range spins {
		pocket, gap := roulette.European.Spin(src), " "
		if rng.IntN(src, oneIn) == 0 {
			pocket = 17
		}
		if (spin+1)%perLine == 0 {
			gap = "\n"
		}
		log = fmt.Append(log, pocket, gap)
	}
	return string(log)
}
