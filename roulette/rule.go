package roulette

import (
	"strings"

	"github.com/croupier/croupier/internal/enum"
)

// A Rule says what becomes of an even-money bet when a zero comes up.
type Rule int

const (
	// Standard loses it.
	Standard Rule = iota
	// Partage (la partage) returns half, rounded down to the cent. On the [Mini]
	// wheel it does so for every bet that the zero beats.
	Partage
	// Prison (en prison) holds it for one more spin, returns it if that spin
	// would have won and loses it otherwise. The two spins are one round.
	Prison
)

var ruleNames = enum.Names[Rule]{Type: "Rule", First: Standard, Names: []string{"standard", "partage", "prison"}}

// String returns the rule's name.
func (r Rule) String() string { return ruleNames.Of(r) }

// MarshalText writes the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads "standard", "partage" or "prison", with or without "la" and "en".
func (r *Rule) UnmarshalText(text []byte) error {
	articles := strings.NewReplacer("la-p", "p", "la p", "p", "en-p", "p", "en p", "p")
	name := articles.Replace(strings.ToLower(string(text)))
	return enum.Unmarshal(r, []byte(name), ruleNames.Parse)
}

func (r Rule) exists() bool { return uint(r) <= uint(Prison) }
