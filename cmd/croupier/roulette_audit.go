package main

import (
	"fmt"
	"slices"

	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/chart"
)

type rouletteAuditCommand struct {
	File  string `arg:"" help:"A log of spins, or - for standard input."`
	Wheel string `placeholder:"NAME" help:"european, american or triple-zero (default: the smallest that has every pocket in the log)."`
	spinsFlags
	randomFlags
	Trials  count `placeholder:"N" group:"Simulation" help:"How many fair logs to judge by, 999 to 1e6 (default 9999)."`
	Workers count `placeholder:"N" group:"Simulation" help:"How many cores to use (default all). It never changes the result."`
	outputFlags
}

func (*rouletteAuditCommand) Help() string {
	return `The log is a list of spins, or a table with the spins in one column. Six tests look for a favoured pocket, a favoured sector, and spins that depend on the last. They are judged together, so a fair wheel is called biased one time in twenty. The exit status is 0 whatever the verdict.

Examples:
  croupier roulette audit spins.txt
  croupier roulette audit night.csv --column result --wheel american --out charts
  croupier roulette audit - --json < spins.txt`
}

type auditJSON struct {
	spinsJSON
	Wheel string `json:"wheel"`
	stats.Fit
	Simulated  bool                      `json:"p_value_simulated"`
	Biased     bool                      `json:"biased"`
	Corrected  float64                   `json:"corrected_p_value"`
	Verdict    string                    `json:"verdict"`
	Tests      []roulette.AuditTest      `json:"tests"`
	HotPocket  sectorJSON                `json:"hot_pocket"`
	HotSector  sectorJSON                `json:"hot_sector"`
	Detectable []roulette.DetectableBias `json:"detectable"`
	FairRange  [2]int64                  `json:"fair_range"`
	Pockets    map[string]int64          `json:"pockets"`
	Trials     int64                     `json:"trials"`
	Seed       uint64                    `json:"seed"`
	RNG        string                    `json:"rng"`
}

type sectorJSON struct {
	Pockets  []string `json:"pockets"`
	Hits     int64    `json:"hits"`
	Expected float64  `json:"expected"`
}

func newSectorJSON(s roulette.Sector) sectorJSON {
	return sectorJSON{pocketNames(s.Pockets), s.Hits, s.Expected}
}

func pocketNames(pockets []roulette.Pocket) (names []string) {
	for _, p := range pockets {
		names = append(names, p.String())
	}
	return names
}

func (c *rouletteAuditCommand) analyze(e *env) (*findings, error) {
	progress := e.startMeter()
	log, err := c.readSpins(e, c.File, c.Wheel)
	if err != nil {
		return nil, err
	}
	audit, err := log.Audit(e.ctx, batch.Options{
		Trials: int64(c.Trials), Seed: uint64(c.Seed), Generator: c.RNG, Workers: c.Workers.asInt(), Progress: progress,
	})
	if err != nil {
		return nil, err
	}

	byPocket := map[string]int64{}
	for p, n := range audit.Counts {
		byPocket[roulette.Pocket(p).String()] = n
	}
	a := auditView{audit, log}
	return &findings{
		headline: audit.Verdict,
		tables:   []table{a.testTable(), a.countTable()},
		notes:    slices.Concat(a.notes(), []string{describeSpins(log, c.Wheel)}, a.zeroNotes()),
		json: auditJSON{
			newSpinsJSON(log), log.Wheel().String(), audit.Fit, audit.Thin, audit.Biased, audit.PValue, audit.Verdict, audit.Tests,
			newSectorJSON(audit.HotPocket), newSectorJSON(audit.HotSector), audit.Detectable,
			[2]int64{audit.FairLow, audit.FairHigh}, byPocket, audit.Trials, uint64(c.Seed), c.RNG.String(),
		},
		figures: []figure{{"audit-counts", a.countChart}, {"audit-running", a.runningChart}},
		sheets:  a.sheets(),
	}, nil
}

// An auditView sets out an audit for people.
type auditView struct {
	*roulette.Audit
	log *roulette.Log
}

func (a auditView) expected() float64 { return a.HotPocket.Expected }

func (a auditView) testTable() table {
	pValue := func(p float64) string {
		if p < 0.001 {
			return "<0.001"
		}
		return fixed(chart.Number, p, 3)
	}
	t := table{columns: []string{"Test", "Seen, against a fair wheel's average", "p", "Corrected"}}
	for _, test := range a.Tests {
		mark := ""
		if test.Failed {
			mark = "fails"
		}
		t.add(test.Name, test.Finding, pValue(test.PValue), pValue(test.Corrected), mark)
	}
	return t
}

func (a auditView) countTable() table {
	const across = 13
	t := table{title: fmt.Sprintf("Counts in wheel order (a fair wheel keeps them all from %s to %s, 95%% of the time)", whole(a.FairLow), whole(a.FairHigh))}
	for pockets := range slices.Chunk(a.log.Wheel().Order(), min(across, 86/(len(whole(slices.Max(a.Counts)))+2))) {
		if len(t.rows) > 0 {
			t.add()
		}
		counts := []string{"Hits"}
		for _, p := range pockets {
			counts = append(counts, whole(a.Counts[p]))
		}
		t.add(append([]string{"Pocket"}, pocketNames(pockets)...)...)
		t.add(counts...)
	}
	return t
}

func (a auditView) notes() []string {
	reading := fmt.Sprintf("A test fails if its corrected p-value, which allows for all %d tests, is 0.05 or less. One fair wheel in twenty fails", len(a.Tests))
	if a.Biased {
		reading += ", so confirm a finding on new spins before relying on it"
	}
	reading += fmt.Sprintf(". The counts alone give chi-square %s on %d degrees of freedom, p = %.6g", number(a.Fit.ChiSquare), a.Fit.Freedom, a.Fit.PValue)
	if a.Thin {
		reading += " (simulated, as the counts are thin)"
	}
	return []string{reading + ".", a.blindSpot()}
}

// blindSpot says how large a bias could have been missed.
func (a auditView) blindSpot() string {
	pocket, sector := a.Detectable[0], a.Detectable[1]
	if pocket.Share == 1 {
		return "So few spins could have missed any bias at all."
	}
	share := func(d roulette.DetectableBias) string {
		decimals := decimalsFor(chart.Percent, stats.Estimate{High: d.Share - d.FairShare})
		return fixed(chart.Percent, d.Share, decimals) + " of the spins instead of " + fixed(chart.Percent, d.FairShare, decimals)
	}
	note := "What this many spins could miss: to be found four times in five, one pocket must draw " + share(pocket)
	if sector.Share < 1 {
		note += fmt.Sprintf(", or a sector of %d must draw %s", sector.Pockets, share(sector))
	}
	if pocket.PlayerEdge <= 0 {
		return note + ". A bet on a pocket with a smaller bias than that still loses money."
	}
	return note + fmt.Sprintf(". A smaller bias could go unseen, and yet give a bet on that pocket an edge of up to %s.", chart.Percent.Format(pocket.PlayerEdge))
}

// zeroNotes warn of the two ways in which a log's zeros are often miswritten.
func (a auditView) zeroNotes() []string {
	zero := a.Counts[0]
	switch wheel := a.log.Wheel(); {
	case wheel == roulette.American && zero == 0 && a.Counts[roulette.Pocket00] >= 5:
		return []string{"The log has 00 but never 0. If it pads every number to two digits, write its zeros as 0."}
	case zero > a.FairHigh && (wheel == roulette.European || a.Counts[roulette.Pocket00] == 0):
		return []string{"0 is too common and 00 never appears. If the wheel has a 00, a spreadsheet may have turned it into 0."}
	}
	return nil
}

func (a auditView) sheets() []sheet {
	counts := sheet{name: "audit-counts", columns: []string{"pocket", "count", "expected", "fair_low", "fair_high"}}
	for _, p := range a.log.Wheel().Order() {
		counts.add(p, a.Counts[p], a.expected(), a.FairLow, a.FairHigh)
	}
	running := sheet{name: "audit-running", columns: []string{"spins", "chi_square"}}
	for _, point := range a.Trace {
		running.add(point.Spins, point.ChiSquare)
	}
	tests := sheet{name: "audit-tests", columns: []string{"test", "finding", "p_value", "corrected_p_value"}}
	for _, test := range a.Tests {
		tests.add(test.Name, test.Finding, test.PValue, test.Corrected)
	}
	return []sheet{counts, running, tests}
}
