package lineage

import (
	"strings"
	"testing"

	"letopis/internal/testkit/gittest"
)

func TestCodeAndHeadings(t *testing.T) {
	h := linear(t,
		files{"a.md": page("# Retries", retry, "    kettle get --retries 3 \\\n      --pause 1s")},
		files{"a.md": page("## Retries", retry, "```sh\nkettle get --retries 3 \\\n    --pause  1s\n```")},
		files{"a.md": page("## Retries and pauses", retry, "```sh\nkettle get --retries 4 \\\n    --pause  1s\n```")},
		files{"a.md": gittest.Gone,
			"a.mediawiki": page("== Retries and pauses ==", retry, "<pre>\nkettle get --retries 4 \\\n --pause 1s\n</pre>")})
	expect(t, h, "1 born a.md, 3 reworded a.md, 4 moved a.mediawiki",
		Query{Path: "a.mediawiki", Line: 1}, Query{Path: "a.mediawiki", Line: 5},
		Query{Words: "get --retries 3"}, Query{Words: "# Retries"})
}

func TestWordsMeanProseFirst(t *testing.T) {
	h := linear(t, files{"a.md": page(retry)}, files{"a.md": page("# Growing pause", retry)})
	expect(t, h, "1 born a.md", Query{Words: "growing pause"})
	expect(t, h, "2 born a.md", Query{Words: "## Growing pause"})
}

func TestRemovedOnlyWhenTheWordsAreGone(t *testing.T) {
	list := page("# Retries", "* **"+intro+"**\n* "+retry)
	for _, c := range []struct {
		name    string
		commits []files
		want    string
	}{
		{"a rename to an unknown type", []files{{"a.md": page(retry)}, {"a.md": gittest.Gone, "a.manual": page(retry)}},
			"1 born a.md, 2 moved a.manual"},
		{"and back, with edits", []files{
			{"a.md": page(intro, retry)}, {"a.md": gittest.Gone, "b": page(intro, retry+" Or not.")},
			{"b": gittest.Gone, "c.md": page(intro, never)},
		}, "1 born a.md, 2 reworded b, 3 reworded c.md"},
		{"a rename after which the markup is not understood", []files{{"a.md": list}, {"a.md": gittest.Gone, "a.manual": list}},
			"1 born a.md, 2 moved a.manual"},
		{"a rename to the type of a program", []files{{"a.md": page(retry)}, {"a.md": gittest.Gone, "b.sh": page(retry)}},
			"1 born a.md, 2 moved b.sh"},
		{"a move to an included file", []files{{"a.md": page(intro, retry)},
			{"a.md": page(intro), "parts/b.inc": page(retry)}, {"parts/b.inc": page(outro)}},
			"1 born a.md, 2 moved parts/b.inc, 3 removed parts/b.inc"},
		{"prose that becomes code", []files{{"a.md": page(intro, retry)}, {"a.md": page(intro, "```\n"+retry+"\n```")}},
			"1 born a.md"},
		{"an unclosed fence", []files{{"a.md": page(intro, retry, outro)}, {"a.md": page("```", intro, retry, outro)}},
			"1 born a.md, 2 reworded a.md"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			expect(t, linear(t, c.commits...), c.want, Query{Words: "usually retried"})
		})
	}
}

func TestARenameThatChangesHowMarkupReadsRewordsNothing(t *testing.T) {
	const marked, read = "A failed request is ''usually'' retried.", "A failed request is usually retried."
	h := linear(t, files{"a.md": page(marked)}, files{"a.md": gittest.Gone, "a.wiki": page(marked)},
		files{"a.wiki": page(intro, marked)})
	expect(t, h, "1 born a.md, 2 moved a.wiki", Query{Path: "a.wiki", Line: 3})
	p, err := Trace(open(t, h), Query{Path: "a.wiki", Line: 3})
	if err != nil || p.Revisions[0].Text != marked || p.Revisions[1].Text != read || p.Text != read {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestANamedFileIsReadWhateverItsType(t *testing.T) {
	h := linear(t, files{"main.go": page(intro, retry)}, files{"main.go": page(intro, never)})
	expect(t, h, "1 born main.go, 2 reworded main.go", Query{Path: "main.go", Line: 3},
		Query{Path: "main.go", Words: "usually retried"})
}

func TestCorrections(t *testing.T) {
	h := linear(t,
		files{"a.md": page(intro, retry, outro), "b.md": page(timeout)},
		files{"a.md": page(intro, never, outro)},
		files{"a.md": page(intro, never+" Or not.", outro), "b.md": page(intro)},
		files{"a.md": page(intro, outro)})
	repo := open(t, h)
	for _, c := range []struct {
		begins   gittest.Commit
		descends Place
		want     string
	}{
		{0, Place{}, "1 born a.md, 2 reworded a.md, 3 reworded a.md, 4 removed a.md"},
		{2, Place{}, "2 born a.md, 3 reworded a.md, 4 removed a.md"},
		{0, Place{"main~2", "b.md", 1}, "1 born b.md, 3 reworded a.md, 4 removed a.md"},
		{3, Place{"main~3", "b.md", 1}, "1 born b.md, 3 reworded a.md, 4 removed a.md"},
		{4, Place{}, "neither reworded nor moved it"},
		{0, Place{"main^", "b.md", 1}, "has no wording that came after that one"},
		{0, Place{"main~2", "b.md", 9}, "line 9 of b.md is not in a paragraph"},
		{0, Place{"v9", "b.md", 1}, `unknown revision "v9"`},
	} {
		q := Query{Words: "never retried", DescendsFrom: c.descends}
		if c.begins != 0 {
			q.BeginsAt = h.Hash(c.begins)
		}
		got := strings.Join(summary(t, h, repo, q), ", ")
		if isError := !strings.Contains(c.want, "born"); got != c.want && (!isError || !strings.Contains(got, c.want)) {
			t.Errorf("%+v:\n got %s\nwant %s", q, got, c.want)
		}
	}
}
