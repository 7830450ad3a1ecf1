package apitest

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers returns the packages in each row of the table in docs/architecture.md, from the top down.
func layers() (rows [][]string) {
	page := string(must(os.ReadFile("../../docs/architecture.md")))
	_, rest, _ := strings.Cut(page, "| Packages |")
	table, _, _ := strings.Cut(rest, "\n\n")
	for _, row := range strings.Split(table, "\n")[2:] {
		rows = append(rows, regexp.MustCompile(`[a-z/]+`).FindAllString(strings.Split(row, "|")[1], -1))
	}
	return rows
}

// dependencies returns all that each of the module's packages links, by its folder.
func dependencies() map[string][]string {
	list := must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output())
	linked := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(list), module, "./")) {
		paths := strings.Fields(line)
		linked[paths[0]] = paths[1:]
	}
	return linked
}

func TestImportsPointDownTheLayers(t *testing.T) {
	rows, linked := layers(), dependencies()
	// A package's own internal ones are in its layer, and so is each of the top-level internal ones in theirs.
	layerOf := func(path string) int {
		owner, _, _ := strings.Cut(strings.TrimPrefix(path, "./"), "/internal/")
		if strings.HasPrefix(owner, "internal/") {
			owner = "internal"
		}
		return slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, owner) })
	}
	for path, imports := range linked {
		own := layerOf(path)
		if own < 0 && !strings.HasPrefix(path, "./examples/") && path != "./bench" {
			t.Errorf("docs/architecture.md gives %s no layer", path)
		}
		for _, other := range imports {
			if strings.HasPrefix(other, "./") && layerOf(other) >= 0 && layerOf(other) < own {
				t.Errorf("%s imports %s, which is above it", path, other)
			}
		}
	}
	for _, name := range slices.Concat(rows...) {
		if _, exists := linked["./"+name]; !exists && name != "internal" {
			t.Errorf("docs/architecture.md names %s, which is no package", name)
		}
	}
}

func TestAGameLinksNoLargeLibrary(t *testing.T) {
	large, linked := regexp.MustCompile(`gonum.org/v1/plot|pdf|excelize|starlark|kong|^flag$`), dependencies()
	for _, game := range []string{"roulette", "plinko", "bingo", "bingo/arithmetic", "fpga", "game", "stats/unit"} {
		if i := slices.IndexFunc(linked["./"+game], large.MatchString); i >= 0 {
			t.Errorf("%s links %s", game, linked["./"+game][i])
		}
	}
}
