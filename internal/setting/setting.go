// Package setting lets the library speak of a setting without knowing what the user
// calls it. Text names one in braces, as in "add {max-bet}", and each front end
// spells it in its own words: as a flag, a field's label, or a name in Go.
package setting

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/croupier/croupier/internal/words"
)

// An Error is one that a setting is to blame for, or would settle.
type Error struct {
	// Setting is its name, such as "max-bet".
	Setting string
	// Choices, if any, are values that would do.
	Choices []string

	err error // whose text names settings in braces
}

// Errorf is [fmt.Errorf] for an [Error].
func Errorf(name, format string, args ...any) error {
	return &Error{Setting: name, err: fmt.Errorf(format, args...)}
}

// Blame marks an error, if there is one, with the setting that is at fault.
func Blame(name string, err error) error {
	if err == nil || Of(err) != "" {
		return err
	}
	return &Error{Setting: name, err: err}
}

// Choose returns an error that asks for one of a few values.
func Choose(name, reason string, choices ...string) error {
	return &Error{name, choices, fmt.Errorf("%s: use {%s} %s", reason, name, words.Or(choices))}
}

// Offer gives an [Error] the values that would do, if its message lists them in its own way.
func Offer(err error, choices []string) error {
	if e, ok := errors.AsType[*Error](err); ok {
		e.Choices = choices
	}
	return err
}

// Error spells each setting as Go does, so that "max-bet" is MaxBet.
func (e *Error) Error() string { return e.Spell(InGo) }

// Spell returns the message with each setting spelled by a function of its name.
func (e *Error) Spell(spell func(name string) string) string { return Spell(fmt.Sprint(e.err), spell) }

func (e *Error) Unwrap() error { return e.err }

// Of returns the setting that an error blames, or "".
func Of(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Setting
	}
	return ""
}

var named = regexp.MustCompile(`\{[a-z]+(-[a-z]+)*}`)

// Spell replaces each setting that text names.
func Spell(text string, spell func(name string) string) string {
	return named.ReplaceAllStringFunc(text, func(name string) string { return spell(strings.Trim(name, "{}")) })
}

// Message returns the text of any error, with the settings of each [Error] in it spelled.
func Message(err error, spell func(name string) string) string {
	text := err.Error()
	for e, ok := errors.AsType[*Error](err); ok; e, ok = errors.AsType[*Error](e.err) {
		text = strings.Replace(text, e.Error(), e.Spell(spell), 1)
	}
	return text
}

// InGo spells a setting as the name of a field.
func InGo(name string) string {
	var field strings.Builder
	for word := range strings.SplitSeq(name, "-") {
		field.WriteString(words.Capitalised(word))
	}
	return field.String()
}

// AsFlag spells a setting as the command does.
func AsFlag(name string) string { return "--" + name }
