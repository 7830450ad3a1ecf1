package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/textfile"
)

// checkParts bounds what excelize will build in memory. It also finds faulty
// XML, which excelize would take for the end of a sheet.
func (b *Book) checkParts(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("it is damaged, locked, or of another kind")
	}
	size := uint64(0)
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return fmt.Errorf("it unpacks to more than the limit of %d MiB", maxUnpacked>>20)
		}
	}
	elements := 0
	for _, part := range archive.File {
		if kind := strings.ToLower(path.Ext(part.Name)); kind != ".xml" && kind != ".rels" {
			continue
		}
		n, err := b.scan(part)
		if err != nil {
			return fmt.Errorf("its part %.40q is faulty (%w)", part.Name, err)
		}
		if !strings.HasPrefix(part.Name, "xl/worksheets/sheet") {
			if elements += n; elements > maxElements {
				return fmt.Errorf("its texts and styles pass the limit of %d million", maxElements/1_000_000)
			}
		}
	}
	return nil
}

// scan counts the elements of a part, and notes those that make reading slower.
func (b *Book) scan(part *zip.File) (n int, err error) {
	file, err := part.Open()
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	in := &io.LimitedReader{R: textfile.NewReader(file, maxUnpacked)}
	decoder := xml.NewDecoder(in)
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var isText, unsaved, inValue bool // of the cell that is being read
	for depth := 0; depth <= maxDepth; {
		in.N = maxToken
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			depth, n = depth+1, n+1
			switch token.Name.Local {
			case "col":
				b.hidesColumns = b.hidesColumns || hasAttribute(token, "hidden", "1", "true")
			case "c":
				isText, unsaved = hasAttribute(token, "t", "str"), false
			case "f":
				unsaved = !isText // a formula's text may well be empty
			}
			inValue = token.Name.Local == "v"
		case xml.CharData:
			unsaved = unsaved && !inValue
		case xml.EndElement:
			depth, inValue = depth-1, false
			b.lacksValues = b.lacksValues || unsaved && token.Name.Local == "c"
		case nil:
			if in.N == 0 {
				return 0, errors.New("an element is too long")
			}
			if errors.Is(err, io.EOF) {
				return n, nil
			}
			return 0, err
		}
	}
	return 0, errors.New("it is nested too deeply")
}

func hasAttribute(element xml.StartElement, name string, values ...string) bool {
	return slices.ContainsFunc(element.Attr, func(a xml.Attr) bool {
		return a.Name.Local == name && slices.Contains(values, a.Value)
	})
}
