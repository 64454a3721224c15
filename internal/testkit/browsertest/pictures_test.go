package browsertest

import "testing"

func TestPicturesFollowTheThemeAndKeepTheWritersSize(t *testing.T) {
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"/>`
	b := open(t, serveFiles(t, map[string]string{
		"content/a.md": "---\ntitle: Картинки\nauthor: Анна\nimage: cover.svg\n---\n" +
			"![plain](plain.svg) ![themed](light.svg#gh-light-mode-only) ![themed](dark.svg#gh-dark-mode-only)\n\n" +
			`<picture><source media="(prefers-color-scheme: dark)" srcset="dark.svg"><img alt="themed" src="light.svg"></picture>` + "\n\n" +
			`<img alt="sized" src="plain.svg" height="20"> <img alt="sized" src="plain.svg" width="30" height="30"> ` +
			`<img alt="sized" class="own" src="plain.svg" height="10">`,
		"content/plain.svg": drawing, "content/light.svg": drawing, "content/dark.svg": drawing, "content/cover.svg": drawing,
	})+"ru/a/")
	shows := func(theme string) {
		t.Helper()
		b.until(`[...document.querySelectorAll("[alt=themed]")].filter((e) => e.checkVisibility())
			.map((e) => e.currentSrc.match(/(\w+)\.svg/)?.[1]).join() === "` + theme + "," + theme + `"`)
		grounded := eval[string](b, `[...document.querySelectorAll("[alt=plain], [alt=themed]")]
			.filter((e) => e.checkVisibility() && getComputedStyle(e).backgroundColor !== "rgba(0, 0, 0, 0)").map((e) => e.alt).join()`)
		if want := map[string]string{"dark": "plain"}[theme]; grounded != want {
			t.Errorf("in the %s theme a light ground is under %q, want %q", theme, grounded, want)
		}
	}
	for system, other := range map[string]string{"light": "dark", "dark": "light"} {
		b.prefer(system)
		shows(system)
		b.click(".theme")
		shows(other)
		b.reload()
		shows(other)
		b.click(".theme")
		shows(system)
	}
	if got := eval[string](b, `[...document.querySelectorAll("[alt=sized]")].map((e) => e.width + "x" + e.height).join()`); got != "40x20,30x30,20x10" {
		t.Errorf("the sizes are %s", got)
	}
	b.audit()
}
