package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/stats/report"
)

// everyForm writes findings in every way that there is.
func everyForm(t *testing.T, found report.Findings) map[string]string {
	t.Helper()
	var text, data bytes.Buffer
	folder := t.TempDir()
	_, err := report.Page{Articles: []report.Article{{Findings: found}}, SVG: true}.Save(t.Context(), folder)
	if err = errors.Join(err, report.WriteText(&text, found), report.WriteJSON(&data, found)); err != nil {
		t.Fatal(err)
	}
	forms := folderContents(t, folder)
	forms["text"], forms["JSON"] = text.String(), data.String()
	return forms
}

func TestFindingsLoseNothingInJSON(t *testing.T) {
	t.Chdir("testdata/golden")
	lines := contentOf(t, "commands.txt") + `halls bingo sim --cards 1,10 --trials 500
sizes bingo sim --game arithmetic --size 3,23 --max-turns 3 --trials 50
tables plinko odds --tables
`
	for line := range strings.Lines(lines) {
		args := strings.Fields(line)
		e := quietEnv(t)
		if err := cli.Execute(e, newParser, []string{"--version"}); err != nil {
			t.Fatal(err)
		}
		command, _ := e.Parse(args[1:])
		analysis, ok := command.(cli.Analysis)
		if !ok {
			continue
		}
		t.Run(args[0], func(t *testing.T) {
			found, err := analysis.Analyze(e)
			if err != nil {
				t.Fatal(err)
			}
			want := everyForm(t, found)
			back := reflect.New(reflect.TypeOf(found).Elem()).Interface().(report.Findings)
			if err := json.Unmarshal([]byte(want["JSON"]), back); err != nil {
				t.Fatal(err)
			}
			got := everyForm(t, back)
			for name := range want {
				if got[name] != want[name] {
					t.Errorf("%s differs after JSON", name)
				}
			}

			// The command's own JSON, which has no ChartData, must hold all that it prints.
			if args[0] == "plinko-design" {
				return // whose headline also recalls the goal
			}
			var text strings.Builder
			back = reflect.New(reflect.TypeOf(found).Elem()).Interface().(report.Findings)
			if err := errors.Join(json.Unmarshal([]byte(outputOf(t, append(args[1:], "--json")...)), back), report.WriteText(&text, back)); err != nil {
				t.Fatal(err)
			}
			if printed := outputOf(t, args[1:]...); text.String() != printed {
				t.Errorf("its JSON gives\n%s\nbut it prints\n%s", &text, printed)
			}
		})
	}
}
