package explorer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/croupier/croupier/bingo"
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
			{
				Name: "pattern90", Label: "What wins", Kind: menu, When: "game=90", Example: "line",
				Choices: patternChoices(bingo.Ball90),
			},
			{
				Name: "shape", Label: "The shape, row by row", Kind: text, When: "pattern=drawn",
				Example: "XXXXX/..X../..X../..X../..X..",
			},
			{
				Name: "rotate", Label: "It also wins", Kind: checks, When: "game=75",
				Choices: choices("rotate", "In any of four turns", "mirror", "As a mirror image"),
			},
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

// pattern returns the flags that name it, and has the page draw it on the card.
func (f *form) pattern() flags {
	name := cmp.Or(f.get("pattern90"), f.get("pattern"))
	if name == "drawn" {
		name = f.file("shape", "pattern.txt", strings.ReplaceAll(f.get("shape"), "/", "\n")+"\n")
		f.send(event{Cells: strings.Split(f.get("shape"), "/")})
	} else if pattern, err := bingo.ParsePattern(bingo.Ball75, f.get("pattern")); err == nil {
		f.send(event{Cells: pattern.Shapes()[0]})
	}
	own := flags{"pattern": {name}, "rotate": nil}
	for image := range strings.SplitSeq(f.get("rotate"), ",") {
		if image == "rotate" || image == "mirror" {
			own[image] = []string{""}
		}
	}
	return own
}

// hallOdds simulates a hall that cannot be solved.
func hallOdds(f *form) (*report.Report, error) {
	own := f.pattern()
	if found, err := f.run("bingo odds", own); err == nil {
		return found, nil
	}
	return f.run("bingo sim", own)
}

func dealCards(f *form) (*report.Report, error) {
	if cards, _ := cli.ParseWhole(f.get("cards")); cards > cardpdf.MaxCards {
		return nil, nil
	}
	return f.run("bingo cards", flags{"pdf": {"cards.pdf"}})
}
