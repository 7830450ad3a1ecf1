package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// MergeCommand is croupier merge.
type MergeCommand struct {
	Files []string `arg:"" name:"file" sep:"none" help:"Every shard of one run, in any order."`
	OutputFlags
}

// Help follows the usage line.
func (*MergeCommand) Help() string {
	return `The result is the very one that the whole run would have given. The shards hold all that is needed, input files included.

Examples:
  croupier roulette sim --bet 17 --trials 1e9 --shard 0/2 > 0.shard
  croupier roulette sim --bet 17 --trials 1e9 --shard 1/2 > 1.shard
  croupier merge 0.shard 1.shard`
}

// Analyze makes the shards' own analysis, with their tallies in place of play.
func (c *MergeCommand) Analyze(e *Env) (*report.Report, error) {
	names := expandPatterns(c.Files)
	shards := make([]*batch.ShardFile, len(names))
	for i, name := range names {
		var err error
		if shards[i], err = readShard(e, name); err != nil {
			return nil, err
		}
	}
	model := mostTypical(shards)
	var note storedNote
	if json.Unmarshal(shards[model].Note(), &note) != nil || note.Analysis == "" && len(note.Args) == 0 {
		return nil, fmt.Errorf("%s was not made by the croupier command: merge it with the program that made it",
			names[model])
	}
	e.shards = shards
	if note.Args == nil {
		current := note.migrated()
		if merge, known := mergers[current.Analysis]; known {
			return merge(e, current.Request)
		}
	} else if command, known := note.command(e); known {
		e.workspace = &Workspace{Inputs: note.Files}
		defer func() { e.workspace = nil }()
		return command.Analyze(e)
	}
	return nil, fmt.Errorf("%s was made by %.80q, which this release cannot run: merge it with the release that made it",
		names[model], note.Analysis+strings.Join(note.Args, " "))
}

// expandPatterns does for *.shard what Windows shells do not. It also lets a
// quoted pattern name more files than a command line can hold.
func expandPatterns(patterns []string) (names []string) {
	for _, pattern := range patterns {
		matches := []string{pattern}
		if _, err := os.Stat(pattern); err != nil {
			if found, _ := filepath.Glob(pattern); len(found) > 0 { // a bad pattern is a name that is not there
				matches = found
			}
		}
		names = append(names, matches...)
	}
	return names
}

func readShard(e *Env, name string) (*batch.ShardFile, error) {
	shard, err := ReadFile(e, name, func(r io.Reader) (*batch.ShardFile, error) { return batch.ReadShard(name, r) })
	if refusal, ok := errors.AsType[*FileError](err); ok {
		return nil, refusal.Err // it names the file already
	}
	return shard, err
}

// mostTypical returns the index of a shard whose note is the commonest, so
// that a stray shard takes the blame even if it comes first.
func mostTypical(shards []*batch.ShardFile) (best int) {
	votes := map[string]int{}
	for _, shard := range shards {
		votes[string(shard.Note())]++
	}
	for i, shard := range shards {
		if votes[string(shard.Note())] > votes[string(shards[best].Note())] {
			best = i
		}
	}
	return best
}
