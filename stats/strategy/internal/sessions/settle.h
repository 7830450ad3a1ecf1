// Settle plays a burst on a vector of lanes at a time. Table.walk is its twin.
//
// A lane's reason to stop is a sign bit. The stakes are worked out from RUNNING, a copy
// of the bankroll that plays on when the lane has stopped, so that one round does not
// wait for the tests of the last.

#define STAKE    W0
#define NET      W1 // first the move's gain
#define PART     W2
#define T        W3
#define U        W4
#define STATE    W5 // of a small table; a share or a line has only state 0, and borrows it
#define RUNNING  W6
#define LIVE     W7
#define BANKROLL W8
#define LARGEST  W9
#define PEAK     W10
#define DRAWDOWN W11
#define LOSSES   W12
#define LONGEST  W13
#define SPARE    W14
#define WAGERED  W15

#define EACH_FIGURE(DO) \
	DO(lanes_live, LIVE);             \
	DO(lanes_bankroll, BANKROLL);     \
	DO(lanes_largest, LARGEST);       \
	DO(lanes_peak, PEAK);             \
	DO(lanes_drawdown, DRAWDOWN);     \
	DO(lanes_losses, LOSSES);         \
	DO(lanes_longestLosses, LONGEST); \
	DO(lanes_spare, SPARE);           \
	DO(lanes_wagered, WAGERED)

#define STOP(reasons) andNot(LIVE, reasons, LIVE)

// PLACE stops each lane that is out of range or of rounds, or that cannot make its move.
#define PLACE \
	with(isAbove, lanes_uncovered, NET, T); \
	and(STAKE, T, T);                       \
	with(maxUnsigned, lanes_low, T, T);     \
	subtract(T, RUNNING, T);                \
	with(isAbove, lanes_high, RUNNING, U);  \
	or(U, T, T);                            \
	or(SPARE, T, T);                        \
	STOP(T);                                \
	min(RUNNING, STAKE, STAKE)

#define COUNT_ROUND \
	spreadSign(LIVE, LIVE);            \
	add(LIVE, SPARE, SPARE);           \
	add(NET, RUNNING, RUNNING);        \
	and(LIVE, NET, NET);               \
	add(NET, BANKROLL, BANKROLL);      \
	and(LIVE, STAKE, STAKE);           \
	add(STAKE, WAGERED, WAGERED);      \
	max(STAKE, LARGEST, LARGEST);      \
	max(BANKROLL, PEAK, PEAK);         \
	subtract(BANKROLL, PEAK, T);       \
	max(T, DRAWDOWN, DRAWDOWN);        \
	with(isAbove, lanes_zero, NET, T); \
	spreadSign(NET, U);                \
	andNot(LOSSES, T, LOSSES);         \
	subtract(U, LOSSES, LOSSES);       \
	max(LOSSES, LONGEST, LONGEST)

	firstGroup

group:
	EACH_FIGURE(load)
	load(lanes_bankroll, RUNNING)
	load(lanes_rows, STATE)
	firstRow($(const_BurstRounds*const_rowSize))
	loadRows
	ifNeeds(const_anyNeed, round)

	// Most tables need none of the steps that the other loop chooses among.
	PCALIGN $32
plainRound:
	fetch
	PLACE
	multiply(STAKE, NET, NET)
	COUNT_ROUND
	nextRow(plainRound)
	JMP played

	PCALIGN $32
round:
#ifdef lookUp
	unlessNeeds(const_isSmall, fetchMoves)
	loadRow(lanes_offsets, T)
	lookUp(lanes_gains, T, NET)
	lookUp(lanes_parts, T, PART)
	lookUp(lanes_nexts, T, T)
	STOP(T)
	lookUp(lanes_stakes, STATE, STAKE)
	shiftLeft(2, STATE, STATE)
	with(and, lanes_stateBits, STATE, STATE)
	shiftRightBy(STATE, T, STATE)
#else
	fetchWithParts
#endif

fetched:
	PLACE
	ifNeeds(const_hasShortShare, shortShare)
	ifNeeds((const_hasShare|const_hasLines|const_hasFall), workOut)

placed:
	multiply(STAKE, NET, NET)
	unlessNeeds(const_hasFractions, count)
	multiplyHigh(STAKE, PART, T, U)
	add(PART, NET, NET)

count:
	COUNT_ROUND
	ifNeeds(const_hasLines, settleLines)

counted:
	nextRow(round)

played:
	EACH_FIGURE(store)
	store(lanes_rows, STATE)
	ifNeeds(const_isSmall, stored)
	storeRows

stored:
	nextGroup(group)
#include "flag.h"

#ifdef lookUp
fetchMoves:
	fetchWithParts
	JMP fetched
#endif

workOut:
	ifNeeds(const_hasLines, readLines)
	unlessNeeds(const_hasShare, fall)
	shareOf(RUNNING, T, U, STATE)
	JMP limitStake

shortShare:
	load(lanes_shareHigh, T)
	multiplyHigh(RUNNING, T, U, STATE)

limitStake:
	with(max, lanes_leastStake, T, T)
	min(T, STAKE, STAKE)
	setZero(STATE)
	unlessNeeds(const_hasFall, placed)

fall:
	with(isAbove, lanes_fall, DRAWDOWN, T)
	STOP(T)
	JMP placed

#define FIRST     (lanes_lines+lines_first)
#define LAST      (lanes_lines+lines_last)
#define FRESH     (lanes_lines+lines_fresh)
#define NUMBERS   (lanes_lines+lines_numbers)
#define NAMED     (lanes_scratch+2*const_rowSize)

// NUMBER is lines.number. It puts the numbers in STATE, and spoils U and spoilt.
#define NUMBER(places, spoilt) \
	with(subtract, FRESH, places, U); \
	spreadSign(U, U);                 \
	with(andNot, lanes_own, U, U);    \
	add(places, U, U);                \
	gather(NUMBERS, spoilt)

readLines:
	load(FIRST, T)
	NUMBER(T, T)
	store(NAMED, STATE)
	load(LAST, T)
	with(isAbove, lanes_lastPlace, T, U)
	STOP(U)
	NUMBER(T, T)
	load(LAST, T)
	with(isAbove, FIRST, T, T)
	and(STATE, T, T)
	with(add, NAMED, T, T)
	store(NAMED, T)
	JMP limitStake

#define OWED NET
#define END  PART // the last place, as it changes

	// This is lines.settle.
settleLines:
	with(multiply, (lanes_lines+lines_direction), NET, OWED)
	with(subtract, NAMED, STAKE, T)
	spreadSign(T, T)
	with(isAbove, lanes_zero, OWED, U)
	andNot(U, T, T)
	andNot(OWED, T, OWED)
	with(and, lanes_nextPlace, T, T)
	with(add, FIRST, T, U)
	store(FIRST, U)
	load(LAST, END)
	subtract(T, END, END)

payOff:
	with(isAbove, lanes_zero, OWED, T)
	with(subtract, FIRST, END, U)
	spreadSign(U, U)
	andNot(T, U, T)
	ifAllZero(T, append)
	NUMBER(END, STAKE)
	and(T, STATE, STATE)
	subtract(STATE, OWED, OWED)
	with(and, lanes_nextPlace, T, T)
	subtract(T, END, END)
	JMP payOff

append:
	with(add, lanes_nextPlace, END, U)
	with(min, FRESH, U, STAKE)
	setZero(STATE)
	subtract(OWED, STATE, STATE)
	scatter((NUMBERS+4*const_ownLines))
	setZero(STATE)
	spreadSign(OWED, T)
	select(U, T, END)

	// An empty line starts again.
	load(FIRST, U)
	isAbove(END, U, T)
	with(select, (lanes_lines+lines_startFirst), T, U)
	store(FIRST, U)
	load((lanes_lines+lines_startLast), U)
	select(U, T, END)
	store(LAST, END)
	with(add, lanes_nextPlace, U, U)
	select(U, T, STAKE)
	store(FRESH, STAKE)
	JMP counted
