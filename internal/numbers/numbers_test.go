package numbers

import "testing"

func TestGCD(t *testing.T) {
	for _, c := range [][3]int64{{12, 18, 6}, {0, 0, 0}, {0, -5, 5}, {-12, 18, 6}, {12, -18, 6}, {37, 36, 1}} {
		if got := GCD(c[0], c[1]); got != c[2] {
			t.Errorf("GCD(%d, %d) = %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func TestSixDigits(t *testing.T) {
	for x, want := range map[float64]float64{0: 0, 1.0 / 3: 0.333333, -1234567: -1234570, 2.7182818e-200: 2.71828e-200} {
		if got := SixDigits(x); got != want {
			t.Errorf("SixDigits(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestWriting(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{WithCommas("-1234.5678"), "-1,234.5678"},
		{Whole(999), "999"},
		{Whole(-100_000), "-100,000"},
		{Whole(1_000_000), "1,000,000"},
		{Counted(0, "spin"), "0 spins"},
		{Counted(1, "spin"), "1 spin"},
		{Counted(1000, "spin"), "1,000 spins"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
