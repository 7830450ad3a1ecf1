package stats_test

import (
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/croupier/croupier/stats"
)

var amounts = map[string]stats.Money{
	"12": 1200, "-0.5": -50, "+3": 300, "$1,000.25": 100025, "-$7": -700, "1_000": 100000, "1e6": 1e8, "25e-2": 25,
	".07": 7, "5.": 500, "010": 1000, "0.29": 29, "0.500": 50, "1000.500": 100050, "1.500e3": 150000,
	"  4  ": 400, "-0": 0, "1e13": stats.MaxMoney,
}

var nonAmounts = map[string][]string{
	"not an amount":      {"", "$", ".", "1,5", "1,0000", "0,500", "1.000,50", "1 000", "0x10", "1/2", "NaN", "Inf", "--1", "1_", "1e100", "٣"},
	"group thousands":    {"1.500", "$1.000", " -25.000 ", "999.999"},
	"fraction of a cent": {"0.001", "1e-3"},
	"too large":          {"10000000000000.01", "-1e14", "1e99"},
	"too long":           {strings.Repeat("9", 1000)},
}

func TestParseMoney(t *testing.T) {
	for text, want := range amounts {
		if got, err := stats.ParseMoney(text); got != want || err != nil {
			t.Errorf("ParseMoney(%q) = %d cents, %v; want %d", text, got, err, want)
		}
	}
	for words, texts := range nonAmounts {
		for _, text := range texts {
			_, err := stats.ParseMoney(text)
			wantError(t, err, words)
		}
	}
}

func TestAPointInJSONIsDecimal(t *testing.T) {
	var got [2]stats.Money
	if err := json.Unmarshal([]byte(`[1.500, "2.000"]`), &got); err != nil || got != [2]stats.Money{150, 200} {
		t.Errorf("got %v, %v", got, err)
	}
}

func FuzzParseMoney(f *testing.F) {
	for text := range amounts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := stats.ParseMoney(text)
		if err != nil {
			return
		}
		plain := strings.NewReplacer("$", "", ",", "", "_", "").Replace(strings.TrimSpace(text))
		if want, err := strconv.ParseFloat(plain, 64); err != nil || amount.Dollars() != want {
			t.Errorf("%q is read as %v, but strconv gives %v, %v", text, amount, want, err)
		}
		if again, err := stats.ParseMoney(amount.String()); again != amount || err != nil {
			t.Errorf("%v is read back as %v, %v", amount, again, err)
		}
	})
}

func TestMoneyInTextAndJSON(t *testing.T) {
	for amount, want := range map[stats.Money][2]string{
		0: {"$0", "0"}, 5: {"$0.05", "0.05"}, -50: {"-$0.50", "-0.5"}, 10000: {"$100", "100"}, 123456789: {"$1,234,567.89", "1234567.89"},
		math.MinInt64: {"-$92,233,720,368,547,758.08", "-92233720368547758.08"},
	} {
		data, _ := json.Marshal(amount)
		if got := [2]string{amount.String(), string(data)}; got != want {
			t.Errorf("%d cents are written %q, want %q", amount, got, want)
		}
	}
}

func TestMoneyComesThroughJSONAsKeyAndValue(t *testing.T) {
	amount := rapid.Map(rapid.Int64Range(-1e15, 1e15), func(cents int64) stats.Money { return stats.Money(cents) })
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.MapOf(amount, amount).Draw(t, "amounts")
		data, _ := json.Marshal(want)
		var got map[stats.Money]stats.Money
		if err := json.Unmarshal(data, &got); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s is read as %v, %v", data, got, err)
		}
	})
}

func TestScaleAgreesWithBigIntegers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		factor := rapid.Int64Min(-1)
		cents, numerator, denominator := factor.Draw(t, "cents"), factor.Draw(t, "numerator"), factor.Draw(t, "denominator")
		want, wantOK := int64(0), false
		if cents >= 0 && numerator >= 0 && denominator > 0 {
			exact := new(big.Int).Mul(big.NewInt(cents), big.NewInt(numerator))
			if exact.Div(exact, big.NewInt(denominator)).Cmp(big.NewInt(1e15)) <= 0 {
				want, wantOK = exact.Int64(), true
			}
		}
		if got, ok := stats.Money(cents).Scale(numerator, denominator); int64(got) != want || ok != wantOK {
			t.Errorf("got %d, %v; want %d, %v", got, ok, want, wantOK)
		}
	})
}
