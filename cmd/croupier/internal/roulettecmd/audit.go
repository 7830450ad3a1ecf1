package roulettecmd

import (
	"io"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/roulette/roulettereport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

type auditCommand struct {
	File  string `arg:"" help:"A log of spins, or - for standard input."`
	Wheel string `placeholder:"NAME" help:"european, american, triple-zero, mini, or a range such as 0-14 (default: the first of the full wheels that has every pocket in the log)."`
	logFlags
	cli.RandomFlags
	Trials     cli.Count      `placeholder:"N" group:"Simulation" help:"How many fair logs to judge by, 999 to 1e6 (default 9999)."`
	Confidence cli.Confidence `placeholder:"LEVEL" group:"Simulation" help:"How sure to be before calling a wheel biased, up to 99.99% (default 95%)."`
	Workers    cli.Count      `placeholder:"N" group:"Simulation" help:"How many cores to use (default all). It never changes the result."`
	cli.OutputFlags
}

func (*auditCommand) Help() string {
	return `The log is a list, a table, JSON or an .xlsx workbook, of spins, of their colours, or of their counts. Up to seven tests look for a hot or cold pocket, a favoured sector, and spins that depend on the last. They are judged together, so a fair wheel is called biased one time in twenty, unless --confidence asks for more. The exit status is 0 whatever the verdict.

Examples:
  croupier roulette audit spins.txt
  croupier roulette audit night.csv --column result --wheel american --out charts
  croupier roulette audit feed.json --column data.result.number --order newest-first
  croupier roulette audit - --json < spins.txt`
}

func (c *auditCommand) Analyze(e *cli.Env) (*report.Report, error) {
	opts := batch.Options{
		Trials: int64(c.Trials), Seed: uint64(c.Seed), Generator: c.RNG, Workers: c.Workers.Int(),
		Confidence: stats.Confidence(c.Confidence), Progress: e.Progress(),
	}
	var wheel *roulette.Wheel
	if c.Wheel != "" {
		wheel = new(roulette.Wheel)
		if err := wheel.UnmarshalText([]byte(c.Wheel)); err != nil {
			return nil, setting.Blame("wheel", err)
		}
	}
	log, err := c.readLog(e, c.File, wheel)
	if err != nil {
		return nil, err
	}
	return roulettereport.Audit(e.Ctx, log, opts)
}

// logFlags are for every command that reads a log of spins.
type logFlags struct {
	Column      string   `placeholder:"NAME" help:"Where the log has its spins: a column's heading or number from 1, or several with commas; in JSON a key or a path such as data.result.number; \"all\" if every value is a spin; \"tally\" for pockets and their counts (default: work it out, or ask)."`
	Order       string   `placeholder:"NAME" help:"oldest-first or newest-first (default: as the log's times run, or else oldest first)."`
	Where       []string `placeholder:"COLUMN=VALUE" sep:"none" help:"Read only these rows of the log, as of one wheel. It may be given more than once."`
	KeepRepeats bool     `help:"Count a record that seems to be in the log twice."`
	Sheet       string   `placeholder:"NAME" help:"The sheet of a workbook that holds the spins, if several could."`
}

// readLog reads a log from a file, or from standard input if the name is "-".
// If the wheel is nil, the log decides.
func (f *logFlags) readLog(e *cli.Env, name string, wheel *roulette.Wheel) (*roulette.Log, error) {
	opts := roulette.LogOptions{Column: f.Column, Wheel: wheel, Order: f.Order, Where: f.Where, KeepRepeats: f.KeepRepeats}
	return cli.ReadFile(e, name, func(r io.Reader) (*roulette.Log, error) {
		return roulettereport.ReadLog(r, f.Sheet, opts)
	})
}
