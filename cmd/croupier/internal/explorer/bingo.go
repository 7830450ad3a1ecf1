package explorer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/bingo/cardpdf"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/words"
	"github.com/croupier/croupier/stats/report"
)

func bingoScreen() *screen {
	return &screen{
		Name: "bingo", Tab: "Bingo", Question: "How long will a game take, and what is a card worth?",
		Stage: []field{
			{Name: "game", Label: "Game", Kind: radios, Example: "75", Choices: choices("75", "75-ball", "90", "90-ball")},
			{
				Name: "pattern", Label: "What wins", Kind: menu, When: "game=75", Example: "line",
				Choices: append(patternChoices(bingo.Ball75), choice{Value: "drawn", Label: "The shape on the card"}),
				Hint:    "The card shows one of its shapes. Press a cell to draw your own.",
			},
			{Name: "pattern90", Label: "What wins", Kind: menu, When: "game=90", Example: "line", Choices: patternChoices(bingo.Ball90)},
			{Name: "shape", Label: "The shape, row by row", Kind: text, When: "pattern=drawn", Example: "XXXXX/..X../..X../..X../..X.."},
			{Name: "rotate", Label: "It also wins", Kind: checks, When: "game=75", Choices: choices("rotate", "In any of four turns", "mirror", "As a mirror image")},
		},
		Settings: []field{
			{Name: "cards", Label: "Cards in play", Example: "100", Hint: "1"},
			{Name: "price", Label: "Card price, $", Example: "1", Hint: "free"},
			{Name: "prize", Label: "Prize, $", Example: "60", Hint: "none"},
			{Name: "title", Label: "Heading on printed cards", Kind: text},
		},
		Rare: []field{
			{Name: "jackpot", Label: "Jackpot, $", Hint: "none"},
			{Name: "jackpot-calls", Label: "Within calls", Hint: "none"},
			{Name: "nth", Label: "Cards to win", Hint: "1"},
			{Name: "seed", Label: "Seed", Hint: "42"},
			{Name: "per-page", Label: "Cards a page", Hint: "usual"},
			{Name: "paper", Label: "Paper", Kind: menu, Example: "a4", Choices: choices("a4", "A4", "letter", "Letter")},
		},
		Extra: func() any { return cardCells() },
		parts: []part{
			{name: "hall", title: "The odds", analyze: hallOdds, tables: 1, charts: []string{"*"}},
			{name: "cards", title: "Cards to print", analyze: dealCards},
		},
	}
}

func patternChoices(game bingo.Variant) (list []choice) {
	for _, p := range game.Patterns() {
		list = append(list, choice{Value: p.String(), Label: words.Capitalised(strings.ReplaceAll(p.String(), "-", " "))})
	}
	return list
}

func cardCells() (cells []choice) {
	for cell := range 25 {
		cells = append(cells, choice{Value: fmt.Sprintf("Column %c, row %d", "BINGO"[cell%5], cell/5+1)})
	}
	cells[12].Label = "FREE"
	return cells
}

func (f *form) bingoGame() (game bingo.Variant) {
	f.read("game", &game)
	return game
}

func (f *form) pattern(game bingo.Variant) bingo.Pattern {
	field, name := "pattern", f.peek("pattern")
	if game == bingo.Ball90 {
		field, name = "pattern90", f.peek("pattern90")
	}
	pattern, err := bingo.ParsePattern(game, name)
	if name == "drawn" {
		field, name = "shape", "pattern.txt"
		pattern, err = game.ReadPattern(f.input(name, strings.ReplaceAll(f.peek("shape"), "/", "\n")+"\n"))
		f.send(event{Cells: strings.Split(f.peek("shape"), "/")})
	} else if err == nil && game == bingo.Ball75 {
		f.send(event{Cells: pattern.Shapes()[0]})
	}
	f.flag("pattern", name)
	for _, image := range []struct {
		flag string
		add  func(bingo.Pattern) (bingo.Pattern, error)
	}{{"rotate", bingo.Pattern.Rotated}, {"mirror", bingo.Pattern.Mirrored}} {
		if err == nil && game == bingo.Ball75 && strings.Contains(f.peek("rotate"), image.flag) {
			f.args = append(f.args, "--"+image.flag)
			pattern, err = image.add(pattern)
		}
	}
	f.check(field, err)
	return pattern
}

// hallOdds simulates a hall that is too large to solve.
func hallOdds(ctx context.Context, f *form) (report.Findings, error) {
	hall := bingo.Config{
		Pattern: f.pattern(f.bingoGame()), Cards: f.count("cards"), Nth: f.count("nth"),
		Price: f.money("price"), Prize: f.money("prize"), Jackpot: f.money("jackpot"), JackpotCalls: f.count("jackpot-calls"),
	}
	if hall.Price > 0 && hall.Prize+hall.Jackpot == 0 {
		f.check("prize", errors.New("there is nothing to win: give a prize, or leave the price blank"))
	}
	if err := f.err(); err != nil {
		return nil, err
	}
	if found, err := bingoreport.Odds(ctx, bingoreport.OddsRequest{Hall: hall, HouseRequest: report.HouseRequest{Detail: report.Quick}}); err == nil {
		f.verb("bingo", "odds")
		return found, nil
	}
	f.verb("bingo", "sim")
	opts := f.options()
	if err := f.err(); err != nil {
		return nil, err
	}
	return bingoreport.Sim(ctx, bingoreport.SimRequest{Hall: hall, Options: opts})
}

func dealCards(ctx context.Context, f *form) (report.Findings, error) {
	f.verb("bingo", "cards")
	seed := cli.Natural(cli.DefaultSeed)
	f.read("seed", &seed)
	r := cardpdf.Request{
		Series: bingo.Series{Variant: f.bingoGame(), Seed: uint64(seed)}, Count: f.count("cards"),
		Title: f.text("title"), Paper: f.text("paper"), PerPage: f.count("per-page"),
	}
	if err := f.err(); err != nil || r.Count > cardpdf.MaxCards {
		return nil, err
	}
	f.flag("pdf", "cards.pdf")
	f.files["cards.pdf"] = func(w io.Writer) error { return cardpdf.Write(ctx, w, r) }
	return bingoreport.Cards(ctx, bingoreport.CardsRequest{Series: r.Series, Count: r.Count})
}
