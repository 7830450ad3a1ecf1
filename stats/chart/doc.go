// Package chart draws results in one designed look, as PNG or SVG.
//
// Fill in the struct for a kind of chart, and [Save] it; or call its Chart
// method for a [Chart] to adjust or to write elsewhere. The kinds are:
//
//   - [Lines]: curves, points with error bars, and bands such as a quantile fan
//   - [Bars]: values by category, grouped or stacked, with markers over them
//   - [Histograms]: distributions, one above another on a shared axis
//   - [HeatMap]: a table of values, shaded
//   - [Diagram]: dots, walls, boxes and a path, drawn to scale
//
// Only the data is required. Ranges, ticks, colours, the legend and the height
// follow from it, and an [Axis] says what its numbers mean.
// Money is in dollars unless its axis has another [unit.Currency].
//
// [Payouts] and [Convergence] fill one in from a batch, and [FinalBankrolls],
// [Survival] and [Fan] from the results of betting systems.
//
// NaN stands for a missing value and leaves a gap, as does a value that is not
// positive on a logarithmic axis. Infinities, slices of unequal length and a
// chart with nothing to show are errors.
//
// A chart refers to the slices that it was made from, so leave them alone until
// it is written. The same chart always gives the same bytes, and any number of
// charts may be written at once.
package chart
