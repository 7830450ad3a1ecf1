//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// These are the operations that amd64.h describes. Go's assembler lacks most of
// them, so a vector register is a number, and each instruction is given as its bits.
//
// R0 points to the lanes, R1 to the group in hand, R2 to the row in hand, and R3 to the
// table. R4 to R7 walk it, and R15 holds its needs. V30 and V31 are for these macros.

#define LANES R0

#define W0  0
#define W1  1
#define W2  2
#define W3  3
#define W4  4
#define W5  5
#define W6  6
#define W7  7
#define W8  8
#define W9  9
#define W10 10
#define W11 11
#define W12 12
#define W13 13
#define W14 14
#define W15 15

#define ENCODE(bits, m, n, d) WORD $(bits | (m)<<16 | n<<5 | d)

#define with(op, field, b, to) load(field, 31); op(31, b, to)
#define load(field, to)        WORD $(0x3dc00020 | field/16<<10 | to)   // LDR
#define loadRow(field, to)     WORD $(0x3dc00040 | field/16<<10 | to)   // LDR
#define store(field, from)     WORD $(0x3d800020 | field/16<<10 | from) // STR

#define add(a, b, to)         ENCODE(0x4ea08400, a, b, to)     // ADD
#define subtract(a, b, to)    ENCODE(0x6ea08400, a, b, to)     // SUB
#define multiply(a, b, to)    ENCODE(0x4ea09c00, a, b, to)     // MUL
#define min(a, b, to)         ENCODE(0x4ea06c00, a, b, to)     // SMIN
#define max(a, b, to)         ENCODE(0x4ea06400, a, b, to)     // SMAX
#define maxUnsigned(a, b, to) ENCODE(0x6ea06400, a, b, to)     // UMAX
#define isAbove(a, b, to)     ENCODE(0x4ea03400, a, b, to)     // CMGT
#define and(a, b, to)         ENCODE(0x4e201c00, a, b, to)     // AND
#define andNot(a, b, to)      ENCODE(0x4e601c00, b, a, to)     // BIC
#define or(a, b, to)          ENCODE(0x4ea01c00, a, b, to)     // ORR
#define xor(a, b, to)         ENCODE(0x6e201c00, a, b, to)     // EOR
#define select(a, mask, to)   ENCODE(0x6ea01c00, mask, a, to)  // BIT
#define setOnes(to)           ENCODE(0x6ea08c00, to, to, to)   // CMEQ
#define setZero(to)           ENCODE(0x6f00e400, 0, 0, to)     // MOVI
#define spreadSign(a, to)     ENCODE(0x4ea0a800, 0, a, to)     // CMLT
#define shiftRight(n, a, to)  ENCODE(0x6f000400, 64-n, a, to)  // USHR
#define shiftLeftBy(a, b, to) ENCODE(0x6ea04400, a, b, to)     // USHL
#define evenLanes(a, b, to)   ENCODE(0x4e801800, a, b, to)     // UZP1
#define oddLanes(a, b, to)    ENCODE(0x4e805800, a, b, to)     // UZP2

#define add64(a, b, to)        ENCODE(0x4ee08400, a, b, to)     // ADD
#define shiftLeft64(n, a, to)  ENCODE(0x4f005400, 64+n, a, to)  // SHL
#define shiftRight64(n, a, to) ENCODE(0x6f000400, 128-n, a, to) // USHR
#define rotate64(n, a, to)     shiftLeft64(n, a, to); ENCODE(0x6f004400, 64+n, a, to) // SRI

#define add16(a, b, to)      ENCODE(0x4e608400, a, b, to) // ADD
#define subtract16(a, b, to) ENCODE(0x6e608400, a, b, to) // SUB
#define multiply16(a, b, to) ENCODE(0x4e609c00, a, b, to) // MUL
#define isAbove16(a, b, to)  ENCODE(0x4e603400, a, b, to) // CMGT

#define lessOneIfAbove16(field, b, count) with(isAbove16, field, b, 31); add16(31, count, count)
#define plusOneIfAbove16(field, b, count) with(isAbove16, field, b, 31); subtract16(31, count, count)

// WIDEN does UMULL or UMLAL on the low lanes, into low, and on the high lanes, into high.
#define UMULL16 0x2e60c000
#define UMULL32 0x2ea0c000
#define UMLAL32 0x2ea08000
#define WIDEN(bits, a, b, low, high) ENCODE(bits, a, b, low); ENCODE(bits|1<<30, a, b, high)

#define multiplyHigh16(a, b, to) WIDEN(UMULL16, a, b, 30, to); ENCODE(0x4e405800, to, 30, to) // UZP2
#define multiplyHigh(a, b, t, u) WIDEN(UMULL32, a, b, t, u); oddLanes(u, t, b)

#define shareOf(bankrolls, to, t, u) \
	add(bankrolls, bankrolls, to); \
	load(lanes_shareLow, 31);      \
	WIDEN(UMULL32, 31, to, t, u);  \
	shiftRight64(32, t, t);        \
	shiftRight64(32, u, u);        \
	load(lanes_shareHigh, 31);     \
	WIDEN(UMLAL32, 31, to, t, u);  \
	oddLanes(u, t, to)

#define firstGroup       MOVD R0, R1
#define nextGroup(label) ADD $16, R1; ADD $const_rowSize, R0, R8; CMP R8, R1; BLO label
#define firstRow(bytes)  MOVD R1, R2; MOVD bytes, R8; ADD R1, R8
#define nextRow(label)   ADD $const_rowSize, R2; CMP R8, R2; BLO label
#define leave            RET

#define ifTrue(field, label)      MOVBU field(R0), R9; CBNZ R9, label
#define ifNeeds(steps, label)     TSTW $steps, R15; BNE label
#define unlessNeeds(steps, label) TSTW $steps, R15; BEQ label
#define ifAllZero(from, label)    ENCODE(0x6eb0a800, 0, from, 31); VMOV V31.S[0], R9; CBZ R9, label // UMAXV

#define STOPPED_BITS         14
#define UNFLAGGED_BITS       15
#define beginBits            setZero(14); setZero(15)
#define addSigns(from, bits) spreadSign(from, from); with(and, lanes_bit, from, from); or(from, bits, bits)
#define storeBits \
	VADDV V14.S4, V14;           \
	VADDV V15.S4, V15;           \
	VMOV  V14.S[0], R9;          \
	VMOV  V15.S[0], R10;         \
	MVNW  R10, R10;              \
	MOVW  R9, lanes_stopped(R0); \
	MOVW  R10, lanes_flagged(R0)

#define EACH_LANE(DO) DO(0, R4); DO(1, R5); DO(2, R6); DO(3, R7)

#define PLACE_OF(lane)         VMOV V4.S[lane], R9; ADD R9.SXTW<<2, R10, R9
#define GATHER_ONE(lane, row)  PLACE_OF(lane); VLD1 (R9), V5.S[lane]
#define SCATTER_ONE(lane, row) PLACE_OF(lane); VST1 V5.S[lane], (R9)
#define gather(field, spoilt)  ADD $field, R0, R10; EACH_LANE(GATHER_ONE)
#define scatter(field)         ADD $field, R0, R10; EACH_LANE(SCATTER_ONE)

#define LOAD_ROW(lane, row)  MOVWU (lanes_rows+4*lane)(R1), row
#define STORE_ROW(lane, row) MOVW row, (lanes_rows+4*lane)(R1)
#define loadRows             EACH_LANE(LOAD_ROW); ADD $move_next, R3, R11
#define storeRows            EACH_LANE(STORE_ROW)

// FETCH_ONE loads a lane's move into the vector of that number, and goes on to its next row.
#define FETCH_ONE(lane, row) \
	MOVWU (lanes_offsets+4*lane)(R2), R9; \
	ADD   row, R9;                        \
	ENCODE(0x3ce06800, 9, 3, lane);       \
	MOVWU (R11)(R9), row

#define FETCH_FOUR       EACH_LANE(FETCH_ONE); VZIP1 V1.S4, V0.S4, V4.S4; VZIP1 V3.S4, V2.S4, V5.S4
#define PARTS            VZIP2 V1.S4, V0.S4, V0.S4; VZIP2 V3.S4, V2.S4, V2.S4; VZIP1 V2.D2, V0.D2, V2.D2
#define STAKES_AND_GAINS VZIP1 V5.D2, V4.D2, V0.D2; VZIP2 V5.D2, V4.D2, V1.D2
#define fetch            FETCH_FOUR; STAKES_AND_GAINS
#define fetchWithParts   FETCH_FOUR; PARTS; STAKES_AND_GAINS

TEXT ·drawNEON(SB), NOSPLIT, $0-8
	MOVD l+0(FP), R0
#include "draw.h"

TEXT ·classifyNEON(SB), NOSPLIT, $0-8
	MOVD l+0(FP), R0
#include "classify.h"

TEXT ·settleNEON(SB), NOSPLIT, $0-16
	MOVD  l+0(FP), R0
	MOVD  moves+8(FP), R3
	MOVWU lanes_needs(R0), R15
#include "settle.h"
