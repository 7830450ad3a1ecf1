// Package apitest holds the tests that take the exported API as one piece.
//
// The file api.txt records it, so that a change to it shows in a review. After one, run
//
//	go test ./internal/apitest -run Record -update
package apitest
