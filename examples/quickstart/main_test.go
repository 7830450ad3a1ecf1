package main

import (
	"fmt"
	"image/png"
	"os"
	"testing"

	"github.com/croupier/croupier/examples/internal/exampletest"
)

func TestMain(m *testing.M) { exampletest.Main(m) }

func Example() {
	main()
	file, _ := os.Open("prizes.png")
	picture, err := png.DecodeConfig(file)
	fmt.Println(picture.Width, err, file.Close())
	// Output:
	// 31 $10,000 71
	// Simulated: $2556.99 to $2558.57. Exact: $2557.91.
	// 1600 <nil> <nil>
}
