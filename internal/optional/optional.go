// Package optional converts between a value that may be zero and one that may be nil.
package optional

// UnlessZero returns nil for a setting that is off, which JSON gives as null.
func UnlessZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

// OrZero is the inverse of UnlessZero.
func OrZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// If returns nil for a value that is not known.
func If[T any](known bool, value T) *T {
	if !known {
		return nil
	}
	return &value
}
