package chart

import (
	"cmp"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A page is a chart laid out. From the top it holds the title, the subtitle,
// the legend, the Y label, the names of vertical marks, the plot and the X label.
type page struct {
	chart                           *Chart
	plot                            plot.Plot // a copy, without the text that the page draws itself
	title, subtitle, yLabel, xLabel paragraph
	gutter                          vg.Length
	width, header, footer, height   vg.Length
}

func layOut(c *Chart) *page {
	p := &page{
		chart:    c,
		width:    c.pageWidth(),
		plot:     *c.Plot,
		title:    titleType.paragraph(c.Plot.Title.Text, c.textWidth(), 4),
		subtitle: subtitleType.paragraph(c.subtitle, c.textWidth(), 4),
		yLabel:   axisType.paragraph(c.Plot.Y.Label.Text, c.textWidth(), 7),
		xLabel:   axisType.paragraph(c.Plot.X.Label.Text, c.textWidth(), 0),
		gutter:   max(c.gutter, markGutter(c.marks)),
	}
	p.plot.Title.Text, p.plot.X.Label.Text, p.plot.Y.Label.Text = "", "", ""
	p.plot.BackgroundColor = nil

	// A trial on a tall canvas shows how much room the tick labels take.
	const trialHeight = 10_000
	trial := p.plot.DataCanvas(p.plotArea(draw.NewCanvas(nil, p.width, trialHeight)))
	_, markNames := c.placeNamesAbove(trial, &p.plot)

	p.header = pageMargin + p.title.height() + p.subtitle.height() + blockGap +
		c.legend.height() + p.yLabel.height() + markNames
	p.footer = p.xLabel.height() + pageMargin
	p.height = p.header + cmp.Or(c.plotHeight, usualPlotHeight) + trialHeight - trial.Size().Y + p.footer
	return p
}

func (p *page) plotArea(c draw.Canvas) draw.Canvas {
	return draw.Crop(c, pageMargin, -pageMargin-p.gutter, p.footer, -p.header)
}

// ground returns the colour with which an encoder fills the page.
func (p *page) ground() color.Color {
	if p.chart.Plot.BackgroundColor == nil {
		return color.Transparent
	}
	return p.chart.Plot.BackgroundColor
}

func (p *page) draw(c draw.Canvas) {
	at := vg.Point{X: pageMargin, Y: c.Max.Y - pageMargin}
	at.Y -= p.title.draw(c, at, alignLeft)
	at.Y -= p.subtitle.draw(c, at, alignLeft) + blockGap
	at.Y -= p.chart.legend.draw(c, at)
	p.yLabel.draw(c, at, alignLeft)

	area := p.plotArea(c)
	p.plot.Draw(area)
	data := p.plot.DataCanvas(area)
	p.chart.drawMarkNames(data, &p.plot)

	half := p.xLabel.width() / 2
	centre := clamp(data.Center().X, pageMargin+half, p.width-pageMargin-half)
	p.xLabel.draw(c, vg.Point{X: centre, Y: p.footer - 6}, alignCentre)
}
