//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "../xoshiro/next_amd64.h"

#define PLANE (const_maxGroups*32)

// ADD_TWO adds in to digit, and leaves what overflows in carry.
#define ADD_TWO(in, digit, carry) \
	VPAND in, digit, carry; \
	VPXOR in, digit, digit

// ADD_THREE adds a and b to digit, and leaves what overflows in a. It spoils Y10 and Y11.
#define ADD_THREE(a, b, digit) \
	VPXOR b, a, Y10;          \
	VPAND b, a, a;            \
	ADD_TWO(Y10, digit, Y11); \
	VPOR  Y11, a, a

// func tossAVX2(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int)
TEXT ·tossAVX2(SB), NOSPLIT, $0-32
	MOVQ numbers+0(FP), DI
	MOVQ lanes+8(FP), AX
	MOVQ groups+16(FP), CX
	MOVQ coins+24(FP), DX
#include "toss_amd64.h"

// The number of ones in each nibble, for VPSHUFB to look up, and then a mask.
DATA nibbles<>+0(SB)/8, $0x0302020102010100
DATA nibbles<>+8(SB)/8, $0x0403030203020201
DATA nibbles<>+16(SB)/8, $0x0f0f0f0f0f0f0f0f
GLOBL nibbles<>(SB), RODATA|NOPTR, $24

// COUNT adds the ones in each byte of in to that byte of Y3.
#define COUNT(in) \
	VPSRLQ  $4, in, Y10;   \
	VPAND   Y15, in, in;   \
	VPAND   Y15, Y10, Y10; \
	VPSHUFB in, Y14, in;   \
	VPSHUFB Y10, Y14, Y10; \
	VPADDB  in, Y3, Y3;    \
	VPADDB  Y10, Y3, Y3

#define BOTH(i, out) \
	VMOVDQU (i*32)(SI), out;      \
	VPAND   (i*32)(BX), out, out; \
	VMOVDQU out, (i*32)(DI)

// ADD_FOUR adds four groups to Y0 and Y1, and leaves what overflows in out.
#define ADD_FOUR(i, out) \
	BOTH((i+0), out);       \
	BOTH((i+1), Y7);        \
	ADD_THREE(out, Y7, Y0); \
	BOTH((i+2), Y6);        \
	BOTH((i+3), Y7);        \
	ADD_THREE(Y6, Y7, Y0);  \
	ADD_THREE(out, Y6, Y1)

// ADD_WORDS leaves the sum of Y3's four in the lowest.
#define ADD_WORDS VEXTRACTI128 $1, Y3, X4; VPADDQ X4, X3, X3; VPSRLDQ $8, X3, X4; VPADDQ X4, X3, X3

// func countBothAVX2(both, a, b *plane, groups int) int64
TEXT ·countBothAVX2(SB), NOSPLIT, $0-40
	MOVQ           both+0(FP), DI
	MOVQ           a+8(FP), SI
	MOVQ           b+16(FP), BX
	MOVQ           groups+24(FP), CX
	VBROADCASTI128 nibbles<>(SB), Y14
	VPBROADCASTQ   nibbles<>+16(SB), Y15

	// Adding is cheaper than counting (Harley and Seal), so Y0 to Y2 are the
	// digits of a sum, and Y3 counts only the eights that overflow it.
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3

stride:
	ADD_FOUR(0, Y4)
	ADD_FOUR(4, Y5)
	ADD_THREE(Y4, Y5, Y2)
	COUNT(Y4)
	ADDQ $(const_stride*32), SI
	ADDQ $(const_stride*32), BX
	ADDQ $(const_stride*32), DI
	SUBQ $const_stride, CX
	JG   stride

	// The total is 8 × Y3 and the digits' ones, each summed across its bytes.
	VPXOR   Y4, Y4, Y4
	VPSADBW Y4, Y3, Y5
	VPSLLQ  $3, Y5, Y5
	VPXOR   Y3, Y3, Y3
	COUNT(Y2)
	VPADDB  Y3, Y3, Y3
	COUNT(Y1)
	VPADDB  Y3, Y3, Y3
	COUNT(Y0)
	VPSADBW Y4, Y3, Y3
	VPADDQ  Y5, Y3, Y3

	ADD_WORDS
	VMOVQ X3, ret+32(FP)
	VZEROUPPER
	RET

// A seed fixes the lanes at four, so AVX-512 gains only by rotating, and by logic on three inputs.
#define XOR_THREE(a, b, to) VPTERNLOGQ $0x96, a, b, to

#undef NEXT
#define NEXT(a, b, c, d, out, spare) \
	VPADDQ a, d, out;       \
	VPROLQ $23, out, out;   \
	VPADDQ a, out, out;     \
	VPSLLQ $17, b, spare;   \
	VPXOR  b, d, d;         \
	XOR_THREE(a, c, b);     \
	XOR_THREE(a, spare, c); \
	VPXOR  d, a, a;         \
	VPROLQ $45, d, d

// The carry is b where a and b agree, and otherwise the opposite of the new digit.
#undef ADD_THREE
#define ADD_THREE(a, b, digit) XOR_THREE(a, b, digit); VPTERNLOGQ $0xd4, digit, b, a

// func tossAVX512(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int)
TEXT ·tossAVX512(SB), NOSPLIT, $0-32
	MOVQ numbers+0(FP), DI
	MOVQ lanes+8(FP), AX
	MOVQ groups+16(FP), CX
	MOVQ coins+24(FP), DX
#include "toss_amd64.h"

// func countBothAVX512(both, a, b *plane, groups int) int64
TEXT ·countBothAVX512(SB), NOSPLIT, $0-40
	MOVQ  both+0(FP), DI
	MOVQ  a+8(FP), SI
	MOVQ  b+16(FP), BX
	MOVQ  groups+24(FP), CX
	SHLQ  $5, CX
	VPXOR Y3, Y3, Y3

twoGroups:
	VMOVDQU64 -64(SI)(CX*1), Z0
	VPANDQ    -64(BX)(CX*1), Z0, Z0
	VMOVDQU64 Z0, -64(DI)(CX*1)
	VPOPCNTQ  Z0, Z0
	VPADDQ    Z0, Z3, Z3
	SUBQ      $64, CX
	JNZ       twoGroups

	VEXTRACTI64X4 $1, Z3, Y4
	VPADDQ        Y4, Y3, Y3
	ADD_WORDS
	VMOVQ         X3, ret+32(FP)
	VZEROUPPER
	RET
