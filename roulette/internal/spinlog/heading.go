package spinlog

import (
	"regexp"
	"sync"

	"github.com/croupier/croupier/internal/table"
)

// pattern compiles on first use, since most programs that link this package read no log.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// What headings say. They only ever settle a choice that the values leave open.
var (
	spinsName = pattern(`(?i)(^|[^a-z]|winning)` +
		`(spin|pocket|number|num|result|outcome|extraction|numero|n.mero|num.ro|zahl|roll)s?($|[^a-z])`)
	countsName = pattern(`(?i)^(counts?|cnt|freq|frequency|hits|times|occurrences?|tally|observed|anzahl|h.ufigkeit|` +
		`veces|fois|(times|hit|no\.? of|number of)[ _]?(hits?|count|times|seen|spun|drawn))$`)
	otherName = pattern(`(?i)^(total|num|n)?[ _]?((hour|day|weekday|week|month|year|minute|second|date|time|duration|` +
		`player|table|dealer|session|stake|amount|net|profit|balance|bankroll|money|chip|payout|multiplier|dozen|` +
		`column)s?|bets|winners)([ _]?(no|number|id|count|online))?[^\pL\d]*$`)
	summaryName = pattern(`(?i)^(grand )?(total|sum|count|average|avg|mean|median|mode|max(imum)?|min(imum)?|` +
		`std\.? ?dev)[:.]?$`)
	idName = pattern(`^((round|game|spin|record|event|draw|result) ?)?(id|uuid|guid|seq|sequence|round)` +
		`( (no|number))?$`)
	wheelName = pattern(`^(table|wheel|tisch|mesa|tavolo|casino|venue|room|machine|variant|game)` +
		`( ?(id|no|nr|name|number|type|code))?$`)
	// A figure of a pocket that is not its count.
	figureName = pattern(`(?i)%|percent|pct|share|prob|expect|since|last|gap|sleep|absen`)
	indexName  = pattern(`(?i)^(#|id|idx|index|row|rank|(round|game)([ _]?id)?)$`)
	colourName = pattern(`(?i)colou?r|farbe|couleur|result|outcome`)
	sideName   = pattern(`(?i)lucky|(^|\.)(hot|cold)`)
	timeName   = pattern(`(?i)time($|[^s])|zeit|heure|hora|dat(e|um)|fecha|stamp|epoch|^(ts|hour|day|created)$|ed_?at$`)
)

func (f *field) namesSpins() bool { return spinsName().MatchString(f.key) && !f.namesOther() }

func (f *field) namesCounts() bool { return countsName().MatchString(f.key) }

func (f *field) namesTime() bool { return timeName().MatchString(f.key) }

func (f *field) namesID() bool { return idName().MatchString(table.Name(f.key)) }

func (f *field) namesWheel() bool {
	return wheelName().MatchString(table.Name(f.key)) || f.inJSON && wheelName().MatchString(table.Name(f.lastKeys(2)))
}

func (f *field) namesOther() bool {
	return otherName().MatchString(f.key) || sideName().MatchString(f.name)
}
