//go:build !purego

#include "textflag.h"
#include "../xoshiro/next_amd64.h"

#define PAIRS Y8
#define LEAST Y9

// Cells wait in a ring of this many bytes before they are counted. Counting
// them at once takes half as long again, since it waits for the generator.
#define RING 256

// TALLY_TWO adds one to each of the two cells that are named at offset.
#define TALLY_TWO(offset) \
	MOVL    (offset)(R8), AX; \
	MOVWLZX AX, BX;           \
	SHRL    $16, AX;          \
	ADDL    $1, (DI)(BX*4);   \
	ADDL    $1, (DI)(AX*4)

// TALLY counts the vector of cells at R8.
#define TALLY \
	TALLY_TWO(0);  TALLY_TWO(4);  TALLY_TWO(8);  TALLY_TWO(12); \
	TALLY_TWO(16); TALLY_TWO(20); TALLY_TWO(24); TALLY_TWO(28)

// func tallyVector(t *table, lanes *xoshiro.Lanes, vectors int64, pairs, least uint64)
TEXT ·tallyVector(SB), NOSPLIT, $288-40
	MOVQ         t+0(FP), DI
	MOVQ         lanes+8(FP), DX
	MOVQ         vectors+16(FP), CX
	MOVQ         pairs+24(FP), X8
	MOVQ         least+32(FP), X9
	VPBROADCASTW X8, PAIRS
	VPBROADCASTW X9, LEAST
	LOAD_LANES(DX)

	// The ring is at SI, aligned, and CX counts down in its bytes.
	LEAQ 31(SP), SI
	ANDQ $~31, SI
	SHLQ $5, CX

	// R9 is the CX at which the ring is full.
	LEAQ -RING(CX), R9

	PCALIGN $32
vector:
	MOVBLZX CL, R8
	ADDQ    SI, R8
	CMPQ    CX, R9
	JG      draw
	TALLY

draw:
	CMPQ CX, $0
	JLE  next
	DRAW(Y0, Y1)

	// Y2 is −1 where a draw is kept.
	VPMULLW  Y0, PAIRS, Y1
	VPMULHUW Y0, PAIRS, Y0
	VPMAXUW  Y1, LEAST, Y2
	VPCMPEQW Y1, Y2, Y2
	VPSUBW   Y2, Y0, Y0
	VPAND    Y2, Y0, Y0
	VMOVDQU  Y0, (R8)

next:
	SUBQ $32, CX
	CMPQ CX, $-RING
	JG   vector

	STORE_LANES(DX)
	VZEROUPPER
	RET
