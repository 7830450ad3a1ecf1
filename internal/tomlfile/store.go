package tomlfile

import (
	"encoding"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/croupier/croupier/internal/numbers"
)

// store puts the value that stands at a path, under the given key, in v. The
// decoder would put a bare integer straight into Money, and refuse a quoted one.
func (f *File) store(v reflect.Value, value any, at Path, key string) error {
	f.given[at.String()] = true
	var text, found string
	list, isList := value.([]any)
	members, isTable := value.(pairs)
	switch number, isFloat := value.(float64); {
	case isList:
		found = "a list"
	case isTable:
		found = "a table"
	case value == nil:
		text = "null"
	case isFloat && (v.Kind() == reflect.String || v.CanInt()) && f.places != nil:
		// Steps named 1.1 and 1.10 are two, and an amount or a count of 1.500 is in doubt.
		text = f.places[at.String()].spelling
	case isFloat:
		text = strconv.FormatFloat(number, 'f', -1, 64)
	default:
		text = fmt.Sprint(value)
	}
	needs := func(wanted string) error {
		if found == "" {
			found = fmt.Sprintf("%.40q", text)
		}
		return f.Errorf(at, "%s needs %s, not %s", key, wanted, found)
	}
	word := strings.ToLower(strings.TrimSpace(text))
	number, notNumber := strconv.ParseFloat(word, 64)
	unmarshaler, takesText := v.Addr().Interface().(encoding.TextUnmarshaler)

	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return f.store(v.Elem(), value, at, key)
	case (kind == reflect.Struct || kind == reflect.Map) && !takesText:
		if !isTable {
			return needs("a table of keys and values")
		}
		return f.storeTable(v, members, at)
	case kind == reflect.Slice && !takesText:
		if !isList {
			return needs("a list, in brackets or as tables each headed [[" + key + "]]")
		}
		v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
		for i, item := range list {
			if err := f.store(v.Index(i), item, at.then(i), key); err != nil {
				return err
			}
		}
	case isList || isTable:
		return needs("a single value")
	case takesText:
		if err := unmarshaler.UnmarshalText([]byte(text)); err != nil {
			return f.Errorf(at, "%s: %w", key, err)
		}
	case kind == reflect.String:
		v.SetString(text)
	case kind == reflect.Bool:
		if word != "true" && word != "false" {
			return needs("true or false")
		}
		v.SetBool(word == "true")
	case notNumber != nil || math.IsNaN(number) || math.IsInf(number, 0):
		return needs("a number")
	case kind == reflect.Float64:
		v.SetFloat(number)
	case numbers.CheckPoint(word) != nil:
		return f.Errorf(at, "%s: %w", key, numbers.CheckPoint(word))
	case number != math.Trunc(number):
		return needs("a whole number")
	case math.Abs(number) >= 1<<53 || v.OverflowInt(int64(number)):
		return needs("a smaller number")
	default:
		v.SetInt(int64(number))
	}
	return nil
}

// storeTable fills a struct or a map.
func (f *File) storeTable(v reflect.Value, members pairs, at Path) error {
	var keys, required []string
	if v.Kind() == reflect.Map {
		v.Set(reflect.MakeMap(v.Type()))
	} else {
		for field := range v.Type().Fields() {
			key, option, _ := strings.Cut(field.Tag.Get("toml"), ",")
			keys = append(keys, key)
			if option == "required" {
				required = append(required, key)
			}
		}
	}
	seen := map[string]bool{}
	for _, written := range slices.Sorted(maps.Keys(members)) {
		key, path := fold(written), at.then(written)
		var err error
		switch field := slices.Index(keys, key); {
		case seen[key]:
			err = f.Errorf(path, "%.40q is given twice: keep one", key)
		case v.Kind() == reflect.Map:
			item := reflect.New(v.Type().Elem()).Elem()
			err = f.store(item, members[written], path, fmt.Sprintf("%.40q", written))
			v.SetMapIndex(reflect.ValueOf(written), item)
		case field < 0:
			err = f.Errorf(path, "there is no key %.40q: the keys here are %s", key, strings.Join(keys, ", "))
		default:
			err = f.store(v.Field(field), members[written], path, key)
		}
		if err != nil {
			return err
		}
		seen[key] = true
	}
	for _, key := range required {
		if !seen[key] {
			return f.Errorf(at, "the key %s is missing: add a line that starts %[1]s =", key)
		}
	}
	return nil
}
