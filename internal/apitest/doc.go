// Package apitest holds the tests that take the exported API as one piece.
//
// The folder api records it, a line for each thing that a program can rely on:
// v1.txt and v2.txt for what each release added, which are never rewritten, and
// next.txt for what has been added since. After an addition, run
//
//	go test ./internal/apitest -run Record -update
package apitest
