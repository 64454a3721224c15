package excerpt

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"letopis/internal/text/document"
)

func TestView(t *testing.T) {
	for _, c := range []struct{ name, body, query, mark, want string }{
		{"struck out", "It is hot. ~~It is safe.~~ Sorry.", "It is safe", "",
			"<p class=\"continued\"><del>It is safe.</del></p>"},
		{"context", "It is, *as a rule*, retried.", "It is […] retried", "",
			`<p>It is<small class="context">, </small><em><small class="context">as a rule</small></em>` +
				`<small class="context">, </small>retried.</p>`},
		{"marks", "Usually safe, **usually** not, unusually so.", "", "usually",
			"<p><mark>Usually</mark> safe, <strong><mark>usually</mark></strong> not, unusually so.</p>"},
		{"no marks in context", "Not safe, but safe.", "but safe", "safe",
			`<p><small class="context">Not safe, </small>but <mark>safe</mark>.</p>`},
		{"indentation", "```\na {\n  b = 1\n  c = 2\n}\n```", "b = 1>>2", "",
			"<pre class=\"continued\">  b = 1\n  c = 2</pre>"},
	} {
		view, unmatched := excerptOf(t, c.query, c.body).View(strings.Fields(c.mark)...)
		if got := string(view.HTML(document.Labels{})); got != `<div class="said">`+c.want+"</div>" || unmatched != nil {
			t.Errorf("%s:\n got %s, unmatched %q\nwant %s", c.name, got, unmatched, c.want)
		}
	}
}

func TestAMarkMustBeInTheExcerpt(t *testing.T) {
	_, unmatched := excerptOf(t, "It is […] unsafe", "It is very unsafe. Sorry.").View("It is", "safe", "very", "Sorry")
	if !slices.Equal(unmatched, []string{"safe", "very", "Sorry"}) {
		t.Errorf("got %q", unmatched)
	}
}

func TestNegations(t *testing.T) {
	for _, c := range [][3]string{
		{"It is not safe.", "It is […] safe", "not"},
		{"It DOESN’T ever boil.", "It […] ever boil", "DOESN’T"},
		{"Запрос никогда не повторяется.", "Запрос […] повторяется", "никогда не"},
		{"It boils, but not here. Never mind. Nobody says it is safe.", "It boils […] it is safe", "not Nobody"},
		{"It boils. It is not safe. It stops.", "It boils […] It stops", ""},
		{"Not now. It is safe. Not later.", "It is safe", ""},
		{"It is, as noted, немного safe.", "It is […] safe", ""},
	} {
		if got := strings.Join(excerptOf(t, c[1], c[0]).Negations(), " "); got != c[2] {
			t.Errorf("%q in %q: got %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestHash(t *testing.T) {
	hash := func(body string) string { return excerptOf(t, "It is>>retried", body).Hash() }
	pinned := hash("It is usually retried.")
	// Sites store hashes, so this recipe may never change.
	if want := fmt.Sprintf("%.16x", sha256.Sum256([]byte("It is usually retried."))); pinned != want {
		t.Errorf("got %s, want %s", pinned, want)
	}
	for body, same := range map[string]bool{
		"Hello.\r\n\r\nIt is **usually**\nretried. Bye.": true,
		"It is never retried.":                           false,
		"It is ~~usually~~ retried.":                     false,
		"It is usually retried?":                         false,
		"I doubt it is usually retried.":                 false,
	} {
		if (hash(body) == pinned) != same {
			t.Errorf("%q: same hash is %v", body, !same)
		}
	}
}

func TestFragment(t *testing.T) {
	for body, want := range map[string]string{
		"Re-try, a+b & да":                  ":~:text=Re%2Dtry%2C%20a%2Bb%20%26%20%D0%B4%D0%B0",
		"a b c d e f g h i j k":             ":~:text=a%20b%20c%20d%20e,g%20h%20i%20j%20k",
		"a b\n\nc\n\n- d":                   ":~:text=a%20b,d",
		"See " + threadURL + " for reasons": ":~:text=See,for%20reasons",
		"![only](a.png)":                    "",
	} {
		if got := excerptOf(t, "", body).Fragment(); got != want {
			t.Errorf("%q: got %s, want %s", body, got, want)
		}
	}
}

func TestNoFragmentLeadsToOtherWords(t *testing.T) {
	e := excerptOf(t, "It is safe to retry", "Hello. It is safe to retry.")
	for above, want := range map[string]bool{
		"So **it is** SAFE to retry. Or not.": false, "> It is safe to retry.": false,
		"It is safe to retrying.": true, "It is safe.": true,
	} {
		if got := e.Fragment(commentsOf("Hi.", above)...); (got != "") != want {
			t.Errorf("under %q: got %q", above, got)
		}
	}
	if got := excerptOf(t, "It is safe", "> It is safe.\n\nIt is safe.").Fragment(); got != "" {
		t.Errorf("under a quotation of the same words: got %q", got)
	}
}

func TestWhole(t *testing.T) {
	for query, want := range map[string]bool{"": true, "One>>Three": true, "One. Two": false, "One […] Three": false} {
		if got := excerptOf(t, query, "One. Two. Three.").Whole; got != want {
			t.Errorf("%q: got %v", query, got)
		}
	}
}

func TestSentences(t *testing.T) {
	got := Sentences("It boils, e.g. at 99.5 degrees. Really?\nДа")
	if !slices.Equal(got, []string{"It boils, e.g. at 99.5 degrees.", "Really?", "Да"}) {
		t.Errorf("got %q", got)
	}
}
