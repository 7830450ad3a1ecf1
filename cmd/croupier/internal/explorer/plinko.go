package explorer

import (
	"cmp"
	"context"
	"fmt"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/game"
	"github.com/croupier/croupier/game/gamereport"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
)

func plinkoScreen() *screen {
	return &screen{
		Name: "plinko", Tab: "Plinko", Question: "What does this pay table return, and what does the house risk?",
		Stage: []field{
			{
				Name: "mode", Label: "The game", Kind: radios, Example: "online",
				Choices: choices("online", "An online board", "own", "Your multipliers", "design", "Design to a return", "table", "Any pay table"),
			},
			{Name: "board", Label: "Multipliers, from left to right", Kind: area, When: "mode=own", Example: "20, 4, 1.5, 0.5, 0.3, 0.5, 1.5, 4, 20"},
			{
				Name: "table", Label: "The pay table", Kind: area, When: "mode=table", Example: "weight,pays\n1,100\n20,10\n300,2\n679,0\n",
				Hint: "Each row has a weight or a probability, and the multiple of the stake that it pays.",
			},
		},
		Settings: []field{
			{Name: "rows", Label: "Rows of pegs", When: "mode=online|design", Example: "16"},
			{Name: "risk", Label: "Risk", Kind: menu, When: "mode=online|design", Example: "high", Choices: choices("low", "Low", "medium", "Medium", "high", "High", "expert", "Expert")},
			{Name: "return", Label: "Return", When: "mode=design", Example: "97%", Hint: "99%"},
			{Name: "top", Label: "Top multiplier", When: "mode=design", Example: "1000", Hint: "to suit"},
			{Name: "rounds", Label: "Rounds in a day", Example: "100,000", Hint: "none"},
		},
		Rare: []field{
			{Name: "house-risk", Label: "Reserve risk", Hint: "0.1%"},
			{Name: "confidence", Label: "Confidence", Hint: "95%"},
		},
		parts: []part{
			{name: "design", title: "The design", analyze: designBoard, tables: 1},
			{name: "odds", title: "The odds, and the house's risk", analyze: payTableOdds(false), tables: 3, charts: []string{"*-bins", "*-total"}},
			{name: "par", title: "The PAR sheet", analyze: payTableOdds(true), tables: 9, charts: []string{"*-par*"}},
		},
	}
}

const boardFile = "board.toml"

func (f *form) design(ctx context.Context) (_ *plinkoreport.DesignFindings, err error) {
	share, top := cli.Positive(0.99), stats.Money(0)
	f.read("return", &share)
	f.read("top", &top)
	goal := plinko.Goal{Rows: f.count("rows"), Risk: f.risk(), Return: share.AsReturn(), Top: top}
	if err = f.err(); err == nil && f.shared.design == nil {
		f.shared.design, err = plinkoreport.Design(ctx, plinkoreport.DesignRequest{Goal: goal})
	}
	return f.shared.design, err
}

func (f *form) risk() (risk plinko.Risk) {
	f.read("risk", &risk)
	return risk
}

func designBoard(ctx context.Context, f *form) (report.Findings, error) {
	if f.peek("mode") != "design" {
		return nil, nil
	}
	f.verb("plinko", "design")
	return f.design(ctx)
}

func (f *form) board(ctx context.Context) (board *plinko.Board, err error) {
	switch mode := f.peek("mode"); mode {
	case "online":
		board, err = plinko.Online(f.count("rows"), f.risk())
	case "own":
		f.flag("board", "board.txt")
		board, err = plinko.ReadBoard(f.input("board.txt", f.values.Get("board")))
		f.check("board", err)
	case "design":
		before := f.args
		designed, err := f.design(ctx)
		if err != nil {
			return nil, err
		}
		board, f.args, f.files[boardFile] = designed.Board, before, designed.Board.WriteTOML
		f.flag("board", boardFile)
	default:
		f.check("mode", fmt.Errorf("there is no game %.20q: choose one", mode))
	}
	return board, cmp.Or(f.err(), err)
}

// payTableOdds gives either the day's total or the PAR sheet, so that neither waits for the other.
func payTableOdds(par bool) func(context.Context, *form) (report.Findings, error) {
	return func(ctx context.Context, f *form) (report.Findings, error) {
		if f.peek("mode") == "table" {
			f.verb("game", "odds", "--table", "table.csv")
			table, err := game.ReadTable(f.input("table.csv", f.values.Get("table")), game.ReadOptions{})
			f.check("table", err)
			r := gamereport.TableOddsRequest{Game: gamereport.PayTable{Table: table}, HouseRequest: f.house(par)}
			if err := f.err(); err != nil {
				return nil, err
			}
			return gamereport.TableOdds(ctx, r)
		}
		f.verb("plinko", "odds")
		board, err := f.board(ctx)
		r := plinkoreport.OddsRequest{Game: plinkoreport.Game{Board: board}, HouseRequest: f.house(par)}
		if err := cmp.Or(f.err(), err); err != nil {
			return nil, err
		}
		if !par {
			f.send(event{Board: newPlinkoPicture(board)})
		}
		return plinkoreport.Odds(ctx, r)
	}
}

func (f *form) house(par bool) report.HouseRequest {
	if par {
		var level cli.Confidence
		f.read("confidence", &level)
		f.args = append(f.args, "--par")
		return report.HouseRequest{PAR: true, Confidence: stats.Confidence(level)}
	}
	var risk cli.Positive
	f.read("house-risk", &risk)
	return report.HouseRequest{Rounds: int64(f.count("rounds")), Risk: float64(risk), Detail: report.Quick}
}

// A plinkoPicture is a board with one entry, and some chips' paths through it.
type plinkoPicture struct {
	Rows   int           `json:"rows"`
	Prizes []stats.Money `json:"prizes"`
	Paths  [][]float64   `json:"paths"`
	Bins   []int         `json:"bins"`
}

func newPlinkoPicture(board *plinko.Board) *plinkoPicture {
	const chips, mostRows = 40, 32
	config, src := board.Config(), rng.New(cli.DefaultSeed)
	if board.Slots() > 1 || config.Rows > mostRows {
		return &plinkoPicture{Prizes: []stats.Money{}, Paths: [][]float64{}}
	}
	picture := &plinkoPicture{Rows: config.Rows, Prizes: config.Prizes}
	for range chips {
		bin, path := board.DropPath(src, 0, nil)
		picture.Bins, picture.Paths = append(picture.Bins, bin), append(picture.Paths, path)
	}
	return picture
}
