package translation

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"letopis/internal/history/archive"
	"letopis/internal/page"
)

var languages = []string{"ru", "en"}

func versions(t *testing.T, ru, en string) Versions {
	t.Helper()
	content, problems := new(page.Loader).Load(fstest.MapFS{
		"content/x.ru.md": {Data: []byte(ru)}, "content/x.en.md": {Data: []byte(en)},
	}, languages)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return Group(content.Pages, languages)[0]
}

const original = "---\ntitle: Тема\n---\nНачало.\n\n## А\n\n> раз два\n\n## Б\n\n[три](a.md)\n\n## В\n\n```sh\nls\n```\n"

func TestChanges(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{"\n", "\r\n", ""},
		{"> раз два", ">  раз\n> два\n\n", ""},
		{"title: Тема", "title: Тема\ndate: 2026-01-02\ntags: [a]", ""},
		{"Тема", "Другая", "changed title"},
		{"Начало", "Вступление", "changed introduction"},
		{"Начало.\n", "", "removed introduction"},
		{"a.md", "b.md", "changed section б"},
		{"ls", "ls -l", "changed section в"},
		{"## Б", "## Бэ", "changed section бэ"},
		{"## Б", "## Новое\n\n## Б", "added section новое"},
		{"## А", "## А\n\nещё\n\n## А", "added section а"},
		{"## Б\n\n[три](a.md)\n", "", "removed section б"},
		{"## А\n\n> раз два\n\n## Б\n\n[три](a.md)", "## Б\n\n[три](a.md)\n\n## А\n\n> раз два", "moved section а"},
	} {
		lock, then := Lock{}, versions(t, original, "Text")
		now := versions(t, strings.ReplaceAll(original, c.old, c.now), "Other text")
		if changes := lock.Changes(now[1], now[0]); changes != nil {
			t.Errorf("never marked, yet %v", changes)
		}
		lock.Mark(then[1], then[0])
		var got []string
		for _, change := range lock.Changes(now[1], now[0]) {
			got = append(got, strings.TrimSpace(fmt.Sprint(change.How, " ", change.Part, " ", change.ID)))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%q to %q: got %q, want %q", c.old, c.now, got, c.want)
		}
	}
}

// Locks are committed, so a digest made one way must always be made that way.
func TestDigestIsTheHashOfTheWords(t *testing.T) {
	// printf '## А раз два' | sha256sum
	if got := markOf(versions(t, original, "")[0]).Sections[1].Digest; got != "9cc4c7102a97" {
		t.Errorf("digest %s", got)
	}
}

func TestMarksBothWaysAgree(t *testing.T) {
	lock, v := Lock{}, versions(t, "Раз", "One")
	lock.Mark(v[1], v[0])
	lock.Mark(v[0], v[1])
	v = versions(t, "Два", "Two")
	lock.Mark(v[1], v[0])
	for _, s := range lock.Survey([]Versions{v}, languages) {
		if s.State != Current {
			t.Errorf("%s is %s", s.File, s.State)
		}
	}
}

func TestCompareQuotes(t *testing.T) {
	quote := func(thread, words string) string { return "::: quote " + thread + "\n> " + words + "\n\nx\n:::\n" }
	v := versions(t,
		quote("a/b#1", "same")+quote("a/b#2", "these words")+quote("a/b#3", "only here"),
		quote("https://github.com/a/b/issues/1/", "same")+quote("a/b#2", "other words")+quote("a/b#4", "only there"))
	var got []string
	for _, p := range CompareQuotes(v, archive.Open(fstest.MapFS{})).Sorted() {
		got = append(got, p.String()+" "+p.Message)
	}
	want := `content/x.en.md:6:1 this quotes another passage of a/b#2 than content/x.ru.md:6:1 does
content/x.en.md:11:1 content/x.ru.md does not quote this passage of a/b#4
content/x.ru.md:11:1 content/x.en.md does not quote this passage of a/b#3`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
