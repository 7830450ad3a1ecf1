package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/stats"
)

// HouseFlags are for the odds of every game that has a stake.
type HouseFlags struct {
	Rounds     Count         `placeholder:"N" group:"House" help:"Also give the total of this many rounds, up to 1e9: the chance that the house loses, and its reserve."`
	Stakes     []stakeRounds `placeholder:"DOLLARS:N" group:"House" help:"Add N rounds at a stake to that total, such as 1:9e5,25:1e4."`
	HouseRisk  Positive      `placeholder:"SHARE" group:"House" help:"The chance that the reserve runs out at any moment (default 0.1%)."`
	PAR        bool          `name:"par" group:"House" help:"Also give a PAR sheet. --out always writes one."`
	Confidence Confidence    `placeholder:"LEVEL" group:"House" help:"The level of its ranges of return, such as 99% (default 95%)."`
}

// House returns the request that the flags make. A level asks for the sheet.
func (f *HouseFlags) House(e *Env) gamereport.HouseRequest {
	r := gamereport.HouseRequest{
		Rounds: int64(f.Rounds), HouseRisk: float64(f.HouseRisk),
		PAR: f.PAR || f.Confidence != 0, Detail: e.Detail, Confidence: stats.Confidence(f.Confidence),
	}
	for _, s := range f.Stakes {
		r.Stakes = append(r.Stakes, gamereport.StakeRounds(s))
	}
	return r
}

// stakeRounds is a value of --stakes.
type stakeRounds gamereport.StakeRounds

func (s *stakeRounds) UnmarshalText(text []byte) error {
	var (
		stake  Amount
		rounds Count
	)
	dollars, n, _ := strings.Cut(string(text), ":")
	if err := cmp.Or(numbers.CheckPoint(dollars), numbers.CheckPoint(n)); err != nil {
		return err
	}
	if errors.Join(stake.UnmarshalText([]byte(dollars)), rounds.UnmarshalText([]byte(n))) != nil {
		return fmt.Errorf("%.30q is not a stake and its rounds: write DOLLARS:N without thousands commas, such as 2.50:10000",
			text)
	}
	*s = stakeRounds{Stake: stake.Money, Rounds: int64(rounds)}
	return nil
}
