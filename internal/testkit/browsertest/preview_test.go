package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"letopis/internal/app"
	"letopis/internal/site/preview"
)

// A writer edits a site while a tab shows its preview.
type writer struct {
	*tab
	dir string
}

// previewProblems is the text of the problems over the page.
const previewProblems = `document.querySelector("#letopis-problems")?.shadowRoot.textContent`

// longPage fills several screens between its first and last lines.
func longPage(first, last string) string {
	return first + "\n\n" + strings.Repeat("Абзац.\n\n", 100) + last
}

// startPreview opens content/x.md, and scrolls 1500 px down.
func startPreview(t *testing.T, text string) writer {
	t.Helper()
	w := writer{newTab(t), t.TempDir()}
	if err := os.Mkdir(filepath.Join(w.dir, "content"), 0o777); err != nil {
		t.Fatal(err)
	}
	w.save("content/x.md", text)
	ctx, stop := context.WithCancel(context.Background())
	addresses := make(chan string, 100)
	go func() {
		defer close(addresses)
		if problems := app.Serve(ctx, app.ServeOptions{Site: w.dir, Report: func(u preview.Update) { addresses <- u.URL }}); len(problems) > 0 {
			t.Error(problems)
		}
	}()
	t.Cleanup(func() {
		// The tab leaves first: a stream cut off would be an error on its console.
		eval[bool](w.tab, `document.dispatchEvent((Object.defineProperty(document, "hidden", {value: true}), new Event("visibilitychange")))`)
		stop()
		for range addresses {
			continue
		}
	})
	w.visit(<-addresses + "ru/x/")
	w.settle()
	eval[bool](w.tab, `scrollTo({top: 1500, behavior: "instant"}), true`)
	return w
}

func (w writer) save(name, text string) {
	w.t.Helper()
	if err := os.WriteFile(filepath.Join(w.dir, "staged"), []byte(text), 0o666); err != nil {
		w.t.Fatal(err)
	}
	w.rename("staged", name)
}

func (w writer) rename(from, to string) {
	w.t.Helper()
	if err := os.Rename(filepath.Join(w.dir, from), filepath.Join(w.dir, to)); err != nil {
		w.t.Fatal(err)
	}
}

// settle waits until the pictures have loaded and the preview has let go of the page.
func (w writer) settle() {
	w.t.Helper()
	w.ready()
	w.until(`[...document.images].every((picture) => picture.complete) && !sessionStorage.getItem("letopis-place")`)
}

func TestThePreviewReloadsInPlaceAndShowsErrors(t *testing.T) {
	w := startPreview(t, longPage("# Тема", "Было."))
	w.save("content/x.md", longPage("# Тема", "Стало."))
	w.until(`document.body?.textContent.includes("Стало.") && scrollY === 1500`)
	w.save("content/x.md", longPage("# Тема", "[Туда](nowhere.md)"))
	w.until(previewProblems + `?.includes("content/x.md:203:1") && scrollY === 1500`)
	w.ready()
	w.audit()
	w.save("content/x.md", longPage("# Тема", "Готово."))
	w.until(`document.body?.textContent.includes("Готово.") && !` + previewProblems + ` && scrollY === 1500`)
	w.ready()
}

func TestThePreviewKeepsItsPlaceUnderASlowPicture(t *testing.T) {
	// A picture on another server has no size until it arrives.
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(400 * time.Millisecond)
		w.Header().Set("Content-Type", "image/svg+xml")
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprint(w, `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="400"/>`)
	}))
	t.Cleanup(slow.Close)
	picture := "![Схема](" + slow.URL + "/a.svg)"
	w := startPreview(t, longPage(picture, "Было."))
	const place = `[...document.querySelectorAll("main p")].find((p) => p.textContent === "Абзац.").getBoundingClientRect().top`
	want := eval[float64](w.tab, place)
	for _, last := range []string{"Раз.", "Два.", "Три."} {
		w.save("content/x.md", longPage(picture, last))
		w.until(fmt.Sprintf(`document.body?.textContent.includes(%q)`, last))
		if w.settle(); eval[float64](w.tab, place) != want {
			t.Fatalf("the text was at %v px, and is at %v", want, eval[float64](w.tab, place))
		}
	}
}

func TestThePreviewFollowsAPageToItsNewAddress(t *testing.T) {
	w := startPreview(t, longPage("# Тема", ""))
	arrives := func(path string) {
		t.Helper()
		w.until(fmt.Sprintf(`location.pathname === %q && scrollY === 1500`, path))
		w.settle()
	}
	w.rename("content/x.md", "content/y.md")
	arrives("/ru/y/")
	w.save("content/y.md", longPage("---\nslug: z\n---\n# Тема", ""))
	arrives("/ru/z/")
	w.save("content/y.md", longPage("---\nslug: last\naliases: [z]\n---\n# Тема", ""))
	arrives("/ru/last/")
	w.save("letopis.yaml", "base_url: https://example.org/notes/")
	arrives("/notes/ru/last/")
}
