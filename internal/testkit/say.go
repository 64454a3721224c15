package testkit

import (
	"strings"
	"testing"
)

// MustSay checks a text for each phrase, or for its absence after a "!".
func MustSay(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if bare, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, bare) == absent {
			t.Errorf("want %q in:\n%.3000s", phrase, text)
		}
	}
}
