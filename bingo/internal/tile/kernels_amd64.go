//go:build !purego

package tile

// markAVX2 needs at least one call that is not yet marked.
//
//go:noescape
func markAVX2(t *Tile, calls []uint8)

//go:noescape
func countShapesAVX2(t *Tile) int

//go:noescape
func countLinesAVX2(t *Tile) int
