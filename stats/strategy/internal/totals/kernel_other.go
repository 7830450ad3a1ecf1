//go:build !amd64 || purego

package totals

import "github.com/croupier/croupier/stats/strategy/internal/sessions"

func (b *Block) adjustMost(*Terms, *sessions.Ended, *[sessions.MostEnded]uint8) (done uint) { return 0 }
