package bingo

import (
	"cmp"
	"io"
	"strings"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/tomlfile"
	"github.com/croupier/croupier/stats"
)

const maxProgrammeFile = 1 << 18

// In a file, the pointers are the keys that a game takes from the top unless it has its own.
type (
	programmeFile struct {
		Title          string       `toml:"title"`
		Players        int          `toml:"players,required"`
		Admission      *stats.Money `toml:"admission"`
		Costs          stats.Money  `toml:"costs"`
		SecondsPerCall float64      `toml:"seconds_per_call"`
		Games          []gameFile   `toml:"game"`

		Balls   *Variant     `toml:"balls"`
		Cards   *int         `toml:"cards"`
		Strips  *int         `toml:"strips"`
		Price   *stats.Money `toml:"price"`
		PayEach *bool        `toml:"pay_each"`
		Pause   *float64     `toml:"pause"`
	}
	gameFile struct {
		Name   string      `toml:"name"`
		Repeat *int        `toml:"repeat"`
		Nth    int         `toml:"nth"`
		Stages []stageFile `toml:"stages"`

		Pattern string       `toml:"pattern"`
		Rotate  bool         `toml:"rotate"`
		Mirror  bool         `toml:"mirror"`
		Prize   *stats.Money `toml:"prize"`

		Jackpot      stats.Money `toml:"jackpot"`
		JackpotCalls int         `toml:"jackpot_calls"`
		Rollover     stats.Money `toml:"rollover"`
		Missed       int         `toml:"missed"`
		ExtraCalls   *int        `toml:"extra_calls"`
		SplitJackpot bool        `toml:"split_jackpot"`

		Balls   *Variant     `toml:"balls"`
		Cards   *int         `toml:"cards"`
		Strips  *int         `toml:"strips"`
		Price   *stats.Money `toml:"price"`
		PayEach *bool        `toml:"pay_each"`
		Pause   *float64     `toml:"pause"`
	}
	stageFile struct {
		Pattern string       `toml:"pattern"`
		Rotate  bool         `toml:"rotate"`
		Mirror  bool         `toml:"mirror"`
		Prize   *stats.Money `toml:"prize"`
	}
)

// ReadProgramme reads and checks a programme of up to 256 KiB of TOML:
//
//	title = "Spring fair"
//	players = 80
//	admission = 5
//	costs = 300
//	cards = 3  # for each player
//	price = 1  # of a card
//
//	[[game]]
//	repeat = 4
//	stages = [{pattern = "line", prize = 50}, {pattern = "two-lines", prize = 100}]
//
//	[[game]]
//	pattern = "coverall"
//	prize = 250
//	jackpot = 1000
//	jackpot_calls = 52
//	rollover = 50
//
// The top may also give seconds_per_call (10), balls (75 or 90), strips in place
// of cards, pay_each and pause (3 minutes). A game may have its own balls, cards,
// strips, price, pay_each and pause, and a name, nth, missed, extra_calls and
// split_jackpot, as in a [Jackpot]. Each game needs a price, which may be 0,
// unless there is an admission. A pattern is a name, or a drawing in triple quotes
// as for [Variant.ReadPattern], and may have rotate or mirror beside it. An error
// names the line at fault.
func ReadProgramme(r io.Reader) (Programme, error) {
	in := programmeFile{SecondsPerCall: usualCall}
	file, err := tomlfile.Decode(r, maxProgrammeFile, &in)
	if err != nil {
		return Programme{}, err
	}
	p, f := in.programme()
	f = cmp.Or(f, p.check())
	if f == nil {
		return p, nil
	}
	path := tomlfile.Path{}
	if f.game > 0 {
		path = tomlfile.Path{"game", f.game - 1}
		if f.stage > 0 && in.Games[f.game-1].Stages != nil {
			path = append(path, "stages", f.stage-1)
		}
	}
	path = append(path, f.key)
	if !file.Has(path) && file.Has(tomlfile.Path{f.key}) {
		path = tomlfile.Path{f.key}
	}
	return Programme{}, file.Errorf(path, "%s", f.cause)
}

func (in *programmeFile) programme() (Programme, *flaw) {
	p := Programme{
		Title: in.Title, Players: in.Players, Admission: *cmp.Or(in.Admission, new(stats.Money)), Costs: in.Costs,
		SecondsPerCall: in.SecondsPerCall,
	}
	if p.SecondsPerCall == 0 {
		return p, flawAt("seconds_per_call", "a call cannot take no time: give its seconds, or leave this out for %d",
			usualCall)
	}
	stages := 0
	for i, entry := range in.Games {
		g, f := entry.game(in)
		if f != nil {
			f.game = i + 1
			return p, f
		}
		p.Games = append(p.Games, g)
		stages += len(g.Stages)
		if stages > limits.Stages {
			break // which check refuses; patterns take time to make
		}
	}
	return p, nil
}

func (in gameFile) game(top *programmeFile) (Game, *flaw) {
	g := Game{
		Name: in.Name, Nth: in.Nth, Repeat: *cmp.Or(in.Repeat, new(1)),
		Jackpot: Jackpot{in.Jackpot, in.JackpotCalls, in.Rollover, in.Missed, in.ExtraCalls, in.SplitJackpot},
		Price:   *cmp.Or(in.Price, top.Price, new(stats.Money)), PayEach: *cmp.Or(in.PayEach, top.PayEach, new(false)),
		Pause: *cmp.Or(in.Pause, top.Pause, new(3.0)),
	}
	if in.Cards == nil && in.Strips == nil {
		in.Cards, in.Strips = top.Cards, top.Strips
	}
	g.Cards, g.Strips = *cmp.Or(in.Cards, in.Strips, new(1)), in.Strips != nil
	variant := Ball75
	if g.Strips {
		g.Cards, variant = StripSize*min(max(g.Cards, 0), limits.Cards), Ball90
	}
	variant = *cmp.Or(in.Balls, top.Balls, &variant)

	only := stageFile{in.Pattern, in.Rotate, in.Mirror, in.Prize}
	switch {
	case in.Cards != nil && in.Strips != nil:
		return g, flawAt("strips", "cards and strips both say what a player buys: use one of them")
	case in.Stages == nil:
		in.Stages = []stageFile{only}
	case only != stageFile{}:
		return g, flawAt("stages", "a game with stages has its patterns and prizes in them: move or remove the game's own")
	}
	for i, entry := range in.Stages[:min(len(in.Stages), limits.Stages+1)] {
		s, f := entry.stage(variant)
		if f != nil {
			f.stage = i + 1
			return g, f
		}
		g.Stages = append(g.Stages, s)
	}
	if cmp.Or(in.Price, top.Price, top.Admission) == nil {
		return g, flawAt("", "the cards of this game have no price: add one, such as price = 1, or 0 if they are free")
	}
	return g, nil
}

func (in stageFile) stage(variant Variant) (Stage, *flaw) {
	text := strings.TrimSpace(in.Pattern)
	switch {
	case text == "":
		return Stage{}, flawAt("pattern", `there is nothing to play for: add a pattern, such as pattern = "line"`)
	case in.Prize == nil:
		return Stage{}, flawAt("pattern",
			"this pattern has no prize: add one, such as prize = 50, or 0 if it costs the hall nothing")
	}
	p, err := variant.ParsePattern(text)
	if strings.Contains(text, "\n") {
		if p, err = variant.ReadPattern(strings.NewReader(in.Pattern)); err != nil {
			return Stage{}, flawAt("pattern", "in the drawing that starts here, %v", err)
		}
	}
	if err != nil {
		return Stage{}, flawAt("pattern", "%v; or draw one between triple quotes", err)
	}
	if in.Mirror {
		p, err = p.Mirrored()
	}
	if in.Rotate && err == nil {
		p, err = p.Rotated()
	}
	if err != nil {
		return Stage{}, flawAt("pattern", "%v", err)
	}
	return Stage{p, *in.Prize}, nil
}
