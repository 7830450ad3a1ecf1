package stats_test

import (
	"fmt"
	"log"

	"github.com/croupier/croupier/stats"
)

// A $2 scratch card, and the chance of being ahead after a hundred of them.
func Example() {
	prizes, err := stats.NewDistribution([]stats.Outcome[stats.Money]{
		{Value: 0, Probability: 0.75},
		{Value: 4 * stats.Dollar, Probability: 0.24},
		{Value: 50 * stats.Dollar, Probability: 0.01},
	})
	if err != nil {
		log.Fatal(err)
	}
	card, err := stats.NewOdds(prizes, 2*stats.Dollar)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("house edge %.0f%%, hit rate %.0f%%\n", 100*card.HouseEdge(), 100*card.HitRate())

	hundred, err := card.Net().Sum(100)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("median %v, ahead %.1f%% of the time\n", hundred.Quantile(0.5), 100*hundred.AtLeast(stats.Cent))
	// Output:
	// house edge 27%, hit rate 25%
	// median -$60, ahead 14.2% of the time
}

func ExampleDistribution_Sum() {
	dice, err := stats.EquallyLikely(1, 2, 3, 4, 5, 6).Sum(2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f ways in 36 to throw 7\n", 36*dice.Probability(7))
	// Output: 6 ways in 36 to throw 7
}

func ExampleParseMoney() {
	fmt.Println(stats.ParseMoney("1250.5"))
	_, err := stats.ParseMoney("0.125")
	fmt.Println(err)
	// Output:
	// $1,250.50 <nil>
	// "0.125" has a fraction of a cent: use at most two decimals
}

func ExampleTally_Merge() {
	var monday, tuesday stats.Tally[stats.Money]
	monday.AddN(-stats.Dollar, 30)
	tuesday.AddN(-stats.Dollar, 6)
	tuesday.Add(35 * stats.Dollar)
	monday.Merge(tuesday)
	fmt.Printf("%v, mean %.4f\n", monday.Bins(), monday.Mean())
	// Output: [{-$1 36} {$35 1}], mean -0.0270
}

// A thousand blanks do not show that a ticket is worthless.
func ExampleMoments_Estimate() {
	var tickets stats.Moments[stats.Money]
	tickets.AddN(0, 1000)
	worth := tickets.Estimate(0, 0, 500*stats.Dollar)
	fmt.Printf("$%.2f to $%.2f\n", worth.Low, worth.High)
	// Output: $0.00 to $2.39
}

func ExampleConfidence_Proportion() {
	chance := stats.Confidence(0).Proportion(81, 263)
	fmt.Printf("%.4f (%.4f to %.4f)\n", chance.Mean, chance.Low, chance.High)
	// Output: 0.3080 (0.2535 to 0.3682)
}

func ExampleGoodnessOfFit() {
	fit, err := stats.GoodnessOfFit([]int64{60, 40}, []float64{0.5, 0.5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", fit)
	// Output: {ChiSquare:4 Freedom:1 PValue:0.0455003}
}
