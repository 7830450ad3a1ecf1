//go:build !(amd64 || arm64) || purego

package sessions

type lanes struct{}

func (t *Table) play(b *Batch) error { return t.playGo(b) }
