//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "../xoshiro/next_arm64.h"

// ADD_TWO adds in to digit, and leaves what overflows in carry.
#define ADD_TWO(in, digit, carry) \
	VAND in.B16, digit.B16, carry.B16; \
	VEOR in.B16, digit.B16, digit.B16

// ADD_THREE adds a and b to digit, and leaves what overflows in a: where a and
// b differ, that is the old digit.
#define ADD_THREE(a, b, digit) \
	VEOR a.B16, b.B16, b.B16;     \
	VBIT b.B16, digit.B16, a.B16; \
	VEOR b.B16, digit.B16, digit.B16

// CARRY_FOURS adds in to the four high digits.
#define CARRY_FOURS(in, d2, d3, d4, d5) \
	ADD_TWO(in, d2, V14); \
	ADD_TWO(V14, d3, in); \
	ADD_TWO(in, d4, V14); \
	VEOR V14.B16, d5.B16, d5.B16

#define ZERO(a, b, c, d) VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

// func toss(numbers *[digits]plane, lanes *xoshiro.Lanes, groups, coins int)
TEXT ·toss(SB), NOSPLIT, $0-32
	MOVD numbers+0(FP), R0
	MOVD lanes+8(FP), R1
	MOVD groups+16(FP), R2
	MOVD coins+24(FP), R3
	MOVD $(const_maxGroups*32), R6
	LOAD_LANES(R1)

group:
	// V0 to V11 are the digits, in halves, and R4 counts the coins left.
	MOVD R3, R4
	ZERO(V0, V1, V2, V3)
	ZERO(V4, V5, V6, V7)
	ZERO(V8, V9, V10, V11)

coins:
	DRAW(V12, V13)
	SUBS $4, R4
	BLT  oneCoin
	DRAW(V14, V15)
	ADD_THREE(V12, V14, V0)
	ADD_THREE(V13, V15, V1)
	DRAW(V14, V15)
	DRAW(V16, V17)
	ADD_THREE(V14, V16, V0)
	ADD_THREE(V15, V17, V1)
	ADD_THREE(V12, V14, V2)
	ADD_THREE(V13, V15, V3)

carryFours:
	CARRY_FOURS(V12, V4, V6, V8, V10)
	CARRY_FOURS(V13, V5, V7, V9, V11)
	CBNZ R4, coins

	MOVD   R0, R5
	VST1.P [V0.D2, V1.D2], (R5)(R6)
	VST1.P [V2.D2, V3.D2], (R5)(R6)
	VST1.P [V4.D2, V5.D2], (R5)(R6)
	VST1.P [V6.D2, V7.D2], (R5)(R6)
	VST1.P [V8.D2, V9.D2], (R5)(R6)
	VST1.P [V10.D2, V11.D2], (R5)(R6)
	ADD    $32, R0
	SUBS   $1, R2
	BNE    group
	STORE_LANES(R1)
	RET

oneCoin:
	ADD_TWO(V12, V0, V14)
	ADD_TWO(V14, V2, V12)
	ADD_TWO(V13, V1, V15)
	ADD_TWO(V15, V3, V13)
	ADD $3, R4
	B   carryFours

// func countBoth(both, a, b *plane, groups int) int64
TEXT ·countBoth(SB), NOSPLIT, $0-40
	MOVD  both+0(FP), R0
	MOVD  a+8(FP), R1
	MOVD  b+16(FP), R2
	MOVD  groups+24(FP), R3
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16

twoGroups:
	VLD1.P 64(R1), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1.P 64(R2), [V4.B16, V5.B16, V6.B16, V7.B16]
	VAND   V4.B16, V0.B16, V0.B16
	VAND   V5.B16, V1.B16, V1.B16
	VAND   V6.B16, V2.B16, V2.B16
	VAND   V7.B16, V3.B16, V3.B16
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R0)

	// V8 and V9 are the counts, in lanes of 16 bits.
	VCNT    V0.B16, V0.B16
	VCNT    V1.B16, V1.B16
	VCNT    V2.B16, V2.B16
	VCNT    V3.B16, V3.B16
	VADD    V1.B16, V0.B16, V0.B16
	VADD    V3.B16, V2.B16, V2.B16
	VADD    V2.B16, V0.B16, V0.B16
	VUADDW  V0.B8, V8.H8, V8.H8
	VUADDW2 V0.B16, V9.H8, V9.H8
	SUBS    $2, R3
	BGT     twoGroups

	VADD    V9.H8, V8.H8, V8.H8
	VUADDLV V8.H8, V8
	VMOV    V8.S[0], R0
	MOVD    R0, ret+32(FP)
	RET
