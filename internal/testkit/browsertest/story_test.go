package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"letopis/internal/testkit"
)

// The sample's paragraph.
const (
	firstWording  = "A failed request is always retried up to the limit you set."
	secondWording = "A failed request is usually retried up to the limit you set, unless repeating it looks unsafe."
	thirdWording  = "A failed GET is retried up to the limit you set. Other methods are never retried."
)

func (b *tab) counts(selector string, want int) {
	b.t.Helper()
	if got := len(b.texts(selector)); got != want {
		b.t.Errorf("%d of %s are visible, want %d", got, selector, want)
	}
}

func TestStoryReadingIsRemembered(t *testing.T) {
	b := open(t, serveProject(t)+"ru/stories/usually/")
	pairs := len(b.texts(".pair"))
	if pairs == 0 {
		t.Fatal("the sample has no translations")
	}
	b.counts(`.pair > .original > blockquote[lang="en"]`, pairs)
	b.counts(".pair > .translation", pairs)

	b.click(`[data-module="reading"] [value="translation"]`)
	b.reload()
	b.shows(`[data-module="reading"] [aria-pressed="true"]`, "Перевод")
	b.counts(".pair > .original", 0)
	b.counts(".pair > .translation", pairs)

	b.click(`[data-module="reading"] [value="original"]`)
	b.counts(".pair > .original", pairs)
	b.counts(".pair > .translation", 0)
}

func TestStoryCardsOpen(t *testing.T) {
	b := open(t, serveProject(t)+"en/stories/usually/")
	const card = ".quote:has(.context):has(.more blockquote)"
	b.counts(`.translation, [data-module="reading"], .more`, 0)
	b.shows(card+" .context", ", in those very words and with a list of methods,")
	b.click(card + " .exhibit-foot details:nth-of-type(1) summary")
	b.shows(card+" .more blockquote p", "We retry a request only when sending it twice cannot do harm")
	b.click(card + " .exhibit-foot details:nth-of-type(2) summary")
	b.shows(card+" .more > p:first-child", secondWording)

	b.click(card + " .address")
	b.until(fmt.Sprintf(`document.querySelector(%q).matches(":target")`, card))
	b.click(".lens .wide .mark:last-of-type")
	b.shows(":target", "This week")
	b.click(".map a.band:nth-of-type(3)")
	b.shows(":target [aria-current]", "3")

	b.click(`:target [value="sides"]`)
	b.shows(":target .sides > div", "BEFORE "+secondWording, "AFTER "+thirdWording)
	b.click(`:target [value="clean"]`)
	b.shows(":target .wording", thirdWording)
}

func TestStoryHistoryViewer(t *testing.T) {
	address := serveProject(t) + "en/stories/usually/"
	b := open(t, address)
	b.shows(".history li strong", "Wording 3 · never")
	b.click(`.history [value="previous"]`)
	b.shows(".history del", "always")
	b.click(`.history [value="clean"]`)
	b.shows(".history .wording", secondWording)

	// The last step keeps the focus, so that the keyboard can go back.
	eval[bool](b, `document.querySelector('.history [value="previous"]').focus(), true`)
	b.press(kb.Enter + kb.Enter)
	b.shows(".history .wording", firstWording)
	b.shows(".history :focus", "←")

	b.click(`.history [value="sides"]`)
	eval[bool](b, `{ const list = document.querySelector(".history select"); list.value = "3"; list.dispatchEvent(new Event("change")) }`)
	b.shows(".history .sides > div", "WORDING 1 · ALWAYS "+firstWording, "WORDING 3 · NEVER "+thirdWording)

	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.counts(".history .wording", 3)
	b.counts(".story button, .story select", 0)

	open(t, address+"#retries-history.2").shows(".history li strong", "Wording 2 · usually")
}

func TestStoryComparisonHasAnAddress(t *testing.T) {
	address := serveProject(t) + "en/stories/usually/"
	b := open(t, address)
	if hash := eval[string](b, "location.hash"); hash != "" {
		t.Errorf("opening the page changed its address to %s", hash)
	}
	b.click(`.history .numbers [value="1"]`)
	eval[bool](b, `{ const list = document.querySelector(".history select"); list.value = "3"; list.dispatchEvent(new Event("change")) }`)
	// The changes lead to the later words, so they must not stand under the earlier commit alone.
	bylines := b.texts(".history .byline:not(.aside)")
	if len(bylines) != 2 || !strings.HasPrefix(bylines[0], "BEFORE Wording 1 · always Maintainer") ||
		!strings.HasPrefix(bylines[1], "AFTER Wording 3 · never Technical Writer") {
		t.Errorf("the heading is %q", bylines)
	}
	b.click(`.history [value="sides"]`)
	shared := eval[string](b, `document.querySelector(".history a.address").href`)
	if now := eval[string](b, "location.href"); now != shared || shared != address+"#retries-history.3-1.sides" {
		t.Fatalf("the address is %s, and the card's link is %s", now, shared)
	}

	b = open(t, shared)
	b.shows(".history .sides > div", "WORDING 1 · ALWAYS "+firstWording, "WORDING 3 · NEVER "+thirdWording)
	b.shows(`.history [aria-pressed="true"]`, "1", "Side by side")
	b.until(`document.querySelector(".history").getBoundingClientRect().top < innerHeight`)
	eval[bool](b, `location.hash = "retries-history.2.clean", true`)
	b.until(`!document.querySelector(".history .earlier")`)
	b.shows(".history .wording", secondWording)

	open(t, address+"#retries-history.1-9").shows(".history li strong", "Wording 3 · never")
}

func TestStoryWithoutScripts(t *testing.T) {
	b := openWithoutScripts(t, serveProject(t)+"ru/stories/usually/")
	b.counts(".history .wording", 3)
	b.counts(".story button, .story select", 0)
	b.click(".quote .exhibit-foot summary")
	b.counts(".more", 1)
}

func TestStoryIsAccessibleFetchedOrNot(t *testing.T) {
	b := open(t, serveProject(t)+"ru/stories/usually/")
	eval[bool](b, `document.querySelectorAll(".exhibit-foot details:first-of-type").forEach((e) => e.open = true), true`)
	b.click(`.history [value="sides"]`)
	b.audit()

	text, err := os.ReadFile(filepath.Join(testkit.Root(t), "content", "stories", "usually.ru.md"))
	if err != nil {
		t.Fatal(err)
	}
	b.visit(serveFiles(t, map[string]string{"content/usually.ru.md": string(text)}) + "ru/usually/")
	b.counts(".standing.ok", 0)
	b.counts(".history li", 3)
	b.audit()
}
