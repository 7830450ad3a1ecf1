package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"reflect"
	"slices"
)

// WriteJSON writes the report as one indented object: its subject, its measures and
// its facts. A simulated measure whose key is "mean" is spread over that object.
func (r *Report) WriteJSON(w io.Writer) error {
	out := jsonWriter{bufio.NewWriter(w)}
	if err := out.value(r, "\n"); err != nil {
		return err
	}
	fmt.Fprintln(out)
	return out.Flush()
}

// MarshalJSON writes what [Report.WriteJSON] does.
func (r Report) MarshalJSON() ([]byte, error) { return marshal(&r) }

// An object is JSON whose keys keep their order.
type (
	object []member
	member struct {
		key   string
		value any
	}
)

// object returns the report's members. It puts what is short first, so that the measures stand near the top.
func (r *Report) object() (object, error) {
	members, err := membersOf(r.Subject)
	if r.Reading != "" && !slices.ContainsFunc(members, func(m member) bool { return m.key == "reading" }) {
		members = append(members, member{"reading", r.Reading})
	}
	var long object
	for _, key := range slices.Sorted(maps.Keys(r.Facts)) {
		switch value := r.Facts[key]; reflect.Indirect(reflect.ValueOf(value)).Kind() {
		case reflect.Struct, reflect.Slice, reflect.Map, reflect.Func:
			long = append(long, member{key, value})
		default:
			members = append(members, member{key, value})
		}
	}
	for _, m := range r.Measures {
		if m.Key == "mean" && m.Simulated != nil {
			members = append(members, m.members()...)
		} else {
			members = append(members, member{m.Key, m})
		}
	}
	return append(members, long...), err
}

// membersOf returns the members of a struct's JSON, in order.
func membersOf(subject any) (members object, err error) {
	if subject == nil {
		return nil, nil
	}
	data, err := encode(subject, "", "")
	if err != nil {
		return nil, err
	}
	in := json.NewDecoder(bytes.NewReader(data))
	if open, err := in.Token(); err != nil || open != json.Delim('{') {
		return nil, fmt.Errorf("a report's subject cannot be a %T: use a struct", subject)
	}
	for in.More() {
		key, _ := in.Token() // it was just encoded
		var value json.RawMessage
		_ = in.Decode(&value)
		members = append(members, member{fmt.Sprint(key), value})
	}
	return members, nil
}

func marshal(value any) ([]byte, error) {
	var data bytes.Buffer
	out := jsonWriter{bufio.NewWriter(&data)}
	err := errors.Join(out.value(value, "\n"), out.Flush())
	return data.Bytes(), err
}

func encode(value any, prefix, indent string) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, indent)
	err := encoder.Encode(value)
	return bytes.TrimSpace(data.Bytes()), err
}

// A jsonWriter streams reports, so that a list of millions is never held whole.
type jsonWriter struct{ *bufio.Writer }

// value writes any value, each of whose lines but the first starts with margin.
func (w jsonWriter) value(value any, margin string) error {
	inner := margin + "  "
	switch value := value.(type) {
	case *Report:
		if value == nil {
			return w.value(nil, margin)
		}
		members, err := value.object()
		return cmp.Or(err, w.value(members, margin))
	case object:
		return list(w, "{}", margin, slices.Values(value), func(m member) error {
			key, _ := encode(m.key, "", "") // a string always is
			fmt.Fprintf(w, "%s: ", key)
			return w.value(m.value, inner)
		})
	case []*Report:
		return list(w, "[]", margin, slices.Values(value), func(r *Report) error { return w.value(r, inner) })
	case iter.Seq[any]:
		return list(w, "[]", margin, value, func(item any) error { return w.write(encode(item, "", "")) })
	}
	return w.write(encode(value, margin[1:], "  "))
}

func (w jsonWriter) write(data []byte, err error) error {
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// list writes each item on a line of its own, between a pair of brackets.
func list[T any](w jsonWriter, brackets, margin string, items iter.Seq[T], write func(T) error) error {
	before, end := brackets[:1], brackets
	for item := range items {
		fmt.Fprint(w, before, margin, "  ")
		if err := write(item); err != nil {
			return err
		}
		before, end = ",", margin+brackets[1:]
	}
	_, err := w.WriteString(end)
	return err
}
