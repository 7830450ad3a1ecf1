package chart

import (
	"regexp"
	"strings"
	"testing"
)

func TestSVGHoldsTextToItsWidth(t *testing.T) {
	c, err := Bars{Title: "0000", Subtitle: "赌场 <text ", Categories: []string{"a"}, Series: []BarSeries{{Values: []float64{1}}}}.Chart()
	if err != nil {
		t.Fatal(err)
	}
	var file strings.Builder
	if err := c.WriteSVG(&file); err != nil {
		t.Fatal(err)
	}
	// Arial's digits are 0.556 of its size wide, and a title's size is 19.
	for _, want := range []string{`<text textLength="42.3"[^>]*>0000<`, `<text x=[^>]*>赌场`} {
		if !regexp.MustCompile(want).MatchString(file.String()) {
			t.Errorf("the SVG lacks %s", want)
		}
	}
}
