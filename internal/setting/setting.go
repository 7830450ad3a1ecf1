// Package setting marks an error with the setting that is at fault, so that a form
// can show it beside that field. A setting is named as its flag is.
package setting

import (
	"errors"
	"fmt"
)

type fault struct {
	error
	name string
}

func (f fault) Unwrap() error { return f.error }

// Errorf is [fmt.Errorf] for an error that a setting is to blame for.
func Errorf(name, format string, args ...any) error { return fault{fmt.Errorf(format, args...), name} }

// Of returns the setting that an error blames, or "".
func Of(err error) string {
	f, _ := errors.AsType[fault](err)
	return f.name
}
