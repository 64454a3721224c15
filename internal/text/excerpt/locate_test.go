package excerpt

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const threadURL = "https://github.com/example/kettle/issues/48"

func commentsOf(bodies ...string) []*Source {
	var comments []*Source
	for _, body := range bodies {
		comments = append(comments, NewComment(body, threadURL))
	}
	return comments
}

// queryOf reads "from>>to|from>>to" as pairs, "" as the whole comment, and
// anything else as pasted words.
func queryOf(t testing.TB, words string) Query {
	t.Helper()
	if words == "" {
		return Query{}
	}
	q, err := Pasted(words)
	if strings.Contains(words, ">>") {
		var pairs []Pair
		for pair := range strings.SplitSeq(words, "|") {
			from, to, _ := strings.Cut(pair, ">>")
			pairs = append(pairs, Pair{from, to})
		}
		q, err = Between(pairs)
	}
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func excerptOf(t *testing.T, words string, bodies ...string) *Excerpt {
	t.Helper()
	e, err := Locate(queryOf(t, words), commentsOf(bodies...))
	if err != nil {
		t.Fatalf("%q in %q: %v", words, bodies, err)
	}
	return e
}

func TestWhatIsForgiven(t *testing.T) {
	const hash = "0123456789abcdef0123456789abcdef01234567"
	for _, c := range []struct{ name, body, query, want string }{
		{"markup in the source", "It is **never** [re*tried*](x) by `kettle`.", "It is never retried by kettle",
			"It is never retried by kettle."},
		{"markup in the query", "It is never retried.", "It is **never** `retried`", "It is never retried."},
		{"markup across a cut", "It is really never retried.", "**It is […] never** retried", "It is […] never retried."},
		{"what only looks like markup", "Call `__init__` on `a*b*c`.", "Call __init__ on a*b*c", "Call __init__ on a*b*c."},
		{"white space", "Раз\r\nдва\u00a0три ,  четыре", "Раз два   три, четыре", "Раз\nдва\u00a0три , четыре"},
		{"paragraphs and lists", "Two things:\n\n1. boil\n2. pour", "Two things: boil pour", "Two things:\n\nboil\n\npour"},
		{"Unicode form", "Мои\u0306 чаи\u0306ник", "Мой чайник", "Мои\u0306 чаи\u0306ник"},
		{"invisible characters", "Un\u00adsafe ❤\ufe0f", "Unsafe ❤", "Un\u00adsafe ❤\ufe0f"},
		{"quotation marks", `Don't say "usually" here.`, "Don’t say «usually» here", `Don't say "usually" here.`},
		{"dashes", "Wait -- then re-try—twice.", "Wait—then re–try - twice", "Wait -- then re-try—twice."},
		{"ellipsis", "Well... fine.", "Well… fine", "Well... fine."},
		{"first letter", "Well, it boils.", "It boils", "…it boils."},
		{"first letter after a cut", "Он кипит. Ну, он свистит.", "он кипит […] Он свистит", "Он кипит. […] он свистит."},
		{"closing punctuation", "Is it safe? Yes.", "Is it safe.", "Is it safe?"},
		{"closing punctuation and a quotation mark", `It says "never".`, `It says "never."`, `It says "never".`},
		{"the writer's ellipses", "So it boils and then stops.", "…it boils…", "…it boils…"},
		{"cuts at the edges", "So it boils and then stops.", "[…] it boils [...]", "…it boils…"},
		{"emoji", "Ship it :+1: :shipit:", "Ship it 👍 :shipit:", "Ship it 👍 :shipit:"},
		{"emoji's code", "Ship it 👍", "Ship it :+1:", "Ship it 👍"},
		{"short thread", "See https://github.com/example/kettle/pull/51.", "See #51",
			"See https://github.com/example/kettle/pull/51."},
		{"short comment", "See https://github.com/a/b/issues/1#issuecomment-2 now", "See a/b#1 (comment) now",
			"See https://github.com/a/b/issues/1#issuecomment-2 now"},
		{"long link", "See https://github.com/a/b/issues/1 now", "See https://github.com/a/b/issues/1 now",
			"See https://github.com/a/b/issues/1 now"},
		{"short hash", "Fixed in " + hash + ".", "Fixed in 0123456", "Fixed in " + hash + "."},
		{"shorter hash", "Fixed in 0123456789ab on 20221128.", "Fixed in 0123456 on 20221128",
			"Fixed in 0123456789ab on 20221128."},
		{"a hash that is no commit's", hash + " https://github.com/a/b/pull/1", hash + " a/b#1",
			hash + " https://github.com/a/b/pull/1"},
		{"link with a query", "See https://github.com/a/b/pull/1?w=1#r2", "See a/b#1 (comment)",
			"See https://github.com/a/b/pull/1?w=1#r2"},
		{"comparison", "See https://github.com/example/kettle/compare/v1...v2", "See v1...v2",
			"See https://github.com/example/kettle/compare/v1...v2"},
		{"bullets", "Do:\n- boil\n- pour", "Do:\n  • boil\n  • pour", "Do:\n\nboil\n\npour"},
		{"numbers and code", "1. call `__init__`\n2. pour", "1. call __init__\n2. pour", "call __init__\n\npour"},
		{"a pseudo-tag that GitHub hides", "Send <MIME> and <raw data> now.", "Send and now",
			"Send <MIME> and <raw data> now."},
		{"the source's own cut", "It says one [...] two.", "It says one [...] two", "It says one [...] two."},
		{"details", "<details><summary>Log</summary>\n\nIt boiled.\n</details>", "It boiled", "It boiled."},
		{"code", "```hcl\na = 1\nb = 2\n```", "b = 2", "b = 2"},
		{"pseudo-tag", "Send <MIME> as <T> is.", "Send <MIME> as <T> is", "Send <MIME> as <T> is."},
		{"around a picture", "Before ![shot](a.png) after.", "Before after", "Before  after."},
		{"a table's row", "a|b\n-|-\nkettle|boils", "kettle boils", "kettle  boils"},
		{"no spaces", "これは安全です。次の文。", "安全です", "…安全です。"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := excerptOf(t, c.query, c.body).Text(); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestWhatIsNotForgiven(t *testing.T) {
	for _, c := range [][2]string{
		{"It is unsafe.", "safe"}, {"It is un**safe**.", "safe"}, {"It is un\u00adsafe.", "safe"}, {"It is non-safe.", "safe"},
		{"It is safe-ish.", "It is safe"}, {"I don't.", "I do"}, {"I can’t.", "I can"}, {"Это небезопасно.", "безопасно"},
		{"Use max_retries.", "retries"}, {"Wait 1.5 s.", "Wait 1"}, {"It costs 1,000.", "It costs 1"},
		{"It is NOT safe.", "It is not safe"}, {"It is safe.", "IT is safe"}, {"Все знают.", "Всё знают"},
		{"No, it boils.", "No it boils"}, {"It boils. Never wait.", "It boils, never wait"}, {"It is apart.", "It is a part"},
		{"Pass --force to it.", "Pass -force to it"}, {"It is x² now.", "It is x2 now"},
		{"It is ~~not~~ safe.", "It is safe"}, {"It is really safe.", "It is safe"},
		{"Hello <!-- it is safe --> there.", "it is safe"}, {"<!--\nit is safe\n\n-->\nHello", "it is safe"},
		{"[link](https://example.org/secret \"title\")", "secret"}, {"![it is safe](a.png)", "it is safe"},
		{"See https://github.com/a/b/issues/51", "See #51"}, {"See https://github.com/example/kettle/issues/51", "See #5"},
		{"One, two.", "two […] one"}, {"One, two.", "two>>One"}, {"One two three.", "One two […] two three"},
		{"<!-- nothing -->", ""}, {"Send `<MIME>` now.", "Send now"}, {"If a < b or c > d, stop.", "If a d"},
	} {
		var miss *NotFound
		if e, err := Locate(queryOf(t, c[1]), commentsOf(c[0])); !errors.As(err, &miss) {
			t.Errorf("%q in %q: got %v, %v; want no match", c[1], c[0], e, err)
		}
	}
}

func TestEdgesOfAnExcerpt(t *testing.T) {
	for _, c := range [][3]string{
		{"One. It boils, then stops. Three.", "It boils>>stops", "It boils, then stops."},
		{"It boils, then stops.", "It boils,", "It boils…"},
		{"It boils and boils and boils.", "It>>boils", "It boils…"},
		{"I think it is wrong to use it. Drop it.", "I think>>it.", "I think it is wrong to use it."},
		{"I think it is wrong to use it. Drop it.", "I think>>it", "I think it…"},
		{"Is it safe? Or safe enough?", "Is it>>safe.", "Is it safe?"},
		{"It boils. Then boils again.", "It boils>>boils.", "It boils."},
		{"It boils fast.", "It boils>>boils fast", "It boils fast."},
		{"Use a pot, e.g. Kettle two.", "Kettle two", "…Kettle two."},
		{"Возьмите посуду, т. е. чайник.", "чайник", "…чайник."},
		{"ok. it boils. fine", "it boils", "it boils."},
		{"Open example.org now.", "Open example", "Open example…"},
		{"It boils (mostly), we think.", "It>>mostly", "It boils (mostly)…"},
		{`"Usually" is vague.`, "Usually", `"Usually"…`},
		{"(It boils!) Good.", "It boils", "(It boils!)"},
		{"Run this:\n\n```\nboil\n```", "Run this", "Run this:"},
		{"It boils when\nthe lid is shut.", "the lid is shut", "…the lid is shut."},
		{"One. Two. Three. Four.", "One>>One|Three>>Four", "One. […] Three. Four."},
		{"One. Two.", "One […] Two", "One. Two."},
		{"One.\n\nTwo.", "", "One.\n\nTwo."},
	} {
		if got := excerptOf(t, c[1], c[0]).Text(); got != c[2] {
			t.Errorf("%q in %q: got %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestLongMisquoteShowsWhereItGoesWrong(t *testing.T) {
	around := strings.Repeat("The kettle boils and then it stops. ", 8)
	_, err := Locate(queryOf(t, around+"A request is always retried at once. "+around),
		commentsOf(around+"A request is never retried at once. "+around))
	miss, _ := errors.AsType[*NotFound](err)
	if miss == nil || miss.Reason != "the source does not say “always retried at once. The” after “it stops. A request is”" ||
		miss.Nearest.Text != "A request is never retried at once." {
		t.Errorf("got %v, %+v", err, miss)
	}
}

func TestOwnWordsWin(t *testing.T) {
	const words = "It never boils"
	for _, quoting := range []string{
		"> It never boils.\n\nIt does.",
		"<blockquote>It never boils.</blockquote>",
		"Thanks\n\nOn 3 May 2021 at 10:00, Reporter\nwrote:\n\n> It never boils.",
		"Thanks\nOn Mon, May 3, 2021, Reporter wrote:\nIt never boils.",
		"Thanks\n\n-----Original Message-----\nIt never boils.",
		"Thanks\n\nFrom: Reporter\nSent: Monday\n\nIt never boils.",
		"Thanks\n\n2015-01-05 10:00 GMT+09:00 Reporter <[e-mail]>:\n\nIt never boils.",
		"Thanks\n\n在 2015年1月5日，10:00，Reporter 写道：\n\nIt never boils.",
		"Thanks\n\nпн, 3 мая 2021 г. в 10:00, Автор <a@example.org>:\n\nIt never boils.",
	} {
		if e := excerptOf(t, words, quoting, "It never boils."); e.Comment != 1 || e.Quoting {
			t.Errorf("%q won over the author's own words", quoting)
		}
		if !excerptOf(t, words, quoting).Quoting {
			t.Errorf("%q is not marked as quoting", quoting)
		}
		if strings.HasPrefix(quoting, "Thanks") && excerptOf(t, "Thanks", quoting).Quoting {
			t.Errorf("%q lost its own words", quoting)
		}
	}
	for _, own := range []string{
		"> [!WARNING]\n> It never boils.",
		"On 3 May 2021, Reporter wrote:\n> Does it?\n\nIt never boils.",
		"On 3 May 2021 I wrote:\n\nIt never boils.",
		"At 2021-05-03 10:00 I ran it for @maintainer, and saw this:\n\nIt never boils.",
		"On reflection, here is what I wrote:\n\nIt never boils.",
	} {
		if excerptOf(t, words, own).Quoting {
			t.Errorf("%q is marked as quoting", own)
		}
	}
	if e := excerptOf(t, "It never>>at all", "> It never boils\n\nNot at all.", "It never boils at all."); e.Comment != 1 {
		t.Error("a match that begins in a quotation won")
	}
}

func TestAmbiguityListsEveryPassage(t *testing.T) {
	for _, c := range []struct {
		query  string
		bodies []string
		want   []Passage
	}{
		{"it boils", []string{"It boils now. Later it boils again.", "No.", "So it boils"},
			[]Passage{{0, "It boils now.", false}, {0, "Later it boils again.", false}, {2, "So it boils", false}}},
		{"It boils>>now", []string{"It boils now.", "It boils later."},
			[]Passage{{0, "It boils now.", false}, {1, "It boils later.", false}}},
		{"First […] again", []string{"First. Once again. Yet again."},
			[]Passage{{0, "First. Once again.", false}, {0, "First. Once again. Yet again.", false}}},
		{"", []string{"One.", "", "Two."}, []Passage{{0, "One.", false}, {2, "Two.", false}}},
	} {
		_, err := Locate(queryOf(t, c.query), commentsOf(c.bodies...))
		var ambiguous *Ambiguous
		if !errors.As(err, &ambiguous) || !slices.Equal(ambiguous.Passages, c.want) {
			t.Errorf("%q: got %#v, want %v", c.query, err, c.want)
		}
	}
}

func TestCommonPiecesDoNotMultiplyWithoutEnd(t *testing.T) {
	comments := commentsOf(strings.Repeat("a ", 5000))
	if n := len(LocateAll(queryOf(t, strings.Repeat("a […] ", 20)), comments)); n != maxMatches {
		t.Errorf("got %d matches", n)
	}
	if found := LocateAll(queryOf(t, strings.Repeat("a […] ", 20)+"b"), comments); found != nil {
		t.Errorf("got %d matches", len(found))
	}
}

func TestAMissShowsTheNearestPassage(t *testing.T) {
	comments := commentsOf("> The request is usually retried twice.",
		"Hello. The request is usually retried twice. Then it is unsafe.", "Чайник обычно свистит.")
	for _, c := range []struct{ query, reason, nearest string }{
		{"The request is always retried", "the source does not say “The request is always retried”",
			"1 The request is usually retried twice."},
		{"Hello […] it is safe", "the source does not say “it is safe”", "1 Then it is unsafe."},
		{"чайники свистят", "the source does not say “чайники свистят”", "2 Чайник обычно свистит."},
		{"Hello>>is unsave", "the source does not say “is unsave” after “Hello”", "1 Then it is unsafe."},
		{"unsafe […] Hello", "“Hello” does not follow “unsafe” in the same text", "1 Hello."},
		{"Hello […] Чайник", "“Чайник” does not follow “Hello” in the same text", "2 Чайник обычно свистит."},
		{"zebras graze", "the source does not say “zebras graze”", ""},
	} {
		_, err := Locate(queryOf(t, c.query), comments)
		var miss *NotFound
		if !errors.As(err, &miss) {
			t.Fatalf("%q: got %v", c.query, err)
		}
		nearest := ""
		if miss.Nearest != nil {
			nearest = fmt.Sprint(miss.Nearest.Comment, " ", miss.Nearest.Text)
		}
		if miss.Reason != c.reason || nearest != c.nearest {
			t.Errorf("%q: got %q near %q", c.query, miss.Reason, nearest)
		}
	}
}

func TestAQueryNeedsWords(t *testing.T) {
	if _, err := Pasted(" […] ... "); err == nil {
		t.Error("pasted cuts alone were accepted")
	}
	if _, err := Between([]Pair{{From: "It boils"}}); err == nil {
		t.Error("a from with no to was accepted")
	}
}
