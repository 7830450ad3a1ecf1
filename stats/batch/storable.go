package batch

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
)

// encoding/json skips what it cannot see without a word. In a tally that would
// lose trials, and in settings it would let one job pass for another.

// checkStorable returns an error if encoding/json would skip part of a T.
func checkStorable[T any]() error {
	if _, err := json.Marshal(new(T)); err != nil {
		return err
	}
	return findLostField(reflect.TypeFor[T](), map[reflect.Type]bool{})
}

func findLostField(t reflect.Type, seen map[reflect.Type]bool) error {
	if seen[t] {
		return nil
	}
	seen[t] = true
	if marshalsItself(t) {
		return findShadowingField(t)
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return findLostField(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("json") == "-" {
				continue
			}
			if !field.IsExported() && !field.Anonymous {
				return fmt.Errorf("its field %s would be lost: export it", field.Name)
			}
			if err := findLostField(field.Type, seen); err != nil {
				return err
			}
		}
	}
	return nil
}

// findShadowingField finds an embedded field whose MarshalJSON stands in for
// the whole struct's, so that the other fields are left out.
func findShadowingField(t reflect.Type) error {
	if t.Kind() != reflect.Struct || t.NumField() < 2 {
		return nil
	}
	for field := range t.Fields() {
		if field.Anonymous && marshalsItself(field.Type) && bytes.Equal(zeroJSON(t), zeroJSON(field.Type)) {
			return fmt.Errorf("its embedded %s hides the other fields: give that field a name", field.Name)
		}
	}
	return nil
}

func zeroJSON(t reflect.Type) []byte {
	data, _ := json.Marshal(reflect.New(t).Interface()) // an error shows when the tally is stored
	return data
}

func marshalsItself(t reflect.Type) bool {
	t = reflect.PointerTo(t)
	return t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

// storeSettings returns settings as JSON, unless some part would come out as {}.
func storeSettings(settings any) (json.RawMessage, error) {
	data, err := json.Marshal(settings) // this refuses cycles
	if err != nil {
		return nil, err
	}
	return data, findOpaqueValue(reflect.ValueOf(settings))
}

func findOpaqueValue(v reflect.Value) error {
	if !v.IsValid() || marshalsItself(v.Type()) {
		return nil
	}
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		parts = append(parts, v.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, element := range v.Seq2() {
			parts = append(parts, element)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if (field.IsExported() || field.Anonymous) && field.Tag.Get("json") != "-" {
				parts = append(parts, value)
			}
		}
		if parts == nil && v.NumField() > 0 {
			return fmt.Errorf("a %v has no exported field: give the values that it was made from", v.Type())
		}
	}
	for _, part := range parts {
		if err := findOpaqueValue(part); err != nil {
			return err
		}
	}
	return nil
}
