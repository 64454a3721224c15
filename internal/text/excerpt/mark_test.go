package excerpt

import (
	"strings"
	"testing"
)

func TestAWordingIsMarkedByTheRulesOfAQuotation(t *testing.T) {
	for _, c := range []struct{ wording, marks, want, unmatched string }{
		{"We don’t retry.", "don't", "We [don’t] retry.", ""},
		{"We don't retry.", "don", "We don't retry.", "don"},
		{"Usually safe, usually not, unusually so.", "usually", "[Usually] safe, [usually] not, unusually so.", ""},
		{"It is non-safe.", "safe|IT IS", "It is non-safe.", "safe|IT IS"},
		{"Call __init__ on a*b*c", "__init__|`a*b*c`", "Call [__init__] on [a*b*c]", ""},
		{"One two three", "One two|two three", "[One two three]", ""},
		{"Режим «только чтение» — да", `"только чтение" - да`, "Режим [«только чтение» — да]", ""},
		{"", "word", "", "word"},
	} {
		segments, unmatched := Mark(c.wording, strings.Split(c.marks, "|")...)
		got := ""
		for _, s := range segments {
			if s.Marked {
				s.Text = "[" + s.Text + "]"
			}
			got += s.Text
		}
		if got != c.want || strings.Join(unmatched, "|") != c.unmatched {
			t.Errorf("%q in %q: got %q and unmatched %q", c.marks, c.wording, got, unmatched)
		}
	}
}
