package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/croupier/croupier/bingo"
	"github.com/croupier/croupier/internal/atomicfile"
	"github.com/croupier/croupier/stats/rng"
)

// seriesFlags name a series of numbered cards.
type seriesFlags struct {
	Game string        `placeholder:"NAME" group:"Game" help:"75 (the default) or 90."`
	Seed natural       `default:"42" placeholder:"N" group:"Game" help:"The same seed and number give the same card (default 42)."`
	RNG  rng.Generator `name:"rng" placeholder:"NAME" group:"Game" help:"The generator: default, glibc, msvc, pcg or chacha8."`
}

func (f *seriesFlags) series(strips bool) (bingo.Series, error) {
	game, err := parseBallGame(f.Game, strips)
	return bingo.Series{Variant: game, Seed: uint64(f.Seed), Generator: f.RNG}, err
}

type seriesJSON struct {
	Game string `json:"game"`
	Seed uint64 `json:"seed"`
	RNG  string `json:"rng"`
}

func newSeriesJSON(s bingo.Series) seriesJSON {
	return seriesJSON{gameFlag(s.Variant), s.Seed, s.Generator.String()}
}

// cardLabel names a card with all that is needed to make it again.
func cardLabel(s bingo.Series, number int) string {
	label := fmt.Sprintf("Card %d, seed %d", number, s.Seed)
	if s.Variant == bingo.Ball90 {
		label = fmt.Sprintf("Ticket %d, strip %d, seed %d", number, stripOf(number), s.Seed)
	}
	if !s.Generator.IsDefault() {
		label += ", " + s.Generator.String()
	}
	return label
}

func stripOf(ticket int) int { return (ticket-1)/bingo.StripSize + 1 }

type bingoCardsCommand struct {
	seriesFlags
	Cards  count `placeholder:"N" group:"Game" help:"How many cards, from 1 (the default) to 100,000."`
	Strips count `placeholder:"N" group:"Game" help:"In place of --cards: how many 90-ball strips of six tickets."`
	First  count `placeholder:"N" group:"Game" help:"The number of the first card, or with --strips the first strip (default 1)."`

	JSON  bool   `name:"json" group:"Output" help:"Print JSON instead of text."`
	PDF   string `name:"pdf" placeholder:"FILE" group:"Output" help:"Write a PDF to print instead: four cards or one strip to a page."`
	Out   string `placeholder:"DIR" group:"Output" help:"Also write the cards to this folder, as PDF and CSV."`
	Title string `placeholder:"TEXT" group:"Output" help:"A heading for each page of the PDF."`
	Paper string `enum:"a4,letter" default:"a4" placeholder:"SIZE" group:"Output" help:"a4 (the default) or letter."`
}

func (*bingoCardsCommand) Help() string {
	return `The cards are all different. Each has a number, by which croupier bingo check finds it again. Take a new seed for each event, or go on with --first.

Examples:
  croupier bingo cards --cards 4
  croupier bingo cards --cards 200 --seed 2031 --title "Spring fair" --pdf cards.pdf
  croupier bingo cards --strips 50 --first 51 --json`
}

// A printRun is some consecutive cards of a series.
type printRun struct {
	bingo.Series
	first int
	cards []bingo.Card
}

func (c *bingoCardsCommand) run(e *env) error {
	run, err := c.deal()
	if err != nil {
		return err
	}
	if err := c.writeFiles(e, run); err != nil {
		return err
	}
	switch {
	case c.JSON:
		return run.writeJSON(e.stdout)
	case c.PDF != "":
		return nil
	}
	out := bufio.NewWriter(e.stdout)
	for i, card := range run.cards {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintln(out, cardLabel(run.Series, run.first+i))
		if run.Variant == bingo.Ball75 {
			fmt.Fprintln(out, "  B   I   N   G   O")
		}
		fmt.Fprintln(out, card)
	}
	return out.Flush()
}

func (c *bingoCardsCommand) deal() (run printRun, err error) {
	if run.Series, err = c.series(c.Strips > 0); err != nil {
		return run, err
	}
	thing, each := "card", count(1)
	if c.Strips > 0 {
		thing, each = "strip", bingo.StripSize
	}
	first, cards, printing := cmp.Or(c.First, 1), cmp.Or(c.Cards, c.Strips, 1)*each, c.PDF != "" || c.Out != ""
	switch {
	case c.Cards > 0 && c.Strips > 0:
		return run, errors.New("--cards and --strips both say how many to make: use one of them")
	case c.Title != "" && !printing:
		return run, errors.New("--title is for the pages of a PDF: add --pdf FILE")
	case printing && cards > maxPrintedCards:
		return run, fmt.Errorf("a PDF holds up to %s: make several, and go on with --first", counted(int64(maxPrintedCards/each), thing))
	case cards > bingo.MaxCards:
		return run, fmt.Errorf("cannot make more than %s at once: go on with --first", counted(int64(bingo.MaxCards/each), thing))
	case (first-1)*each+cards > bingo.MaxCardNumber:
		return run, fmt.Errorf("a seed's last %s is number %s: take another seed", thing, whole(int64(bingo.MaxCardNumber/each)))
	}
	run.first = int((first-1)*each + 1)
	run.cards, err = run.Cards(run.first, int(cards))
	return run, err
}

func (c *bingoCardsCommand) writeFiles(e *env, run printRun) error {
	if c.PDF == "" && c.Out == "" {
		return nil
	}
	if err := checkFolder(c.Out); err != nil {
		return err
	}
	pdf, err := run.printed(e.ctx, c.Title, c.Paper)
	if err != nil {
		return err
	}
	made := counted(len(run.cards), cardWord(run.Variant))
	if c.PDF != "" {
		if err := atomicfile.Write(c.PDF, pdf); err != nil {
			return err
		}
		fmt.Fprintf(e.stderr, "Wrote %s to %s.\n", made, printable(c.PDF))
	}
	if c.Out == "" {
		return nil
	}
	if err := makeFolder(c.Out); err != nil {
		return err
	}
	if err := errors.Join(atomicfile.Write(filepath.Join(c.Out, "bingo-cards.pdf"), pdf), run.sheet().save(c.Out)); err != nil {
		return err
	}
	fmt.Fprintf(e.stderr, "Wrote %s to %s: bingo-cards.pdf, bingo-cards.csv\n", made, printable(c.Out))
	return nil
}

// writeJSON gives each card a line, where writeJSON would give one to each number.
func (r printRun) writeJSON(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "{\n  \"game\": %q,\n  \"seed\": %d,\n  \"rng\": %q,\n  \"cards\": [", gameFlag(r.Variant), r.Seed, r.Generator)
	separator := ""
	for i, card := range r.cards {
		fmt.Fprintf(out, "%s\n    {\"number\": %d, ", separator, r.first+i)
		if r.Variant == bingo.Ball90 {
			fmt.Fprintf(out, "\"strip\": %d, ", stripOf(r.first+i))
		}
		rows, _ := card.MarshalJSON() // it never fails
		fmt.Fprintf(out, "\"rows\": %s}", rows)
		separator = ","
	}
	fmt.Fprintln(out, "\n  ]\n}")
	return out.Flush()
}

// sheet gives each card a row, as a mail merge wants.
func (r printRun) sheet() sheet {
	s := sheet{name: "bingo-cards", columns: []string{"number"}}
	rows, columns := r.Variant.Grid()
	for cell := range rows * columns {
		s.columns = append(s.columns, fmt.Sprintf("r%dc%d", cell/columns+1, cell%columns+1))
	}
	for i, card := range r.cards {
		row := make([]any, len(s.columns))
		row[0] = r.first + i
		for cell := range rows * columns {
			if n := card.Number(cell/columns, cell%columns); n != 0 {
				row[1+cell] = n
			}
		}
		s.add(row...)
	}
	return s
}
