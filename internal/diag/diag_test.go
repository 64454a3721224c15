package diag

import (
	"errors"
	"fmt"
	"testing"
)

func TestProblemReadsLikeACompilersMessage(t *testing.T) {
	for want, p := range map[string]Problem{
		"a.md:12:3: wrong\n  hint: mend it": {Pos: Pos{"a.md", 12, 3}, Severity: Error, Message: "wrong", Hint: "mend it"},
		"a.md:12: warning: odd":             {Pos: Pos{"a.md", 12, 0}, Severity: Warning, Message: "odd", Hint: ""},
		"title \uFFFD[31mred":               {Pos: Pos{}, Severity: Error, Message: "title \x1b[31mred\r", Hint: ""},
	} {
		if got := p.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestListSortsDropsRepeatsAndTurnsStrict(t *testing.T) {
	var l List
	l.Warn(Pos{"b.md", 1, 1}, "late", "")
	l.Warn(Pos{"a.md", 9, 1}, "early", "")
	l.Warn(Pos{"b.md", 1, 1}, "late", "")
	if got := l.Sorted(); len(got) != 2 || got[0].Message != "early" {
		t.Errorf("sorted: %v", got)
	}
	if !l.Strict().Failed() || l.Failed() {
		t.Error("only the strict copy should fail")
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"title", "tags", "on"}
	for word, want := range map[string]string{
		"titel":  `did you mean "title"?`,
		"Tag":    `did you mean "tags"?`,
		"xy":     "use one of: title, tags, on",
		"author": "use one of: title, tags, on",
	} {
		if got := Suggest(word, known); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestAnErrorTakesAPlaceAndASubjectUnlessItHasItsOwnFile(t *testing.T) {
	damaged := Problem{Pos: Pos{File: "b.json"}, Message: "damaged"}
	for want, err := range map[string]error{
		"a.md:3: thread: refused":                 errors.New("refused"),
		"a.md:3: thread: gone\n  hint: freeze it": fmt.Errorf("wrapped: %w", Failure("gone", "freeze it")),
		"b.json: damaged":                         damaged,
	} {
		got := From(err).About("thread").At(Pos{File: "a.md", Line: 3})
		if got.Error() != want || got.Severity != Error {
			t.Errorf("got the %s %q, want the error %q", got.Severity, got, want)
		}
	}
}
