package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/emulation"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	st "letopis/internal/testkit/storytest"
	"letopis/internal/text/document"
)

// serveCards publishes one page of cards over a site's archive, and returns its address.
func serveCards(t *testing.T, site *st.Site, cards ...string) string {
	t.Helper()
	page := "---\ntitle: Quotes\n---\n" + st.Cards(cards...)
	site.Must(os.CopyFS(site.Dir(), fstest.MapFS{"content/s.en.md": {Data: []byte(page)}}))
	return serve(t, os.DirFS(site.Dir())) + "en/s/"
}

const commentWithStructure = "First. Then:\n```\nif a:\n    b()\n```\n- one\n  - two\n\n> Theirs.\n\nMine.\n\nNo, it is not safe. Last."

func serveACut(t *testing.T) string {
	site := st.New(t).Thread(st.Issue, st.Talk(st.Said("ann", "2022-01-01", commentWithStructure)))
	return serveCards(t, site, "quote a/b#1 opening from=First to=First from=safe to=safe")
}

func TestQuoteCutOpensWithoutScripts(t *testing.T) {
	b := openWithoutScripts(t, serveACut(t))
	b.shows(".original", "First. […] No, it is not safe.")
	b.click(".cut > summary")
	b.shows(".original .cut li li", "two")
	b.shows(".original .cut blockquote", "ann quotes Theirs.")
	if got := eval[string](b, `document.querySelector(".cut pre").innerText`); got != "if a:\n    b()" {
		t.Errorf("the code is %q", got)
	}
}

func TestQuoteContextIsQuietAndReadable(t *testing.T) {
	b := open(t, serveACut(t))
	const differs = `{ const context = document.querySelector(".context");
		getComputedStyle(context).color !== getComputedStyle(context.parentElement).color }`
	if !eval[bool](b, differs) {
		t.Error("the context looks like the quoted words")
	}
	eval[bool](b, `document.querySelectorAll("details").forEach((e) => e.open = true), true`)
	b.audit()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.shows(".original .caption", "ann quotes")
	if !eval[bool](b, differs) {
		t.Error("on paper, the context looks like the quoted words")
	}
}

// fitsAPhone fails the test for each card in which something is wider than its place at 360 px.
// Only a table of more columns than mostColumns may scroll, within itself.
func (b *tab) fitsAPhone() {
	b.t.Helper()
	const mostColumns = 5
	b.resize(360)
	for _, card := range eval[[]string](b, fmt.Sprintf(`[document.documentElement, ...document.querySelectorAll(".quote, .quote :not(.unseen)")]
		.filter((e) => e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0)
		.filter((e) => ![...e.closest("table")?.rows ?? []].some((row) => row.cells.length > %d))
		.map((e) => e.tagName + " of " + e.closest(".quote")?.querySelector(".source").href)`, mostColumns)) {
		b.t.Errorf("%s scrolls sideways", card)
	}
}

func TestQuotesOfAHundredRealThreadsFitAPhone(t *testing.T) {
	site := st.New(t)
	var cards []string
	for i, thread := range st.Bips(t, 100) {
		ref := source.Thread{Owner: "a", Repo: "b", Number: i + 1}
		site.Thread(ref, thread)
		for _, c := range thread.Comments {
			if c.ID != source.Opening {
				cards = append(cards, fmt.Sprintf("quote %s#%s", ref, c.ID))
			} else if document.ParseComment(c.Body, "").Text != "" {
				cards = append(cards, fmt.Sprintf("quote %s opening", ref))
			}
		}
	}
	b := open(t, serveCards(t, site, cards...))
	if got := eval[int](b, `document.querySelectorAll(".quote:has(.standing.ok):has(.said)").length`); got != len(cards) {
		t.Errorf("%d cards of %d have their words", got, len(cards))
	}
	b.fitsAPhone()
}

func TestQuotesOfOddCommentsTakeBoundedRoom(t *testing.T) {
	const size = 30_000
	comments, cards := []archive.Comment{st.Said("ann", "2022-01-01", "Hello.")}, []string{}
	for _, body := range []string{
		strings.Repeat("a\n\n", size/3), strings.Repeat("a\n", 3000), strings.Repeat("w", size), "```\n" + strings.Repeat("w", size),
		strings.Repeat(">", 60) + " deep words", strings.Repeat("1. ", 30) + "deep words", strings.Repeat("<dl><dd>", 100) + "deep words",
		strings.Repeat("<table><td>", 60) + "deep words", strings.Repeat("<sup>a", 300), "999999999. a",
		"z" + strings.Repeat("\u0301", size/2), "<table>" + strings.Repeat("<td colspan=1000 rowspan=9999>a", 100),
		strings.Repeat("|a", 500) + "\n" + strings.Repeat("|-", 500), strings.Repeat("﷽", 2000), "a|b\n-|-\n" + strings.Repeat("w", 500) + "|`" + strings.Repeat("w", 500) + "`",
	} {
		cards = append(cards, fmt.Sprintf("quote a/b#1#issuecomment-%d", len(comments)))
		comments = append(comments, st.Said("bob", "2022-01-02", body))
	}
	b := open(t, serveCards(t, st.New(t).Thread(st.Issue, st.Talk(comments...)), cards...))
	b.fitsAPhone()
	// A comment just short of having a frame of its own takes about this much of a phone.
	const tallest = 20_000
	for i, height := range eval[[]int](b, `[...document.querySelectorAll(".quote")].map((e) => e.offsetHeight)`) {
		if height > tallest {
			t.Errorf("%.40q takes %d px", comments[i+1].Body, height)
		}
	}
}

func TestSampleHasACardOfEachKind(t *testing.T) {
	b := open(t, serveProject(t)+"en/stories/usually/")
	b.shows(".of-commit .tag:has(+ .source)", "commit message")
	b.shows(".of-file figcaption > b", "The file on 16 September 2025")
	b.shows(".revision .said", "Other methods are never retried.")
	b.counts(".of-page .cut > span", 0)
	b.click(".of-page .cut > summary")
	b.counts(".of-page .cut > span", 1)
	b.fitsAPhone()

	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.shows(".of-page .on-paper", "https://notes.example/kettle-retries")
}
