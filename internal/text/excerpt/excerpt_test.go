package excerpt

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func showBlocks(blocks []Block) string {
	var lines []string
	for _, b := range blocks {
		line := string(b.Kind)
		if b.Quoted {
			line = ">" + line
		}
		if b.Number > 0 {
			line += fmt.Sprint(b.Number)
		}
		line += ":"
		for _, run := range b.Runs {
			if run.Cut {
				line += "{" + string(run.HTML) + "}"
			} else {
				line += string(run.HTML)
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "|")
}

func TestBlocks(t *testing.T) {
	for _, c := range []struct{ name, body, query, mark, want string }{
		{"struck out", "So it is ~~quite safe~~ <s>fine</s> here.", "safe fine", "", "text:…<del>safe fine</del>…"},
		{"a cut", "It is, *as a rule*, retried.", "It is […] retried", "", "text:It is {, <em>as a rule</em>,} retried."},
		{"a cut of blocks", "One. Two.\n\n> Theirs.\n\nThree.", "One […] Three", "", "text:One. {Two.<br/><q>Theirs.</q>}|text:Three."},
		{"marks", "Usually safe, **usually** not, unusually so.", "", "usually", "text:<mark>Usually</mark> safe, <strong><mark>usually</mark></strong> not, unusually so."},
		{"a link", "See [the `docs`](https://example.org).", "", "", `text:See <a href="https://example.org" rel="nofollow ugc">the <code>docs</code></a>.`},
		{"kinds", "# Hi\n> Said\n\n3. a\n4. b\n\n```\n<x>\n  y\n```", "", "", "heading:Hi|>text:Said|item3:a|item4:b|code:&lt;x&gt;\n  y"},
		{"indentation", "```\na {\n  b = 1\n  c = 2\n}\n```", "b = 1>>2", "", "code:  b = 1\n  c = 2"},
	} {
		blocks, unmatched := excerptOf(t, c.query, c.body).Blocks(strings.Fields(c.mark)...)
		if got := showBlocks(blocks); got != c.want || unmatched != nil {
			t.Errorf("%s:\n got %s, unmatched %q\nwant %s", c.name, got, unmatched, c.want)
		}
	}
}

func TestAMarkMustBeInTheExcerpt(t *testing.T) {
	_, unmatched := excerptOf(t, "It is […] unsafe", "It is very unsafe. Sorry.").Blocks("It is", "safe", "very", "Sorry")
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
		{"I don't think it is safe.", "it is safe", "don't"},
		{"Это не «безопасно» вовсе.", "безопасно>>вовсе", "не"},
		{"It is not safe.", "[…] safe", "not"},
		{"We will never fix it.", "We will", "never"},
		{"No, it is safe, if not fast.", "it is safe", ""},
		{"It is not fast but I think it is safe and not slow.", "it is safe", ""},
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

func TestWhole(t *testing.T) {
	for query, want := range map[string]bool{"": true, "One>>Three": true, "One. Two": false, "One […] Three": false} {
		if got := excerptOf(t, query, "One. Two. Three.").Whole; got != want {
			t.Errorf("%q: got %v", query, got)
		}
	}
}

func TestSentences(t *testing.T) {
	if got := Sentences("It boils, e.g. at 99.5 degrees. Really?\nДа"); !slices.Equal(got, []string{"It boils, e.g. at 99.5 degrees.", "Really?", "Да"}) {
		t.Errorf("got %q", got)
	}
}
