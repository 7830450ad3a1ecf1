package stats

import (
	"github.com/croupier/croupier/internal/markov"
	"github.com/croupier/croupier/internal/setting"
)

// ErrTooLarge is wrapped by the error of any solver, in any package, that cannot
// give an exact answer in reasonable time. A simulation can still give an estimate.
var ErrTooLarge = markov.ErrTooLarge

// A SettingError is an error, from any package, that one setting is to blame for or
// would settle. Its field Setting names it, as "max-bet" names MaxBet, and Choices may
// list values that would do. Its method Spell returns the message with each
// setting in your own words, for a form or a command line.
type SettingError = setting.Error
