// The operations of amd64.h that are AVX2's own.

#include "amd64.h"

#define GROUP 8

#define W0  Y0
#define W1  Y1
#define W2  Y2
#define W3  Y3
#define W4  Y4
#define W5  Y5
#define W6  Y6
#define W7  Y7
#define W8  Y8
#define W9  Y9
#define W10 Y10
#define W11 Y11
#define W12 Y12
#define W13 Y13
#define W14 Y14
#define W15 Y15

#define and(a, b, to)           VPAND a, b, to
#define andNot(a, b, to)        VPANDN a, b, to
#define or(a, b, to)            VPOR a, b, to
#define xor(a, b, to)           VPXOR a, b, to
#define isAbove(a, b, to)       VPCMPGTD a, b, to
#define select(a, mask, to)     VPBLENDVB mask, a, to, to
#define takeOddLanes(a, b, to)  VPBLENDD $0xaa, a, b, to
#define setOnes(to)             VPCMPEQD to, to, to
#define signs(from, to)         VMOVMSKPS from, to
#define ifAllZero(from, label)  VPTEST from, from; JZ label

// rotate64 spoils a.
#define rotate64(n, a, to) VPSLLQ $n, a, to; VPSRLQ $(64-n), a, a; VPOR a, to, to

#define lessOneIfAbove16(field, b, count) VPCMPGTW field(DI), b, Y10; VPADDW Y10, count, count
#define plusOneIfAbove16(field, b, count) VPCMPGTW field(DI), b, Y10; VPSUBW Y10, count, count

// gather loads W5 from the places in W4, and scatter stores it there. A table of
// lines has only row 0, so scatter can borrow the registers of two rows.
#define gather(field, spoilt) setOnes(spoilt); setZero(Y5); VPGATHERDD spoilt, field(DX)(Y4*4), Y5

#define SCATTER_ONE(field, lane) \
	MOVL (lanes_scratch+4*lane)(DI), R8;               \
	MOVL (lanes_scratch+const_rowSize+4*lane)(DI), R9; \
	MOVL R9, field(DX)(R8*4)

#define scatter(field) \
	store(lanes_scratch, Y4);                                                                   \
	store((lanes_scratch+const_rowSize), Y5);                                                   \
	SCATTER_ONE(field, 0); SCATTER_ONE(field, 1); SCATTER_ONE(field, 2); SCATTER_ONE(field, 3); \
	SCATTER_ONE(field, 4); SCATTER_ONE(field, 5); SCATTER_ONE(field, 6); SCATTER_ONE(field, 7); \
	XORL R8, R8;                                                                                \
	XORL R9, R9

// General registers walk the table, which is at AX, while vectors keep the money.
#define EACH_ROW(DO) DO(0, R8); DO(1, R9); DO(2, R10); DO(3, R11); DO(4, R12); DO(5, R13); DO(6, R14); DO(7, BX)
#define LOAD_ROW(lane, row)  MOVL (lanes_rows+4*lane)(DI), row
#define STORE_ROW(lane, row) MOVL row, (lanes_rows+4*lane)(DI)
#define loadRows             EACH_ROW(LOAD_ROW)
#define storeRows            EACH_ROW(STORE_ROW)

// FETCH_TWO loads the moves of a lane and of the fourth after it, and goes on to their
// next rows. Plain loads beat a gather, which some processors make very slow.
#define FETCH_TWO(lane, row, otherRow, half, both) \
	ADDL        (lanes_offsets+4*lane)(SI), row;         \
	ADDL        (lanes_offsets+4*lane+16)(SI), otherRow; \
	VMOVDQU     (AX)(row*1), half;                       \
	VINSERTI128 $1, (AX)(otherRow*1), both, both;        \
	MOVL        move_next(AX)(row*1), row;               \
	MOVL        move_next(AX)(otherRow*1), otherRow

#define FETCH_EIGHT \
	FETCH_TWO(0, R8, R12, X0, Y0);  \
	FETCH_TWO(1, R9, R13, X1, Y1);  \
	FETCH_TWO(2, R10, R14, X2, Y2); \
	FETCH_TWO(3, R11, BX, X3, Y3);  \
	VPUNPCKLDQ Y1, Y0, Y4;          \
	VPUNPCKLDQ Y3, Y2, Y5

#define STAKES_AND_GAINS VPUNPCKLQDQ Y5, Y4, Y0; VPUNPCKHQDQ Y5, Y4, Y1

// These put the moves' stakes in W0, their gains in W1, and their parts in W2.
#define fetch          FETCH_EIGHT; STAKES_AND_GAINS
#define fetchWithParts FETCH_EIGHT; VPUNPCKHDQ Y1, Y0, Y0; VPUNPCKHDQ Y3, Y2, Y2; VPUNPCKLQDQ Y2, Y0, Y2; STAKES_AND_GAINS
