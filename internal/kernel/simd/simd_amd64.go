//go:build !purego

package simd

import "golang.org/x/sys/cpu"

// AVX2 reports whether the AVX2 kernels may be called.
func AVX2() bool { return cpu.X86.HasAVX2 }

// AVX512 reports whether the AVX-512 kernels may be. The processors that lack VPOPCNTDQ
// are also those that slow their clocks for wide vectors.
func AVX512() bool { return avx512 }

var avx512 = AVX2() && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL &&
	cpu.X86.HasAVX512VPOPCNTDQ

// Name returns the instructions that the kernels use, or "" for none.
func Name() string {
	switch {
	case AVX512():
		return "AVX-512"
	case AVX2():
		return "AVX2"
	}
	return ""
}
