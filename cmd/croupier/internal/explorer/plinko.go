package explorer

import (
	"cmp"
	"strings"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/internal/setting"
	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/plinko/plinkoreport"
	"github.com/croupier/croupier/stats"
	"github.com/croupier/croupier/stats/report"
	"github.com/croupier/croupier/stats/rng"
	"github.com/croupier/croupier/stats/unit"
)

// These fields are on the systems' screen too.
var (
	rowsField = field{Name: "rows", Label: "Rows of pegs", When: "mode=online|design", Example: "16"}
	riskField = field{
		Name: "risk", Label: "Risk", Kind: menu, When: "mode=online|design", Example: "high",
		Choices: choices("low", "Low", "medium", "Medium", "high", "High", "expert", "Expert"),
	}
	tableField = field{
		Name: "table", Label: "The pay table", Kind: area, When: "mode=table",
		Example: "weight,pays\n1,100\n20,10\n300,2\n679,0\n",
		Hint: "Each row has a weight or a probability, and what it pays: " +
			"a multiple of the stake, unless a stake is given.",
	}
	stakeField         = field{Name: "stake", Label: "Stake", When: "mode=table", Hint: "1"}
	tableReadingFields = []field{
		{
			Name: "net", Label: "Net prizes", Kind: checks, When: "mode=table",
			Choices: choices("net", "They leave out the stake"),
		},
		{Name: "combinations", Label: "Combinations", When: "mode=table", Hint: "the weights"},
		{Name: "columns", Label: "Headings", Kind: text, When: "mode=table", Hint: "Such as name,weight,pays"},
		{Name: "where", Label: "Only rows where", Kind: text, When: "mode=table", Hint: "Such as game=A"},
		{
			Name: "decimal", Label: "Decimal mark", Kind: menu, When: "mode=table",
			Choices: choices("", "Work it out", "point", "A point", "comma", "A comma"),
		},
	}
)

func plinkoScreen() *screen {
	return &screen{
		Name: "plinko", Tab: "Plinko", Question: "What does this pay table return, and what does the house risk?",
		Stage: []field{
			{
				Name: "mode", Label: "The game", Kind: radios, Example: "online",
				Choices: choices("online", "An online board", "own", "Your multipliers",
					"design", "Design to a return", "table", "Any pay table"),
			},
			{
				Name: "board", Label: "Multipliers, from left to right", Kind: area, When: "mode=own",
				Example: "20, 4, 1.5, 0.5, 0.3, 0.5, 1.5, 4, 20",
			},
			tableField,
		},
		Settings: []field{
			rowsField,
			riskField,
			{Name: "return", Label: "Return, %", Kind: percentage, When: "mode=design", Example: "97", Hint: "99"},
			{Name: "top", Label: "Top multiplier", When: "mode=design", Example: "1000", Hint: "to suit"},
			stakeField,
			{Name: "rounds", Label: "Rounds in a day", Example: "100,000", Hint: "none"},
		},
		Rare: append([]field{
			{Name: "house-risk", Label: "Reserve risk, %", Kind: percentage, Hint: "0.1"},
			{Name: "confidence", Label: "Confidence, %", Kind: percentage, Hint: "95"},
		}, tableReadingFields...),
		parts: []part{
			{name: "design", title: "The design", analyze: designBoard, tables: 1},
			{
				name: "odds", title: "The odds, and the house's risk", analyze: dayOdds, tables: 3,
				charts: []string{"*-bins", "*-total"},
			},
			{name: "par", title: "The PAR sheet", analyze: parSheet, tables: 9, charts: []string{"*-par*"}},
		},
	}
}

const boardFile = "board.toml"

func designBoard(f *form) (*report.Report, error) {
	if f.get("mode") != "design" {
		return nil, nil
	}
	return f.run("plinko design", flags{"save": {boardFile}})
}

// game returns the command for the odds of the game that is chosen, and the flags that name it.
func (f *form) game() (command string, own flags, err error) {
	switch mode := f.get("mode"); mode {
	case "online":
		return "plinko odds", flags{}, nil
	case "own":
		return "plinko odds", flags{"board": {f.file("board", "board.txt", f.values.Get("board"))}}, nil
	case "table":
		return "game odds", flags{"table": {f.file("table", "table.csv", f.values.Get("table"))}}, nil
	case "design":
		var board strings.Builder
		if _, err = designBoard(f); err == nil {
			err = f.workspace.Outputs[boardFile](&board)
		}
		return "plinko odds", flags{"board": {f.file("mode", boardFile, board.String())}, "rows": nil, "risk": nil}, err
	default:
		return "", nil, setting.Errorf("mode", "there is no game %.20q: choose one", mode)
	}
}

// dayOdds and parSheet are apart so that neither waits for the other.
func dayOdds(f *form) (*report.Report, error) {
	command, own, err := f.game()
	if err != nil {
		return nil, err
	}
	own["confidence"] = nil
	found, err := f.run(command, own)
	if err != nil {
		return nil, err
	}
	if game, isPlinko := found.Subject.(plinkoreport.Game); isPlinko {
		f.send(event{Board: newPlinkoPicture(game.Board)})
	}
	return found, nil
}

func parSheet(f *form) (*report.Report, error) {
	command, own, err := f.game()
	if err != nil {
		return nil, err
	}
	own["par"], own["rounds"], own["house-risk"] = []string{""}, nil, nil
	return f.run(command, own)
}

// A plinkoPicture is a board with one entry, and some chips' paths through it.
type plinkoPicture struct {
	Rows   int          `json:"rows"`
	Prizes []binPicture `json:"prizes"`
	Paths  [][]float64  `json:"paths"`
	Bins   []int        `json:"bins"`
}

type binPicture struct {
	Label string `json:"label"`
	// Multiple is of the stake, or of $1 if chips are free.
	Multiple float64 `json:"multiple"`
}

func newPlinkoPicture(board *plinko.Board) *plinkoPicture {
	const chips, mostRows = 40, 32
	config, src := board.Config(), rng.New(cli.DefaultSeed)
	if board.Slots() > 1 || config.Rows > mostRows {
		return &plinkoPicture{Prizes: []binPicture{}, Paths: [][]float64{}}
	}
	picture := &plinkoPicture{Rows: config.Rows}
	for _, prize := range config.Prizes {
		bin := binPicture{prize.String(), float64(prize) / float64(cmp.Or(config.Stake, stats.Dollar))}
		if config.Stake > 0 {
			bin.Label = unit.Multiple.Trimmed(bin.Multiple, 3)
		}
		picture.Prizes = append(picture.Prizes, bin)
	}
	for range chips {
		bin, path := board.DropPath(src, 0, nil)
		picture.Bins, picture.Paths = append(picture.Bins, bin), append(picture.Paths, path)
	}
	return picture
}
