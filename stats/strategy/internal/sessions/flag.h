// Flag ends a burst: it sets each lane's bit in stopped and flagged.

	firstGroup
	beginBits

flagGroup:
	load(lanes_high, W0)
	load(lanes_bankroll, W1)
	load(lanes_fall, W2)
	subtract(W1, W0, W0)
	with(subtract, lanes_low, W1, W1)
	with(subtract, lanes_drawdown, W2, W2)
	or(W1, W0, W0)
	with(or, lanes_spare, W2, W2)
	or(W2, W0, W0)
	addSigns(W0, STOPPED_BITS)

	load(lanes_wagered, W0)
	with(andNot, lanes_live, W0, W0)
	addSigns(W0, UNFLAGGED_BITS)
	nextGroup(flagGroup)
	storeBits
	leave
