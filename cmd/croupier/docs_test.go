package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/words"
)

const root = "../.."

var fence = regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```$")

func eachPage(t *testing.T, check func(t *testing.T, path, text string)) {
	paths, _ := filepath.Glob(root + "/docs/*.md")
	for _, path := range append(paths, root+"/README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { check(t, path, string(text)) })
	}
}

// A page's sh blocks run in order in an empty folder, once its blocks marked
// file=NAME have been written there.
func TestTheManualsCommandsRun(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || testing.Short() {
		t.Skip("it needs a shell, and runs some fifty commands")
	}
	eachPage(t, func(t *testing.T, _, text string) {
		t.Parallel()
		folder := t.TempDir()
		for _, block := range fence.FindAllStringSubmatch(text, -1) {
			if language, file, body := block[1], block[2], block[3]; file != "" {
				if err := os.WriteFile(filepath.Join(folder, file), []byte(body), 0o666); err != nil {
					t.Fatal(err)
				}
			} else if language == "sh" {
				shell := exec.Command("sh", "-e", "-c", body)
				shell.Dir = folder
				if output, err := shell.CombinedOutput(); err != nil {
					t.Errorf("%s\nfailed with %v:\n%s", body, err, output)
				}
			}
		}
	})
}

func TestTheManualsGoIsFromAProgramThatIsRun(t *testing.T) {
	var programs strings.Builder
	for _, pattern := range []string{"examples/*/*.go", "examples/*/*/*.go", "*/example*_test.go", "*/*/example*_test.go"} {
		paths, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, path := range paths {
			code, _ := os.ReadFile(path)
			programs.Write(code)
		}
	}
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	eachPage(t, func(t *testing.T, _, text string) {
		for _, block := range fence.FindAllStringSubmatch(text, -1) {
			if block[1] == "go" && !strings.Contains(squeeze(programs.String()), squeeze(block[3])) {
				t.Errorf("no example has this code:\n%s", block[3])
			}
		}
	})
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, link := range regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)]+))?[)"]`).FindAllStringSubmatch(text, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			_, err := os.Stat(target)
			page, _ := os.ReadFile(target)
			found := link[2] == ""
			for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(string(page), -1) {
				found = found || words.Slug(heading[1]) == link[2]
			}
			if err != nil || !found {
				t.Errorf("%s leads nowhere", link[0])
			}
		}
	})
}
