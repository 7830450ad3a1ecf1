//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "avx512.h"

TEXT ·drawAVX512(SB), NOSPLIT, $0-8
	MOVQ l+0(FP), DX
#include "draw.h"

TEXT ·classifyAVX512(SB), NOSPLIT, $0-8
	MOVQ l+0(FP), DX
	setOnes(Z15)
#include "classify.h"

// This settle plays only a small table, and so never fetches.
#define loadRows
#define storeRows
#define fetch          UD2
#define fetchWithParts UD2

TEXT ·settleAVX512(SB), NOSPLIT, $0-16
	MOVQ  l+0(FP), DX
	MOVL  lanes_needs(DX), R15
	MOVL  $0xaaaa, AX
	KMOVW AX, K2
#include "settle.h"
