package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"letopis/internal/app"
	"letopis/internal/site/preview"
)

func TestThePreviewReloadsInPlaceAndShowsErrors(t *testing.T) {
	b, dir := newTab(t), t.TempDir()
	save := func(last string) {
		text := "# Тема\n\n" + strings.Repeat("Абзац.\n\n", 100) + last
		if err := os.WriteFile(filepath.Join(dir, "staged"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(filepath.Join(dir, "staged"), filepath.Join(dir, "content", "x.md")); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(dir, "content"), 0o777); err != nil {
		t.Fatal(err)
	}
	save("Было.")
	ctx, stop := context.WithCancel(context.Background())
	addresses := make(chan string, 100)
	go func() {
		defer close(addresses)
		if problems := app.Serve(ctx, app.ServeOptions{Site: dir, Report: func(u preview.Update) { addresses <- u.URL }}); len(problems) > 0 {
			t.Error(problems)
		}
	}()
	defer func() {
		// The tab leaves first: a stream cut off would be an error on its console.
		eval[bool](b, `document.dispatchEvent((Object.defineProperty(document, "hidden", {value: true}), new Event("visibilitychange")))`)
		stop()
		for range addresses {
			continue
		}
	}()

	b.visit(<-addresses + "ru/x/")
	eval[bool](b, `scrollTo({top: 1500, behavior: "instant"}), true`)
	const problems = `document.querySelector("#letopis-problems")?.shadowRoot.textContent`

	save("Стало.")
	b.until(`document.body?.textContent.includes("Стало.") && scrollY === 1500`)
	save("[Туда](nowhere.md)")
	b.until(problems + `?.includes("content/x.md:203:1") && scrollY === 1500`)
	b.ready()
	b.audit()
	save("Готово.")
	b.until(`document.body?.textContent.includes("Готово.") && !` + problems + ` && scrollY === 1500`)
	b.ready()
}
