package fpgacmd

import (
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/fpga/fpgareport"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

type stepCommand struct {
	circuitFlags
	Spin int  `required:"" placeholder:"N" help:"The counter when KEY0 is pressed, from 0 to 36."`
	Hex  bool `help:"Hold KEY2, for displays in hexadecimal."`
	cli.OutputFlags
}

func (*stepCommand) Help() string {
	return `It presses KEY0 once on a board that has just been reset, and gives the level of every output pin: a test vector for a circuit of your own. Segments are written from g to a, and 0 is lit.

Examples:
  croupier fpga step --switches 0x24853 --spin 10 --balance 32
  croupier fpga step --bet 17:7 --bet black:2 --spin 17 --hex --json`
}

func (c *stepCommand) Analyze(*cli.Env) (*report.Report, error) {
	switches, err := c.switches()
	if err != nil {
		return nil, err
	}
	return fpgareport.Step(fpgareport.StepRequest{Switches: switches, Balance: c.Balance, Spin: c.Spin, Hex: c.Hex})
}

// sessionFlags describe a session at the DE2 board.
type sessionFlags struct {
	circuitFlags
	MaxSpins cli.Count `default:"1000" placeholder:"N" help:"End a session after this many spins (default 1000). The most, 100,000, can take the exact odds several seconds."`
}

func (f *sessionFlags) session() (fpgareport.Session, error) {
	switches, err := f.switches()
	return fpgareport.Session{Switches: switches, Balance: f.Balance, MaxSpins: f.MaxSpins.Int()}, err
}

type oddsCommand struct {
	sessionFlags
	cli.HouseFlags
	cli.OutputFlags
}

func (*oddsCommand) Help() string {
	return `A session presses KEY0 on one setting of the switches until it is broke, with too little left for the bets, or until --max-spins. Its value is the number of spins that it lasts. The odds of a single spin are given too. The PAR sheet and --rounds are of such spins, with no limit from the balance.

Examples:
  croupier fpga odds --switches 0x24853
  croupier fpga odds --bet red:1 --max-spins 5000
  croupier fpga odds --bet 17:7 --balance 1000 --json`
}

func (c *oddsCommand) Analyze(e *cli.Env) (*report.Report, error) {
	session, err := c.session()
	if err != nil {
		return nil, err
	}
	return fpgareport.Odds(e.Ctx, fpgareport.OddsRequest{Session: session, HouseRequest: c.House(e)})
}

type simCommand struct {
	sessionFlags
	Method string `enum:"sim,both" default:"both" placeholder:"HOW" help:"both (the default), or sim to leave out the exact odds."`
	cli.BatchFlags
	cli.OutputFlags
}

func (*simCommand) Help() string {
	return `A trial is a session, which presses KEY0 on one setting of the switches until it is broke, with too little left for the bets, or until --max-spins. Its value, which --precision applies to, is the number of spins that it lasts. It plays a million unless told otherwise.

Examples:
  croupier fpga sim --switches 0x24853 --out charts
  croupier fpga sim --bet 17:1 --max-spins 100 --precision 0.05
  croupier fpga sim --bet red:7 --trials 1e7 --json
  croupier fpga sim --balance 65535 --max-spins 100000 --trials 10 --method sim`
}

var sim = cli.Register(cli.Batch[fpgareport.SimRequest]{
	Name: "fpga sim", Analyze: fpgareport.Sim,
	Prepare: func(_ *cli.Env, r *fpgareport.SimRequest) *batch.Options { return &r.Options },
})

func (c *simCommand) Analyze(e *cli.Env) (*report.Report, error) {
	session, err := c.session()
	if err != nil {
		return nil, err
	}
	const slowSpins = 20_000 // below which the exact odds take a second or two at most
	request := fpgareport.SimRequest{Session: session, SimOnly: c.Method == "sim"}
	if session.MaxSpins > slowSpins && session.MaxSpins <= limits.CircuitSpins && !request.SimOnly && c.Shard == "" {
		e.Warn("The exact odds of so many spins can take several seconds: --method sim leaves them out.")
	}
	return sim.Run(e, &c.BatchFlags, request)
}
