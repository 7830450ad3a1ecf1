package main

import (
	"fmt"
	"image/png"
	"os"
	"testing"

	"github.com/croupier/croupier/examples/internal/exampletest"
)

func TestMain(m *testing.M) { exampletest.Main(m) }

// The ten bits are those that a C program prints with glibc, and −0.6316 is 2/38 of $12.
func Example() {
	main()
	file, _ := os.Open("gains.png")
	picture, err := png.DecodeConfig(file)
	fmt.Println(picture.Width, err, file.Close())
	// Output:
	// 32 true
	// 4 $10,000
	// 35 calls
	// 0011001011
	// -0.6324 (95%: -0.6347 to -0.6302)
	// -0.6316
	// 28
	// 2560.6 (95%: 2552.7 to 2568.5)
	// 1600 <nil> <nil>
}
