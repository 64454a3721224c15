package word

import "testing"

func TestAbridgeCountsCharacters(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Abridge("раз\n  два", 7), "раз два"},
		{Abridge("раз два три", 6), "раз дв…"},
		{Abridge("раз два три", 8), "раз два…"},
		{AbridgeMiddle("раз два три", 11), "раз два три"},
		{AbridgeMiddle("раз два три четыре пять", 12), "раз […] пять"},
		{AbridgeMiddle("一二三四五六", 4), "一二 […] 五六"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
