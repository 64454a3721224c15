package mention

import (
	"strings"
	"testing"
	"time"

	"letopis/internal/history/listing"
	"letopis/internal/testkit/gittest"
)

func TestReviews(t *testing.T) {
	p := kettle(t)
	const top = "@@ -1,4 +1,4 @@\n # Retries\n \n"
	for _, c := range []struct{ name, path, hunk, want string }{
		{"a new line", "retries.md", top + "-" + usually + "\n+" + never, "retries.md:3@1"},
		{"an old line", "retries.md", top + "-" + usually, "retries.md:3@0"},
		{"a heading", "retries.md", "@@ -1 +1 @@\n # Retries", "retries.md:1@0"},
		{"the first line of two", "retries.md", " \n Each attempt has its own deadline, which starts when", "retries.md:5@0"},
		{"a draft", "retries.md", top + "+A failed request is usually retried three times, with a pause that grows.", "retries.md:3@0~"},
		{"a replacement", "retries.md", top + "-" + never + "\n+Nothing is sent again after every attempt has failed, " +
			"so a failed request is simply reported to whoever made it.", "retries.md:3@1~"},
		{"a line of code", "retries.md", " ```hcl\n retry {\n   attempts = 3", "retries.md:10@0"},
		{"a hunk that begins in a fence", "retries.md", " }\n ```\n \n " + licence + "\n \n " + never, "retries.md:3@1"},
		{"text of many pages", "retries.md", " " + licence, "retries.md:8@0"},
		{"the first twin", "limits.md", " Connections are limited to ten for each server.\n \n " + twin, "limits.md:5@0"},
		{"the second twin", "limits.md", " Downloads are limited by the speed of the disk.\n \n " + twin, "limits.md:9@0"},

		{"either twin", "limits.md", " " + twin, ""},
		{"a new paragraph", "retries.md", top + " " + never + "\n+\n+Proxies are read from the environment of the process.", ""},
		{"an empty line", "retries.md", top + " " + never + "\n ", ""},
		{"another page's words", "limits.md", "+" + never, ""},
		{"a new file that copies them", "new.md", "+" + usually + "\n+\n+" + uploads, ""},
		{"a program", "retry.go", "+// " + never, ""},
		{"no hunk", "retries.md", "", ""},
		{"only a header", "retries.md", "@@ -1 +1 @@\n\\ No newline at end of file", ""},
	} {
		if got := p.places(p.In(&thread(1, "", reviewOf(c.path, c.hunk)).Thread)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestACommentOnAWholeFileIsOnNoParagraph(t *testing.T) {
	p, pull := kettle(t), thread(1, "", reviewOf("retries.md", " "+never))
	for line, want := range map[int]int{0: 0, 3: 1} {
		pull.Anchors = map[string]listing.Anchor{"discussion_r1": {Original: listing.Lines{First: line, Last: line}}}
		if got := len(p.find(t, pull).Mentions); got != want {
			t.Errorf("line %d: got mentions of %d paragraphs, want %d", line, got, want)
		}
	}
}

func TestDraftsOfOneNameAreToldApart(t *testing.T) {
	h := gittest.New(t)
	tip := h.Commit("Start", gittest.Files{"README.md": "Proposals.\n"})
	for _, d := range []struct{ pull, path, text string }{{"1", "p-1.md", usually}, {"2", "p-2.md", uploads}} {
		text := paragraphs(d.text, d.text[:40]+" and so on for "+d.path, licence)
		draft := h.On([]gittest.Commit{tip}, "Draft", gittest.Files{"p-XXXX.md": text})
		named := h.On([]gittest.Commit{draft}, "Number", gittest.Files{"p-XXXX.md": gittest.Gone, d.path: text})
		tip = h.On([]gittest.Commit{tip, named}, "Merge pull request #"+d.pull+" from someone/draft", gittest.Files{d.path: text})
	}
	p := survey(t, h)
	whole := "+" + strings.Join([]string{uploads, uploads[:40] + " and so on for p-2.md", licence}, "\n+\n+")
	for _, c := range []struct {
		pull             int
		path, hunk, want string
	}{
		{1, "p-XXXX.md", "+" + licence, "p-1.md:5@0"},
		{2, "p-XXXX.md", "+" + licence, "p-2.md:5@0"},
		{3, "p-XXXX.md", "+" + licence, ""},
		{2, "force-pushed-away.md", whole, "p-2.md:5@0"},
	} {
		comment := reviewOf(c.path, c.hunk)
		comment.Created = time.Date(2020, 1, 2, 0, 0, 0, 0, time.UTC)
		if got := p.places(p.In(&thread(c.pull, "", comment).Thread)); got != c.want {
			t.Errorf("%s in #%d: got %q, want %q", c.path, c.pull, got, c.want)
		}
	}
}
