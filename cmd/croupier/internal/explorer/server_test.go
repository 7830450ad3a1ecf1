package explorer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/cmd/croupier/internal/bingocmd"
	"github.com/croupier/croupier/cmd/croupier/internal/cli"
	"github.com/croupier/croupier/cmd/croupier/internal/gamecmd"
	"github.com/croupier/croupier/cmd/croupier/internal/plinkocmd"
	"github.com/croupier/croupier/cmd/croupier/internal/roulettecmd"
	"github.com/croupier/croupier/roulette"
	"github.com/croupier/croupier/stats"
)

// TestMain makes this test binary the worker.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "explore" {
		if err := cli.Execute(cli.NewEnv(context.Background(), ""), newParser, os.Args[1:]); err != nil {
			fmt.Fprintln(os.Stderr, "croupier:", cli.Message(err))
			os.Exit(2)
		}
		return
	}
	m.Run()
}

func testServer() *server { return newServer("127.0.0.1", false, os.Args[0], "explore", "--worker") }

func newParser(_ []string, options ...kong.Option) (*kong.Kong, error) {
	return kong.New(new(struct {
		Explore  Command              `cmd:""`
		Roulette roulettecmd.Commands `cmd:""`
		Plinko   plinkocmd.Commands   `cmd:""`
		Bingo    bingocmd.Commands    `cmd:""`
		Game     gamecmd.Commands     `cmd:""`
	}), options...)
}

// request returns a GET or, if there is a form, a POST.
func request(path, form string) *http.Request {
	if form == "" {
		return httptest.NewRequest(http.MethodGet, "http://127.0.0.1:7000"+path, nil)
	}
	r := httptest.NewRequest(http.MethodPost, "http://127.0.0.1:7000"+path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func serve(s *server, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

// An answer is a stream of events, gathered up.
type answer struct {
	html, headline string
	charts         int
	errors         map[string]string
}

func ask(t *testing.T, s *server, r *http.Request) (a answer) {
	t.Helper()
	for decoder := json.NewDecoder(serve(s, r).Body); decoder.More(); {
		var e event
		if err := decoder.Decode(&e); err != nil {
			t.Fatal(err)
		}
		if a.html += e.HTML; a.headline == "" {
			a.headline = e.Headline
		}
		if e.Chart != "" {
			a.charts++
		}
		if e.Errors != nil {
			a.errors = e.Errors
		}
	}
	return a
}

func scriptForm(text string) string {
	return url.Values{"system": {"script"}, "script": {text}}.Encode()
}

func TestEveryScreenOpensOnAWorkedExample(t *testing.T) {
	for _, screen := range screens() {
		page := serve(testServer(), request("/"+screen.Name, "")).Body.String()
		for _, f := range screen.fields() {
			if !strings.Contains(page, `id="error-`+f.Name+`"`) || !strings.HasSuffix(page, "</html>") {
				t.Errorf("%s lacks the field %s, or is cut short", screen.Name, f.Name)
			}
		}
		if online := regexp.MustCompile(`https?:`).FindString(page); online != "" {
			t.Errorf("%s may not work offline", screen.Name)
		}
		a := ask(t, testServer(), request("/"+screen.Name, "x="))
		if a.errors != nil || a.charts == 0 || a.charts != strings.Count(a.html, "data-chart") || !strings.Contains(a.html, "<span>croupier</span>") {
			t.Errorf("%s: errors %v, %d charts, and\n%s", screen.Name, a.errors, a.charts, a.html)
		}
	}
}

func TestFindings(t *testing.T) {
	for _, c := range []struct{ path, form, want string }{
		{"/roulette", "wheel=american&bet=topline", "7.895%"},        // 3/38
		{"/roulette", "rule=prison&bet=red:10", "1.388%"},            // 19/1369
		{"/roulette", "pays=straight%3D29&bet=17&rounds=", "18.92%"}, // 7/37
		{"/plinko", "rows=8&risk=low", "98.98%"},                     // 253.4/256
		{"/plinko", "mode=own&board=2,0,2", "returns 100%"},
		{"/plinko", "mode=table&table=weight,pays%0A1,3%0A3,0", "75%"},
		{"/bingo", "cards=1&pattern=drawn&shape=XX.../XX.../...../...../.....&rotate=rotate", "46.95"},
		{"/systems", "system=flat&wheel=american&bankroll=20&target=40&unit=1&trials=100", "10.84%"},
		{"/audit", "x=", "17"},
	} {
		if a := ask(t, testServer(), request(c.path, c.form)); !strings.Contains(a.headline, c.want) || a.errors != nil {
			t.Errorf("%s %s: got %q, errors %v; want %s", c.path, c.form, a.headline, a.errors, c.want)
		}
	}
}

var commandsWords = regexp.MustCompile(`--[a-z]|(?i)the file|\.star|\.txt`)

func TestABadValueIsExplainedBesideItsField(t *testing.T) {
	for _, c := range []struct{ path, form, field string }{
		{"/roulette", "bet=1-36-7", "bet"}, {"/roulette", "rounds=lots", "rounds"}, {"/roulette", "rounds=1e14", "rounds"},
		{"/systems", "target=100", "target"}, {"/systems", "floor=250", "floor"}, {"/systems", "replay=1e6", "replay"},
		{"/systems", scriptForm("def bets(state, table)"), "script"},
		{"/systems", scriptForm("def bets(state, table):\n  return {'purple': 1}"), "script"},
		{"/plinko", "mode=own&board=1,two,3", "board"}, {"/plinko", "mode=design&return=high", "return"}, {"/plinko", "mode=table&table=", "table"},
		{"/bingo", "cards=1e9", "cards"}, {"/bingo", "per-page=5", "per-page"}, {"/bingo", "title=日本", "title"}, {"/plinko", "house-risk=60", "house-risk"},
		{"/systems", "mode=table&table=weight,prize%0A1,3%0A3,0", "stake"}, {"/systems", scriptForm("N = 1\ndef bets(s, t):\n  return N") + "&set=N=x", "set"}, {"/bingo", "pattern=drawn&shape=XX", "shape"}, {"/bingo", "prize=", "prize"},
		{"/systems", "min-bet=200", "min-bet"}, {"/systems", "effort=5000", "effort"}, {"/systems", "system=bold&target=", "system"},
		{"/plinko", "rows=3", "rows"}, {"/plinko", "mode=design&top=0.5", "top"}, {"/bingo", "nth=500", "nth"}, {"/bingo", "jackpot=5", "jackpot-calls"},
		{"/audit", "sheet=one", "sheet"}, {"/audit", "column=nowhere", "column"},
	} {
		if a := ask(t, testServer(), request(c.path, c.form)); len(a.errors) != 1 || a.errors[c.field] == "" || commandsWords.MatchString(a.errors[c.field]) {
			t.Errorf("%s %s: got %q; want an error at %s", c.path, c.form, a.errors, c.field)
		}
	}
}

func TestTheClothHasEverySpotAndTheChipsFindThem(t *testing.T) {
	for _, cloth := range layouts() {
		layout, err := roulette.Table{Wheel: cloth.Wheel}.Place(roulette.Bet{Spot: roulette.Red, Amount: stats.Dollar})
		if err != nil {
			t.Fatal(err)
		}
		for _, names := range layout.Wager().Board.Spots {
			for _, name := range names {
				placed, err := layout.Variant().Place(roulette.Bet{Spot: roulette.Spot(name), Amount: stats.Dollar})
				if err == nil && !slices.ContainsFunc(cloth.Spots, func(s spot) bool { return s.Name == string(placed.Chips()[0].Spot) }) {
					t.Errorf("the %v cloth lacks %s", cloth.Wheel, name)
				}
			}
		}
	}
}

func TestTheReferenceHasTheManualsNames(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/scripts.md")
	if err != nil {
		t.Fatal(err)
	}
	page := serve(testServer(), request("/systems", "")).Body.String()
	rows := regexp.MustCompile("(?m)^\\| `(table|spin|choice|neighbours).*").FindAllString(string(manual), -1)
	for _, name := range regexp.MustCompile("`([a-z_]+)[`(]").FindAllStringSubmatch(strings.Join(rows, ""), -1) {
		if !regexp.MustCompile(`<(code|dt)>`+name[1]).MatchString(page) && name[1] != "n" && name[1] != "p" {
			t.Errorf("the reference lacks %s", name[1])
		}
	}
	if len(rows) != 4 {
		t.Errorf("found %d rows of the manual", len(rows))
	}
}

func TestNoRequestCanNameAFile(t *testing.T) {
	const secret = "hidden system"
	path := filepath.Join(t.TempDir(), "system.toml")
	if err := os.WriteFile(path, []byte("name = '"+secret+"'\n[[step]]\nstake = 1\nwin = 1\nloss = 1\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ path, others, field string }{
		{"/systems", "", "system"}, {"/roulette", "", "wheel"}, {"/plinko", "mode=own", "board"}, {"/plinko", "mode=table", "table"}, {"/bingo", "", "pattern"}, {"/audit", "", "log"},
	} {
		a := ask(t, testServer(), request(c.path, c.others+"&"+c.field+"="+url.QueryEscape(path)))
		if a.errors[c.field] == "" || strings.Contains(fmt.Sprint(a), secret) {
			t.Errorf("%s %s: %+v", c.path, c.field, a)
		}
	}
	if w := serve(testServer(), request("/assets/..%2Fserver.go", "")); w.Code == http.StatusOK {
		t.Errorf("served %.60q", w.Body)
	}
}

func TestOnlyItsOwnPagesAreAnswered(t *testing.T) {
	for _, c := range []struct {
		form, host string
		header     http.Header
		want       int
	}{
		{"", "localhost:7000", nil, 200},
		{"", "[::1]:7000", nil, 200},
		{"", "example.test:7000", nil, 403},
		{"", "192.0.2.1:7000", nil, 403},
		{"", "localhost:7000", http.Header{"Sec-Fetch-Site": {"cross-site"}, "Sec-Fetch-Mode": {"navigate"}}, 200},
		{"", "localhost:7000", http.Header{"Sec-Fetch-Site": {"cross-site"}, "Sec-Fetch-Mode": {"no-cors"}}, 403},
		{"rounds=", "localhost:7000", http.Header{"Origin": {"http://localhost:7000"}, "Sec-Fetch-Site": {"same-origin"}}, 200},
		{"rounds=", "localhost:7000", http.Header{"Origin": {"http://localhost:7001"}}, 403},
		{"rounds=", "localhost:7000", http.Header{"Origin": {"null"}}, 403},
		{"rounds=", "localhost:7000", http.Header{"Sec-Fetch-Site": {"same-site"}, "Sec-Fetch-Mode": {"navigate"}}, 403},
	} {
		r := request("/roulette", c.form)
		r.Host = c.host
		maps.Copy(r.Header, c.header)
		if got := serve(testServer(), r).Code; got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `</textarea>"><b id=mine>`
	for _, screen := range screens() {
		values := url.Values{}
		for _, f := range screen.fields() {
			values.Set(f.Name, markup)
		}
		if page := serve(testServer(), request("/"+screen.Name+"?"+values.Encode(), "")).Body.String(); strings.Contains(page, "<b id") || !strings.Contains(page, "&lt;b id") {
			t.Errorf("%s:\n%s", screen.Name, page)
		}
	}
	a := ask(t, testServer(), request("/systems", scriptForm("name = '"+markup+"'\ndef bets(state, table):\n  print(name)\n  return {'red': 1}")))
	if strings.Contains(a.html, "<b id") || !strings.Contains(a.html, "&lt;b id") {
		t.Errorf("errors %v, and\n%s", a.errors, a.html)
	}
}

func TestUploadsUpToTheLimit(t *testing.T) {
	upload := func(spins int) *http.Request {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		file, _ := form.CreateFormFile("upload", "it's.txt")
		_, err := io.WriteString(file, strings.Repeat("17\n", spins))
		if err = errors.Join(err, form.WriteField("system", ""), form.Close()); err != nil {
			t.Fatal(err)
		}
		r := request("/audit", body.String())
		r.Header.Set("Content-Type", form.FormDataContentType())
		return r
	}
	if a := ask(t, testServer(), upload(50)); !strings.Contains(a.headline, "50 spins") || !strings.Contains(a.html, "&#39;it&#39;\\&#39;&#39;s.txt&#39;") {
		t.Errorf("got %+v", a)
	}
	if w := serve(testServer(), upload(maxUpload/3+1)); w.Code != http.StatusRequestEntityTooLarge || !strings.Contains(w.Body.String(), "32 MB") {
		t.Errorf("got %d: %.200s", w.Code, w.Body)
	}
}

func TestLongWorkEndsAtTheLimitOrWithItsRequest(t *testing.T) {
	const endless = "trials=1e14"
	s := testServer()
	s.timeout = time.Second
	if a := ask(t, s, request("/systems", endless)); !strings.Contains(a.errors[""], "the explorer's limit") {
		t.Errorf("got %v", a.errors)
	}
	s.timeout = time.Hour
	for range maxWorkers + 1 { // none may keep its place
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		serve(s, request("/systems", endless).WithContext(ctx))
		cancel()
	}
	if a := ask(t, s, request("/roulette", "rounds=")); a.headline == "" {
		t.Errorf("afterwards: %v", a.errors)
	}
}

func TestRunawayScriptsAreRefused(t *testing.T) {
	for _, body := range []string{"while True: pass", "x = ['y' * 100000000 for _ in range(100)]"} {
		if a := ask(t, testServer(), request("/systems", scriptForm("def bets(state, table):\n  "+body))); len(a.errors) != 1 {
			t.Errorf("%s: %+v", body, a)
		}
	}
}

func TestDownloads(t *testing.T) {
	for path, want := range map[string]string{
		"/roulette?part=odds&download=odds.json":         `"house_edge": 0.027027`,
		"/roulette?part=odds&download=odds.html":         "data:image/svg",
		"/roulette?part=odds&download=roulette-odds.csv": "value,probability",
		"/bingo?part=cards&download=cards.pdf":           "%PDF",
		"/audit?part=audit&download=spins.txt":           "# Simulated",
		"/roulette?part=odds&download=other":             "no such file",
	} {
		w := serve(testServer(), request(path, "x="))
		if !strings.Contains(w.Body.String(), want) || (w.Code == http.StatusOK) == strings.HasSuffix(path, "other") {
			t.Errorf("%s: %d, %.300s", path, w.Code, w.Body)
		}
	}
}
