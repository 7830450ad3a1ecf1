//go:build !purego

package sessions

var kernels = []kernel{{draw: drawNEON, classify: classifyNEON, settle: settleNEON}}

func drawNEON(l *lanes)
func classifyNEON(l *lanes)
func settleNEON(l *lanes, moves *move)
