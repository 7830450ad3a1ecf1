package explorer

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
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
			{
				Name: "sold", Label: "Tickets are sold", Kind: radios, When: "game=90", Example: "strips",
				Choices: choices("strips", "In strips of six", "loose", "Loose"),
			},
			{Name: "price", Label: "Card price, $", Example: "1", Hint: "free"},
			{Name: "prize", Label: "Prize, $", Example: "60", Hint: "none"},
			{Name: "title", Label: "Heading on printed cards", Kind: text},
			{Name: "first", Label: "Print from no.", Example: "1", Hint: "1"},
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
			{name: "cards", title: "Cards to print", analyze: dealCards, standsAlone: true},
		},
	}
}

func patternChoices(game bingo.Variant) (all []choice) {
	for _, p := range game.Patterns() {
		all = append(all, choice{Value: p.String(), Label: words.Capitalised(strings.ReplaceAll(p.String(), "-", " "))})
	}
	return all
}

func cardCells() (cells []choice) {
	for cell := range 25 {
		cells = append(cells, choice{Value: fmt.Sprintf("Column %c, row %d", "BINGO"[cell%5], cell/5+1)})
	}
	cells[12].Label = "FREE"
	return cells
}

// pattern returns the flags that say what wins, and has the page draw it on the card.
func (f *form) pattern() flags {
	name := cmp.Or(f.get("pattern90"), f.get("pattern"))
	pattern, err := bingo.Ball75.ParsePattern(f.get("pattern"))
	if name == "drawn" {
		name = f.file("shape", "pattern.txt", strings.ReplaceAll(f.get("shape"), "/", "\n")+"\n")
		pattern, err = bingo.Ball75.ReadPattern(bytes.NewReader(f.workspace.Inputs[name]))
	}
	if err == nil {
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

// cards returns the number in play. If that is no count, it is for the command to say so.
func (f *form) cards() (cards int64, ok bool) {
	var count cli.Count
	err := count.UnmarshalText([]byte(cmp.Or(f.get("cards"), "1")))
	return int64(count), err == nil
}

// hallOdds solves the hall, or simulates it if it cannot be solved.
func hallOdds(f *form) (*report.Report, error) {
	own := f.pattern()
	cards, ok := f.cards()
	if f.get("sold") == "strips" && ok && cards <= limits.Cards {
		own["cards"], own["strips"] = nil, []string{fmt.Sprint((cards + bingo.StripSize - 1) / bingo.StripSize)}
	}
	found, err := f.run("bingo odds", own)
	if err != nil {
		found, err = f.run("bingo sim", own)
	}
	if err == nil && own["strips"] != nil && cards%bingo.StripSize != 0 {
		found.Headline += " The tickets are rounded up to whole strips."
	}
	return found, err
}

// dealCards prints as many as are in play, or as one PDF holds.
func dealCards(f *form) (*report.Report, error) {
	cards, ok := f.cards()
	if !ok {
		return nil, nil
	}
	flag, each := "cards", int64(1)
	if f.get("sold") == "strips" {
		flag, each = "strips", bingo.StripSize
	}
	// One card shows up any setting that cannot be printed.
	own := flags{"pdf": {pdfFile}, "cards": nil}
	own[flag] = []string{"1"}
	if _, err := f.run("bingo cards", own); err != nil {
		return nil, err
	}
	if err := f.workspace.Outputs[pdfFile](io.Discard); err != nil {
		return nil, err
	}
	count := (min(cards, limits.PDFCards) + each - 1) / each
	own[flag] = []string{fmt.Sprint(count)}
	found, err := f.run("bingo cards", own)
	if err != nil {
		return nil, err
	}
	first, _ := cli.ParseWhole(cmp.Or(f.get("first"), "1")) // the command has checked it
	f.send(event{NextFirst: int64(first) + count})
	if cards > limits.PDFCards {
		found.Headline += fmt.Sprintf(" One PDF holds no more, so the %s in play take several.", numbers.Whole(cards))
	}
	found.Headline += " A second PDF carries on from the last, unless you type {first} again."
	if f.get("sold") == "loose" {
		found.Headline += " Every six of them make a strip, and the odds above are for tickets from different strips."
	}
	return found, nil
}

const pdfFile = "cards.pdf"
