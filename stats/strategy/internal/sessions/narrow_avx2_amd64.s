//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "avx2.h"

// This is settle.h for a ladder, with two groups of lanes in the halves of one.

#define BANKROLL Y0
#define RUNG     Y1
#define LARGEST  Y2
#define PEAK     Y3
#define DRAWDOWN Y4
#define SPARE    Y5
#define WAGERED  Y6
#define LOSSES   Y7
#define LONGEST  Y8
#define RUNNING  Y9
#define LIVE     Y10
#define LOST     Y11
#define STAKE    Y12
#define T        Y13
#define U        Y14
#define ON_WIN   Y15

#define NARROW(field) (lanes_narrow+field)(DX)

#define PACK(first, second, to) VPSLLD $16, second, to; VPBLENDW $0x55, first, to, to
#define LOAD(field, to)         VMOVDQU (field+32)(DI), to; PACK(field(DI), to, to)
#define UNPACK(from)            VPAND lanes_lowHalf(DX), from, T; VPSRLD $16, from, U
#define STORE_BOTH(field)       VMOVDQU T, field(DI); VMOVDQU U, (field+32)(DI)
#define STORE(field, from)      UNPACK(from); STORE_BOTH(field)

#define EACH_FIGURE(DO) \
	DO(lanes_bankroll, BANKROLL); \
	DO(lanes_largest, LARGEST);   \
	DO(lanes_peak, PEAK);         \
	DO(lanes_drawdown, DRAWDOWN); \
	DO(lanes_losses, LOSSES);     \
	DO(lanes_longestLosses, LONGEST)

#define LOOK_UP(field, to) VMOVDQU NARROW(field), to; VPSHUFB RUNG, to, to

// ROUND plays the draws in T. Both bytes of a lane hold its rung, and LOST is −1 where
// the bet lost, which is its gain.
#define ROUND \
	VPCMPGTW  NARROW(narrow_lastWin), T, LOST;  \
	VPCMPGTW  NARROW(narrow_lastDraw), T, T;    \
	VPADDW    NARROW(narrow_bias), RUNNING, U;  \
	VPCMPGTW  NARROW(narrow_span), U, U;        \
	VPOR      U, T, T;                          \
	VPOR      SPARE, T, T;                      \
	VPANDN    LIVE, T, LIVE;                    \
	VPSRAW    $15, LIVE, LIVE;                  \
	VPADDW    LIVE, SPARE, SPARE;               \
	                                            \
	LOOK_UP(narrow_stakeLow, STAKE);            \
	LOOK_UP(narrow_stakeHigh, T);               \
	VMOVDQU   NARROW(narrow_highByte), U;       \
	VPBLENDVB U, T, STAKE, STAKE;               \
	LOOK_UP(narrow_onLoss, T);                  \
	VPSHUFB   RUNG, ON_WIN, RUNG;               \
	VPBLENDVB LOST, T, RUNG, RUNG;              \
	                                            \
	VPMINSW   RUNNING, STAKE, STAKE;            \
	VPOR      NARROW(narrow_gain), LOST, T;     \
	VPMULLW   STAKE, T, T;                      \
	VPADDW    T, RUNNING, RUNNING;              \
	VPBLENDVB LIVE, RUNNING, BANKROLL, BANKROLL; \
	VPAND     LIVE, STAKE, STAKE;               \
	VPADDW    STAKE, WAGERED, WAGERED;          \
	VPMAXSW   STAKE, LARGEST, LARGEST;          \
	VPMAXSW   BANKROLL, PEAK, PEAK;             \
	VPSUBW    BANKROLL, PEAK, T;                \
	VPMAXSW   T, DRAWDOWN, DRAWDOWN;            \
	VPSUBW    LIVE, LOSSES, LOSSES;             \
	VPANDN    LIVE, LOST, T;                    \
	VPANDN    LOSSES, T, LOSSES;                \
	VPMAXSW   LOSSES, LONGEST, LONGEST

TEXT ·settleNarrowAVX2(SB), NOSPLIT, $0-9
	MOVQ     l+0(FP), DX
	VMOVDQU  lanes_peak(DX), T
	VPMAXSD  (lanes_peak+32)(DX), T, T
	VPMAXSD  (lanes_peak+64)(DX), T, T
	VPMAXSD  (lanes_peak+96)(DX), T, T
	VPCMPGTD NARROW(narrow_mostPeak), T, T
	VPTEST   T, T
	SETEQ    ret+8(FP)
	JZ       fits
	leave

fits:
	VMOVDQU NARROW(narrow_onWin), ON_WIN
	firstGroup

sixteenLanes:
	EACH_FIGURE(LOAD)
	VMOVDQA BANKROLL, RUNNING
	setZero(WAGERED)
	setOnes(LIVE)

	LOAD(lanes_rows, RUNG)
	VPMULHUW NARROW(narrow_perRow), RUNG, RUNG
	VPMULLW  NARROW(narrow_bothBytes), RUNG, RUNG

	VMOVDQU lanes_spare(DI), T
	VMOVDQU (lanes_spare+32)(DI), U
	VPMINSD NARROW(narrow_mostSpare), T, T
	VPMINSD NARROW(narrow_mostSpare), U, U
	PACK(T, U, SPARE)
	store(lanes_scratch, SPARE)
	firstRow($(const_BurstRounds/2*const_rowSize))

	PCALIGN $32
twoRounds:
	VMOVDQU  (lanes_draws+32)(SI), T
	PACK(lanes_draws(SI), T, T)
	ROUND
	VMOVDQU  lanes_draws(SI), T
	VPSRLD   $16, T, T
	VPBLENDW $0xaa, (lanes_draws+32)(SI), T, T
	ROUND
	nextRow(twoRounds)

	EACH_FIGURE(STORE)
	VPSRLW  $8, RUNG, RUNG
	VPMULLW NARROW(narrow_row), RUNG, RUNG
	STORE(lanes_rows, RUNG)
	VPSLLD  $16, LIVE, T
	VMOVDQA LIVE, U
	STORE_BOTH(lanes_live)

	UNPACK(WAGERED)
	VPADDD lanes_wagered(DI), T, T
	VPADDD (lanes_wagered+32)(DI), U, U
	STORE_BOTH(lanes_wagered)

	// The spare rounds change by as much as their 16-bit copies have.
	VPSUBW lanes_scratch(DI), SPARE, U
	VPSLLD $16, U, T
	VPSRAD $16, T, T
	VPSRAD $16, U, U
	VPADDD lanes_spare(DI), T, T
	VPADDD (lanes_spare+32)(DI), U, U
	STORE_BOTH(lanes_spare)

	ADDQ $32, DI
	nextGroup(sixteenLanes)
#include "flag.h"
