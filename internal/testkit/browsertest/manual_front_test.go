package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAManualsFrontPageIsAccessibleAndLeadsToItsParagraphs(t *testing.T) {
	base, b := serveProject(t), newTab(t)
	for _, route := range []string{"en/manuals/kettle/changes.html", "ru/manuals/kettle/"} {
		b.visit(base + route)
		eval[bool](b, `document.querySelectorAll("details").forEach((d) => (d.open = true)); true`)
		b.audit()
	}
	b.click(".leads li > a")
	b.until(`document.querySelector(".block:target .life")?.textContent.includes("thirty")`)

	b.visit(base + "en/manuals/kettle/")
	b.click(".periods details[open] li a")
	b.until(`document.querySelector(".manual ins") && document.documentElement.classList.contains("ready")`)
}

func TestAManualsFrontPageNeedsNoScript(t *testing.T) {
	b := openWithoutScripts(t, serveProject(t)+"en/manuals/kettle/")
	b.shows(".leads h2", "MOST ARGUED OVER", "STILL OPEN, THOUGH THE WORDS HAVE CHANGED", "MOST REWRITTEN", "LATEST CHANGES")
	b.shows(".front-more .name a")
	b.click(".front-part > .front-more > summary")
	b.shows(".front-more .name a", "kettle_whistle")
}

func TestSearchFindsAManualBelowTheSitesOwnPages(t *testing.T) {
	base, b := serveProject(t), newTab(t)
	b.visit(base + "en/")
	titles := b.find("never retried")
	if story, page := slices.Index(titles, "The word “usually”"), slices.Index(titles, "kettle_request"); story < 0 || page < story {
		t.Errorf("found %q", titles)
	}
	// A slip is corrected to a word that only the manual has.
	if titles := b.find("clouyd"); !slices.Equal(titles, []string{"Descaling"}) {
		t.Errorf("found %q", titles)
	}
	b.press(kb.Enter)
	b.until(`location.pathname.endsWith("/en/manuals/kettle/guides/descaling/") && document.querySelector("mark.found")`)
	b.shows("mark.found", "cloudy")
}

func TestAFormerWordingIsMarkedAndOpensItsLife(t *testing.T) {
	b := open(t, serveProject(t)+"ru/")
	b.find("descale regularly")
	b.shows(".search-page .label", "ЛЕТОПИСЬ KETTLE")
	if marks := b.texts(".search-former"); len(marks) != 1 || !strings.HasPrefix(marks[0], "Прежняя редакция, 2025") {
		t.Errorf("the result is marked %q", marks)
	}
	b.audit()
	b.press(kb.Enter)
	b.until(`location.pathname.endsWith("/ru/manuals/kettle/guides/descaling/") && document.querySelector(":target .life mark.found")`)
}
