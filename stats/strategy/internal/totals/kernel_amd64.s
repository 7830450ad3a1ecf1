//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// AVX2 cannot convert between 64-bit integers and floats. But a whole number under 2^51 in
// size, added to 1.5 × 2^52, has the same bits whether it is added as one or as the other.
#define OFFSET Y15
// Every such sum has the sign and the exponent of the offset. This gathers the bits in which any differs.
#define STRAYS Y14
#define CERTAIN Y13
#define START Y12
#define GAIN Y1
#define LUCK Y2
#define ENDED Y3

#define WATCH(sum) \
	VPXOR OFFSET, sum, Y7; \
	VPOR  Y7, STRAYS, STRAYS

#define TO_FLOAT(v) \
	VPADDQ OFFSET, v, v; \
	WATCH(v);            \
	VSUBPD OFFSET, v, v

// TO_INTEGER rounds toward zero.
#define TO_INTEGER(v) \
	VROUNDPD $11, v, v;    \
	VADDPD   OFFSET, v, v; \
	WATCH(v);              \
	VPSUBQ   OFFSET, v, v

#define LUCK_OF(figure, v) \
	VBROADCASTSD (Terms_PerLuck+8*figure)(SI), v; \
	VMULPD       LUCK, v, v

#define STORE(figure, v) VMOVDQU v, (figure*const_columnSize)(DI)(CX*8)

// CHANCE stores a figure that came about wherever holds has the bit of Certain.
#define CHANCE(figure, holds) \
	LUCK_OF(figure, Y5);          \
	TO_INTEGER(Y5);               \
	VPAND  CERTAIN, holds, holds; \
	VPSUBQ Y5, holds, holds;      \
	STORE(figure, holds)

#define ENDING(figure) \
	VPSRLQ $figure, ENDED, Y4; \
	CHANCE(figure, Y4)

#define CONSTANT(value, v) \
	MOVQ         value, AX; \
	VMOVQ        AX, X0;    \
	VPBROADCASTQ X0, v

TEXT ·adjustAVX2(SB), NOSPLIT, $0-49
	MOVQ         b+0(FP), DI
	MOVQ         t+8(FP), SI
	MOVQ         finals+16(FP), R8
	MOVQ         wagered+24(FP), R9
	MOVQ         endings+32(FP), R10
	MOVQ         n+40(FP), DX
	CONSTANT($0x4338000000000000, OFFSET)
	CONSTANT($const_Certain, CERTAIN)
	VPBROADCASTQ Terms_Start(SI), START
	VBROADCASTSD Terms_Edge(SI), Y11
	VBROADCASTSD Terms_PerCent(SI), Y10
	VPXOR        STRAYS, STRAYS, STRAYS
	XORQ         CX, CX

	PCALIGN $32
fourSessions:
	VMOVDQU (R8)(CX*8), Y0
	VPSUBQ  START, Y0, GAIN
	TO_FLOAT(GAIN)
	VMOVDQU (R9)(CX*8), LUCK
	TO_FLOAT(LUCK)
	VMULPD  Y11, LUCK, LUCK
	VADDPD  GAIN, LUCK, LUCK

	VPMOVZXBQ (R10)(CX*1), ENDED
	VPSLLVQ   ENDED, CERTAIN, ENDED
	ENDING(const_Target)
	ENDING(const_Ruin)
	ENDING(const_Floor)
	VPCMPGTQ  START, Y0, Y4
	CHANCE(const_Ahead, Y4)

	VMULPD Y10, GAIN, GAIN
	LUCK_OF(const_Gain, Y5)
	VSUBPD Y5, GAIN, GAIN
	TO_INTEGER(GAIN)
	STORE(const_Gain, GAIN)

	ADDQ $4, CX
	CMPQ CX, DX
	JB   fourSessions

	VPSRLQ $52, STRAYS, STRAYS
	VPTEST STRAYS, STRAYS
	SETEQ  small+48(FP)
	VZEROUPPER
	RET
