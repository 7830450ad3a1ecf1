package bingo

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/croupier/croupier/internal/limits"
	"github.com/croupier/croupier/stats"
)

// Limits on a programme.
const (
	maxGames = 1000 // counting repeats

	usualCall    = 10   // seconds
	longestCall  = 600  // seconds
	longestPause = 1440 // minutes
)

// A Programme describes a night: its games, and what the players pay. For one
// game in stages, give it one [Game] and a player for each card.
type Programme struct {
	Title string `json:"title"`
	// Players take part in every game; zero means one.
	Players int `json:"players"`
	// Admission is what each pays on top of the cards, and Costs are the hall's,
	// besides the prizes.
	Admission stats.Money `json:"admission"`
	Costs     stats.Money `json:"costs"`

	// SecondsPerCall is the caller's pace; zero means 10.
	SecondsPerCall float64 `json:"seconds_per_call"`
	Games          []Game  `json:"games"`
}

// A Game is one sequence of calls, on cards of its own.
type Game struct {
	Name string `json:"name"`
	// Stages are its prizes. All are open from the first call, a card may win
	// several, and the game ends once all are won.
	Stages []Stage `json:"stages"`
	// Cards is the number that each player buys, at Price each; zero means one.
	Cards int         `json:"cards"`
	Price stats.Money `json:"price"`
	// Strips deals the cards, which must then be a multiple of six, in strips.
	Strips bool `json:"strips"`
	// Nth keeps each stage going until so many cards have its pattern, as in a [Config].
	Nth int `json:"nth,omitempty"`
	// PayEach pays a stage's prize, and any jackpot, to each card that wins on the same
	// call. Otherwise they split it, and it costs the hall in full, odd cents included.
	PayEach bool    `json:"pay_each"`
	Jackpot Jackpot `json:"jackpot,omitzero"`

	// Repeat is how many times the game is played; zero means once.
	Repeat int `json:"repeat"`
	// Pause is the minutes after each time, unless the night then ends.
	Pause float64 `json:"pause"`
}

// A Stage is a prize for the first card to have a pattern.
type Stage struct {
	Pattern Pattern     `json:"pattern"`
	Prize   stats.Money `json:"prize"`
}

// Takings returns all that the players pay.
func (p Programme) Takings() stats.Money {
	each := p.Admission
	for _, g := range p.Games {
		each += g.Price * stats.Money(cmp.Or(g.Cards, 1)) * stats.Money(cmp.Or(g.Repeat, 1))
	}
	return each * stats.Money(cmp.Or(p.Players, 1))
}

// Minutes returns the length of a night of so many calls, with its pauses.
func (p Programme) Minutes(calls float64) float64 {
	minutes := calls * cmp.Or(p.SecondsPerCall, usualCall) / 60
	for i, g := range p.Games {
		pauses := cmp.Or(g.Repeat, 1)
		if i == len(p.Games)-1 {
			pauses--
		}
		minutes += float64(float64(pauses) * g.Pause)
	}
	return minutes
}

// filledIn returns a copy that shares nothing, with ones for the zeros that mean one.
func (p Programme) filledIn() Programme {
	p.Players, p.Games = cmp.Or(p.Players, 1), slices.Clone(p.Games)
	p.SecondsPerCall = cmp.Or(p.SecondsPerCall, usualCall)
	for i := range p.Games {
		g := &p.Games[i]
		g.Cards, g.Repeat, g.Stages = cmp.Or(g.Cards, 1), cmp.Or(g.Repeat, 1), slices.Clone(g.Stages)
		if extra := g.Jackpot.ExtraCalls; extra != nil {
			g.Jackpot.ExtraCalls = new(*extra)
		}
	}
	return p
}

// halls returns the hall in which each of the game's stages is played.
func (g *Game) halls(players int) (halls []Config) {
	for _, s := range g.Stages {
		halls = append(halls, Config{
			Pattern: s.Pattern, Cards: players * g.Cards, Strips: g.Strips, Nth: g.Nth, Prize: s.Prize, PayEach: g.PayEach,
		})
	}
	return halls
}

// leastCost returns a night's prizes for the game, if no more is paid than must be.
func (g *Game) leastCost() (cost stats.Money) {
	for _, s := range g.Stages {
		cost += s.Prize * stats.Money(g.Repeat)
	}
	return cost
}

// mostJackpots returns the most that the game's jackpot can pay tonight, if so many
// cards may win it at once. Either it falls every time, or once, when it has grown most.
func (g *Game) mostJackpots(winners int) stats.Money {
	j := g.Jackpot
	if j.Calls == 0 {
		return 0
	}
	now, _ := j.After(j.Missed)
	return (now + max(j.Prize, j.Rollover)*stats.Money(g.Repeat-1)) * g.jackpotsPaid(winners)
}

// A flaw is a mistake in a programme, with the key of a file that would hold it.
type flaw struct {
	game, stage int // from 1, or 0 if it is in none
	key         string
	cause       string
}

func flawAt(key, format string, args ...any) *flaw {
	return &flaw{key: key, cause: fmt.Sprintf(format, args...)}
}

func checkAmount(key, what string, amount stats.Money) *flaw {
	if amount < 0 || amount > maxPrize {
		return flawAt(key, "%s cannot be %v: use $0 to %v", what, amount, maxPrize)
	}
	return nil
}

// check returns the first flaw of a programme that has been filled in.
func (p *Programme) check() *flaw {
	switch {
	case p.Players < 1 || p.Players > limits.Cards:
		return flawAt("players", "a night cannot have %d players: use 1 to %d", p.Players, limits.Cards)
	case !(p.SecondsPerCall >= 0 && p.SecondsPerCall <= longestCall):
		return flawAt("seconds_per_call", "a call cannot take %v seconds: use up to %d", p.SecondsPerCall, longestCall)
	case len(p.Games) == 0:
		return flawAt("game", "the programme has no game: add one, with a pattern and a prize")
	}
	if f := cmp.Or(checkAmount("admission", "admission", p.Admission),
		checkAmount("costs", "the costs", p.Costs)); f != nil {
		return f
	}
	stages, games := 0, 0
	for i := range p.Games {
		g := &p.Games[i]
		f := g.check(p.Players)
		stages, games = stages+len(g.Stages), games+g.Repeat
		switch {
		case f != nil:
		case stages > limits.Stages:
			f = flawAt("", "a programme may have %d stages in all: use repeat for games that are alike", limits.Stages)
		case games > maxGames:
			f = flawAt("repeat", "a night may have %d games, counting repeats", maxGames)
		}
		if f != nil {
			f.game = i + 1
			return f
		}
	}
	if p.Players > p.mostPlayers() {
		return flawAt("players", "the takings or the prizes could pass %v: use smaller amounts, or fewer players",
			stats.MaxMoney)
	}
	return nil
}

// fewestPlayers returns how many players have all the cards that the games wait for.
func (p *Programme) fewestPlayers() int {
	fewest := 1
	for _, g := range p.Games {
		fewest = max(fewest, (g.Nth+g.Cards-1)/g.Cards)
	}
	return fewest
}

// mostPlayers returns how many players the games have cards and money for.
func (p *Programme) mostPlayers() int {
	// What one more player could add to the takings and to the prizes, in floats,
	// which cannot overflow.
	most, each, fixed := limits.Cards, float64(p.Admission), float64(p.Costs)
	for _, g := range p.Games {
		most = min(most, limits.Cards/g.Cards)
		perCard := g.Price * stats.Money(g.Repeat)
		if g.PayEach {
			perCard += g.leastCost()
		}
		if g.paysEachJackpot() {
			perCard += g.mostJackpots(1)
		}
		each += float64(float64(perCard) * float64(g.Cards))
		fixed += float64(g.leastCost() + g.mostJackpots(1))
	}
	return int(min(float64(most), math.Floor((float64(stats.MaxMoney)-fixed)/each)))
}

func (g *Game) check(players int) *flaw {
	if len(g.Stages) == 0 {
		return flawAt("", "a game needs something to play for: give it a pattern and a prize")
	}
	variant := g.Stages[0].Pattern.variant
	for i, s := range g.Stages {
		f := checkAmount("prize", "a prize", s.Prize)
		if s.Pattern.variant != variant {
			f = flawAt("pattern", "a %v pattern cannot be played in a %v game", s.Pattern.variant, variant)
		}
		if f != nil {
			f.stage = i + 1
			return f
		}
	}
	cardsKey := "cards"
	if g.Strips {
		cardsKey = "strips"
	}
	switch j := g.Jackpot; {
	case g.Strips && (variant != Ball90 || g.Cards%StripSize != 0):
		return flawAt(cardsKey, "only 90-ball tickets come in strips, which have six each")
	case g.Cards < 1 || g.Cards > limits.Cards/players:
		return flawAt(cardsKey, "%d players cannot have %d cards each: a game has 1 to %d cards in all",
			players, g.Cards, limits.Cards)
	case g.Nth < 0 || g.Nth > min(players*g.Cards, maxNth):
		return flawAt("nth", "a game cannot wait for %d cards to win: use 1 to %d, and no more than are in play",
			g.Nth, maxNth)
	case g.Repeat < 1 || g.Repeat > maxGames:
		return flawAt("repeat", "a game cannot be played %d times: use 1 to %d", g.Repeat, maxGames)
	case !(g.Pause >= 0 && g.Pause <= longestPause):
		return flawAt("pause", "a pause cannot be %v minutes: use 0 to %d", g.Pause, longestPause)
	case j == Jackpot{}:
	case j.Calls == 0:
		return flawAt("jackpot", "a jackpot needs the number of calls within which it is won: add jackpot_calls")
	case j.Calls < 0 || j.Calls > variant.Balls():
		return flawAt("jackpot_calls", "a jackpot cannot be set at %d calls: use 1 to %d", j.Calls, variant.Balls())
	case j.extraCalls() < 0 || j.extraCalls() > variant.Balls():
		return flawAt("extra_calls", "a jackpot cannot gain %d calls: use 0 to %d", j.extraCalls(), variant.Balls())
	case j.Missed < 0 || j.Missed > j.mostMissed(variant):
		return flawAt("missed", "a jackpot at %d calls cannot have been missed %d times: use 0 to %d",
			j.Calls, j.Missed, j.mostMissed(variant))
	}
	return cmp.Or(checkAmount("price", "the price of a card", g.Price),
		checkAmount("jackpot", "a jackpot", g.Jackpot.Prize), checkAmount("rollover", "a rollover", g.Jackpot.Rollover))
}
