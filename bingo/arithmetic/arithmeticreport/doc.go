// Package arithmeticreport analyses arithmetic bingo: the [Odds] and a [Sim] of a
// card, and its [CompareSims] side by side.
//
// Each analysis returns typed findings, which go through encoding/json. Package
// report writes them as text, CSV, charts or a page.
package arithmeticreport
