package strategy

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/croupier/croupier/stats/batch"
)

// storedSettings are all that decides a session, for checkpoints and shards.
type storedSettings map[string]any

// Changed tells package batch if a file was made with another text of a script,
// which it would otherwise show as two digests.
func (s storedSettings) Changed(stored json.RawMessage) string {
	var file struct{ Systems [][2]any }
	_ = json.Unmarshal(stored, &file) // settings of any other shape have no script
	now := s["systems"].([][]any)
	for i, then := range file.Systems[:min(len(file.Systems), len(now))] {
		if text, ok := now[i][1].(string); ok && now[i][0] == scriptKind && then[0] == scriptKind && then[1] != text {
			return "a script has changed since it was saved"
		}
	}
	return ""
}

func (l *Lab) settings(systems []System) storedSettings {
	c := l.config
	var outcomes, named [][]any
	for _, o := range c.Wager.Outcomes {
		outcomes = append(outcomes, []any{o.Probability, o.Net})
	}
	for _, s := range systems {
		if s.kind == scriptKind { // which is the same script under any name
			named = append(named, []any{s.kind, digest(fmt.Append(nil, s.settings))})
		} else {
			named = append(named, []any{s.name, s.settings})
		}
	}
	settings := storedSettings{
		"systems": named, "wager": map[string]any{"stake": c.Wager.Stake, "outcomes": outcomes},
		"bankroll": c.Bankroll, "unit": c.Unit, "min_bet": c.MinBet, "max_bet": c.MaxBet, "chip": c.Chip,
		"target": c.Target, "floor": c.Floor, "max_rounds": c.MaxRounds, "stop_if_short": c.StopIfShort,
		"precise_mean": c.PreciseMean,
	}
	if c.TrailingStop > 0 { // files from before there was one lack the key
		settings["trailing_stop"] = c.TrailingStop
	}
	for i, s := range systems {
		own := l.of(s).config
		if own.Unit != c.Unit {
			settings[fmt.Sprint("unit_of_system_", i+1)] = own.Unit
		}
		if own.MinBet < c.MinBet {
			settings[fmt.Sprint("min_bet_of_system_", i+1)] = own.MinBet
		}
	}
	if c.hasBetLimits() {
		settings["inside"], settings["outside"] = c.Inside, c.Outside
	}
	if slices.ContainsFunc(systems, func(s System) bool { return s.isBettor }) && c.Wager.Board != nil {
		settings["board"] = c.Wager.Board.Rules
	}
	return settings
}

// origin is a digest of all that decides a batch's first sessions.
func (l *Lab) origin(systems []System, fingerprints []string, opts batch.Options) string {
	// Settings are plain data.
	all, _ := json.Marshal([]any{l.settings(systems), fingerprints, opts.Seed, opts.Generator.String(), opts.Shard.Index})
	return digest(all)
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

var addresses = regexp.MustCompile(`0x[0-9a-f]+`)

// fingerprints tell apart systems written in Go that have one name, by the value
// that each starts from and by how it plays. Other systems get "".
func (l *Lab) fingerprints(systems []System, agents []*agent) []string {
	prints := make([]string, len(systems))
	for i, s := range systems {
		if s.kind != customKind {
			continue
		}
		play := l.trialPlay(agents[i])
		if play != l.trialPlay(agents[i]) {
			play = "" // it has randomness of its own
		}
		prints[i] = digest(fmt.Append(addresses.ReplaceAll(fmt.Append(nil, s.start), nil), play))
	}
	return prints
}

// trialPlay is a digest of an agent's sessions on fixed rounds, which run from
// all losses to all wins. Stored files depend on it.
func (l *Lab) trialPlay(a *agent) string {
	const sessions, rounds = 33, 100
	var text []byte
	src, best, worst := rand.NewPCG(1, 2), l.classes[0], l.classes[len(l.classes)-1]
	for luck := range uint64(sessions) {
		var v visit
		var err error
		if a.draws != nil {
			a.draws.begin(0, int64(luck))
		}
		v.begin(a)
		for err == nil && v.Ending == playing && v.Rounds < rounds {
			outcome := worst
			if draw := src.Uint64(); draw%(sessions-1) < luck {
				outcome = best
			} else if luck%2 == 1 {
				outcome = l.classes[draw>>32%uint64(len(l.classes))]
			}
			err = v.playOne(outcome, nil)
		}
		text = fmt.Appendln(text, v.Rounds, int64(v.Final), int64(v.Wagered))
	}
	return digest(text)
}
