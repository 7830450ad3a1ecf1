package textfile

import (
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func TestReadGivesTheSameTextForEveryEncoding(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":        "a é\n1\n",
		"BOM and CRLF": "\xef\xbb\xbfa é\r\n1\r\n",
		"old Mac":      "a é\r1\r",
		"UTF-16LE":     "\xff\xfea\x00 \x00\xe9\x00\r\x00\n\x001\x00\n\x00",
		"UTF-16BE":     "\xfe\xff\x00a\x00 \x00\xe9\x00\n\x001\x00\n",
	} {
		got, err := Read(iotest.OneByteReader(strings.NewReader(saved)), 100)
		if want := "a é\n1\n"; got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestAccentsAreExactHoweverLateTheyCome(t *testing.T) {
	want := strings.Repeat("plain ", 10_000) + "é"
	if got, err := Read(strings.NewReader(want), 1<<20); got != want || err != nil {
		t.Errorf("got %q, %v", got[len(got)-9:], err)
	}
}

func TestReadNamesWhatItRefuses(t *testing.T) {
	for saved, want := range map[string]string{
		"PK\x03\x04sheet":         "workbook",
		"\x1f\x8b\x08\x00":        "gzip",
		"abc\x00def":              "binary",
		strings.Repeat("x", 2049): "limit of 2 KiB",
	} {
		if _, err := Read(strings.NewReader(saved), 2048); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("\xff\xfea\x00\r\x00")
	f.Add("a\r\n\xe9")
	f.Add("\xef\xbb\xbf\xe9")
	f.Fuzz(func(t *testing.T, saved string) {
		if text, err := Read(strings.NewReader(saved), 1<<10); err == nil && (!utf8.ValidString(text) || strings.Contains(text, "\r")) {
			t.Errorf("Read gave %q", text)
		}
	})
}
