package main

import (
	"bytes"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func quietEnv(tb testing.TB) *env {
	e := newEnv(tb.Context())
	e.stdout, e.stderr = io.Discard, io.Discard
	return e
}

func TestTheReportsCommandsRemakeItsCharts(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws every chart twice")
	}
	t.Chdir(t.TempDir())
	if err := execute(quietEnv(t), []string{"report", "--out", ".", "--seed", "7"}); err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("index.html")
	if err != nil {
		t.Fatal(err)
	}
	if online := regexp.MustCompile(`https?:|<script|//`).Find(page); online != nil {
		t.Errorf("the page has %q, and so may not work offline", online)
	}
	articles := strings.Split(string(page), "<article")[1:]
	if len(articles) != len(exhibits) {
		t.Fatalf("the page has %d articles, want %d", len(articles), len(exhibits))
	}
	for _, article := range articles {
		command := regexp.MustCompile(`<code><span>croupier</span> (.*)</code>`).FindStringSubmatch(article)[1]
		command = html.UnescapeString(regexp.MustCompile(`</?span>`).ReplaceAllString(command, ""))
		if err := execute(quietEnv(t), strings.Fields(command)); err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		for _, image := range regexp.MustCompile(`<img src="([^"]+)"[^>]* alt="Chart: [^"]`).FindAllStringSubmatch(article, -1) {
			shown, _ := os.ReadFile(image[1])
			remade, _ := os.ReadFile(filepath.Join("charts", image[1]))
			if len(shown) == 0 || !bytes.Equal(shown, remade) {
				t.Errorf("%s does not remake %s", command, image[1])
			}
		}
		if !strings.Contains(article, `alt="Chart: `) || !strings.Contains(article, "<td") {
			t.Errorf("%s is shown without a chart or without figures", command)
		}
	}
}

func BenchmarkReport(b *testing.B) {
	for b.Loop() {
		if err := execute(quietEnv(b), []string{"report", "--out", b.TempDir()}); err != nil {
			b.Fatal(err)
		}
	}
}
