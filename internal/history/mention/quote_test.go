package mention

import (
	"testing"
	"time"

	"letopis/internal/history/archive"
	"letopis/internal/history/listing"
	"letopis/internal/testkit/gittest"
)

func TestQuotations(t *testing.T) {
	p := kettle(t)
	for _, c := range []struct{ name, body, want string }{
		{"a blockquote of an old wording", "> " + usually, "retries.md:3@0"},
		{"a blockquote of the present one", "> " + never, "retries.md:3@1"},
		{"words of both go to the one in force", "> with a pause that doubles after every attempt", "retries.md:3@1"},
		{"quotation marks", `It says “failed request is usually retried three times”, but no.`, "retries.md:3@0"},
		{"guillemets, and е for ё", "Где «пауза между попытками все время растет»?", "ru.md:1@0"},
		{"a fence", "```\n" + deadline + "\n```", "retries.md:5@0"},
		{"a cut", "> Each attempt has its own deadline […] and cannot be extended", "retries.md:5@0"},
		{"markup and a slip", "> Each attempt has its **own** deadline, whicj starts when the connection opens", "retries.md:5@0"},
		{"pasted", "Hello. " + usually + " Why?", "retries.md:3@0"},
		{"a paragraph that is gone", "> " + uploads, "retries.md:10@0"},
		{"two paragraphs, each once", paragraphs("> "+usually, "> "+deadline, "> "+usually), "retries.md:3@0 retries.md:5@0"},
		{"a whole example", "```\n" + example + "\n```", "retries.md:10@0"},

		{"a part of an example", "```\nretry {\n  attempts = 3\n  pause = \"1s\"\n  factor = 2\n}\n```", ""},
		{"too few words", `It says "is usually retried", but no.`, ""},
		{"a few words that nothing sets off", "For me a failed request is usually retried three times too.", ""},
		{"a saying", `Well, "know it when you see it".`, ""},
		{"the same link", "> See https://example.org/kettle/issues/archive/2020/01/how/to/retry/a/failed/upload/safely", ""},
		{"text of many pages", "> " + licence, ""},
		{"twins", "> " + twin, ""},
		{"a form", "> Please describe what you expected to happen, and what happened instead.", ""},
		{"a log", "```\nError: The connection was reset by the other side before any answer arrived.\n```", ""},
		{"a quotation in a quotation", "> > " + usually + "\n>\n> Why?\n\nBecause.", ""},
		{"a comment that nobody sees", "<!-- " + usually + " -->", ""},
	} {
		if got := p.places(p.In(&thread(1, c.body).Thread)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestSomeCommentsMentionNothing(t *testing.T) {
	p := kettle(t)
	for name, c := range map[string]struct {
		archive.Comment
		want int
	}{
		"ordinary":                   {archive.Comment{Created: later}, 1},
		"resolved":                   {archive.Comment{Created: later, Hidden: "resolved"}, 1},
		"spam":                       {archive.Comment{Created: later, Hidden: "spam"}, 0},
		"erased":                     {archive.Comment{Created: later, Erased: true}, 0},
		"deleted":                    {archive.Comment{Created: later, Deleted: later}, 0},
		"a bot's":                    {archive.Comment{Created: later, Author: "helper[bot]"}, 0},
		"the source of the sentence": {archive.Comment{Created: time.Date(2019, 1, 1, 0, 0, 0, 0, time.UTC)}, 0},
	} {
		c.Body = usually
		if got := p.In(&thread(1, "", c.Comment).Thread); len(got) != c.want {
			t.Errorf("%s: got %d mentions, want %d", name, len(got), c.want)
		}
	}
}

func TestASavedReplyIsNoMention(t *testing.T) {
	p := kettle(t)
	var threads []*listing.Thread
	for i, words := range []string{"Please read the manual.", "Please read the manual.", "Please read the manual.", "Mine is not."} {
		threads = append(threads, thread(i+1, paragraphs("> "+never, words)))
	}
	found := p.find(t, threads...).Mentions
	for _, mentions := range found {
		if m := mentions[0]; len(mentions) != 1 || m.Thread.Number != 4 || m.Author != "asker" || !m.Thread.Opened.Equal(later) {
			t.Errorf("got %+v, want only the fourth thread", mentions)
		}
	}
	if len(found) != 1 {
		t.Errorf("got mentions of %d paragraphs, want 1", len(found))
	}
}

func TestThePartOfASplitThatKeptTheWordsIsQuoted(t *testing.T) {
	h := gittest.New(t)
	h.Commit("Start", gittest.Files{"a.md": paragraphs("# Retries", usually+" "+uploads)})
	h.Commit("Split", gittest.Files{"a.md": paragraphs("# Retries", usually, uploads)})
	p := survey(t, h)
	early := thread(1, "> "+uploads)
	early.Comments[0].Created = time.Date(2020, 1, 2, 23, 0, 0, 0, time.UTC)
	if got := p.places(p.In(&early.Thread)); got != "a.md:5@0" {
		t.Errorf("got %q, want the second part in its first wording", got)
	}
}
