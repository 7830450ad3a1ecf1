//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "avx512.h"

// This is settle.h for a ladder, with all the lanes in one vector.

#define BANKROLL Z0
#define RUNG     Z1
#define LARGEST  Z2
#define PEAK     Z3
#define DRAWDOWN Z4
#define SPARE    Z5
#define WAGERED  Z6
#define LOSSES   Z7
#define LONGEST  Z8
#define RUNNING  Z9
#define STAKE    Z10
#define T        Z11
#define U        Z12
#define ONES     Z13
#define ROUNDS   Z14 // before this one, in the burst
#define PLAYED   Z15
#define LIVE     K2
#define LOST     K3
#define LOW_HALF K4

#define NARROW(field) (lanes_narrow+field)(DX)

#define PACK(first, second, to) VPSLLD $16, second, to; VMOVDQU16 first, LOW_HALF, to
#define LOAD(field, to)         PACK(field(DX), (field+64)(DX), to)
#define UNPACK(from)            VMOVDQU16.Z from, LOW_HALF, T; VPSRLD $16, from, U
#define STORE_BOTH(field)       VMOVDQU32 T, field(DX); VMOVDQU32 U, (field+64)(DX)
#define STORE(field, from)      UNPACK(from); STORE_BOTH(field)

#define EACH_FIGURE(DO) \
	DO(lanes_bankroll, BANKROLL); \
	DO(lanes_largest, LARGEST);   \
	DO(lanes_peak, PEAK);         \
	DO(lanes_drawdown, DRAWDOWN); \
	DO(lanes_losses, LOSSES);     \
	DO(lanes_longestLosses, LONGEST)

#define NOT_ABOVE $2

// ROUND plays the draws in T.
#define ROUND \
	VPCMPGTW    NARROW(narrow_lastWin), T, LOST;            \
	VPCMPW      NOT_ABOVE, NARROW(narrow_lastDraw), T, K1;  \
	VPCMPW      NOT_ABOVE, SPARE, ROUNDS, K1, K1;           \
	VPADDW      NARROW(narrow_bias), RUNNING, T;            \
	VPCMPW      NOT_ABOVE, NARROW(narrow_span), T, K1, K1;  \
	KANDD       K1, LIVE, LIVE;                             \
	VPSUBW      ONES, ROUNDS, ROUNDS;                       \
	VMOVDQU16   ROUNDS, LIVE, PLAYED;                       \
	                                                        \
	VPERMW      NARROW(narrow_stakes), RUNG, STAKE;         \
	VPERMW      NARROW(narrow_losses), RUNG, T;             \
	VPERMW      NARROW(narrow_wins), RUNG, RUNG;            \
	VMOVDQU16   T, LOST, RUNG;                              \
	                                                        \
	VPMINSW     RUNNING, STAKE, STAKE;                      \
	VMOVDQU16   NARROW(narrow_gain), T;                     \
	VMOVDQU16   ONES, LOST, T;                              \
	VPMULLW     STAKE, T, T;                                \
	VPADDW      T, RUNNING, RUNNING;                        \
	VMOVDQU16   RUNNING, LIVE, BANKROLL;                    \
	VPADDW      STAKE, WAGERED, LIVE, WAGERED;              \
	VPMAXSW     STAKE, LARGEST, LIVE, LARGEST;              \
	VPMAXSW     BANKROLL, PEAK, PEAK;                       \
	VPSUBW      BANKROLL, PEAK, T;                          \
	VPMAXSW     T, DRAWDOWN, DRAWDOWN;                      \
	VPSUBW.Z    ONES, LOSSES, LOST, T;                      \
	VMOVDQU16   T, LIVE, LOSSES;                            \
	VPMAXSW     LOSSES, LONGEST, LONGEST

TEXT ·settleNarrowAVX512(SB), NOSPLIT, $0-9
	MOVQ      l+0(FP), DX
	VMOVDQU32 lanes_peak(DX), T
	VPMAXSD   (lanes_peak+64)(DX), T, T
	VPCMPGTD  NARROW(narrow_mostPeak), T, K1
	KORTESTW  K1, K1
	SETEQ     ret+8(FP)
	JZ        fits
	leave

fits:
	MOVL   $0x55555555, AX
	KMOVD  AX, LOW_HALF
	KXNORD K0, K0, LIVE
	setOnes(ONES)
	setZero(WAGERED)
	setZero(ROUNDS)
	setZero(PLAYED)
	EACH_FIGURE(LOAD)
	LOAD(lanes_bankroll, RUNNING)
	LOAD(lanes_rows, RUNG)
	VPMULHUW  NARROW(narrow_perRow), RUNG, RUNG
	VMOVDQU32 NARROW(narrow_mostSpare), U
	VPMINSD   lanes_spare(DX), U, T
	VPMINSD   (lanes_spare+64)(DX), U, U
	PACK(T, U, SPARE)
	firstGroup
	firstRow($(const_BurstRounds/2*const_rowSize))

	PCALIGN $32
twoRounds:
	PACK(lanes_draws(SI), (lanes_draws+64)(SI), T)
	ROUND
	VPSRLD    $16, lanes_draws(SI), U
	VMOVDQU32 (lanes_draws+64)(SI), T
	VMOVDQU16 U, LOW_HALF, T
	ROUND
	nextRow(twoRounds)

	EACH_FIGURE(STORE)
	VPMULLW  NARROW(narrow_row), RUNG, RUNG
	STORE(lanes_rows, RUNG)
	VPMOVM2W LIVE, U
	VPSLLD   $16, U, T
	STORE_BOTH(lanes_live)

	UNPACK(WAGERED)
	VPADDD lanes_wagered(DX), T, T
	VPADDD (lanes_wagered+64)(DX), U, U
	STORE_BOTH(lanes_wagered)

	UNPACK(PLAYED)
	VMOVDQU32 lanes_spare(DX), SPARE
	VPSUBD    T, SPARE, T
	VMOVDQU32 (lanes_spare+64)(DX), SPARE
	VPSUBD    U, SPARE, U
	STORE_BOTH(lanes_spare)
#include "flag.h"
