package bingocmd

import (
	"cmp"
	"fmt"
	"io"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/bingo/bingoreport"
	"github.com/croupier/croupier/bingo/cardpdf"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/internal/numbers"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/stats/rng"
)

// seriesFlags name a series of numbered cards.
type seriesFlags struct {
	Game string        `placeholder:"NAME" group:"Game" help:"75 (the default) or 90."`
	Seed *cli.Natural  `placeholder:"N" group:"Game" help:"The same seed and number give the same card (default 42)."`
	RNG  rng.Generator `name:"rng" placeholder:"NAME" group:"Game" help:"The generator: default, glibc, msvc, macos, musl, pcg or chacha8."`
}

func (f *seriesFlags) series(strips bool) (bingo.Series, error) {
	game, err := parseBallGame(f.Game, strips)
	seed := uint64(*cmp.Or(f.Seed, new(cli.Natural(cli.DefaultSeed))))
	return bingo.Series{Variant: game, Seed: seed, Generator: f.RNG}, err
}

// runFlags name consecutive cards of a series.
type runFlags struct {
	seriesFlags
	Cards  cli.Count `placeholder:"N" group:"Game" help:"How many cards, up to 100,000."`
	Strips cli.Count `placeholder:"N" group:"Game" help:"In place of --cards: how many 90-ball strips of six tickets."`
	First  cli.Count `placeholder:"N" group:"Game" help:"The number of the first card, or with --strips the first strip (default 1)."`
}

// unit returns what the flags count, and how many cards that is.
func (f *runFlags) unit() (thing string, each int) {
	if f.Strips > 0 {
		return "strip", bingo.StripSize
	}
	return "card", 1
}

func (f *runFlags) cards() (r bingoreport.CardsRequest, err error) {
	if r.Series, err = f.series(f.Strips > 0); err != nil {
		return r, err
	}
	thing, each := f.unit()
	before, cards := (cmp.Or(f.First, 1)-1)*cli.Count(each), cmp.Or(f.Cards, f.Strips, 1)*cli.Count(each)
	switch {
	case f.Cards > 0 && f.Strips > 0:
		return r, setting.Errorf("cards", "{cards} and {strips} both say how many: use one of them")
	case cards > limits.Cards:
		return r, setting.Errorf("first", "cannot make more than %s at once: go on with {first}",
			numbers.Counted(limits.Cards/each, thing))
	case before+cards > limits.CardNumber:
		return r, fmt.Errorf("a seed's last %s is number %s: take another seed",
			thing, numbers.Whole(limits.CardNumber/each))
	}
	r.First, r.Count = int(before+1), int(cards)
	return r, nil
}

type cardsCommand struct {
	runFlags

	JSON    bool      `name:"json" group:"Output" help:"Print JSON instead of text."`
	PDF     string    `name:"pdf" placeholder:"FILE" group:"Output" help:"Write a PDF to print instead."`
	Out     string    `placeholder:"DIR" group:"Output" help:"Also write the cards to this folder, as PDF, CSV and a page."`
	Title   string    `placeholder:"TEXT" group:"Output" help:"A heading for each page of the PDF."`
	Paper   string    `enum:"a4,letter" default:"a4" placeholder:"SIZE" group:"Output" help:"a4 (the default) or letter."`
	PerPage cli.Count `placeholder:"N" group:"Output" help:"The cards on a page of the PDF: 1, 2, 4 or 6 (default four cards, or a strip of tickets)."`
}

func (*cardsCommand) Help() string {
	return `It makes one card unless told otherwise, and the cards are all different. Each has a number, by which croupier bingo check finds it again. Take a new seed for each event, or go on with --first.

Examples:
  croupier bingo cards --cards 4
  croupier bingo cards --cards 200 --seed 2031 --title "Spring fair" --pdf cards.pdf
  croupier bingo cards --strips 50 --first 51 --json`
}

func (c *cardsCommand) Run(e *cli.Env) error {
	request, err := c.request()
	if err = cmp.Or(err, cli.CheckFolder(c.Out)); err != nil {
		return err
	}
	found, err := bingoreport.Cards(request)
	if err != nil {
		return err
	}
	if err := c.print(e, request); err != nil {
		return err
	}
	output := cli.OutputFlags{JSON: c.JSON, Out: c.Out}
	if c.PDF != "" && !c.JSON {
		return e.Save(found, output)
	}
	return e.Write(found, output)
}

func (c *cardsCommand) request() (bingoreport.CardsRequest, error) {
	r, err := c.cards()
	thing, each := c.unit()
	switch printing := c.PDF != "" || c.Out != ""; {
	case !printing && (c.Title != "" || c.PerPage > 0):
		return r, setting.Errorf("title", "{title} and {per-page} are for the pages of a PDF: add {pdf} FILE")
	case printing && r.Count > limits.PDFCards:
		return r, setting.Errorf("first", "a PDF holds up to %s: make several, and go on with {first}",
			numbers.Counted(limits.PDFCards/each, thing))
	}
	return r, err
}

// print writes the PDF wherever the flags want one.
func (c *cardsCommand) print(e *cli.Env, cards bingoreport.CardsRequest) error {
	request := cardpdf.Request{
		Series: cards.Series, First: cards.First, Count: cards.Count, Title: c.Title, Paper: c.Paper,
		PerPage: c.PerPage.Int(),
	}
	thing := map[bingo.Variant]string{bingo.Ball75: "card", bingo.Ball90: "ticket"}[cards.Series.Variant]
	return e.WriteFiles(numbers.Counted(cards.Count, thing), c.PDF, c.Out, "bingo-cards.pdf", func(w io.Writer) error {
		return cardpdf.Write(e.Ctx, w, request)
	})
}
