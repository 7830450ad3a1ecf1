//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "avx2.h"

TEXT ·drawAVX2(SB), NOSPLIT, $0-8
	MOVQ l+0(FP), DX
#include "draw.h"

TEXT ·classifyAVX2(SB), NOSPLIT, $0-8
	MOVQ l+0(FP), DX
#include "classify.h"

TEXT ·settleAVX2(SB), NOSPLIT, $0-16
	MOVQ l+0(FP), DX
	MOVQ moves+8(FP), AX
	MOVL lanes_needs(DX), R15
#include "settle.h"
