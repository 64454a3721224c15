package browsertest

import "testing"

func TestEveryColourOfCodeIsLegibleOnPlainAndMarkedLines(t *testing.T) {
	text := "---\ntitle: Цвета\n---\n"
	for _, mark := range []string{"", " mark=1-3"} {
		text += "```hcl" + mark + "\nblock \"label\" {\n  name = max(100, var.other); # why\n}\n```\n" +
			"```console" + mark + "\n$ tofu plan\noutput\nWarning: changed\n```\n" +
			"```diff" + mark + "\ndiff header\n-old\n+new\n```\n"
	}
	b := open(t, serveFiles(t, map[string]string{"content/colours.md": text})+"ru/colours/")
	if got := eval[string](b, `[...new Set([...document.querySelectorAll("pre mark span")].map((e) => e.className))].sort().join("")`); got != "acdefhikmnopsv" {
		t.Errorf("the page shows the classes %q, which are not all", got)
	}
	b.audit()
}
