package chart

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/croupier/croupier/internal/atomicfile"
)

// A Chart is ready to be written. It is 640 points wide, or 1600 pixels in a PNG,
// and its height follows its content.
//
// A Chart that holds only a Plot of your own draws it in this package's frame.
type Chart struct {
	// Plot holds the title, the axes and the data. Adjust it as you like
	// before writing: narrow an axis, say, or add a plotter.
	Plot *plot.Plot

	width      vg.Length // of the page; zero for the usual
	build      func(width vg.Length) (*Chart, error)
	subtitle   string
	legend     legend
	marks      []Mark
	plotHeight vg.Length // of the data area; zero for the usual height
	gutter     vg.Length // kept free for notes to the right of the data
}

// Narrowed builds the chart again, for a width of 320 to 640 points and with type of the
// same size. Changes to its Plot are not kept. A Plot of your own is returned as it is.
func (c *Chart) Narrowed(points int) (*Chart, error) {
	if c.build == nil {
		return c, nil
	}
	return c.build(clamp(vg.Length(points), leastWidth, usualWidth))
}

func (c *Chart) pageWidth() vg.Length { return cmp.Or(c.width, usualWidth) }

func (c *Chart) textWidth() vg.Length { return c.pageWidth() - 2*pageMargin }

// WritePNG writes the chart to w as a PNG image.
func (c *Chart) WritePNG(w io.Writer) error { return c.write(w, encodePNG) }

// WriteSVG writes the chart to w as an SVG image in which text remains text.
func (c *Chart) WriteSVG(w io.Writer) error { return c.write(w, encodeSVG) }

// Save writes the chart to a file whose name ends in .png or .svg. If it fails,
// any file already there is left as it was.
func (c *Chart) Save(path string) error {
	var encode encoder
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png":
		encode = encodePNG
	case ".svg":
		encode = encodeSVG
	default:
		return fmt.Errorf("chart: cannot tell the format of %q; end the name in .png or .svg", path)
	}
	data, err := c.render(encode)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

// Save builds a chart of any kind, such as [Lines] or [Bars], and saves it as
// [Chart.Save] does.
func Save(path string, kind interface{ Chart() (*Chart, error) }) error {
	c, err := kind.Chart()
	if err != nil {
		return err
	}
	return c.Save(path)
}

// An encoder turns a page into the bytes of an image file.
type encoder func(*page) ([]byte, error)

func (c *Chart) write(w io.Writer, encode encoder) error {
	data, err := c.render(encode)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

func (c *Chart) render(encode encoder) (data []byte, err error) {
	if c == nil || c.Plot == nil {
		return nil, errors.New("chart: there is no Plot; make one with a Chart method, such as Lines.Chart")
	}
	// gonum/plot panics at settings that it cannot draw.
	defer func() {
		if cause := recover(); cause != nil {
			data, err = nil, fmt.Errorf("chart: cannot draw the Plot; check the changes made to it: %v", cause)
		}
	}()
	return encode(layOut(c))
}
