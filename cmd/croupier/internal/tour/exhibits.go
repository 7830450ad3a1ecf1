package tour

import (
	"github.com/croupier/croupier/stats/report"
)

// An exhibit is one part of the report: an analysis, and what to show of it.
type exhibit struct {
	section, title string
	about          string // for a reader who is new to the game
	detail         report.Detail
	command        string // that makes it
	random         bool   // whether the command takes --seed
	charts         []string
	table          int  // the one that holds the charts' figures, which is shown first
	leads          bool // whether its headline is among the report's first findings
}

const visit = " --bankroll 1000 --unit 10 --max-bet 500 --target 1500"

var exhibits = []exhibit{
	{
		section: "Betting systems", title: "Which system does best?", detail: report.Brief, leads: true, random: true,
		about: "A betting system chooses each stake from the wins and losses so far: " +
			"the Martingale, for one, doubles after every loss. " +
			"Here each system faces the same spins until it has $1,500 or nothing. No system changes the house edge: " +
			"on average each loses the same share of what it stakes, so those that stake the least in all do best.",
		command: "roulette strategy --system flat,martingale,grand-martingale,paroli,dalembert,fibonacci,1326,oscar,bold" +
			visit,
		charts: []string{"strategy-chances", "strategy-finals", "strategy-survival"},
	},
	{
		section: "Betting systems", title: "The Martingale, up close", random: true,
		about: "Most sessions creep upward, ten dollars at a time, until one run of losses takes back everything. " +
			"The size of the unit matters far less than the distance to the target.",
		command: "roulette strategy --system martingale" + visit,
		charts:  []string{"strategy-fan-martingale", "strategy-heatmap"}, table: 3,
	},
	{
		section: "Betting systems", title: "The best that anyone could do on red",
		about: "Trying every stake at every bankroll gives a chance that no system can beat on red. " +
			"The answer is to be bold.",
		command: "roulette best --bankroll 1000 --max-bet 500 --target 1500",
		charts:  []string{"best-stakes"},
	},
	{
		section: "Roulette", title: "What a bet costs", detail: report.Brief, leads: true,
		about: "The house edge is the share of each stake that a player loses on average. It comes from the green zeros. " +
			"Two French rules, la partage and en prison, give some of an even-money bet back when zero comes up.",
		command: "roulette odds --rounds 1000",
		charts:  []string{"roulette-edges", "roulette-total"}, table: 2,
	},
	{
		section: "Roulette", title: "A simulation, held against the exact odds", random: true,
		about: "Every spin is played, and nothing is drawn from the exact answer, so each checks the other. " +
			"Voisins is nine chips on the numbers around zero.",
		command: "roulette sim --bet voisins --trials 2e8",
		charts:  []string{"roulette-payouts", "roulette-convergence"},
	},
	{
		section: "Roulette", title: "Is this wheel fair?", random: true,
		about: "An audit looks for bias in a log of spins, and allows for the number of things that it tries. " +
			"This log, " + logFile + " in the report's folder, is simulated: its wheel drops one ball in fifty into 17.",
		command: "roulette audit " + logFile,
		charts:  []string{"audit-counts", "audit-running"},
	},
	{
		section: "Plinko", title: "The classic board", detail: report.Quick, leads: true,
		about: "A chip is dropped in one of nine slots, bounces left or right at each of twelve rows of pegs, and wins " +
			"the prize of the bin that it lands in.",
		command: "plinko odds",
		charts:  []string{"plinko-slots", "plinko-heatmap"}, table: 2,
	},
	{
		section: "Plinko", title: "Dropping the chips", detail: report.Brief, random: true,
		about:   "The same board, simulated chip by chip from its best slot.",
		command: "plinko sim --slot 4 --trials 2e8",
		charts:  []string{"plinko-path", "plinko-payouts", "plinko-convergence"},
	},
	{
		section: "Plinko", title: "Online Plinko",
		about: "Online boards multiply the stake, and let the player choose the rows and a level of risk. " +
			"The return is the share of the stake that comes back on average; " +
			"volatility is how widely one chip's result varies.",
		command: "plinko odds --tables",
		charts:  []string{"plinko-tables", "plinko-volatility"},
	},
	{
		section: "Plinko", title: "The riskiest table", random: true,
		about:   "The large prizes sit at the edges, which a chip reaches only by bouncing the same way nearly every time.",
		command: "plinko sim --rows 16 --risk high --trials 2e8",
		charts:  []string{"plinko-bins"},
	},
	{
		section: "Bingo", title: "A hall of cards", leads: true, random: true,
		about: "Every card in a hall hears the same calls, and the first to complete a line wins. " +
			"More cards bring the win sooner, and make it likelier to be shared.",
		command: "bingo sim --game 75 --pattern line --cards 1,10,100,1000",
		charts:  []string{"bingo-by-call", "bingo-shared-wins"}, table: 3,
	},
	{
		section: "Bingo", title: "Arithmetic bingo", random: true,
		about: "Each turn draws two numbers, and marks them along with their sum, difference, product and quotient. " +
			"Larger cards cost more and take longer. The fair prize is the one at which a card is worth just its price.",
		command: "bingo sim --game arithmetic --size all --max-turns 60 --trials 5000",
		charts: []string{
			"arithmetic-turns-by-size", "arithmetic-chance-by-size", "arithmetic-value-by-size", "arithmetic-fair-prize-by-size",
		},
	},
	{
		section: "The roulette circuit", title: "What becomes of $32?", leads: true, random: true,
		about: "This roulette is a digital circuit for the DE2 teaching board. " +
			"Its switches set three bets, which it plays at every press of a key until the balance cannot cover them.",
		command: "fpga sim --trials 5e5",
		charts:  []string{"fpga-ruin", "fpga-endings"},
	},
}
