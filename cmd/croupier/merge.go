package main

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/croupier/croupier/stats/batch"
)

type mergeCommand struct {
	Files []string `arg:"" name:"file" sep:"none" help:"Every shard of one run, in any order."`
	outputFlags
}

func (*mergeCommand) Help() string {
	return `The result is the very one that the whole run would have given.

Examples:
  croupier roulette sim --bet 17 --trials 1e9 --shard 0/2 > 0.shard
  croupier roulette sim --bet 17 --trials 1e9 --shard 1/2 > 1.shard
  croupier merge 0.shard 1.shard`
}

// analyze runs the shards' own command, with their tallies in place of play.
func (c *mergeCommand) analyze(e *env) (*findings, error) {
	var shards []*batch.ShardFile
	for _, name := range c.Files {
		shard, err := readFile(e, name, func(r io.Reader) (*batch.ShardFile, error) { return batch.ReadShard(name, r) })
		if err != nil {
			return nil, err
		}
		shards = append(shards, shard)
	}
	errForeign := fmt.Errorf("%s was not made by the croupier command: merge it with the program that made it", c.Files[0])
	var note shardNote
	if json.Unmarshal(shards[0].Note(), &note) != nil || len(note.Args) == 0 {
		return nil, errForeign
	}
	command, _ := parse(e, withoutLocalFlags(note.Args))
	original, ok := command.(interface {
		analysis
		options(*env) (batch.Options, error)
	})
	if !ok {
		return nil, errForeign
	}
	e.shards, e.inputs = shards, note.Files
	return original.analyze(e)
}
