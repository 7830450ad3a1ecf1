package tomlfile

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// store puts the node's value in v.
func (n *node) store(v reflect.Value) error {
	unmarshaler, takesText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return n.store(v.Elem())
	case v.Kind() == reflect.Struct && !takesText:
		return n.storeTable(v)
	case v.Kind() == reflect.Slice && !takesText:
		return n.storeList(v)
	case n.isTable() || n.kind == unstable.Array:
		return n.mismatch("a single value")
	case takesText:
		if err := unmarshaler.UnmarshalText([]byte(n.text)); err != nil {
			return n.errorf("%s: %w", n.key, err)
		}
		return nil
	}
	return n.storeSingle(v)
}

func (n *node) storeSingle(v reflect.Value) error {
	word := strings.ToLower(strings.TrimSpace(n.text))
	number, err := strconv.ParseFloat(word, 64)
	isNumber := err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
	switch v.Kind() {
	case reflect.String:
		v.SetString(n.text)
	case reflect.Bool:
		if word != "true" && word != "false" {
			return n.mismatch("true or false")
		}
		v.SetBool(word == "true")
	case reflect.Float64:
		if !isNumber {
			return n.mismatch("a number")
		}
		v.SetFloat(number)
	case reflect.Int, reflect.Int64:
		if !isNumber || number != math.Trunc(number) {
			return n.mismatch("a whole number")
		}
		if math.Abs(number) >= 1<<53 || v.OverflowInt(int64(number)) {
			return n.mismatch("a smaller number")
		}
		v.SetInt(int64(number))
	default:
		panic("tomlfile: cannot store a value in a " + v.Type().String())
	}
	return nil
}

func (n *node) storeList(v reflect.Value) error {
	if n.kind != unstable.Array {
		if v.Type().Elem().Kind() == reflect.Struct {
			return n.mismatch("a list of tables, each headed [[" + n.key + "]]")
		}
		return n.mismatch("a list in brackets")
	}
	v.Set(reflect.MakeSlice(v.Type(), len(n.children), len(n.children)))
	for i, item := range n.children {
		if err := item.store(v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (n *node) storeTable(v reflect.Value) error {
	if !n.isTable() {
		return n.mismatch("a table of keys and values")
	}
	keys := make([]string, v.NumField())
	for i := range keys {
		keys[i], _, _ = strings.Cut(v.Type().Field(i).Tag.Get("toml"), ",")
	}
	for _, child := range n.children {
		field := slices.Index(keys, child.key)
		if field < 0 {
			what := fmt.Sprintf("key %.40q", child.key)
			if child.isTable() {
				what = fmt.Sprintf("section %.40q", child.key)
			}
			if n.key != "" {
				what += " in " + n.key
			}
			return child.errorf("there is no %s: the keys are %s", what, strings.Join(keys, ", "))
		}
		if err := child.store(v.Field(field)); err != nil {
			return err
		}
	}
	return nil
}

func (n *node) mismatch(wanted string) error {
	found := n.text
	switch {
	case n.isTable():
		found = "a table"
	case n.kind == unstable.Array:
		found = "a list"
	case n.kind == unstable.String:
		found = fmt.Sprintf("%.40q", n.text)
	}
	return n.errorf("%s needs %s, not %.50s", n.key, wanted, found)
}
