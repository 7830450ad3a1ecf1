package stats

import (
	"encoding/binary"
	"math/big"
	"math/bits"
)

// int192 is a two's complement integer. It holds 2^63 squares of any int64.
type int192 struct{ low, middle, high uint64 }

func (a int192) plus(b int192) int192 {
	low, carry := bits.Add64(a.low, b.low, 0)
	middle, carry := bits.Add64(a.middle, b.middle, carry)
	high, _ := bits.Add64(a.high, b.high, carry)
	return int192{low, middle, high}
}

func (a int192) times(n uint64) int192 {
	lowCarry, low := bits.Mul64(a.low, n)
	middleCarry, middle := bits.Mul64(a.middle, n)
	return int192{low, middle, a.high * n}.plus(int192{0, lowCarry, middleCarry})
}

func (a int192) negated() int192 { return int192{^a.low, ^a.middle, ^a.high}.plus(int192{low: 1}) }

func (a int192) big() *big.Int {
	negative := int64(a.high) < 0
	if negative {
		a = a.negated()
	}
	var buffer [24]byte
	for i, word := range [...]uint64{a.high, a.middle, a.low} {
		binary.BigEndian.PutUint64(buffer[8*i:], word)
	}
	n := new(big.Int).SetBytes(buffer[:])
	if negative {
		n.Neg(n)
	}
	return n
}

func int192From(n *big.Int) (a int192, fits bool) {
	if n == nil || n.BitLen() > 190 {
		return int192{}, false
	}
	buffer := n.FillBytes(make([]byte, 24))
	a = int192{binary.BigEndian.Uint64(buffer[16:]), binary.BigEndian.Uint64(buffer[8:]), binary.BigEndian.Uint64(buffer)}
	if n.Sign() < 0 {
		a = a.negated()
	}
	return a, true
}
