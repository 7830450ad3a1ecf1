package plinko_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/croupier/croupier/plinko"
	"github.com/croupier/croupier/stats"
)

const times = stats.Dollar

func paths(rows, bin int) int64 { return new(big.Int).Binomial(int64(rows), int64(bin)).Int64() }

// checkDesign holds a board to all that Design promises, with the return in exact fractions.
func checkDesign(t *testing.T, goal plinko.Goal, board *plinko.Board) {
	t.Helper()
	prizes, paid := board.Config().Prizes, int64(0)
	for bin, prize := range prizes {
		paid += paths(goal.Rows, bin) * int64(prize)
		if prize != prizes[goal.Rows-bin] || prize < goal.Min || 2*bin < goal.Rows && prize < prizes[bin+1] {
			t.Fatalf("%+v: bin %d spoils the shape of %v", goal, bin, prizes)
		}
	}
	short := big.NewRat(int64(math.Round(goal.Return*1e6)), 1e6)
	short.Sub(short, big.NewRat(paid, 100<<goal.Rows))
	if short.Sign() < 0 || short.Cmp(big.NewRat(1, 10_000)) > 0 || goal.Top != 0 && prizes[0] != goal.Top {
		t.Fatalf("%+v: %v falls %s short", goal, prizes, short.FloatString(8))
	}
	if got := must(board.Odds(0)).Prizes().StdDev(); goal.Volatility > 0 && math.Abs(got-goal.Volatility) > max(0.02*goal.Volatility, 0.01)+1e-9 {
		t.Fatalf("%+v: %v has a volatility of %v", goal, prizes, got)
	}
}

var (
	advisedRange = regexp.MustCompile(`cannot have a (top prize|volatility) of .*: use ([\d.]+)×? to ([\d.]+)`)
	advisedValue = regexp.MustCompile(`a (return|volatility) of ([\d.]+)%? can be reached`)
)

// follow changes a goal as a refusal advises, to the nearer end of a range.
func follow(t *testing.T, goal plinko.Goal, refusal error) plinko.Goal {
	number := func(text string) float64 { return must(strconv.ParseFloat(text, 64)) }
	within, value := advisedRange.FindStringSubmatch(refusal.Error()), advisedValue.FindStringSubmatch(refusal.Error())
	switch {
	case within != nil && within[1] == "top prize":
		goal.Top = min(max(goal.Top, must(stats.ParseMoney(within[2]))), must(stats.ParseMoney(within[3])))
	case within != nil:
		goal.Volatility = min(max(goal.Volatility, number(within[2])), number(within[3]))
	case value != nil && value[1] == "return":
		goal.Return = number(value[2]) / 100
	case value != nil:
		goal.Volatility = number(value[2])
	case strings.HasSuffix(refusal.Error(), "without the volatility"):
		goal.Volatility = 0
	default:
		t.Fatalf("%+v: no advice in %q", goal, refusal)
	}
	return goal
}

func TestDesignMeetsAGoalOrAdvisesOneThatItMeets(t *testing.T) {
	if testing.Short() {
		t.Skip("it designs many tables")
	}
	random, met := rand.New(rand.NewPCG(1, 2)), 0
	const goals = 100
	for range goals {
		goal := plinko.Goal{
			Rows:   4 + random.IntN(1+random.IntN(29)),
			Return: float64(8000+random.IntN(2500)) / 1e4,
			Min:    stats.Money(10 * random.IntN(2) * random.IntN(7)),
			Risk:   plinko.Low + plinko.Risk(random.IntN(3)),
		}
		if random.IntN(4) > 0 {
			goal.Top = stats.Money(math.Pow(2, random.Float64()*float64(goal.Rows))) * times
		}
		if random.IntN(2) > 0 {
			goal.Volatility = math.Round(20*math.Pow(60, random.Float64())) / 100
		}
		board, err := plinko.Design(goal)
		if err == nil {
			met++
		}
		for refusals := 1; err != nil; refusals++ {
			if refusals > 4 {
				t.Fatalf("%+v is still refused: %v", goal, err)
			}
			goal = follow(t, goal, err)
			board, err = plinko.Design(goal)
		}
		checkDesign(t, goal, board)
	}
	if met < goals/3 || met == goals {
		t.Errorf("%d of %d goals were met at once, which leaves one side untested", met, goals)
	}
}

// canPay tries every table whose bins from this one outward pay at least floor,
// for one that pays from low to high cents over all paths.
func canPay(weights []int64, floor, top, low, high int64) bool {
	if len(weights) == 0 {
		return low <= 0 && high >= 0
	}
	w := weights[0]
	if len(weights) == 1 {
		floor = max(floor, low/w)
	}
	for prize := floor; prize <= top && prize*w <= high; prize++ {
		if canPay(weights[1:], prize, top, low-prize*w, high-prize*w) {
			return true
		}
	}
	return false
}

func TestDesignRefusesOnlyWhatNoTableCanDo(t *testing.T) {
	random, refused := rand.New(rand.NewPCG(3, 4)), 0
	for range 150 {
		rows, points := 4+random.IntN(6), int64(9000+random.IntN(1000))
		top := 100 + 50*random.Int64N(1<<rows)
		goal := plinko.Goal{Rows: rows, Return: float64(points) / 1e4, Top: stats.Money(top)}
		if board, err := plinko.Design(goal); err == nil {
			checkDesign(t, goal, board)
			continue
		}
		refused++
		var weights []int64
		for bin := rows / 2; bin > 0; bin-- {
			weights = append(weights, paths(rows, bin)*int64(min(2, 1+rows-2*bin)))
		}
		if canPay(weights, 0, top, ((points-1)<<rows+99)/100-2*top, points<<rows/100-2*top) {
			t.Errorf("%+v was refused, but can be met", goal)
		}
	}
	if refused < 20 {
		t.Errorf("only %d goals were refused", refused)
	}
}

func TestDesignedTablesLookLikeTheOnlineOnes(t *testing.T) {
	if testing.Short() {
		t.Skip("it designs many tables")
	}
	for _, rows := range []int{8, 10, 12, 13, 16} {
		for risk := plinko.Low; risk <= plinko.Expert; risk++ {
			online := must(plinko.Online(rows, risk))
			goal := plinko.Goal{Rows: rows, Return: 0.99, Risk: risk}
			board := must(plinko.Design(goal))
			checkDesign(t, goal, board)
			half, rough := board.Config().Prizes[:rows/2+1], 0
			for _, prize := range half {
				if digits := strings.TrimRight(fmt.Sprint(int64(prize)), "0"); len(digits) > 2 || prize%10 != 0 {
					rough++
				}
			}
			// Below 12 rows, tenths move the return in steps too large for the tolerance.
			if rough > 2 || rough > 0 && rows >= 12 || half[rows/2] < 10 && risk < plinko.Expert {
				t.Errorf("%d %v: %v is not round, or pays too little", rows, risk, half)
			}
			if ratio := must(board.Odds(0)).Prizes().StdDev() / must(online.Odds(0)).Prizes().StdDev(); ratio < 0.8 || ratio > 1.5 {
				t.Errorf("%d %v: %v is %.2f times as volatile as the online table", rows, risk, half, ratio)
			}
		}
	}
}

func TestRiskRaisesTheVolatilityUnderOneTopPrize(t *testing.T) {
	calmer := 0.0
	for risk := plinko.Low; risk <= plinko.High; risk++ {
		volatility := must(must(plinko.Design(plinko.Goal{Rows: 14, Top: 100 * times, Risk: risk})).Odds(0)).Prizes().StdDev()
		if volatility < 1.1*calmer {
			t.Errorf("%v risk has a volatility of %v, after %v", risk, volatility, calmer)
		}
		calmer = volatility
	}
}

func TestDesignSaysWhatCanBeReached(t *testing.T) {
	for want, goal := range map[string]plinko.Goal{
		"0 rows: use 4 to 32":               {},
		"33 rows: use 4 to 32":              {Rows: 33},
		"9700%: use 10% to 200%":            {Rows: 8, Return: 97},
		"NaN%: use":                         {Rows: 8, Return: math.NaN()},
		"use a minimum of 0× to 0.99×":      {Rows: 8, Min: times},
		"volatility cannot be -1":           {Rows: 8, Volatility: -1},
		"no risk level 5":                   {Rows: 8, Risk: 5},
		"0.5×: use 0.99× to 126.72×":        {Rows: 8, Top: times / 2},
		"to 126.72×, or at least 11 rows":   {Rows: 8, Top: 1000 * times}, // 0.99 × 256 / 2
		"use 0.99× to 1000000×":             {Rows: 32, Top: math.MaxInt64},
		"volatility of 3: use 5.51 to":      {Rows: 16, Top: 1000 * times, Volatility: 3},
		"a return of 98.75% can be reached": {Rows: 4, Return: 0.9873, Top: 3 * times}, // in steps of 0.125%
	} {
		_, err := plinko.Design(goal)
		wantError(t, err, want)
	}
}

func TestGoldenDesigns(t *testing.T) {
	for want, goal := range map[string]plinko.Goal{
		"[$12 $3.70 $1.34 $0.60 $0.40]":                      {Rows: 8},
		"[$60 $16 $5.10 $2.10 $0.80 $0.50 $0.40]":            {Rows: 12, Volatility: 2},
		"[$1,000 $130 $27 $6.50 $2.40 $1 $0.60 $0.50 $0.50]": {Rows: 16, Top: 1000 * times, Volatility: 6.5},
	} {
		if got := fmt.Sprint(must(plinko.Design(goal)).Config().Prizes[:goal.Rows/2+1]); got != want {
			t.Errorf("%+v: got %s, want %s", goal, got, want)
		}
	}
}

func BenchmarkDesign(b *testing.B) {
	for b.Loop() {
		must(plinko.Design(plinko.Goal{Rows: 16, Return: 0.97, Top: 1000 * times, Risk: plinko.High}))
	}
}
