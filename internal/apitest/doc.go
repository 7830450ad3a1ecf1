// Package apitest holds the tests that take the exported API as one piece.
package apitest
