//go:build !purego

#include "textflag.h"

#define LOAD(k, row, weight) \
	MOVQ         (24*k)(SI), row; \
	VBROADCASTSD (8*k)(DX), weight

#define ADD(row, weight) \
	VMULPD (row)(AX*8), weight, Y6; \
	VADDPD Y6, Y5, Y5

// func sumAVX2(to []float64, rows *[5][]float64, weights *[5]float64)
TEXT ·sumAVX2(SB), NOSPLIT, $0-40
	MOVQ to_base+0(FP), DI
	MOVQ to_len+8(FP), CX
	MOVQ rows+24(FP), SI
	MOVQ weights+32(FP), DX
	LOAD(0, R8, Y0)
	LOAD(1, R9, Y1)
	LOAD(2, R10, Y2)
	LOAD(3, R11, Y3)
	LOAD(4, R12, Y4)
	XORL AX, AX

next:
	VMULPD  (R8)(AX*8), Y0, Y5
	ADD(R9, Y1)
	ADD(R10, Y2)
	ADD(R11, Y3)
	ADD(R12, Y4)
	VMOVUPD Y5, (DI)(AX*8)
	ADDQ    $4, AX
	CMPQ    AX, CX
	JL      next
	VZEROUPPER
	RET
