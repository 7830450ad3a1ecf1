// Draw begins a burst. It notes how each lane stands, and steps its generator four times, for sixteen draws.

#define WORD_SIZE (8*const_laneCount)

// NEXT is xoshiro.State.Next. It puts the words in out, and spoils W10.
#define NEXT(a, b, c, d, out) \
	add64(a, d, W10);       \
	rotate64(23, W10, out); \
	add64(a, out, out);     \
	shiftLeft64(17, b, W10); \
	xor(a, c, c);           \
	xor(b, d, W11);         \
	xor(c, b, b);           \
	xor(W11, a, a);         \
	xor(W10, c, c);         \
	rotate64(45, W11, d)

// It takes two vectors of generators to fill one of lanes.
#define EACH_WORD(DO) \
	DO((lanes_generators+0*WORD_SIZE), W0); DO((lanes_generators+0*WORD_SIZE+WORD_SIZE/2), W4); \
	DO((lanes_generators+1*WORD_SIZE), W1); DO((lanes_generators+1*WORD_SIZE+WORD_SIZE/2), W5); \
	DO((lanes_generators+2*WORD_SIZE), W2); DO((lanes_generators+2*WORD_SIZE+WORD_SIZE/2), W6); \
	DO((lanes_generators+3*WORD_SIZE), W3); DO((lanes_generators+3*WORD_SIZE+WORD_SIZE/2), W7)

#define FOUR_ROUNDS(pair) \
	NEXT(W0, W1, W2, W3, W8);                       \
	NEXT(W4, W5, W6, W7, W9);                       \
	evenLanes(W9, W8, W10);                         \
	oddLanes(W9, W8, W11);                          \
	store((lanes_draws+pair*const_rowSize), W10);   \
	store((lanes_draws+(pair+1)*const_rowSize), W11)

	firstGroup

group:
	load(lanes_spare, W0)
	load(lanes_rows, W1)
	setOnes(W2)
	store(lanes_spareBefore, W0)
	store(lanes_rowsBefore, W1)
	store(lanes_live, W2)

	EACH_WORD(load)
	FOUR_ROUNDS(0)
	FOUR_ROUNDS(2)
	FOUR_ROUNDS(4)
	FOUR_ROUNDS(6)
	EACH_WORD(store)
	nextGroup(group)
	leave
