//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// FOLD leaves in AX what an operation makes of all four words.
#define FOLD(op, all, half) \
	VEXTRACTI128 $1, all, X0;    \
	op           X0, half, half; \
	VPSRLDQ      $8, half, X0;   \
	op           X0, half, half; \
	VMOVQ        half, AX

// AVX2 compares and multiplies only the low halves of the words, which are all of a small value.
TEXT ·ofAVX2(SB), NOSPLIT, $0-25
	MOVQ         s+0(FP), DI
	MOVQ         values+8(FP), SI
	MOVQ         n+16(FP), CX
	MOVQ         $const_limit, AX
	VMOVQ        AX, X6
	VPBROADCASTQ X6, Y6
	VMOVDQU      (SI), Y1
	VMOVDQU      (SI), Y2
	VPXOR        Y3, Y3, Y3
	VPXOR        Y4, Y4, Y4
	VPXOR        Y5, Y5, Y5

	PCALIGN $32
fourValues:
	VMOVDQU -32(SI)(CX*8), Y0
	VPMINSD Y0, Y1, Y1
	VPMAXSD Y0, Y2, Y2
	VPADDQ  Y0, Y3, Y3
	VPADDQ  Y0, Y6, Y7
	VPOR    Y7, Y5, Y5
	VPMULDQ Y0, Y0, Y0
	VPADDQ  Y0, Y4, Y4
	SUBQ    $4, CX
	JNZ     fourValues

	FOLD(VPMINSD, Y1, X1)
	MOVLQSX AX, AX
	MOVQ    AX, Sums_Low(DI)
	FOLD(VPMAXSD, Y2, X2)
	MOVLQSX AX, AX
	MOVQ    AX, Sums_High(DI)
	FOLD(VPADDQ, Y3, X3)
	MOVQ    AX, Sums_Sum(DI)
	FOLD(VPADDQ, Y4, X4)
	MOVQ    AX, Sums_Squares(DI)
	FOLD(VPOR, Y5, X5)
	CMPQ    AX, $(2*const_limit)
	SETCS   small+24(FP)
	VZEROUPPER
	RET
