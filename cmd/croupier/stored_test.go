//go:build unix

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// The files in testdata/stored were written by each release, and every later one
// must open them. So -update only adds the folders of batchCases that are missing.
// Each checkpoint was interrupted midway.
var updateStored = flag.Bool("update", false, "add what is missing from testdata/stored and testdata/golden")

func TestGoldenStoredFiles(t *testing.T) {
	for _, c := range batchCases {
		folder := filepath.Join("testdata", "stored", c.name)
		if _, err := os.Stat(folder); err != nil && *updateStored {
			storeFixtures(t, c, folder)
		} else if err != nil {
			t.Errorf("%v: run go test -run %s -update", err, t.Name())
		}
	}
	folders, _ := filepath.Glob("testdata/stored/*") // the pattern is sound
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			files := folderContents(t, folder)
			checkpoint := putFile(t, filepath.Join(t.TempDir(), "run"), files["run.checkpoint"])
			resume := append(strings.Fields(files["command.txt"]), "--json", "--checkpoint", checkpoint)
			wantKeysKept(t, outputOf(t, resume...), files["result.json"])
			if files["0.shard"] != "" {
				wantKeysKept(t, outputOf(t, "merge", "--json", filepath.Join(folder, "*.shard")), files["result.json"])
			}
		})
	}
}

func storeFixtures(t *testing.T, c batchCase, folder string) {
	checkpoint := filepath.Join(t.TempDir(), "run")
	_, trials := stopMidway(t, c, checkpoint, pressCtrlC)
	files := map[string]string{
		"command.txt":    strings.Join(c.args(trials), " ") + "\n",
		"run.checkpoint": contentOf(t, checkpoint),
		"result.json":    outputOf(t, c.args(trials, "--json")...),
	}
	for i := 0; i < 2 && c.splits(); i++ {
		files[strconv.Itoa(i)+".shard"] = outputOf(t, c.args(trials, "--shard", strconv.Itoa(i)+"/2")...)
	}
	for name, content := range files {
		putFile(t, filepath.Join(folder, name), content)
	}
}

// wantKeysKept lets a release add keys, but not change or drop any.
func wantKeysKept(t *testing.T, got, want string) {
	t.Helper()
	gotLeaves := jsonLeaves(t, got)
	for path, value := range jsonLeaves(t, want) {
		if gotLeaves[path] != value {
			t.Errorf("%s is %s, and was %s", path, gotLeaves[path], value)
		}
	}
}

func jsonLeaves(t *testing.T, text string) map[string]string {
	t.Helper()
	var root any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&root); err != nil {
		t.Fatal(err)
	}
	leaves := map[string]string{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, child := range value {
				walk(path+"."+key, child)
			}
		case []any:
			leaves[path] = fmt.Sprint("a list of ", len(value))
			for i, child := range value {
				walk(path+"."+strconv.Itoa(i), child)
			}
		default:
			leaves[path] = fmt.Sprint(value)
		}
	}
	walk("", root)
	return leaves
}
