//go:build !purego

#include "textflag.h"
#include "../xoshiro/next_arm64.h"

// Go's assembler lacks these. Each takes the numbers of its registers, whose
// lanes are of 16 bits, and writes the last.
#define UMULL(m, n, d)  WORD $(0x2e60c000 | m<<16 | n<<5 | d)
#define UMULL2(m, n, d) WORD $(0x6e60c000 | m<<16 | n<<5 | d)
#define CMHS(m, n, d)   WORD $(0x6e603c00 | m<<16 | n<<5 | d)

#define TALLY_ONE(first) \
	UBFX  $first, R4, $16, R5; \
	MOVWU (R0)(R5<<2), R6;     \
	ADD   $1, R6;              \
	MOVW  R6, (R0)(R5<<2)

#define TALLY_FOUR(cells) \
	VMOV cells, R4; \
	TALLY_ONE(0); TALLY_ONE(16); TALLY_ONE(32); TALLY_ONE(48)

// TALLY_EIGHT counts the draws in the register of that number. V8 is pairs, V9
// is least, and V4 becomes −1 where a draw is kept.
#define TALLY_EIGHT(draws) \
	UMULL(8, draws, 2);            \
	UMULL2(8, draws, 3);           \
	VUZP1 V3.H8, V2.H8, V4.H8;     \
	VUZP2 V3.H8, V2.H8, V5.H8;     \
	CMHS(9, 4, 4);                 \
	VSUB  V4.H8, V5.H8, V5.H8;     \
	VAND  V4.B16, V5.B16, V5.B16;  \
	TALLY_FOUR(V5.D[0]);           \
	TALLY_FOUR(V5.D[1])

// func tallyVector(t *table, lanes *xoshiro.Lanes, vectors int64, pairs, least uint64)
TEXT ·tallyVector(SB), NOSPLIT, $0-40
	MOVD t+0(FP), R0
	MOVD lanes+8(FP), R1
	MOVD vectors+16(FP), R2
	MOVD pairs+24(FP), R4
	MOVD least+32(FP), R5
	VDUP R4, V8.H8
	VDUP R5, V9.H8
	LOAD_LANES(R1)

vector:
	DRAW(V0, V1)
	TALLY_EIGHT(0)
	TALLY_EIGHT(1)
	SUBS $1, R2
	BNE  vector

	STORE_LANES(R1)
	RET
