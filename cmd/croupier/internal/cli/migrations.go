package cli

import (
	"bytes"
	"encoding/json"

	"github.com/croupier/croupier/stats/batch"
	"github.com/croupier/croupier/stats/report"
)

// A storedNote is the note of a shard from any release.
type storedNote struct {
	shardNote
	// The first release stored its command line and input files, and no request.
	Args  []string          `json:"args"`
	Files map[string][]byte `json:"files"`
}

// merger returns the analysis that made a shard, or nil if this release has none such.
func (n storedNote) merger(e *Env) func() (*report.Report, error) {
	if n.Args != nil {
		command, _ := e.Parse(n.Args)
		original, ok := command.(interface {
			Analysis
			Options() batch.Options
		})
		if !ok {
			return nil
		}
		return func() (*report.Report, error) {
			e.workspace = &Workspace{Inputs: n.Files}
			defer func() { e.workspace = nil }()
			return original.Analyze(e)
		}
	}
	n.shardNote = n.migrated()
	merge, known := mergers[n.Analysis]
	if !known {
		return nil
	}
	return func() (*report.Report, error) { return merge(e, n.Request) }
}

// migrated rewrites the second release's requests for one hall or one card, which are now lists.
func (n shardNote) migrated() shardNote {
	var request map[string]any
	decoder := json.NewDecoder(bytes.NewReader(n.Request))
	if decoder.UseNumber(); decoder.Decode(&request) != nil || request == nil {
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
