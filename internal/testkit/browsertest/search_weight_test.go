package browsertest

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/input"

	"letopis/internal/testkit"
)

type byteCounter int

func (n *byteCounter) Write(p []byte) (int, error) { *n += byteCounter(len(p)); return len(p), nil }

// searchWeight gives the gzipped size and the number of the files that search has fetched in this page.
func (b *tab) searchWeight() (byteCounter, int) {
	b.t.Helper()
	var size byteCounter
	urls := eval[[]string](b, `performance.getEntriesByType("resource").map((r) => r.name)
		.filter((n) => /search|js\/(load|make)\.js/.test(n))`)
	for _, url := range urls {
		response, err := http.Get(url)
		if err != nil {
			b.t.Fatal(err)
		}
		packer := gzip.NewWriter(&size)
		if _, err := io.Copy(packer, response.Body); err != nil {
			b.t.Fatal(err)
		}
		packer.Close()
		response.Body.Close()
	}
	return size, len(urls)
}

// typeSlowly types a query at one key a second, by the page's own clock, so that each key is searched for.
func (b *tab) typeSlowly(query string) {
	b.t.Helper()
	eval[bool](b, `window.clock = 0; performance.now = () => clock; window.unheld = setTimeout;
		window.setTimeout = (then, delay) => delay > 1000 ? (window.stopTyping = then, 0) : unheld(then, delay); true`)
	b.press("/")
	b.searchSettled()
	for _, key := range query {
		eval[bool](b, `clock += 1000; window.stopTyping = undefined; true`)
		call(b, input.InsertText, input.InsertTextParams{Text: string(key)})
		b.until(`window.stopTyping || document.querySelector(".search-results").ariaBusy === "false"`)
	}
	eval[bool](b, `window.stopTyping?.(); true`)
	b.searchSettled()
}

func TestAFirstQueryOnAThousandPagesIsLight(t *testing.T) {
	const pasted, typed = 70_000, 100_000
	corpus, dir := testkit.Shared(t, "bench/corpus"), t.TempDir()
	b := newTab(t)
	if out, err := exec.Command(testkit.Program(t, "python3"), corpus, "--pages", "1000", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	base := serve(t, os.DirFS(dir))
	for _, c := range []struct {
		lang, query string
		budget      byteCounter
	}{
		{"ru", "провайдер", pasted}, {"ru", "настраивать удалённый кластер", pasted}, {"ru", "rkfcnth", pasted},
		{"ru", "рповайдер", pasted}, {"en", "provider", pasted}, {"en", "configuring remote providers", pasted},
		{"ru", "удалённый кластер", typed}, {"ru", "настраивать правайдер", typed}, {"en", "remote provider", typed},
	} {
		b.visit(base + c.lang + "/")
		if c.budget == typed {
			b.typeSlowly(c.query)
		} else {
			b.find(c.query)
		}
		if found := b.texts(".search-title"); len(found) != 5 {
			t.Fatalf("%s: found %q", c.query, found)
		}
		size, files := b.searchWeight()
		t.Logf("%s: %d bytes gzipped in %d files", c.query, size, files)
		if size > c.budget {
			t.Errorf("%s: over the budget of %d bytes", c.query, c.budget)
		}
	}
}
