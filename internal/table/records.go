package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Limits on JSON records, which are decoded whole.
const (
	maxRecordsSize = 32 << 20
	maxRecordKeys  = 100
)

var opensObject = regexp.MustCompile(`^[\s\[]*\{\s*"`)

// IsRecords reports whether text opens as JSON that holds objects.
func IsRecords(text string) bool { return opensObject.MatchString(text) }

// parseRecords makes a table of an array of objects, of the one such array in an
// object, or of JSON Lines. The keys are the header, and a row's Line counts the records.
func parseRecords(text string) (*Table, error) {
	records, err := decodeRecords(text)
	if err != nil {
		return nil, err
	}
	keys := map[string]bool{}
	for _, record := range records {
		for key := range record {
			keys[key] = true
		}
	}
	if len(keys) > maxRecordKeys {
		return nil, fmt.Errorf("the records pass the limit of %d different keys: keep only the table", maxRecordKeys)
	}
	t := &Table{Dialect: Dialect{Separator: ','}, Header: Row{1, slices.Sorted(maps.Keys(keys))}}
	t.Rows = func(yield func(Row, error) bool) {
		for i, record := range records {
			cells := make([]string, len(keys))
			for j, key := range t.Header.Cells {
				if value := record[key]; value != nil {
					cells[j] = fmt.Sprint(value)
				}
			}
			if row := newRow(i+1, cells); len(row.Cells) > 0 && !yield(row, nil) {
				return
			}
		}
	}
	return t, nil
}

func decodeRecords(text string) (records []map[string]any, err error) {
	if len(text) > maxRecordsSize {
		return nil, fmt.Errorf("the JSON passes the limit of %d MiB: save the table as CSV", maxRecordsSize>>20)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var values []any
	for {
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, JSONError(text, err)
		}
		values = append(values, value)
	}
	if len(values) == 1 {
		switch arrays := arraysOfObjects(values[0]); {
		case len(arrays) > 1:
			return nil, fmt.Errorf("the JSON holds %d tables: keep one", len(arrays))
		case len(arrays) == 1:
			values = arrays[0]
		}
	}
	for i, value := range values {
		record, isObject := value.(map[string]any)
		if !isObject {
			return nil, fmt.Errorf("record %d of the JSON is no object: give every row the same keys", i+1)
		}
		records = append(records, record)
	}
	return records, nil
}

func arraysOfObjects(value any) (arrays [][]any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			if _, isObject := item.(map[string]any); isObject {
				return [][]any{value}
			}
		}
	case map[string]any:
		for _, member := range value {
			arrays = append(arrays, arraysOfObjects(member)...)
		}
	}
	return arrays
}

// JSONError adds its line to an error from decoding text.
func JSONError(text string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		text = text[:min(int(syntax.Offset), len(text))]
	}
	return fmt.Errorf("line %d: the JSON has a mistake: %w", 1+strings.Count(strings.TrimSpace(text), "\n"), err)
}
