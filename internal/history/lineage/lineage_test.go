package lineage

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"letopis/internal/history/gitrepo"
	"letopis/internal/testkit/gittest"
)

type files = gittest.Files

const (
	intro   = "Kettle is a small client for making requests over an unreliable network."
	retry   = "A request that fails is usually retried three times, with a growing pause between the attempts."
	never   = "A request that fails is never retried more than three times, with a growing pause between the attempts."
	timeout = "Each attempt has its own deadline, which starts when the connection is opened."
	outro   = "Report anything surprising on the project's tracker, together with a debug log."
)

func page(paragraphs ...string) string { return strings.Join(paragraphs, "\n\n") + "\n" }

func open(t *testing.T, h *gittest.History) *gitrepo.Repo {
	t.Helper()
	return openDir(t, h.Write())
}

func openDir(t *testing.T, dir string) *gitrepo.Repo {
	t.Helper()
	repo, err := gitrepo.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(repo.Close)
	return repo
}

// summary traces a paragraph, and gives each revision as "commit change path".
func summary(t *testing.T, h *gittest.History, repo *gitrepo.Repo, q Query) []string {
	t.Helper()
	p, err := Trace(repo, q)
	if err != nil {
		return []string{err.Error()}
	}
	return revisionLines(h, p.Revisions)
}

// expect checks that each query gives the revisions listed, with commas between.
func expect(t *testing.T, h *gittest.History, want string, queries ...Query) {
	t.Helper()
	repo := open(t, h)
	for _, q := range queries {
		if got := strings.Join(summary(t, h, repo, q), ", "); got != want {
			t.Errorf("%+v:\n got %s\nwant %s", q, got, want)
		}
	}
}

func linear(t *testing.T, commits ...files) *gittest.History {
	h := gittest.New(t)
	for _, changes := range commits {
		h.Commit("Change", changes)
	}
	return h
}

func words(phrases ...string) (queries []Query) {
	for _, w := range phrases {
		queries = append(queries, Query{Words: w})
	}
	return queries
}

func TestLinearHistories(t *testing.T) {
	const (
		ruIntro = "Чайник — небольшая библиотека для работы в ненадёжной сети."
		ruOld   = "Неудачный запрос обычно повторяется трижды, и пауза между попытками растёт."
		ruNew   = "Библиотека повторяет неудачные запросы, увеличивая паузу с каждой попыткой."
		ruOutro = "О странном поведении сообщайте разработчикам."
	)
	windows1251, _ := charmap.Windows1251.NewEncoder().String(page(ruIntro, ruOld))
	var huge []string
	for i := range 60_000 {
		huge = append(huge, fmt.Sprint(i, "w"))
	}
	option := func(name, does string) string {
		return fmt.Sprintf("* `%s` - (Optional) %s This can also be set in the environment, or in the settings file.",
			name, does)
	}
	for _, c := range []struct {
		name    string
		commits []files
		queries []Query
		want    string
	}{
		{"wrapping, markup, link targets and line endings are no change", []files{
			{"a.md": page(intro, retry)},
			{"a.md": page(intro, strings.Replace(retry, " retried ", "\n[retried](r.html) ", 1))},
			{"a.md": page(intro, "-> "+strings.Replace(retry, "usually retried", "**usually** [`retried`][r]", 1),
				"[r]: /retry")},
			{"a.md": "\ufeff" + strings.ReplaceAll(page("---\ntitle: A\n---", intro, "<Note>\n    "+retry+"\n</Note>"),
				"\n", "\r\n")},
		}, append(words("Usually retried, three"), Query{Path: "a.md", Line: 8}), "1 born a.md"},
		{"words across a line break and a link", []files{
			{"a.md": page("A request is [usually\nretried](https://example.org/long/way) three times over.")},
		}, words("is usually retried three", "is [usually retried](elsewhere.md) three"), "1 born a.md"},
		{"a tag inside a word", []files{{"a.wiki": page("The key k<sub>par</sub> is that of the parent.")}},
			words("key kpar is"), "1 born a.wiki"},
		{"a revert is a new revision", []files{{"a.md": page(retry)}, {"a.md": page(never)}, {"a.md": page(retry)}},
			words("usually retried", "never retried"), "1 born a.md, 2 reworded a.md, 3 reworded a.md"},
		{"a rewrite in place", []files{
			{"a.md": page(intro, retry, outro)},
			{"a.md": page(intro,
				"Kettle makes up to three more attempts at a failed request, and waits longer before each.", outro)},
		}, words("usually retried", "waits longer"), "1 born a.md, 2 reworded a.md"},
		{"another subject in the same place is a birth",
			[]files{{"a.md": page(intro, retry, outro)}, {"a.md": page(intro, timeout, outro)}},
			words("own deadline"), "2 born a.md"},
		{"and the paragraph that it replaced is removed",
			[]files{{"a.md": page(intro, retry, outro)}, {"a.md": page(intro, timeout, outro)}},
			words("usually retried"), "1 born a.md, 2 removed a.md"},
		{"a passage let out of a comment is born then", []files{
			{"a.md": page("<!--", retry, "-->")}, {"a.md": page(intro, "<!--", retry, "-->")},
			{"a.md": page(intro, retry)}, {"a.md": page(intro, retry, outro)},
			{"a.md": page(intro, "<!--", retry, "-->")},
		}, words("usually retried"), "3 born a.md, 5 removed a.md"},
		{"a copy is born at the copy", []files{{"a.md": page(intro, retry)}, {"b.md": page(outro, retry)}},
			[]Query{{Path: "b.md", Line: 3}, {Path: "b.md", Words: "usually retried"}}, "2 born b.md"},
		{"a copy within the file", []files{{"a.md": page("# One", intro, retry)},
			{"a.md": page("# Two", outro, retry, "# One", intro, retry)}},
			[]Query{{Path: "a.md", Line: 5}}, "2 born a.md"},
		{"a sibling with a better successor", []files{{"a.md": page(intro, retry)},
			{"a.md": page(intro, never, strings.Replace(retry, "three", "four", 1))}},
			words("never retried"), "2 born a.md"},
		{"options that share only boilerplate", []files{
			{"a.md": page(option("host", "Where to connect."), option("port", "Which port to use."),
				option("user", "Whom to log in as."))},
			{"a.md": page(option("host", "Where to connect."), option("user", "Whom to log in as."),
				option("quiet", "Print less."))},
		}, words("print less"), "2 born a.md"},
		{"each part of a split, in another file too", []files{
			{"a.md": page(intro, retry+" "+timeout)}, {"a.md": page(intro, retry), "b.md": page("# Deadlines", timeout)},
		}, []Query{{Path: "b.md", Line: 3}}, "1 born a.md, 2 reworded b.md"},
		{"the lesser part of a join goes on in the whole", []files{
			{"a.md": page(retry)}, {"a.md": page(retry, "That default can be changed for each separate call.")},
			{"a.md": page(retry + " This default can be changed for each separate call.")},
		}, words("that default can"), "2 born a.md, 3 reworded a.md"},
		{"a rename spread over two commits", []files{
			{"a.md": page(intro, retry)}, {"a.md": gittest.Gone}, {"main.go": "package main"},
			{"b.md": page(intro, retry)}, {"b.md": page(intro, never)},
		}, append(words("usually retried", "never retried"), Query{Path: "a.md", Words: "usually retried"}),
			"1 born a.md, 4 moved b.md, 5 reworded b.md"},
		{"a rename spread over two commits, with an edit", []files{
			{"a.md": page(intro, retry, outro)}, {"a.md": gittest.Gone}, {"b.md": page(intro, never, outro)},
		}, words("usually retried", "never retried"), "1 born a.md, 3 reworded b.md"},
		{"any path with any wording", []files{
			{"a.md": page(intro, retry)}, {"a.md": page(intro, never)}, {"a.md": gittest.Gone, "b.mdx": page(intro, never)},
			{"b.mdx": page(intro), "c.md": page(outro, never)}, {"c.md": gittest.Gone},
		}, []Query{{Path: "b.mdx", Words: "usually retried"}, {Path: "./c.md", Words: "usually retried"},
			{Path: "a.md", Words: "never retried"}},
			"1 born a.md, 2 reworded a.md, 3 moved b.mdx, 4 moved c.md, 5 removed c.md"},
		{"a version's folder continues the one that it was copied from", []files{
			{"v1.9.x/a.md": page(intro, retry)}, {"v1.10.x/a.md": page(intro, retry)}, {"v1.10.x/a.md": page(intro, never)},
			{"v1.11.x/a.md": page(intro, never)}, {"v1.12.x/a.md": page(intro, never)},
		}, []Query{{Path: "v1.11.x/a.md", Words: "never retried"}, {Path: "v1.11.x/a.md", Words: "usually retried"}},
			"1 born v1.9.x/a.md, 2 moved v1.10.x/a.md, 3 reworded v1.10.x/a.md, 4 moved v1.11.x/a.md"},
		{"Russian, where a rewrite changes every ending", []files{
			{"доки/повторы.md": page(ruIntro, ruOld, ruOutro)}, {"доки/повторы.md": page(ruIntro, ruNew, ruOutro)},
		}, append(words("ПОПЫТКАМИ РАСТЕТ"), Query{Path: "доки/повторы.md", Line: 3}),
			"1 born доки/повторы.md, 2 reworded доки/повторы.md"},
		{"a change of encoding or Unicode form is no change", []files{
			{"a.md": windows1251}, {"a.md": norm.NFD.String(page(ruIntro, ruOld))}, {"a.md": page(ruIntro, ruOld)},
		}, words("неудачный запрос", norm.NFD.String("неудачный запрос")), "1 born a.md"},
		{"a decomposed path", []files{{norm.NFD.String("чайник.md"): page(ruOld)}},
			[]Query{{Path: "чайник.md", Line: 1}, {Path: "чайник.md", Words: "запрос"}}, norm.NFD.String("1 born чайник.md")},
		{"Chinese, rewrapped and reworded", []files{
			{"文档.md": page("请求失败时通常会重试三次，每次 HTTP 尝试之间的间隔逐渐变长。")},
			{"文档.md": page("请求失败时通常会重\n试三次，每次\nHTTP 尝试之间的间隔逐渐变长。")},
			{"文档.md": page("请求失败时最多重试三次，每次 HTTP 尝试之间的间隔逐渐变长。")},
		}, words("通常会重试", "最多重试"), "1 born 文档.md, 3 reworded 文档.md"},
		{"reStructuredText to AsciiDoc to Markdown", []files{
			{"a.rst": "Retries\n=======\n\n- One item.\n- A request is ``usually`` `retried <a.html>`_ three\n  times over.\n"},
			{"a.rst": gittest.Gone,
				"a.adoc": "== Retries\n\n* One item.\n* A request is *usually* https://example.org[retried] three times over.\n"},
			{"a.adoc": gittest.Gone,
				"a.md": "# Retries\n\n1. One item.\n2. A request is _usually_ retried three times over.\n"},
		}, words("usually retried three"), "1 born a.rst, 2 moved a.adoc, 3 moved a.md"},
		{"paths that look like options and patterns", []files{
			{"--all.md": page(retry)},
			{"--all.md": gittest.Gone, ":(glob)*[a] \"b\"\n.md": page(retry), "other.md": page(intro)},
		}, append(words("--usually retried"), Query{Path: "--all.md", Words: "usually"}),
			"1 born --all.md, 2 moved :(glob)*[a] \"b\"\n.md"},
		{"symbolic links, submodules, code and binary files are not read", []files{
			{"a.md": gittest.Submodule, "link.md": gittest.Link + retry, "main.go": retry, "data.txt": "\x01\x00" + retry},
			{"a.md": gittest.Link + "b.md"}, {"a.md": page(retry)},
			{"a.md": gittest.Link + "b.md", "b.md": page(retry)}, {"b.md": gittest.Submodule},
		}, words("usually retried"), "3 born a.md, 4 moved b.md, 5 removed b.md"},
		{"a huge paragraph", []files{{"a.md": page("Old " + strings.Join(huge, " "))},
			{"a.md": page("New " + strings.Join(huge, "\n"))}},
			words("old 0w 1w"), "1 born a.md, 2 reworded a.md"},
		{"a stock phrase does not move between files alone", []files{
			{"a.md": page(intro, "For example:", retry), "b.md": page(timeout, outro)},
			{"a.md": page(intro, retry), "b.md": page(timeout, "For example:", outro)},
		}, []Query{{Path: "b.md", Line: 3}}, "2 born b.md"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			expect(t, linear(t, c.commits...), c.want, c.queries...)
		})
	}
}

func TestMerges(t *testing.T) {
	// fork makes commit 1, then a branch's commits, one commit on main, and the merge.
	fork := func(t *testing.T, branch []files, main, merge files) *gittest.History {
		h := linear(t, files{"a.md": page(intro, retry, outro)})
		var head gittest.Commit
		for _, changes := range branch {
			head = h.Commit("On the branch", changes)
		}
		h.On([]gittest.Commit{h.On([]gittest.Commit{1}, "On main", main), head}, "Merge", merge)
		return h
	}
	t.Run("a branch's rewording belongs to its own commit", func(t *testing.T) {
		h := fork(t, []files{{"a.md": page(intro, never, outro)}}, files{"a.md": page(timeout, retry, outro)},
			files{"a.md": page(timeout, never, outro)})
		expect(t, h, "1 born a.md, 2 reworded a.md", words("usually retried", "never retried")...)
	})
	t.Run("and so does its removal", func(t *testing.T) {
		h := fork(t, []files{{"a.md": page(intro, outro)}}, files{"a.md": page(timeout, retry, outro)},
			files{"a.md": page(timeout, outro)})
		expect(t, h, "1 born a.md, 2 removed a.md", words("usually retried")...)
	})
	t.Run("a branch rewrites it beyond recognition in small steps", func(t *testing.T) {
		last := files{"a.md": page(intro, timeout, outro)}
		h := fork(t, []files{{"a.md": page(intro, retry+" "+timeout, outro)}, last}, files{"a.md": page(retry, outro)},
			files{"a.md": page(timeout, outro)})
		expect(t, h, "1 born a.md, 2 reworded a.md, 3 reworded a.md", words("usually retried", "own deadline")...)
	})
	t.Run("a discarded branch leaves no trace", func(t *testing.T) {
		h := fork(t, []files{{"a.md": page(intro, never, outro)}}, files{"b.md": timeout}, nil)
		expect(t, h, "1 born a.md", words("growing pause")...)
	})
	t.Run("nor does a removal that the merge did not take", func(t *testing.T) {
		h := fork(t, []files{{"a.md": page(intro, retry)}, {"a.md": page(intro)}}, files{"b.md": timeout}, nil)
		expect(t, h, "1 born a.md", words("growing pause")...)
	})
	t.Run("a wording of the merge's own is the merge's", func(t *testing.T) {
		h := fork(t, []files{{"b.md": timeout}}, files{"c.md": outro}, files{"a.md": page(intro, never, outro)})
		expect(t, h, "1 born a.md, 4 reworded a.md", words("usually retried", "never retried")...)
	})
	t.Run("one side renames and the other rewords", func(t *testing.T) {
		h := fork(t, []files{{"a.md": page(intro, never, outro)}},
			files{"a.md": gittest.Gone, "b.md": page(intro, retry, outro)}, files{"b.md": page(intro, never, outro)})
		expect(t, h, "1 born a.md, 2 reworded a.md, 4 moved b.md", words("usually retried", "never retried")...)
	})
	t.Run("an unrelated history is merged into a folder", func(t *testing.T) {
		h := linear(t, files{"a.md": page(intro, retry)}, files{"a.md": page(intro, never)})
		h.On([]gittest.Commit{h.On(nil, "Start", files{"b.md": outro}), 2}, "Import", files{"docs/a.md": page(intro, never)})
		expect(t, h, "1 born a.md, 2 reworded a.md, 4 moved docs/a.md", words("usually retried", "never retried")...)
	})
}

func TestRevisionFacts(t *testing.T) {
	h := gittest.New(t)
	h.Commit("Start", files{"a.md": page(intro)})
	h.Tag("v0.9.0")
	h.Author = "writer@example.org"
	h.Commit("Describe retries, as asked by <reader@example.org> (#12)", files{"a.md": page(intro, "*"+retry+"*")})
	h.Tag("v0.10.0-rc1")
	h.Tag("tools/v0.1.0")
	h.Commit("Release", nil)
	h.Tag("v0.10.0")
	h.Commit("Release", nil)
	h.Tag("v0.11.0")
	h.Commit("Tighten the promise\n\nFixes #7", files{"a.md": page(never)})
	repo := open(t, h)
	p, err := Trace(repo, Query{Words: "usually retried"})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, r := range p.Revisions {
		got = append(got, fmt.Sprintf("%d|%s|%s|%s|%d|%s|%s", r.Line, r.Author, r.Date.Format("2006-01-02 15 -07"),
			r.Subject, r.Pull, r.Release, r.Text))
	}
	want := []string{
		"3|[e-mail]|2020-01-03 03 +03|Describe retries, as asked by [e-mail] (#12)|12|v0.10.0|" + retry,
		"1|[e-mail]|2020-01-06 03 +03|Tighten the promise|0||" + never,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	expect(t, h, "2 born a.md", Query{At: "v0.11.0", Words: "growing pause"}, Query{At: "main^", Path: "a.md", Line: 3})
}

func TestBadQueries(t *testing.T) {
	repo := open(t, linear(t, files{"docs/retries.md": page("# Retries", retry, never, "```\nsome code\n```"),
		"logo.png": "\x01\x00", "notes.manual": "Green tea."}))
	for _, c := range []struct {
		q    Query
		want string
	}{
		{Query{Words: "growing pause"}, "docs/retries.md:3\n      “" + retry + "”\n    docs/retries.md:5"},
		{Query{Words: "usual"}, "no paragraph of the documentation ever held"},
		{Query{Words: "…"}, "no words"},
		{Query{Path: "docs/retries.md", Words: "green tea"}, "no paragraph of docs/retries.md ever held"},
		{Query{Path: "retrys.md", Words: "usually"}, "never had a file"},
		{Query{Path: "retries.md", Line: 3}, "did you mean docs/retries.md?"},
		{Query{Path: "docs/retries.md", Line: 2}, "the nearest is at line 1"},
		{Query{Path: "docs/retries.md", Line: 99}, "the nearest is at line 7"},
		{Query{Path: "logo.png", Line: 1}, "logo.png is not text"},
		{Query{Words: "green tea"}, "not searched: notes.manual is not documentation"},
		{Query{Path: "../a.md", Line: 1}, "not inside the repository"},
		{Query{At: "v9", Words: "usually"}, `unknown revision "v9"`},
		{Query{At: "--all", Words: "usually"}, `unknown revision "--all"`},
	} {
		_, err := Trace(repo, c.q)
		wantProblem(t, err, c.want)
	}
}

func TestEachParagraphIsFoundAgainByItsName(t *testing.T) {
	const sibling, twin = "A request that fails is usually logged at once.", "This page is not finished."
	repo := open(t, linear(t, files{"a.md": page("# Request", twin, intro, sibling, retry, timeout, twin)},
		files{"a.md": page("# Request", twin, intro, sibling, never, "```\nkettle boil --retries 3\n```", twin)}))
	h := openHistory(t, repo)
	m, err := h.Survey("a.md")
	if err != nil || len(m.Gone) != 1 {
		t.Fatalf("got %+v, %v", m, err)
	}
	for _, p := range append(m.Pages[0].Paragraphs, m.Gone...) {
		q, err := h.Name(p)
		if p.Text == twin {
			wantProblem(t, err, "another paragraph with the same words")
		} else if found, err := Trace(repo, q); err != nil || found.ID != p.ID || len(strings.Fields(q.Words)) > findWords {
			t.Errorf("%q is named %+v, which finds %q, %v", p.Text, q, found.Text, err)
		}
	}
}
