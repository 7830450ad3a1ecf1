// What AVX2 and AVX-512 spell alike.
//
// An operation takes its operands in the assembler's order, and writes the last: subtract(a,
// b, to) is b − a, isAbove is −1 where b > a, and andNot is a &^ b. Lanes are of 32 bits
// unless its name ends in another number. With takes the first operand from a field.
//
// DX points to the lanes, DI to the same plus the place of the group of lanes in
// hand, and SI to that plus the row in hand of an array. R15 holds the table's needs.

#define LANES DX

#define with(op, field, b, to) op(field(DI), b, to)
#define load(field, to)        VMOVUPS field(DI), to
#define loadRow(field, to)     VMOVUPS field(SI), to
#define store(field, from)     VMOVUPS from, field(DI)

#define add(a, b, to)            VPADDD a, b, to
#define subtract(a, b, to)       VPSUBD a, b, to
#define multiply(a, b, to)       VPMULLD a, b, to
#define min(a, b, to)            VPMINSD a, b, to
#define max(a, b, to)            VPMAXSD a, b, to
#define maxUnsigned(a, b, to)    VPMAXUD a, b, to
#define spreadSign(a, to)        VPSRAD $31, a, to
#define shiftLeft(n, a, to)      VPSLLD $n, a, to
#define shiftRight(n, a, to)     VPSRLD $n, a, to
#define shiftLeftBy(a, b, to)    VPSLLVD a, b, to
#define shiftRightBy(a, b, to)   VPSRLVD a, b, to
#define setZero(to)              xor(to, to, to)
#define evenLanes(a, b, to)      VSHUFPS $0x88, a, b, to
#define oddLanes(a, b, to)       VSHUFPS $0xdd, a, b, to
#define lookUp(field, index, to) VPERMD field(DI), index, to

#define add64(a, b, to)          VPADDQ a, b, to
#define shiftLeft64(n, a, to)    VPSLLQ $n, a, to
#define subtract16(a, b, to)     VPSUBW a, b, to
#define multiply16(a, b, to)     VPMULLW a, b, to
#define multiplyHigh16(a, b, to) VPMULHUW a, b, to

// multiplyHigh leaves in b the high half of its unsigned product with a, and spoils t and u.
#define multiplyHigh(a, b, t, u) \
	VPMULUDQ a, b, t;   \
	VPSRLQ   $32, a, u; \
	VPSRLQ   $32, b, b; \
	VPMULUDQ u, b, b;   \
	VPSRLQ   $32, t, t; \
	takeOddLanes(b, t, b)

// SHARE_OF_EVEN puts the shares of the even lanes of bankrolls in bits 31 to 62 of to.
#define SHARE_OF_EVEN(bankrolls, to, t) \
	VPMULUDQ lanes_shareLow(DI), bankrolls, t;   \
	VPMULUDQ lanes_shareHigh(DI), bankrolls, to; \
	VPSRLQ   $32, t, t;                          \
	VPADDQ   t, to, to

#define shareOf(bankrolls, to, t, u) \
	VPSRLQ $32, bankrolls, t;        \
	SHARE_OF_EVEN(t, t, u);          \
	SHARE_OF_EVEN(bankrolls, to, u); \
	VPSRLQ $31, to, to;              \
	VPADDQ t, t, t;                  \
	takeOddLanes(t, to, to)

#define firstGroup       MOVQ DX, DI
#define nextGroup(label) ADDQ $(4*GROUP), DI; LEAQ const_rowSize(DX), CX; CMPQ DI, CX; JB label
#define firstRow(bytes)  MOVQ DI, SI; MOVQ bytes, CX; ADDQ DI, CX
#define nextRow(label)   SUBQ $-const_rowSize, SI; CMPQ SI, CX; JB label
#define leave            VZEROUPPER; RET

#define ifTrue(field, label)      CMPB field(DX), $0; JNE label
#define ifNeeds(steps, label)     TESTL $steps, R15; JNZ label
#define unlessNeeds(steps, label) TESTL $steps, R15; JZ label

#define STOPPED_BITS         R8
#define UNFLAGGED_BITS       R9
#define beginBits            XORL R8, R8; XORL R9, R9
#define addSigns(from, bits) signs(from, CX); ORL CX, bits; RORL $GROUP, bits
#define storeBits            NOTL R9; MOVL R8, lanes_stopped(DX); MOVL R9, lanes_flagged(DX)
