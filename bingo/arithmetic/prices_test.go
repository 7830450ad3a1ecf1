package arithmetic

import (
	"slices"
	"strings"
	"testing"

	"github.com/croupier/croupier/stats"
)

func TestBuiltInPrices(t *testing.T) {
	for i, price := range []stats.Money{5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100} {
		want := Offer{3 + 2*i, price * dollar, 2 * price * dollar, 2 * price * dollar}
		if got, err := (Prices{}).Offer(want.Size); err != nil || got != want {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

var sameCharts = map[string]string{
	"plain":                "3 5\n5 2.50 1000\n9 30 70 0\n",
	"any order":            "9 30 70 0\n3 5\n5 2.50 1000",
	"prose":                "Sizes from 3 to 23, and what they cost:\n3 5\n5 2.50 1000\n9 30 70 0\n",
	"prose with size":      "3 sizes are on sale\n3 5\n5 2.50 1000\n9 30 70 0\n",
	"title, heading":       "2025 prices\n\nSize Price Prize Penalty\n---- -----\n3 5\n5 2.50 1000\n9 30 70 0\n",
	"never sold":           "1 -10\n2 n/a\n3 5\n4 5\n5 2.50 1000\n6 15\n9 30 70 0\n25 110\n",
	"comments":             "# ours\n3 5 # cheap\n\n5 2.50 1000\n9 30 70 0\n\n",
	"aligned":              "  3\t\t$5\n  5 \t $2.50   $1,000\n  9\t30\t70\t0\t\n",
	"Windows":              "\ufeff3 5\r\n5 2.50 1000\r\n9 30 70 0\r\n",
	"CSV":                  "size,price,prize,penalty\n3,5,,10\n\"5\",\"2.50\",\"1,000\",\n9.0, 30, 70, 0\n,,,\n",
	"sentence":             "Size and price of each card\n3 5\n5 2.50 1000\n9 30 70 0\n",
	"other names":          "size,price,payout,fine\n3,5\n5,2.50,1000\n9,30,70,0\n",
	"other order":          "Note\tPenalty\tSize\tPrize\tPrice\nsmall\t\t3\t\t5\n\t\t5\t1000\t2.50\nour best one\t0\t9\t70\t30\n",
	"title, then heading":  "From size 3, at $5\n3:30 in the hall\nSizes, prizes and prices\nSize Price Prize\n3 5\n5 2.50 1000\n9 30 70 0\n",
	"labelled":             "Size 3: $5\nsize 5 = 2.50 1000\n9x9 30 70 0\n",
	"ranges":               "<3 0\n3 5\n5 2.50 1000\n9 30 70 0\n25+ 110\n>53 500\n",
	"decimal commas":       "3;5 €\n5;2,50;1.000\n9;30,0;70;0\n",
	"title with price":     "Prices, by size\nBig prizes, low prices, sizes 3 to 9\nPrice and size of each card\n3 5\n5 2.50 1000\n9 30 70 0\n",
	"title like a heading": "Fair; sizes; costs\n3;5\n5;2.50;1000\n9;30;70;0\n",
	"set in":               "size;price;payout;fine\n;3;5;10;10\n;5;2.50;1000;5\n;9;30;70;0\n",
	"semicolons":           "sep=;\n3;5;;\n5;2.50;1,000\n9;30;70;0\n",
}

func TestReadPrices(t *testing.T) {
	want := []Offer{{3, 500, 1000, 1000}, {5, 250, 1000 * dollar, 500}, {9, 3000, 7000, 0}}
	for name, chart := range sameCharts {
		prices, err := ReadPrices(strings.NewReader(chart))
		if err != nil || !slices.Equal(prices.Offers(), want) {
			t.Errorf("%s: got %v, %v", name, prices.offers, err)
		}
		if _, err := prices.Offer(7); err == nil || !strings.Contains(err.Error(), "choose from 3, 5, 9") {
			t.Errorf("%s: size 7: %v", name, err)
		}
	}
}

func TestAColumnOfNotesIsNoPenalty(t *testing.T) {
	prices, err := ReadPrices(strings.NewReader("size,price,prize,status\n3,5,20,checked\n"))
	if err != nil || prices.offers[0] != (Offer{3, 500, 2000, 1000}) {
		t.Errorf("got %v, %v", prices.offers, err)
	}
}

func TestAHeadingNeverSwapsThePriceAndThePrize(t *testing.T) {
	for _, heading := range []string{
		"Card size,Prize,Price", "size,prize,cost", "Size,Prize,Price ($)", "N,Payout,Price per card", "card_size,prizeUSD,ticketPrice",
		"Sizes,Winnings,Entry fee", `"Size","Prize (8 turns, or fewer)","Cost"`, "Our fair, 2025\n\nSIZE,PRIZE,COST",
	} {
		for _, separator := range []string{",", ";", "\t"} {
			chart := strings.ReplaceAll(heading+"\n3,20,5\n", ",", separator)
			if prices, err := ReadPrices(strings.NewReader(chart)); err != nil || prices.offers[0] != (Offer{3, 500, 2000, 1000}) {
				t.Errorf("%q: got %v, %v", chart, prices.offers, err)
			}
		}
	}
	if prices, err := ReadPrices(strings.NewReader("Size,Pay,Win\n3,5,20\n")); err != nil || prices.offers[0] != (Offer{3, 500, 2000, 1000}) {
		t.Errorf("a heading in the usual order: got %v, %v", prices.offers, err)
	}
	for _, heading := range []string{"Card size  Prize  Price ($)", "size prize cost", "Size  Top prize  Ticket price", "Sizes, prizes and prices:", "Size\t\tPrize\tCost"} {
		if prices, err := ReadPrices(strings.NewReader(heading + "\n3 20 5\n")); err != nil || prices.offers[0] != (Offer{3, 500, 2000, 1000}) {
			t.Errorf("%q: got %v, %v", heading, prices.offers, err)
		}
	}
}

func TestReadPricesNamesTheFault(t *testing.T) {
	for chart, want := range map[string]string{
		"":                                "sells no card",
		"Prices\n4 5\n":                   "sells no card",
		"3 five\n5 10\n":                  `line 1: the price of size 3: "five" is not an amount`,
		"Prices\nthree 5\n5 10\n":         `line 2: "three" is not a size`,
		"3 5\nThe end\n":                  `line 2: "The" is not a size`,
		"3.5 5\n":                         `line 1: "3.5" is not a size`,
		"3\n5 10\n":                       "line 1: size 3 has no price",
		"3 5 5 10 7 20\n":                 "line 1: size 3 has 6 columns",
		"3 5\n\n3 6\n":                    "line 3: size 3 is listed twice",
		"3 -5\n":                          "line 1: the price of size 3 cannot be -$5",
		"3 5 1e12\n":                      "line 1: the prize of size 3 cannot be",
		"3 5 6 0.001\n":                   "line 1: the penalty of size 3",
		"3 2,50\n":                        `"3 2" is not a size`,
		"3 5\n>21 50\n":                   `line 2: ">21" covers size 23`,
		"A size 3 card is $5\n5 10\n":     "line 1: this may be the price of size 3",
		"Size,Prize,Entry\n3,20,5\n":      "line 1: the heading names a prize but no price",
		"Größe;Gewinn;Preis\n3;20;5\n":    "the columns may be swapped",
		"Card Prize Price\n3 20 5\n":      "the columns may be swapped",
		"# size prize price\n3 20 5\n":    "the columns may be swapped",
		"Size 3: 5 dollars\n5 10\n":       "line 1: this may be the price of size 3",
		"Size Prize\n3 20\n":              "line 1: the heading names a prize but no price",
		"Size,Prize,Cost,Fee\n3,20,5,1\n": `both "Cost" and "Fee" could be the price`,
		"3\t5\t\t7\n":                     "line 1: the tabs are uneven",
		"size\tprice\tprize\n3\t\t9\n":    "line 2: size 3 has no price",
		"price size\n5 3 9\n":             "line 2: there are 3 columns",
		"3,5,#N/A\n":                      "line 1: #N/A",
		"PK\x03\x04":                      "workbook",
		strings.Repeat("4 5\n", 1<<18+1):  "1 MiB",
	} {
		if _, err := ReadPrices(strings.NewReader(chart)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", chart, err, want)
		}
	}
}

func TestNewPricesRefusesBadOffers(t *testing.T) {
	for _, offers := range [][]Offer{nil, {{Size: 4}}, {{Size: 3, Penalty: -1}}, {{Size: 3}, {Size: 3}}} {
		if _, err := NewPrices(offers...); err == nil {
			t.Errorf("took %v", offers)
		}
	}
}

func FuzzReadPrices(f *testing.F) {
	for _, chart := range sameCharts {
		f.Add(chart)
	}
	f.Fuzz(func(t *testing.T, chart string) {
		prices, err := ReadPrices(strings.NewReader(chart))
		if err != nil {
			return
		}
		if again, err := NewPrices(prices.offers...); err != nil || !slices.Equal(again.offers, prices.offers) {
			t.Errorf("read %v, which is no chart: %v", prices.offers, err)
		}
	})
}
