package batch

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// checkStorable returns an error if encoding/json would skip part of a tally.
func checkStorable(tally any) error {
	return findHiddenField(reflect.TypeOf(tally), map[reflect.Type]bool{})
}

func findHiddenField(t reflect.Type, seen map[reflect.Type]bool) error {
	if seen[t] {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return findHiddenField(t.Elem(), seen)
	case reflect.Struct:
		if reflect.PointerTo(t).Implements(reflect.TypeFor[json.Marshaler]()) {
			return nil
		}
		for field := range t.Fields() {
			if field.Tag.Get("json") == "-" {
				continue
			}
			if !field.IsExported() && !field.Anonymous {
				return fmt.Errorf("its field %s would be lost: export it", field.Name)
			}
			if err := findHiddenField(field.Type, seen); err != nil {
				return err
			}
		}
	}
	return nil
}
