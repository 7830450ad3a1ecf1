package cli

import (
	"bytes"
	"encoding/json"

	"github.com/croupier/croupier/stats/batch"
)

// A storedNote is the note of a shard from any release.
type storedNote struct {
	shardNote
	// The first release stored its command line and input files, and no request.
	Args  []string          `json:"args"`
	Files map[string][]byte `json:"files"`
}

// command returns the batch command that made a shard of the first release, if this release has it.
func (n storedNote) command(e *Env) (_ Analysis, known bool) {
	parsed, _ := e.parse(n.Args) // it is nil after an error
	command, known := parsed.(interface {
		Analysis
		Options() batch.Options
	})
	return command, known
}

// migrated rewrites the second release's requests for one hall or one card, which are now lists.
func (n shardNote) migrated() shardNote {
	var request map[string]any
	decoder := json.NewDecoder(bytes.NewReader(n.Request))
	decoder.UseNumber()
	if decoder.Decode(&request) != nil || request == nil {
		return n
	}
	switch card, _ := request["card"].(map[string]any); {
	case n.Analysis == "bingo sim" && request["hall"] != nil:
		request["halls"] = []any{request["hall"]}
	case n.Analysis == "arithmetic bingo sim" && card != nil:
		request["offers"], request["max_turns"] = []any{card}, card["max_turns"]
	case n.Analysis == "arithmetic bingo sizes":
		n.Analysis, request["compare"] = "arithmetic bingo sim", true
	default:
		return n
	}
	n.Request, _ = json.Marshal(request) // it was just decoded
	return n
}
