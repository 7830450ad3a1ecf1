//go:build !amd64 || purego

package tile

const noAVX2 = "tile: no AVX2 in this build"

func markAVX2(*Tile, []uint8) { panic(noAVX2) }

func countShapesAVX2(*Tile) int { panic(noAVX2) }

func countLinesAVX2(*Tile) int { panic(noAVX2) }
