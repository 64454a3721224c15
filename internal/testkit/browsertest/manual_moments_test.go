package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"letopis/internal/testkit/desk"
	"letopis/internal/testkit/fakehub"
	"letopis/internal/testkit/gittest"
)

const providerPage = "en/manuals/kettle/reference/provider/"

// choose picks an option of one of the panel's lists.
func (b *tab) choose(list, value string) {
	b.t.Helper()
	eval[chromedp.Void](b, fmt.Sprintf(`Object.assign(document.querySelector(".moments [name=%s]"), {value: %q})
		.dispatchEvent(new Event("change"))`, list, value))
}

// isAt waits for an address's query, and for the panel's words on it.
func (b *tab) isAt(query, status string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`location.search === %q && document.querySelector(".moments-status").textContent.replace(/\s/g, " ") === %q`,
		query, status))
}

const (
	invitation  = "Pick a moment to read the page as it was"
	statesAsked = `performance.getEntriesByType("resource").filter((r) => /moments\.json|moments-page|worddiff/.test(r.name)).length`
)

func TestEveryComparisonHasAnAddress(t *testing.T) {
	b := open(t, serveProject(t)+providerPage)
	b.isAt("", invitation)
	if n := eval[int](b, statesAsked); n != 0 {
		t.Errorf("the plain page loads %d files of the comparison", n)
	}

	b.choose("to", "v2.2.0")
	b.isAt("?at=v2.2.0", "The page as it was then")
	b.shows(`[id="7786592a00"] > .words`,
		"The provider waits only ten seconds for a reply, since a healthy kettle answers at once, and then reports that the kettle is unreachable.")
	b.shows(".past ins, .past del")

	b.click(".moments [value=changes]")
	b.isAt("?from=v2.1.0&to=v2.2.0", "3 paragraphs reworded")
	b.shows(".past td del, .past td ins", "30s", "10s")
	b.audit()

	b.click(".moments [value=only]")
	b.click(".moments [value=later]")
	b.isAt("?from=v2.2.0&to=v2.2.1&view=only", "2 paragraphs reworded")
	b.click(".moments [value=later]")
	b.isAt("?from=v2.2.1&to=v2.3.0&view=only", "3 paragraphs reworded")
	b.shows(".past h2", "Arguments", "Keeping the token secret")
	b.shows(".past .listing del", "token = var.kettle_token")
	b.shows(".past .listing ins .s", `"45s"`)
	b.shows(".moments [aria-disabled=true][value=later]", "")
	b.audit()

	eval[chromedp.Void](b, `history.go(-4)`)
	b.isAt("?at=v2.2.0", "The page as it was then")
	eval[chromedp.Void](b, `history.back()`)
	b.isAt("", invitation)
	b.shows(".past")
	b.shows(`[id="60ca02b57d"] code`, "timeout", "30s")
	eval[chromedp.Void](b, `history.go(2)`)
	b.isAt("?from=v2.1.0&to=v2.2.0", "3 paragraphs reworded")

	b.click("a.language")
	b.until(`document.documentElement.lang === "ru"`)
	b.isAt("?from=v2.1.0&to=v2.2.0", "3 абзаца переписаны")
	b.choose("from", "v2.0.0")
	b.isAt("?from=v2.0.0&to=v2.2.0", "13 абзацев добавлены")
	b.shows(".past-note", "добавлен в v2.1.0")
}

func TestTheMarginsOfAComparisonAllGiveReleases(t *testing.T) {
	b := open(t, serveProject(t)+providerPage+"?from=v2.1.0&to=v2.2.0")
	b.isAt("?from=v2.1.0&to=v2.2.0", "3 paragraphs reworded")
	ages := eval[string](b, `[...new Set([...document.querySelectorAll(".past .age")].map((age) => age.textContent))].sort().join()`)
	if ages != "v2.1.0,v2.2.0" {
		t.Errorf("the margins give %s", ages)
	}
	b.shows(".manual-key", "Beside each paragraph is the release that gave it these words.")
}

func TestALifeOpensInsideAComparison(t *testing.T) {
	b := open(t, serveProject(t)+providerPage+"?from=v2.1.0&to=v2.2.0#7786592a00")
	b.until(`document.querySelector('.past [id="7786592a00"] .life-steps')`)
	b.click(`[id="abc32af053"] summary`)
	b.until(`location.hash === "#abc32af053" && document.querySelector('.past [id="abc32af053"] .life-steps')`)
	b.isAt("?from=v2.1.0&to=v2.2.0", "3 paragraphs reworded")
	b.choose("to", "now")
	b.until(`location.hash === "" && !document.querySelector(".life")`)
	eval[chromedp.Void](b, `history.back()`)
	b.until(`document.querySelector('.past [id="abc32af053"] .life-steps')`)
}

func TestAPressOnTheAxisMovesTheNearerHandle(t *testing.T) {
	b := open(t, serveProject(t)+providerPage+"?from=v2.1.0&to=now")
	b.click(".track > span:nth-of-type(3)")
	b.isAt("?from=v2.2.0&to=now", "5 paragraphs reworded")
	b.click(".track > span:nth-of-type(5)")
	b.isAt("?from=v2.2.0&to=v2.3.0", "5 paragraphs reworded")
	b.shows(".track .chosen", "v2.2.0", "v2.3.0")
}

func TestAComparisonSaysWhatItCannotShow(t *testing.T) {
	base := serveProject(t)
	b := open(t, base+providerPage+"?from=v9&to=now")
	b.isAt("?from=v9&to=now", "This manual has no version “v9”, so the last one is shown.")
	b.shows(".past")

	eval[chromedp.Void](b, `window.online = fetch; window.fetch = () => Promise.reject(new Error("offline"))`)
	b.choose("to", "v2.0.0")
	b.isAt("?at=v2.0.0", "Earlier versions could not be loaded, so the last one is shown. Try again")
	eval[chromedp.Void](b, `window.fetch = online`)
	b.click(".moments-status button")
	b.isAt("?at=v2.0.0", "")
	b.shows(".past p", "There was no such page then.")

	b.visit(base + "en/manuals/kettle/guides/getting-started/?at=v2.2.0")
	b.isAt("?at=v2.2.0", "The page as it was then, at guides/install.mdx")
	b.shows(".past .of-heading:first-child > .words", "Installing kettle")

	plain := openWithoutScripts(t, base+providerPage+"?at=v2.2.0")
	plain.shows(".moments :is(select, button, .handle)")
	plain.shows(".moments p", "The life of the page: bars are changes, and dots are threads. Earlier versions need JavaScript, so the last one is shown.")
}

func TestACardLeadsToItsComparisonOfTwoDays(t *testing.T) {
	const stays, moves = "The kettle boils a litre of water in three minutes.\n\n", "Descale it with vinegar once in every month or so.\n"
	d, history := desk.New(t, fakehub.World{}), gittest.New(t)
	history.Commit("Start", gittest.Files{"a.md": stays + moves, "b.md": "Care is simple enough for anyone.\n"})
	history.Commit("Move", gittest.Files{"a.md": stays, "b.md": "Care is simple enough for anyone.\n\n" + moves})
	history.Commit("Reword", gittest.Files{"a.md": strings.Replace(stays, "three", "four", 1)})
	d.Write("content/manuals/m.en.md", "---\ntitle: M\nkind: manual\nthreads: none\nrepo: "+history.URL()+"\n---\n")
	card := func(arguments string) {
		d.Write("content/note.en.md", "---\ntitle: Note\n---\n::: changes a.md "+arguments+" :::\n")
	}
	card("from=v1.0 to=2020-01-05")
	d.Fetch()
	_, problems := d.TryBuild()
	if said := fmt.Sprint(problems); !strings.Contains(said, `"v1.0" is not a day`) || !strings.Contains(said, "ends on 2020-01-04") {
		t.Errorf("got %s", said)
	}

	card("from=2020-01-02 to=2020-01-04")
	b := open(t, serve(t, d.Files())+"en/note/")
	b.shows(".changes :is(.tag, del, ins, .crossed)", "2 January 2020 → 4 January 2020", "three", "four", "moved to b.md")
	b.audit()
	b.click(".changes .exhibit-foot a")
	const query = "?from=2020-01-02&to=2020-01-04&view=only"
	b.isAt(query, "1 paragraph reworded, 1 moved")
	b.shows(".past :is(del, ins, .past-note)", "three", "four", "moved to b.md")
	b.click(".past-note a")
	b.isAt(query, "1 paragraph moved")
	b.shows(".past-note", "moved from a.md")
}
