package explainer_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"letopis/internal/diag"
	"letopis/internal/guide/explainer"
	"letopis/internal/page"
)

const front = "---\ntitle: T\n---\n"

func source(args string) string { return "```text " + args + "\none two three\n```\n" }

func rung(args string, body ...string) string {
	return "::: rung " + args + "\n### Title\n" + strings.Join(body, "") + ":::\n"
}

func ladder(args string, body ...string) string {
	return "::: ladder " + args + "\n" + strings.Join(body, "") + ":::\n"
}

func read(t *testing.T, body string) (explainer.Explainer, diag.List) {
	t.Helper()
	content, problems := new(page.Loader).Load(fstest.MapFS{"content/x.md": {Data: []byte(front + body)}}, []string{"en"})
	if problems.Failed() {
		t.Fatal(problems)
	}
	return explainer.Build(content.Pages[0])
}

var (
	low  = rung("", source("label=low value=one"))
	high = rung("", source("label=high value=two"))
)

func TestEachMistakeIsReportedOnceAtItsLine(t *testing.T) {
	for _, c := range []struct {
		body string
		line int // of body
		want string
	}{
		{ladder("", low, high), 1, "takes one name"},
		{ladder("x comand=run", low, high), 1, `did you mean "command"?`},
		{ladder("x", low), 1, "at least two rungs"},
		{ladder("x", low, "Stray.\n", high), 1, "in none of its rungs"},
		{source("label=a value=one"), 1, "outside a rung"},
		{low, 1, "directly inside a ladder"},
		{ladder("x", rung("", "Text.\n"), high), 2, "has no source"},
		{ladder("x", "::: rung\n"+source("label=a value=one")+":::\n", high), 2, "has no title"},
		{ladder("x", rung("swapable", source("label=a value=one")), high), 2, `no option "swapable"`},
		{ladder("x", rung("swappable", source("label=a value=one")), high), 2, "at least two sources"},
		{ladder("x", rung("", source("label=a value=four")), high), 4, `"four" is not in this block`},
		{ladder("x", rung("", source("value=one")), high), 4, "has no name"},
		{ladder("x", rung("", source("flag=-a value=one")), high), 4, "no command"},
		{ladder("x", rung("", source("label=a"), source("label=b value=one")), high), 4, "label= but no value="},
		{ladder("x", low, low), 10, `two sources are named "low"`},
		{"::: sandbox\n:::\n" + ladder("x", low, high), 1, "no ladder above"},
		{ladder("x", low, high) + "::: sandbox x\n:::\n", 15, "takes no arguments"},
	} {
		_, problems := read(t, c.body)
		line := c.line + strings.Count(front, "\n")
		if len(problems) != 1 || problems[0].Line != line || problems[0].Hint == "" ||
			!strings.Contains(problems[0].Error(), c.want) {
			t.Errorf("%s\ngives %v\nwant one problem at line %d with %q", c.body, problems, line, c.want)
		}
	}
}

func TestEachRungOverridesThoseBelow(t *testing.T) {
	found, problems := read(t, ladder("other", low, high)+
		ladder("x command=run", low,
			rung("swappable", source("file=f flag=-f value=two"), source("flag=-g value=three")))+"::: sandbox\n:::\n")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	for i, want := range []string{"run: one from low, over []", "run -f -g: three from -g, over [f low]"} {
		outcome := found.Sandboxes[0].Ladder.Rungs[i].Outcome()
		var overridden []string
		for _, s := range outcome.Overridden {
			overridden = append(overridden, s.Label)
		}
		got := fmt.Sprintf("%s: %s from %s, over %v",
			strings.Join(outcome.Command, " "), outcome.Winner.Value, outcome.Winner.Label, overridden)
		if got != want {
			t.Errorf("rung %d: %s, want %s", i+1, got, want)
		}
	}
}
