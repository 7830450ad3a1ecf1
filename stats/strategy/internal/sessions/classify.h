// Classify finds the column of each draw, two rounds to a lane.

#define EACH_PAIR(DO) DO(0, W0); DO(1, W1); DO(2, W2); DO(3, W3); DO(4, W4); DO(5, W5); DO(6, W6); DO(7, W7)
#define DRAWS(pair) (lanes_draws+pair*const_rowSize)

// A draw is in the last column, less one for each that starts above it.
#define BEGIN(pair, columns) load(lanes_lastColumn, columns)
#define COUNT(pair, columns) lessOneIfAbove16(DRAWS(pair), W8, columns)

// DIVIDE finds a quotient that may be one too low, and mends it by the remainder.
#define DIVIDE(pair, columns) \
	with(xor, DRAWS(pair), W8, W9);              \
	with(multiplyHigh16, lanes_inverse, W9, columns); \
	with(multiply16, lanes_size, columns, W10);  \
	subtract16(W10, W9, W9);                     \
	plusOneIfAbove16(lanes_lastRest, W9, columns)

#define STORE_OFFSETS(pair, columns) \
	with(shiftLeftBy, lanes_offsetShift, columns, columns);   \
	with(and, lanes_lowHalf, columns, W9);                    \
	shiftRight(16, columns, columns);                         \
	store((lanes_offsets+2*pair*const_rowSize), W9);          \
	store((lanes_offsets+(2*pair+1)*const_rowSize), columns)

	firstGroup

group:
	ifTrue(lanes_divides, divide)
	EACH_PAIR(BEGIN)
	firstRow(lanes_startBytes(LANES))

column:
	loadRow(lanes_starts, W8)
	EACH_PAIR(COUNT)
	nextRow(column)

found:
	EACH_PAIR(STORE_OFFSETS)
	nextGroup(group)
	leave

divide:
	load(lanes_flip, W8)
	EACH_PAIR(DIVIDE)
	JMP found
