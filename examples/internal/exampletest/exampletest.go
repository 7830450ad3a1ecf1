// Package exampletest runs the tests of examples that write files.
package exampletest

import (
	"log"
	"os"
	"testing"
)

// Main runs them in a folder that it then removes.
func Main(m *testing.M) {
	folder, err := os.MkdirTemp("", "example")
	if err == nil {
		err = os.Chdir(folder)
	}
	if err != nil {
		log.Fatal("no folder for the example's files: ", err)
	}
	m.Run()
	_ = os.RemoveAll(folder) // it is only a temporary folder
}
