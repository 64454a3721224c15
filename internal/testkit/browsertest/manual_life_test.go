package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"letopis/internal/history/archive"
	"letopis/internal/testkit/storytest"
)

// serveManual publishes a made-up manual, and returns the address of its front page.
func serveManual(t *testing.T, m storytest.Manual) string {
	t.Helper()
	return serve(t, os.DirFS(storytest.New(t).Manual(m).Dir())) + "en/" + storytest.ManualKey + "/"
}

func inBlock(id, selector string) string { return fmt.Sprintf(`[id="%s"] %s`, id, selector) }

// livesOpen waits until just so many lives are shown whole.
func (b *tab) livesOpen(count int) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelectorAll(".life").length === %d && document.querySelectorAll(".life-steps").length === %[1]d`, count))
}

func TestAParagraphsLifeIsToldInOrder(t *testing.T) {
	m := storytest.KettleManual()
	id := m.Paragraph("A request").ID
	b := open(t, serveManual(t, m)+"docs/retries/")
	if eval[bool](b, `performance.getEntriesByType("resource").some((r) => r.name.endsWith("lives.json"))`) {
		t.Error("the lives were loaded before anyone asked")
	}
	b.shows(inBlock(id, ".chip"), "3 wordings", "3 threads")
	b.click(inBlock(id, ".chip"))
	b.livesOpen(1)
	b.shows(".life .step-about",
		"3 March 2025 wording 3 #70 Promise again Writer back to wording 1",
		"4 April 2023 #50 Say never reader not merged",
		"28 November 2022 #48 When is it retried? open for 3 years",
		"2 February 2022 wording 2 · v1.0 #12 Soften the promise Writer",
		"1 January 2020 wording 1 Edit of 2020-01-01 Writer")
	b.shows(".life del", "usually", "usually")
	b.shows(".life ins", "never", "usually")
	b.shows(".step-talk .remark-on", "reader quotes wording 2 · 28 November 2022 Which ones?")
	b.shows(".step-reworded .remark-on", "reviewer on these lines · 1 February 2022 Too vague.")
	b.shows(".life-foot > span", "Comments were found automatically, and have not been checked.")
	b.click(".step-moved summary")
	b.shows(".step-moved details p", "1 July 2020 · Moved to docs/retries.md", "1 June 2020 · Moved to retries.md")

	b.click(inBlock(m.Paragraph("attempts = 2").ID, ".chip"))
	b.click(inBlock(m.Paragraph("attempts | 3").ID, "summary"))
	b.livesOpen(3)
	b.shows(".life code mark", "3", "2")
	b.shows(".life-row .step-what", "First appeared in docs/retries.md. The words have not changed since.")
	b.audit()
}

func TestALifeHasAnAddressAndYieldsToTheKeyboard(t *testing.T) {
	m := storytest.KettleManual()
	id := m.Paragraph("A request").ID
	b := open(t, serveManual(t, m)+"docs/retries/")
	summary := fmt.Sprintf(`document.querySelector(%q)`, inBlock(id, "summary"))
	eval[bool](b, "("+summary+".focus(), true)")
	b.press(kb.Enter)
	b.livesOpen(1)
	b.until(`location.hash === "#` + id + `"`)
	b.press(kb.Tab)
	b.until(`document.activeElement.matches(".life a")`)
	b.press(kb.Escape)
	b.livesOpen(0)
	b.until(`location.hash === "" && document.activeElement === ` + summary)

	b.press(" ")
	b.livesOpen(1)
	b.reload()
	b.shows(inBlock(id, ".step-born .step-words"), "A request is retried.")
	eval[bool](b, `(history.back(), true)`)
	b.until(`location.hash === ""`)
	b.livesOpen(0)
}

func TestAnOldAddressFindsItsParagraph(t *testing.T) {
	m := storytest.KettleManual()
	id, front := m.Paragraph("A request").ID, serveManual(t, m)
	b := newTab(t)
	for _, c := range []struct{ what, address, leadsTo string }{
		{"a removed paragraph", "docs/retries/#90be000000", "90be000000"},
		{"a paragraph of another page", "docs/setup/#" + id, id},
		{"a page's former address", "retries/#" + id, id},
	} {
		t.Log(c.what)
		b.visit(front)
		eval[string](b, fmt.Sprintf(`location.href = %q`, front+c.address))
		b.until(fmt.Sprintf(`location.href === %q && document.querySelector(%q)?.checkVisibility()`,
			front+"docs/retries/#"+c.leadsTo, inBlock(c.leadsTo, ".life-steps")))
	}
}

func TestALifeThatFailsToLoadCanBeTriedAgain(t *testing.T) {
	m := storytest.KettleManual()
	b := open(t, serveManual(t, m)+"docs/retries/")
	eval[bool](b, `(window.online = fetch, window.fetch = () => Promise.reject(new Error("offline")), true)`)
	b.click(inBlock(m.Paragraph("A request").ID, ".chip"))
	b.until(`document.querySelector(".life .failed")`)
	b.shows(".life .brief p:first-child", "Last changed on 3 March 2025 · #70 Promise again")
	eval[bool](b, `(window.fetch = online, true)`)
	b.click(".life .failed button")
	b.livesOpen(1)
}

func TestAnOpenLifeSurvivesTheLanguageSwitch(t *testing.T) {
	b := open(t, serveProject(t)+"en/manuals/kettle/reference/request/")
	b.click(".margin .chip.talk")
	b.livesOpen(1)
	wordings := b.texts(".life .step-words")
	b.click("a[data-language=ru]")
	b.until(`document.documentElement.lang === "ru"`)
	b.livesOpen(1)
	b.shows(".life .step-words", wordings...)
	b.shows(".step-attempt .chip", "не влит")
	b.audit()
}

func TestAManualsPageWithoutScriptsGivesLastChangesAndThreads(t *testing.T) {
	m := storytest.KettleManual()
	id := m.Paragraph("A request").ID
	b := openWithoutScripts(t, serveManual(t, m)+"docs/retries/")
	b.shows(inBlock(id, ":is(.words, .age)"), "A request is retried.", "2025")
	b.click(inBlock(id, ".chip"))
	b.shows(inBlock(id, ".brief :is(p, li)"), "Last changed on 3 March 2025 · #70 Promise again", "Threads, found automatically:",
		"#12 Soften the promise", "#48 When is it retried? · still open", "#50 Say never")
	b.click(".manual-gone > summary")
	b.shows(".manual-gone .words", "Retries cannot be switched off.")
}

func TestHostileCommentsInALifeStayText(t *testing.T) {
	const hostile = `<img src=x onerror="console.error(1)">`
	m := storytest.ManualOf(map[string]string{"a.md": "Words.\n"})
	m.Discussed("a.md", 1, archive.StateOpen, "2021-01-01", hostile)
	m.Files["a.md"].Threads[0].URL = "javascript:console.error(1)"
	p := m.Paragraph("Words")
	p.Revisions[0].Author, p.Revisions[0].Subject, p.Revisions[0].Release = hostile, hostile, hostile
	p.Attempts = []archive.ManualAttempt{{Thread: 1, Text: hostile}}
	p.Mentions = []archive.ManualMention{{
		Kind: "quote", Thread: 1, Comment: "issuecomment-1", Author: hostile, Date: storytest.When("2021-01-02"), Said: hostile, URL: "javascript:1",
	}}
	b := open(t, serveManual(t, m)+"a/#"+p.ID)
	if got := strings.Count(b.texts(".life")[0], hostile); got != 7 {
		t.Errorf("the text is spelt out %d times, want 7: %q", got, b.texts(".life"))
	}
	if eval[bool](b, `Boolean(document.querySelector(".life :is(img, a[href^=javascript])"))`) {
		t.Error("the life has a picture, or a link that runs a script")
	}
}

// A manual's page loads only a part of the site's styles, so a rule that it needs could be put in the wrong file.
func TestAManualsPageLooksTheSameWithAllTheSitesStyles(t *testing.T) {
	b := open(t, serveProject(t)+"en/manuals/kettle/reference/request/")
	b.click(".margin .chip.talk")
	b.livesOpen(1)
	changed := eval[[]string](b, `(async () => {
		const elements = [...document.querySelectorAll("body *")];
		const properties = ["display", "color", "background", "font", "margin", "padding", "border", "width", "height"];
		const looks = () => elements.map((e) => getComputedStyle(e)).map((style) => properties.map((p) => style[p]).join());
		const before = looks();
		const sheet = document.querySelector('[href$="/manual-base.css"]');
		const whole = Object.assign(document.createElement("link"), { rel: "stylesheet", href: sheet.href.replace("manual-base", "site") });
		await new Promise((loaded) => sheet.after(Object.assign(whole, { onload: loaded })));
		return looks().flatMap((look, i) => (look === before[i] ? [] : [elements[i].cloneNode().outerHTML]));
	})()`)
	if len(changed) > 0 {
		t.Errorf("these need styles that the page does not load: %q", changed)
	}
}
