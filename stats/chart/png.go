package chart

import (
	"bytes"
	"image/png"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// dotsPerInch makes the page 1600 pixels wide.
const dotsPerInch = 180

func encodePNG(p *page) ([]byte, error) {
	canvas := vgimg.NewWith(vgimg.UseWH(p.width, p.height), vgimg.UseDPI(dotsPerInch),
		vgimg.UseBackgroundColor(p.ground()))
	p.draw(draw.New(textFilter{canvas, drawable}))
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, canvas.Image())
	return file.Bytes(), err
}
