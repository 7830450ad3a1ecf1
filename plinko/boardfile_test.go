package plinko_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
)

const fairground = `name = "Zoë's \"fair\" stall"
rows = 7
walls = true
right_chance = 0.55
stake = 2.5
prizes = [20, 0.29, 0, 1000000000]
`

func boardText(board *plinko.Board) string {
	var text strings.Builder
	must(0, board.WriteTOML(&text))
	return text.String()
}

func TestBoardFileIsReadAndWrittenExactly(t *testing.T) {
	want := plinko.Config{
		Name: `Zoë's "fair" stall`, Rows: 7, Walls: true, RightChance: 0.55, Stake: 250,
		Prizes: []stats.Money{2000, 29, 0, (1_000_000_000 * stats.Dollar)},
	}
	for _, text := range []string{
		fairground,
		"\ufeff" + strings.ReplaceAll(fairground, "\n", "\r\n"),
		strings.NewReplacer("rows = 7", "Rows = 7.0 # odd", "2.5", "“$2.50”", "right_", "slots = 5\nright-").Replace(fairground),
	} {
		board, err := plinko.ReadBoard(strings.NewReader(text))
		if err != nil || !reflect.DeepEqual(board.Config(), want) || boardText(board) != fairground {
			t.Errorf("%q gave %+v, %v", text, board, err)
		}
	}
}

func TestEveryBoardSurvivesItsFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape, _ := anyBoard(t, 30)
		c := shape.Config()
		c.Stake = rapid.SampledFrom([]stats.Money{0, 1, stats.Dollar, (1_000_000_000 * stats.Dollar)}).Draw(t, "stake")
		c.Prizes[0] = stats.Money(rapid.Int64Range(0, int64((1_000_000_000*stats.Dollar))).Draw(t, "prize"))
		c.Name = rapid.StringMatching(`[a-z"'\\#“’é=]{0,9}`).Draw(t, "name")
		read, err := plinko.ReadBoard(strings.NewReader(boardText(must(plinko.NewBoard(c)))))
		if err != nil || !reflect.DeepEqual(read.Config(), c) {
			t.Fatalf("%+v came back as %+v, %v", c, read, err)
		}
	})
}

var boardMistakes = map[string]string{
	"110,41,10,5,3,1.5,1,0.5,0.3":                 "the 9 multipliers look like part of a symmetric list",
	"[0.2, 0.2, 2, 4, 9, 26]":                     "write TOML with rows = 5",
	"5.6 2.1 1.1 1 0.5 1 1.1 2.1":                 "part of a symmetric list",
	"multipliers = [2, 1, 0, 0, 1, 2, 9]":         "part of a symmetric list",
	"bin,multiplier\n0,5\n2,5\n1,0.5\n":           `line 3: "2" stands where bin 1 should`,
	"bin,multiplier\n0,5\n1,0.5\n2,5\nRTP,2.75\n": `line 5: "RTP" stands where bin 3 should`,
	"8,5.6,2.1,1.1,1,0.5,1,1.1,2.1,5.6":           `"8" looks like a heading or the number of rows`,
	"":                                            "the file is empty",
	"prizes = [1, 2]":                             "no rows: add a line",
	"rows = 1":                                    "no prizes: add",
	"prizes = [1, 2]\nrows = 0":                   "line 2: a board cannot have 0 rows",
	"rows = 1\nprizes = []":                       "line 2: a board needs a prize for each of 2 to 2000 bins",

	"rows = 2\nmultipliers = [1, 2]":                  "line 2: 2 rows without walls need at least 3 prizes",
	"rows = 1\nmultipliers = [1, 2, 1]":               "line 2: a board of 1 row has 2 bins, but there are 3 prizes",
	"rows = 1\nmultipliers = [\n1,\n-2,\n]":           "line 4: bin 1 cannot pay -$2",
	"rows = 1\nprizes = [\n1,\n0.125,\n]":             `line 4: prizes: "0.125" has a fraction of a cent`,
	"rows = 1\nprizes = [1, 2]\nslots = 3":            "line 3: slots must be 1",
	"rows = 1\nprizes = [1, 2]\nright_chance = 0":     "line 3: the chance of going right cannot be 0",
	"rows = 1\nprizes = [1, 2]\nright_chance = 55":    "line 3: the chance of going right cannot be 55",
	"rows = 1\nprizes = [1, 2]\nstake = -1":           "line 3: a chip cannot cost -$1",
	"rows = 1\nprizes = [1, 2]\nbias = 0.6":           `line 3: there is no key "bias"`,
	"rows = 1\nmultipliers = [1, 2]\nstake = 5":       "line 3: multipliers apply to any stake",
	"rows = 1\nmultipliers = [1, 2]\nprizes = [1, 2]": "line 3: the board has both",
	"rows = 2\nwalls = true\nprizes = [5,6, 2,1]":     "line 3: 5,6 in",

	"5\t1\t1.500": `"1.500" could have thousands or decimals`,
	`[{"bin":1,"multiplier":2},{"bin":0,"multiplier":1}]`: `"0" stands where bin 2 should`,
	"just words":                     "the file has no board",
	"5":                              "a list needs 2 to 1001 multipliers",
	"5,6, 2,1, 5,6":                  "some commas in the list may be part of a number",
	"5,6\n2,1\n5,6":                  "line 1: there are several rows and columns",
	"0,5\n1,1\n2,5":                  `head the right one "multiplier"`,
	"multiplier\nn/a\n1\n5":          `line 2: bin 0 cannot pay "n/a"`,
	"bin\n0\n1\n2":                   "line 1: the file numbers the bins",
	"5,,5":                           `line 1: bin 1 cannot pay ""`,
	"1O\n2\n10":                      `line 1: bin 0 cannot pay "1O"`,
	"5\n#N/A\n5":                     `line 2: bin 1 cannot pay "#N/A"`,
	"5,0.125,5":                      "at most two decimals",
	"5,-1,5":                         "bin 1 cannot pay -$1",
	"bin,pays\n0,5\n1,\n2,5":         `line 3: bin 1 cannot pay ""`,
	"pays low,pays high\n2,5\n2,5":   "a second list",
	"[5,\n1 5]":                      "line 2: the JSON has a mistake",
	`{"rows":2,"multipliers":[1,2]}`: "need at least 3 prizes",
}

func TestBoardFileMistakesNameTheirLine(t *testing.T) {
	for text, want := range boardMistakes {
		_, err := plinko.ReadBoard(strings.NewReader(text))
		wantError(t, err, want)
	}
	_, err := plinko.ReadBoard(strings.NewReader(strings.Repeat("# long\n", 50_000)))
	wantError(t, err, "limit of 256 KiB")
	wantError(t, new(plinko.Board).WriteTOML(new(strings.Builder)), "the board is empty")
}

var sameLists = []string{
	"// low risk\n[5.6, 2.1, 0.5, 0, 1000]",
	"5.6,2.1,0.5,0,1000",
	"5.6, 2.1, .5, 0, 1000,\n",
	"5.6x  2.1x 0.5x 0x 1000×",
	"5.6\t2.1\t0.5\t0\t1,000",
	"sep=;\n5,6;2,1;0,5;0;1.000",
	"Our 4 rows, high\n\n,\"5.6\",2.1,0.5,0,\"1,000\"\n,,,,,\n",
	"Plinko 4\n5.6 2.1 0.5 0 1000",
	"# rows = 4\nmultiplier\n5.6\n2.1\n\n0.5\n0\n1000 x\n",
	"bin,note,Multiplier (x)\n0,edge,5.6\n1,,2.1\n2,,0.5\n3,,0\n4,edge,1e3",
	"bin;0;1;2;3;4\nPayout;5,6;2,1;0,5;0;1000",
	"[5.6, 2.1, 0.5,\n0, 1000]\n",
	`["5.6x", "2.1", 0.5, 0, 1e3]`,
	`{"multipliers": [5.6, 2.1, 0.5, 0, 1000]}`,
	`{"name": "", "rows": 4, "prizes": [5.6, 2.1, 0.5, 0, 1000], "walls": false, "right_chance": 0.5, "stake": 1}`,
	"multipliers = [5.6, 2.1, 0.5, 0, 1000]",
	"name = \x93\x94\nmultipliers\xa0= [\x935.6\x94, 2.1, 0.5, 0, 1000]",
	"5,6\xd7;2,1\xd7;0,5\xd7;0\xd7;1\xa0000\xd7",
	"Multiplier (x)\n5.6\n2.1\n0.5\n0\n1000\n",
	`[{"bin":0,"multiplier":5.6},{"bin":1,"multiplier":2.1},{"bin":2,"multiplier":0.5},{"bin":3,"multiplier":0},{"bin":4,"multiplier":1000}]`,
	`{"risk": "low", "bins": [{"payout":"5.6x"},{"payout":2.1},{"payout":0.5},{"payout":0},{"payout":1e3}]}`,
}

func TestAPlainListIsABoardOfMultipliers(t *testing.T) {
	want := plinko.Config{Rows: 4, Prizes: []stats.Money{560, 210, 50, 0, 100000}, RightChance: 0.5, Stake: stats.Dollar}
	for _, text := range sameLists {
		if board, err := plinko.ReadBoard(strings.NewReader(text)); err != nil || !reflect.DeepEqual(board.Config(), want) {
			t.Errorf("%q gave %+v, %v", text, board, err)
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	for _, text := range sameLists {
		f.Add(text)
	}
	f.Add(fairground)
	for text := range boardMistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := plinko.ReadBoard(strings.NewReader(text))
		if err != nil {
			return
		}
		must(board.Odds(board.Slots() - 1))
		again, err := plinko.ReadBoard(strings.NewReader(boardText(board)))
		if err != nil || !reflect.DeepEqual(again.Config(), board.Config()) {
			t.Errorf("%+v came back as %+v, %v", board, again, err)
		}
	})
}
