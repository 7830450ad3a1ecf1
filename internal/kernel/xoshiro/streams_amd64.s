//go:build !purego

#include "textflag.h"

#define FOLD(shift) VPSRLQ $shift, Z0, Z1; VPXORQ Z1, Z0, Z0

TEXT ·mixAllAVX512(SB), NOSPLIT, $0-32
	MOVQ         to+0(FP), DI
	MOVQ         from+8(FP), SI
	MOVQ         flip+16(FP), AX
	MOVQ         add+24(FP), BX
	MOVQ         $0xbf58476d1ce4e5b9, CX
	MOVQ         $0x94d049bb133111eb, DX
	VPBROADCASTQ AX, Z2
	VPBROADCASTQ BX, Z3
	VPBROADCASTQ CX, Z4
	VPBROADCASTQ DX, Z5
	XORL         AX, AX

eightWords:
	VPXORQ    (SI)(AX*8), Z2, Z0
	VPADDQ    Z3, Z0, Z0
	FOLD(30)
	VPMULLQ   Z4, Z0, Z0
	FOLD(27)
	VPMULLQ   Z5, Z0, Z0
	FOLD(31)
	VMOVDQU64 Z0, (DI)(AX*8)
	ADDL      $8, AX
	CMPL      AX, $256
	JB        eightWords
	VZEROUPPER
	RET
