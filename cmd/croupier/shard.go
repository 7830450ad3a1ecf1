package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/stats/batch"
)

// A shardNote is what a merge needs to run a shard's command again.
type shardNote struct {
	Args  []string          `json:"args"`
	Files map[string][]byte `json:"files,omitempty"`
}

// shard returns the share that --shard names, to be written to standard output.
func (e *env) shard(flag string) (shard batch.Shard, err error) {
	if slices.ContainsFunc(e.args, func(arg string) bool { return flagName(arg) == "--out" }) {
		return shard, errors.New("a shard has no charts: give --out to croupier merge instead")
	}
	if flag == "auto" {
		shard.Index, shard.Count, err = e.scheduledShard()
	} else {
		shard.Index, shard.Count, err = parseShard(flag)
	}
	if err != nil {
		return shard, fmt.Errorf("--shard: %w", err)
	}
	e.sharding, shard.Output = true, e.stdout
	shard.Note, err = json.Marshal(shardNote{withoutLocalFlags(e.args), e.inputs})
	return shard, err
}

func parseShard(text string) (index, count int, err error) {
	indexText, countText, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(indexText)
	count, countErr := strconv.Atoi(countText)
	if indexErr != nil || countErr != nil {
		return 0, 0, fmt.Errorf("%.30q is not a shard: write I/N, such as 0/8, or auto", text)
	}
	return index, count, nil
}

func (e *env) scheduledShard() (index, count int, err error) {
	if id := e.getenv("SLURM_ARRAY_TASK_ID"); id != "" {
		return parseShard(id + "/" + e.getenv("SLURM_ARRAY_TASK_COUNT"))
	}
	return 0, 0, errors.New("auto found no Slurm job array: write I/N, such as 0/8")
}

// withoutLocalFlags drops the flags that concern one process and not the run.
func withoutLocalFlags(args []string) (kept []string) {
	for i := 0; i < len(args); i++ {
		switch name := flagName(args[i]); name {
		case "--json", "--svg":
		case "--shard", "--checkpoint", "--workers", "--out":
			if name == args[i] {
				i++
			}
		default:
			kept = append(kept, args[i])
		}
	}
	return kept
}

func flagName(arg string) string {
	name, _, _ := strings.Cut(arg, "=")
	return name
}
