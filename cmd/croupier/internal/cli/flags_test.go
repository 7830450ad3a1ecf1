package cli

import "testing"

func TestConfidenceIsReadAsAShareOrAPercentage(t *testing.T) {
	for text, want := range map[string]Confidence{
		"99%": 0.99, "99.9 %": 0.999, "0.9": 0.9, "95": 0.95, "99.9999%": 0.999999,
		"": 0, "0": 0, "1": 0, "100%": 0, "0.99%": 0, "5%": 0, "NaN": 0, "high": 0,
	} {
		var got Confidence
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q is %v, %v", text, float64(got), err)
		}
	}
}
