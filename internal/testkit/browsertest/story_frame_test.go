package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	st "letopis/internal/testkit/storytest"
)

// serveDispute publishes a story of a short argument about an old paragraph.
func serveDispute(t *testing.T) string {
	t.Helper()
	talk := st.Talk(st.Said("ann", "2025-01-10", "I do not think that this flag is safe. "+strings.Repeat("Far from it. ", 200)),
		st.Said("eve", "2025-01-20", "Hm."), st.Said("bob", "2025-02-10", "It is safe enough for me."), st.Said("kim", "2026-03-01", "Any news?"))
	dir := st.New(t).Thread(st.Issue, talk).Thread(st.Other, st.Talk(st.Said("ann", "2025-02-01", "See the other thread."))).
		Home(st.OldHome, "2019-03-01>2019-03-01 born The flag is safe.", "2025-01-20>2025-01-20 reworded The flag is not safe.",
			"2025-01-21>2025-01-21 reworded The flag is mostly safe.").Dir()
	text := "---\ntitle: Флаг\nkind: story\ndate: 2026-01-01\n" + st.OneHome + "\n---\n" + st.Chapters(
		"revision p on=2019-03-01\nФлаг безопасен.", `quote a/b#1 @ann from="this flag" to="is safe"`+"\nэтот флаг безопасен",
		"quote a/b#1 @ann", "quote a/b#2 @ann", "quote a/b#1 @bob\nМне хватает.", "revision p on=2025-03-01\nФлаг почти безопасен.", "history p")
	if err := os.CopyFS(dir, fstest.MapFS{"content/s.ru.md": {Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
	return serve(t, os.DirFS(dir)) + "ru/s/"
}

// showsAtTop waits until the element is in the upper part of the window.
func (b *tab) showsAtTop(selector string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`Math.abs(document.querySelector(%q).getBoundingClientRect().top - 100) < 101`, selector))
}

func TestStoryHeaderAndRailSayWhatTheyCount(t *testing.T) {
	b := open(t, serveDispute(t))
	b.shows(".story-facts li:first-child", "1 год 4 месяца задача b#1 открыта (на 1 июня 2026)")
	b.shows(".silence", "1 год 4 месяца тишины в b#2, по состоянию на 1 июня 2026 года; последняя запись — 1 февраля 2025")
	if head := b.texts(".page-head")[0]; !strings.Contains(strings.ToLower(head), "4 минуты") {
		t.Errorf("the reading time leaves the cards out: %s", head)
	}
}

func TestStoryMapOnAPhone(t *testing.T) {
	b := open(t, serveDispute(t))
	b.resize(360)
	b.shows(".legend li", "редакция", "недолгая, не в масштабе", "цитаты и события", "все комментарии", "обсуждение открыто", "время сжато")
	if leaving := eval[int](b, `[...document.querySelectorAll(".map a[href^=http] line")].filter((bar) => {
		bar.scrollIntoView({block: "center"});
		const {x, y, width, height} = bar.getBoundingClientRect();
		return document.elementFromPoint(x + width / 2, y + height / 2).closest("a[href^=http]");
	}).length`); leaving > 0 || !eval[bool](b, `!!document.querySelector(".map a[href^=http]")`) {
		t.Errorf("%d bars take a tap off the site", leaving)
	}

	// The band works again whether or not the viewer was moved on in between.
	for _, between := range []string{".history figcaption b", `.history [value="next"]`, ".history figcaption b"} {
		b.click(".band.brief")
		b.until(`document.querySelector(".history .shown").id === "p-history.2" && scrollY > innerHeight`)
		b.click(between)
	}
	b.click(".chapters summary")
	b.shows(".chapters li:nth-child(2)", "c2 10 января 2025")
	b.click(".chapters li:nth-child(2) a")
	b.showsAtTop("#c2")
	b.audit()
}

func TestStoryInTranslation(t *testing.T) {
	b := open(t, serveDispute(t))
	b.counts(".in-translation, .show-context", 0)
	b.click(`[data-module="reading"] [value="translation"]`)
	const card = ".quote:has(.show-context)"
	b.click(card + " .exhibit-foot details:last-of-type summary")
	b.shows(card+" .more.docs > :not(.byline)", "ПЕРЕВОД Флаг безопасен.")

	// Only the excerpt that leaves out "I do not think that" has the notice.
	b.counts(".show-context", 1)
	b.counts(".context", 0)
	b.click(".show-context")
	b.shows(card+" .original blockquote", "I do not think that this flag is safe.")

	b.shows(".history .stage > div", "РЕДАКЦИЯ 2 The flag is not safe.", "РЕДАКЦИЯ 3 · ПЕРЕВОД Флаг почти безопасен.")
	b.click(`.history .numbers [value="1"]`)
	b.shows(".history :is(.wording, .in-translation)", "РЕДАКЦИЯ 1 · ПЕРЕВОД Флаг безопасен.")
	b.audit()
	b.click(`[data-module="reading"] [value="original"]`)
	b.shows(".history :is(.wording, .in-translation)", "The flag is safe.")
}

func TestTheLanguageSwitchKeepsTheChapter(t *testing.T) {
	filler := strings.Repeat("Text.\n\n", 30)
	story := func(chapters ...string) string {
		return "---\ntitle: T\nkind: story\ndate: 2026-01-01\n---\n## " + strings.Join(chapters, "\n"+filler+"## ") + "\n" + filler
	}
	card := "\n" + st.Cards("event a/b#1 closed on=2025-01-01")
	address := serveFiles(t, map[string]string{
		"content/same.ru.md": story("Раз", "Два", "Три"), "content/same.en.md": story("One", "Two", "Three"),
		"content/more.ru.md": story("Раз", "Два"+card, "Три"), "content/more.en.md": story("Preface", "One", "Two"+card, "Three"),
	})
	b := newTab(t)
	for _, c := range []struct{ page, from, to string }{{"same", "два", "#two"}, {"more", "два", "#two"}, {"more", "три", ""}} {
		b.visit(address + "ru/" + c.page + "/")
		eval[bool](b, fmt.Sprintf(`document.getElementById(%q).scrollIntoView(), true`, c.from))
		b.until(`document.querySelector("a.language").hash`)
		// The click scrolls back up to the switch, as a reader must.
		b.click("a.language")
		b.until(fmt.Sprintf(`location.href === %q`, address+"en/"+c.page+"/"+c.to))
		if c.to != "" {
			b.showsAtTop(c.to)
		}
	}
}
