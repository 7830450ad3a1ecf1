package bingocmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats"
)

// hallFlags describe one hall, or several that differ only in size.
type hallFlags struct {
	patternFlags
	Nth          cli.Count  `placeholder:"K" group:"Game" help:"Play on until K cards have the pattern."`
	Stage        []string   `placeholder:"PATTERN[:PRIZE]" sep:"none" group:"Game" help:"In place of --pattern and --prize: one of several prizes on the same calls, such as line:50. Repeat it for each."`
	Cards        []string   `placeholder:"N" sep:"none" group:"Game" help:"The cards in play, from 1 (the default) to 100,000. Give several, as 1,10,100, to compare halls."`
	Strips       []string   `placeholder:"N" sep:"none" group:"Game" help:"In place of --cards: the 90-ball strips of six tickets in play."`
	Price        cli.Amount `placeholder:"DOLLARS" group:"Money" help:"The cost of a card."`
	Prize        cli.Amount `placeholder:"DOLLARS" group:"Money" help:"What the first card to win is paid."`
	Jackpot      cli.Amount `placeholder:"DOLLARS" group:"Money" help:"What it is paid as well, if it wins within --jackpot-calls."`
	JackpotCalls cli.Count  `placeholder:"K" group:"Money" help:"Give the chance of a win within K calls."`
	PayEach      bool       `group:"Money" help:"Pay every card that wins on the same call the whole prize and jackpot, rather than split them."`
	SplitJackpot bool       `group:"Money" help:"With --stage and --pay-each, split the jackpot all the same."`
}

// halls returns the halls, from the smallest up.
func (f *hallFlags) halls(e *cli.Env, gameName string) ([]bingo.Config, error) {
	switch {
	case f.Cards != nil && f.Strips != nil:
		return nil, setting.Errorf("cards", "{cards} and {strips} both give the size of the hall: use one of them")
	case f.SplitJackpot && f.Stage == nil:
		return nil, setting.Errorf("split-jackpot",
			"{split-jackpot} is for a game in stages: give its pattern and prize as {stage} line:100")
	case f.Jackpot.Money > 0 && f.JackpotCalls == 0:
		return nil, setting.Errorf("jackpot-calls", "a jackpot is won within some number of calls: add {jackpot-calls} K")
	case f.Stage == nil && f.Prize.Money+f.Jackpot.Money == 0 && (f.Price.Money > 0 || f.PayEach):
		return nil, setting.Errorf("prize", "there is nothing to win: add {prize} or {jackpot}")
	}
	game, err := parseBallGame(gameName, f.Strips != nil)
	if err != nil {
		return nil, err
	}
	config := bingo.Config{
		Strips: f.Strips != nil, Nth: f.Nth.Int(), Price: f.Price.Money, Prize: f.Prize.Money,
		Jackpot: f.Jackpot.Money, JackpotCalls: f.JackpotCalls.Int(), PayEach: f.PayEach,
	}
	if config.Pattern, err = f.pattern(e, game); err != nil {
		return nil, setting.Blame("pattern", err)
	}
	flag, lists, each := "cards", f.Cards, 1
	if config.Strips {
		flag, lists, each = "strips", f.Strips, bingo.StripSize
	}
	sizes, err := parseSizes(lists, limits.Cards/each)
	if err != nil {
		return nil, setting.Errorf(flag, "{%s}: %w", flag, err)
	}
	halls := make([]bingo.Config, len(sizes))
	for i, size := range sizes {
		config.Cards = size * each
		halls[i] = config
	}
	return halls, nil
}

// staged returns the game that the stages make of a hall.
func (f *hallFlags) staged(e *cli.Env, gameName string) (bingo.Game, error) {
	halls, err := f.halls(e, gameName)
	if err != nil {
		return bingo.Game{}, err
	}
	hall := halls[0]
	game := bingo.Game{
		Cards: hall.Cards, Strips: hall.Strips, Nth: hall.Nth, Price: hall.Price, PayEach: hall.PayEach,
		Jackpot: bingo.Jackpot{Prize: hall.Jackpot, Calls: hall.JackpotCalls, Split: f.SplitJackpot},
	}
	switch {
	case f.Pattern != "" || hall.Prize > 0:
		return game, setting.Errorf("stage", "{stage} gives each pattern with its prize: leave out {pattern} and {prize}")
	case len(halls) > 1:
		return game, errors.New("stages are for one hall at a time: give one size")
	}
	for _, text := range f.Stage {
		stage, err := f.parseStage(e, hall.Pattern.Variant(), text)
		if err != nil {
			return game, setting.Errorf("stage", "{stage} %.60q: %w", text, err)
		}
		game.Stages = append(game.Stages, stage)
	}
	return game, nil
}

// parseStage reads PATTERN[:PRIZE]. The pattern is turned and mirrored as the flags say.
func (f patternFlags) parseStage(e *cli.Env, game bingo.Variant, text string) (stage bingo.Stage, err error) {
	f.Pattern = text
	// A colon may also be in a file's name, as in C:\stamp.txt.
	if i := strings.LastIndexByte(text, ':'); i >= 0 && !strings.ContainsAny(text[i:], `/\`) {
		f.Pattern = text[:i]
		stage.Prize, err = stats.ParseMoney(text[i+1:])
	}
	if f.Pattern == "" {
		return stage, errors.New("it has no pattern: write one before the prize, as in line:50")
	}
	if err == nil {
		stage.Pattern, err = f.pattern(e, game)
	}
	return stage, err
}

// parseSizes reads lists such as "1,10,100", in which a comma may also group thousands.
func parseSizes(lists []string, most int) (sizes []int, err error) {
	for _, list := range lists {
		items := strings.Split(list, ",")
		padded := slices.ContainsFunc(items[1:], func(item string) bool { return strings.HasPrefix(item, "0") })
		n, isNumber := cli.ParseWhole(list)
		switch {
		case isNumber && padded:
			items = []string{list}
		case padded, isNumber && len(items) > 1 && n <= limits.Cards:
			return nil, fmt.Errorf("the commas in %.30q could group thousands or part sizes: "+
				"write a size without commas, and repeat the flag for each", list)
		}
		for _, item := range items {
			if err := numbers.CheckPoint(item); err != nil {
				return nil, err
			}
			n, ok := cli.ParseWhole(strings.TrimSpace(item))
			if !ok || n < 1 || n > uint64(most) {
				return nil, fmt.Errorf("a hall cannot have %.30q: use a whole number from 1 to %s", item, numbers.Whole(most))
			}
			sizes = append(sizes, int(n))
		}
	}
	slices.Sort(sizes)
	if len(sizes) == 0 {
		return []int{1}, nil
	}
	return slices.Compact(sizes), nil
}
