package apitest

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// recordedNames returns each package's names, fields and methods, by the last part of its path.
func recordedNames() map[string][]string {
	names := map[string][]string{}
	declaration := regexp.MustCompile(`^\t+\w+ (?:\([^)]*\)\.)?(\w+)`)
	var current string
	for line := range strings.Lines(string(must(os.ReadFile("api.txt")))) {
		if folder, isPackage := strings.CutPrefix(line, "package "); isPackage {
			current = path.Base(strings.TrimSpace(folder))
		} else if match := declaration.FindStringSubmatch(line); match != nil {
			names[current] = append(names[current], match[1])
		}
	}
	return names
}

// The names that the manual shows are promised, so none may go unnoticed.
func TestTheManualsNamesExist(t *testing.T) {
	var (
		qualified  = regexp.MustCompile("`([a-z]+)\\.([A-Z]\\w*)")
		packageRow = regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\| (`[A-Z].*)")
		quoted     = regexp.MustCompile("`(\\w+)`")
	)
	names, checked := recordedNames(), 0
	check := func(page, pkg, name string) {
		checked++
		if names[pkg] != nil && !slices.Contains(names[pkg], name) {
			t.Errorf("%s shows %s.%s, which does not exist", page, pkg, name)
		}
	}
	for _, page := range append(must(filepath.Glob("../../docs/*.md")), "../../README.md") {
		for _, match := range qualified.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			check(filepath.Base(page), match[1], match[2])
		}
	}
	for _, row := range packageRow.FindAllStringSubmatch(string(must(os.ReadFile("../../docs/go.md"))), -1) {
		for _, name := range quoted.FindAllStringSubmatch(row[2], -1) {
			check("go.md", path.Base(row[1]), name[1])
		}
	}
	if checked < 200 {
		t.Errorf("found only %d names in the manual", checked)
	}
}
