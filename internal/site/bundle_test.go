package site

import (
	"strings"
	"testing"
)

func TestOnlyTheBuiltInAssetsLoseTheirComments(t *testing.T) {
	const script = "// one\n/**\n * two\n */\n  /** @type {A} */ (a).b(\"https://c\"); // three\n"
	if got, want := string(withoutComments([]byte(script))), "\n\n\n\n (a).b(\"https://c\"); // three\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	files := texts{"content/index.md": titled("Home", "", ""), "templates/js/early.js": script}
	assets := planned(t, files.fs(), Options{}).theme.assets
	if got := string(assets["js/early.js"]); got != script {
		t.Errorf("the site's own script became %q", got)
	}
	if got := string(assets["js/site.js"]); strings.Contains(got, "@param") {
		t.Errorf("a built-in script has its comments: %.200s", got)
	}
}
