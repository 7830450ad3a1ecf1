package roulette

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/croupier/croupier/internal/tomlfile"
)

const maxWheelFile = 64 << 10

type wheelFile struct {
	Name    string           `toml:"name"`
	Wheel   string           `toml:"wheel"`
	Rule    Rule             `toml:"rule"`
	Pockets []Pocket         `toml:"pockets"`
	Red     []Pocket         `toml:"red"`
	Pays    map[string]toOne `toml:"pays"`
	Bonus   *struct {
		Numbers     float64   `toml:"numbers"`
		Chance      float64   `toml:"chance"`
		Multipliers []int     `toml:"multipliers,required"`
		Weights     []float64 `toml:"weights"`
	} `toml:"bonus"`
}

// ReadTable reads a wheel file: up to 64 KiB of TOML, in which every key but
// those of a bonus is optional. An error names its line.
//
//	name = "Lightning"
//	wheel = "european"   # as for ParseTable; or pockets = [0, 3, 2, "00", 1, 4]
//	rule = "standard"
//	red = [1, 3]
//
//	[pays]
//	straight = 29
//
//	[bonus]
//	numbers = 3          # or chance = 0.08, that the winning number is lucky
//	multipliers = [50, 100, 500]
//	weights = [70, 25, 5]
func ReadTable(r io.Reader) (Table, error) {
	var f wheelFile
	file, err := tomlfile.Decode(r, maxWheelFile, &f)
	if err != nil {
		return Table{}, err
	}
	t, err := f.table(func(path ...any) bool { return file.Has(path) })
	if err == nil {
		_, err = t.setUp()
	}
	if field, ok := errors.AsType[fieldError](err); ok {
		return Table{}, file.Errorf(field.path, "%w", field.error)
	}
	return t, err
}

func (f wheelFile) table(has func(path ...any) bool) (Table, error) {
	t, err := ParseTable(cmp.Or(f.Wheel, European.String()))
	switch {
	case err != nil:
		return t, wrong(err, "wheel")
	case has("pockets") && has("wheel"):
		return t, wrong(errors.New("there are both pockets and a wheel: keep one"), "pockets")
	case has("pockets") && len(f.Pockets) == 0:
		return t, wrong(errors.New("there are no pockets: list them clockwise"), "pockets")
	case has("red") && len(f.Red) == 0:
		return t, wrong(errors.New("no number is red: list some, or remove the line for the usual ones"), "red")
	case has("pockets"):
		t.Wheel, t.Pockets = ownPockets, f.Pockets
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	t.Name = cmp.Or(strings.Join(strings.FieldsFunc(f.Name, isGap), " "), t.Name)
	t.Rule, t.Red = f.Rule, f.Red
	if len(f.Pays) > 0 {
		t.Pays = map[string]float64{}
	}
	for key, pays := range f.Pays {
		t.Pays[key] = float64(pays)
	}
	if f.Bonus == nil {
		return t, nil
	}
	t.Bonus = &Bonus{Numbers: f.Bonus.Numbers, Multipliers: f.Bonus.Multipliers, Weights: f.Bonus.Weights}
	switch chance := f.Bonus.Chance; {
	case has("bonus", "numbers") == has("bonus", "chance"):
		return t, wrong(errors.New("say once how often the bonus comes: "+
			"numbers = 3 for the mean count of lucky numbers, or chance = 0.08 that the winning one is lucky"), "bonus")
	case has("bonus", "chance") && !(chance > 0 && chance <= 1):
		return t, wrong(errors.New("a chance is above 0 and at most 1: write 8% as 0.08"), "bonus", "chance")
	case has("bonus", "chance"):
		t.Bonus.Numbers = chance * float64(len(t.Order()))
	}
	return t, nil
}
