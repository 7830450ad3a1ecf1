// Package limits holds the limits that more than one package checks or quotes.
// The manual and the doc comments state each of them as a number.
package limits

// Batches and totals.
const (
	Trials     = 1_000_000_000_000_000
	Shards     = 1_000_000
	TotalKinds = 100 // of round, in one total
)

// Betting systems.
const (
	Rounds         = 1_000_000_000 // in a session
	Systems        = 32            // in a batch
	PairedSessions = 1_000_000     // that are kept one by one
	SweepCells     = 400
	DiagramStates  = 24
	ScriptBytes    = 1 << 17
)

// The house limits of a visit to the roulette table.
const (
	VisitBankroll = 10_000 // dollars
	VisitBet      = 500    // dollars
	VisitBets     = 8      // on one spin
)

// The rows of an online Plinko board.
const (
	FewestOnlineRows = 8
	MostOnlineRows   = 16
)

// Bingo halls.
const (
	Cards      = 100_000 // in a hall, or dealt at once
	CardNumber = 6_000_000
	PDFCards   = 12_000
	Stages     = 100 // in a programme, not counting repeats
)

// The cells on each side of a card in arithmetic bingo.
const (
	SmallestCard = 3
	LargestCard  = 23
)

// CircuitSpins is the most in a session of the DE2 circuit.
const CircuitSpins = 100_000
