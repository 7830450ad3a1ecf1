package script

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// mathModule returns a script's math, which gives the same bits on every machine.
// Go's own exponentials do not, so these are worked out here, with more bits
// than a float has.
func mathModule() *starlarkstruct.Module {
	members := starlark.StringDict{
		"inf":   starlark.Float(math.Inf(1)),
		"pow":   floatPower,
		"exp":   floatFunction("exp", 1, 1, func(x ...float64) float64 { return exp(precise(x[0])) }),
		"log":   floatFunction("log", 1, 2, logarithm),
		"log2":  floatFunction("log2", 1, 1, func(x ...float64) float64 { return logarithm(x[0], 2) }),
		"log10": floatFunction("log10", 1, 1, func(x ...float64) float64 { return logarithm(x[0], 10) }),
	}
	members["factorial"] = intFunction("factorial", 1, 1, factorial)
	members["comb"] = intFunction("comb", 2, 2, combinations)
	members["gcd"] = intFunction("gcd", 1, math.MaxInt, func(n ...*big.Int) (*big.Int, error) {
		divisor := new(big.Int)
		for _, each := range n {
			divisor.GCD(nil, nil, divisor, each)
		}
		return divisor, nil
	})
	for _, name := range []string{"ceil", "floor", "round", "sqrt", "fabs", "copysign", "mod", "remainder", "e", "pi"} {
		members[name] = starlarkmath.Module.Members[name]
	}
	return &starlarkstruct.Module{Name: "math", Members: members}
}

// positional returns a function whose arguments have no names.
func positional(name string, fewest, most int, f func(starlark.Tuple) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(
		_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
	) (starlark.Value, error) {
		if len(named) > 0 {
			return nil, fmt.Errorf("%s: its arguments have no names, so give them in order", name)
		}
		if want := min(max(len(args), fewest), most); len(args) != want {
			return nil, fmt.Errorf("%s: got %d arguments, want %d", name, len(args), want)
		}
		return f(args)
	})
}

func floatFunction(name string, fewest, most int, f func(...float64) float64) *starlark.Builtin {
	return positional(name, fewest, most, func(args starlark.Tuple) (starlark.Value, error) {
		numbers := make([]float64, len(args))
		for i, arg := range args {
			x, ok := starlark.AsFloat(arg)
			if !ok || !isFinite(x) {
				return nil, fmt.Errorf("%s: got %s, want a finite number", name, arg.Type())
			}
			numbers[i] = x
		}
		result := f(numbers...)
		if !isFinite(result) {
			return nil, fmt.Errorf("%s%v is too large, or has no value", name, args)
		}
		return starlark.Float(result), nil
	})
}

func intFunction(name string, fewest, most int, f func(...*big.Int) (*big.Int, error)) *starlark.Builtin {
	return positional(name, fewest, most, func(args starlark.Tuple) (starlark.Value, error) {
		var numbers []*big.Int
		for _, arg := range args {
			n, isInt := arg.(starlark.Int)
			if !isInt {
				return nil, fmt.Errorf("%s: got %s, want an int", name, arg.Type())
			}
			numbers = append(numbers, n.BigInt())
		}
		result, err := f(numbers...)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return starlark.MakeBigInt(result), nil
	})
}

var errNegative = errors.New("a number is negative: use 0 or more")

func factorial(n ...*big.Int) (*big.Int, error) {
	const most = 170 // the last within maxIntBits
	switch {
	case n[0].Sign() < 0:
		return nil, errNegative
	case n[0].Cmp(big.NewInt(most)) > 0:
		return nil, errHugeNumber
	}
	return new(big.Int).MulRange(1, n[0].Int64()), nil
}

// combinations returns the ways to choose k of n. Each step at least doubles them, so
// it ends within maxIntBits steps.
func combinations(args ...*big.Int) (*big.Int, error) {
	n, k := args[0], args[1]
	rest := new(big.Int).Sub(n, k)
	switch {
	case n.Sign() < 0 || k.Sign() < 0:
		return nil, errNegative
	case rest.Sign() < 0:
		return new(big.Int), nil
	case rest.Cmp(k) < 0:
		k, rest = rest, k
	}
	ways := big.NewInt(1)
	for i := int64(1); k.Cmp(big.NewInt(i)) >= 0; i++ {
		ways.Mul(ways, new(big.Int).Add(rest, big.NewInt(i)))
		if ways.Quo(ways, big.NewInt(i)).BitLen() > maxIntBits {
			return nil, errHugeNumber
		}
	}
	return ways, nil
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

var floatPower = floatFunction("pow", 2, 2, func(x ...float64) float64 { return power(x[0], x[1]) })

// pow is Python's **.
func pow(
	thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple,
) (starlark.Value, error) {
	var base, exponent starlark.Int
	if starlark.UnpackPositionalArgs("pow", args, kwargs, 2, &base, &exponent) != nil || exponent.Sign() < 0 {
		return floatPower.CallInternal(thread, args, kwargs)
	}
	if float64(max(0, base.BigInt().BitLen()-1))*float64(exponent.Float()) > maxIntBits {
		return nil, errors.New("pow: the result is too large: cap the exponent with min(...)")
	}
	return starlark.MakeBigInt(new(big.Int).Exp(base.BigInt(), exponent.BigInt(), nil)), nil
}

// round is Python's: a half goes to the even neighbour.
func round(
	_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple,
) (starlark.Value, error) {
	var number starlark.Value
	const whole = math.MinInt
	digits := whole
	if err := starlark.UnpackArgs("round", args, kwargs, "number", &number, "ndigits??", &digits); err != nil {
		return nil, err
	}
	x, ok := starlark.AsFloat(number)
	_, isInt := number.(starlark.Int)
	switch {
	case !ok:
		return nil, fmt.Errorf("round: got %s, want a number", number.Type())
	case isInt && (digits == whole || digits >= 0):
		return number, nil
	case digits == whole:
		return starlark.NumberToInt(starlark.Float(math.RoundToEven(x)))
	case digits >= 0:
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', min(digits, 400), 64), 64)
		return starlark.Float(x), nil
	}
	step := math.Pow10(min(-digits, 308))
	rounded := starlark.Float(math.RoundToEven(x/step) * step)
	if isInt {
		return starlark.NumberToInt(rounded)
	}
	return rounded, nil
}

func power(x, y float64) float64 {
	switch {
	case x == 0:
		return math.Pow(0, y)
	case x > 0:
		product := ln(x)
		return exp(product.Mul(product, precise(y)))
	case y != math.Trunc(y):
		return math.NaN()
	case math.Mod(y, 2) != 0:
		return -power(-x, y)
	}
	return power(-x, y)
}

// logarithm takes a number, and a base unless that is e.
func logarithm(x ...float64) float64 {
	if x[0] <= 0 || len(x) == 2 && (x[1] <= 0 || x[1] == 1) {
		return math.NaN()
	}
	result := ln(x[0])
	if len(x) == 2 {
		result.Quo(result, ln(x[1]))
	}
	rounded, _ := result.Float64()
	return rounded
}

func precise(x float64) *big.Float { return new(big.Float).SetPrec(128).SetFloat64(x) }

var ln2 = lnNearOne(2)

func ln(x float64) *big.Float {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = 2*fraction, exponent-1
	}
	result := precise(float64(exponent))
	return result.Add(result.Mul(result, ln2), lnNearOne(fraction))
}

// lnNearOne sums 2(z + z³/3 + z⁵/5 + …), where z = (x − 1)/(x + 1).
func lnNearOne(x float64) *big.Float {
	z, total, term := precise(x-1), precise(0), precise(x)
	z.Quo(z, term.Add(term, precise(1)))
	square := new(big.Float).Mul(z, z)
	for n := 1.0; z.Sign() != 0 && (n == 1 || z.MantExp(nil) > total.MantExp(nil)-100); n += 2 {
		total.Add(total, term.Quo(z, precise(n)))
		z.Mul(z, square)
	}
	return total.Add(total, total)
}

// exp takes out the powers of two, and sums 1 + r + r²/2! + … for the rest.
func exp(x *big.Float) float64 {
	rough, _ := x.Float64()
	if math.Abs(rough) > 1000 {
		return max(0, math.Copysign(math.Inf(1), rough))
	}
	twos := math.Round(rough / math.Ln2)
	rest, total, term := precise(twos), precise(1), precise(1)
	rest.Sub(x, rest.Mul(rest, ln2))
	for n := 1.0; n <= 22; n++ {
		total.Add(total, term.Quo(term.Mul(term, rest), precise(n)))
	}
	result, _ := total.SetMantExp(total, int(twos)).Float64()
	return result
}
