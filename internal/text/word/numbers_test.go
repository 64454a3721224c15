package word

import "testing"

func TestNamesAreOrderedByTheirNumbers(t *testing.T) {
	ascending := []string{"latest", "0.15.4", "v1", "v1.01", "v1.2", "release-1.9.x", "v1.10", "v99999999999999999999"}
	for i, a := range ascending {
		for _, b := range ascending[i+1:] {
			if CompareNumbers(a, b) >= 0 || CompareNumbers(b, a) <= 0 {
				t.Errorf("%s should come before %s", a, b)
			}
		}
	}
	if got := CompareNumbers("v22.04", "22_4"); got != 0 {
		t.Errorf("two names with the same numbers compare as %d", got)
	}
}
