package chart

import (
	"bytes"
	"image/png"
	"io"
	"path/filepath"
	"testing"
)

func build(t testing.TB, s spec) *Chart {
	t.Helper()
	c, err := s.Chart()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func written(t testing.TB, write func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestGalleryIsRepeatable(t *testing.T) {
	for name, s := range gallery() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first, second := build(t, s), build(t, s)
			if *galleryDir != "" {
				if err := first.Save(filepath.Join(*galleryDir, name+".png")); err != nil {
					t.Fatal(err)
				}
			}
			file := written(t, first.WritePNG)
			if !bytes.Equal(file, written(t, second.WritePNG)) {
				t.Error("the PNG differs the second time")
			}
			if !bytes.Equal(written(t, first.WriteSVG), written(t, second.WriteSVG)) {
				t.Error("the SVG differs the second time")
			}
			picture, err := png.Decode(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			if width := picture.Bounds().Dx(); width != 1600 {
				t.Errorf("the PNG is %d pixels wide, want 1600", width)
			}
		})
	}
}

func BenchmarkWritePNG(b *testing.B) {
	for _, name := range []string{"fan", "survival", "systems", "final", "heat", "board"} {
		b.Run(name, func(b *testing.B) {
			c := build(b, gallery()[name])
			for b.Loop() {
				written(b, c.WritePNG)
			}
		})
	}
}
