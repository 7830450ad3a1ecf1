package script

import (
	"cmp"
	"math"
	"math/bits"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A number is an int that fits in 64 bits, or a float.
type number struct {
	n       int64 // or the float's bits
	isFloat bool
}

func fraction(x float64) number { return number{int64(math.Float64bits(x)), true} }

func (x number) float() float64 {
	if x.isFloat {
		return math.Float64frombits(uint64(x.n))
	}
	return float64(x.n)
}

func (x number) value() value {
	if x.isFloat {
		return value{x.n, floatKind{}}
	}
	return value{x.n, intKind{}}
}

func (v value) number() (_ number, isNumber bool) {
	_, isFloat := v.of.(floatKind)
	return number{v.n, isFloat}, isFloat || v.isInt()
}

// truncate is the operator of int(x), which ignores its second operand.
const truncate = syntax.INT

// calculate returns 0 or 1 for a comparison. It reports false for anything out of the
// ordinary, such as an overflow or a division by zero, which is left to starlark-go.
func calculate(op syntax.Token, x, y number) (_ number, ok bool) {
	if x.isFloat || y.isFloat || op == syntax.SLASH {
		return calculateFloats(op, x, y)
	}
	n, ok := calculateInts(op, x.n, y.n)
	return number{n: n}, ok
}

func calculateInts(op syntax.Token, x, y int64) (_ int64, ok bool) {
	switch op {
	case syntax.PLUS:
		return x + y, (x+y > x) == (y > 0)
	case syntax.MINUS:
		return x - y, (x-y < x) == (y > 0)
	case syntax.STAR:
		high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y)))
		return x * y, high == 0 && low <= math.MaxInt64
	case syntax.SLASHSLASH, syntax.PERCENT:
		if y == 0 || x == math.MinInt64 {
			return 0, false
		}
		quotient, rest := x/y, x%y
		if rest != 0 && (rest < 0) != (y < 0) {
			quotient, rest = quotient-1, rest+y
		}
		if op == syntax.PERCENT {
			return rest, true
		}
		return quotient, true
	case syntax.LTLT:
		return x << (y & 63), uint64(y) < 63 && x<<y>>y == x
	case syntax.GTGT:
		return x >> (y & 63), uint64(y) < 63
	case syntax.AMP:
		return x & y, true
	case syntax.PIPE:
		return x | y, true
	case syntax.CIRCUMFLEX:
		return x ^ y, true
	case truncate:
		return x, true
	}
	return boolean(holds(op, cmp.Compare(x, y))).n, isComparison(op)
}

func calculateFloats(op syntax.Token, first, second number) (_ number, ok bool) {
	const mostExact = 1 << 53
	x, y := first.float(), second.float()
	switch op {
	case syntax.PLUS:
		return fraction(x + y), true
	case syntax.MINUS:
		return fraction(x - y), true
	case syntax.STAR:
		return fraction(x * y), true
	case syntax.SLASH:
		return fraction(x / y), y != 0
	case syntax.SLASHSLASH:
		return fraction(math.Floor(x / y)), y != 0
	case syntax.PERCENT:
		return fraction(float64(starlark.Float(x).Mod(starlark.Float(y)))), y != 0
	case truncate:
		return number{n: int64(x)}, math.Abs(x) < mostExact
	}
	isExact := func(x number) bool { return !math.IsNaN(x.float()) && (x.isFloat || math.Abs(x.float()) < mostExact) }
	return number{n: boolean(holds(op, cmp.Compare(x, y))).n}, isComparison(op) && isExact(first) && isExact(second)
}

func isComparison(op syntax.Token) bool { return op >= syntax.LT && op <= syntax.NEQ }

// holds reports whether a comparison does, given the sign of the difference.
func holds(op syntax.Token, sign int) bool {
	switch op {
	case syntax.LT:
		return sign < 0
	case syntax.LE:
		return sign <= 0
	case syntax.GT:
		return sign > 0
	case syntax.GE:
		return sign >= 0
	case syntax.EQL:
		return sign == 0
	}
	return sign != 0
}
